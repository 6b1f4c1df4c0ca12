"""A new game as plain data, as the new-game panel and a link give it."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from ..engine.deck import entries, our_deck
from ..engine.documents import checked, fields
from ..engine.errors import YahtzeeError
from ..engine.free_for_all import FreeForAll
from ..engine.game import Game
from ..engine.players import MOST_PLAYERS, read_players
from ..engine.rules import USUAL_TARGET, Rules
from ..engine.saved_setup import AnyGame, kind_of, read_bots
from ..engine.words import listed, quoted


class Kind(NamedTuple):
    label: str
    about: str
    seats: range
    options: tuple[str, ...]


SOLO_NAME = "You"

_ANY, _ALONE = range(1, MOST_PLAYERS + 1), range(1, 2)
_SEEDED = ("bots", "seed", "first")
KINDS = {
    "classic": Kind(
        "Classic", "Fill 13 boxes. The highest total wins.", _ANY, (*_SEEDED, "joker", "real_dice")
    ),
    "triple": Kind(
        "Triple",
        "Three sheets each, in 39 turns.",
        _ANY,
        (*_SEEDED, "joker", "real_dice", "together", "multipliers"),
    ),
    "free_for_all": Kind(
        "Free for All", "Win cards, and steal your rivals'.", _ANY[1:], (*_SEEDED, "deck")
    ),
    "solo": Kind("Solo challenge", "Alone, beat a target.", _ALONE, (*_SEEDED, "joker", "target")),
    "daily": Kind(
        "Daily challenge",
        f"Beat {USUAL_TARGET}, on the same dice as everyone today.",
        _ALONE,
        ("date",),
    ),
}
FIELDS = sorted({"game", "players", *(name for kind in KINDS.values() for name in kind.options)})
_DAILY_RULES = Rules(target=USUAL_TARGET)


def new_game(value: object) -> AnyGame:
    setup = fields(value, "the setup", ["game", "players"], FIELDS)
    name = checked(setup["game"], str, "the game")
    if name not in KINDS:
        raise YahtzeeError(f"There is no game called {quoted(name)}. Choose {listed(KINDS, 'or')}.")
    kind = KINDS[name]
    for option in setup.keys() - {"game", "players", *kind.options}:
        raise YahtzeeError(f"{kind.label} takes no {option}. Leave it out, or choose another game.")
    players = read_players(checked(setup["players"], list, "the players"))
    seed, first = setup.get("seed"), setup.get("first")
    game: AnyGame
    if name == "free_for_all":
        # As text, a deck would be read as a path.
        deck = checked(setup["deck"], list, "the deck") if "deck" in setup else None
        game = FreeForAll(players, seed=seed, first=first, deck=deck)
    elif name == "daily":
        game = Game(players, seed=_seed_of_day(setup.get("date")), rules=_DAILY_RULES)
    else:
        game = Game(players, seed=seed, rules=_read_rules(name, setup), first=first)
    game._bots = read_bots(setup.get("bots", {}), players)
    return game


def setup_of(game: AnyGame) -> dict[str, Any]:
    """What `new_game` takes to make a game like this one, with new dice."""
    setup = {"game": kind_name(game), "players": list(game.players), "bots": game._bot_levels}
    own: dict[str, Any]
    if isinstance(game, FreeForAll):
        own = {} if game._deck == our_deck() else {"deck": entries(game._deck)}
    else:
        own = vars(game.rules) | {"date": day_of(game)}
    kept = ("game", "players", *KINDS[kind_name(game)].options)
    return {name: value for name, value in (setup | own).items() if name in kept}


def kind_name(game: AnyGame) -> str:
    if isinstance(game, Game) and game.rules.target is not None:
        return "daily" if day_of(game) else "solo"
    return kind_of(game)


def day_of(game: Game) -> str | None:
    """A daily challenge is a solo challenge whose seed is the date, as in 20261225."""
    if game.rules != _DAILY_RULES or game._has_head_start or game.seed // 10**6 != 20:
        return None
    try:
        return date(game.seed // 10_000, game.seed // 100 % 100, game.seed % 100).isoformat()
    except ValueError:
        return None


def _seed_of_day(value: object) -> int:
    try:
        day = date.fromisoformat(str(value))
    except ValueError:
        day = date.min
    if day.year // 100 != 20:
        raise YahtzeeError(f"Give a date in this century, like 2026-12-25, not {quoted(value)}.")
    return int(day.strftime("%Y%m%d"))


def _read_rules(name: str, setup: Mapping[str, Any]) -> Rules:
    given = {option: setup[option] for option in vars(Rules()) if option in setup}
    if name == "triple":
        return Rules.triple(**given)
    if name == "solo":
        given["target"] = checked(setup.get("target", USUAL_TARGET), int, "the target")
    return Rules(**given)
