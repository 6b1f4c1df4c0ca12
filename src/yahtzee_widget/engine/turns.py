"""What every game has in common: seats, the roll-off, turns of three rolls, and undo."""

import copy
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, ClassVar, Generic, TypeVar, cast

from ..i18n import Text, msg, plural, sentences
from .dice import DICE_COUNT, Dice, DiceLike, positions_of
from .errors import IllegalMoveError, YahtzeeError
from .moves import Correction, Ending, Move, Roll, in_words, legal_rolls
from .players import seat_of
from .record import Board, GameRecord, Played, Position
from .seeds import read_seed, roll_off, throw
from .values import quoted

ROLLS_PER_TURN = 3

Same = TypeVar("Same", bound="TurnGame[Any]")
Method = TypeVar("Method", bound=Callable[..., Any])


def locked(method: Method) -> Method:
    """No other thread changes the game while a method with this decorator runs."""

    @wraps(method)
    def with_lock(game: "TurnGame[Any]", *arguments: Any, **options: Any) -> Any:
        with game.record.lock:
            return method(game, *arguments, **options)

    return cast(Method, with_lock)


class TurnGame(ABC, Generic[Board]):
    """A setup and a list of moves. A subclass says what the board is and how a turn ends."""

    # What to do when no roll is left, and when all five dice are held.
    _END_NOW: ClassVar[Text]
    _RELEASE_OR_END: ClassVar[Text]

    def __init__(self, players: tuple[str, ...], board: Board, seed: object, first: object) -> None:
        record = self.record = GameRecord[Board](players, read_seed(seed), None, [], [])
        record.is_seeded = seed is not None
        record.set_by = "seed" if record.is_seeded else None
        starter = 0
        if first is not None:
            starter = record.first = seat_of(first, players)
        elif seats := [seat for seat in range(len(players)) if self._next_turn(board, seat)]:
            record.roll_off, starter = roll_off(record.seed, seats)
        record.positions.append(self._turn_from(board, starter, ()))

    @abstractmethod
    def _next_turn(self, board: Board, seat: int) -> int | None:
        """The number of this seat's next turn, or None if it has no more."""

    @abstractmethod
    def _endings(self, now: Position[Board], seat: int) -> Iterable[Ending]:
        """The legal ways to end the turn, once there are dice."""

    @abstractmethod
    def _ended(self, now: Position[Board], seat: int, move: Ending) -> tuple[Ending, Board]:
        """The move as `moves` lists it, and the board after it. Raises if it is illegal."""

    def _ended_without_dice(
        self, now: Position[Board], seat: int, move: Ending
    ) -> tuple[Ending, Board]:
        """As `_ended`, before the turn's first roll."""
        raise IllegalMoveError(
            msg("Can't {move} before there are dice. Roll first.", move=self._named(move))
        )

    def _correct(self, correction: Correction) -> None:
        raise IllegalMoveError(
            msg("Only a game with real dice can be corrected. Undo the move instead.")
        )

    def _named(self, move: Ending) -> Text:
        return in_words(move)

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
        return self.record.players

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
        return None if seat is None else self.record.players[seat]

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
        """How many more times the player may roll in this turn, from 3 to 0."""
        return self.record.positions[-1].rolls_left

    @property
    def is_over(self) -> bool:
        """Whether nobody has a turn left."""
        return self.record.positions[-1].seat is None

    @property
    def winners(self) -> tuple[str, ...]:
        """Everyone with the highest total. Empty until the game is over."""
        if not self.is_over:
            return ()
        totals = self.totals
        return tuple(name for name, total in totals.items() if total == max(totals.values()))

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
        """How many rolls were taken back, each of which gave a look at dice to come."""
        return self.record.rolls_undone

    @property
    def is_practice(self) -> bool:
        """Whether there was help: a hint, an undone roll, a fixed throw or an earlier go."""
        record = self.record
        return bool(record.hints or record.rolls_undone or record.throws_fixed or record.is_repeat)

    def moves(self) -> list[Move]:
        """The legal moves: rolls first, then the ways to end the turn.

        >>> from yahtzee_widget import Game
        >>> Game().moves()
        [Roll()]
        """
        now = self.record.positions[-1]
        rolls = legal_rolls(now.dice, now.rolls_left)
        if now.seat is None or not now.dice:
            return [*rolls]
        return [*rolls, *self._endings(now, now.seat)]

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
            now = record.positions[-1]
            seat = now.seat
            if seat is None:
                raise IllegalMoveError(
                    msg("The game is over. Start a new one, or undo the last move.")
                )
            if isinstance(move, Roll):
                after = self._rolled(now, seat, move)
                if move.landed is not None:
                    record.throws_fixed += 1
            elif not isinstance(move, Ending):
                raise YahtzeeError(
                    msg("{value} is not a move. Pass one from moves().", value=quoted(move))
                )
            else:
                ended = self._ended if now.dice else self._ended_without_dice
                move, board = ended(now, seat, move)
                after = self._turn_from(board, seat + 1, now.dice)
            record.positions.append(after)
            record.moves.append(move)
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
        # With no roll left, that is the refusal to give, whatever `keep` says.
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
            record.tell_watchers()
            return made.what
        if not record.moves:
            raise IllegalMoveError(msg("There is no move to undo. Roll to start the game."))
        record.positions.pop()
        move = record.moves.pop()
        if isinstance(move, Roll):
            record.rolls_undone += 1
            record.throws_fixed -= move.landed is not None
        record.tell_watchers()
        return move

    @locked
    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game as JSON to `path`: whole, or not at all, with a `SaveError`.

        Later versions open a save. They need not open a pickle.

        >>> from yahtzee_widget import Game
        >>> Game(["Ada"]).save("ada.json")
        """
        from ..games import saves

        saves.save(self, path)

    @classmethod
    def load(cls: type[Same], path: str | os.PathLike[str]) -> Same:
        """Open the game saved at `path`, checking every move, or raise `SaveError`.

        >>> from yahtzee_widget import Game
        >>> Game(["Ada"]).save("ada.json")
        >>> Game.load("ada.json").players
        ('Ada',)
        """
        from ..games import saves

        return saves.load(path, cls)

    @locked
    def to_pandas(self) -> Any:
        """A pandas `DataFrame` with a row for each move. Raises `YahtzeeError` without pandas.

        >>> from yahtzee_widget import Game
        >>> game = Game(["Ada"])
        >>> dice, points = game.roll(landed="44254"), game.score("fours")
        >>> game.to_pandas()[["move", "die_1", "total"]].values.tolist()
        [['roll', 4, 0], ['score', 4, 12]]
        """
        from ..games.history import history_frame

        return history_frame(self)

    def __repr__(self) -> str:
        from ..games.pictures.games import PAINTERS

        return f"<{type(self).__name__}: {PAINTERS.of(self).headline(self)}>"

    @locked
    def __str__(self) -> str:
        from ..games.pictures.games import PAINTERS

        return PAINTERS.of(self).text(self)

    @locked
    def _repr_svg_(self) -> str:
        from ..games.pictures.games import PAINTERS

        return PAINTERS.of(self).svg(self)

    @locked
    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle has a record of its own, without users' functions."""
        record = self.record.up_to(len(self.record.moves))
        record.bots = {**record.bot_levels}
        return self.__dict__ | {"record": record}

    def _turn_from(self, board: Board, seat: int, last_dice: Dice) -> Position[Board]:
        """The start of the next turn, passing over players who have none left."""
        count = len(self.record.players)
        for candidate in range(seat, seat + count):
            if turn := self._next_turn(board, candidate % count):
                return Position(board, candidate % count, turn, ROLLS_PER_TURN, (), last_dice)
        return Position(board, None, 0, 0, (), last_dice)

    def _rolled(self, now: Position[Board], seat: int, move: Roll) -> Position[Board]:
        held = move.held
        if not now.rolls_left:
            raise IllegalMoveError(
                sentences(msg("A turn has three rolls, and all are used."), self._END_NOW)
            )
        if held and not now.dice:
            raise IllegalMoveError(msg("There are no dice to keep yet. Roll all five first."))
        if len(held) == DICE_COUNT:
            cause = msg("All five dice are held, so there is nothing to roll.")
            raise IllegalMoveError(sentences(cause, self._RELEASE_OR_END))
        if move.landed is None:
            number = ROLLS_PER_TURN - now.rolls_left + 1
            dice = list(throw(self.record.seed, seat + self.record.dice_seat, now.turn, number))
            for position in held:
                dice[position] = now.dice[position]
        elif len(move.landed) == DICE_COUNT - len(held):
            dice = list(move.landed)
            for position in held:
                dice.insert(position, now.dice[position])
        else:
            cause = plural(
                "This roll throws {count} die, but landed gives {given}.",
                "This roll throws {count} dice, but landed gives {given}.",
                count=DICE_COUNT - len(held),
                given=len(move.landed),
            )
            raise IllegalMoveError(
                sentences(cause, msg("Give one face for each die that isn't kept."))
            )
        fell = tuple(dice)
        if (board := self._ended_by_roll(now.board, seat, fell)) is not None:
            return self._turn_from(board, seat + 1, fell)
        return Position(now.board, seat, now.turn, now.rolls_left - 1, fell)


def rewound(game: Same, count: int) -> Same:
    """A copy that has only the first `count` moves, as if the rest had been undone."""
    twin = copy.copy(game)
    twin.record = game.record.up_to(count)
    return twin
