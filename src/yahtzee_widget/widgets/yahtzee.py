"""The game as a Jupyter widget."""

import os
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Generic, SupportsIndex, TypeVar, overload

import anywidget

from ..engine.errors import refusal
from ..engine.moves import Move
from ..engine.rules import Rules
from ..engine.values import read_flag
from ..games.game import AnyGame, FreeForAll, Game, MatView, View
from ..games.parameters import Show, read_show
from ..games.pictures.boards import game_headline
from ..games.sheets import Players
from ..table.controller import GameController
from ..table.presenters import options_of
from ..table.protocol import Labels
from .synced import CopiedTrait, StateTrait, SyncedWidget, script
from .work_file import saved_game

if TYPE_CHECKING:
    import typing_extensions

    Played = typing_extensions.TypeVar("Played", bound=AnyGame, default=Game)
else:
    Played = TypeVar("Played")


class Yahtzee(SyncedWidget, Generic[Played]):
    """A table to play at. With no arguments it opens on the new-game panel.

    `players` is a `Game` or a `FreeForAll`, or else it, `seed`, `rules` and `first` make a `Game`.
    `bots` gives seats to strategies, by name. With `hints` False there is no Hint and no odds,
    and with `undo` False no Undo. `language` is a code like "de", and English unless given. Any
    `widget_options` go to ipywidgets.

    With a `file`, the table resumes the game there, if there is one, and saves after every move.

    `show` is "all", "dice" or "pad". Tables on one game stay in step, so each can show a part.

    The traits `show` and `held` can be set, and so can `scores`, to add one legal box. `players`,
    `player`, `dice`, `rolls_left`, `options`, `totals` and `is_over` follow `game`, and moves made
    there show at once.

    >>> table = Yahtzee(["Ada", "Bo"], seed=7, bots={"Ada": "tips"})
    >>> table.game.roll() == table.dice
    True
    """

    _esm = script("widget.js")
    controller: GameController

    game: StateTrait[Played] = StateTrait()
    show = StateTrait[Show]().tag(sync=True)
    held = StateTrait[tuple[bool, ...]]().tag(sync=True)
    players = StateTrait[tuple[str, ...]]().tag(sync=True)
    player = StateTrait[str | None]().tag(sync=True)
    dice = StateTrait[tuple[int, ...]]().tag(sync=True)
    rolls_left = StateTrait[int]().tag(sync=True)
    options = StateTrait[dict[str, int]]().tag(sync=True)
    scores = CopiedTrait[dict[str, list[dict[str, int]]]]().tag(sync=True)
    totals = StateTrait[dict[str, int]]().tag(sync=True)
    is_over = StateTrait[bool]().tag(sync=True)
    _labels = StateTrait[Labels]().tag(sync=True)

    @overload
    def __init__(
        self: "Yahtzee[Game]",
        players: Game | Players | None = None,
        *,
        seed: SupportsIndex | None = None,
        rules: Rules | None = None,
        first: str | None = None,
        bots: Mapping[str, Callable[[View], Move] | str] | None = None,
        show: Show = "all",
        hints: bool = True,
        undo: bool = True,
        language: str | None = None,
        file: str | os.PathLike[str] | None = None,
        **widget_options: Any,
    ) -> None: ...

    @overload
    def __init__(
        self: "Yahtzee[FreeForAll]",
        players: FreeForAll,
        *,
        bots: Mapping[str, Callable[[MatView], Move] | str] | None = None,
        show: Show = "all",
        hints: bool = True,
        undo: bool = True,
        language: str | None = None,
        file: str | os.PathLike[str] | None = None,
        **widget_options: Any,
    ) -> None: ...

    def __init__(
        self,
        players: AnyGame | Players | None = None,
        *,
        seed: SupportsIndex | None = None,
        rules: Rules | None = None,
        first: str | None = None,
        bots: Mapping[str, Callable[[Any], Move] | str] | None = None,
        show: Show = "all",
        hints: bool = True,
        undo: bool = True,
        language: str | None = None,
        file: str | os.PathLike[str] | None = None,
        **widget_options: Any,
    ) -> None:
        for name in widget_options.keys() - set(anywidget.AnyWidget.class_trait_names()):
            raise refusal(
                "bad_argument",
                "Yahtzee takes no argument {name}. "
                "It takes players, seed, rules, first, bots, show, hints, undo, language and file.",
                name=repr(name),
            )
        part = read_show(show)
        switches = {"hints": hints, "undo": undo}
        switched_off = frozenset(name for name, on in switches.items() if not read_flag(on, name))
        has_setup = any(argument is not None for argument in (seed, rules, first))
        game: AnyGame
        if bots and players is None and not has_setup and file is not None:
            players = saved_game(file)  # The bots' seats are those of that game.
        if not isinstance(players, AnyGame):
            names = ["Player 1"] if players is None else players
            game = Game(names, seed=seed, rules=rules, first=first)
        elif has_setup:
            raise refusal(
                "bad_argument",
                "A Game has its own seed, rules and first player. Pass them to Game instead.",
            )
        else:
            game = players
        if bots is not None:
            from ..table.bot_seats import seat_bots

            seat_bots(game, bots)
        is_asking = players is None and part == "all" and not (has_setup or bots)
        table = GameController(game, ask=is_asking)
        table.show = part
        table.switch_off(switched_off)
        table.join_partners()
        super().__init__(table, language, file, **widget_options)

    def _own_traits(self) -> Mapping[str, object]:
        table = self.controller
        return {
            "game": table.game,
            "show": table.show,
            "player": table.shown.player,
            "options": options_of(table.shown),
            "is_over": table.shown.is_over,
        }

    def __repr__(self) -> str:
        return f"<Yahtzee: {game_headline(self.game)}>"
