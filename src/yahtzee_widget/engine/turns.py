"""What every game has in common: players take turns, and a turn is some rolls and an ending."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from ..i18n import Text, msg, plural, sentences
from .boxes import CLASSIC
from .dice import DICE_COUNT, Dice, DiceLike, positions_of
from .errors import IllegalMoveError, YahtzeeError, refusal
from .moves import Ending, Move, Roll, legal_rolls, roll_holding
from .values import quoted

# What a game's moves act on: each player's sheets, or the mat of Free for All.
Board = TypeVar("Board")
# Gives five dice for a seat, a turn and a roll. The engine doesn't know where they come from.
DiceSource = Callable[[int, int, int], Dice]


@dataclass(slots=True)
class Position(Generic[Board]):
    """The game between two moves. It is never changed, but freezing it would slow every move."""

    board: Board
    # The seat to move, or None once the game is over.
    seat: int | None
    turn: int
    rolls_left: int
    dice: Dice = ()
    # At the start of a turn: the dice that the previous turn ended on.
    last_dice: Dice = ()


class TurnRules(ABC, Generic[Board]):
    """Says which moves are legal in a position, and which position each leads to.

    This class knows about seats and rolls. A subclass knows the board, and how a turn ends.
    """

    # The advice for a player who has no roll left, and for one who holds all five dice.
    END_NOW: ClassVar[Text]
    RELEASE_OR_END: ClassVar[Text]

    def __init__(self, players: tuple[str, ...], rolls: int = CLASSIC.rolls) -> None:
        self.players, self.rolls = players, rolls

    @abstractmethod
    def next_turn(self, board: Board, seat: int) -> int | None:
        """The number of this seat's next turn, or None if it has no more."""

    @abstractmethod
    def totals(self, board: Board) -> Sequence[int]:
        """Each seat's points so far."""

    @abstractmethod
    def endings(self, now: Position[Board], seat: int) -> Iterable[Ending]:
        """The legal ways to end the turn, once there are dice."""

    @abstractmethod
    def end_turn(self, now: Position[Board], seat: int, move: Ending) -> tuple[Ending, Board]:
        """The move as `endings` lists it, and the board after it. Raises if it is illegal."""

    def board_after_roll(self, board: Board, seat: int, dice: Dice) -> Board | None:
        """The new board if these dice end the turn by themselves, and otherwise None."""
        return None

    def winners(self, board: Board) -> tuple[str, ...]:
        """The players who win if the game ends on this board."""
        totals = self.totals(board)
        return tuple(
            n for n, total in zip(self.players, totals, strict=True) if total == max(totals)
        )

    def start_turn(self, board: Board, seat: int, last_dice: Dice = ()) -> Position[Board]:
        """The start of the turn of `seat`, or of the next seat that has a turn left."""
        count = len(self.players)
        for candidate in range(seat, seat + count):
            if turn := self.next_turn(board, candidate % count):
                return Position(board, candidate % count, turn, self.rolls, (), last_dice)
        return Position(board, None, 0, 0, (), last_dice)

    def legal_moves(self, now: Position[Board]) -> list[Move]:
        rolls = legal_rolls(now.dice, now.rolls_left)
        if now.seat is None or not now.dice:
            return [*rolls]
        return [*rolls, *self.endings(now, now.seat)]

    def play(
        self, now: Position[Board], move: Move, source: DiceSource
    ) -> tuple[Move, Position[Board]]:
        """The move as `legal_moves` lists it, and the position after it. Raises if it's illegal."""
        seat = now.seat
        if seat is None:
            raise refusal("game_over", "The game is over. Start a new one, or undo the last move.")
        if isinstance(move, Roll):
            dice = self._dice_after(now, seat, move, source)
            board = self.board_after_roll(now.board, seat, dice)
            if board is None:
                return move, Position(now.board, seat, now.turn, now.rolls_left - 1, dice)
            return move, self.start_turn(board, seat + 1, dice)
        if not isinstance(move, Ending):
            raise refusal(
                "bad_argument", "{value} is not a move. Pass one from moves().", value=quoted(move)
            )
        move, board = self.end_turn(now, seat, move)
        return move, self.start_turn(board, seat + 1, now.dice)

    def _dice_after(self, now: Position[Board], seat: int, move: Roll, source: DiceSource) -> Dice:
        held = move.held
        if not now.rolls_left:
            cause = plural(
                "A turn has {count} roll, and it is used.",
                "A turn has {count} rolls, and all are used.",
                count=self.rolls,
            )
            raise IllegalMoveError(sentences(cause, self.END_NOW), code="no_rolls_left")
        if held and not now.dice:
            raise refusal("roll_first", "There are no dice to keep yet. Roll all five first.")
        if len(held) == DICE_COUNT:
            cause = msg("All five dice are held, so there is nothing to roll.")
            raise IllegalMoveError(sentences(cause, self.RELEASE_OR_END), code="all_dice_held")
        if move.landed is None:
            dice = list(source(seat, now.turn, self.rolls - now.rolls_left + 1))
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
                sentences(cause, msg("Give one face for each die that isn't kept.")),
                code="bad_dice",
            )
        return tuple(dice)


def roll_first_error(move_name: Text) -> YahtzeeError:
    return refusal("roll_first", "Can't {move} before there are dice. Roll first.", move=move_name)


@dataclass(frozen=True)
class TurnView:
    """What the player to move can see in any game. With no seed, it can't reveal future dice."""

    players: tuple[str, ...]
    player: str | None
    turn: int
    dice: Dice
    rolls_left: int

    def keep(self, faces: DiceLike = ()) -> Roll:
        """The move that keeps these `faces`, leftmost first, and rolls the rest.

        >>> from yahtzee_widget import Game
        >>> game = Game()
        >>> dice = game.roll(landed="44254")
        >>> game.view().keep("444")
        Roll(held=(0, 1, 4))
        """
        return roll_holding(positions_of(faces, self.dice))
