"""Reads a stored quiz, and marks its answers again. docs/formats.md describes the format."""

from collections.abc import Callable, Iterable
from inspect import signature
from typing import Any, TypeVar

from ..engine.errors import UnavailableError, YahtzeeError, refusal
from ..engine.players import LONGEST_NAME
from ..engine.values import all_items, quoted
from ..files.documents import (
    QUIZ_FORMAT,
    NewerError,
    check_version,
    checked,
    fields,
    id_by_content,
    read_id,
    read_known_time,
)
from ..games.decks import check_numbers
from ..games.formats.kinds import Fields
from ..i18n import Text, listed, msg
from .maths import load_converter
from .puzzles import Picker, Puzzles
from .questions.cards import CardsQuestion
from .questions.choice import ChoiceQuestion
from .questions.code import BotQuestion, FunctionQuestion
from .questions.number import NumberQuestion
from .questions.odds import OddsQuestion
from .questions.play import PlayQuestion
from .questions.scoring import JokerQuestion, MakeQuestion, ScoreQuestion
from .questions.strategy import BoxQuestion, KeepQuestion
from .record import (
    MOST_ATTEMPTS,
    MOST_EXERCISES,
    VERSION,
    Item,
    QuizRecord,
    Stage,
    read_mode,
    read_unread,
)
from .typed_numbers import in_any_language
from .writing import read_lines, read_text

_Given = TypeVar("_Given")
_Part = TypeVar("_Part")

_ATTEMPT = ("id", "started", "updated", "restarts")
_OPTIONAL = ("place", "picker", "own_puzzles", "mode", "shuffle", "order", "handed_in", *_ATTEMPT)
# The fields that an exercise may have besides its question's, at each stage.
_WORK: dict[Stage, list[str]] = {
    "practice": ["first", "solved_with", "earlier"],
    "test": ["draft", "unread"],
    "handed_in": ["unread"],
}

_KINDS: dict[str, Any] = {
    kind.KIND: kind
    for kind in (
        ScoreQuestion,
        MakeQuestion,
        JokerQuestion,
        CardsQuestion,
        KeepQuestion,
        BoxQuestion,
        OddsQuestion,
        PlayQuestion,
        ChoiceQuestion,
        NumberQuestion,
        FunctionQuestion,
        BotQuestion,
    )
}


def read_quiz(saved: object) -> QuizRecord:
    """Every answer is judged again, so a file can't claim more than its answers earn."""
    check_version(saved, QUIZ_FORMAT, VERSION, msg("a quiz"))
    required = ["format", "version", "title", "pupil", "puzzles", "exercises"]
    top = fields(saved, msg("the quiz"), required, _OPTIONAL)
    stage = stage_of(top)
    items = read_each(
        checked(top["exercises"], list, "'exercises'")[: MOST_EXERCISES + 1],
        lambda entry: read_item(entry, has_language=top["version"] not in (1, 2), stage=stage),
        lambda number, problem: msg(
            "Exercise {number} is wrong: {problem}", number=number, problem=problem
        ),
    )
    puzzles = top["puzzles"]
    if puzzles is not None:
        puzzles = Puzzles.read(**fields(puzzles, "'puzzles'", ["topic", "difficulty", "seed"]))
    pupil = read_text(top["pupil"], msg("the pupil"), LONGEST_NAME)
    mode = read_mode(top.get("mode", "practice"))
    shuffle = checked(top.get("shuffle", False), bool, "'shuffle'")
    record = QuizRecord(items, top["title"], puzzles, pupil, mode=mode, shuffle=shuffle)
    if puzzles and record.settings:
        raise refusal("damaged", "Endless puzzles can't be a test, or be shuffled.")
    record.has_own_puzzles = checked(top.get("own_puzzles", False), bool, "'own_puzzles'")
    if "picker" in top:
        if not puzzles:
            raise refusal("damaged", "It has a 'picker', but no 'puzzles' to pick from.")
        record.picker = Picker.read(top["picker"])
    # Version 1 has no place, and opens on the last exercise that was tried.
    tried = [number for number, item in enumerate(items) if item.answers or item.is_shown]
    record.place = checked(top.get("place", max(tried, default=0)), int, "'place'")
    if not 0 <= record.place <= len(record.items):
        raise refusal("damaged", "It has no exercise {number}.", number=quoted(record.place))
    if record.is_handed_in:
        record.place = len(items)
    _read_attempt(record, top)
    record.order_seed = read_id(top["order"]) if "order" in top else ""
    return record


def stage_of(saved: Fields) -> Stage:
    if saved.get("mode") != "test":
        return "practice"
    return "handed_in" if checked(saved.get("handed_in", False), bool, "'handed_in'") else "test"


def _read_attempt(record: QuizRecord, top: Fields) -> None:
    if top["version"] == 1:
        record.id = id_by_content(top)
    elif not any(name in top for name in _ATTEMPT):
        record.begin()
    else:
        record.id = read_id(top.get("id"))
        record.started = read_known_time(top.get("started"), "started")
        record.updated = read_known_time(top.get("updated"), "updated")
        record.restarts = checked(top.get("restarts"), int, "'restarts'")
        if record.restarts < 0:
            raise refusal("damaged", "Its 'restarts' should be 0 or more.")


def read_item(value: object, has_language: bool = True, stage: Stage = "practice") -> Item:
    """`has_language` is false for format versions that didn't store an answer's decimal mark."""
    what = msg("the exercise")
    kind = checked(checked(value, dict, what).get("kind"), str, "'kind'")
    if kind not in _KINDS:
        raise refusal(
            "damaged",
            "There is no kind {value}. The kinds are {kinds}.",
            value=quoted(kind),
            kinds=listed(_KINDS),
        )
    parameters = signature(_KINDS[kind]).parameters
    # A keyword-only argument, such as the layout, may be left out.
    names = [name for name, one in parameters.items() if one.kind is not one.KEYWORD_ONLY]
    optional = _WORK[stage] + (["moves"] if _KINDS[kind] is PlayQuestion else [])
    entry = fields(
        value, what, ["kind", *names, "text", "answers", "shown"], [*optional, *parameters]
    )
    check_numbers(entry, "points", "rolls_left")
    if _KINDS[kind] is ScoreQuestion:
        check_numbers(entry, "answers", "first", "solved_with", "draft")
    question = _KINDS[kind](**{name: entry[name] for name in parameters if name in entry})
    item = Item(question, read_lines(entry["text"], "'text'"), stage=stage)
    if item.has_maths:
        load_converter()  # A download should fail as the quiz opens, and not half-way through.
    if stage != "practice":
        return _with_test_answer(item, entry)
    # The limit is above the number of tries, since older releases counted more answers as tries.
    for answer in all_items(checked(entry["answers"], list, "'answers'"), 4 * MOST_ATTEMPTS) or ():
        item.try_answer(answer if has_language else in_any_language(answer), is_stored=True)
    item.is_shown = checked(entry["shown"], bool, "'shown'") and not item.is_code
    item.earlier = entry.get("earlier")
    if item.earlier not in (None, "wrong", "shown"):
        raise refusal(
            "damaged",
            "Its 'earlier' should be 'wrong' or 'shown', not {value}.",
            value=quoted(item.earlier),
        )
    if "first" in entry:
        item.earlier_answer = question.read_answer(entry["first"])
        is_right = question.judge(item.earlier_answer).is_right
        item.earlier = "right" if is_right else item.earlier or "wrong"
    if "solved_with" in entry:
        solution = question.read_answer(entry["solved_with"])
        item.earlier = item.earlier or "wrong"
        item.earlier_solution = solution if question.judge(solution).is_right else None
    if isinstance(question, PlayQuestion):
        item.moves = question.read_moves(checked(entry.get("moves", []), list, "'moves'"))
        is_settled = question.is_settled_by(item.moves)
        if item.is_solved:  # Perhaps by a try that was refused when it was made.
            item.moves = item.last_answer
        elif is_settled and item.moves != item.last_answer:
            raise refusal("damaged", "Its moves don't agree with its answers.")
    return item


def _with_test_answer(item: Item, entry: Fields) -> Item:
    question, answers = item.question, checked(entry["answers"], list, "'answers'")
    question.check_for_test()
    is_handed_in = item.stage == "handed_in"
    if len(answers) > is_handed_in or entry["shown"] is not False:
        raise refusal("damaged", "It has more tries or help than a test allows.")
    for answer in [entry["draft"]] if "draft" in entry else answers:
        item.draft = question.read_answer(answer)
    item.unread = read_unread(entry.get("unread", ""))
    if isinstance(question, PlayQuestion):
        item.moves = question.read_moves(checked(entry.get("moves", []), list, "'moves'"))
        if question.is_settled_by(item.moves) and item.moves != item.draft:
            raise refusal("damaged", "Its moves don't agree with its answers.")
        item.moves = item.draft or item.moves
    return item.marked() if is_handed_in else item


def read_each(
    given: Iterable[_Given], read: Callable[[_Given], _Part], blame: Callable[[int, Text], Text]
) -> list[_Part]:
    """Reads each part of a document. `blame` words an error, from a part's number and problem."""
    parts = []
    for number, one in enumerate(given, 1):
        try:
            parts.append(read(one))
        except (UnavailableError, NewerError):
            raise  # A failed download, or a newer format, is no fault of this part.
        except YahtzeeError as error:
            if error.code == "missing_package":
                raise  # Nor are rules that can't be solved here.
            raise YahtzeeError(blame(number, error.message), code=error.code) from None
    return parts
