"""Moves: small frozen values that read as words."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import SupportsIndex

from .boxes import BOXES, Box, in_words, read_box
from .dice import DICE_COUNT, Dice, DiceLike, read_faces, spelled
from .errors import YahtzeeError
from .values import first_items, whole_number
from .words import listed, quoted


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
    """Write the dice in a box, which ends the turn."""

    box: Box

    def __init__(self, box: Box | str) -> None:
        object.__setattr__(self, "box", read_box(box))

    def __str__(self) -> str:
        return f"score {in_words(self.box)}"

    def __repr__(self) -> str:
        return f"Score({self.box.value!r})"


Move = Roll | Score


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
SCORES = {box: Score(box) for box in BOXES}
