"""The analysis board on the play page: its actions, and the link to it from a game's move."""

from dataclasses import replace

from ..coach.exact.on_demand import best_table, why_unsolvable
from ..coach.ranking import decision_at
from ..engine.dice import DICE_COUNT, read_dice
from ..engine.errors import IllegalMoveError, refusal
from ..engine.house_rules import read_layout
from ..games.formats.kinds import BY_LAYOUT
from ..games.game import AnyGame, Game
from ..i18n import ENGLISH, Language, msg
from ..long_work import pace
from ..runtime.actions import Actions
from ..runtime.controller import Controller, words_of
from ..table.table import check_move_count
from .board import Board, board_tail, linked_board, read_count
from .protocol import AnalysisState, AnalysisSummary, AnalysisTraits, TailAnswer
from .ranking import has_table, name_of, state_of

ACTIONS = Actions()


class AnalysisController(Controller):
    actions = ACTIONS

    def __init__(self, board: Board, say: Language = ENGLISH) -> None:
        super().__init__(say)
        self.earlier: list[Board] = []
        # The games on offer: the named ones, and any house rules that the board began with.
        self.layouts = {name_of(one): one for one in (*BY_LAYOUT, board.layout)}
        # Once the user has stopped the solver, it waits to be asked again.
        self.is_stopped = False
        self.show(board)

    @classmethod
    def from_link(cls, parameters: dict[str, str], say: Language) -> "AnalysisController":
        return cls(linked_board(parameters), say)

    def show(self, board: Board, shows_all: bool = False) -> None:
        self._state = state_of(board, shows_all, self.is_stopped, self.layouts, self.say)
        self.board = board
        self.revision += 1
        self.on_change()

    def change(self, board: Board) -> None:
        if board != self.board:
            self.earlier.append(self.board)
            self.show(replace(board, played=None))  # It was played in another position.

    def traits(self) -> AnalysisTraits:
        state: AnalysisState = {
            **self._state,
            "revision": self.revision,
            "can_undo": bool(self.earlier),
        }
        return {"_state": state, "_words": words_of(self.say)}

    def document(self) -> dict[str, object]:
        return {}  # Nothing is stored, since the page's address holds the whole board.

    def summary(self) -> AnalysisSummary:
        return {"game": "analysis", "finished": False, "tail": board_tail(self.board)}


def link_to_move(game: AnyGame, at: int) -> str:
    """The end of a link to the choice after `at` moves, or between turns to the choice before."""
    if not isinstance(game, Game) or game.rules.is_triple:
        raise refusal("not_supported", "The analysis board is for games with one sheet each.")
    check_move_count(game, at)
    record, layout = game.record, game.rules.layout
    if not game.is_over and "hints" in record.switched_off:
        raise IllegalMoveError(
            msg("Hints are off in this game. Analyse it once it is over."), code="not_supported"
        )
    # Refused here, so that a board with no advice doesn't turn the game into practice.
    if (why := why_unsolvable(layout)) and not has_table(layout, game.rules.joker):
        raise why
    if not game.is_over:
        record.hints += 1  # The board reveals as much as a hint.
    if not record.positions[at].dice:
        at = at - 1 if at else min(1, len(record.moves))
    decision = decision_at(game, at)
    if not decision.dice:
        rolls_left = min(decision.rolls_left, layout.rolls - 1)
        return board_tail(Board.of(decision._replace(dice=Board.dice, rolls_left=rolls_left), None))
    return board_tail(Board.of(decision, record.moves[at] if at < len(record.moves) else None))


# These actions are taken on any revision, so that quick taps all count.


@ACTIONS.add()
def set_die(analysis: AnalysisController, place: int, face: int) -> None:
    dice = list(analysis.board.dice)
    dice[read_count(place, "place", range(DICE_COUNT))] = face
    analysis.change(replace(analysis.board, dice=read_dice(dice)))


@ACTIONS.add()
def set_rolls_left(analysis: AnalysisController, count: int) -> None:
    board = analysis.board
    analysis.change(
        replace(board, rolls_left=read_count(count, "count", board.possible_rolls_left))
    )


@ACTIONS.add()
def set_box(analysis: AnalysisController, box: str, points: int | None) -> None:
    """With no points, the box is open."""
    analysis.change(analysis.board.with_box(box, points))


@ACTIONS.add()
def set_bonuses(analysis: AnalysisController, count: int) -> None:
    board = analysis.board
    analysis.change(replace(board, bonuses=read_count(count, "count", board.possible_bonuses)))


@ACTIONS.add()
def set_joker(analysis: AnalysisController, rule: str) -> None:
    analysis.change(analysis.board.with_joker(rule))


@ACTIONS.add()
def set_layout(analysis: AnalysisController, name: str) -> None:
    analysis.change(analysis.board.with_layout(analysis.layouts.get(name) or read_layout(name)))


@ACTIONS.add()
def set_target(analysis: AnalysisController, text: str) -> None:
    analysis.change(analysis.board.with_target(text))


@ACTIONS.add()
def leave_out_rivals(analysis: AnalysisController) -> None:
    analysis.change(replace(analysis.board, rivals=()))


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
    """Ranks the moves again, after solving house rules or retrying a failed download."""
    board = analysis.board
    best_table(board.layout, board.joker)
    analysis.is_stopped = pace() == "skip"
    analysis.show(board, shows_all)


@ACTIONS.add()
def exercise(analysis: AnalysisController) -> TailAnswer:
    """A quiz that asks for the best move here."""
    from ..games.links import packed_tail
    from ..quiz.questions.strategy import BoxQuestion, KeepQuestion
    from ..quiz.record import Item, QuizRecord

    dice, rolls_left, sheet = analysis.board.dice, analysis.board.rolls_left, analysis.board.sheet()
    question = KeepQuestion(dice, rolls_left, sheet) if rolls_left else BoxQuestion(dice, sheet)
    return {"tail": packed_tail("quiz", QuizRecord([Item(question)]).document())}
