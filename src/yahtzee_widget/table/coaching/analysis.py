"""The way from a move of a game to the analysis board."""

from ...analysis.protocol import TailAnswer
from ...engine.errors import IllegalMoveError, YahtzeeError
from ...engine.sheets.game import Game
from ...engine.values import quoted
from ...i18n import msg
from ...runtime.actions import Actions
from ..table import Table

ACTIONS = Actions[Table]()


@ACTIONS.add("reading")
def analyse(table: Table, at: int) -> TailAnswer:
    """The choice after the first `at` moves. Between turns, the one that ended the last turn."""
    from ...analysis.board import Board, board_tail

    game = table.retry.game if table.retry else table.game
    if not isinstance(game, Game) or game.rules.is_triple:
        raise YahtzeeError(msg("The analysis board is for games with one sheet each."))
    record = game.record
    if not 0 <= at <= len(record.moves):
        raise YahtzeeError(msg("This game has no move {number}.", number=quoted(at)))
    if not game.is_over:
        if "hints" in record.switched_off:
            raise IllegalMoveError(msg("Hints are off in this game. Analyse it once it is over."))
        # It tells all that a hint does.
        record.hints += 1
    if not record.positions[at].dice:
        at = at - 1 if at else min(1, len(record.moves))
    position = record.positions[at]
    assert position.seat is not None  # The last position has no dice, so it was passed over.
    (sheet,) = position.board[position.seat].sheets
    dice = position.dice or Board.dice
    # Real dice are entered once, when the rolling is over.
    rolls_left = 0 if game.rules.real_dice else min(position.rolls_left, Board.rolls_left)
    # With no jokers, the coach seldom knows the chance.
    target = None if sheet.joker == "none" else game.rules.target
    board = Board(
        dice, rolls_left, sheet.boxes, sheet.yahtzee_bonuses, sheet.joker, target, sheet.layout
    )
    return {"tail": board_tail(board)}
