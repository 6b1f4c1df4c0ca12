"""What the table says: what just happened, and what to do next."""

from ..engine import text
from ..engine.boxes import Box, in_words
from ..engine.dice import is_five_alike
from ..engine.game import Game
from ..engine.joker import Joker, Step
from ..engine.moves import Score
from ..engine.scoring import UPPER_BONUS, YAHTZEE_BONUS
from ..engine.sheet import Sheet
from ..engine.turns import ROLLS_PER_TURN
from ..engine.words import brief, does, listed


def progress(game: Game) -> str:
    """Which turn and roll it is."""
    if game.is_over:
        return "Game over"
    turn = f"Turn {game.turn} of {len(Box)}"
    rolled = ROLLS_PER_TURN - game.rolls_left
    return f"{turn} · Roll {rolled} of {ROLLS_PER_TURN}" if rolled else turn


def prompt(game: Game) -> str:
    """What to do next, after a word on how the game came here."""
    if game.player is None:
        return f"{text.result(game)}."
    if not game.dice:
        news = _last_turn(game) or _roll_off(game)
        return f"{news} Roll to start the turn.".strip()
    (sheet,) = game.sheets[game.player]
    if joker := sheet._joker_for(game.dice):
        return _explain(joker, sheet)
    options = game.options()
    if is_five_alike(game.dice):
        return f"Five alike! Write it in the Yahtzee box for {options[Box.YAHTZEE]}."
    if game.rolls_left:
        return "Tap dice to hold them and roll again, or choose a box."
    if not any(options.values()):
        return "No rolls left, and the dice fit no open box. Choose one to scratch: it gets 0."
    return "No rolls left. Choose a box."


def barred(joker: Joker) -> str:
    """Why the joker rule closes a box, in the few words that fit on the pad."""
    if joker.step is Step.OWN_BOX:
        return f"Joker: {in_words(joker.own_box)} first"
    return "Joker: lower first"


def _explain(joker: Joker, sheet: Sheet) -> str:
    if joker.step is Step.ORDINARY:
        return "Five alike again. With no joker it is an ordinary roll, and earns no bonus."
    opening = (
        f"Extra Yahtzee: {joker.bonus} bonus!"
        if joker.bonus
        else f"Extra Yahtzee, but no bonus: that box holds {sheet[Box.YAHTZEE]}."
    )
    words = f"{opening} It {joker.demand}."
    if joker.step in (Step.LOWER_BOX, Step.FREE_WILD):
        return f"{words} Full house and straights pay in full."
    if joker.step is Step.FREE_PLAIN:
        return f"{words} Full house and straights pay 0 while {in_words(joker.own_box)} is open."
    return words


def _last_turn(game: Game) -> str:
    last = game._last_played()
    if last is None or not isinstance(last.move, Score):
        return ""
    seat = game.players.index(last.player)
    before, after = (position.board[seat] for position in game._positions[-2:])
    box = last.move.box
    deed = f"wrote {after[box]} in" if after[box] else "scratched"
    bonuses = []
    if after.yahtzee_bonuses > before.yahtzee_bonuses:
        bonuses.append(f"a Yahtzee bonus of {YAHTZEE_BONUS}")
    if after.upper_bonus > before.upper_bonus:
        bonuses.append(f"the upper bonus of {UPPER_BONUS}")
    earned = f", and earned {listed(bonuses)}" if bonuses else ""
    return f"{brief(last.player)} {deed} {in_words(box)}{earned}."


def _roll_off(game: Game) -> str:
    if not game.roll_off or game.player is None:
        return ""
    first, *repeats = game.roll_off
    total = sum(game.roll_off[-1][game.player])
    starts = f"{does(brief(game.player), 'start')}, with the highest total: {total}."
    if not repeats:
        return f"Roll-off: {starts}"
    tie = max(map(sum, first.values()))
    return f"Roll-off: a tie on {tie} was thrown again. {starts}"
