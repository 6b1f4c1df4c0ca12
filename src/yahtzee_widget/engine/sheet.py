"""One player's score sheet."""

from collections.abc import Mapping
from typing import SupportsIndex

from . import text
from .boxes import BOXES, UPPER, Box, in_words, read_box
from .dice import Dice, DiceLike, read_dice
from .errors import IllegalMoveError
from .joker import Joker, JokerRule, find_joker, read_joker_rule
from .reachable import read_bonuses, read_filled
from .scoring import UPPER_BONUS, UPPER_BONUS_FROM, YAHTZEE_BONUS, points_for
from .words import listed

FilledBoxes = Mapping[str, SupportsIndex | None] | Mapping[Box, SupportsIndex | None]


class Sheet:
    """A classic score sheet. It never changes: `write` returns a new one.

    >>> sheet = Sheet({"yahtzee": 50, "fours": 12})
    >>> sheet.write("full house", "44444").total
    187
    """

    __slots__ = ("_bonuses", "_filled", "_joker", "_open")
    # Without this, iterating would try sheet[0] and complain of a box called 0.
    __iter__ = None

    def __init__(
        self,
        boxes: FilledBoxes | None = None,
        yahtzee_bonuses: SupportsIndex = 0,
        joker: JokerRule = "forced",
    ) -> None:
        self._joker = read_joker_rule(joker)
        self._filled = {} if boxes is None else read_filled(boxes)
        self._bonuses = read_bonuses(yahtzee_bonuses, self._filled, self._joker)
        self._open = tuple(box for box in BOXES if box not in self._filled)

    def __getitem__(self, box: Box | str) -> int | None:
        """The points in a box, or None while it is open."""
        return self._filled.get(read_box(box))

    @property
    def boxes(self) -> dict[Box, int]:
        """The filled boxes, in sheet order."""
        return {box: self._filled[box] for box in BOXES if box in self._filled}

    @property
    def open_boxes(self) -> tuple[Box, ...]:
        return self._open

    @property
    def joker(self) -> JokerRule:
        return self._joker

    @property
    def yahtzee_bonuses(self) -> int:
        """How many 100-point bonuses were earned."""
        return self._bonuses

    @property
    def upper_total(self) -> int:
        """The six upper boxes, without their bonus."""
        return sum([self._filled.get(box, 0) for box in UPPER])

    @property
    def upper_bonus(self) -> int:
        return UPPER_BONUS if self.upper_total >= UPPER_BONUS_FROM else 0

    @property
    def total(self) -> int:
        return sum(self._filled.values()) + self.upper_bonus + self._bonuses * YAHTZEE_BONUS

    def options(self, dice: DiceLike) -> dict[Box, int]:
        """The boxes that these dice may go in, and their points there, bonuses aside."""
        roll = read_dice(dice)
        return self._options(roll, self._joker_for(roll))

    def write(self, box: Box | str, dice: DiceLike) -> "Sheet":
        """A new sheet with the dice written in the box, and any bonus that they earn."""
        roll = read_dice(dice)
        return self._written(read_box(box), roll, self._joker_for(roll))

    # The engine calls the methods below with input that it has already read. It passes the joker
    # in, since in Triple that depends on the other sheets too.

    def _joker_for(self, dice: Dice) -> Joker | None:
        return find_joker(self._joker, [self._filled], dice)

    def _options(self, dice: Dice, joker: Joker | None) -> dict[Box, int]:
        points = joker.points if joker else points_for(dice)
        return {box: points[box] for box in self._open if box in points}

    def _written(self, box: Box, dice: Dice, joker: Joker | None, is_alone: bool = True) -> "Sheet":
        points = joker.points if joker else points_for(dice)
        if box in self._filled:
            remedy = self._where_else(dice, joker) if is_alone else "Choose an open box."
            raise IllegalMoveError(
                f"{box.label} is already filled, with {self._filled[box]}. {remedy}"
            )
        if joker and box not in points:
            raise IllegalMoveError(
                f"The joker rule bars {in_words(box)}: this extra Yahtzee {joker.demand}."
            )
        after = object.__new__(Sheet)  # Legal by construction, so it skips the checks.
        after._joker = self._joker
        after._filled = {**self._filled, box: points[box]}
        after._bonuses = self._bonuses + bool(joker and joker.bonus)
        place = self._open.index(box)
        after._open = self._open[:place] + self._open[place + 1 :]
        return after

    def _where_else(self, dice: Dice, joker: Joker | None) -> str:
        options = self._options(dice, joker)
        choices = listed(map(in_words, options), "or") if len(options) <= 3 else "an open box"
        return f"Choose {choices}." if options else "This sheet is full."

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Sheet) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        return frozenset(self._filled.items()), self._bonuses, self._joker

    def __repr__(self) -> str:
        parts = [repr({box.value: points for box, points in self.boxes.items()})]
        parts = parts if self._filled else []
        if self._bonuses:
            parts.append(f"yahtzee_bonuses={self._bonuses}")
        if self._joker != "forced":
            parts.append(f"joker={self._joker!r}")
        return f"Sheet({', '.join(parts)})"

    def __str__(self) -> str:
        return text.pad([text.Column("", self)])

    def _repr_svg_(self) -> str:
        from . import svg

        return svg.pad_picture([text.Column("", self)])
