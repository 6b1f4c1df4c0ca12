"""A game in progress: the record of its setup and moves, and making and undoing moves."""

import copy
import secrets
import time
from _thread import RLock
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast
from weakref import WeakMethod

from ..engine.dice import Dice, DiceLike, positions_of, read_seed, roll_off, throw
from ..engine.errors import YahtzeeError, refusal
from ..engine.moves import Correction, Move, Roll
from ..engine.players import seat_of
from ..engine.turns import Board, Position, TurnRules

Item = TypeVar("Item")
SomeGame = TypeVar("SomeGame", bound="TurnGame[Any]")
Method = TypeVar("Method", bound=Callable[..., Any])

# What a table can be told not to offer.
SWITCHES = ("hints", "undo")


def new_id() -> str:
    return secrets.token_hex(8)


def time_now() -> str:
    """The time in UTC, like 2026-12-25T09:30:00Z. Such texts sort in the order of their times."""
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


class Played(NamedTuple):
    """A `move` that a `player` made on a `turn`, with the `dice` that it threw or scored."""

    player: str
    turn: int
    move: Move
    dice: Dice


class Corrected(NamedTuple):
    """A correction, with the game's moves and positions from just before it, for Undo."""

    what: Correction
    moves: list[Move]
    positions: list[Position[Any]]
    # How many moves the game had just after the correction.
    moves_after: int


class Lock(RLock):  # type: ignore[misc]
    """A re-entrant lock. A copy or a pickle gets a new lock, where a plain `RLock` would raise."""

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return Lock, ()


@dataclass(eq=False)
class GameRecord(Generic[Board]):
    """A game's state, which the rest of the package reads as `game.record`. It isn't public API."""

    turn_rules: TurnRules[Board]
    seed: int
    # The seat that was told to start, if there was no roll-off.
    first: int | None
    roll_off: list[dict[int, Dice]]
    # The starting position, then the position after each move.
    positions: list[Position[Board]]
    moves: list[Move] = field(default_factory=list)
    # Oldest first. `moves` and `positions` already include these corrections.
    corrections: tuple[Corrected, ...] = ()
    id: str = field(default_factory=new_id)
    # None in a game from format version 1.
    started: str | None = field(default_factory=time_now)

    # Whether a user chose the seed.
    is_seeded: bool = True
    # For a class's results: whether a class game's link chose the seed, or anything else did.
    # None if the seed was random, or the game was saved before format version 3.
    set_by: Literal["class_link", "seed"] | None = None

    # Each of the next four makes the game practice. `is_repeat`: its players had these dice before.
    is_repeat: bool = False
    # How many of the moves gave their dice with `landed`. A table asks several times on each move.
    throws_fixed: int = 0
    rolls_undone: int = 0
    hints: int = 0

    # Whether it is a fork of Free for All, whose starting mat no setup can describe.
    is_mat_fork: bool = False

    # A game for one can have the dice of any seat of a larger game, to challenge that seat.
    dice_seat: int = 0
    # In a friend's challenge: the sender's finished game, and how many of its turns were shown.
    rival: "TurnGame[Any] | None" = None
    turns_seen: int = 0

    # The SWITCHES that a table doesn't offer in this game.
    switched_off: frozenset[str] = frozenset()
    # By player: a built-in bot's level, or a user's function. Only a table makes a bot move.
    bots: dict[str, object] = field(default_factory=dict)
    watchers: list[WeakMethod[Callable[[], None]]] = field(default_factory=list)
    # Held to change the moves, or to read them all: ipykernel 7 handles clicks on a second thread.
    lock: Lock = field(default_factory=Lock, init=False)

    @classmethod
    def start(
        cls, turn_rules: TurnRules[Board], deal: Callable[[int], Board], seed: object, first: object
    ) -> "GameRecord[Board]":
        """A new game. `deal` makes the starting board from the seed, which may be a fresh one."""
        record = cls(turn_rules, read_seed(seed), None, [], [], is_seeded=seed is not None)
        record.set_by = "seed" if record.is_seeded else None
        board, players, starter = deal(record.seed), turn_rules.players, 0
        if first is not None:
            starter = record.first = seat_of(first, players)
        elif seats := [seat for seat in range(len(players)) if turn_rules.next_turn(board, seat)]:
            record.roll_off, starter = roll_off(record.seed, seats)
        record.positions.append(turn_rules.start_turn(board, starter))
        return record

    def dice_for(self, seat: int, turn: int, roll: int) -> Dice:
        """The engine's source of dice in this game."""
        return throw(self.seed, seat + self.dice_seat, turn, roll)

    @property
    def players(self) -> tuple[str, ...]:
        return self.turn_rules.players

    @property
    def now(self) -> Position[Board]:
        return self.positions[-1]

    @property
    def bot_levels(self) -> dict[str, str]:
        """The built-in bots by player. Only these can be saved: a user's function can't."""
        return {name: bot for name, bot in self.bots.items() if isinstance(bot, str)}

    @property
    def last_played(self) -> Played | None:
        return self.played(len(self.moves) - 1) if self.moves else None

    @property
    def ends_in_correction(self) -> bool:
        return bool(self.corrections) and self.corrections[-1].moves_after == len(self.moves)

    def rewrite(self, moves: list[Move], positions: list[Position[Board]]) -> None:
        """Replace all the moves and positions, as a correction does."""
        self.moves, self.positions = [*moves], [*positions]
        self.throws_fixed = sum(isinstance(m, Roll) and m.landed is not None for m in moves)
        self.tell_watchers()

    def played(self, index: int) -> Played:
        before, after = self.positions[index : index + 2]
        assert before.seat is not None  # Nobody moves once the game is over.
        player = self.players[before.seat]
        return Played(player, before.turn, self.moves[index], after.dice or after.last_dice)

    def by_name(self, by_seat: Iterable[Item]) -> dict[str, Item]:
        return dict(zip(self.players, by_seat, strict=True))

    def up_to(self, count: int) -> "GameRecord[Board]":
        """A copy with the first `count` moves, as if the rest were undone, and no watchers."""
        with self.lock:
            undone = [move for move in self.moves[count:] if isinstance(move, Roll)]
            # A copy that is cut before a correction keeps the corrected boxes, but can't undo them.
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
        """Give a copied game an id and a start time of its own."""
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


def locked(method: Method) -> Method:
    """No other thread changes the game while a method with this decorator runs."""

    @wraps(method)
    def with_lock(game: "TurnGame[Any]", *arguments: Any, **options: Any) -> Any:
        with game.record.lock:
            return method(game, *arguments, **options)

    return cast(Method, with_lock)


class TurnGame(Generic[Board]):
    """Makes and undoes the moves of a record, for any kind of game.

    Saves are read into this class and pictures are drawn from it. Users get a subclass from
    game.py, which can also save and draw itself.
    """

    def __init__(self, record: GameRecord[Board]) -> None:
        self.record = record

    @property
    def players(self) -> tuple[str, ...]:
        """The names, in seating order."""
        return self.record.turn_rules.players

    @property
    def seed(self) -> int:
        """The number that settles every throw: the one given, or a fresh one."""
        return self.record.seed

    @property
    def roll_off(self) -> tuple[dict[str, Dice], ...]:
        """Each round of the roll-off, by name. Empty if there was none."""
        return tuple(
            {self.players[seat]: dice for seat, dice in throws.items()}
            for throws in self.record.roll_off
        )

    @property
    def player(self) -> str | None:
        """Whose turn it is, or None once the game is over."""
        seat = self.record.positions[-1].seat
        return None if seat is None else self.record.turn_rules.players[seat]

    @property
    def turn(self) -> int:
        """Which of their turns the player is on, from 1. It is 0 once the game is over."""
        return self.record.positions[-1].turn

    @property
    def dice(self) -> Dice:
        """The five dice, or none before the first roll of a turn."""
        return self.record.positions[-1].dice

    @property
    def rolls_left(self) -> int:
        """How many more times the player may roll in this turn."""
        return self.record.positions[-1].rolls_left

    @property
    def is_over(self) -> bool:
        """Whether nobody has a turn left."""
        return self.record.positions[-1].seat is None

    @property
    def totals(self) -> dict[str, int]:
        """Each player's points so far. In Free for All, a card on a home doesn't count yet."""
        record = self.record
        return record.by_name(record.turn_rules.totals(record.now.board))

    @property
    def winners(self) -> tuple[str, ...]:
        """Everyone with the highest total. Empty until the end, and after missing a target."""
        return self.record.turn_rules.winners(self.record.now.board) if self.is_over else ()

    @property
    @locked
    def history(self) -> tuple[Played, ...]:
        """Every move so far, each with `.player`, `.turn`, `.move` and `.dice`."""
        return tuple(map(self.record.played, range(len(self.record.moves))))

    @property
    def throws_fixed(self) -> bool:
        """Whether any throw was fixed with `landed`."""
        return self.record.throws_fixed > 0

    @property
    def rolls_undone(self) -> int:
        """How many rolls were taken back. Each of them revealed dice to come."""
        return self.record.rolls_undone

    @property
    def is_practice(self) -> bool:
        """Whether there was help: a hint, an undone roll, a fixed throw or an earlier attempt."""
        record = self.record
        return bool(record.hints or record.rolls_undone or record.throws_fixed or record.is_repeat)

    def moves(self) -> list[Move]:
        """The legal moves: rolls first, then the ways to end the turn.

        >>> from yahtzee_widget import Game
        >>> Game().moves()
        [Roll()]
        """
        record = self.record
        return record.turn_rules.legal_moves(record.positions[-1])

    def play(self, move: Move | Correction) -> None:
        """Make a `move`, such as one from `moves()`, or raise `YahtzeeError` and change nothing.

        >>> from yahtzee_widget import Game
        >>> game = Game(seed=7)
        >>> game.play(Roll())
        >>> game.rolls_left
        2
        """
        if isinstance(move, Correction):
            self._correct(move)
            return
        record = self.record
        with record.lock:  # Not @locked, whose extra call would slow every simulation.
            move, after = record.turn_rules.play(record.positions[-1], move, record.dice_for)
            record.positions.append(after)
            record.moves.append(move)
            if isinstance(move, Roll) and move.landed is not None:
                record.throws_fixed += 1
            if record.watchers:
                record.tell_watchers()

    @locked
    def roll(self, keep: DiceLike | None = None, landed: DiceLike | None = None) -> Dice:
        """Throw the dice, and return all five. Raises `IllegalMoveError` with no roll left.

        `keep` names the faces to leave lying, leftmost first. `landed` fixes what the thrown
        dice show, for lessons and real dice.

        >>> from yahtzee_widget import Game
        >>> game = Game()
        >>> game.roll(landed="44254"), game.roll(keep="444", landed="46")
        ((4, 4, 2, 5, 4), (4, 4, 4, 6, 4))
        """
        # With no roll left, that is the error to give, whatever `keep` says.
        held = positions_of(keep, self.dice) if keep is not None and self.rolls_left else ()
        self.play(Roll(held, landed))
        return self.dice or self.record.now.last_dice

    @locked
    def undo(self) -> Move | Correction:
        """Take back the last move or correction, and return it. Rolling again gives the same dice.

        >>> from yahtzee_widget import Game
        >>> game = Game()
        >>> dice = game.roll()
        >>> game.undo(), game.roll() == dice
        (Roll(), True)
        """
        record = self.record
        if record.ends_in_correction:
            made, record.corrections = record.corrections[-1], record.corrections[:-1]
            record.rewrite(made.moves, made.positions)
            return made.what
        if not record.moves:
            raise refusal("nothing_to_undo", "There is no move to undo. Roll to start the game.")
        record.positions.pop()
        move = record.moves.pop()
        if isinstance(move, Roll):
            record.rolls_undone += 1
            record.throws_fixed -= move.landed is not None
        record.tell_watchers()
        return move

    def _correct(self, correction: Correction) -> None:
        raise no_correction_error()

    @locked
    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle gets a record of its own, without users' bot functions."""
        record = self.record.up_to(len(self.record.moves))
        record.bots = {**record.bot_levels}
        return self.__dict__ | {"record": record}


def no_correction_error() -> YahtzeeError:
    return refusal(
        "cannot_correct", "Only a game with real dice can be corrected. Undo the move instead."
    )


def rewound(game: SomeGame, count: int) -> SomeGame:
    """A copy that has only the first `count` moves, as if the rest had been undone."""
    earlier = copy.copy(game)
    earlier.record = game.record.up_to(count)
    return earlier
