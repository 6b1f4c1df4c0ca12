"""A review as plain data to draw. Importing this loads the coach."""

from collections.abc import Iterator

from ...coach.advisers import ADVISERS
from ...coach.choices import choice_in_words, percent
from ...coach.reviews import Review, rank_of
from ...engine.games import AnyGame
from ...engine.record import AnyRecord
from ...engine.turns import rewound
from ...i18n import Language, Text, msg
from ..protocol import GameReview, MistakeState, ReviewState
from .winning import Stakes, stakes_of, win_reviews


def review_state(game: AnyGame, say: Language) -> GameReview | None:
    if (reviews := ADVISERS.of(game).review(game)) is None:
        return None
    winning = win_reviews(game, say)
    aim = msg("The coach plays for the highest expected total.")
    if winning:
        aim = msg(
            "Mistakes cost points on average. Giving some up to go for the win is no mistake."
        )
    players = [
        _of_player(game, seat, review, bool(winning), say)
        for seat, review in enumerate(reviews.values())
    ]
    return {"players": players, "winning": winning, "aim": say(aim)}


def verdict(game: AnyGame) -> Text:
    """On the last move. It doesn't give the best one away, since there may be a third try."""
    reviews, last = ADVISERS.of(game).review(game), game.record.last_played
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


def _of_player(
    game: AnyGame, seat: int, review: Review, has_stakes: bool, say: Language
) -> ReviewState:
    stakes = dict(_choices(game, seat)) if has_stakes else {}
    mistakes: dict[int, MistakeState] = {}
    gambled = 0.0
    for mistake, step in zip(review.mistakes, review.mistake_steps, strict=True):
        at, layout = mistake.moves_before, mistake.sheet.layout
        if at in stakes and stakes[at].is_right_gamble(mistake.played.move, mistake.best.move):
            gambled += mistake.cost
            continue
        mistakes[at] = {
            "at": at,
            "step": step,
            "turn": mistake.turn,
            "dice": mistake.dice,
            "rolls_left": mistake.rolls_left,
            "played": say(choice_in_words(mistake.played, layout)),
            "best": say(choice_in_words(mistake.best, layout)),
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


def _choices(game: AnyGame, seat: int) -> Iterator[tuple[int, Stakes]]:
    record: AnyRecord = game.record
    for at, before in enumerate(record.positions[:-1]):
        if before.seat == seat and before.dice and (stakes := stakes_of(rewound(game, at))):
            yield at, stakes
