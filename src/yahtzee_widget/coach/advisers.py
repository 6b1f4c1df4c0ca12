"""The adviser for games with score sheets, and the calls that serve any game's adviser."""

from typing import Any

from ..engine.boxes import Box
from ..engine.dice import ROLLS
from ..engine.errors import YahtzeeError, refusal
from ..engine.moves import Move, Score
from ..engine.values import quoted
from ..games.game import ByGame, Game
from ..games.record import TurnGame
from ..games.sheets import Pad, View, pad_in_hand, pad_of
from ..i18n import Text, msg
from .advice import NO_ESTIMATE, ranked, why
from .adviser import Adviser, Chances, Hint
from .choices import best_first, choice_in_words
from .free_for_all import MatAdviser
from .move_values import move_values
from .odds import Goal, goal, making
from .reviews import Reviews, review_seat
from .sheet_bots import beginner, tips
from .turn import FIVE_ALIKE
from .winning.chances import (
    accuracy,
    chances_by_seat,
    has_estimate,
    is_exact,
    likeliest_first,
    rivals_of,
    win_values,
)


def strongest(view: View) -> Move:
    if not view.dice:
        return view.keep()
    return best_first(move_values(pad_of(view)).choices(view.dice, view.rolls_left))[0]


def champion(view: View) -> Move:
    pad = pad_of(view)
    rivals = tuple(Pad(own, view.rules) for name, own in view.sheets.items() if name != view.player)
    if not view.dice or not has_estimate(pad, rivals):
        return strongest(view)
    chances = win_values(pad, rivals).choices(view.dice, view.rolls_left)
    return likeliest_first(chances, pad, view.dice, view.rolls_left)[0]


class SheetsAdviser(Adviser[Game]):
    serves = (Game, View)
    bots = {  # noqa: RUF012
        "beginner": beginner,
        "tips": tips,
        "strongest": strongest,
        "champion": champion,
    }

    def hint(self, game: Game, rolls_left: int) -> Hint:
        pad = pad_in_hand(game)
        advice = ranked(pad, game.dice, rolls_left)
        choices = [(choice_in_words(c), c.expected) for c in advice]
        reason = why(pad, game.dice, rolls_left, advice[0])
        return Hint(advice[0].move, choices, reason, _accuracy(pad, advice[0].expected))

    def goals(self, game: Game) -> dict[Move, Goal]:
        pad = pad_in_hand(game)
        return {Score(box): _box_goal(pad, box) for box in set(pad.open_boxes)}

    def review(self, game: Game) -> Reviews | None:
        if game.rules.is_triple:
            return None
        return Reviews({name: review_seat(game, seat) for seat, name in enumerate(game.players)})

    def chances(self, game: Game) -> Chances | None:
        pads, seat = game.record.now.board, game.record.now.seat
        if len(pads) == 1 and game.rules.target is None:
            return None
        if seat is None:
            return super().chances(game)
        if not has_estimate(pads[seat], rivals_of(pads, seat)):
            return None
        found = chances_by_seat(
            pads, seat, game.dice, 0 if game.rules.real_dice else game.rolls_left
        )
        return Chances(game.record.by_name(found), is_exact(pads, seat), accuracy(pads, seat))

    def winning_values(self, game: Game, rolls_left: int) -> dict[Move, float] | None:
        pads, seat = game.record.now.board, game.record.now.seat
        if seat is None or not game.dice or not has_estimate(pads[seat], rivals_of(pads, seat)):
            return None
        return win_values(pads[seat], rivals_of(pads, seat)).choices(game.dice, rolls_left)


def _accuracy(pad: Pad, expected: float) -> Text:
    if not move_values(pad).is_exact:
        return msg("An estimate: best play in Triple isn't known.")
    if pad.rules.target is None:
        return msg("Expected total: {total:.1f}, the average finish from here.", total=expected)
    return msg(
        "Expected total: {total:.1f}, the average finish from here. It plays for that, not for the "
        "chance to beat {target}.",
        total=expected,
        target=pad.rules.target,
    )


def _box_goal(pad: Pad, box: Box) -> Goal:
    rule = pad.rules.layout[box]
    wins = [*making(rule)]
    for roll in FIVE_ALIKE:
        if joker := pad.joker(ROLLS[roll]):
            wins[roll] = joker.points.get(box, 0) >= rule.par
    return goal(tuple(wins))


ADVISERS = ByGame[Adviser[Any]](SheetsAdviser(), MatAdviser())


def review(game: Game) -> Reviews:
    """By name, each player's review of a classic or Yatzy `game`, finished or not.

    Raises `YahtzeeError` for Triple and Free for All, where best play isn't known.

    >>> game = Game(["Ada"])
    >>> _ = game.roll(landed="66661"), game.score("ones")
    >>> print(review(game)["Ada"].mistakes[0].best)
    keep 6-6-6-6
    """
    found = ADVISERS.of(game).review(game) if isinstance(game, TurnGame) else None
    if found is None:
        raise refusal(
            "not_supported",
            "A review needs a classic Game, where best play is known, not {value}.",
            value=quoted(game),
        )
    return found


def win_chances(game: Game) -> dict[str, float]:
    """By name, each player's chance to win this `game` from here, if all play to win.

    A shared win is split. Alone, it is the chance to beat the target. It is exact in the last
    turn of a game, and in the last two against a target. Before that it is an estimate.

    Raises `YahtzeeError` alone with no target, and where there is no honest estimate: in Triple
    and Free for All until the end, and in Yatzy or with `joker="none"` until the last two turns.

    >>> from yahtzee_widget import Rules
    >>> round(win_chances(Game(["Ada"], rules=Rules(target=250)))["Ada"], 2)
    0.53
    """
    if not isinstance(game, TurnGame):
        raise refusal("bad_argument", "win_chances takes a Game, not {value}.", value=quoted(game))
    if found := ADVISERS.of(game).chances(game):
        return found.by_player
    if not isinstance(game, Game) or game.rules.is_triple:
        raise refusal(
            "not_supported",
            "The coach has no estimate of the chance to win this game. Use a classic Game.",
        )
    if not game.rules.layout.has_jokers:
        raise refusal(
            "not_supported",
            "In {game} the coach knows the chance to win only against rivals, in the last "
            "round. Ask then.",
            game=game.rules.layout.game,
        )
    if len(game.players) == 1 and game.rules.target is None:
        raise refusal(
            "not_supported",
            "Alone and with no target, there is nothing to win. Add a player, or {example}.",
            example="rules=Rules(target=250)",
        )
    raise YahtzeeError(NO_ESTIMATE, code="not_supported")
