"""Why a move is good or costly, in sentences whose numbers come from the sheet."""

from collections import Counter

from ...engine.boxes.classic import Box
from ...engine.dice import Dice
from ...engine.moves import Score
from ...engine.sheets.pad import Pad
from ...engine.sheets.sheet import Sheet
from ...i18n import Text, listed, msg, plural, sentences
from ..choices import Choice, percent
from ..turn.keeps import index_of
from .move_values import move_values

_WORTH_SAYING = 0.05


def why(pad: Pad, dice: Dice, rolls_left: int, choice: Choice) -> Text:
    """Where a choice leads, and how it leaves the upper bonus."""
    if isinstance(choice.move, Score):
        after = pad.written(choice.move, dice)[1]
        sheet = after.sheets[choice.move.sheet or 0]
        return sentences(_of_box(pad, dice, rolls_left, choice.move), upper_bonus_news(sheet))
    landings = _landings(pad, choice.keep or (), rolls_left)
    scratch = landings.pop(None, 0.0)
    likely = [
        msg("{box} {chance}", box=pad.rules.layout[box].name, chance=percent(chance))
        for number, (box, chance) in enumerate(landings.most_common(3))
        if box and (not number or chance >= _WORTH_SAYING)
    ]
    if scratch >= _WORTH_SAYING:
        likely.append(msg("a scratch {chance}", chance=percent(scratch)))
    words = msg("The turn then ends in {boxes}.", boxes=listed(likely))
    in_play = [pad.sheets[index] for index in pad.in_play]
    return sentences(words, upper_bonus_news(in_play[0])) if len(in_play) == 1 else words


def upper_bonus_news(sheet: Sheet) -> Text:
    layout = sheet.layout
    short = layout.upper_bonus_from - sheet.upper_total
    boxes = [box for box in sheet.open_boxes if box in layout.upper]
    if short <= 0:
        return msg("The upper bonus is safe.")
    if layout.most_upper_points(boxes) < short:
        return msg("The upper bonus is gone.")
    lead = sum(layout[box].par for box in boxes) - short
    standing = msg("at par")
    if lead > 0:
        standing = msg("{points} above par", points=lead)
    elif lead < 0:
        standing = msg("{points} below par", points=-lead)
    return plural(
        "The upper bonus is in reach: {short} more from {count} box, {standing}.",
        "The upper bonus is in reach: {short} more from {count} boxes, {standing}.",
        count=len(boxes),
        short=short,
        standing=standing,
    )


def _landings(pad: Pad, keep: Dice, rolls_left: int) -> Counter[Box | None]:
    """The chance that best play ends the turn in each box. None is a scratch."""
    worth = move_values(pad)
    chances: dict[Box | None, float] = {}
    for dice, chance in worth.turn.outcomes(index_of(keep), rolls_left).items():
        values = worth.writings(dice)
        box = max(values, key=values.__getitem__).box
        joker = pad.joker(dice)
        landing = box if (joker.points if joker else pad.rules.layout.points(dice))[box] else None
        chances[landing] = chances.get(landing, 0) + chance
    return Counter(chances)


def _of_box(pad: Pad, dice: Dice, rolls_left: int, move: Score) -> Text:
    worth, options = move_values(pad), pad.options(dice)
    points, values = options[move.box], worth.writings(dice)
    richest = max(values, key=lambda other: (options[other.box], values[other]))
    if options[richest.box] > points and values[richest] < values[move]:
        return msg(
            "It scores {points}. {box} pays {more} now, but leaves the expected total "
            "{change:.1f} lower.",
            points=points,
            box=pad.rules.layout[richest.box].label,
            more=options[richest.box],
            change=values[move] - values[richest],
        )
    if not rolls_left and len(values) == 1:
        return msg("It scores {points}, in the only box that the dice may go in.", points=points)
    if rolls_left:
        throws = [v for m, v in worth.choices(dice, rolls_left).items() if m not in values]
        gain = max(throws) - values[move]
        facts = {"points": points, "change": abs(gain)}
        if gain > 0:
            return msg(
                "It scores {points}, and rolling on would gain {change:.1f} on average.", **facts
            )
        return msg(
            "It scores {points}, and rolling on would lose {change:.1f} on average.", **facts
        )
    change = values[move] - worth.expected
    facts = {"points": points, "change": abs(change)}
    if change >= 0:
        return msg(
            "It scores {points}, which puts the expected total up {change:.1f} this turn.", **facts
        )
    return msg(
        "It scores {points}, which puts the expected total down {change:.1f} this turn.", **facts
    )
