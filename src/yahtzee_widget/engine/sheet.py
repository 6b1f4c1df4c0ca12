"""One score sheet: its points and totals, and the checks that a game could have reached it."""

from collections.abc import Mapping
from functools import cache
from typing import Any, SupportsIndex, TypeVar

from ..i18n import Text, either, msg, plural, sentences
from .boxes import CLASSIC, Box, Layout
from .dice import DICE_COUNT, FACES, Dice, DiceLike, read_dice
from .errors import IllegalMoveError, YahtzeeError, refusal
from .joker import Joker, JokerRule, find_joker, read_joker_rule
from .rules import Rules, read_rules
from .values import is_blank, named_items, number_given, quoted

FilledBoxes = Mapping[str, SupportsIndex | None] | Mapping[Box, SupportsIndex | None]
SomeSheet = TypeVar("SomeSheet", bound="BaseSheet")

# An error names the boxes that are left, if there are no more than this.
_FEW_BOXES = 3


class BaseSheet:
    """An immutable score sheet that can't draw itself. Users get the subclass `Sheet`, which can.

    A method that makes a new sheet keeps the subclass.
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
            raise refusal("bad_rules", "The rules already have a joker rule. Leave out joker.")
        layout, joker = chosen.layout, chosen.joker
        filled = {} if boxes is None else read_filled(layout, boxes)
        bonuses = _read_bonuses(layout, yahtzee_bonuses, filled, joker)
        still_open = tuple([box for box in layout.boxes if box not in filled])
        self._set(layout, joker, filled, bonuses, still_open)

    @classmethod
    def of_layout(
        cls: type[SomeSheet], layout: Layout, joker: Any, boxes: Any = None, bonuses: Any = 0
    ) -> SomeSheet:
        """Internal: a sheet from values of unknown types, such as a save holds."""
        return cls(boxes, bonuses, rules=Rules(joker, layout=layout))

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
        """Internal: which boxes and bonuses the sheet has."""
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
        """The upper boxes, without their bonus."""
        return sum([self._filled.get(box, 0) for box in self._layout.upper])

    @property
    def upper_bonus(self) -> int:
        """The rules' upper bonus once it is earned, such as 35 at 63, and 0 until then."""
        layout = self._layout
        return layout.upper_bonus if self.upper_total >= layout.upper_bonus_from else 0

    @property
    def total(self) -> int:
        """Every box and every bonus."""
        bonuses = self.upper_bonus + self._bonuses * self._layout.yahtzee_bonus
        return sum(self._filled.values()) + bonuses

    def options(self, dice: DiceLike) -> dict[Box, int]:
        """The boxes that these `dice` may go in, and their points there, bonuses aside.

        >>> from yahtzee_widget import Sheet
        >>> Sheet({"yahtzee": 50}).options("44444")
        {Box.FOURS: 20}
        """
        roll = read_dice(dice)
        return open_points(self, roll, joker_on(self, roll))

    def write(self: SomeSheet, box: Box | str, dice: DiceLike) -> SomeSheet:
        """A new sheet with the `dice` written in the `box`, and any bonus that they earn.

        Raises `IllegalMoveError` if the box is filled, or the joker rule doesn't allow it.

        >>> from yahtzee_widget import Sheet
        >>> Sheet({"yahtzee": 50, "fours": 12}).write("full house", "44444").total
        187
        """
        roll = read_dice(dice)
        return self.after(self._layout.read_box(box), roll, joker_on(self, roll))

    def after(
        self: SomeSheet, box: Box, dice: Dice, joker: Joker | None, is_alone: bool = True
    ) -> SomeSheet:
        """Internal: as `write`, but given the joker, which in Triple depends on all sheets."""
        layout = self._layout
        points = joker.points if joker else layout.points(dice)
        if box in self._filled:
            cause = msg(
                "{box} is already filled, with {points}.",
                box=layout[box].label,
                points=self._filled[box],
            )
            remedy = self._where_else(dice, joker) if is_alone else msg("Choose an open box.")
            raise IllegalMoveError(sentences(cause, remedy), code="box_filled")
        if joker and box not in points:
            raise IllegalMoveError(joker.why_barred(layout[box]), code="box_not_allowed")
        place = self._open.index(box)
        still_open = self._open[:place] + self._open[place + 1 :]
        filled = {**self._filled, box: points[box]}
        bonuses = self._bonuses + bool(joker and joker.bonus)
        after = object.__new__(type(self))  # A legal move made it, so it needs no checks.
        BaseSheet._set(after, layout, self._joker, filled, bonuses, still_open)
        return after

    def _where_else(self, dice: Dice, joker: Joker | None) -> Text:
        """The advice for a player who chose a filled box."""
        if not (options := open_points(self, dice, joker)):
            return msg("This sheet is full.")
        if len(options) > _FEW_BOXES:
            return msg("Choose an open box.")
        return msg("Choose {choices}.", choices=either(self._layout[box].name for box in options))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BaseSheet):
            return NotImplemented
        return self._key() == BaseSheet._key(other)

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
            parts.append(f"rules={Rules(self._joker, layout=self._layout)!r}")
        elif self._joker != "forced":
            parts.append(f"joker={self._joker!r}")
        return f"Sheet({', '.join(parts)})"


def joker_on(sheet: BaseSheet, dice: Dice) -> Joker | None:
    """The joker that `dice` make in a game with one sheet, or None for an ordinary roll."""
    return find_joker(sheet.layout, sheet.joker, [sheet.boxes], dice)


def open_points(sheet: BaseSheet, dice: Dice, joker: Joker | None) -> dict[Box, int]:
    """What the dice score in each box that is open to them."""
    if joker:
        return {box: joker.points[box] for box in sheet.open_boxes if box in joker.points}
    points = sheet.layout.points(dice)
    return {box: points[box] for box in sheet.open_boxes}


def read_filled(layout: Layout, boxes: object) -> dict[Box, int]:
    """Checks the points given for each box. None or an empty cell marks an open box."""
    if (cells := named_items(boxes)) is None:
        raise refusal(
            "bad_sheet",
            "A sheet is made from boxes and their points, like {example}, not from {value}.",
            example='{"fours": 12}',
            value=quoted(boxes),
        )
    filled: dict[Box, int] = {}
    for name, value in cells:
        rule = layout[layout.read_box(name)]
        if is_blank(value):
            continue
        if rule.box in filled:
            raise refusal(
                "bad_sheet", "The sheet gives {box} twice. Give each box once.", box=rule.name
            )
        if (points := number_given(value)) is None:
            raise refusal(
                "bad_points",
                "The points in {box} are a whole number, not {value}. "
                "Give None for a box that is open.",
                box=rule.name,
                value=quoted(value),
            )
        if points not in rule.possible_points:
            raise refusal(
                "bad_points",
                "No roll scores {value} in {box}. That box can hold {points}.",
                value=quoted(points),
                box=rule.name,
                points=_ranges(rule.possible_points),
            )
        filled[rule.box] = points
    return filled


def _read_bonuses(layout: Layout, value: object, filled: Mapping[Box, int], rule: JokerRule) -> int:
    """Checks a number of Yahtzee bonuses against the filled boxes."""
    count = 0 if is_blank(value) else number_given(value)
    if count is None or count < 0:
        raise refusal(
            "bad_sheet",
            "yahtzee_bonuses counts the bonuses: give 0, 1, 2 and so on, not {value}.",
            value=quoted(value),
        )
    if count == 0:
        return 0
    if not layout.has_jokers:
        raise refusal("bad_sheet", "This sheet has no bonus for five alike again. Give no bonuses.")
    if rule == "none":
        raise refusal(
            "bad_sheet",
            'The joker rule "none" pays no Yahtzee bonus. Use another rule, or no bonuses.',
        )
    if not filled.get(Box.YAHTZEE):
        raise refusal(
            "bad_sheet",
            "A Yahtzee bonus needs {points} in the Yahtzee box. Fill that box, or give no bonuses.",
            points=layout[Box.YAHTZEE].fixed,
        )
    most = _most_bonuses(layout, filled, rule, enough=count)
    if count > most:
        cause = plural(
            "This sheet can have at most {count} Yahtzee bonus, not {value}: each one fills "
            "another box with five alike, by the joker rule.",
            "This sheet can have at most {count} Yahtzee bonuses, not {value}: each one fills "
            "another box with five alike, by the joker rule.",
            count=most,
            value=quoted(count),
        )
        raise YahtzeeError(
            sentences(cause, msg("Fill those boxes too, or give a lower count.")), code="bad_sheet"
        )
    return count


def _most_bonuses(layout: Layout, filled: Mapping[Box, int], rule: JokerRule, enough: int) -> int:
    """How many Yahtzee bonuses these boxes can have earned, counting up to `enough`.

    It takes turns back, last first, for as long as each could have been an extra Yahtzee. The boxes
    that remain were written before the Yahtzee box, when every roll was ordinary.
    """

    def could_be_last(box: Box, earlier: frozenset[Box]) -> bool:
        before = {other: filled[other] for other in earlier}
        jokers = (find_joker(layout, rule, [before], (face,) * DICE_COUNT) for face in FACES)
        return any(joker and joker.points.get(box) == filled[box] for joker in jokers)

    @cache
    def most(boxes: frozenset[Box]) -> int:
        wanted = min(enough - (len(filled) - len(boxes)), len(boxes) - 1)
        best = 0
        possible = [
            box for box in layout.boxes if box in boxes and could_be_last(box, boxes - {box})
        ]
        # Taking back one lower box never rules out another, so their order needn't be searched.
        lower = [box for box in possible if box in layout.lower]
        for box in [*lower[:1], *(box for box in possible if box not in lower)]:
            if best < wanted:
                best = max(best, 1 + most(boxes - {box}))
        return best

    return most(frozenset(filled))


def _ranges(numbers: tuple[int, ...]) -> Text:
    """Sorted numbers in words, as in "0 or 5 to 30"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return either(
        msg("{low} to {high}", low=run[0], high=run[-1]) if run[1:] else run[0] for run in runs
    )
