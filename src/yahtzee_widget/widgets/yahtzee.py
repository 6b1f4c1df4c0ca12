"""The game as a Jupyter widget."""

from typing import Any, SupportsIndex

import anywidget

from ..engine.errors import YahtzeeError
from ..engine.game import Game, Players
from ..engine.rules import Rules
from ..engine.text import headline
from ..engine.words import quoted
from ..table.intentions import Reply, answer
from ..table.legend import legend
from ..table.table import Table
from .traits import Mirror, Shown

_NOT_LIVE = "This picture isn't live. Run the notebook to play."


class Yahtzee(Mirror):
    """A table to play at. Takes a `Game`, or the arguments to make one.

    With no arguments it opens on the new-game panel. `held` is synced both ways. `players`,
    `dice`, `rolls_left`, `scores` and `totals` follow `game`, and moves made there show at once.
    """

    game = Shown[Game]()
    held = Shown[tuple[bool, ...]]().tag(sync=True)
    players = Shown[tuple[str, ...]]().tag(sync=True)
    dice = Shown[tuple[int, ...]]().tag(sync=True)
    rolls_left = Shown[int]().tag(sync=True)
    scores = Shown[dict[str, list[dict[str, int]]]]().tag(sync=True)
    totals = Shown[dict[str, int]]().tag(sync=True)
    _scene = Shown[dict[str, Any]]().tag(sync=True)
    _legend = Shown[dict[str, Any]]().tag(sync=True)
    # A trait, not a message: a message would overtake the state that it reports on.
    _reply = Shown[Reply | None]().tag(sync=True)

    def __init__(
        self,
        players: Game | Players | None = None,
        *,
        seed: SupportsIndex | None = None,
        rules: Rules | None = None,
        first: str | None = None,
        **widget_options: Any,
    ) -> None:
        for name in widget_options:
            if name not in anywidget.AnyWidget.class_trait_names():
                raise YahtzeeError(
                    f"Yahtzee takes no argument {name!r}. It takes players, seed, rules and first."
                )
        has_setup = any(argument is not None for argument in (seed, rules, first))
        if not isinstance(players, Game):
            names = ["Player 1"] if players is None else players
            game = Game(names, seed=seed, rules=rules, first=first)
        elif has_setup:
            raise YahtzeeError(
                "A Game has its own seed, rules and first player. Pass them to Game instead."
            )
        else:
            game = players
        self._table = Table(game, self._publish, ask=players is None and not has_setup)
        self._publish(_legend=legend())  # Before the comm opens, so that it opens on a game.
        super().__init__(**widget_options)
        self.on_msg(self._on_intention)

    def close(self) -> None:
        """Remove the widget from the page. Its game can still be played."""
        if hasattr(self, "_table"):  # Also called on a widget whose arguments were refused.
            self._table.close()
        super().close()

    def _assign(self, name: str, value: object) -> None:
        if name == "held":
            self._table.hold(value)
        elif name == "game":
            if not isinstance(value, Game):
                raise YahtzeeError(f'game takes a Game, like Game(["Ada"]), not {quoted(value)}.')
            self._table.replace(value)
        else:
            raise YahtzeeError(
                f"{name} follows the game, and can't be set. Make a move, as in "
                'table.game.roll(landed="44254"), or put another Game in table.game.'
            )

    def _on_intention(self, _widget: object, intention: object, _buffers: object) -> None:
        answer(self._table, intention, lambda reply: self._publish(_reply=reply))

    def _publish(self, **extra: object) -> None:
        self._show({"game": self._table.game, **self._table.state(), **extra})

    def __repr__(self) -> str:
        return f"<Yahtzee: {headline(self.game)}>"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Adds a picture, for exports and viewers that have no kernel."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"image/svg+xml": self.game._repr_svg_(_NOT_LIVE)}, metadata
