"""The coach at a table: hints, odds, the chance to win and reviews, as plain data to draw.

Importing this loads the coach, so the table imports it only when a player asks for help.
"""

from ..coach.advisers import NO_CHANCE_TABLE, chances_of, goals_of, hint_for, reviews_of
from ..coach.choices import choice_in_words, fine_percent, percent
from ..coach.ranking import best_known_ranking, decision_at
from ..coach.reviews import Review, best_known_review, rank_of, worst_first
from ..engine.dice import Dice
from ..engine.errors import UnavailableError
from ..engine.moves import Move, Roll, Score, Steal, Take
from ..engine.players import brief
from ..games.game import AnyGame, Game
from ..games.record import rewound
from ..i18n import Language, Text, capitalised, msg, sentences
from .presenters import is_contest, last_roll, last_turn_in_words
from .protocol import ChanceShare, GameReview, HintState, MistakeState, ReviewState, WinReview

# The chance to win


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
    return {
        "title": say(capitalised(hint.name)),
        "why": say(hint.why),
        "others": [{"move": say(move), "cost": say(cost or "")} for move, cost in hint.others],
        "reach": say(hint.reach),
        "keep": hint.best.held if isinstance(hint.best, Roll) else None,
        "target": _control_for(game, hint.best),
    }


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
    known = list(map(best_known_review, reviews.values()))
    aim: Text = msg("Each cost is the points that you lose by the end of the game, on average.")
    if any(review is not reviews[name] for name, review in zip(reviews, known, strict=True)):
        aim = sentences(NO_CHANCE_TABLE, aim)
    elif is_contest(game):
        aim = msg(
            "Mistakes that hurt your chance to win come first, and then those that only lose "
            "points. Giving up points to go for the win is no mistake."
        )
    players = [_player_review(review, say) for review in known]
    return {"players": players, "winning": _win_reviews(game, say), "aim": say(aim)}


def retry_verdict(game: AnyGame) -> Text:
    """Judges the last move without naming the best, since the player may try once more."""
    assert isinstance(game, Game)  # Only a review offers another try.
    decision = decision_at(game, len(game.record.moves) - 1)
    if not decision.dice:
        return last_turn_in_words(game) or last_roll(game)
    ranking = best_known_ranking(decision)
    move = ranking.as_listed(game.record.moves[-1])
    cost = ranking.cost(move)
    if cost.chance:
        return msg(
            "Not the best move: it wins {chance} of the time, and another wins {best}.",
            chance=fine_percent(ranking.chances[move]),
            best=fine_percent(ranking.chances[ranking.best]),
        )
    if cost:
        return msg("Not the best move: it loses {cost} points on average.", cost=cost.in_words())
    if ranking.gamble(move):
        return msg("Right: it gives up some points for a better chance to win.")
    return msg("Right: no move is clearly better.")


def _player_review(review: Review, say: Language) -> ReviewState:
    mistakes: list[MistakeState] = [
        {
            "at": mistake.moves_before,
            "step": mistake.step,
            "turn": mistake.turn,
            "dice": mistake.dice,
            "rolls_left": mistake.rolls_left,
            "played": say(choice_in_words(mistake.played)),
            "best": say(choice_in_words(mistake.best)),
            "cost": say(mistake.loss.in_words()),
            "unit": say(msg("chance to win") if mistake.chance_lost else msg("points")),
        }
        for mistake in worst_first(review)
    ]
    return {
        "total": round(review.total),
        "start": review.start,
        "luck": review.luck,
        "cost": review.cost - review.gambled,
        "gambled": review.gambled,
        "rank": say(rank_of(review)),
        "expected": review.expected,
        "mistakes": mistakes,
    }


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
        facts = {"before": percent(line[step - 1]), "after": percent(line[step])}
        change = msg(
            "For {player}, the chance to win went from {before} to {after}.",
            player=brief(name),
            **facts,
        )
        if name == "You":
            change = msg("Your chance to win went from {before} to {after}.", **facts)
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
