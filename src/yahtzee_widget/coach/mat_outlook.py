"""What every move of a turn is worth in Free for All: exact odds, and a judgement on top."""

from functools import cache, lru_cache

from ..engine.boxes import Box
from ..engine.cards import Card, Home, fits, strength
from ..engine.dice import ROLLS, Dice
from ..engine.mat import Mat
from ..engine.mat_view import MatView
from ..engine.moves import Ending, Move, Steal, Take
from .chances import Goal, goal
from .keeps import FIVE_ALIKE, rerolls
from .plan import Plan

# How often a rival goes for a card that they could try to steal, and how much of an ante the
# rivals gain over the player who paid it. Both are judgement, and neither is fitted.
_THEFT = 0.55
_ANTE = 0.3


def card_goal(mat: Mat, target: Card | Home) -> Goal:
    """Taking a centre card or stealing a home's. Five alike ends a turn before either."""
    box, mark = (target.box, 0) if isinstance(target, Card) else _bar(target)
    return _goal(box, mark, bool(mat.yahtzee_cards))


def steal_chance(mat: Mat, card: Card, mark: Dice) -> float:
    """That one rival, with a whole turn and no other aim, beats this mark."""
    return _chance(*_bar(Home(card, mark)), bool(mat.yahtzee_cards))


def choices(view: MatView) -> dict[Move, float]:
    """By how much each move is judged to raise the player's lead, in points."""
    mat, seat = view._mat, view._seat
    values: dict[Move, float] = {m: _worth(view, m, view.dice) for m in view._endings()}
    if view.rolls_left:
        keeps = _plan(mat, seat, view.players).keeps(view.rolls_left)
        values |= {move: keeps[keep] for keep, move in rerolls(view.dice).items()}
    return values


@lru_cache(maxsize=8)
def _plan(mat: Mat, seat: int, players: tuple[str, ...]) -> Plan:
    endings = []
    for dice in ROLLS:
        view = MatView(players, players[seat], 0, dice, 0, mat)
        endings.append(max(_worth(view, move, dice) for move in view._endings()))
    stops = FIVE_ALIKE if mat.yahtzee_cards else ()
    for roll in stops:
        endings[roll] = mat.yahtzee_cards[-1].points - _ante_cost(mat)
    return Plan(endings, stops)


def _worth(view: MatView, move: Ending, dice: Dice) -> float:
    mat, rivals = view._mat, len(view.players) - 1
    if isinstance(move, Take):
        card = mat.centre[view._checked_slot(move)]
        is_last = not mat.deck and len(mat.centre) == 1
        return card.chips + _held(mat, card, dice, 0 if is_last else rivals)
    if isinstance(move, Steal):
        home = view.homes[move.player]
        assert home is not None  # The move is legal.
        is_last = mat.chips_left <= len(mat.centre)
        loss = home.card.points / rivals
        return _held(mat, home.card, dice, 0 if is_last else rivals) + loss - _ante_cost(mat)
    return -_ante_cost(mat)


def _held(mat: Mat, card: Card, mark: Dice, rivals: int) -> float:
    """A card on the player's home, which `rivals` will each have a turn to steal."""
    if not rivals:
        return card.points
    safe = (1 - _THEFT * steal_chance(mat, card, mark)) ** rivals
    return card.points * (safe - (1 - safe) / rivals)


def _ante_cost(mat: Mat) -> float:
    return _ANTE * min(mat.chips_left, len(mat.centre)) / (len(mat.homes) - 1)


def _bar(home: Home) -> tuple[Box, int]:
    return home.card.box, strength(home.card.box, home.mark)


@cache
def _goal(box: Box, mark: int, stops: bool) -> Goal:
    ends = FIVE_ALIKE if stops else ()
    wins = (
        roll not in ends and fits(box, dice) and strength(box, dice) > mark
        for roll, dice in enumerate(ROLLS)
    )
    return goal(tuple(wins), ends)


@cache
def _chance(box: Box, mark: int, stops: bool) -> float:
    return float(_goal(box, mark, stops).chance())
