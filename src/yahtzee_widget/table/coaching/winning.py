"""The chance to win, in hints, reviews and the bar. Importing this loads the coach."""

from typing import NamedTuple

from ...coach.adviser import Chances
from ...coach.advisers import ADVISERS
from ...coach.choices import as_choice, choice_in_words, percent
from ...coach.turn.keeps import kept_by
from ...coach.winning.win_values import likeliest_first
from ...engine.errors import UnavailableError
from ...engine.games import AnyGame
from ...engine.moves import Move, Roll
from ...engine.players import brief
from ...engine.sheets.game import Game, pad_in_hand
from ...engine.turns import rewound
from ...i18n import Language, Text, msg, sentences
from ..narration import last_roll
from ..presenters import PRESENTERS
from ..protocol import ChanceShare, WinReview

# Chances closer than this are as good as each other, since most are estimates.
_CLOSE = 0.005
# A move that is right for points is a mistake only if it gives up this much of a chance.
_COSTLY = 0.03


class Stakes(NamedTuple):
    """The mover's chance to win after each move."""

    game: Game
    # Best first.
    values: dict[Move, float]

    @property
    def best(self) -> Move:
        return next(iter(self.values))

    def of(self, move: Move) -> float:
        """Dice that show alike count alike."""
        if isinstance(move, Roll):
            kept = kept_by(move, self.game.dice)
            rolls = (one for one in self.values if isinstance(one, Roll))
            move = next(one for one in rolls if kept_by(one, self.game.dice) == kept)
        return self.values[move]

    def is_better(self, move: Move, other: Move) -> bool:
        """A small chance is still worth far more than none."""
        ours, theirs = self.of(move), self.of(other)
        return ours - theirs > _CLOSE or (ours > 1e-6 and theirs == 0)

    def is_right_gamble(self, played: Move, for_points: Move) -> bool:
        return self.is_better(played, for_points) and not self.is_better(self.best, played)

    def is_thrown_away(self, played: Move) -> bool:
        return self.of(self.best) - self.of(played) > _COSTLY

    def name(self, move: Move) -> Text:
        game = self.game
        return choice_in_words(as_choice(move, 0, game.dice, pad_in_hand(game)), game.rules.layout)


def stakes_of(game: AnyGame) -> Stakes | None:
    """None with nothing to win, or offline: advice for points is still worth having."""
    is_final = PRESENTERS.of(game).has_real_dice(game) and game.player not in game.record.bots
    rolls_left = 0 if is_final else game.rolls_left
    try:
        values = ADVISERS.of(game).winning_values(game, rolls_left)
    except UnavailableError:
        return None
    if not (values and isinstance(game, Game)):
        return None
    in_order = likeliest_first(values, pad_in_hand(game), game.dice, rolls_left)
    return Stakes(game, {move: values[move] for move in in_order})


def chances_of(game: AnyGame) -> Chances | None:
    return ADVISERS.of(game).chances(game)


def chance_shares(game: AnyGame, say: Language) -> list[ChanceShare]:
    if (chances := chances_of(game)) is None:
        return []
    shares: list[ChanceShare] = []
    for name, chance in chances.by_player.items():
        figure = (
            percent(chance) if chances.is_exact else msg("about {chance}", chance=percent(chance))
        )
        words = msg("{player}: {chance} to win", player=brief(name, 12), chance=figure)
        shares.append({"share": chance, "figure": say(percent(chance)), "words": say(words)})
    return shares


def win_reviews(game: AnyGame, say: Language) -> list[WinReview] | None:
    """For each player, the chance after every move, and the move that changed it most."""
    try:
        found = [chances_of(rewound(game, n)) for n in range(len(game.record.moves) + 1)]
    except UnavailableError:
        return None
    known = [chances for chances in found if chances]
    if len(known) < max(len(found), 2):
        return None
    reviews: list[WinReview] = []
    for name in game.players:
        line = [chances.by_player[name] for chances in known]
        step = max(range(1, len(line)), key=lambda n: abs(line[n] - line[n - 1]))
        change = msg(
            "For {player}, the chance to win went from {before} to {after}.",
            player=brief(name),
            before=percent(line[step - 1]),
            after=percent(line[step]),
        )
        turn = msg("The turning point came in turn {turn}.", turn=game.record.played(step - 1).turn)
        then = rewound(game, step)
        deed = last_roll(then) if then.dice else PRESENTERS.of(game).last_turn(then)
        reviews.append(
            {
                "chances": [round(100 * chance, 1) for chance in line],
                "turning_step": step,
                "turning_point": say(sentences(turn, deed, change)),
                "reach": say(known[0].reach),
            }
        )
    return reviews
