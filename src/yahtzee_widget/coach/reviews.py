"""A game looked back on: how much of the total was luck, and what the mistakes cost."""

from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from ..engine.dice import Dice, spelled
from ..engine.errors import YahtzeeError
from ..engine.game import Game
from ..engine.moves import Roll
from ..engine.sheet import Sheet
from ..engine.words import quoted
from . import tables
from .advice import CLOSE_ENOUGH, Choice, as_choice, ranked
from .charts import line_chart
from .outlook import outlook
from .records import NO_MATH, as_html, as_text


class Mistake(NamedTuple):
    """A move that lowered the expected total. `moves_before` is its place in `game.history`."""

    moves_before: int
    turn: int
    sheet: Sheet
    dice: Dice
    rolls_left: int
    played: Choice
    best: Choice

    @property
    def cost(self) -> float:
        return self.best.expected - self.played.expected


@dataclass(frozen=True, repr=False)
class Review:
    """One player's game, in which `total == start + luck - cost`.

    Until the game is over, `total` is the one expected now. `expected` has that figure at the
    start and after each move. `percentile` is the share of perfectly played games that score less.
    """

    start: float
    luck: float
    cost: float
    total: float
    expected: tuple[float, ...]
    mistakes: tuple[Mistake, ...]
    percentile: float | None
    # For each mistake, the place in `expected` that it led to.
    _marks: tuple[int, ...]

    def __repr__(self) -> str:
        lines = [self._equation(), self._rank(), as_text(self._rows()) if self.mistakes else ""]
        return "\n".join(filter(None, lines))

    def _repr_html_(self) -> str:
        chart = line_chart("Expected total, with a dot at each mistake", self.expected, self._marks)
        return f"<p>{self._equation()}. {self._rank()}</p>{chart}{as_html(self._rows())}"

    def _equation(self) -> str:
        luck = f"{'-' if self.luck < 0 else '+'} {abs(self.luck):.2f} luck"
        return f"{self.total:g} = {self.start:.2f} expected {luck} - {self.cost:.2f} for mistakes"

    def _rank(self) -> str:
        if self.percentile is None:
            return ""
        share = f"{self.percentile:.0f}%" if self.percentile >= 1 else "under 1%"
        share = "over 99%" if self.percentile > 99 else share
        return f"That beats {share} of perfectly played games."

    def _rows(self) -> list[dict[str, object]]:
        return [
            {
                "turn": mistake.turn,
                "dice": spelled(mistake.dice),
                "rolls left": mistake.rolls_left,
                "played": str(mistake.played),
                "better": str(mistake.best),
                "cost": mistake.cost,
            }
            for mistake in self.mistakes
        ]


class Reviews(dict[str, Review]):
    def __repr__(self) -> str:
        return "\n\n".join(f"{name}: {found!r}" for name, found in self.items())

    def _repr_html_(self) -> str:
        heading = f"<h4 {NO_MATH}>"
        return "".join(f"{heading}{escape(n)}</h4>{r._repr_html_()}" for n, r in self.items())


def review(game: Game) -> Reviews:
    """Each player's review of a classic game, finished or not."""
    if not can_review(game):
        raise YahtzeeError(
            f"A review needs a classic Game, where best play is known, not {quoted(game)}."
        )
    return Reviews({name: _review(game, seat) for seat, name in enumerate(game.players)})


def can_review(game: object) -> bool:
    return isinstance(game, Game) and len(game.rules.multipliers) == 1


def _review(game: Game, seat: int) -> Review:
    first = game._positions[0].board[seat]
    expected = [outlook(first).expected]
    cost, luck, mistakes, marks = 0.0, 0.0, [], []
    for number, move in enumerate(game._moves):
        before, after = game._positions[number : number + 2]
        if before.seat != seat:
            continue
        pad, dice = before.board[seat], before.dice
        # Real dice are entered once, after a throwing that the pad never saw.
        is_final = game.rules.real_dice and not isinstance(move, Roll)
        rolls_left = 0 if is_final else before.rolls_left
        lost = 0.0
        if dice:
            best = ranked(pad, dice, rolls_left)[0]
            played = as_choice(move, outlook(pad).value(move, dice, rolls_left), dice)
            lost = max(best.expected - played.expected, 0.0)
            if lost > CLOSE_ENOUGH:
                mistakes.append(
                    Mistake(number, before.turn, pad.sheets[0], dice, rolls_left, played, best)
                )
                marks.append(len(expected))
        if after.dice:
            left = 0 if game.rules.real_dice else after.rolls_left
            now = max(outlook(pad).choices(after.dice, left).values())
        else:
            now = outlook(after.board[seat]).expected
        cost += lost
        luck += now - expected[-1] + lost
        expected.append(now)
    last = game._now.board[seat]
    percentile = None
    if first.turn == 1 and last.turn is None:
        percentile = 100 * sum(tables.load(game.rules.joker).chances[: last.total])
    total = last.total if last.turn is None else expected[-1]
    return Review(
        expected[0], luck, cost, total, tuple(expected), tuple(mistakes), percentile, tuple(marks)
    )
