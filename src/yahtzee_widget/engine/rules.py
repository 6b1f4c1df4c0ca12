"""The choices that a table makes before it plays with score sheets."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import SupportsIndex

from .errors import YahtzeeError
from .joker import JokerRule, read_joker_rule
from .scoring import HIGHEST_TOTAL
from .values import first_items, read_flag, whole_number
from .words import quoted

USUAL_TARGET = 250
BOXED_MULTIPLIERS = (1, 2, 3)
_HIGHEST_MULTIPLIER = 9


@dataclass(frozen=True, repr=False)
class Rules:
    """House rules. `joker` says where an extra Yahtzee goes: "forced", "free" or "none".

    A `target` makes it the solo challenge. With `real_dice`, a table asks what was thrown.
    `Rules.triple` sets the other two: there is a sheet for each multiplier.
    """

    joker: JokerRule = "forced"
    target: int | None = None
    _: KW_ONLY
    real_dice: bool = False
    together: bool = True
    multipliers: tuple[int, ...] = (1,)

    def __post_init__(self) -> None:
        multipliers = _read_multipliers(self.multipliers)
        read = {
            "joker": read_joker_rule(self.joker),
            "target": _read_target(self.target),
            "real_dice": read_flag(self.real_dice, "real_dice"),
            "together": read_flag(self.together, "together") or len(multipliers) == 1,
            "multipliers": multipliers,
        }
        if self.target is not None and len(multipliers) > 1:
            raise YahtzeeError("The solo challenge has one sheet. Leave out the target for Triple.")
        for name, value in read.items():
            object.__setattr__(self, name, value)

    @classmethod
    def triple(
        cls,
        together: bool = True,
        multipliers: Iterable[SupportsIndex] = (1, 1, 1),
        joker: JokerRule = "forced",
        *,
        real_dice: bool = False,
    ) -> "Rules":
        """Three sheets each, filled `together` or one at a time, and counted by `multipliers`."""
        counts = _read_multipliers(multipliers, classic=False)
        return cls(joker, real_dice=real_dice, together=together, multipliers=counts)

    def __repr__(self) -> str:
        is_triple = len(self.multipliers) > 1
        plain = vars(Rules.triple() if is_triple else Rules())
        changed = (f"{name}={v!r}" for name, v in vars(self).items() if v != plain[name])
        return f"Rules{'.triple' if is_triple else ''}({', '.join(changed)})"


def _read_target(value: object) -> int | None:
    target = whole_number(value)
    if value is not None and (target is None or not 0 <= target < HIGHEST_TOTAL):
        raise YahtzeeError(
            f"A target is a whole number from 0 to {HIGHEST_TOTAL - 1}, such as {USUAL_TARGET}, "
            f"not {quoted(value)}."
        )
    return target


def _read_multipliers(value: object, *, classic: bool = True) -> tuple[int, ...]:
    counts = tuple(whole_number(item) or 0 for item in first_items(value, 4) or [])
    is_three = len(counts) == 3 and all(1 <= count <= _HIGHEST_MULTIPLIER for count in counts)
    if is_three or (classic and counts == (1,)):
        return counts
    raise YahtzeeError(
        f"multipliers takes three whole numbers from 1 to {_HIGHEST_MULTIPLIER}, like "
        f"{BOXED_MULTIPLIERS}, not {quoted(value)}."
    )
