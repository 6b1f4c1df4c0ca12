"""What a table with score sheets says: what just happened, and what to do next."""

from ..engine.boxes import Box, in_words
from ..engine.dice import is_five_alike
from ..engine.game import Game
from ..engine.joker import Joker, Step
from ..engine.moves import Score
from ..engine.scoring import UPPER_BONUS, YAHTZEE_BONUS
from ..engine.words import brief, listed, on_sheet


def next_step(game: Game, can_roll: bool) -> str:
    """What to do with the dice on the table."""
    pad = game.view()._pad
    if joker := pad.joker(game.dice):
        return _explain(joker, is_alone=len(pad.in_play) == 1)
    options = game.options()
    if is_five_alike(game.dice):
        return f"Five alike! Write it in the Yahtzee box for {options[Box.YAHTZEE]}."
    if can_roll:
        return "Tap dice to hold them and roll again, or choose a box."
    if not any(options.values()):
        return "The dice fit no open box. Choose one to scratch: it gets 0."
    return (
        "Choose a box, or Undo to mend a slip."
        if game.rolls_left
        else "No rolls left. Choose a box."
    )


def barred(joker: Joker) -> str:
    """Why the joker rule closes a box, in the few words that fit on the pad."""
    if joker.step is Step.OWN_BOX:
        return f"Joker: {in_words(joker.own_box)} first"
    return "Joker: lower first"


def last_turn(game: Game) -> str:
    last = game._last_played()
    if last is None or not isinstance(last.move, Score):
        return ""
    seat, box, index = game.players.index(last.player), last.move.box, last.move.sheet
    before, after = (position.board[seat].sheets[index or 0] for position in game._positions[-2:])
    deed = f"wrote {after[box]} in" if after[box] else "scratched"
    bonuses = []
    if after.yahtzee_bonuses > before.yahtzee_bonuses:
        bonuses.append(f"a Yahtzee bonus of {YAHTZEE_BONUS}")
    if after.upper_bonus > before.upper_bonus:
        bonuses.append(f"the upper bonus of {UPPER_BONUS}")
    earned = f", and earned {listed(bonuses)}" if bonuses else ""
    return f"{brief(last.player)} {deed} {in_words(box)}{on_sheet(index)}{earned}."


def _explain(joker: Joker, is_alone: bool) -> str:
    if joker.step is Step.ORDINARY:
        return "Five alike again. With no joker it is an ordinary roll, and earns no bonus."
    opening = (
        f"Extra Yahtzee: {joker.bonus} bonus!"
        if joker.bonus
        else f"Extra Yahtzee, but no bonus: {'that' if is_alone else 'a Yahtzee'} box holds 0."
    )
    words = f"{opening} It {joker.demand}."
    if joker.step in (Step.LOWER_BOX, Step.FREE_WILD):
        return f"{words} Full house and straights pay in full."
    if joker.step is Step.FREE_PLAIN:
        return f"{words} Full house and straights pay 0 while {in_words(joker.own_box)} is open."
    return words
