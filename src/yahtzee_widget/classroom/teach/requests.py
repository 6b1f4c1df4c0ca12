"""The requests of the teacher's page and of Insights. Each handler is given the page's language."""

import json
from collections.abc import Mapping, Sequence

from ...analysis.insights.requests import REQUESTS as INSIGHT_REQUESTS
from ...dice_lab.documents import document as lab_document
from ...dice_lab.documents import lab_tail, linked_lab
from ...engine.errors import YahtzeeError
from ...files.disk import decoded_file
from ...files.documents import parse
from ...games import saves
from ...games.formats.setups import SOLO_NAME, new_game
from ...games.links import frame, packed_tail, setup_tail, unpack, with_language
from ...games.parameters import read_parameters
from ...i18n import ENGLISH, Language, Text, listed, msg, sentences
from ...quiz.puzzles import Puzzles
from ...quiz.questions.choice import ChoiceQuestion
from ...quiz.questions.question import Question
from ...quiz.record import Item, QuizRecord
from ...quiz.worksheets import worksheet_page
from ...quiz.writing.rich import plain, rich
from ...runtime.actions import Actions
from ...runtime.protocol import FileAnswer
from ..scorm.requests import REQUESTS as SCORM_REQUESTS
from . import results
from .drafts import draft_of, item_of, opened, record_of
from .protocol import (
    CheckAnswer,
    CheckedExercise,
    Draft,
    DraftAnswer,
    DraftExercise,
    HandoutAnswer,
    OpenedAnswer,
)

REQUESTS = Actions[Language](results.REQUESTS | SCORM_REQUESTS | INSIGHT_REQUESTS)
# Finding each takes a page's Python up to a few seconds.
_MOST_PUZZLES = 20


def answer(asked: Mapping[str, object], say: Language) -> Mapping[str, object]:
    """What the request returns, or an `error`."""
    try:
        return REQUESTS[str(asked["type"])].carry_out(say, asked)
    except YahtzeeError as error:
        return {"error": say(error.message)}


@REQUESTS.add("reading")
def check(say: Language, exercises: Sequence[DraftExercise]) -> CheckAnswer:
    def checked(exercise: DraftExercise) -> CheckedExercise:
        found: CheckedExercise = {"task": "", "answer": "", "accepted": "", "problem": ""}
        try:
            item = item_of(exercise, say)
            found["task"] = say(item.task)
            found["answer"] = say(msg("Answer: {answer}", answer=_right_answer(item.question)))
            found["accepted"] = say(item.question.accepted())
        except YahtzeeError as error:
            found["problem"] = say(error.message)
        return found

    return {"checked": list(map(checked, exercises))}


@REQUESTS.add("reading")
def quiz(say: Language, draft: Draft, address: str) -> HandoutAnswer:
    """`address` is the play page's."""
    return _quiz_handout(record_of(draft, say), address, say)


@REQUESTS.add("reading")
def worksheet(say: Language, draft: Draft, answers: bool) -> FileAnswer:
    return {"file": worksheet_page(record_of(draft, say), answers, say)}


@REQUESTS.add("reading")
def class_game(
    say: Language, game: str, seed: str, hints: bool, undo: bool, address: str
) -> HandoutAnswer:
    setup = {"game": game, "players": [SOLO_NAME], "seed": seed, "hints": hints, "undo": undo}
    made = new_game(setup)
    return _handout(address, setup_tail(made, ask="1"), saves.dumps(made), say)


@REQUESTS.add("reading")
def puzzles(say: Language, topic: str, difficulty: str, seed: str, address: str) -> HandoutAnswer:
    source = Puzzles.read(topic, difficulty, seed)
    return _quiz_handout(QuizRecord([], source.title, source), address, say)


@REQUESTS.add("reading")
def puzzle_quiz(say: Language, topic: str, difficulty: str, seed: str, count: int) -> DraftAnswer:
    source = Puzzles.read(topic, difficulty, seed)
    items = [Item(source.puzzle(number)) for number in range(min(count, _MOST_PUZZLES))]
    return {"draft": draft_of(QuizRecord(items, say(source.title)))}


@REQUESTS.add("reading")
def dice_lab(say: Language, dice: str, sides: str, measure: str, address: str) -> HandoutAnswer:
    lab = linked_lab({"dice": dice, "sides": sides, "measure": measure})
    return _handout(address, lab_tail(lab), json.dumps(lab_document(lab)), say)


@REQUESTS.add("reading")
def lesson(say: Language, address: str) -> HandoutAnswer:
    """`address` is the lesson's page."""
    return _handout(address, "", "", say)


@REQUESTS.add("reading")
def open_file(say: Language, name: str, data: str) -> OpenedAnswer:
    content, name = decoded_file(name, data)
    try:
        return opened(parse(content), say)
    except YahtzeeError as error:
        raise YahtzeeError(sentences(msg("Can't open {file}.", file=name), error.message)) from None


@REQUESTS.add("reading")
def open_link(say: Language, link: str) -> OpenedAnswer:
    """A pasted iframe will do too."""
    _, found, rest = link.partition("quiz=")
    if not found:
        raise YahtzeeError(msg("That is not a link to a quiz. Paste the whole link."))
    packed = read_parameters(found + rest.partition('"')[0])["quiz"]
    return opened(unpack(packed), say)


def _right_answer(question: Question) -> Text | str:
    """The editor's options have no letters, so they go by their text."""
    if isinstance(question, ChoiceQuestion):
        return listed(plain(rich(question.options[place])) for place in question.right)
    return question.solution_in_words()


def _quiz_handout(record: QuizRecord, address: str, say: Language) -> HandoutAnswer:
    return _handout(address, packed_tail("quiz", record.document()), record.dumps(), say)


def _handout(address: str, tail: str, document: str, say: Language) -> HandoutAnswer:
    """A teacher who works in a translation wants the class in it, whatever its browsers say."""
    tail = tail if say is ENGLISH else with_language(tail, say)
    return {
        "handout": {"link": address + tail, "frame": frame(address, tail), "document": document}
    }
