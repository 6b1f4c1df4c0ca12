"""The rules that players choose for a game with score sheets, as one immutable value."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, SupportsIndex

from .boxes import CLASSIC, YACHT, YATZY, Box, Layout
from .dice import DiceLike, read_dice
from .errors import refusal
from .house_rules import Changes, CustomBox, changed, changes_in, read_layout, section_named
from .joker import JokerRule, read_joker_rule, usual_joker
from .values import first_items, is_blank, number_given, quoted, read_flag

if TYPE_CHECKING:
    from typing_extensions import Unpack

USUAL_TARGET = 250
# As in the boxed Triple Yahtzee.
BOXED_MULTIPLIERS = (1, 2, 3)
_HIGHEST_MULTIPLIER = 9


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """The rules of a game with score sheets. Whatever is left out is classic.

    `boxes` is "upper", "lower", or a list of names and `CustomBox`es in sheet order. `points` sets
    boxes that have a fixed score, and `rolls` is from 1 to 5. The upper boxes earn `upper_bonus`
    once they total `upper_bonus_from`. `name` is what the table calls these rules.

    `joker` says where an extra Yahtzee goes: "forced", "free" or "none". A `target` makes it the
    solo challenge. With `real_dice`, a table asks what was thrown. `Rules.triple` sets `together`
    and `multipliers`: there is a sheet for each multiplier. Internal: `layout` is the sheet.

    >>> Rules(rolls=4, points={"full house": 30}, joker="free")
    Rules(joker='free', points={'full_house': 30}, rolls=4)
    """

    joker: JokerRule
    target: int | None
    real_dice: bool
    together: bool
    multipliers: tuple[int, ...]
    layout: Layout

    def __init__(
        self,
        joker: JokerRule = "forced",
        target: SupportsIndex | None = None,
        *,
        boxes: str | Iterable[str | CustomBox] | None = None,
        points: Mapping[str, SupportsIndex] | Mapping[Box, SupportsIndex] | None = None,
        rolls: SupportsIndex | None = None,
        upper_bonus: SupportsIndex | None = None,
        upper_bonus_from: SupportsIndex | None = None,
        name: str | None = None,
        real_dice: bool = False,
        together: bool = True,
        multipliers: Iterable[SupportsIndex] = (1,),
        layout: Layout = CLASSIC,
    ) -> None:
        layout = changed(
            layout if isinstance(layout, Layout) else read_layout(layout),
            boxes=boxes,
            points=points,
            rolls=rolls,
            upper_bonus=upper_bonus,
            upper_bonus_from=upper_bonus_from,
            name=name,
        )
        counts = _read_multipliers(multipliers)
        vars(self).update(
            joker=_read_joker(layout, joker),
            target=_read_target(layout, target),
            real_dice=read_flag(real_dice, "real_dice"),
            together=read_flag(together, "together") or len(counts) == 1,
            multipliers=counts,
            layout=layout,
        )
        if self.target is not None and self.is_triple:
            raise refusal(
                "bad_rules", "The solo challenge has one sheet. Leave out the target for Triple."
            )

    @classmethod
    def triple(
        cls,
        together: bool = True,
        multipliers: Iterable[SupportsIndex] = (1, 1, 1),
        joker: JokerRule = "forced",
        *,
        real_dice: bool = False,
        **house_rules: Unpack[Changes],
    ) -> Rules:
        """Three sheets each, filled `together` or one at a time, and counted by `multipliers`.

        `joker`, `real_dice` and the `house_rules`, such as `rolls`, are as for `Rules`.

        >>> Rules.triple(multipliers=(1, 2, 3), boxes="upper")
        Rules.triple(multipliers=(1, 2, 3), boxes='upper')
        """
        counts = _read_multipliers(multipliers, may_be_one=False)
        return cls(joker, real_dice=real_dice, together=together, multipliers=counts, **house_rules)

    @staticmethod
    def yatzy(
        *,
        target: SupportsIndex | None = None,
        real_dice: bool = False,
        **house_rules: Unpack[Changes],
    ) -> Rules:
        """The Nordic game: fifteen boxes, an upper bonus of 50, and no joker.

        Its two extra boxes are "one_pair" and "two_pairs". `target`, `real_dice` and the
        `house_rules` are as for `Rules`.

        >>> score("44225", "two pairs", rules=Rules.yatzy())
        12
        """
        return Rules("none", target, real_dice=real_dice, layout=YATZY, **house_rules)

    @staticmethod
    def yacht(
        *,
        target: SupportsIndex | None = None,
        real_dice: bool = False,
        **house_rules: Unpack[Changes],
    ) -> Rules:
        """The older game, as programming courses set it: twelve boxes, no bonus and no joker.

        `target`, `real_dice` and the `house_rules` are as for `Rules`.

        >>> score("33335", "four of a kind", rules=Rules.yacht())
        12
        """
        return Rules("none", target, real_dice=real_dice, layout=YACHT, **house_rules)

    @property
    def boxes(self) -> tuple[Box, ...]:
        """The ids of the boxes, in sheet order."""
        return self.layout.boxes

    @property
    def points(self) -> dict[Box, int]:
        """The boxes that have a fixed score, and that score."""
        return {**self.layout.fixed_points}

    @property
    def rolls(self) -> int:
        """The most rolls in a turn."""
        return self.layout.rolls

    @property
    def upper_bonus(self) -> int:
        """What the upper boxes earn, if they total `upper_bonus_from`."""
        return self.layout.upper_bonus

    @property
    def upper_bonus_from(self) -> int:
        """The upper total that earns the bonus."""
        return self.layout.upper_bonus_from

    @property
    def name(self) -> str:
        """The name that these house rules were given, or ""."""
        return self.layout.title

    @property
    def is_triple(self) -> bool:
        """Internal: whether each player has three sheets."""
        return len(self.multipliers) > 1

    @property
    def is_multiplied(self) -> bool:
        """Internal: whether any sheet counts more than once."""
        return max(self.multipliers) > 1

    def __repr__(self) -> str:
        """The call that makes these rules, without the arguments that are as usual."""
        layout = self.layout
        maker, usual = "Rules", Rules(usual_joker(layout), layout=layout)
        if layout.base is not CLASSIC:
            maker = f"Rules.{layout.name}"
        elif self.is_triple:
            maker, usual = "Rules.triple", Rules(usual.joker, multipliers=(1, 1, 1), layout=layout)
        given = {name: v for name, v in vars(self).items() if v != getattr(usual, name)}
        given |= changes_in(layout)
        if "boxes" in given:
            boxes = [_Custom(r.name) if r.is_custom else r.box.value for r in layout.rules]
            given["boxes"] = section_named(layout) or boxes
        return f"{maker}({', '.join(f'{name}={value!r}' for name, value in given.items())})"


@dataclass(repr=False)
class _Custom:
    """Stands for a custom box in a `repr`, since its function isn't kept."""

    name: object

    def __repr__(self) -> str:
        return f"CustomBox({str(self.name)!r}, ...)"


def score(dice: DiceLike, box: Box | str, *, rules: Rules | None = None) -> int:
    """The points for an ordinary roll of five `dice` in a `box`, which is a `Box` or its name.

    The sheet is the classic one, unless `rules` has another. `Sheet.options` knows about jokers.
    Raises `YahtzeeError` for what isn't dice or a box.

    >>> score([4, 4, 4, 4, 6], "four of a kind")
    22
    """
    layout = read_rules(rules).layout
    return layout.points(read_dice(dice))[layout.read_box(box)]


def read_rules(value: object) -> Rules:
    """Checks a `rules` argument. None means the classic rules."""
    if value is None:
        return CLASSIC_RULES
    if not isinstance(value, Rules):
        raise refusal(
            "bad_rules",
            'rules takes a Rules, like Rules(joker="free"), not {value}.',
            value=quoted(value),
        )
    return value


def _read_joker(layout: Layout, value: object) -> JokerRule:
    """A sheet that can have no extra Yahtzee has the rule "none", so that equal games are equal."""
    rule = read_joker_rule(value)
    if rule != "none" and not layout.base.has_jokers:
        raise refusal("bad_rules", "{game} has no joker. Leave it out.", game=layout.game)
    return rule if layout.has_jokers else "none"


def _read_target(layout: Layout, value: object) -> int | None:
    if is_blank(value):
        return None
    target = number_given(value)
    if target is None or not 0 <= target < max(layout.highest_total, 1):
        raise refusal(
            "bad_rules",
            "A target is a whole number from 0 to {most}, such as {usual}, not {value}.",
            most=max(layout.highest_total - 1, 0),
            usual=min(USUAL_TARGET, layout.highest_total // 2),
            value=quoted(value),
        )
    return target


def _read_multipliers(value: object, *, may_be_one: bool = True) -> tuple[int, ...]:
    items = first_items(value.split(",", 3) if isinstance(value, str) else value, 4)
    counts = tuple(number_given(item) or 0 for item in items or [])
    is_three = len(counts) == 3 and all(1 <= count <= _HIGHEST_MULTIPLIER for count in counts)
    if is_three or (may_be_one and counts == (1,)):
        return counts
    raise refusal(
        "bad_rules",
        "multipliers takes three whole numbers from 1 to {most}, like {example}, not {value}.",
        most=_HIGHEST_MULTIPLIER,
        example=BOXED_MULTIPLIERS,
        value=quoted(value),
    )


CLASSIC_RULES = Rules()
