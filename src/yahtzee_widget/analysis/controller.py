"""An analysis board on the play page. Nothing stores it: its link holds all of it."""

import json
from dataclasses import replace

from ..engine.dice import DICE_COUNT, read_dice
from ..engine.errors import YahtzeeError
from ..engine.sheets.joker import read_joker_rule
from ..files.documents import checked
from ..games.parameters import read_parameters
from ..i18n import ENGLISH, Language, Text, msg
from ..runtime.actions import Actions
from ..runtime.controller import Controller, words_of
from ..runtime.lesson_protocol import Staging
from .board import BONUSES, ROLLS_LEFT, Board, board_tail, linked_board, read_count, read_target
from .protocol import AnalysisSummary, AnalysisTraits, TailAnswer
from .ranking import ranking_of
from .state import state_of

ACTIONS = Actions["AnalysisController"]()


class AnalysisController(Controller):
    actions = ACTIONS

    def __init__(self, board: Board, say: Language = ENGLISH) -> None:
        super().__init__(say)
        self.earlier: list[Board] = []
        self.show(board)

    @classmethod
    def from_document(cls, saved: object, say: Language) -> "AnalysisController":
        return cls(_read(saved), say)

    @classmethod
    def from_link(cls, parameters: dict[str, str], say: Language) -> "AnalysisController":
        return cls(linked_board(parameters), say)

    def show(self, board: Board, shows_all: bool = False) -> None:
        self.board, self._ranking = board, ranking_of(board, shows_all, self.say)
        self.revision += 1
        self.on_change()

    def change(self, board: Board) -> None:
        if board != self.board:
            self.earlier.append(self.board)
            self.show(board)

    def traits(self) -> AnalysisTraits:
        state = state_of(self.board, self._ranking, bool(self.earlier), self.revision, self.say)
        return {"_state": state, "_words": words_of(self.say)}

    def stored(self) -> str:
        return json.dumps(board_tail(self.board))

    def summary(self) -> AnalysisSummary:
        return {"game": "analysis", "finished": False, "tail": board_tail(self.board)}

    def link_tail(self, replay: bool) -> str:
        if replay:
            raise YahtzeeError(msg("Only a game can be replayed. Leave out replay."))
        return board_tail(self.board)

    def picture(self, footnote: Text) -> str:
        from ..games.pictures.sheets import sheet_picture

        return sheet_picture(self.board.sheet())

    def assign(self, name: str, value: object) -> None:
        raise YahtzeeError(msg("{name} follows the board, and can't be set.", name=name))

    def origin(self) -> object:
        return board_tail(self.board)

    def staging(self) -> Staging | None:
        """No lesson page can draw it."""
        return None

    def take_stage(self, staging: Staging) -> bool:
        return True

    def restore(self, saved: object) -> None:
        self.change(_read(saved))

    @property
    def takes_early_taps(self) -> bool:
        return False


def _read(saved: object) -> Board:
    return linked_board({"analyse": "1"} | read_parameters(checked(saved, str, msg("a link"))))


# Each of these sets one part, whatever came just before it, so quick taps all count.


@ACTIONS.add("reading")
def set_die(analysis: AnalysisController, place: int, face: int) -> None:
    dice = list(analysis.board.dice)
    dice[read_count(place, "place", range(DICE_COUNT))] = face
    analysis.change(replace(analysis.board, dice=read_dice(dice)))


@ACTIONS.add("reading")
def set_rolls_left(analysis: AnalysisController, count: int) -> None:
    analysis.change(replace(analysis.board, rolls_left=read_count(count, "count", ROLLS_LEFT)))


@ACTIONS.add("reading")
def set_box(analysis: AnalysisController, box: str, points: int | None) -> None:
    """With no points, the box is open."""
    analysis.change(analysis.board.with_box(box, points))


@ACTIONS.add("reading")
def set_bonuses(analysis: AnalysisController, count: int) -> None:
    analysis.change(replace(analysis.board, bonuses=read_count(count, "count", BONUSES)))


@ACTIONS.add("reading")
def set_joker(analysis: AnalysisController, rule: str) -> None:
    analysis.change(replace(analysis.board, joker=read_joker_rule(rule)))


@ACTIONS.add("reading")
def set_layout(analysis: AnalysisController, name: str) -> None:
    analysis.change(analysis.board.with_layout(name))


@ACTIONS.add("reading")
def set_target(analysis: AnalysisController, text: str) -> None:
    analysis.change(replace(analysis.board, target=read_target(text)))


@ACTIONS.add("reading")
def clear_sheet(analysis: AnalysisController) -> None:
    analysis.change(replace(analysis.board, boxes={}, bonuses=0))


@ACTIONS.add("reading")
def take_back(analysis: AnalysisController) -> None:
    if not analysis.earlier:
        raise YahtzeeError(msg("There is no change to undo."))
    analysis.show(analysis.earlier.pop())


@ACTIONS.add("reading")
def rank(analysis: AnalysisController, shows_all: bool) -> None:
    """It also tries a download again."""
    analysis.show(analysis.board, shows_all)


@ACTIONS.add("reading")
def exercise(analysis: AnalysisController) -> TailAnswer:
    """A quiz that asks for the best move here."""
    from ..games.links import packed_tail
    from ..quiz.questions.strategy import BoxQuestion, KeepQuestion
    from ..quiz.record import Item, QuizRecord

    dice, rolls_left, sheet = analysis.board.dice, analysis.board.rolls_left, analysis.board.sheet()
    question = KeepQuestion(dice, rolls_left, sheet) if rolls_left else BoxQuestion(dice, sheet)
    return {"tail": packed_tail("quiz", QuizRecord([Item(question)]).document())}
