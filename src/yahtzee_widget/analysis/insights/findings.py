"""Reviews a stored game for Insights: each person's mistakes by kind, and the costliest ones."""

import json
from itertools import islice

from ...coach.mistake_kinds import MISTAKE_KINDS, mistake_kind
from ...coach.ranking import Decision, Ranking
from ...coach.reviews import Mistake, review_seat, worst_first
from ...engine.boxes import CLASSIC
from ...engine.joker import JOKER_RULES
from ...engine.rules import Rules
from ...games.formats.kinds import KINDS as GAME_KINDS
from ...games.game import AnyGame, Game
from ...games.setups import new_game
from ...games.sheets import alone, rules_in
from ...i18n import Language
from ...quiz.questions.strategy import BoxQuestion, KeepQuestion
from ...table.presenters import can_review
from ...table.rules_summary import rules_summary
from .protocol import Findings, InsightTerms, Lapse, Loss

# Raise this when reviews or the kinds of mistake change, so that browsers review their games again.
EDITION = 2
# A mistake that costs fewer points is too close a call to make a fair puzzle.
_WORTH_PRACTISING = 0.5
_WORST = 3


def has_insights(game: AnyGame) -> bool:
    """Totals and mistakes are averaged over games, so only sheets that play as classic count."""
    return can_review(game) and rules_in(game).layout.fingerprint == CLASSIC.fingerprint


def findings_of(game: AnyGame) -> list[Findings]:
    """The findings for each person who chose with known dice. An unfinished game has none."""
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
    for mistake in review.mistakes:
        kind = mistake_kind(mistake)
        loss = losses.setdefault(kind, {"kind": kind, "count": 0, "cost": 0})
        loss["count"] += 1
        loss["cost"] = round(loss["cost"] + mistake.cost, 2)
    lapses = filter(None, map(_to_practise, worst_first(review)))
    return {
        "name": game.players[seat],
        "cost": None if game.rules.real_dice else round(review.cost - review.gambled, 2),
        "losses": list(losses.values()),
        "worst": list(islice(lapses, _WORST)),
    }


def _to_practise(mistake: Mistake) -> Lapse | None:
    """A puzzle has no target or rivals, so it is made only if it has the review's verdict."""
    dice, sheet, best = tuple(sorted(mistake.dice)), mistake.sheet, mistake.best
    if mistake.cost < _WORTH_PRACTISING:
        return None
    puzzle = Ranking(Decision(alone(sheet), mistake.dice, mistake.rolls_left))
    if puzzle.best != best.move:
        return None
    # A player who was right to stop, but took the wrong box, practises the choice of box.
    question = (
        BoxQuestion(dice, sheet)
        if mistake.played.box and best.box
        else KeepQuestion(dice, mistake.rolls_left, sheet)
    )
    position = json.dumps({"kind": question.KIND, **question.arguments()}, separators=(",", ":"))
    return {"cost": round(mistake.cost, 2), "position": position}


def insight_terms(say: Language) -> InsightTerms:
    """The labels that the site's build writes into the play page, so Insights opens at once."""
    jokers = (rules_summary(Rules(joker), GAME_KINDS["classic"], say) for joker in JOKER_RULES)
    return {
        "edition": EDITION,
        "games": [name for name in GAME_KINDS if has_insights(sample_game(name))],
        "rules": [summary["id"] if summary else "" for summary in jokers],
        "kinds": [
            {"name": name, "label": say(kind.label), "tip": say(kind.tip)}
            for name, kind in MISTAKE_KINDS.items()
        ],
    }


def sample_game(name: str) -> AnyGame:
    """A new game of the kind with this name, for the fewest players that it takes."""
    kind = GAME_KINDS[name]
    day = {"date": "2000-01-01"} if "date" in kind.options else {}
    return new_game({"game": name, "players": [*"ABCDEF"[: kind.seats[0]]], **day})
