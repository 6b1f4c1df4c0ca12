"""Three strategies that play every game. Each is a plain function from a view to a move."""

from collections.abc import Callable
from typing import Any

from ..engine.boxes import UPPER, Box
from ..engine.cards import Card
from ..engine.dice import DICE_COUNT, Dice
from ..engine.mat_view import MatView
from ..engine.moves import Ending, Move, Score, Steal, Take
from ..engine.saved_setup import BOT_LEVELS
from ..engine.scoring import FIXED_POINTS, PAR
from ..engine.view import View
from . import mat_outlook
from .outlook import best_first, outlook

AnyView = View | MatView
Strategy = Callable[[Any], Move]

_LATE_TURNS = 4


def beginner(view: AnyView) -> Move:
    """Keeps the commonest number, uses every roll, and takes the most points on offer."""
    keep = [face for face in view.dice if face == max(view.dice, key=view.dice.count)]
    if view.rolls_left and len(keep) < DICE_COUNT:
        return view.keep(keep)
    if isinstance(view, MatView):
        return max(view._endings(), key=lambda move: _card(view, move).points)
    options = view.options()
    return max(view._pad.moves(view.dice), key=lambda move: options[move.box])


def tips(view: AnyView) -> Move:
    """Goes for sixes early, keeps a high pair rather than one die, and saves chance for late.

    It also stops on a made pattern, and tries for a straight from four in a row.
    """
    if not view.dice:
        return view.keep()
    return _tips_on_mat(view) if isinstance(view, MatView) else _tips_on_sheets(view)


def strongest(view: AnyView) -> Move:
    """Perfect at classic, for the highest expected total. Elsewhere it is strong, not exact."""
    if not view.dice:
        return view.keep()
    if isinstance(view, MatView):
        values = mat_outlook.choices(view)
    else:
        values = outlook(view._pad).choices(view.dice, view.rolls_left)
    return best_first(values)[0]


optimal = strongest
LEVELS: dict[str, Strategy] = dict(zip(BOT_LEVELS, (beginner, tips, strongest), strict=True))


def _tips_on_sheets(view: View) -> Move:
    pad, options = view._pad, view.options()
    open_boxes = pad.open_boxes
    is_late = len(open_boxes) <= _LATE_TURNS * len(pad.in_play)

    def appeal(move: Score) -> float:
        points = options[move.box]
        if move.box in UPPER:
            par = PAR[move.box]
            worth = 2.5 * (points - par) + 10 * (points >= par)
        elif move.box is Box.CHANCE:
            worth = points - (20 if is_late else 32)
        else:
            # A scratch is cheapest in the boxes that are seldom made.
            worth = points - (12 if move.box in (Box.YAHTZEE, Box.FOUR_OF_A_KIND) else 17)
        return worth * view.rules.multipliers[move.sheet or 0]

    best = max(pad.moves(view.dice), key=appeal)
    is_made = best.box in FIXED_POINTS and options[best.box] > 0
    can_improve = best.box is Box.SMALL_STRAIGHT and Box.LARGE_STRAIGHT in open_boxes
    keep = _tips_keep(view.dice, open_boxes, is_late)
    if not view.rolls_left or (is_made and not can_improve) or len(keep) == DICE_COUNT:
        return best
    return view.keep(keep)


def _tips_on_mat(view: MatView) -> Move:
    def appeal(move: Ending) -> int:
        return (card := _card(view, move)).points + card.chips

    cards = [*view.centre, *(home.card for home in view.homes.values() if home)]
    best = max(view._endings(), key=appeal, default=None)
    richest = max(card.points + card.chips for card in cards)
    keep = _tips_keep(view.dice, [card.box for card in cards], is_late=False)
    if best and (not view.rolls_left or appeal(best) >= richest - 1 or len(keep) == DICE_COUNT):
        return best
    return view.keep(keep[: DICE_COUNT - 1])


def _tips_keep(dice: Dice, boxes: list[Box], is_late: bool) -> list[int]:
    runs = [list(range(low, low + 4)) for low in (2, 1, 3)]
    run = next((run for run in runs if set(run) <= set(dice)), None)
    if run and (Box.SMALL_STRAIGHT in boxes or Box.LARGE_STRAIGHT in boxes):
        return run

    def appeal(face: int) -> tuple[float, int]:
        is_open = UPPER[face - 1] in boxes
        early_six = face == 6 and is_open and not is_late
        return dice.count(face) + 1.1 * is_open + 0.5 * early_six, face

    face = max(dice, key=appeal)
    return [face] * dice.count(face)


def _card(view: MatView, move: Ending) -> Card:
    """The card that a move wins. A bust's is worth nothing."""
    if isinstance(move, Take):
        return view.centre[view._checked_slot(move)]
    home = view.homes[move.player] if isinstance(move, Steal) else None
    return home.card if home else Card(Box.CHANCE, 0)
