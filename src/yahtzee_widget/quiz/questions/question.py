"""The base class of every kind of question, and the helpers that several kinds share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from ...coach.advice import read_sheet
from ...engine.boxes import CLASSIC, Box, Layout
from ...engine.dice import Dice
from ...engine.house_rules import read_layout
from ...engine.values import all_items
from ...games.formats.kinds import Fields, check_points, named_layout, write_sheet
from ...games.sheets import Sheet
from ...i18n import Language, Text, listed, msg
from ...table.presenters import box_label
from ..maths import read_maths
from ..protocol import ExerciseExtras, Input, Rich
from ..writing import formulas_in, join_rich, rich
from .house_rules import sheet_notes


class Verdict(NamedTuple):
    is_right: bool
    reason: Text | str
    hint: Text | str = ""
    # The teacher's own explanations, shown after `reason`.
    why: Sequence[str] = ()
    # Whether `reason` asks for the answer in another form, which costs no try.
    is_request: bool = False

    def said(self, say: Language) -> Rich:
        return join_rich(say(self.reason), *map(rich, self.why), gap=" ")


class Question(ABC):
    """Something to show, and a way to judge an answer. It can be stored, or put in a link."""

    KIND: ClassVar[str]
    INPUT: Input
    # Whether a teacher's text replaces `task`, whose own wording would give the answer away.
    TEXT_IS_TASK: ClassVar[bool] = False
    # Whether a teacher wrote `task`, which may then hold maths and dice.
    IS_WRITTEN: ClassVar[bool] = False
    # How to write an answer, for a test, which can't ask for it again in another form.
    TEST_NOTE: ClassVar[Text | None] = None

    task: Text | str
    # The task for someone with a pencil, if its wording differs.
    paper_task: Text | None = None
    # Every text in the question that a teacher wrote.
    written_texts: Sequence[str] = ()
    # False if the learner will roll dice for which the notebook gave no seed.
    is_seeded = True
    dice: Dice = ()
    sheet: Sheet | None = None
    # The kind of score sheet whose boxes the question names.
    layout: Layout = CLASSIC

    @abstractmethod
    def arguments(self) -> Fields:
        """The constructor's arguments, as JSON."""

    @abstractmethod
    def read_answer(self, value: object) -> Any:
        """Reads an answer as any format version stored it. Raises if it is no answer at all."""

    @abstractmethod
    def judge(self, answer: Any) -> Verdict: ...

    @abstractmethod
    def solution(self) -> Any:
        """A right answer."""

    @abstractmethod
    def solution_in_words(self) -> Text | str:
        """The right answer for a worksheet's key, or for a gradebook."""

    def accepted(self) -> Text | str:
        """For the teacher, which answers besides the solution are right."""
        return ""

    def check_maths(self) -> None:
        """Refuses maths that can't be drawn. Only a new question is checked: a stored one opens."""
        for text in self.written_texts:
            for tex in formulas_in(text):
                read_maths(tex)

    def check_for_test(self) -> None:  # noqa: B027
        """Refuses a question that can't be asked without giving feedback."""

    def from_python(self, value: object) -> object:
        """Converts an answer that a program gave into what `read_typed` takes."""
        return value

    def to_python(self, answer: Any) -> object:
        """An answer as the widget's `answer` trait shows it."""
        return answer

    def python_solution(self) -> object:
        """A right answer, as a program would give it."""
        return self.to_python(self.solution())

    def to_screen(self, answer: Any) -> Any:
        """An answer as the front end's controls hold it."""
        return answer

    def solution_on_screen(self, say: Language) -> Any:
        return self.to_screen(self.solution())

    def read_typed(self, value: object, say: Language) -> Any:
        """As `read_answer`, for a new answer from someone who writes numbers in that language."""
        return self.read_answer(value)

    def write_answer(self, answer: Any) -> object:
        """An answer as JSON, for `read_answer`."""
        return answer

    def origin(self) -> object:
        """The `arguments` without any random seed, so the same on every run of a notebook."""
        return self.arguments()

    def identity(self) -> object:
        """What is asked and what is right. A teacher may reword the reasons without changing it."""
        return {name: value for name, value in self.arguments().items() if name != "why"}

    def with_fresh_dice(self) -> "Question":
        return self

    def details(self) -> list[Text]:
        """The rest of the position in words, for a picture of the exercise."""
        if (sheet := self.sheet) is None:
            return []
        if not sheet.boxes:
            return [msg("Every box is open.")]
        filled = (
            msg("{box} {points}", box=sheet.layout[box].name, points=points)
            for box, points in sheet.boxes.items()
        )
        return [msg("Filled: {boxes}.", boxes=listed(filled))]

    def notes(self) -> list[Text]:
        """What a learner needs to be told about the rules, besides what the task says."""
        if (sheet := self.sheet) is None:
            return []
        return sheet_notes(sheet.layout, sheet.joker, sheet.open_boxes)

    def notes_on_screen(self) -> list[Text]:
        return self.notes()

    def extras(self, is_open: bool, say: Language) -> ExerciseExtras:
        """What to draw besides the task and the dice. While `is_open`, no answer shows."""
        return {}


def as_list(value: object) -> list[object]:
    """The items of any collection, or a single value as a list of one."""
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
        "upper": sheet.upper_total if sheet.layout.has_upper_bonus else None,
    }
