"""Every player's chance to win a game with one sheet each."""

from collections.abc import Sequence
from functools import lru_cache

from ...engine.dice import Dice
from ...engine.sheets.pad import Pad
from ...i18n import Text, msg
from ..turn.keeps import NOTHING
from .prospects import against_rivals, prospect_of
from .win_values import tidy, win_values

Pads = tuple[Pad, ...]
# The table rounds a long shot to 0, but an estimate mustn't call it impossible.
_LONG_SHOT = 1e-4


def rivals_of(pads: Pads, seat: int) -> Pads:
    return pads[:seat] + pads[seat + 1 :]


def standings(pads: Pads, seat: int, dice: Dice, rolls_left: int) -> list[float]:
    """By seat, when `seat` is to move, with these dice or none yet."""
    pad, rivals = pads[seat], rivals_of(pads, seat)
    if dice:
        own = max(win_values(pad, rivals).choices(dice, rolls_left).values())
    elif _is_open_race(pads, seat):
        # Judged all alike, so that equal sheets have equal chances.
        own = _between_turns(pads)[seat]
    else:
        own = tidy(win_values(pad, rivals).turn.keeps(3)[NOTHING])
    if not rivals:
        return [own if is_exact(pads, seat) else min(max(own, _LONG_SHOT), 1 - _LONG_SHOT)]
    chances = [(1 - own) * share for share in _shares_of_rivals(pads, seat)]
    chances.insert(seat, own)
    if not is_exact(pads, seat):
        lead = max(each.total for each in pads)
        pairs = zip(chances, pads, strict=True)
        chances = _shares([max(c, _LONG_SHOT) if _most(p) >= lead else 0 for c, p in pairs])
    return list(map(tidy, chances))


def is_exact(pads: Pads, seat: int) -> bool:
    pad = pads[seat]
    if (target := pad.rules.target) is not None:
        return len(pad.open_boxes) <= 2 or not pad.total <= target < _most(pad)
    return sum(len(each.open_boxes) for each in pads) == 1


def reach(pads: Pads, seat: int) -> Text:
    rules = pads[seat].rules
    if is_exact(pads, seat):
        return msg("These chances are exact, with best play from here.")
    if rules.joker == "free":
        return msg("An estimate, from best play under the official joker rule.")
    if rules.target is not None:
        return msg("An estimate, usually within 1% of the chance with best play.")
    return msg("An estimate, if everyone plays to win from here.")


def _is_open_race(pads: Pads, seat: int) -> bool:
    """Whether a rival has turns left, and the mover's prospect is known without planning a turn."""
    is_known = pads[seat].rules.joker != "none" or len(pads[seat].open_boxes) == 1
    return is_known and any(rival.open_boxes for rival in rivals_of(pads, seat))


def _most(pad: Pad) -> int:
    """A total that this sheet can't pass."""
    sheet, layout = pad.sheets[0], pad.rules.layout
    boxes = sum(max(layout[box].possible_points) for box in sheet.open_boxes)
    has_upper = any(box in layout.upper for box in sheet.open_boxes)
    jokers = 0 if sheet[layout.yahtzee_box] == 0 else len(sheet.open_boxes)
    return pad.total + boxes + has_upper * layout.upper_bonus + jokers * layout.yahtzee_bonus


@lru_cache(maxsize=128)
def _between_turns(pads: Pads) -> list[float]:
    return [
        tidy(against_rivals(rivals_of(pads, seat)).chance(pad.total, prospect_of(pad)))
        for seat, pad in enumerate(pads)
    ]


def _shares_of_rivals(pads: Pads, seat: int) -> list[float]:
    """How they split what the mover doesn't win: as they stood before this turn."""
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
