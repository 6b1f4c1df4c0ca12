"""A game looked back on: how much of the total was luck, and what the mistakes cost."""

from dataclasses import dataclass
from html import escape
from typing import Any, NamedTuple

from ..engine.dice import Dice, spelled
from ..engine.sheets.sheet import Sheet
from ..files.rows import NO_MATH, as_frame, as_html, as_text
from ..games.pictures.charts import line_chart
from ..i18n import Text, msg
from .choices import Choice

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
    share of perfectly played games that score less.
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
