"""Advice on one position: every choice with its expected total, and why it is good or costly."""

from collections import Counter
from dataclasses import replace
from typing import Any, SupportsIndex, cast

from ..engine.boxes import Box
from ..engine.dice import Dice, DiceLike, read_dice
from ..engine.errors import YahtzeeError, refusal
from ..engine.moves import Move, Score
from ..engine.sheet import FilledBoxes
from ..engine.values import named_items, quoted
from ..files.rows import as_frame, as_html, as_text
from ..games.sheets import Pad, Sheet, alone, has_estimate
from ..i18n import Text, either, msg, plural, sentences
from .choices import Choice, choice_in_words, cost_in_words, fine_percent, percent
from .move_values import best_known_values, move_values
from .odds import read_moment
from .ranking import Decision, Ranking
from .turn import index_of
from .winning.chances import likeliest_first

NO_ESTIMATE = msg(
    "Under these rules, the coach knows the chance to win only in the last two turns. "
    "Ask then, or play the classic game with jokers."
)


class Advice(tuple[Choice, ...]):
    """Every choice, best first."""

    def to_pandas(self) -> Any:
        """A pandas `DataFrame` with each `choice`, its `expected` total and its `cost`.

        For a target it has the `chance` in place of the cost.

        >>> advise("11666").to_pandas()["choice"][0]
        'keep 6-6-6'
        """
        return as_frame(self._rows())

    def __repr__(self) -> str:
        return as_text(self._shown())

    def _repr_html_(self) -> str:
        return as_html(self._shown())

    def _shown(self) -> list[dict[str, object]]:
        return [
            row if choice.chance is None else row | {"chance": f"{choice.chance:.2%}"}
            for choice, row in zip(self, self._rows(), strict=True)
        ]

    def _rows(self) -> list[dict[str, object]]:
        if self and self[0].chance is not None:
            return [{"choice": str(c), "chance": c.chance, "expected": c.expected} for c in self]
        return [
            {"choice": str(c), "expected": c.expected, "cost": self[0].expected - c.expected}
            for c in self
        ]


def advise(
    dice: DiceLike,
    rolls_left: SupportsIndex | None = None,
    sheet: Sheet | FilledBoxes | None = None,
    *,
    target: SupportsIndex | None = None,
) -> Advice:
    """Every keep and every legal box for these `dice`, best first, for the highest expected total.

    `sheet` is a `Sheet` or its filled boxes, and empty if left out. For other rules, make it with
    `rules`, which the coach solves first if it must. `rolls_left` is by default as many as can be.
    With a `target`, the best has the highest `.chance` of a total above it. That is exact in the
    last two turns, and on a classic sheet a close estimate before.

    >>> best = advise([1, 1, 6, 6, 6], rolls_left=2)[0]
    >>> best.keep, round(best.expected, 1)
    ((6, 6, 6), 265.1)
    >>> print(advise("23456", target=250)[0])
    write large straight
    """
    pad = alone(with_a_choice(read_sheet(sheet)))
    dice, rolls_left = read_moment(read_dice(dice), rolls_left, pad.rules.rolls)
    if target is not None:
        pad = Pad(pad.sheets, replace(pad.rules, target=cast("int", target)))
    ranking = Ranking(Decision(pad, dice, rolls_left))
    if pad.rules.target is None:  # `Rules` also reads an empty cell as no target.
        return Advice(map(ranking.choice, ranking.moves))
    if not has_estimate(pad):
        raise YahtzeeError(NO_ESTIMATE, code="not_supported")
    return Advice(map(ranking.choice, likeliest_first(ranking.chances, pad, dice, rolls_left)))


def expected_total(sheet: Sheet | FilledBoxes | None = None) -> float:
    """The mean final total from this `sheet`, or an empty one, between turns, under best play.

    It is exact. The coach solves house rules first, and raises `YahtzeeError` if it can't.

    >>> from yahtzee_widget import Rules
    >>> expected_total(Sheet(rules=Rules(boxes="upper")))
    71.95
    >>> expected_total(Sheet()), expected_total(Sheet(rules=Rules.yatzy()))
    (254.59, 248.44)
    """
    return round(move_values(alone(read_sheet(sheet))).expected, 2)


def with_a_choice(sheet: Sheet) -> Sheet:
    if not sheet.open_boxes:
        raise refusal("bad_sheet", "This sheet is full, so there is no choice. Leave a box open.")
    return sheet


def read_sheet(value: object) -> Sheet:
    if isinstance(value, tuple) and len(value) == 1:  # As `game.sheets` gives it.
        (value,) = value
    if value is None or named_items(value) is not None:
        return Sheet(cast("FilledBoxes | None", value))
    if not isinstance(value, Sheet):
        raise refusal(
            "bad_sheet",
            "Exact advice is for one sheet, like {example}, not {value}.",
            example='Sheet({"fours": 12})',
            value=quoted(value),
        )
    return value


_WORTH_SAYING = 0.05


def why(ranking: Ranking, move: Move) -> Text:
    """Why a move is good or costly, by whichever of the chance and the points decides that."""
    best, for_points, chances = ranking.best, ranking.best_for_points, ranking.chances
    if move == best != for_points:
        return msg(
            "This wins {chance} of the time. For the most points you would {move}, but that wins "
            "only {other}.",
            chance=fine_percent(chances[best]),
            move=choice_in_words(ranking.choice(for_points)),
            other=fine_percent(chances[for_points]),
        )
    if ranking.cost(move).chance:
        return msg(
            "This wins {chance} of the time, and the best move wins {best}.",
            chance=fine_percent(chances[move]),
            best=fine_percent(chances[best]),
        )
    if points := ranking.gamble(move):
        return msg(
            "This gives up {points} points on average, for a better chance to win.",
            points=cost_in_words(points),
        )
    pad, dice, rolls_left, _ = ranking.decision
    return _why_for_points(pad, dice, rolls_left, ranking.choice(move))


def _why_for_points(pad: Pad, dice: Dice, rolls_left: int, choice: Choice) -> Text:
    """Where a choice leads. The upper bonus comes up only if the choice bears on it."""
    if isinstance(choice.move, Score):
        move = choice.move
        before, after = (one.sheets[move.sheet or 0] for one in (pad, pad.written(move, dice)[1]))
        news = upper_bonus_news(after) if _moves_bonus(before, after, move.box) else None
        return sentences(_of_box(pad, dice, rolls_left, move), news)
    ends = _final_boxes(pad, choice.keep or (), rolls_left)
    scratch = ends.pop(None, 0.0)
    likely = [
        msg("{box} ({chance})", box=pad.rules.layout[box].name, chance=percent(chance))
        for number, (box, chance) in enumerate(ends.most_common(3))
        if box and (not number or chance >= _WORTH_SAYING)
    ]
    if scratch >= _WORTH_SAYING:
        likely.append(msg("a 0 ({chance})", chance=percent(scratch)))
    words = msg("You will most likely end up with {boxes}.", boxes=either(likely))
    sheet, *others = (pad.sheets[index] for index in pad.in_play)
    is_at_stake = not others and any(_can_win_bonus(sheet, box) for box, _ in ends.most_common(1))
    return sentences(words, upper_bonus_news(sheet) if is_at_stake else None)


def _is_bonus_open(sheet: Sheet) -> bool:
    """Whether the upper bonus is neither won nor out of reach."""
    short = sheet.layout.upper_bonus_from - sheet.upper_total
    most = sheet.layout.most_upper_points(sheet.open_boxes)
    return sheet.layout.has_upper_bonus and 0 < short <= most


def _can_win_bonus(sheet: Sheet, box: Box | None) -> bool:
    if not (box and _is_bonus_open(sheet)):
        return False
    layout = sheet.layout
    return sheet.upper_total + layout.most_upper_points([box]) >= layout.upper_bonus_from


def _moves_bonus(before: Sheet, after: Sheet, box: Box) -> bool:
    """Whether filling a box settles the upper bonus, or is over a die away from three alike."""
    rule = before.layout[box]
    if not (rule.face and _is_bonus_open(before)):
        return False
    return not _is_bonus_open(after) or abs((after[box] or 0) - rule.par) > rule.face


def upper_bonus_news(sheet: Sheet) -> Text | None:
    layout = sheet.layout
    if not layout.has_upper_bonus:
        return None
    short = layout.upper_bonus_from - sheet.upper_total
    boxes = [box for box in sheet.open_boxes if box in layout.upper]
    if short <= 0:
        return msg("The upper bonus is safe.")
    if layout.most_upper_points(boxes) < short:
        return msg("The upper bonus is gone.")
    lead = sum(layout[box].par for box in boxes) - short
    standing = msg("You are on track for the bonus.")
    if lead > 0:
        standing = msg("You are {points} ahead for the bonus.", points=lead)
    elif lead < 0:
        standing = msg("You are {points} behind for the bonus.", points=-lead)
    needs = plural(
        "It needs {short} more from {count} box.",
        "It needs {short} more from {count} boxes.",
        count=len(boxes),
        short=short,
    )
    return sentences(standing, needs)


def _final_boxes(pad: Pad, keep: Dice, rolls_left: int) -> Counter[Box | None]:
    """The chance that best play ends the turn in each box. None is a scratch."""
    worth = best_known_values(pad)
    chances: dict[Box | None, float] = {}
    for dice, chance in worth.turn.outcomes(index_of(keep), rolls_left).items():
        values = worth.box_values(dice)
        box = max(values, key=values.__getitem__).box
        joker = pad.joker(dice)
        end = box if (joker.points if joker else pad.rules.layout.points(dice))[box] else None
        chances[end] = chances.get(end, 0) + chance
    return Counter(chances)


def _of_box(pad: Pad, dice: Dice, rolls_left: int, move: Score) -> Text:
    worth, options = best_known_values(pad), pad.options(dice)
    points, values = options[move.box], worth.box_values(dice)
    richest = max(values, key=lambda other: (options[other.box], values[other]))
    if options[richest.box] > points and values[richest] < values[move]:
        return msg(
            "It scores {points}. {box} scores {more} now, but you would finish {change:.1f} lower "
            "on average.",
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
        if not round(gain, 1):
            return msg("It scores {points}. Rolling again is about as good.", points=points)
        if gain > 0:
            return msg(
                "It scores {points}. Rolling again would gain {change:.1f} on average.", **facts
            )
        return msg("It scores {points}. Rolling again would lose {change:.1f} on average.", **facts)
    change = values[move] - worth.expected
    facts = {"points": points, "change": abs(change)}
    if change >= 0:
        return msg(
            "It scores {points}, which makes this turn {change:.1f} better than average.", **facts
        )
    return msg(
        "It scores {points}, which makes this turn {change:.1f} worse than average.", **facts
    )
