"""The game as a Jupyter widget."""

from collections.abc import Callable, Mapping
from typing import Any, SupportsIndex

from ..engine.errors import YahtzeeError
from ..engine.game import Game, Players
from ..engine.moves import Move
from ..engine.rules import Rules
from ..engine.saved_setup import AnyGame
from ..engine.text import headline
from ..engine.words import quoted
from ..table.intentions import HANDLERS
from ..table.legend import legend
from ..table.stage import Reply
from ..table.table import Table
from .mirror import Mirror, Shown


class Yahtzee(Mirror):
    """A table to play at. Takes a `Game` or a `FreeForAll`, or the arguments to make a `Game`.

    With no arguments it opens on the new-game panel. `bots` gives seats to strategies, by name.
    `held` is synced both ways. `players`, `dice`, `rolls_left`, `scores` and `totals` follow
    `game`, and moves made there show at once.
    """

    game = Shown[AnyGame]()
    held = Shown[tuple[bool, ...]]().tag(sync=True)
    players = Shown[tuple[str, ...]]().tag(sync=True)
    dice = Shown[tuple[int, ...]]().tag(sync=True)
    rolls_left = Shown[int]().tag(sync=True)
    scores = Shown[dict[str, list[dict[str, int]]]]().tag(sync=True)
    totals = Shown[dict[str, int]]().tag(sync=True)
    _legend = Shown[dict[str, Any]]().tag(sync=True)

    def __init__(
        self,
        players: AnyGame | Players | None = None,
        *,
        seed: SupportsIndex | None = None,
        rules: Rules | None = None,
        first: str | None = None,
        bots: Mapping[str, Callable[[Any], Move] | str] | None = None,
        **widget_options: Any,
    ) -> None:
        self._check_options(widget_options, "players, seed, rules, first and bots")
        has_setup = any(argument is not None for argument in (seed, rules, first))
        game: AnyGame
        if not isinstance(players, AnyGame):
            names = ["Player 1"] if players is None else players
            game = Game(names, seed=seed, rules=rules, first=first)
        elif has_setup:
            raise YahtzeeError(
                "A Game has its own seed, rules and first player. Pass them to Game instead."
            )
        else:
            game = players
        if bots is not None:
            from ..table.bot_seats import seat_bots

            seat_bots(game, bots)
        self._table = Table(game, self._publish, ask=players is None and not (has_setup or bots))
        self._publish(_legend=legend())
        super().__init__(**widget_options)

    def close(self) -> None:
        """Remove the widget from the page. Its game can still be played."""
        if hasattr(self, "_table"):  # Also called on a widget whose arguments were refused.
            self._table.close()
        super().close()

    def _assign(self, name: str, value: object) -> None:
        if name == "held":
            self._table.hold(value)
        elif name == "game":
            if not isinstance(value, AnyGame):
                raise YahtzeeError(f'game takes a Game, like Game(["Ada"]), not {quoted(value)}.')
            self._table.replace(value)
        else:
            raise YahtzeeError(
                f"{name} follows the game, and can't be set. Make a move, as in "
                'table.game.roll(landed="44254"), or put another Game in table.game.'
            )

    def _answer(self, intention: object, send: Callable[[Reply], None]) -> None:
        self._table.answer(HANDLERS, intention, send)

    def _publish(self, **extra: object) -> None:
        self._show({"game": self._table.game, **self._table.state(), **extra})

    def __repr__(self) -> str:
        return f"<Yahtzee: {headline(self.game)}>"

    def _picture(self, footnote: str) -> str:
        return self.game._repr_svg_(footnote)
