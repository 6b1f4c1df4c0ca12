"""A stored game's review, cut down to what is worth keeping."""

import json

from ...coach.reviews import Mistake
from ...coach.sheets.reviews import review_seat
from ...engine.boxes.classic import CLASSIC
from ...engine.games import AnyGame
from ...engine.sheets.game import Game
from ...engine.turns import rewound
from ...quiz.questions.strategy import BoxQuestion, KeepQuestion
from ...table.coaching.winning import stakes_of
from ...table.presenters import PRESENTERS
from .kinds import kind_of
from .protocol import Findings, Lapse, Loss

# Raise it when a review or the kinds change, so that browsers review their games again.
EDITION = 1
# A smaller mistake is too close a call to make a fair puzzle.
_WORTH_PRACTISING = 0.5
_WORST = 3


def has_insights(game: AnyGame) -> bool:
    """Totals and mistakes are averaged over games, so all must be on the one sheet."""
    presenter = PRESENTERS.of(game)
    return presenter.can_review(game) and presenter.layout(game) is CLASSIC


def findings_of(game: AnyGame) -> list[Findings]:
    """For each person whose choices the coach can see."""
    if not (isinstance(game, Game) and game.is_over and has_insights(game)):
        return []
    seen = {position.seat for position in game.record.positions if position.dice}
    return [
        _of_seat(game, seat)
        for seat, name in enumerate(game.players)
        if seat in seen and name not in game.record.bots
    ]


def _of_seat(game: Game, seat: int) -> Findings:
    review = review_seat(game, seat)
    losses: dict[str, Loss] = {}
    mistakes = [mistake for mistake in review.mistakes if not _was_for_the_win(game, mistake)]
    for mistake in mistakes:
        kind = kind_of(mistake)
        loss = losses.setdefault(kind, {"kind": kind, "count": 0, "cost": 0})
        loss["count"] += 1
        loss["cost"] = round(loss["cost"] + mistake.cost, 2)
    worst = sorted(mistakes, key=lambda mistake: -mistake.cost)[:_WORST]
    cost = review.cost - sum(one.cost for one in review.mistakes if one not in mistakes)
    return {
        "name": game.players[seat],
        "cost": None if game.rules.real_dice else round(cost, 2),
        "losses": list(losses.values()),
        "worst": [_lapse(mistake) for mistake in worst if mistake.cost >= _WORTH_PRACTISING],
    }


def _was_for_the_win(game: Game, mistake: Mistake) -> bool:
    stakes = stakes_of(rewound(game, mistake.moves_before))
    return bool(stakes and stakes.is_right_gamble(mistake.played.move, mistake.best.move))


def _lapse(mistake: Mistake) -> Lapse:
    dice, sheet = sorted(mistake.dice), mistake.sheet
    # Whoever was right to stop, and took the wrong box, has the box to practise.
    question = (
        BoxQuestion(dice, sheet)
        if mistake.played.box and mistake.best.box
        else KeepQuestion(dice, mistake.rolls_left, sheet)
    )
    position = json.dumps({"kind": question.KIND, **question.arguments()}, separators=(",", ":"))
    return {"cost": round(mistake.cost, 2), "position": position}
