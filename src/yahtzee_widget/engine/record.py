"""All that a game is: who plays, on what dice, and every move and position so far."""

from _thread import RLock
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar
from weakref import WeakMethod

from .dice import Dice
from .identity import new_id, time_now
from .moves import Correction, Move, Roll

if TYPE_CHECKING:
    from .turns import TurnGame

Board = TypeVar("Board")
Item = TypeVar("Item")

SWITCHES = ("hints", "undo")


@dataclass(slots=True)
class Position(Generic[Board]):
    """The game between two moves. Never changed once made; freezing it would slow every move."""

    board: Board
    seat: int | None
    turn: int
    rolls_left: int
    dice: Dice = ()
    # At the start of a turn, the dice that the last one ended on.
    last_dice: Dice = ()


class Played(NamedTuple):
    """A `move` that a `player` made on a `turn`, with the `dice` that it left or wrote down."""

    player: str
    turn: int
    move: Move
    dice: Dice


class Corrected(NamedTuple):
    """A correction that was made, and the game as it was just before."""

    what: Correction
    moves: list[Move]
    positions: list[Position[Any]]
    # How many moves the game had just after.
    moves_after: int


class Lock(RLock):  # type: ignore[misc]
    """Re-entrant. A copy or a pickle gets a new one, where a plain lock would refuse both."""

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return Lock, ()


@dataclass(eq=False)
class GameRecord(Generic[Board]):
    """What the package's other rooms read as `game.record`. It is no part of the public API.

    Only the game adds and removes moves, since only it knows the rules.
    """

    players: tuple[str, ...]
    seed: int
    # The seat that was told to start, if there was no roll-off.
    first: int | None
    roll_off: list[dict[int, Dice]]
    # One more than there are moves.
    positions: list[Position[Board]]
    moves: list[Move] = field(default_factory=list)
    # Oldest first. `moves` and `positions` are as these left them.
    corrections: tuple[Corrected, ...] = ()
    id: str = field(default_factory=new_id)
    # None in a game from format version 1.
    started: str | None = field(default_factory=time_now)
    # Its players had met these dice before.
    is_repeat: bool = False
    # Of the SWITCHES, those that a table doesn't offer in this game.
    switched_off: frozenset[str] = frozenset()
    # Whether somebody chose the seed.
    is_seeded: bool = True
    # What set its dice, for a class's results: a class game's link, or any other chosen seed.
    # None if they were left to chance, or if it was saved before format version 3.
    set_by: Literal["class_link", "seed"] | None = None
    # How many of the moves fixed the throw.
    throws_fixed: int = 0
    rolls_undone: int = 0
    hints: int = 0
    # In a game for one: the seat whose dice it has, so that it can repeat a seat of a larger game.
    dice_seat: int = 0
    # In a challenge: the sender's finished game, and how many of its turns have been shown.
    rival: "TurnGame[Any] | None" = None
    turns_seen: int = 0
    # By name: a built-in bot's level, or a user's function. Only a table acts on this.
    bots: dict[str, object] = field(default_factory=dict)
    watchers: list[WeakMethod[Callable[[], None]]] = field(default_factory=list)
    # Held to change the moves, or to read them all: ipykernel 7 handles clicks on a second thread.
    lock: Lock = field(default_factory=Lock, init=False)

    @property
    def now(self) -> Position[Board]:
        return self.positions[-1]

    @property
    def bot_levels(self) -> dict[str, str]:
        """The bots that can be stored. A user's function can't be."""
        return {name: bot for name, bot in self.bots.items() if isinstance(bot, str)}

    @property
    def last_played(self) -> Played | None:
        return self.played(len(self.moves) - 1) if self.moves else None

    @property
    def ends_in_correction(self) -> bool:
        return bool(self.corrections) and self.corrections[-1].moves_after == len(self.moves)

    def rewrite(self, moves: list[Move], positions: list[Position[Board]]) -> None:
        self.moves, self.positions = [*moves], [*positions]
        self.throws_fixed = sum(isinstance(m, Roll) and m.landed is not None for m in moves)

    def played(self, index: int) -> Played:
        before, after = self.positions[index : index + 2]
        assert before.seat is not None  # Nobody moves once the game is over.
        player = self.players[before.seat]
        return Played(player, before.turn, self.moves[index], after.dice or after.last_dice)

    def by_name(self, by_seat: Iterable[Item]) -> dict[str, Item]:
        return dict(zip(self.players, by_seat, strict=True))

    def up_to(self, count: int) -> "GameRecord[Board]":
        """A copy with the first `count` moves, as if the rest were undone, on nobody's screen."""
        with self.lock:
            undone = [move for move in self.moves[count:] if isinstance(move, Roll)]
            # Cut before a correction, it keeps the corrected boxes, so none can be taken back.
            has_corrections = self.corrections and self.corrections[-1].moves_after <= count
            return replace(
                self,
                corrections=self.corrections if has_corrections else (),
                positions=self.positions[: count + 1],
                moves=self.moves[:count],
                throws_fixed=self.throws_fixed - sum(roll.landed is not None for roll in undone),
                rolls_undone=self.rolls_undone + len(undone),
                watchers=[],
            )

    def renew(self) -> None:
        """From now on it is another game than the one that it was copied from."""
        self.id, self.started = new_id(), time_now()

    def watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after each move or undo, without keeping its object alive."""
        self.watchers.append(WeakMethod(method))

    def unwatch(self, method: Callable[[], None]) -> None:
        self.watchers = [ref for ref in self.watchers if ref() not in (method, None)]

    def tell_watchers(self) -> None:
        # The stack runs every callback, even after one has raised.
        with ExitStack() as stack:
            for ref in reversed(self.watchers):
                if watcher := ref():
                    stack.callback(watcher)


AnyRecord = GameRecord[Any]
