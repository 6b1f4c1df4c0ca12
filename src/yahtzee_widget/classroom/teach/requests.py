"""The requests of the teacher's page: checking quizzes, and making links and files to hand out."""

import json
from collections.abc import Sequence

from ...coach.exact.on_demand import SMALL_BOXES
from ...coach.move_values import table_rule
from ...dice_lab.documents import document as lab_document
from ...dice_lab.documents import lab_tail, linked_lab
from ...engine.errors import YahtzeeError, refusal
from ...engine.house_rules import HouseRules, read_layout
from ...files.disk import decoded_file
from ...files.documents import parse, parse_text
from ...games import exports, saves
from ...games.formats.kinds import KINDS, SOLO_NAME
from ...games.links import frame, packed_tail, setup_tail, unpack, with_language
from ...games.parameters import read_parameters
from ...games.setups import new_game
from ...games.sheets import rules_in
from ...i18n import ENGLISH, Language, Text, listed, msg, sentences
from ...long_work import Unfinished, at_pace
from ...quiz.browsers import is_beyond_this_site, tables_to_mark
from ...quiz.puzzles import Puzzles
from ...quiz.questions.choice import ChoiceQuestion
from ...quiz.questions.question import Question
from ...quiz.record import Item, QuizRecord
from ...quiz.worksheets import worksheet_page
from ...quiz.writing import plain, rich
from ...runtime.actions import Actions, Page
from ...runtime.protocol import FileAnswer
from ...table.rules_editor import fair_target
from ..scorm.packages import as_lesson, plan, work_alone
from ..scorm.protocol import ScormKit, ScormLesson, ScormPlanAnswer
from . import results
from .drafts import draft_of, finished_part, item_of, opened, record_of
from .offerings import staged_layout
from .protocol import (
    CheckAnswer,
    CheckedExercise,
    Draft,
    DraftAnswer,
    DraftExercise,
    HandoutAnswer,
    OpenedAnswer,
    StagedAnswer,
)

REQUESTS = Actions(results.REQUESTS)
# Finding one puzzle can take Pyodide a few seconds.
_MOST_PUZZLES = 20
# The limit in Google Classroom's API.
_LONGEST_CLASSROOM_LINK = 2024
_ESTIMATED = msg(
    "These rules are too large for the coach to solve in a browser. Any hints will be estimates, "
    "and Results will show totals, but not luck or choices. For those, use up to {most} boxes.",
    most=SMALL_BOXES,
)


@REQUESTS.add()
def check(page: Page, exercises: Sequence[DraftExercise]) -> CheckAnswer:
    progress = ""

    def checked(exercise: DraftExercise) -> CheckedExercise:
        nonlocal progress
        found: CheckedExercise = {"task": "", "answer": "", "accepted": "", "problem": ""}
        try:
            item = item_of(exercise, page.say)
            found["task"] = page.say(item.task)
            if progress and tables_to_mark([item.question]):  # One step of solving a request.
                return {**found, "accepted": progress}
            found["answer"] = page.say(msg("Answer: {answer}", answer=_right_answer(item.question)))
            found["accepted"] = page.say(item.question.accepted())
        except Unfinished as unfinished:
            percent = int(100 * unfinished.share)
            words = msg("The coach is working out these rules: {percent}%", percent=percent)
            found["accepted"] = progress = page.say(words)
        except YahtzeeError as error:
            found["problem"] = page.say(error.message)
        return found

    with at_pace("steps"):
        return {"checked": list(map(checked, exercises)), "is_solving": bool(progress)}


@REQUESTS.add()
def stage_rules(page: Page, layout: str | HouseRules | None) -> StagedAnswer:
    return {"staged": staged_layout(read_layout(layout), page.say)}


@REQUESTS.add()
def quiz(page: Page, draft: Draft, address: str) -> HandoutAnswer:
    """`address` is the play page's."""
    record, left_out = finished_part(draft, page.say)
    answer = _quiz_handout(record, address, page.say)
    answer["handout"]["left_out"] = list(map(page.say, left_out))
    return answer


@REQUESTS.add()
def worksheet(page: Page, draft: Draft, answers: bool) -> FileAnswer:
    return {"file": worksheet_page(record_of(draft, page.say), answers, page.say)}


@REQUESTS.add()
def class_game(
    page: Page,
    game: str,
    layout: str | HouseRules | None,
    joker: str | None,
    seed: str,
    hints: bool,
    undo: bool,
    address: str,
) -> HandoutAnswer:
    setup = {"game": game, "players": [SOLO_NAME], "seed": seed, "hints": hints, "undo": undo}
    sheet = read_layout(layout)
    if layout:
        setup["layout"] = layout
    if joker and sheet.has_jokers:
        setup["joker"] = joker
    if game in KINDS and "target" in KINDS[game].options:
        setup["target"] = fair_target(sheet)
    made = new_game(setup)
    tail, rules = setup_tail(made, ask="1"), rules_in(made)
    note = _ESTIMATED if is_beyond_this_site(rules.layout, table_rule(rules)) else ""
    return _handout(address, tail, saves.dumps(made), page.say, note)


@REQUESTS.add()
def blank_sheet(page: Page, document: str) -> FileAnswer:
    """A score sheet to print, for the rules of the game in `document`."""
    return {"file": exports.page(rules_in(saves.replay(parse_text(document))), page.say)}


@REQUESTS.add()
def puzzles(page: Page, topic: str, difficulty: str, seed: str, address: str) -> HandoutAnswer:
    source = Puzzles.read(topic, difficulty, seed)
    return _quiz_handout(QuizRecord([], source.title, source), address, page.say)


@REQUESTS.add()
def puzzle_quiz(page: Page, topic: str, difficulty: str, seed: str, count: int) -> DraftAnswer:
    source = Puzzles.read(topic, difficulty, seed)
    items = [Item(source.puzzle(number)) for number in range(min(count, _MOST_PUZZLES))]
    return {"draft": draft_of(QuizRecord(items, page.say(source.title)))}


@REQUESTS.add()
def dice_lab(page: Page, dice: str, sides: str, measure: str, address: str) -> HandoutAnswer:
    lab = linked_lab({"dice": dice, "sides": sides, "measure": measure})
    return _handout(address, lab_tail(lab), json.dumps(lab_document(lab)), page.say)


@REQUESTS.add()
def lesson(page: Page, address: str) -> HandoutAnswer:
    """`address` is the lesson's page."""
    return _handout(address, "", "", page.say)


@REQUESTS.add()
def scorm_work(page: Page, kit: ScormKit, document: str) -> ScormPlanAnswer:
    alone = as_lesson(kit, *work_alone(document, page.say), page.say)
    return scorm_lesson(page, kit, alone)


@REQUESTS.add()
def scorm_lesson(page: Page, kit: ScormKit, lesson: ScormLesson) -> ScormPlanAnswer:
    return {"plan": plan(kit, lesson, page.say)}


@REQUESTS.add()
def open_file(page: Page, name: str, data: str) -> OpenedAnswer:
    content, name = decoded_file(name, data)
    try:
        return opened(parse(content), page.say)
    except YahtzeeError as error:
        raise YahtzeeError(
            sentences(msg("Can't open {file}.", file=name), error.message), code=error.code
        ) from None


@REQUESTS.add()
def open_link(page: Page, link: str) -> OpenedAnswer:
    """`link` may also be the HTML of an iframe."""
    _, found, rest = link.partition("quiz=")
    if not found:
        raise refusal("bad_link", "That is not a link to a quiz. Paste the whole link.")
    packed = read_parameters(found + rest.partition('"')[0])["quiz"]
    return opened(unpack(packed), page.say)


def _right_answer(question: Question) -> Text | str:
    """The editor's options have no letters, so they are named by their text."""
    if isinstance(question, ChoiceQuestion):
        return listed(plain(rich(question.options[place])) for place in question.right)
    return question.solution_in_words()


def _quiz_handout(record: QuizRecord, address: str, say: Language) -> HandoutAnswer:
    return _handout(address, packed_tail("quiz", record.document()), record.dumps(), say)


def _handout(
    address: str, tail: str, document: str, say: Language, note: Text | str = ""
) -> HandoutAnswer:
    """If the teacher isn't working in English, the link opens in the teacher's language."""
    tail = tail if say is ENGLISH else with_language(tail, say)
    link, embedded = address + tail, frame(address, tail)
    if len(link) > _LONGEST_CLASSROOM_LINK:
        too_long = msg(
            "This link has {count:,} characters, and Google Classroom takes only {most:,}. "
            "To use it there, paste it into a document and attach that, or set less work at once.",
            count=len(link),
            most=_LONGEST_CLASSROOM_LINK,
        )
        note = sentences(note or None, too_long)
    return {
        "handout": {
            "link": link,
            "frame": embedded,
            "document": document,
            "note": say(note),
            "left_out": [],
        }
    }
