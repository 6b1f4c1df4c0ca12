"""A table: the game on it, the dice in hand, and the revision that intentions must match."""

from collections.abc import Callable
from typing import Any

from ..engine.dice import DICE_COUNT
from ..engine.errors import IllegalMoveError, YahtzeeError
from ..engine.game import Game
from ..engine.moves import Move, Roll
from ..engine.saved_setup import AnyGame, kind_of
from ..engine.values import first_items, is_bool
from ..engine.words import quoted
from .mode import Mode
from .scene import scene
from .setups import setup_of
from .stage import Stage

Held = tuple[bool, ...]


class Table(Stage):
    """The coach is imported where it is first needed, so that a table starts without it."""

    held: Held
    _hint: dict[str, Any] | None
    _bot_move: Move | None

    def __init__(self, game: AnyGame, on_change: Callable[[], None], *, ask: bool = False) -> None:
        """With `ask`, the game is a placeholder, and the new-game panel opens first."""
        super().__init__(on_change)
        self.game = game
        self.set_aside: AnyGame | None = None
        self.shows_odds = False
        self.is_placeholder = ask
        self._look_at(game)
        game._watch(self._game_changed)

    @property
    def mode(self) -> Mode:
        game = self.game
        if self.shown is not game:
            return Mode.REPLAY
        if game.player in game._bots and not self._bot_fault:
            return Mode.BOT
        return Mode.REAL_DICE if isinstance(game, Game) and game.rules.real_dice else Mode.PLAY

    def state(self) -> dict[str, Any]:
        game, mode = self.shown, self.mode
        sheets = game.sheets if isinstance(game, Game) else dict.fromkeys(game.players, ())
        own = {
            "revision": self.revision,
            "ask": self.is_placeholder,
            "setup": setup_of(game),
            "bots": [name in game._bots for name in game.players],
            "fault": self._bot_fault,
            "game_length": len(self.game._moves),
            "can_undo": self._moves_to_undo() > 0,
            "can_go_back": self.set_aside is not None,
            "can_review": self.game.is_over and kind_of(game) == "classic",
            "hint": self._hint,
            "odds": self._odds() if self.shows_odds else None,
        }
        return {
            "players": game.players,
            "dice": game.dice,
            "held": self.held,
            "rolls_left": game.rolls_left,
            "scores": {
                name: [{box.value: points for box, points in s.boxes.items()} for s in pad]
                for name, pad in sheets.items()
            },
            "totals": game.totals,
            "_scene": scene(game, mode) | own,
        }

    def hold(self, value: object) -> None:
        held = read_held(value)
        if any(held) and held != self.held:
            if not self.shown.dice:
                raise IllegalMoveError("There are no dice to hold. Roll first.")
            if not self.shown.rolls_left:
                raise IllegalMoveError("No rolls are left, so holding does nothing. End the turn.")
        self.held = held
        self._on_change()

    def check_persons_turn(self) -> None:
        if self.mode is Mode.BOT:
            raise IllegalMoveError("It is a bot's turn. Wait for it to move.")
        if self.mode is Mode.REPLAY:
            raise IllegalMoveError("This is a replay. Choose Play on to make moves.")

    def undo(self) -> None:
        """Take back the last move that a person made, and the bots' moves since."""
        count = self._moves_to_undo()
        if not count:
            raise IllegalMoveError("There is no move to undo. Roll to start the game.")
        for _ in range(count):
            self.game.undo()

    def give_hint(self) -> None:
        from .coaching import hint

        self.check_persons_turn()
        if not self.game.dice:
            raise IllegalMoveError("There is no choice to make yet. Roll first.")
        if self._hint is None:
            self._hint = hint(self.game, self.game.rolls_left if self.mode is Mode.PLAY else 0)
            self.game._hints += 1

    def advance_bot(self) -> None:
        """One step that people can follow: the bot holds its dice, or it moves."""
        from .bot_seats import act, decide

        if self.mode is not Mode.BOT:
            return
        try:
            move = self._bot_move or decide(self.game)
            if not self._bot_move and isinstance(move, Roll) and _held_by(move) != self.held:
                self._bot_move, self.held = move, _held_by(move)
                self.revision += 1
            else:
                act(self.game, move)
        except YahtzeeError as error:
            self._bot_fault = f"{error} Make this move for it."
            self.revision += 1

    def step_to(self, count: int | None) -> None:
        """Show the game as it was after this many moves, or as it is."""
        self._look_at(self.game if count is None else self.rewound(count))
        self.revision += 1

    def rewound(self, count: int) -> AnyGame:
        """A copy of the game as it was after this many moves."""
        if not 0 <= count <= len(self.game._moves):
            raise YahtzeeError(f"This game has no move {quoted(count)}.")
        return self.game._rewound(count)

    def replace(self, game: AnyGame) -> None:
        """Put another game on the table. The old one is set aside, if it had been begun."""
        old = self.game
        if game is old:
            return
        if old._moves or (isinstance(old, Game) and old._has_head_start):
            self.set_aside = old
        elif game is self.set_aside:
            self.set_aside = None
        old._unwatch(self._game_changed)
        self.game = game
        game._watch(self._game_changed)
        self._game_changed()

    def close(self) -> None:
        self.game._unwatch(self._game_changed)

    def _look_at(self, game: AnyGame) -> None:
        self.shown = game
        # Dice stay held from one roll of a turn to the next.
        self.held = _held_by(game._moves[-1] if game.dice else None)
        self._hint = self._bot_move = None
        self._bot_fault = ""

    def _game_changed(self) -> None:
        self._look_at(self.game)
        self.revision += 1
        self.is_placeholder = False
        self._on_change()

    def _moves_to_undo(self) -> int:
        game = self.game
        for count in range(1, len(game._moves) + 1):
            if game._played(len(game._moves) - count).player not in game._bots:
                return count
        return 0

    def _odds(self) -> dict[str, str]:
        from .coaching import odds

        game = self.shown
        if not game.rolls_left or (self.mode is Mode.REAL_DICE and game.dice):
            return {}
        return odds(
            game, tuple(face for face, held in zip(game.dice, self.held, strict=False) if held)
        )


def read_held(value: object) -> Held:
    flags = first_items(value, DICE_COUNT + 1) or []
    if len(flags) != DICE_COUNT or not all(map(is_bool, flags)):
        raise YahtzeeError(
            "held takes five bools, one for each die, like [True, True, False, False, True], "
            f"not {quoted(value)}."
        )
    return tuple(map(bool, flags))


def _held_by(move: Move | None) -> Held:
    held = move.held if isinstance(move, Roll) else ()
    return tuple(position in held for position in range(DICE_COUNT))
