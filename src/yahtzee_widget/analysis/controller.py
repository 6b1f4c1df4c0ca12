"""The analysis board on the play page: its actions, and the link to it from a game's move."""

from dataclasses import replace

from ..engine.dice import DICE_COUNT, read_dice
from ..engine.errors import IllegalMoveError, refusal
from ..engine.joker import read_joker_rule
from ..games.game import AnyGame, Game
from ..i18n import ENGLISH, Language, msg
from ..runtime.actions import Actions
from ..runtime.controller import Controller, words_of
from ..table.table import check_move_count
from .board import BONUSES, ROLLS_LEFT, Board, board_tail, linked_board, read_count, read_target
from .protocol import AnalysisSummary, AnalysisTraits, TailAnswer
from .ranking import state_of

ACTIONS = Actions()


class AnalysisController(Controller):
    actions = ACTIONS

    def __init__(self, board: Board, say: Language = ENGLISH) -> None:
        super().__init__(say)
        self.earlier: list[Board] = []
        self.show(board)

    @classmethod
    def from_link(cls, parameters: dict[str, str], say: Language) -> "AnalysisController":
        return cls(linked_board(parameters), say)

    def show(self, board: Board, shows_all: bool = False) -> None:
        self._state = state_of(board, shows_all, bool(self.earlier), self.revision, self.say)
        self.board = board
        self.revision += 1
        self.on_change()

    def change(self, board: Board) -> None:
        if board != self.board:
            self.earlier.append(self.board)
            self.show(board)

    def traits(self) -> AnalysisTraits:
        return {"_state": {**self._state, "revision": self.revision}, "_words": words_of(self.say)}

    def document(self) -> dict[str, object]:
        return {}  # Nothing is stored, since the page's address holds the whole board.

    def summary(self) -> AnalysisSummary:
        return {"game": "analysis", "finished": False, "tail": board_tail(self.board)}


def link_to_move(game: AnyGame, at: int) -> str:
    """The end of a link to the choice after `at` moves, or between turns to the choice before."""
    if not isinstance(game, Game) or game.rules.is_triple:
        raise refusal("not_supported", "The analysis board is for games with one sheet each.")
    check_move_count(game, at)
    record = game.record
    if not game.is_over:
        if "hints" in record.switched_off:
            raise IllegalMoveError(
                msg("Hints are off in this game. Analyse it once it is over."), code="not_supported"
            )
        record.hints += 1  # The board reveals as much as a hint.
    if not record.positions[at].dice:
        at = at - 1 if at else min(1, len(record.moves))
    position = record.positions[at]
    assert position.seat is not None  # Only the final position has no seat, and it was skipped.
    (sheet,) = position.board[position.seat].sheets
    dice = position.dice or Board.dice
    # Real dice are entered once, when the rolling is over.
    rolls_left = 0 if game.rules.real_dice else min(position.rolls_left, Board.rolls_left)
    # Without jokers, the coach can seldom work out the chance of beating a target.
    target = None if sheet.joker == "none" else game.rules.target
    board = Board(
        dice, rolls_left, sheet.boxes, sheet.yahtzee_bonuses, sheet.joker, target, sheet.layout
    )
    return board_tail(board)


# These actions are taken on any revision, so that quick taps all count.


@ACTIONS.add()
def set_die(analysis: AnalysisController, place: int, face: int) -> None:
    dice = list(analysis.board.dice)
    dice[read_count(place, "place", range(DICE_COUNT))] = face
    analysis.change(replace(analysis.board, dice=read_dice(dice)))


@ACTIONS.add()
def set_rolls_left(analysis: AnalysisController, count: int) -> None:
    analysis.change(replace(analysis.board, rolls_left=read_count(count, "count", ROLLS_LEFT)))


@ACTIONS.add()
def set_box(analysis: AnalysisController, box: str, points: int | None) -> None:
    """With no points, the box is open."""
    analysis.change(analysis.board.with_box(box, points))


@ACTIONS.add()
def set_bonuses(analysis: AnalysisController, count: int) -> None:
    analysis.change(replace(analysis.board, bonuses=read_count(count, "count", BONUSES)))


@ACTIONS.add()
def set_joker(analysis: AnalysisController, rule: str) -> None:
    analysis.change(replace(analysis.board, joker=read_joker_rule(rule)))


@ACTIONS.add()
def set_layout(analysis: AnalysisController, name: str) -> None:
    analysis.change(analysis.board.with_layout(name))


@ACTIONS.add()
def set_target(analysis: AnalysisController, text: str) -> None:
    analysis.change(replace(analysis.board, target=read_target(text)))


@ACTIONS.add()
def clear_sheet(analysis: AnalysisController) -> None:
    analysis.change(replace(analysis.board, boxes={}, bonuses=0))


@ACTIONS.add()
def take_back(analysis: AnalysisController) -> None:
    if not analysis.earlier:
        raise refusal("nothing_to_undo", "There is no change to undo.")
    analysis.show(analysis.earlier.pop())


@ACTIONS.add()
def rank(analysis: AnalysisController, shows_all: bool) -> None:
    """Ranks the moves again, which also retries a failed download."""
    analysis.show(analysis.board, shows_all)


@ACTIONS.add()
def exercise(analysis: AnalysisController) -> TailAnswer:
    """A quiz that asks for the best move here."""
    from ..games.links import packed_tail
    from ..quiz.questions.strategy import BoxQuestion, KeepQuestion
    from ..quiz.record import Item, QuizRecord

    dice, rolls_left, sheet = analysis.board.dice, analysis.board.rolls_left, analysis.board.sheet()
    question = KeepQuestion(dice, rolls_left, sheet) if rolls_left else BoxQuestion(dice, sheet)
    return {"tail": packed_tail("quiz", QuizRecord([Item(question)]).document())}
