"""What every exercise has: something to show, and a way to mark an answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

from ..coach.advice import read_sheet
from ..engine.boxes import BOXES, in_words
from ..engine.dice import Dice
from ..engine.documents import checked
from ..engine.errors import YahtzeeError
from ..engine.joker import read_joker_rule
from ..engine.saved_setup import write_sheet
from ..engine.sheet import Sheet
from ..engine.words import listed, quoted
from ..table.legend import JOKER_CHOICES, box_legend

LONGEST_TEXT = 300


class Mark(NamedTuple):
    is_right: bool
    reason: str
    hint: str = ""


class Question(ABC):
    """Its arguments are plain data, so that it can travel in a link. None of them is the answer."""

    KIND: ClassVar[str]
    # How the front end takes an answer: number, percent, faces, holds, box, boxes or cards.
    INPUT: ClassVar[str]

    task: str
    dice: Dice = ()
    sheet: Sheet | None = None

    @abstractmethod
    def arguments(self) -> dict[str, Any]:
        """What makes this question again, as JSON."""

    @abstractmethod
    def read_answer(self, value: object) -> Any:
        """The answer as `mark` takes it. What is no answer at all is refused."""

    @abstractmethod
    def mark(self, answer: Any) -> Mark: ...

    @abstractmethod
    def solution(self) -> Any:
        """A right answer."""

    def details(self) -> list[str]:
        """The rest of the position in words, for a picture of the exercise."""
        if self.sheet is None:
            return []
        return [f"Filled: {listed(f'{in_words(b)} {n}' for b, n in self.sheet.boxes.items())}."]

    def scene(self, is_open: bool) -> dict[str, Any]:
        """What to draw besides the task and the dice. While it `is_open`, that hides the answer."""
        return {}


def read_text(value: object, what: str, most: int = LONGEST_TEXT) -> str:
    text = " ".join(checked(value, str, what).split())
    if len(text) > most or not text.replace("\u200d", "").replace("\u200c", "").isprintable():
        raise YahtzeeError(
            f"Give up to {most} printable characters for {what}, not {quoted(text)}."
        )
    return text


def sheet_from(value: object) -> Sheet:
    """A sheet as people give it, or as `sheet_data` wrote it."""
    if isinstance(value, Mapping) and set(value) == {"boxes", "yahtzee_bonuses", "joker"}:
        return Sheet(value["boxes"], value["yahtzee_bonuses"], read_joker_rule(value["joker"]))
    return read_sheet(value)


def sheet_data(sheet: Sheet) -> dict[str, Any]:
    return write_sheet(sheet) | {"joker": sheet.joker}


def sheet_scene(sheet: Sheet, offers: Mapping[Any, int] | None = None) -> dict[str, Any]:
    boxes = [
        box_legend(box) | {"filled": sheet[box], "offer": (offers or {}).get(box)} for box in BOXES
    ]
    house_rule = "" if sheet.joker == "forced" else f"House rule: {JOKER_CHOICES[sheet.joker][0]}"
    return {"boxes": boxes, "upper": sheet.upper_total, "house_rule": house_rule}
