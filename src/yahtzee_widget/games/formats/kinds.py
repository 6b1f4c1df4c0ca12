"""What a game registers in order to be set up, saved and linked to."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypedDict, TypeVar

from ...engine.moves import Move
from ...engine.players import MOST_PLAYERS
from ...engine.record import Position
from ...engine.turns import TurnGame
from ...i18n import Text

OneGame = TypeVar("OneGame", bound=TurnGame[Any])
OneMove = TypeVar("OneMove", bound=Move)
# JSON from outside, whose keys have been checked and whose values have not.
Fields = Mapping[str, Any]

ANY_SEATS = range(1, MOST_PLAYERS + 1)
SEEDED = ("bots", "seed", "first")


class DeckEntry(TypedDict):
    box: str
    points: int
    copies: int


class SavedSheet(TypedDict):
    boxes: dict[str, int]
    yahtzee_bonuses: int


class Options(TypedDict, total=False):
    """Whatever is as usual is left out."""

    bots: dict[str, str]
    layout: str
    joker: str
    target: int
    real_dice: bool
    together: bool
    multipliers: Sequence[int]
    date: str
    sheets: dict[str, list[SavedSheet]]
    deck: list[DeckEntry]
    seed: int
    dice_seat: int
    first: str
    hints: bool
    undo: bool


class Setup(Options):
    """Everything that there is before the first move."""

    game: str
    players: list[str]


class Kind(NamedTuple):
    """A game as the new-game panel, a link and the home page offer it."""

    name: str
    label: Text
    about: Text
    seats: range
    # What the panel or a link may set.
    options: tuple[str, ...]
    # What a save calls it.
    saved_as: str
    # Given those options, the ones that this kind settles itself.
    preset: Callable[[Fields], Options] = lambda _: {}


class MoveFormat(ABC, Generic[OneMove]):
    """A kind of move in a save, told by its `key`."""

    move: type[OneMove]
    key: ClassVar[str]
    required: ClassVar[tuple[str, ...]] = ()
    optional: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def write(self, move: OneMove, before: Position[Any], after: Position[Any]) -> Fields: ...

    @abstractmethod
    def read(self, entry: Fields) -> OneMove: ...

    def check(self, entry: Fields, true: Fields) -> None:
        """Refuse an entry that claims another outcome than `write` gives."""


class Codec(ABC, Generic[OneGame]):
    """Turns one class of game into its setup and back. Panels, links and saves all use this."""

    serves: tuple[type, ...]
    kinds: tuple[Kind, ...]
    endings: tuple[MoveFormat[Any], ...]
    # The fields of its own in a save's setup: those that it needs, and those that it may have.
    saved_fields: tuple[list[str], list[str]]

    @abstractmethod
    def kind_of(self, game: OneGame) -> Kind: ...

    @abstractmethod
    def describe(self, game: OneGame) -> Options:
        """Its own options: all but the bots, the seed, who is first and the switches."""

    @abstractmethod
    def build(self, players: tuple[str, ...], options: Fields) -> OneGame: ...

    @abstractmethod
    def to_saved(self, options: Options) -> Fields:
        """Its own options, laid out as a save has them."""

    def from_saved(self, saved: Fields) -> Fields:
        return saved
