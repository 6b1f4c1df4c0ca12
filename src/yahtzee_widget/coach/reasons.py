"""Why a move is good or costly, in sentences whose numbers come from the sheet."""

from collections import Counter

from ..engine.boxes import UPPER, Box, in_words
from ..engine.dice import Dice
from ..engine.moves import Score
from ..engine.pad import Pad
from ..engine.scoring import PAR, UPPER_BONUS_FROM, most_upper_points
from ..engine.sheet import Sheet
from ..engine.words import counted, listed
from .advice import Choice
from .keeps import index_of
from .outlook import outlook

_WORTH_SAYING = 0.05


def why(pad: Pad, dice: Dice, rolls_left: int, choice: Choice) -> str:
    """Where a choice leads, and how it leaves the upper bonus."""
    if isinstance(choice.move, Score):
        after = pad.written(choice.move, dice)[1]
        sheet = after.sheets[choice.move.sheet or 0]
        return f"{_of_box(pad, dice, rolls_left, choice.move)} {upper_bonus_news(sheet)}"
    landings = _landings(pad, choice.keep or (), rolls_left)
    scratch = landings.pop(None, 0.0)
    likely = [
        f"{in_words(box)} {percent(chance)}"
        for number, (box, chance) in enumerate(landings.most_common(3))
        if box and (not number or chance >= _WORTH_SAYING)
    ]
    if scratch >= _WORTH_SAYING:
        likely.append(f"a scratch {percent(scratch)}")
    words = f"The turn then ends in {listed(likely)}."
    in_play = [pad.sheets[index] for index in pad.in_play]
    return f"{words} {upper_bonus_news(in_play[0])}" if len(in_play) == 1 else words


def upper_bonus_news(sheet: Sheet) -> str:
    short = UPPER_BONUS_FROM - sheet.upper_total
    boxes = [box for box in sheet.open_boxes if box in UPPER]
    if short <= 0:
        return "The upper bonus is safe."
    if most_upper_points(boxes) < short:
        return "The upper bonus is gone."
    lead = sum(PAR[box] for box in boxes) - short
    par = f"{abs(lead)} {'above' if lead > 0 else 'below'} par" if lead else "at par"
    left = counted(len(boxes), "box", "boxes")
    return f"The upper bonus is in reach: {short} more from {left}, {par}."


def cost_in_words(points: float) -> str:
    """With a second decimal if one would show it as nothing."""
    return f"{points:.1f}" if points >= 0.1 else f"{abs(points):.2f}"


def percent(chance: float) -> str:
    """Never rounded to certain or impossible."""
    if 0 < chance < 0.001:
        return "<0.1%"
    is_extreme = 0 < chance < 0.01 or 0.99 < chance < 1
    return f"{min(chance, 0.999):.1%}" if is_extreme else f"{chance:.0%}"


def _landings(pad: Pad, keep: Dice, rolls_left: int) -> Counter[Box | None]:
    """The chance that best play ends the turn in each box. None is a scratch."""
    view = outlook(pad)
    chances: dict[Box | None, float] = {}
    for dice, chance in view.plan.outcomes(index_of(keep), rolls_left).items():
        values = view.writings(dice)
        box = max(values, key=values.__getitem__).box
        landing = box if pad.options(dice)[box] else None
        chances[landing] = chances.get(landing, 0) + chance
    return Counter(chances)


def _of_box(pad: Pad, dice: Dice, rolls_left: int, move: Score) -> str:
    view, options = outlook(pad), pad.options(dice)
    points, values = options[move.box], view.writings(dice)
    words = f"It scores {points}"
    richest = max(values, key=lambda other: (options[other.box], values[other]))
    if options[richest.box] > points and values[richest] < values[move]:
        return (
            f"{words}. {richest.box.label} pays {options[richest.box]} now, but leaves the "
            f"expected total {values[move] - values[richest]:.1f} lower."
        )
    if rolls_left:
        throws = [v for m, v in view.choices(dice, rolls_left).items() if m not in values]
        gain = max(throws) - values[move]
        effect = f"{'gain' if gain > 0 else 'lose'} {abs(gain):.1f}"
        return f"{words}, and rolling on would {effect} on average."
    if len(values) == 1:
        return f"{words}, in the only box that the dice may go in."
    change = values[move] - view.expected
    effect = f"{'up' if change >= 0 else 'down'} {abs(change):.1f}"
    return f"{words}, which puts the expected total {effect} this turn."
