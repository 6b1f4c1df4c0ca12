"""What every exercise has: something to show, and a way to judge an answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from ...coach.sheets.advice import read_sheet
from ...engine.boxes.classic import CLASSIC, Box
from ...engine.boxes.layout import Layout, read_layout
from ...engine.dice import Dice
from ...engine.sheets.joker import sheet_note, the_game
from ...engine.sheets.sheet import Sheet
from ...engine.values import all_items
from ...games.formats.kinds import Fields
from ...games.formats.numbers import check_points
from ...games.formats.sheets import named_layout, write_sheet
from ...i18n import Language, Text, listed, msg, sentences
from ...table.labels import box_label
from ..protocol import ExerciseExtras, Input, Rich
from ..writing.rich import in_a_row, rich


class Verdict(NamedTuple):
    is_right: bool
    reason: Text | str
    hint: Text | str = ""
    # A teacher's own reasons, to follow ours.
    why: Sequence[str] = ()
    # The `reason` asks for the answer in another form. That costs no try.
    is_request: bool = False

    def said(self, say: Language) -> Rich:
        return in_a_row(say(self.reason), *map(rich, self.why), gap=" ")


class Question(ABC):
    """Its arguments are plain data, so that it can travel in a link."""

    KIND: ClassVar[str]
    INPUT: Input
    # Its own words would give the answer away, so a teacher's take their place.
    TEXT_IS_TASK: ClassVar[bool] = False
    # A teacher wrote its task, which may hold maths and dice.
    IS_WRITTEN: ClassVar[bool] = False

    task: Text | str
    dice: Dice = ()
    sheet: Sheet | None = None
    # Whose boxes it speaks of.
    layout: Layout = CLASSIC

    @abstractmethod
    def arguments(self) -> Fields:
        """What makes this question again, as JSON."""

    @abstractmethod
    def read_answer(self, value: object) -> Any:
        """The answer as `judge` takes it. What is no answer at all is refused."""

    @abstractmethod
    def judge(self, answer: Any) -> Verdict: ...

    @abstractmethod
    def solution(self) -> Any:
        """A right answer."""

    @abstractmethod
    def solution_in_words(self) -> Text | str:
        """For the key to a worksheet."""

    def accepted(self) -> Text | str:
        """For the teacher, which answers besides the solution are right."""
        return ""

    @property
    def paper_task(self) -> Text | str:
        """The task, for someone with a pencil."""
        return self.task

    def from_python(self, value: object) -> object:
        """An answer as a program gives it, for `read_answer`."""
        return value

    def to_python(self, answer: Any) -> object:
        """As a widget's trait has it."""
        return answer

    def python_solution(self) -> object:
        """A right answer, for `from_python`."""
        return self.to_python(self.solution())

    def to_screen(self, answer: Any) -> Any:
        """As the front end's controls hold it."""
        return answer

    def solution_on_screen(self, say: Language) -> Any:
        return self.to_screen(self.solution())

    def read_typed(self, value: object, say: Language) -> Any:
        """As `read_answer`, from someone who writes numbers as that language does."""
        return self.read_answer(value)

    def read_stored(self, value: object) -> Any:
        """What `write_answer` wrote, in this version or an older one."""
        return self.read_answer(value)

    def write_answer(self, answer: Any) -> object:
        """As JSON, for `read_stored`."""
        return answer

    def origin(self) -> object:
        """Its arguments, less any seed that nobody chose."""
        return self.arguments()

    def identity(self) -> object:
        """What is asked and what is right. A teacher may reword the reasons without changing it."""
        return {name: value for name, value in self.arguments().items() if name != "why"}

    @property
    def is_seeded(self) -> bool:
        """False if it has dice still to throw that the notebook left to chance."""
        return True

    def with_fresh_dice(self) -> "Question":
        return self

    def details(self) -> list[Text]:
        """The rest of the position in words, for a picture of the exercise."""
        if (sheet := self.sheet) is None:
            return []
        game = [] if sheet.layout is CLASSIC else [the_game(sheet.layout)]
        if not sheet.boxes:
            return [*game, msg("Every box is open.")]
        filled = (
            msg("{box} {points}", box=sheet.layout[box].name, points=points)
            for box, points in sheet.boxes.items()
        )
        return [*game, msg("Filled: {boxes}.", boxes=listed(filled))]

    def extras(self, is_open: bool, say: Language) -> ExerciseExtras:
        """What to draw besides the task and the dice. While it `is_open`, that hides the answer."""
        return {}


def on_sheet(layout: Layout, task: Text) -> Text:
    """A task that shows no sheet says which game it is, unless that is the classic one."""
    return task if layout is CLASSIC else sentences(the_game(layout), task)


def as_list(value: object) -> list[object]:
    """Several picks in any kind of collection, or one by itself."""
    items = None if isinstance(value, str) else all_items(value)
    return [value] if items is None else items


def sheet_from(value: object) -> Sheet:
    """A sheet as people give it, or as `sheet_data` wrote it."""
    stored = {"boxes", "yahtzee_bonuses", "joker"}
    if isinstance(value, dict) and value.keys() in (stored, stored | {"layout"}):
        check_points(value)
        layout = read_layout(value.get("layout"))
        return Sheet.of_layout(layout, value["joker"], value["boxes"], value["yahtzee_bonuses"])
    return read_sheet(value)


def sheet_data(sheet: Sheet) -> Fields:
    return {**write_sheet(sheet), "joker": sheet.joker, **named_layout(sheet.layout)}


def sheet_extras(sheet: Sheet, offers: Mapping[Box, int], say: Language) -> ExerciseExtras:
    return {
        "boxes": [
            {**box_label(rule, say), "filled": sheet[rule.box], "offer": offers.get(rule.box)}
            for rule in sheet.layout.rules
        ],
        "upper": sheet.upper_total,
        "house_rule": say(sheet_note(sheet.layout, sheet.joker) or ""),
    }
