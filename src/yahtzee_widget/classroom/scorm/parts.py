"""A quiz or a game in a SCORM package: its short stored form, and what the gradebook is told."""

import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...engine.errors import UnavailableError, YahtzeeError
from ...engine.house_rules import write_layout
from ...engine.moves import Roll, Steal
from ...engine.players import identity
from ...files.documents import checked, parse_text
from ...games import saves
from ...games.formats.kinds import kind_of
from ...games.formats.moves import read_moves, write_plain
from ...games.game import AnyGame, Game
from ...games.record import rewound
from ...games.setups import for_others, is_same_setup, people_of, with_people
from ...games.sheets import rules_in
from ...i18n import Language
from ...quiz.questions.choice import LETTERS, ChoiceQuestion
from ...quiz.questions.play import PlayQuestion
from ...quiz.reader import read_item, read_quiz
from ...quiz.record import Item, QuizRecord
from ...quiz.typed_numbers import in_any_language
from ...quiz.writing import plain
from .progress import FIRST, IN_TEST, LATER, MARKS, SHOWN, UNTRIED, WRONG

# SCORM's data elements, such as cmi.interactions.0.id, and what to set each to.
Values = dict[str, str]
# A quiz's place, its restarts, and the pupil's part of each exercise's document.
BriefQuiz = dict[str, Any]
# A saved game. If the seed gives the dice again, a shorter list `played` replaces its moves.
BriefGame = dict[str, Any]

# SCORM's limit for a response.
_LONGEST_TEXT = 255
# A gradebook uses an interaction's id as the heading of a column.
_LONGEST_ID = 60
# An answer of 0, or of no dice, is still an answer, so these keys are kept even when falsy.
_SINGLE_ANSWERS = ("first", "solved_with", "draft")
_WORK = ("answers", "shown", "earlier", "moves", "unread", *_SINGLE_ANSWERS)
_RIVAL = "strongest"
# Stands for the package's own layout, since the points of custom boxes could fill all the room.
_AS_SET = "as set"


def _declared(number: int, name: str, kind: str) -> Values:
    """Names an interaction. A platform takes them only in order, so each visit names them all."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    identifier = "_".join(re.findall("[0-9A-Za-z]+", letters))[:_LONGEST_ID].rstrip("_")
    return _at(number, {"id": identifier, "type": kind})


def _answered(number: int, response: str, result: str, right: str = "") -> Values:
    """An interaction's answer. Empty texts aren't sent, so the platform keeps what it has."""
    texts = {"correct_responses.0.pattern": right, "student_response": response, "result": result}
    return _at(number, {name: _fitted(text) for name, text in texts.items() if text})


def _at(number: int, values: Values) -> Values:
    return {f"cmi.interactions.{number}.{name}": value for name, value in values.items()}


def _fitted(text: str) -> str:
    """Cuts a text to SCORM's limit, which platforms count in UTF-16 code units."""
    return text.encode("utf-16-le", "replace")[: 2 * _LONGEST_TEXT].decode("utf-16-le", "ignore")


def quiz_of(document: str) -> QuizRecord:
    return read_quiz(parse_text(document))


def quiz_marks(quiz: QuizRecord) -> str:
    if quiz.awaits_hand_in:
        return IN_TEST * len(quiz.items)
    return "".join(MARKS[item.outcome] for item in quiz.items)


def brief_quiz(quiz: QuizRecord) -> BriefQuiz:
    entries = [item.document() for item in quiz.items]
    items = [{n: e[n] for n in _WORK if n in e and (e[n] or n in _SINGLE_ANSWERS)} for e in entries]
    return {"place": quiz.place, "restarts": quiz.restarts, "items": items}


def shortened_quiz(brief: BriefQuiz) -> BriefQuiz:
    """Keeps only each question's first and last tries, which are enough to decide its outcome."""
    items = [
        item | {"answers": [tries[0], tries[-1]]}
        if (tries := item.get("answers", []))[2:]
        else item
        for item in brief["items"]
    ]
    return brief | {"items": items}


def resumed_quiz(
    quiz: QuizRecord, brief: BriefQuiz | None, marks: str, is_strict: bool
) -> QuizRecord:
    """Gives a blank quiz the pupil's answers, judged again.

    Where the answers were dropped for space, or no longer fit the question, the stored mark
    stands. With `is_strict`, answers that don't fit raise an error instead.
    """
    if quiz.is_test and IN_TEST not in marks:
        quiz.hand_in()
    if not brief:
        if marks.strip(UNTRIED + IN_TEST):
            quiz.items = list(map(_from_mark, quiz.items, marks))
            in_order = "".join(marks[index] for index in quiz.order)
            quiz.place = (in_order + UNTRIED).index(UNTRIED)
            quiz.place *= len(marks) > 1 or quiz.is_test  # A lone exercise has no summary.
        return quiz
    for number, (item, work) in enumerate(zip(quiz.items, brief["items"], strict=True)):
        blank = Item(item.question, item.text, stage=item.stage)
        given = {name: value for name, value in work.items() if name in _WORK}
        try:
            entry = {**blank.document(), **given}
            quiz.items[number] = read_item(entry, stage=item.stage) if given else blank
        except YahtzeeError as error:
            if is_strict or isinstance(error, UnavailableError):
                raise
            quiz.items[number] = _from_mark(item, marks[number])
    quiz.place = range(len(marks) + 1).index(checked(brief["place"], int, "'place'"))
    quiz.restarts = max(0, checked(brief["restarts"], int, "'restarts'"))
    return quiz


def resumed_quiz_from_version_2(
    quiz: QuizRecord, brief: BriefQuiz | None, marks: str, is_strict: bool
) -> QuizRecord:
    """Version 2 stored no answers from before a restart, so their outcomes come from the marks."""
    if brief:
        moves = dict(brief["moves"])
        items = [
            {"answers": list(map(in_any_language, answers)), "shown": n in brief["shown"]}
            | ({"moves": moves[n]} if n in moves else {})
            for n, answers in enumerate(brief["answers"])
        ]
        brief = {"place": brief["place"], "restarts": 0, "items": items}
    quiz = resumed_quiz(quiz, brief, marks, is_strict)
    for item, mark, work in zip(quiz.items, marks, brief["items"] if brief else (), strict=False):
        tries = len(work["answers"])
        if mark == FIRST and not item.is_right_first_time:
            item.earlier, item.earlier_answer = "right", _from_mark(item, FIRST).first_answer
        elif mark == SHOWN and not item.is_shown:
            item.earlier = "shown"
        elif (mark == WRONG and not tries) or (mark == LATER and tries < 2):
            item.earlier = "wrong"
    return quiz


def _from_mark(asked: Item, mark: str) -> Item:
    """Rebuilds an item from its mark alone. The solution stands in for a right answer."""
    question = asked.question
    item = Item(question, asked.text, is_shown=mark == SHOWN)
    if mark in (FIRST, LATER):
        as_stored = json.loads(json.dumps(question.write_answer(question.solution())))
        item.try_answer(as_stored, is_stored=True)
        if isinstance(question, PlayQuestion):
            item.moves = item.last_answer
    if asked.stage != "practice":
        return replace(item, stage=asked.stage)
    if mark in (WRONG, LATER):
        item.earlier = "wrong"
    return item


def quiz_interaction(number: int, item: Item, say: Language) -> Values:
    kind = "choice" if isinstance(item.question, ChoiceQuestion) else "fill-in"
    dice = "".join(map(str, item.question.dice))
    return _declared(number, f"Q{number + 1} {dice} {plain(item.said_task(say))}", kind)


def quiz_answer(number: int, item: Item) -> Values:
    """Reports the first answer, since that is the one that is marked."""
    question, first = item.question, item.first_answer
    given = "" if first is None else _in_words(item, first)
    is_choice = isinstance(question, ChoiceQuestion)
    right = _in_words(item, question.solution()) if is_choice else str(question.solution_in_words())
    return _answered(number, given, "correct" if item.is_right_first_time else "wrong", right)


def _in_words(item: Item, answer: Any) -> str:
    if isinstance(item.question, ChoiceQuestion):
        return ",".join(LETTERS[place].lower() for place in answer)
    value = item.question.to_python(answer)
    parts = value if isinstance(value, list | tuple) else [value]
    return ", ".join(str(getattr(part, "value", part)) for part in parts) or "none"


def game_of(document: str) -> AnyGame:
    return saves.replay(parse_text(document))


def with_pupil(game: AnyGame, pupil: str) -> AnyGame:
    """A new game in the same position, with the pupil in the one seat that isn't a bot's."""
    (old,) = people_of(game)
    if not pupil or identity(pupil) in map(identity, game.record.bots):
        pupil = old
    theirs = with_people(game, [pupil])
    names = dict(zip(game.players, theirs.players, strict=True))
    for move in game.record.moves:
        theirs.play(Steal(names[move.player]) if isinstance(move, Steal) else move)
    return theirs


def game_identity(game: AnyGame, is_fresh: bool) -> object:
    """The game that a teacher set, as JSON. The seed is left out if each pupil gets a fresh one."""
    setup = saves.template(game)["setup"]
    chosen = {name: value for name, value in setup.items() if not (is_fresh and name == "seed")}
    return [kind_of(game).saved_as, chosen, list(map(write_plain, game.record.moves))]


def has_setup_of(game: AnyGame, document: str) -> bool:
    """Whether the game has the document's setup, apart from the seed and the pupil's name."""
    return is_same_setup(for_others(game), for_others(game_of(document)))


def brief_game(game: AnyGame, document: str) -> BriefGame:
    """`document` is the game as the package has it, or "" if it has no custom boxes."""
    saved = saves.document(game)
    layout = rules_in(game).layout
    if layout.has_custom_boxes and document and rules_in(game_of(document)).layout is layout:
        saved = _with_layout(saved, _AS_SET)
    if game.throws_fixed or (isinstance(game, Game) and game.rules.real_dice):
        return saved
    # A roll is stored as a number, with a bit set for each die that was held.
    played = [
        sum(1 << place for place in move.held) if isinstance(move, Roll) else write_plain(move)
        for move in game.record.moves
    ]
    return saved | {"moves": [], "played": played}


def _with_layout(saved: BriefGame, layout: object) -> BriefGame:
    setup = saved["setup"]
    return saved | {"setup": setup | {"rules": setup["rules"] | {"layout": layout}}}


def resumed_game(brief: BriefGame, document: str) -> AnyGame:
    if brief["setup"].get("rules", {}).get("layout") == _AS_SET:
        brief = _with_layout(brief, write_layout(rules_in(game_of(document)).layout))
    game = saves.replay({name: value for name, value in brief.items() if name != "played"})
    for one in brief.get("played", []):
        if isinstance(one, int):
            game.play(Roll(place for place in range(one.bit_length()) if one >> place & 1))
        else:
            game.play(*read_moves(one))
    return game


def played_by_rival(game: AnyGame, start: int) -> AnyGame:
    """Replays the game on the same dice, with the strongest bot taking over at move `start`."""
    from ...table.bot_seats import act, decide

    other = rewound(game, start)
    other.record.bots = dict.fromkeys(game.players, _RIVAL) | game.record.bots
    while not other.is_over:
        act(other, decide(other))
    return other


def game_interactions() -> Values:
    own = _declared(0, "Points", "numeric")
    return own | _declared(1, "Points of the strongest bot", "numeric")


def game_answers(points: Sequence[int]) -> Values:
    answers = (_answered(number, str(total), "neutral") for number, total in enumerate(points))
    return {name: value for answer in answers for name, value in answer.items()}


def game_result(game: AnyGame, start: int) -> list[int]:
    """The score as a percentage, then the pupil's points and the strongest bot's.

    The bot plays on the same dice, so that luck earns little.
    """
    (pupil,) = people_of(game)
    points, par = game.totals[pupil], played_by_rival(game, start).totals[pupil]
    score = 100 if points >= par else min(99, round(100 * points / par))
    return [score, points, par]
