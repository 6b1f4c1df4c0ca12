"""Which controller a stored document or a link is for."""

from collections.abc import Callable
from typing import NamedTuple

from ..files.documents import parse_text
from ..files.versions import DICE_FORMAT, GAME_FORMAT, QUIZ_FORMAT, format_of
from ..i18n import Language
from ..table.controller import GameController
from .controller import Controller


class _Kind(NamedTuple):
    # None if nothing stores it.
    format: str | None
    # The parameter that tells its links.
    parameter: str
    # A page imports only what it shows.
    load: Callable[[], type[Controller]]


def _quiz() -> type[Controller]:
    from ..quiz.controller import QuizController

    return QuizController


def _dice() -> type[Controller]:
    from ..dice_lab.controller import DiceController

    return DiceController


def _analysis() -> type[Controller]:
    from ..analysis.controller import AnalysisController

    return AnalysisController


# It also takes whatever no other claims, and says what is wrong with that.
_GAME = _Kind(GAME_FORMAT, "", lambda: GameController)
_KINDS = (
    _GAME,
    _Kind(QUIZ_FORMAT, "quiz", _quiz),
    # Before the lab, since its links give dice too.
    _Kind(None, "analyse", _analysis),
    _Kind(DICE_FORMAT, "dice", _dice),
)


def from_stored(text: str, say: Language) -> Controller:
    saved = parse_text(text)
    kind = next((kind for kind in _KINDS if kind.format == format_of(saved)), _GAME)
    return kind.load().from_document(saved, say)


def from_link(link: str, say: Language) -> Controller | None:
    """None if the link has no parameter of ours."""
    from ..games.parameters import read_parameters

    parameters = read_parameters(link)
    kind = next((kind for kind in _KINDS if kind.parameter in parameters), _GAME)
    return kind.load().from_link(parameters, say) if parameters else None
