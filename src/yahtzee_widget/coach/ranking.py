"""The coach's one rule for ranking moves and costing them.

Hints, reviews, the analysis board, puzzles, Insights and Side by side all ask `Ranking`.
"""

from dataclasses import replace
from typing import NamedTuple

from ..engine.dice import Dice
from ..engine.errors import UnavailableError
from ..engine.moves import Move, Roll
from ..games.game import Game
from ..games.sheets import Pad, has_estimate, needs_chance_table, rivals_of
from ..i18n import Text, msg
from .choices import Choice, as_choice, best_first, cost_in_words, fine_percent
from .move_values import MoveValues, move_values
from .turn import kept_by, rerolls
from .winning.chances import is_exact, win_values

# Smaller differences don't count. The tables of points are rounded to 0.01, and an estimated
# chance is off by 0.004 on average.
_CLOSE_POINTS = 0.05
_CLOSE_ESTIMATE = 0.005
_CLOSE_CHANCE = 0.0005
_NO_CHANCE = 1e-6

COST_UNITS = msg("A cost in % comes off your chance to win. The other costs are points.")


class Decision(NamedTuple):
    """A choice that a player faces, with all that the verdict depends on."""

    pad: Pad
    dice: Dice
    rolls_left: int
    rivals: tuple[Pad, ...] = ()

    def without_chance_table(self) -> "Decision":
        """What can still be judged if the table of chances didn't download."""
        if not needs_chance_table(self.pad, self.rivals):
            return self
        pad = Pad(self.pad.sheets, replace(self.pad.rules, target=None))
        return Decision(pad, self.dice, self.rolls_left)


def decision_at(game: Game, at: int) -> Decision:
    """The choice after the first `at` moves. It has no dice between turns."""
    position, moves = game.record.positions[at], game.record.moves
    seat = position.seat or 0
    # Real dice are entered once, and the game never sees the keeps that led to them.
    is_final = game.rules.real_dice and not (at < len(moves) and isinstance(moves[at], Roll))
    rolls_left = 0 if is_final else position.rolls_left
    return Decision(
        position.board[seat], position.dice, rolls_left, rivals_of(position.board, seat)
    )


class Cost(NamedTuple):
    """What a move gives up beside the best. It is true for a mistake, and sorts by how bad it is.

    Any loss of the `chance` to win outweighs any loss of `points`.
    """

    chance: float = 0.0
    points: float = 0.0

    def __bool__(self) -> bool:
        return bool(self.chance or self.points)

    def in_words(self) -> Text:
        """The one figure by which the move is ranked."""
        return fine_percent(self.chance) if self.chance else cost_in_words(self.points)


class Ranking:
    """The best move has the most points on average, unless another is clearly likelier to win.

    A move is a mistake if it is clearly less likely to win than the best, or if it gives up points
    and is no likelier to win. Raises `UnavailableError` if a table is needed and can't be had.
    """

    def __init__(self, decision: Decision, worth: MoveValues | None = None) -> None:
        """`worth` may be an estimate. Without it, the points come from the strategy table."""
        pad, dice, rolls_left, rivals = self.decision = decision
        self.points = (worth or move_values(pad)).choices(dice, rolls_left)
        # Every different move, best first.
        self.moves = best_first(self.points)
        self.best = self.best_for_points = self.moves[0]
        # Empty if there is nothing to win, or the coach doesn't know the chances.
        self.chances: dict[Move, float] = {}
        self.is_exact = True
        if has_estimate(pad, rivals):
            self.chances = win_values(pad, rivals).choices(dice, rolls_left)
            self.is_exact = is_exact((pad, *rivals), 0)
            likeliest = best_first({move: self.chances[move] for move in self.moves})[0]
            if self._clear_lead(likeliest, self.best):
                self.best = likeliest
            self.moves.sort(key=lambda move: (move is not self.best, self.cost(move)))

    def as_listed(self, move: Move) -> Move:
        """Of the rolls that keep the same faces, `moves` has only one."""
        if isinstance(move, Roll):
            dice = self.decision.dice
            return rerolls(dice)[kept_by(move, dice)]
        return move

    def cost(self, move: Move) -> Cost:
        """The cost of one of `moves`."""
        chance = 0.0
        if self.chances:
            if self.chances[move] > self.chances[self.best] + _NO_CHANCE:
                return Cost()
            chance = self._clear_lead(self.best, move)
        points = self.points[self.best] - self.points[move]
        return Cost(chance, points if points > _CLOSE_POINTS else 0.0)

    def gamble(self, move: Move) -> float:
        """The points that a move rightly gives up, to go for the win."""
        points = self.points[self.best_for_points] - self.points[move]
        return points if points > _CLOSE_POINTS and not self.cost(move) else 0.0

    def choice(self, move: Move) -> Choice:
        choice = as_choice(move, self.points[move], self.decision.dice, self.decision.pad)
        return choice._replace(chance=self.chances[move]) if self.chances else choice

    def _clear_lead(self, move: Move, other: Move) -> float:
        """How much likelier `move` is to win, or 0 if it is close. Any chance beats none."""
        lead = self.chances[move] - self.chances[other]
        close = _CLOSE_CHANCE if self.is_exact else _CLOSE_ESTIMATE
        return lead if lead > (close if self.chances[other] else _NO_CHANCE) else 0.0


def best_known_ranking(decision: Decision, worth: MoveValues | None = None) -> Ranking:
    """If the table of chances didn't download, this ranks a `decision` that doesn't need it."""
    try:
        return Ranking(decision, worth)
    except UnavailableError:
        return Ranking(decision.without_chance_table(), worth)
