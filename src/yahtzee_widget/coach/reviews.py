"""Reviews of a game: how much of each total was luck, and what the mistakes cost."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from html import escape
from typing import Any, NamedTuple

from ..engine.dice import Dice, spelled
from ..engine.errors import UnavailableError
from ..engine.moves import Move
from ..files.rows import NO_MATH, as_frame, as_html, as_text
from ..games.game import Game
from ..games.pictures.charts import line_chart
from ..games.sheets import Sheet
from ..i18n import Text, msg, sentences
from .choices import Choice
from .exact.on_demand import table_for
from .move_values import move_values
from .ranking import Cost, Decision, Ranking, decision_at

_COLUMNS = ("turn", "dice", "rolls left", "played", "better", "cost")


class Mistake(NamedTuple):
    """A choice that was `played`, where `best` had more points on average, or won more often.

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
    # Internal: what mistakes are ranked by, and the place in `Review.expected` that it led to.
    loss: Cost
    step: int

    @property
    def cost(self) -> float:
        """The points that it gave up, on average."""
        return self.loss.points

    @property
    def chance_lost(self) -> float:
        """How much of the chance to win it gave up. It is 0 if too little to count."""
        return self.loss.chance


class _Made(NamedTuple):
    """A move that a player chose."""

    moves_before: int
    step: int
    turn: int
    decision: Decision
    move: Move


@dataclass(frozen=True, repr=False)
class Review:
    """One player's game, in which `total == start + luck - cost`.

    Until the game is over, `total` is the one expected now. `expected` has that figure at the
    start and after each move. `percentile` is the share of perfectly played games that score less,
    which is known only for the named games.
    """

    start: float
    luck: float
    cost: float
    total: float
    expected: tuple[float, ...]
    percentile: float | None
    # These are judged on first use, since a class's results need no table of chances.
    _made: tuple[_Made, ...] = field(compare=False)

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """The choices that gave up points for nothing, or some of the chance to win, in order."""
        return self._verdicts[0]

    @property
    def gambled(self) -> float:
        """The part of `cost` that was rightly given up, to go for the win."""
        return self._verdicts[1]

    @cached_property
    def _verdicts(self) -> tuple[tuple[Mistake, ...], float]:
        mistakes, gambled = [], 0.0
        for at, step, turn, decision, made in self._made:
            ranking = Ranking(decision)
            move, (pad, dice, rolls_left, _) = ranking.as_listed(made), decision
            gambled += ranking.gamble(move)
            if cost := ranking.cost(move):
                played, best = (
                    ranking.choice(move)._replace(move=made),
                    ranking.choice(ranking.best),
                )
                mistakes.append(
                    Mistake(at, turn, pad.sheets[0], dice, rolls_left, played, best, cost, step)
                )
        return tuple(mistakes), gambled

    def _without_chance_table(self) -> "Review":
        made = (one._replace(decision=one.decision.without_chance_table()) for one in self._made)
        return replace(self, _made=tuple(made))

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
        chart = line_chart(str(caption), self.expected, [one.step for one in self.mistakes])
        return f"<p>{self._equation()}. {rank_of(self)}</p>{chart}{as_html(_mistake_rows(self))}"

    def _equation(self) -> Text:
        equation = msg(
            "{total:g} = {start:.2f} expected {sign} {luck:.2f} luck - {cost:.2f} for mistakes",
            total=self.total,
            start=self.start,
            sign="-" if self.luck < 0 else "+",
            luck=abs(self.luck),
            cost=self.cost - self.gambled,
        )
        gambles = msg("- {points:.2f} to go for the win", points=self.gambled)
        return sentences(equation, gambles if self.gambled else None)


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
    """The chance is only in print, where a mistake that cost no points needs its reason."""
    rows: list[dict[str, object]] = []
    has_chances = any(one.played.chance is not None for one in review.mistakes)
    for m in review.mistakes:
        cells = (m.turn, spelled(m.dice), m.rolls_left, str(m.played), str(m.best), m.cost)
        rows.append(dict(zip(_COLUMNS, cells, strict=True)))
        if has_chances:
            rows[-1]["% chance lost"] = 100 * m.chance_lost
    return rows


def worst_first(review: Review) -> list[Mistake]:
    return sorted(review.mistakes, key=lambda mistake: mistake.loss, reverse=True)


def best_known_review(review: Review) -> Review:
    """The review itself, or if the table of chances didn't download, one that hints agree with."""
    try:
        _ = review.mistakes
    except UnavailableError:
        return review._without_chance_table()  # noqa: SLF001
    return review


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
    cost, luck, made = 0.0, 0.0, []
    for number, move in enumerate(game.record.moves):
        before, after = game.record.positions[number : number + 2]
        if before.seat != seat:
            continue
        pad, dice, rolls_left, _ = decision = decision_at(game, number)
        lost = 0.0
        if dice:
            worth = move_values(pad)
            most = max(worth.choices(dice, rolls_left).values())
            lost = max(most - worth.value(move, dice, rolls_left), 0.0)
            made.append(_Made(number, len(expected), before.turn, decision, move))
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
    return Review(expected[0], luck, cost, total, tuple(expected), percentile, tuple(made))
