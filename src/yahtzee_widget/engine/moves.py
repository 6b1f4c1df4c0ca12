"""Moves: small frozen values that read as words."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import SupportsIndex

from .boxes import BOXES, Box, in_words, read_box
from .dice import DICE_COUNT, Dice, DiceLike, read_faces, spelled
from .errors import YahtzeeError
from .values import first_items, whole_number
from .words import ORDINALS, listed, on_sheet, quoted


@dataclass(frozen=True, init=False, repr=False)
class Roll:
    """Throw every die but those at the `held` positions, which count from 0.

    `landed` fixes what the thrown dice show, left to right.
    """

    held: tuple[int, ...]
    landed: Dice | None

    def __init__(self, held: Iterable[SupportsIndex] = (), landed: DiceLike | None = None) -> None:
        object.__setattr__(self, "held", _read_positions(held))
        object.__setattr__(self, "landed", None if landed is None else read_faces(landed))

    def __str__(self) -> str:
        numbers = listed(position + 1 for position in self.held)
        noun = "dice" if len(self.held) > 1 else "die"
        words = f"hold {noun} {numbers}, roll the rest" if self.held else "roll all five dice"
        return words if self.landed is None else f"{words} (fixed: {spelled(self.landed)})"

    def __repr__(self) -> str:
        parts = [f"held={self.held}"] if self.held else []
        if self.landed is not None:
            parts.append(f"landed={self.landed}")
        return f"Roll({', '.join(parts)})"


@dataclass(frozen=True, init=False, repr=False)
class Score:
    """Write the dice in a box, which ends the turn. In Triple, `sheet` counts from 0."""

    box: Box
    sheet: int | None

    def __init__(self, box: Box | str, sheet: SupportsIndex | None = None) -> None:
        object.__setattr__(self, "box", read_box(box))
        object.__setattr__(self, "sheet", None if sheet is None else read_sheet_index(sheet))

    def __str__(self) -> str:
        return f"score {in_words(self.box)}{on_sheet(self.sheet)}"

    def __repr__(self) -> str:
        return f"Score({self.box.value!r}{'' if self.sheet is None else f', sheet={self.sheet}'})"


@dataclass(frozen=True, init=False, repr=False)
class Take:
    """In Free for All, take a centre card, named by its slot from 0 or by its box."""

    card: int | Box

    def __init__(self, card: SupportsIndex | Box | str) -> None:
        slot = whole_number(card)
        if slot is not None and slot not in range(len(ORDINALS)):
            raise YahtzeeError(f"The centre's slots are 0, 1 and 2, not {quoted(card)}.")
        object.__setattr__(self, "card", read_box(card) if slot is None else slot)

    def __str__(self) -> str:
        if isinstance(self.card, Box):
            return f"take {in_words(self.card)}"
        return f"take the {ORDINALS[self.card]} card"

    def __repr__(self) -> str:
        return f"Take({self.card.value if isinstance(self.card, Box) else self.card!r})"


@dataclass(frozen=True, repr=False)
class Steal:
    """In Free for All, take the card from a player's home."""

    player: str

    def __str__(self) -> str:
        return f"steal from {self.player}"

    def __repr__(self) -> str:
        return f"Steal({self.player!r})"


@dataclass(frozen=True)
class Bust:
    """In Free for All, end a turn that won nothing."""

    def __str__(self) -> str:
        return "bust"


Ending = Score | Take | Steal | Bust
Move = Roll | Ending


def read_sheet_index(value: object) -> int:
    index = whole_number(value)
    if index is None or index not in range(len(ORDINALS)):
        raise YahtzeeError(f"Sheets are numbered 0, 1 and 2, not {quoted(value)}.")
    return index


def _read_positions(held: object) -> tuple[int, ...]:
    if (items := first_items(held, DICE_COUNT + 1)) is not None:
        numbers = [whole_number(item) for item in items]
        positions = tuple(position for position in range(DICE_COUNT) if position in numbers)
        if len(positions) == len(numbers):
            return positions
    raise YahtzeeError(
        f"held lists positions from 0 to 4, each once, not {quoted(held)}. "
        "To name dice by their faces, use roll(keep=...)."
    )


FIRST_ROLL = Roll()
# Holding all five would throw nothing, so it is no move.
REROLLS = tuple(
    Roll(held) for size in range(DICE_COUNT) for held in combinations(range(DICE_COUNT), size)
)
SCORES = {sheet: {box: Score(box, sheet) for box in BOXES} for sheet in (None, 0, 1, 2)}
