"""Hints, odds, reviews and bots for games with score sheets."""

from ...engine.boxes.classic import Box
from ...engine.dice import ROLLS
from ...engine.moves import Move, Score
from ...engine.sheets.game import Game, pad_in_hand
from ...engine.sheets.pad import Pad
from ...engine.sheets.view import View, pad_of
from ...i18n import Text, msg
from ..adviser import Adviser, Chances, Hint
from ..choices import best_first, choice_in_words
from ..reviews import Reviews
from ..turn.keeps import FIVE_ALIKE
from ..turn.odds import Goal, goal, making
from ..winning.standings import is_exact, reach, rivals_of, standings
from ..winning.win_values import can_tell, likeliest_first, win_values
from .advice import ranked
from .bots import beginner, tips
from .move_values import move_values
from .reasons import why
from .reviews import review_seat


def strongest(view: View) -> Move:
    if not view.dice:
        return view.keep()
    return best_first(move_values(pad_of(view)).choices(view.dice, view.rolls_left))[0]


def champion(view: View) -> Move:
    pad = pad_of(view)
    rivals = tuple(Pad(own, view.rules) for name, own in view.sheets.items() if name != view.player)
    if not view.dice or not can_tell(pad, rivals):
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
        choices = [(choice_in_words(c, pad.rules.layout), c.expected) for c in advice]
        reason = why(pad, game.dice, rolls_left, advice[0])
        return Hint(advice[0].move, choices, reason, _reach(pad, advice[0].expected))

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
        if not can_tell(pads[seat], rivals_of(pads, seat)):
            return None
        found = standings(pads, seat, game.dice, 0 if game.rules.real_dice else game.rolls_left)
        return Chances(game.record.by_name(found), is_exact(pads, seat), reach(pads, seat))

    def winning_values(self, game: Game, rolls_left: int) -> dict[Move, float] | None:
        pads, seat = game.record.now.board, game.record.now.seat
        if seat is None or not game.dice or not can_tell(pads[seat], rivals_of(pads, seat)):
            return None
        return win_values(pads[seat], rivals_of(pads, seat)).choices(game.dice, rolls_left)


def _reach(pad: Pad, expected: float) -> Text:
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
