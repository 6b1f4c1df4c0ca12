"""One player's score sheet."""

from collections.abc import Mapping
from typing import SupportsIndex

from ...i18n import Text, either, msg, sentences
from ..boxes.classic import CLASSIC, Box
from ..boxes.layout import Layout
from ..dice import Dice, DiceLike, read_dice
from ..errors import IllegalMoveError, YahtzeeError
from .joker import Joker, JokerRule, find_joker, read_joker_rule
from .reachable import read_bonuses, read_filled
from .rules import Rules, read_rules

FilledBoxes = Mapping[str, SupportsIndex | None] | Mapping[Box, SupportsIndex | None]

_FEW_BOXES = 3


class Sheet:
    """A score sheet. It never changes: `write` returns a new one.

    `boxes` gives the points in each filled box, `yahtzee_bonuses` counts those earned, and `joker`
    is "forced", "free" or "none". With `rules`, such as `Rules.yatzy()`, it has their boxes and
    their joker. A sheet that no game could reach raises `YahtzeeError`.

    >>> sheet = Sheet({"yahtzee": 50, "fours": 12})
    >>> sheet["fours"], sheet["fives"], sheet.total
    (12, None, 62)
    """

    __slots__ = ("_bonuses", "_filled", "_joker", "_layout", "_open")
    # Without this, iterating would try sheet[0] and complain of a box called 0.
    __iter__ = None

    def __init__(
        self,
        boxes: FilledBoxes | None = None,
        yahtzee_bonuses: SupportsIndex = 0,
        joker: JokerRule = "forced",
        *,
        rules: Rules | None = None,
    ) -> None:
        chosen = Rules(joker) if rules is None else read_rules(rules)
        if read_joker_rule(joker) not in ("forced", chosen.joker):
            raise YahtzeeError(msg("The rules already have a joker rule. Leave out joker."))
        self._read(chosen.layout, boxes, yahtzee_bonuses, chosen.joker)

    @classmethod
    def of_layout(
        cls, layout: Layout, joker: object, boxes: object = None, yahtzee_bonuses: object = 0
    ) -> "Sheet":
        """Internal: a sheet of any layout."""
        sheet = object.__new__(cls)
        Sheet._read(sheet, layout, boxes, yahtzee_bonuses, joker)
        return sheet

    def _read(self, layout: Layout, boxes: object, bonuses: object, joker: object) -> None:
        rule = Rules.of_layout(layout, read_joker_rule(joker)).joker
        filled = {} if boxes is None else read_filled(layout, boxes)
        still_open = tuple(box for box in layout.boxes if box not in filled)
        self._set(layout, rule, filled, read_bonuses(layout, bonuses, filled, rule), still_open)

    def _set(
        self,
        layout: Layout,
        joker: JokerRule,
        filled: dict[Box, int],
        bonuses: int,
        still_open: tuple[Box, ...],
    ) -> None:
        self._layout, self._joker, self._filled = layout, joker, filled
        self._bonuses, self._open = bonuses, still_open

    def __getitem__(self, box: Box | str) -> int | None:
        """The points in a box, or None while it is open."""
        return self._filled.get(self._layout.read_box(box))

    @property
    def layout(self) -> Layout:
        """Internal: which boxes and bonuses it has."""
        return self._layout

    @property
    def boxes(self) -> dict[Box, int]:
        """The filled boxes and their points, in sheet order."""
        return {box: self._filled[box] for box in self._layout.boxes if box in self._filled}

    @property
    def open_boxes(self) -> tuple[Box, ...]:
        """The boxes that are still to be filled, in sheet order."""
        return self._open

    @property
    def joker(self) -> JokerRule:
        """The rule for an extra Yahtzee: "forced", "free" or "none"."""
        return self._joker

    @property
    def yahtzee_bonuses(self) -> int:
        """How many 100-point bonuses were earned."""
        return self._bonuses

    @property
    def upper_total(self) -> int:
        """The six upper boxes, without their bonus."""
        return sum([self._filled.get(box, 0) for box in self._layout.upper])

    @property
    def upper_bonus(self) -> int:
        """35 once the upper boxes total 63, or 50 in Yatzy, and 0 until then."""
        layout = self._layout
        return layout.upper_bonus if self.upper_total >= layout.upper_bonus_from else 0

    @property
    def total(self) -> int:
        """Every box and every bonus."""
        bonuses = self.upper_bonus + self._bonuses * self._layout.yahtzee_bonus
        return sum(self._filled.values()) + bonuses

    def options(self, dice: DiceLike) -> dict[Box, int]:
        """The boxes that these `dice` may go in, and their points there, bonuses aside.

        >>> Sheet({"yahtzee": 50}).options("44444")
        {Box.FOURS: 20}
        """
        roll = read_dice(dice)
        return open_points(self, roll, joker_on(self, roll))

    def write(self, box: Box | str, dice: DiceLike) -> "Sheet":
        """A new sheet with the `dice` written in the `box`, and any bonus that they earn.

        Raises `IllegalMoveError` if the box is filled, or the joker rule bars it.

        >>> Sheet({"yahtzee": 50, "fours": 12}).write("full house", "44444").total
        187
        """
        roll = read_dice(dice)
        return self.after(self._layout.read_box(box), roll, joker_on(self, roll))

    def after(self, box: Box, dice: Dice, joker: Joker | None, is_alone: bool = True) -> "Sheet":
        """Internal: `write`, given the joker, which in Triple depends on the other sheets too."""
        layout = self._layout
        points = joker.points if joker else layout.points(dice)
        if box in self._filled:
            cause = msg(
                "{box} is already filled, with {points}.",
                box=layout[box].label,
                points=self._filled[box],
            )
            remedy = self._where_else(dice, joker) if is_alone else msg("Choose an open box.")
            raise IllegalMoveError(sentences(cause, remedy))
        if joker and box not in points:
            raise IllegalMoveError(joker.refusal(layout[box]))
        place = self._open.index(box)
        still_open = self._open[:place] + self._open[place + 1 :]
        filled = {**self._filled, box: points[box]}
        bonuses = self._bonuses + bool(joker and joker.bonus)
        after = object.__new__(Sheet)  # Legal by construction, so it skips the checks.
        Sheet._set(after, layout, self._joker, filled, bonuses, still_open)
        return after

    def _where_else(self, dice: Dice, joker: Joker | None) -> Text:
        if not (options := open_points(self, dice, joker)):
            return msg("This sheet is full.")
        if len(options) > _FEW_BOXES:
            return msg("Choose an open box.")
        return msg("Choose {choices}.", choices=either(self._layout[box].name for box in options))

    def __eq__(self, other: object) -> bool:
        return self._key() == Sheet._key(other) if isinstance(other, Sheet) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        return frozenset(self._filled.items()), self._bonuses, self._joker, self._layout

    def __repr__(self) -> str:
        parts = [repr({box.value: points for box, points in self.boxes.items()})]
        parts = parts if self._filled else []
        if self._bonuses:
            parts.append(f"yahtzee_bonuses={self._bonuses}")
        if self._layout is not CLASSIC:
            parts.append(f"rules={Rules.of_layout(self._layout, self._joker)!r}")
        elif self._joker != "forced":
            parts.append(f"joker={self._joker!r}")
        return f"Sheet({', '.join(parts)})"

    def __str__(self) -> str:
        from ...games.pictures.sheets import sheet_text

        return sheet_text(self)

    def _repr_svg_(self) -> str:
        from ...games.pictures.sheets import sheet_picture

        return sheet_picture(self)


def joker_on(sheet: Sheet, dice: Dice) -> Joker | None:
    """How the dice play on a sheet that is alone, or None if they are an ordinary roll."""
    return find_joker(sheet.layout, sheet.joker, [sheet.boxes], dice)


def open_points(sheet: Sheet, dice: Dice, joker: Joker | None) -> dict[Box, int]:
    """What the dice score in each box that is open to them."""
    points = joker.points if joker else sheet.layout.points(dice)
    return {box: points[box] for box in sheet.open_boxes if box in points}
