"""The rules that players choose for a game with score sheets, as one immutable value."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import SupportsIndex

from .boxes import CLASSIC, YATZY, Box, Layout, read_layout
from .dice import DiceLike, read_dice
from .errors import refusal
from .joker import JokerRule, read_joker_rule
from .values import first_items, is_blank, number_given, quoted, read_flag

USUAL_TARGET = 250
# As in the boxed Triple Yahtzee.
BOXED_MULTIPLIERS = (1, 2, 3)
_HIGHEST_MULTIPLIER = 9


@dataclass(frozen=True, repr=False)
class Rules:
    """House rules. `joker` says where an extra Yahtzee goes: "forced", "free" or "none".

    A `target` makes it the solo challenge. With `real_dice`, a table asks what was thrown.
    `Rules.triple` sets `together` and `multipliers`: there is a sheet for each multiplier.
    `Rules.yatzy` is the Nordic game. Internal: `layout` has the sheet's boxes and bonuses.

    >>> from yahtzee_widget import Game
    >>> Game(["Ada"], rules=Rules(joker="free", target=300)).rules
    Rules(joker='free', target=300)
    """

    joker: JokerRule = "forced"
    target: int | None = None
    _: KW_ONLY
    real_dice: bool = False
    together: bool = True
    multipliers: tuple[int, ...] = (1,)
    layout: Layout = CLASSIC

    def __post_init__(self) -> None:
        def replace_field(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        if not isinstance(self.layout, Layout):
            replace_field("layout", read_layout(self.layout))
        replace_field("multipliers", _read_multipliers(self.multipliers))
        replace_field("joker", read_joker_rule(self.joker))
        replace_field("target", _read_target(self.layout, self.target))
        replace_field("real_dice", read_flag(self.real_dice, "real_dice"))
        replace_field("together", read_flag(self.together, "together") or not self.is_triple)
        if self.target is not None and self.is_triple:
            raise refusal(
                "bad_rules", "The solo challenge has one sheet. Leave out the target for Triple."
            )
        has_variation = self.joker != "none" or self.target is not None or self.is_triple
        if has_variation and not self.layout.has_jokers:
            raise refusal(
                "bad_rules",
                "{game} has one sheet each, no joker and no target. Leave those out.",
                game=self.layout.game,
            )

    @classmethod
    def triple(
        cls,
        together: bool = True,
        multipliers: Iterable[SupportsIndex] = (1, 1, 1),
        joker: JokerRule = "forced",
        *,
        real_dice: bool = False,
    ) -> "Rules":
        """Three sheets each, filled `together` or one at a time, and counted by `multipliers`.

        `joker` and `real_dice` are as for `Rules`.

        >>> Rules.triple(multipliers=(1, 2, 3))
        Rules.triple(multipliers=(1, 2, 3))
        """
        counts = _read_multipliers(multipliers, may_be_one=False)
        return cls(joker, real_dice=real_dice, together=together, multipliers=counts)

    @staticmethod
    def yatzy(*, real_dice: bool = False) -> "Rules":
        """The Nordic game: fifteen boxes, an upper bonus of 50, and no joker.

        Its two extra boxes are "one_pair" and "two_pairs". `real_dice` is as for `Rules`.

        >>> score("44225", "two pairs", rules=Rules.yatzy())
        12
        """
        return Rules("none", real_dice=real_dice, layout=YATZY)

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
        maker, usual = "Rules", CLASSIC_RULES
        if self.is_triple:
            maker, usual = "Rules.triple", Rules.triple()
        elif self.layout is YATZY:
            maker, usual = "Rules.yatzy", Rules.yatzy()
        changed = (f"{name}={v!r}" for name, v in vars(self).items() if v != getattr(usual, name))
        return f"{maker}({', '.join(changed)})"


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


def _read_target(layout: Layout, value: object) -> int | None:
    if is_blank(value):
        return None
    target = number_given(value)
    if target is None or not 0 <= target < layout.highest_total:
        raise refusal(
            "bad_rules",
            "A target is a whole number from 0 to {most}, such as {usual}, not {value}.",
            most=layout.highest_total - 1,
            usual=USUAL_TARGET,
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
