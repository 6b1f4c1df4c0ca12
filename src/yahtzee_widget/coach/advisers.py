"""The coach for a game in play, of any kind: hints, odds, reviews and the chance to win."""

from typing import NamedTuple

from ..engine.boxes import Box
from ..engine.dice import ROLLS
from ..engine.errors import YahtzeeError, refusal
from ..engine.moves import Move, Score
from ..engine.values import quoted
from ..games.game import AnyGame, Game
from ..games.sheets import Pad, has_estimate, pad_in_hand, rivals_of
from ..i18n import Text, msg, sentences
from . import free_for_all
from .advice import NO_ESTIMATE, why
from .choices import OTHERS_IN_A_HINT, Hint, choice_in_words
from .exact.on_demand import why_unsolvable
from .move_values import MoveValues, best_known_values
from .odds import Goal, goal, making
from .ranking import COST_UNITS, Ranking, best_known_ranking, decision_at
from .reviews import Reviews, review_seat
from .turn import FIVE_ALIKE
from .winning.chances import accuracy, chances_by_seat, is_exact

NO_CHANCE_TABLE = msg("The chances to win didn't download, so the coach goes by points.")


class Chances(NamedTuple):
    # A shared win is split. Alone, it is the chance to beat the target.
    by_player: dict[str, float]
    is_exact: bool
    # How far these chances can be trusted.
    reach: Text


def hint_for(game: AnyGame, rolls_left: int) -> Hint:
    """The best move for the dice on the table."""
    if not isinstance(game, Game):
        return free_for_all.hint(game.view())
    decision = decision_at(game, len(game.record.moves))._replace(rolls_left=rolls_left)
    worth = best_known_values(decision.pad)
    ranking = best_known_ranking(decision, worth)
    problem = None if ranking.decision is decision else NO_CHANCE_TABLE
    best, *others = ranking.moves[: 1 + OTHERS_IN_A_HINT]
    costs = {move: ranking.cost(move) for move in others}
    units = COST_UNITS if any(cost.chance for cost in costs.values()) else None
    return Hint(
        best,
        choice_in_words(ranking.choice(best)),
        why(ranking, best),
        [
            (choice_in_words(ranking.choice(m)), c.in_words() if c else None)
            for m, c in costs.items()
        ],
        sentences(_accuracy(worth, ranking), units, problem),
    )


def goals_of(game: AnyGame) -> dict[Move, Goal]:
    """Each ending that the player might try for, and its odds."""
    if not isinstance(game, Game):
        return free_for_all.goals(game.view())
    pad = pad_in_hand(game)
    return {Score(box): _box_goal(pad, box) for box in set(pad.open_boxes)}


def reviews_of(game: AnyGame) -> Reviews | None:
    """Each player's review, or None in a game whose best play isn't known."""
    if not isinstance(game, Game) or game.rules.is_triple:
        return None
    return Reviews({name: review_seat(game, seat) for seat, name in enumerate(game.players)})


def chances_of(game: AnyGame) -> Chances | None:
    """Each player's chance to win. None if there is nothing to win, or no good estimate.

    Raises `UnavailableError` if the table of chances is needed and can't be had.
    """
    if isinstance(game, Game) and len(game.players) == 1 and game.rules.target is None:
        return None
    if (seat := game.record.now.seat) is None:
        winners = game.winners
        shares = {name: 1 / len(winners) if name in winners else 0.0 for name in game.players}
        return Chances(shares, True, msg("The game is over."))
    if not isinstance(game, Game):
        return None
    pads = game.record.now.board
    if not has_estimate(pads[seat], rivals_of(pads, seat)):
        return None
    found = chances_by_seat(pads, seat, game.dice, 0 if game.rules.real_dice else game.rolls_left)
    return Chances(game.record.by_name(found), is_exact(pads, seat), accuracy(pads, seat))


def _accuracy(worth: MoveValues, ranking: Ranking) -> Text:
    pad = worth.pad
    if not worth.has_table:
        obstacle = why_unsolvable(pad.rules.layout)
        estimate = msg("An estimate: the coach hasn't solved these rules.")
        return sentences(estimate, obstacle.message if obstacle else None)
    if not worth.is_exact:
        return msg("An estimate: best play in Triple isn't known.")
    if ranking.best != ranking.best_for_points:
        return accuracy((pad, *ranking.decision.rivals), 0)
    return msg("You can expect to finish on {total:.1f}.", total=ranking.points[ranking.best])


def _box_goal(pad: Pad, box: Box) -> Goal:
    rule = pad.rules.layout[box]
    wins = [*making(rule)]
    for roll in FIVE_ALIKE:
        if joker := pad.joker(ROLLS[roll]):
            wins[roll] = joker.points.get(box, 0) >= rule.par
    return goal(tuple(wins))


def review(game: Game) -> Reviews:
    """By name, each player's review of a `game` with one sheet each, finished or not.

    Raises `YahtzeeError` where best play isn't known: in Triple and Free for All, and under house
    rules that the coach can't solve.

    >>> game = Game(["Ada"])
    >>> _ = game.roll(landed="66661"), game.score("ones")
    >>> print(review(game)["Ada"].mistakes[0].best)
    keep 6-6-6-6
    """
    if (found := reviews_of(game)) is None:
        raise refusal(
            "not_supported",
            "A review needs a Game with one sheet each, where best play is known, not {value}.",
            value=quoted(game),
        )
    return found


def win_chances(game: Game) -> dict[str, float]:
    """By name, each player's chance to win this `game` from here, if all play to win.

    A shared win is split. Alone, it is the chance to beat the target. It is exact in the last
    turn of a game, and in the last two against a target. Before that it is an estimate.

    Raises `YahtzeeError` alone with no target, and where there is no honest estimate: in Triple
    and Free for All until the end, and under any other rules but the classic jokers until the
    last two turns.

    >>> from yahtzee_widget import Rules
    >>> round(win_chances(Game(["Ada"], rules=Rules(target=250)))["Ada"], 2)
    0.53
    """
    if not isinstance(game, AnyGame):
        raise refusal("bad_argument", "win_chances takes a Game, not {value}.", value=quoted(game))
    if found := chances_of(game):
        return found.by_player
    if not isinstance(game, Game) or game.rules.is_triple:
        raise refusal(
            "not_supported",
            "The coach has no estimate of the chance to win this game. Use a classic Game.",
        )
    if len(game.players) == 1 and game.rules.target is None:
        raise refusal(
            "not_supported",
            "Alone and with no target, there is nothing to win. Add a player, or {example}.",
            example="rules=Rules(target=250)",
        )
    raise YahtzeeError(NO_ESTIMATE, code="not_supported")
