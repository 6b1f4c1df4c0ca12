"""Converts between a quiz and its draft, which is the quiz as the editor's forms hold it."""

from typing import Any, NamedTuple, cast

from ...engine.errors import UnavailableError, YahtzeeError, refusal
from ...engine.moves import Move, Roll, Score
from ...engine.values import read_flag
from ...files.documents import NewerError
from ...games import saves
from ...games.formats.kinds import SOLO_NAME, Fields
from ...games.formats.moves import write_plain
from ...games.game import Game
from ...i18n import ENGLISH, Language, Text, msg
from ...quiz.browsers import check_markable
from ...quiz.questions.number import stored_numbers
from ...quiz.questions.question import sheet_from
from ...quiz.reader import read_item, read_quiz, stage_of
from ...quiz.record import MOST_EXERCISES, Item, QuizRecord, check_exercise_count, read_mode
from ...quiz.typed_numbers import marks_of, written_in
from ...runtime.actions import refusing_damage
from .protocol import Draft, DraftExercise, Field, OpenedAnswer

# Every pupil who rolls again in a task gets the same dice.
_TASK_SEED = 1
_EMPTY_SHEET = {"boxes": {}, "yahtzee_bonuses": 0, "joker": "forced"}
_OPTION = {"text": "", "is_right": False, "why": ""}
_NUMBERS = ("value", "tolerance")
_DAMAGED = msg("This question is damaged. Remove it, and add it again.")


class Form(NamedTuple):
    label: Text
    about: Text
    # Each field's first value, in the order that the form shows them.
    fields: dict[Field, object]


FORMS = {
    "choice": Form(
        msg("Multiple choice"),
        msg("Your own question, with one right option or several."),
        {"question": "", "options": [_OPTION, _OPTION]},
    ),
    "number": Form(
        msg("A number"),
        msg("Your own question, answered as a fraction, a decimal or a percentage."),
        {"question": "", "value": "", "tolerance": "", "why": ""},
    ),
    "score": Form(
        msg("Score the dice"),
        msg("What do these dice score in a box?"),
        {"dice": [4, 4, 4, 2, 5], "box": "fours", "text": ""},
    ),
    "make": Form(
        msg("Make a box"),
        msg("Turn the dice so that they score in a box."),
        {"box": "full_house", "points": None, "text": ""},
    ),
    "odds": Form(
        msg("Guess the odds"),
        msg("How likely are the dice to fit a box?"),
        {"box": "yahtzee", "maybe_dice": [4, 4, 4, 2, 5], "rolls_left": 1, "text": ""},
    ),
    "keep": Form(
        msg("What to keep"),
        msg("Which dice are best to keep?"),
        {"dice": [1, 1, 6, 6, 6], "rolls_left": 2, "sheet": _EMPTY_SHEET, "text": ""},
    ),
    "box": Form(
        msg("The best box"),
        msg("With no rolls left, which box is best?"),
        {"dice": [1, 1, 2, 3, 6], "sheet": _EMPTY_SHEET, "text": ""},
    ),
    "joker": Form(
        msg("An extra Yahtzee"),
        msg("Which boxes may it go in?"),
        {"dice": [4] * 5, "sheet": _EMPTY_SHEET | {"boxes": {"yahtzee": 50}}, "text": ""},
    ),
    "cards": Form(
        msg("Free for All"),
        msg("Which cards can these dice take or steal?"),
        {"dice": [2, 3, 4, 5, 6], "centre": ["ones", "chance"], "homes": [], "text": ""},
    ),
    "play": Form(
        msg("A task at the table"),
        msg("Set up a turn, and ask for a move."),
        {
            "dice": [4, 4, 4, 2, 5],
            "rolls_left": 0,
            "sheet": _EMPTY_SHEET,
            "goal": {"boxes": ["fours"], "held": []},
            "text": "",
        },
    ),
}


def blank(kind: str, **changes: object) -> DraftExercise:
    return cast(DraftExercise, {"kind": kind, **FORMS[kind].fields, **changes})


def item_of(exercise: DraftExercise, say: Language) -> Item:
    with refusing_damage(_DAMAGED):
        if exercise["kind"] not in FORMS:
            raise YahtzeeError(_DAMAGED, code="damaged")
        entry = {"text": "", **_arguments({**exercise}, say), "answers": [], "shown": False}
    item = read_item(entry)
    item.question.check_maths()
    check_markable(item.question)
    return item


def record_of(draft: Draft, say: Language = ENGLISH) -> QuizRecord:
    return finished_part(draft, say)[0]


def finished_part(draft: Draft, say: Language) -> tuple[QuizRecord, list[Text]]:
    """A quiz of the finished questions, and for each of the others, why it is left out."""
    with refusing_damage(_DAMAGED):
        title, exercises = draft["title"], draft["exercises"][: MOST_EXERCISES + 1]
    if not exercises:
        raise refusal("bad_question", "This quiz has no questions yet. Add one.")
    check_exercise_count(len(exercises))
    mode = read_mode(draft.get("mode", "practice"))
    shuffle = read_flag(draft.get("shuffle", False), "shuffle")
    items, problems = [], {}
    for number, exercise in enumerate(exercises, 1):
        try:
            item = item_of(exercise, say)
            if mode == "test":
                item.question.check_for_test()
            items.append(item)
        except UnavailableError:
            raise  # A failed download is no fault of this question.
        except YahtzeeError as error:
            problems[number] = error
    if not items:
        raise YahtzeeError(_numbered(1, problems[1].message), code=problems[1].code)
    left_out: list[Text] = [
        msg("Question {number} is left out: {problem}", number=number, problem=error.message)
        for number, error in problems.items()
    ]
    return QuizRecord(items, title, mode=mode, shuffle=shuffle), left_out


def draft_of(record: QuizRecord, say: Language = ENGLISH) -> Draft:
    exercises = [_drafted(item, say) for item in record.items]
    return cast(Draft, {"title": str(record.title), **record.settings, "exercises": exercises})


def opened(saved: object, say: Language) -> OpenedAnswer:
    """A stored quiz as a draft. Damaged questions are left out, unless all are damaged."""
    given = saved.get("exercises") if isinstance(saved, dict) else None
    stage = stage_of(saved) if isinstance(saved, dict) else "practice"
    sound, problems = [], []
    for number, exercise in enumerate(given[:MOST_EXERCISES] if isinstance(given, list) else [], 1):
        try:
            QuizRecord([read_item(exercise, stage=stage)]).refuse_code()
            sound.append(exercise)
        except (UnavailableError, NewerError):
            raise  # A failed download, or a newer format, is no fault of this question.
        except YahtzeeError as error:
            problems.append(say(_numbered(number, error.message)))
    if sound and problems and isinstance(saved, dict):
        saved = saved | {"exercises": sound + saved["exercises"][MOST_EXERCISES:], "place": 0}
    record = read_quiz(saved)
    record.refuse_code()
    return {"draft": draft_of(record, say), "unopened": problems}


def _numbered(number: int, problem: Text) -> Text:
    return msg("Question {number}: {problem}", number=number, problem=problem)


def _arguments(given: dict[str, Any], say: Language) -> Fields:
    if "staged" in given:
        return {"kind": given["kind"], **given["staged"], "text": given["text"]}
    match given["kind"]:
        case "choice":
            options = given["options"]
            return given | {
                "options": [option["text"] for option in options],
                "right": [place for place, option in enumerate(options) if option["is_right"]],
                "why": [option["why"] for option in options],
            }
        case "number":
            marks = dict.fromkeys(_NUMBERS, marks_of(say)) | given.pop("marks", {})
            typed = given["value"], given["tolerance"]
            return given | stored_numbers(*typed, marks["value"], marks["tolerance"])
        case "odds":
            return {"dice": given.pop("maybe_dice"), **given}
        case "cards":
            homes = {home["name"]: [home["box"], home["mark"]] for home in given["homes"]}
            return given | {"homes": homes}
        case "play":
            return {"kind": "play", **_task(given), "text": given["text"]}
    return given


def _task(given: dict[str, Any]) -> Fields:
    game = Game({SOLO_NAME: sheet_from(given["sheet"])}, seed=_TASK_SEED)
    for _ in range(game.rules.rolls - given["rolls_left"]):
        game.roll(landed=given["dice"])
    boxes = map(game.rules.layout.read_box, given["goal"]["boxes"])
    goal: list[Move] = [*map(Score, boxes)] or [Roll(given["goal"]["held"])]
    return {"game": saves.template(game), "goal": list(map(write_plain, goal))}


def _drafted(item: Item, say: Language) -> DraftExercise:
    kind = item.question.KIND
    found: dict[str, Any] = {**item.question.arguments()}
    match kind:
        case "choice":
            right, why = found.pop("right"), found.pop("why")
            found["options"] = [
                {"text": text, "is_right": place in right, "why": why[place]}
                for place, text in enumerate(found["options"])
            ]
        case "number":
            found |= {name: written_in(found[name], say) for name in _NUMBERS}
            found["marks"] = dict.fromkeys(_NUMBERS, marks_of(say))
        case "odds":
            found["maybe_dice"] = found.pop("dice")
        case "cards":
            found["homes"] = [
                {"name": name, "box": box, "mark": list(mark)}
                for name, (box, mark) in found["homes"].items()
            ]
        case "play":
            found = {"staged": found}
    return cast(DraftExercise, {"kind": kind, **found, "text": item.text})
