"""The chance to win on one sheet: after each move of a turn, and for every player."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from ...engine.boxes import Box
from ...engine.dice import Dice
from ...engine.moves import Move
from ...games.sheets import Pad, Pads, fits_chance_table, rivals_of
from ...i18n import Text, msg
from ..choices import best_first
from ..exact.states import states_of
from ..move_values import TurnValues, best_known_values
from ..turn import NOTHING
from .prospects import against_rivals, against_target, prospect, prospect_of


class WinValues(TurnValues):
    """Values are chances to beat the `rivals`, or with none of them the rules' target."""

    def __init__(self, pad: Pad, rivals: tuple[Pad, ...]) -> None:
        super().__init__(pad)
        target = pad.rules.target
        self._stakes = (
            against_rivals(rivals) if target is None else against_target(self._layout, target)
        )
        self._states = states_of(self._layout)
        self._row, self._upper = self._states.of(pad.sheets[0])
        self._total = pad.total

    def choices(self, dice: Dice, rolls_left: int) -> dict[Move, float]:
        return {
            move: rounded_chance(value) for move, value in super().choices(dice, rolls_left).items()
        }

    def _after(self, index: int, box: Box, points: int, bonus: int = 0) -> float:
        upper, earned = self._states.upper_after(self._upper, box, points)
        row = self._states.row_after(self._row, box, points)
        to_come = prospect(self._layout, row, upper, self.pad.rules.joker)
        return self._stakes.chance(self._total + points + bonus + earned, to_come)


@lru_cache(maxsize=128)
def win_values(pad: Pad, rivals: tuple[Pad, ...]) -> WinValues:
    return WinValues(pad, rivals)


def likeliest_first(
    chances: Mapping[Move, float], pad: Pad, dice: Dice, rolls_left: int
) -> list[Move]:
    """Among equal chances, as when the game is won or lost already, points decide."""
    by_points = best_first(best_known_values(pad).choices(dice, rolls_left))
    return best_first({move: chances[move] for move in by_points})


def rounded_chance(chance: float) -> float:
    """Removes the error of adding floats, so that what is certain is exactly 0 or 1."""
    return min(max(round(chance, 12), 0.0), 1.0) + 0.0


# The table rounds a long shot to 0, but an estimate mustn't call it impossible.
_LONG_SHOT = 1e-4


def chances_by_seat(pads: Pads, seat: int, dice: Dice, rolls_left: int) -> list[float]:
    """Each seat's chance to win, when `seat` is to move with these dice, or has none yet."""
    pad, rivals = pads[seat], rivals_of(pads, seat)
    if dice:
        own = max(win_values(pad, rivals).choices(dice, rolls_left).values())
    elif _is_open_race(pads, seat):
        # All seats are judged by one method, so that equal sheets have equal chances.
        own = _between_turns(pads)[seat]
    else:
        own = rounded_chance(win_values(pad, rivals).turn.keeps(pad.rules.rolls)[NOTHING])
    if not rivals:
        return [own if is_exact(pads, seat) else min(max(own, _LONG_SHOT), 1 - _LONG_SHOT)]
    chances = [(1 - own) * share for share in _shares_of_rivals(pads, seat)]
    chances.insert(seat, own)
    if not is_exact(pads, seat):
        lead = max(each.total for each in pads)
        pairs = zip(chances, pads, strict=True)
        chances = _shares([max(c, _LONG_SHOT) if _most(p) >= lead else 0 for c, p in pairs])
    return list(map(rounded_chance, chances))


def is_exact(pads: Pads, seat: int) -> bool:
    pad = pads[seat]
    if (target := pad.rules.target) is not None:
        return len(pad.open_boxes) <= 2 or not pad.total <= target < _most(pad)
    return sum(len(each.open_boxes) for each in pads) == 1


def accuracy(pads: Pads, seat: int) -> Text:
    rules = pads[seat].rules
    if is_exact(pads, seat):
        return msg("These chances are exact, with best play from here.")
    if rules.joker == "free" and fits_chance_table(pads[seat]):
        return msg("An estimate, from best play under the official joker rule.")
    if rules.target is not None:
        return msg("An estimate, usually within 1% of the chance with best play.")
    return msg("An estimate, if everyone plays to win from here.")


def _is_open_race(pads: Pads, seat: int) -> bool:
    """Whether a rival has turns left, and the mover's prospect is known without planning a turn."""
    is_known = fits_chance_table(pads[seat]) or len(pads[seat].open_boxes) == 1
    return is_known and any(rival.open_boxes for rival in rivals_of(pads, seat))


def _most(pad: Pad) -> int:
    """A total that this sheet can't pass."""
    sheet, layout = pad.sheets[0], pad.rules.layout
    boxes = sum(max(layout[box].possible_points) for box in sheet.open_boxes)
    has_upper = any(box in layout.upper for box in sheet.open_boxes)
    jokers = len(sheet.open_boxes) if layout.has_jokers and sheet[Box.YAHTZEE] != 0 else 0
    return pad.total + boxes + has_upper * layout.upper_bonus + jokers * layout.yahtzee_bonus


@lru_cache(maxsize=128)
def _between_turns(pads: Pads) -> list[float]:
    return [
        rounded_chance(against_rivals(rivals_of(pads, seat)).chance(pad.total, prospect_of(pad)))
        for seat, pad in enumerate(pads)
    ]


def _shares_of_rivals(pads: Pads, seat: int) -> list[float]:
    """How the rivals split what the mover doesn't win, by their chances before this turn."""
    rivals = rivals_of(pads, seat)
    if len(rivals) == 1:
        return [1.0]
    if _is_open_race(pads, seat):
        before = [chance for other, chance in enumerate(_between_turns(pads)) if other != seat]
        if any(before):
            return _shares(before)
    return _shares(_between_turns(rivals))


def _shares(weights: Sequence[float]) -> list[float]:
    return [weight / sum(weights) for weight in weights]
