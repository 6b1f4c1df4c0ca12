"""The two games of a challenge, side by side. Importing this loads the coach."""

from ...coach.advisers import ADVISERS
from ...coach.choices import choice_in_words
from ...engine.dice import spelled
from ...engine.errors import UnavailableError, YahtzeeError
from ...engine.moves import Score, place_in_words
from ...engine.players import brief
from ...engine.sheets.game import Game
from ...games.challenges import write_challenge
from ...games.links import packed_tail
from ...i18n import Language, Text, msg
from ..sheets.rival import outcome, total_of
from ..table import Table
from .challenges import practice_of, with_rival
from .protocol import Comparison, Side, SideReview, SideTurn


def comparison(table: Table, address: str) -> Comparison:
    (game, rival), say = with_rival(table), table.say
    if not game.is_over:
        raise YahtzeeError(msg("The comparison comes at the end. Finish the game first."))
    note: Text = msg(
        "The throws were the same, but other keeps meet other dice. So luck can differ."
    )
    reviews: list[SideReview | None] = [None, None]
    try:
        reviews = [_review(game, say), _review(rival, say)]
        if None in reviews:
            note = msg("Only a game on one sheet can be split into luck and mistakes.")
    except UnavailableError as error:
        note = error.message  # The totals and the link need no download.
    return {
        "outcome": say(outcome(game)),
        "sides": [_side(one, r, say) for one, r in zip((game, rival), reviews, strict=True)],
        "note": say(note),
        # Dice that were set in a notebook don't follow from the seed, so a link can't hold them.
        "link": "" if game.throws_fixed else _reply(address, rival, game),
        "is_own": not table.referee.is_guest(game),
    }


def _reply(address: str, rival: Game, game: Game) -> str:
    return address + packed_tail("challenge", write_challenge(rival, game))


def _side(game: Game, review: SideReview | None, say: Language) -> Side:
    positions = game.record.positions
    turns: list[SideTurn] = [
        {
            "box": say(place_in_words(game.rules.layout, move.box, move.sheet)),
            "points": positions[n + 1].board[0].total - positions[n].board[0].total,
        }
        for n, move in enumerate(game.record.moves)
        if isinstance(move, Score)
    ]
    return {
        "name": game.players[0],
        "total": total_of(game),
        "practice": say(practice_of(game)) if game.is_practice else "",
        "review": review,
        "turns": turns,
    }


def _review(game: Game, say: Language) -> SideReview | None:
    if (reviews := ADVISERS.of(game).review(game)) is None:
        return None
    (review,) = reviews.values()
    words = ""
    if worst := max(review.mistakes, key=lambda mistake: mistake.cost, default=None):
        words = say(
            msg(
                "The costliest mistake by {name} was on turn {turn}, with {dice}: {played}. "
                "Better: {best}.",
                name=brief(game.players[0]),
                turn=worst.turn,
                dice=spelled(worst.dice),
                played=choice_in_words(worst.played, game.rules.layout),
                best=choice_in_words(worst.best, game.rules.layout),
            )
        )
    count = len(review.mistakes)
    return {"luck": review.luck, "cost": review.cost, "mistakes": count, "worst": words}
