"""Free for All at a table."""

from ...engine.errors import YahtzeeError
from ...engine.free_for_all.game import FreeForAll
from ...engine.moves import Bust, Move, Steal, Take
from ...i18n import Language, Text, msg
from ...runtime.protocol import Mode
from ..board_protocol import MatState
from ..presenter import Presenter
from . import narration
from .mat import mat_state


def take(slot: int) -> Move:
    return Take(slot)


def steal(player: str) -> Move:
    return Steal(player)


def bust() -> Move:
    return Bust()


class MatPresenter(Presenter[FreeForAll]):
    serves = (FreeForAll,)
    endings = (take, steal, bust)

    def board(self, game: FreeForAll, say: Language) -> MatState:
        return mat_state(game, say)

    def last_turn(self, game: FreeForAll) -> Text | None:
        return narration.last_turn(game)

    def next_step(self, game: FreeForAll, mode: Mode) -> Text:
        return narration.next_step(game)

    def target(self, game: FreeForAll, move: Move) -> str:
        if isinstance(move, Take):
            return f"centre:{move.card}"
        return f"home:{game.players.index(move.player)}" if isinstance(move, Steal) else ""

    def score_sheet(self, game: FreeForAll, is_blank: bool, say: Language) -> str:
        raise YahtzeeError(msg("Free for All has no score sheet."))

    def how_to_play(self, game: FreeForAll) -> list[Text]:
        from .how_to_play import how_to_play

        return how_to_play()
