"""A table: the game on it, the dice in hand, and the revision that intentions must match."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ..engine.dice import DICE_COUNT
from ..engine.errors import IllegalMoveError, YahtzeeError
from ..engine.game import Game
from ..engine.moves import Roll
from ..engine.values import first_items, is_bool
from ..engine.words import quoted
from .scene import scene

Held = tuple[bool, ...]


class Table:
    """Calls `on_change` whenever `state()` has changed, wherever the move came from."""

    def __init__(self, game: Game, on_change: Callable[[], None], *, ask: bool = False) -> None:
        """With `ask`, the game is a placeholder, and the new-game panel opens first."""
        self.game = game
        self.set_aside: Game | None = None
        self.held = _last_held(game)
        self.revision = 0
        self._ask = ask
        self._on_change = on_change
        game._watch(self._game_changed)

    def state(self) -> dict[str, Any]:
        """The value of every trait that the front end draws from."""
        game = self.game
        own = {"revision": self.revision, "ask": self._ask, "can_go_back": bool(self.set_aside)}
        return {
            "players": game.players,
            "dice": game.dice,
            "held": self.held,
            "rolls_left": game.rolls_left,
            "scores": {
                name: [{box.value: points for box, points in s.boxes.items()} for s in sheets]
                for name, sheets in game.sheets.items()
            },
            "totals": game.totals,
            "_scene": scene(game) | own,
        }

    def hold(self, value: object) -> None:
        held = read_held(value)
        if any(held) and held != self.held:
            if not self.game.dice:
                raise IllegalMoveError("There are no dice to hold. Roll first.")
            if not self.game.rolls_left:
                raise IllegalMoveError("No rolls are left, so holding does nothing. Score a box.")
        self.held = held
        self._on_change()

    def replace(self, game: Game) -> None:
        """Put another game on the table. The old one is set aside, if it had been begun."""
        old = self.game
        if game is old:
            return
        if old._last_played() or any(sheet.boxes for sheet in old._starting_sheets().values()):
            self.set_aside = old
        elif game is self.set_aside:
            self.set_aside = None
        old._unwatch(self._game_changed)
        self.game = game
        game._watch(self._game_changed)
        self._game_changed()

    def close(self) -> None:
        self.game._unwatch(self._game_changed)

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Hold back `on_change`, for a caller who will read the state afterwards."""
        on_change, self._on_change = self._on_change, lambda: None
        try:
            yield
        finally:
            self._on_change = on_change

    def _game_changed(self) -> None:
        self.revision += 1
        self.held = _last_held(self.game)
        self._ask = False
        self._on_change()


def read_held(value: object) -> Held:
    flags = first_items(value, DICE_COUNT + 1) or []
    if len(flags) != DICE_COUNT or not all(map(is_bool, flags)):
        raise YahtzeeError(
            "held takes five bools, one for each die, like [True, True, False, False, True], "
            f"not {quoted(value)}."
        )
    return tuple(map(bool, flags))


def _last_held(game: Game) -> Held:
    """Dice stay held from one roll of a turn to the next."""
    last = game._last_played()
    held = last.move.held if last and isinstance(last.move, Roll) else ()
    return tuple(position in held for position in range(DICE_COUNT))
