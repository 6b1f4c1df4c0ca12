"""What a game registers in order to be played at a table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from ..engine.boxes.classic import CLASSIC
from ..engine.boxes.layout import Layout
from ..engine.moves import Move
from ..games.formats.kinds import OneGame
from ..i18n import Language, Text, msg
from ..runtime.protocol import Mode
from .board_protocol import BoardState, Focus


class Terms(NamedTuple):
    """What sets a game apart from others of its kind, in the history."""

    multipliers: Sequence[int] = ()
    real_dice: bool = False
    target: int | None = None
    day: str | None = None


class Presenter(ABC, Generic[OneGame]):
    serves: tuple[type, ...]
    # Each is an action: a function from its fields to a move that ends a turn.
    endings: tuple[Callable[..., Move], ...]

    @abstractmethod
    def board(self, game: OneGame, say: Language) -> BoardState: ...

    @abstractmethod
    def last_turn(self, game: OneGame) -> Text | None:
        """What has just happened."""

    @abstractmethod
    def next_step(self, game: OneGame, mode: Mode) -> Text:
        """What to do with the dice on the table."""

    @abstractmethod
    def target(self, game: OneGame, move: Move) -> str:
        """The front end's name for the control that makes a move, or ""."""

    @abstractmethod
    def score_sheet(self, game: OneGame, is_blank: bool, say: Language) -> str:
        """A page to print, or a refusal."""

    @abstractmethod
    def how_to_play(self, game: OneGame) -> list[Text]:
        """The rules of this very game, in a few short paragraphs."""

    def focus(self, game: OneGame) -> Focus:
        """What a task shows of the board."""
        return {"seat": game.record.now.seat or 0, "boxes": [], "upper_bonus": False}

    def odds_target(self, game: OneGame, move: Move) -> str:
        """Where the front end shows the odds of a move."""
        return self.target(game, move)

    def turn(self, game: OneGame) -> Text:
        return msg("Turn {turn}", turn=game.turn)

    def scores(self, game: OneGame) -> dict[str, list[dict[str, int]]]:
        """The `scores` trait."""
        return {name: [] for name in game.players}

    def layout(self, game: OneGame) -> Layout:
        return CLASSIC

    def terms(self, game: OneGame) -> Terms:
        return Terms()

    def has_real_dice(self, game: OneGame) -> bool:
        return False

    def can_review(self, game: OneGame) -> bool:
        """Whether its adviser has a review. Asking the adviser would load the coach."""
        return False

    def is_contest(self, game: OneGame) -> bool:
        """Whether it can be won or lost."""
        return len(game.players) > 1 or self.terms(game).target is not None

    def has_head_start(self, game: OneGame) -> bool:
        return False

    def is_begun(self, game: OneGame) -> bool:
        """Whether there is anything to lose by replacing it."""
        return bool(game.record.moves) or self.has_head_start(game)
