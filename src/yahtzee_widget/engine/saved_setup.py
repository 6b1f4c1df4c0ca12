"""The `setup` of a saved game: everything that there is before the first move."""

from dataclasses import fields as dataclass_fields
from typing import Any

from .deck import entries
from .documents import checked, fields
from .errors import YahtzeeError
from .free_for_all import FreeForAll
from .game import Game
from .players import read_players, seat_of
from .rules import Rules
from .sheet import Sheet
from .words import listed, quoted

AnyGame = Game | FreeForAll

BOT_LEVELS = ("beginner", "tips", "strongest")
_RULE_NAMES = [field.name for field in dataclass_fields(Rules)]


def kind_of(game: AnyGame) -> str:
    if isinstance(game, FreeForAll):
        return "free_for_all"
    return "classic" if len(game.rules.multipliers) == 1 else "triple"


def write_setup(game: AnyGame) -> dict[str, Any]:
    setup: dict[str, Any] = {"players": list(game.players), "seed": game.seed}
    if isinstance(game, FreeForAll):
        setup["deck"] = entries(game._deck)
    else:
        usual = vars(Rules()) | {"joker": None}
        setup["rules"] = {name: v for name, v in vars(game.rules).items() if v != usual[name]}
        if game._has_head_start:
            setup["sheets"] = {
                name: [write_sheet(sheet) for sheet in sheets]
                for name, sheets in game._starting_sheets().items()
            }
    if game._first is not None:
        setup["first"] = game.players[game._first]
    if game._bot_levels:
        setup["bots"] = game._bot_levels
    return setup


def read_setup(kind: object, value: object) -> AnyGame:
    if kind not in ("classic", "triple", "free_for_all"):
        raise YahtzeeError(f"It holds an unknown kind of game, {quoted(kind)}.")
    required, optional = (["deck"], []) if kind == "free_for_all" else (["rules"], ["sheets"])
    setup = fields(value, "the setup", ["players", "seed", *required], ["first", "bots", *optional])
    players = read_players(checked(setup["players"], list, "'players'"))
    seed, first = checked(setup["seed"], int, "'seed'"), setup.get("first")
    game: AnyGame
    if kind == "free_for_all":
        deck = checked(setup["deck"], list, "'deck'")  # As text, it would be read as a path.
        game = FreeForAll(players, seed=seed, first=first, deck=deck)
    else:
        rules = Rules(**fields(setup["rules"], "the rules", ["joker"], _RULE_NAMES))
        starts: dict[str, Any] = {name: {} for name in players}
        for name, sheets in checked(setup.get("sheets", {}), dict, "'sheets'").items():
            listing = checked(sheets, list, "a player's sheets")[:4]
            starts[players[seat_of(name, players)]] = [read_sheet(s, rules) for s in listing]
        game = Game(starts, seed=seed, rules=rules, first=first)
    if kind_of(game) != kind:
        raise YahtzeeError(f"It is marked as {kind}, but has the rules of {kind_of(game)}.")
    game._bots = read_bots(setup.get("bots", {}), players)
    return game


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    boxes = {box.value: points for box, points in sheet.boxes.items()}
    return {"boxes": boxes, "yahtzee_bonuses": sheet.yahtzee_bonuses}


def read_sheet(value: object, rules: Rules) -> Sheet:
    return Sheet(**fields(value, "a sheet", ["boxes", "yahtzee_bonuses"]), joker=rules.joker)


def read_bots(value: object, players: tuple[str, ...]) -> dict[str, object]:
    """The level of each bot, by the name of its seat."""
    bots: dict[str, object] = {}
    for name, level in checked(value, dict, "'bots'").items():
        if level not in BOT_LEVELS:
            levels = listed(BOT_LEVELS, "or")
            raise YahtzeeError(f"There is no bot called {quoted(level)}. Choose {levels}.")
        bots[players[seat_of(name, players)]] = level
    return bots
