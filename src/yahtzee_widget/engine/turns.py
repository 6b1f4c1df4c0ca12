"""What every game has in common: seats, the roll-off, turns of three rolls, and the move list."""

import copy
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar
from weakref import WeakMethod

from . import text
from .chance import read_seed, roll_off, throw
from .dice import DICE_COUNT, Dice, DiceLike, positions_of
from .errors import IllegalMoveError, YahtzeeError
from .moves import FIRST_ROLL, REROLLS, Ending, Move, Roll
from .players import seat_of
from .words import brief, counted, does, listed, quoted

ROLLS_PER_TURN = 3

Board = TypeVar("Board")
Item = TypeVar("Item")
Same = TypeVar("Same", bound="TurnGame[Any]")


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
    """A move that was made, with the dice that it left on the table or wrote down."""

    player: str
    turn: int
    move: Move
    dice: Dice


def legal_rolls(dice: Dice, rolls_left: int) -> tuple[Roll, ...]:
    if not rolls_left:
        return ()
    return REROLLS if dice else (FIRST_ROLL,)


class TurnGame(ABC, Generic[Board]):
    """A setup and a list of moves. A subclass says what the board is and how a turn ends."""

    _HOW_TO_END: ClassVar[str]

    def __init__(self, players: tuple[str, ...], board: Board, seed: object, first: object) -> None:
        self._players = players
        self._seed = read_seed(seed)
        self._first = None if first is None else seat_of(first, players)
        self._roll_off: list[dict[int, Dice]] = []
        starter = self._first or 0
        seats = [seat for seat in range(len(players)) if self._next_turn(board, seat)]
        if first is None and seats:
            self._roll_off, starter = roll_off(self._seed, seats)
        self._positions = [self._turn_from(board, starter, ())]
        self._moves: list[Move] = []
        self._rolls_undone = 0
        self._hints = 0
        # By name: a built-in bot's level, or a user's function. Only a table acts on this.
        self._bots: dict[str, object] = {}
        self._watchers: list[WeakMethod[Callable[[], None]]] = []

    @abstractmethod
    def _next_turn(self, board: Board, seat: int) -> int | None:
        """The number of this seat's next turn, or None if it has no more."""

    @abstractmethod
    def _endings(self, now: Position[Board], seat: int) -> Iterable[Ending]:
        """The legal ways to end the turn, once there are dice."""

    @abstractmethod
    def _ended(self, now: Position[Board], seat: int, move: Ending) -> tuple[Ending, Board]:
        """The move as `moves` lists it, and the board after it. Raises if it is illegal."""

    @abstractmethod
    def _afresh(self: Same) -> Same:
        """A game with the same setup and new dice."""

    def _ended_by_roll(self, board: Board, seat: int, dice: Dice) -> Board | None:
        """The board after a roll that ends the turn by itself, in a game that has such."""
        return None

    @property
    @abstractmethod
    def totals(self) -> dict[str, int]:
        """Each player's points so far."""

    @property
    def players(self) -> tuple[str, ...]:
        """The names, in seating order."""
        return self._players

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def roll_off(self) -> tuple[dict[str, Dice], ...]:
        """Each round of the roll-off, by name. Empty if there was none."""
        return tuple(
            {self._players[seat]: dice for seat, dice in throws.items()}
            for throws in self._roll_off
        )

    @property
    def player(self) -> str | None:
        """Whose turn it is, or None once the game is over."""
        seat = self._now.seat
        return None if seat is None else self._players[seat]

    @property
    def turn(self) -> int:
        """Which of their turns the player is on, from 1. It is 0 once the game is over."""
        return self._now.turn

    @property
    def dice(self) -> Dice:
        """The five dice, or none before the first roll of a turn."""
        return self._now.dice

    @property
    def rolls_left(self) -> int:
        return self._now.rolls_left

    @property
    def is_over(self) -> bool:
        return self._now.seat is None

    @property
    def winners(self) -> tuple[str, ...]:
        """Everyone with the highest total. Empty until the game is over."""
        if not self.is_over:
            return ()
        totals = self.totals
        return tuple(name for name, total in totals.items() if total == max(totals.values()))

    @property
    def history(self) -> tuple[Played, ...]:
        """Every move so far, each with `.player`, `.turn`, `.move` and `.dice`."""
        return tuple(map(self._played, range(len(self._moves))))

    @property
    def throws_fixed(self) -> bool:
        """Whether any throw was fixed with `landed`."""
        return any(isinstance(move, Roll) and move.landed is not None for move in self._moves)

    @property
    def rolls_undone(self) -> int:
        """How many rolls were taken back, each of which gave a look at dice to come."""
        return self._rolls_undone

    @property
    def is_practice(self) -> bool:
        """Whether there was help: a hint, an undone roll or a fixed throw."""
        return bool(self._hints or self._rolls_undone or self.throws_fixed)

    def moves(self) -> list[Move]:
        """The legal moves: rolls first, then the ways to end the turn."""
        now = self._now
        rolls = legal_rolls(now.dice, now.rolls_left)
        if now.seat is None or not now.dice:
            return [*rolls]
        return [*rolls, *self._endings(now, now.seat)]

    def play(self, move: Move) -> None:
        """Make a move, or raise `YahtzeeError` and change nothing."""
        now = self._now
        seat = now.seat
        if seat is None:
            raise IllegalMoveError("The game is over. Start a new one, or undo the last move.")
        if isinstance(move, Roll):
            after = self._rolled(now, seat, move)
        elif not isinstance(move, Ending):
            raise YahtzeeError(f"{quoted(move)} is not a move. Pass one from moves().")
        elif not now.dice:
            raise IllegalMoveError(f"Can't {move} before there are dice. Roll first.")
        else:
            move, board = self._ended(now, seat, move)
            after = self._turn_from(board, seat + 1, now.dice)
        self._positions.append(after)
        self._moves.append(move)
        if self._watchers:
            self._tell_watchers()

    def roll(self, keep: DiceLike | None = None, landed: DiceLike | None = None) -> Dice:
        """Throw the dice, and return all five.

        `keep` names the faces to leave lying, leftmost first. `landed` fixes what the thrown
        dice show, for lessons and real dice.
        """
        # With no roll left, that is the refusal to give, whatever `keep` says.
        held = positions_of(keep, self.dice) if keep is not None and self.rolls_left else ()
        self.play(Roll(held, landed))
        return self._now.dice or self._now.last_dice

    def undo(self) -> Move:
        """Take back the last move, and return it. Rolling again gives the same dice."""
        if not self._moves:
            raise IllegalMoveError("There is no move to undo. Roll to start the game.")
        self._positions.pop()
        move = self._moves.pop()
        self._rolls_undone += isinstance(move, Roll)
        self._tell_watchers()
        return move

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game as JSON. The file is replaced whole, or not at all."""
        from . import saves  # It imports the games.

        saves.save(self, path)

    @classmethod
    def load(cls: type[Same], path: str | os.PathLike[str]) -> Same:
        """Open a saved game, replaying and checking every move."""
        from . import saves

        return saves.load(path, cls)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {text.headline(self)}>"

    def _result(self) -> str:
        """How a finished game came out."""
        best = max(self.totals.values())
        if len(self._players) == 1:
            return f"{does(brief(self._players[0]), 'score')} {best}"
        winners = [brief(name) for name in self.winners]
        if len(winners) == 1:
            return f"{does(winners[0], 'win')} with {best}"
        return f"{listed(winners)} share the win with {best}"

    @property
    def _now(self) -> Position[Board]:
        return self._positions[-1]

    @property
    def _bot_levels(self) -> dict[str, str]:
        """The bots that can be stored. A user's function can't be."""
        return {name: bot for name, bot in self._bots.items() if isinstance(bot, str)}

    def _by_name(self, by_seat: Iterable[Item]) -> dict[str, Item]:
        return dict(zip(self._players, by_seat, strict=True))

    def _rewound(self: Same, count: int) -> Same:
        """A copy that has only the first `count` moves, as if the rest had been undone."""
        twin = copy.copy(self)
        twin._bots = self._bots
        twin._rolls_undone += sum(isinstance(move, Roll) for move in self._moves[count:])
        del twin._moves[count:], twin._positions[count + 1 :]
        return twin

    def _played(self, index: int) -> Played:
        before, after = self._positions[index : index + 2]
        assert before.seat is not None  # Nobody moves once the game is over.
        player = self._players[before.seat]
        return Played(player, before.turn, self._moves[index], after.dice or after.last_dice)

    def _last_played(self) -> Played | None:
        return self._played(len(self._moves) - 1) if self._moves else None

    def _turn_from(self, board: Board, seat: int, last_dice: Dice) -> Position[Board]:
        """The start of the next turn, passing over players who have none left."""
        count = len(self._players)
        for candidate in range(seat, seat + count):
            if turn := self._next_turn(board, candidate % count):
                return Position(board, candidate % count, turn, ROLLS_PER_TURN, (), last_dice)
        return Position(board, None, 0, 0, (), last_dice)

    def _rolled(self, now: Position[Board], seat: int, move: Roll) -> Position[Board]:
        held = move.held
        if not now.rolls_left:
            raise IllegalMoveError(
                f"A turn has three rolls, and all are used. Now {self._HOW_TO_END}."
            )
        if held and not now.dice:
            raise IllegalMoveError("There are no dice to keep yet. Roll all five first.")
        if len(held) == DICE_COUNT:
            raise IllegalMoveError(
                "All five dice are held, so there is nothing to roll. "
                f"Release one, or {self._HOW_TO_END}."
            )
        if move.landed is None:
            dice = list(throw(self._seed, seat, now.turn, ROLLS_PER_TURN - now.rolls_left + 1))
            for position in held:
                dice[position] = now.dice[position]
        elif len(move.landed) == DICE_COUNT - len(held):
            dice = list(move.landed)
            for position in held:
                dice.insert(position, now.dice[position])
        else:
            raise IllegalMoveError(
                f"This roll throws {counted(DICE_COUNT - len(held), 'die', 'dice')}, but landed "
                f"gives {len(move.landed)}. Give one face for each die that isn't kept."
            )
        fell = tuple(dice)
        if (board := self._ended_by_roll(now.board, seat, fell)) is not None:
            return self._turn_from(board, seat + 1, fell)
        return Position(now.board, seat, now.turn, now.rolls_left - 1, fell)

    def _watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after each move or undo, without keeping its object alive."""
        self._watchers.append(WeakMethod(method))

    def _unwatch(self, method: Callable[[], None]) -> None:
        self._watchers = [ref for ref in self._watchers if ref() not in (method, None)]

    def _tell_watchers(self) -> None:
        # The stack runs every callback, even after one has raised.
        with ExitStack() as stack:
            for ref in reversed(self._watchers):
                if watcher := ref():
                    stack.callback(watcher)

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle has its own move list, and is on nobody's screen."""
        own = {"_positions": [*self._positions], "_moves": [*self._moves], "_watchers": []}
        return self.__dict__ | own | {"_bots": self._bot_levels}
