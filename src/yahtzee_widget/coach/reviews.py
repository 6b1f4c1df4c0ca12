"""Reviews of a game: how much of each total was luck, and what the mistakes cost."""

from dataclasses import dataclass
from html import escape
from typing import Any, NamedTuple

from ..engine.dice import Dice, spelled
from ..engine.moves import Roll
from ..files.rows import NO_MATH, as_frame, as_html, as_text
from ..games.game import Game
from ..games.pictures.charts import line_chart
from ..games.sheets import Sheet
from ..i18n import Text, msg
from .advice import ranked
from .choices import CLOSE_ENOUGH, Choice, as_choice
from .exact.on_demand import table_for
from .move_values import move_values

_COLUMNS = ("turn", "dice", "rolls left", "played", "better", "cost")


class Mistake(NamedTuple):
    """A choice that was `played`, where `best` had a higher expected total.

    It was made on a `turn` and a `sheet`, with `dice` and `rolls_left`. `moves_before` is its
    place in `game.history`.
    """

    moves_before: int
    turn: int
    sheet: Sheet
    dice: Dice
    rolls_left: int
    played: Choice
    best: Choice

    @property
    def cost(self) -> float:
        """The points that it gave up, on average."""
        return self.best.expected - self.played.expected


@dataclass(frozen=True, repr=False)
class Review:
    """One player's game, in which `total == start + luck - cost`.

    Until the game is over, `total` is the one expected now. `expected` has that figure at the
    start and after each move. `mistakes` are the choices that cost over 0.05. `percentile` is the
    share of perfectly played games that score less, which is known only for the named games.
    """

    start: float
    luck: float
    cost: float
    total: float
    expected: tuple[float, ...]
    mistakes: tuple[Mistake, ...]
    percentile: float | None
    # Internal: for each mistake, the place in `expected` that it led to.
    mistake_steps: tuple[int, ...]

    def to_pandas(self) -> Any:
        """A pandas `DataFrame` with a row for each mistake.

        >>> from yahtzee_widget import Game, coach
        >>> game = Game(["Ada"])
        >>> dice, points = game.roll(landed="66661"), game.score("ones")
        >>> coach.review(game)["Ada"].to_pandas()["better"].tolist()
        ['keep 6-6-6-6']
        """
        return as_frame(_mistake_rows(self), _COLUMNS)

    def __repr__(self) -> str:
        table = as_text(_mistake_rows(self)) if self.mistakes else ""
        return "\n".join(filter(None, [str(self._equation()), str(rank_of(self)), table]))

    def _repr_html_(self) -> str:
        caption = msg("Expected total, with a dot at each mistake")
        chart = line_chart(str(caption), self.expected, self.mistake_steps)
        return f"<p>{self._equation()}. {rank_of(self)}</p>{chart}{as_html(_mistake_rows(self))}"

    def _equation(self) -> Text:
        return msg(
            "{total:g} = {start:.2f} expected {sign} {luck:.2f} luck - {cost:.2f} for mistakes",
            total=self.total,
            start=self.start,
            sign="-" if self.luck < 0 else "+",
            luck=abs(self.luck),
            cost=self.cost,
        )


class Reviews(dict[str, Review]):
    """Each player's review, by name."""

    def to_pandas(self) -> Any:
        """A pandas `DataFrame` with a row for each mistake, and the `player` who made it.

        >>> from yahtzee_widget import Game, coach
        >>> coach.review(Game(["Ada"])).to_pandas().shape
        (0, 7)
        """
        rows = [{"player": name, **row} for name in self for row in _mistake_rows(self[name])]
        return as_frame(rows, ("player", *_COLUMNS))

    def __repr__(self) -> str:
        return "\n\n".join(f"{name}: {found!r}" for name, found in self.items())

    def _repr_html_(self) -> str:
        heading = f"<h4 {NO_MATH}>"
        return "".join(f"{heading}{escape(n)}</h4>{r._repr_html_()}" for n, r in self.items())


def _mistake_rows(review: Review) -> list[dict[str, object]]:
    cells = (
        (m.turn, spelled(m.dice), m.rolls_left, str(m.played), str(m.best), m.cost)
        for m in review.mistakes
    )
    return [dict(zip(_COLUMNS, row, strict=True)) for row in cells]


def rank_of(review: Review) -> Text | str:
    if review.percentile is None:
        return ""
    if review.percentile < 1:
        return msg("That beats under 1% of perfectly played games.")
    if review.percentile > 99:
        return msg("That beats over 99% of perfectly played games.")
    return msg("That beats {share:.0f}% of perfectly played games.", share=review.percentile)


def review_seat(game: Game, seat: int) -> Review:
    first = game.record.positions[0].board[seat]
    expected = [move_values(first).expected]
    cost, luck, mistakes, steps = 0.0, 0.0, [], []
    for number, move in enumerate(game.record.moves):
        before, after = game.record.positions[number : number + 2]
        if before.seat != seat:
            continue
        pad, dice = before.board[seat], before.dice
        # Real dice are entered once, and the game never sees the keeps that led to them.
        is_final = game.rules.real_dice and not isinstance(move, Roll)
        rolls_left = 0 if is_final else before.rolls_left
        lost = 0.0
        if dice:
            best = ranked(pad, dice, rolls_left)[0]
            played = as_choice(move, move_values(pad).value(move, dice, rolls_left), dice, pad)
            lost = max(best.expected - played.expected, 0.0)
            if lost > CLOSE_ENOUGH:
                mistakes.append(
                    Mistake(number, before.turn, pad.sheets[0], dice, rolls_left, played, best)
                )
                steps.append(len(expected))
        if after.dice:
            left = 0 if game.rules.real_dice else after.rolls_left
            now = max(move_values(pad).choices(after.dice, left).values())
        else:
            now = move_values(after.board[seat]).expected
        cost += lost
        luck += now - expected[-1] + lost
        expected.append(now)
    last = game.record.now.board[seat]
    percentile = None
    chances = table_for(game.rules.layout, game.rules.joker).chances
    if first.turn == 1 and last.turn is None and any(chances):
        percentile = 100 * sum(chances[: last.total])
    total = last.total if last.turn is None else expected[-1]
    return Review(
        expected[0], luck, cost, total, tuple(expected), tuple(mistakes), percentile, tuple(steps)
    )
