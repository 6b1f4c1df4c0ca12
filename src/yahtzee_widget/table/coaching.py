"""The coach at a table: hints, odds, the chance to win and reviews, as plain data to draw.

Importing this loads the coach, so the table imports it only when a player asks for help.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..coach.advisers import chances_of, goals_of, hint_for, reviews_of, winning_values
from ..coach.choices import Hint, as_choice, choice_in_words, cost_in_words, percent
from ..coach.reviews import Review, rank_of
from ..coach.turn import kept_by
from ..coach.winning.chances import likeliest_first
from ..engine.dice import Dice
from ..engine.errors import UnavailableError
from ..engine.moves import Move, Roll, Score, Steal, Take
from ..engine.players import brief
from ..games.game import AnyGame, Game
from ..games.record import AnyRecord, rewound
from ..games.sheets import pad_in_hand, rules_in
from ..i18n import Language, Text, capitalised, msg, sentences
from .presenters import last_roll, last_turn_in_words
from .protocol import ChanceShare, GameReview, HintState, MistakeState, ReviewState, WinReview

# How many other moves a hint lists after the best.
_OTHERS = 3
# Chances closer than this are as good as each other, since most are estimates.
_CLOSE = 0.005
# A move that is right for points is a mistake only if it gives up this much chance to win.
_COSTLY = 0.03


# The chance to win


class Stakes(NamedTuple):
    """The mover's chance to win after each move."""

    game: Game
    # Best first.
    values: dict[Move, float]

    @property
    def best(self) -> Move:
        return next(iter(self.values))

    def of(self, move: Move) -> float:
        """The chance after a move. Rolls that keep the same faces have the same chance."""
        if isinstance(move, Roll):
            kept = kept_by(move, self.game.dice)
            rolls = (one for one in self.values if isinstance(one, Roll))
            move = next(one for one in rolls if kept_by(one, self.game.dice) == kept)
        return self.values[move]

    def is_better(self, move: Move, other: Move) -> bool:
        """Whether `move` is clearly likelier to win. Even a tiny chance beats none at all."""
        ours, theirs = self.of(move), self.of(other)
        return ours - theirs > _CLOSE or (ours > 1e-6 and theirs == 0)

    def is_right_gamble(self, played: Move, for_points: Move) -> bool:
        return self.is_better(played, for_points) and not self.is_better(self.best, played)

    def is_thrown_away(self, played: Move) -> bool:
        return self.of(self.best) - self.of(played) > _COSTLY

    def name(self, move: Move) -> Text:
        game = self.game
        return choice_in_words(as_choice(move, 0, game.dice, pad_in_hand(game)))


def stakes_of(game: AnyGame) -> Stakes | None:
    """None if there is nothing to win, or if a download fails. Callers then advise for points."""
    is_final = rules_in(game).real_dice and game.player not in game.record.bots
    rolls_left = 0 if is_final else game.rolls_left
    try:
        values = winning_values(game, rolls_left)
    except UnavailableError:
        return None
    if not (values and isinstance(game, Game)):
        return None
    in_order = likeliest_first(values, pad_in_hand(game), game.dice, rolls_left)
    return Stakes(game, {move: values[move] for move in in_order})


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


# Hints and odds


def hint_state(game: AnyGame, rolls_left: int, say: Language) -> HintState:
    """The best move, why, and what the next best cost."""
    hint = hint_for(game, rolls_left)
    stakes = stakes_of(game)
    cost_of: Callable[[float], object] = cost_in_words
    if stakes and stakes.is_better(stakes.best, hint.best):
        hint, cost_of = _hint_for_the_win(stakes, hint.best), percent
    (name, best), *others = hint.choices[: 1 + _OTHERS]
    return {
        "title": say(capitalised(name)),
        "why": say(hint.why),
        "others": [{"move": say(move), "cost": say(cost_of(best - v))} for move, v in others],
        "reach": say(hint.reach),
        "keep": hint.best.held if isinstance(hint.best, Roll) else None,
        "target": _control_for(game, hint.best),
    }


def _hint_for_the_win(stakes: Stakes, for_points: Move) -> Hint:
    why = msg(
        "This goes for the win, and has a chance of {chance}. For points you would {move}, with a "
        "chance of {other}.",
        chance=percent(stakes.of(stakes.best)),
        move=stakes.name(for_points),
        other=percent(stakes.of(for_points)),
    )
    choices = [(stakes.name(move), stakes.of(move)) for move in list(stakes.values)[: 1 + _OTHERS]]
    chances = chances_of(stakes.game)
    reach = chances.reach if chances else sentences()
    return Hint(best=stakes.best, choices=choices, why=why, reach=reach)


def odds_state(game: AnyGame, kept: Dice, say: Language) -> dict[str, str]:
    """The chance of each open box or card, if the player keeps these dice and plays for it."""
    odds = {}
    for move, goal in goals_of(game).items():
        place = move.box.value if isinstance(move, Score) else _control_for(game, move)
        odds[place] = say(percent(float(goal.keeping(kept, game.rolls_left))))
    return odds


def _control_for(game: AnyGame, move: Move) -> str:
    """The front end's name for the box or card that makes a move, or ""."""
    if isinstance(move, Score):
        return f"{move.box.value}:{move.sheet or 0}"
    if isinstance(move, Take):
        return f"centre:{move.card}"
    return f"home:{game.players.index(move.player)}" if isinstance(move, Steal) else ""


# Reviews


def review_state(game: AnyGame, say: Language) -> GameReview | None:
    if (reviews := reviews_of(game)) is None:
        return None
    winning = _win_reviews(game, say)
    aim = msg("The coach plays for the highest expected total.")
    if winning:
        aim = msg(
            "Mistakes cost points on average. Giving some up to go for the win is no mistake."
        )
    players = [
        _player_review(game, seat, review, bool(winning), say)
        for seat, review in enumerate(reviews.values())
    ]
    return {"players": players, "winning": winning, "aim": say(aim)}


def retry_verdict(game: AnyGame) -> Text:
    """Judges the last move without naming the best, since the player may try once more."""
    reviews, last = reviews_of(game), game.record.last_played
    assert reviews  # Only a review offers another try.
    assert last
    at = len(game.record.moves) - 1
    mistake = next((m for m in reviews[last.player].mistakes if m.moves_before == at), None)
    stakes = stakes_of(rewound(game, at))
    if stakes and stakes.is_thrown_away(last.move):
        return msg(
            "Not the best move: it wins {chance} of the time, and another wins {best}.",
            chance=percent(stakes.of(last.move)),
            best=percent(stakes.of(stakes.best)),
        )
    if mistake is None:
        return msg("Right: no move is better.")
    if stakes and stakes.is_right_gamble(last.move, mistake.best.move):
        return msg("Right: it gives up some points, but has the best chance to win.")
    return msg("Not the best move: it gives up {cost:.1f} points, on average.", cost=mistake.cost)


def _player_review(
    game: AnyGame, seat: int, review: Review, has_stakes: bool, say: Language
) -> ReviewState:
    stakes = dict(_stakes_by_move(game, seat)) if has_stakes else {}
    mistakes: dict[int, MistakeState] = {}
    gambled = 0.0
    for mistake, step in zip(review.mistakes, review.mistake_steps, strict=True):
        at = mistake.moves_before
        if at in stakes and stakes[at].is_right_gamble(mistake.played.move, mistake.best.move):
            gambled += mistake.cost
            continue
        mistakes[at] = {
            "at": at,
            "step": step,
            "turn": mistake.turn,
            "dice": mistake.dice,
            "rolls_left": mistake.rolls_left,
            "played": say(choice_in_words(mistake.played)),
            "best": say(choice_in_words(mistake.best)),
            "cost": mistake.cost,
            "chance_lost": "",
        }
    for at, one in stakes.items():
        if one.is_thrown_away(move := game.record.moves[at]):
            lost = msg(
                "It wins {best} of the time, not {chance}.",
                best=percent(one.of(one.best)),
                chance=percent(one.of(move)),
            )
            mistakes[at] = {
                "at": at,
                "step": sum(before.seat == seat for before in game.record.positions[: at + 1]),
                "turn": one.game.turn,
                "dice": one.game.dice,
                "rolls_left": one.game.rolls_left,
                "played": say(one.name(move)),
                "best": say(one.name(one.best)),
                "cost": mistakes[at]["cost"] if at in mistakes else 0,
                "chance_lost": say(lost),
            }
    return {
        "total": round(review.total),
        "start": review.start,
        "luck": review.luck,
        "cost": review.cost - gambled,
        "gambled": gambled,
        "rank": say(rank_of(review)),
        "expected": review.expected,
        "mistakes": sorted(mistakes.values(), key=lambda m: (not m["chance_lost"], -m["cost"])),
    }


def _stakes_by_move(game: AnyGame, seat: int) -> Iterator[tuple[int, Stakes]]:
    record: AnyRecord = game.record
    for at, before in enumerate(record.positions[:-1]):
        if before.seat == seat and before.dice and (stakes := stakes_of(rewound(game, at))):
            yield at, stakes


def _win_reviews(game: AnyGame, say: Language) -> list[WinReview] | None:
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
        what_happened = last_roll(then) if then.dice else last_turn_in_words(then)
        reviews.append(
            {
                "chances": [round(100 * chance, 1) for chance in line],
                "turning_step": step,
                "turning_point": say(sentences(turn, what_happened, change)),
                "reach": say(known[0].reach),
            }
        )
    return reviews
