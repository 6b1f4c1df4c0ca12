"""Two bots for Free for All. They use only the public API, so copy and change them."""

from yahtzee_widget import MatView, Move, Roll, Steal, Take

from .sheet_bots import commonest, worth_keeping


def beginner(view: MatView) -> Move:
    """Keeps the commonest number, uses every roll, and wins the card with the most points."""
    keep = commonest(view.dice)
    if view.rolls_left and len(keep) < 5:
        return view.keep(keep)
    return max(endings(view), key=lambda move: prize(view, move)[0])


def tips(view: MatView) -> Move:
    """Stops on a card that is nearly the richest, and otherwise keeps as it would on a sheet."""
    if not view.dice:
        return view.keep()
    cards = [*view.centre, *(home.card for home in view.homes.values() if home)]
    richest = max(card.points + card.chips for card in cards)
    best = max(endings(view), key=lambda move: sum(prize(view, move)), default=None)
    keep = worth_keeping(view.dice, [card.box for card in cards], is_late=False)
    if best and (not view.rolls_left or sum(prize(view, best)) >= richest - 1 or len(keep) == 5):
        return best
    return view.keep(keep[:4])


def endings(view: MatView) -> list[Move]:
    return [move for move in view.moves() if not isinstance(move, Roll)]


def prize(view: MatView, move: Move) -> tuple[int, int]:
    """The points and the chips that one of the view's moves wins."""
    if isinstance(move, Take):
        card = view.centre[int(move.card)]
        return card.points, card.chips
    home = view.homes[move.player] if isinstance(move, Steal) else None
    return (home.card.points if home else 0), 0
