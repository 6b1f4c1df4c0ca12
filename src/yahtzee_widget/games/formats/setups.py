"""A game's setup as plain data, and the game that a setup makes."""

import re
from typing import Any, cast

from ...engine.by_game import ByGame
from ...engine.errors import YahtzeeError
from ...engine.games import AnyGame
from ...engine.players import identity, is_pronoun, read_players, seat_of
from ...engine.record import SWITCHES
from ...engine.values import quoted
from ...files.documents import checked, fields
from ...i18n import either, msg
from .free_for_all import MatCodec
from .kinds import Codec, Fields, Kind, Setup
from .sheets import SheetsCodec

CODECS = ByGame[Codec[Any]](SheetsCodec(), MatCodec())

# The name of someone who hasn't given one. Saves hold it, so it is the same in every language.
SOLO_NAME = "You"
BOT_LEVELS = ("beginner", "tips", "strongest", "champion")
# Games for company come first.
KINDS = {
    kind.name: kind
    for kind in sorted(
        (kind for codec in CODECS.parts for kind in codec.kinds), key=lambda kind: -kind.seats[-1]
    )
}
FIELDS = sorted(
    {"game", "players", *SWITCHES, *(name for kind in KINDS.values() for name in kind.options)}
)


def is_unnamed(name: str) -> bool:
    """Whether it is a name that we gave, and so may be anyone's."""
    return bool(re.fullmatch(rf"|{identity(SOLO_NAME)}|player \d", identity(name)))


def is_nobody(name: str) -> bool:
    """Whether it wouldn't tell a friend or a teacher who played, as "I" or "Player 2" wouldn't."""
    return is_unnamed(name) or is_pronoun(name.strip())


def kind_of(game: AnyGame) -> Kind:
    return CODECS.of(game).kind_of(game)


def setup_of(game: AnyGame) -> Setup:
    """All of it, the seed included."""
    codec, record = CODECS.of(game), game.record
    setup: Setup = {"game": codec.kind_of(game).name, "players": list(game.players)}
    if bots := record.bot_levels:
        setup["bots"] = bots
    setup.update(codec.describe(game))  # type: ignore[typeddict-item]
    setup["seed"] = game.seed
    if record.first is not None:
        setup["first"] = game.players[record.first]
    return cast(Setup, {**setup, **dict.fromkeys(sorted(record.switched_off), False)})


def offered(setup: Setup) -> Setup:
    """The part that the new-game panel and a readable link can hold."""
    kept = ("game", "players", *KINDS[setup["game"]].options)
    return cast(Setup, {name: value for name, value in setup.items() if name in kept})


def with_new_dice(setup: Setup) -> Setup:
    of_dice = ("seed", "dice_seat", "first")
    return cast(Setup, {name: v for name, v in setup.items() if name not in of_dice})


def build(kind: Kind, setup: Fields) -> AnyGame:
    """Every setup becomes a game here, wherever it came from."""
    players = read_players(checked(setup["players"], list, "'players'"))
    game: AnyGame = codec_of(kind).build(players, setup)
    game.record.bots = _read_bots(setup.get("bots", {}), players)
    is_on = {name: checked(setup.get(name, True), bool, repr(name)) for name in SWITCHES}
    game.record.switched_off = frozenset(name for name in SWITCHES if not is_on[name])
    return game


def new_game(value: object) -> AnyGame:
    """From the new-game panel or a link, which may set only what the kind offers."""
    setup = fields(value, msg("the setup"), ["game", "players"], FIELDS)
    name = checked(setup["game"], str, "'game'")
    if name not in KINDS:
        raise YahtzeeError(
            msg(
                "There is no game called {name}. Choose {games}.",
                name=quoted(name),
                games=either(KINDS),
            )
        )
    kind = KINDS[name]
    for option in setup.keys() - {"game", "players", *SWITCHES, *kind.options}:
        raise YahtzeeError(
            msg(
                "{game} takes no {option}. Leave it out, or choose another game.",
                game=kind.label,
                option=option,
            )
        )
    return build(kind, {**setup, **kind.preset(setup)})


def afresh(game: AnyGame) -> AnyGame:
    """The same setup and bots, with new dice."""
    again = build(kind_of(game), with_new_dice(setup_of(game)))
    again.record.bots = game.record.bots
    return again


def codec_of(kind: Kind) -> Codec[Any]:
    return next(codec for codec in CODECS.parts if kind in codec.kinds)


def _read_bots(value: object, players: tuple[str, ...]) -> dict[str, object]:
    """The level of each bot, by the name of its seat."""
    bots: dict[str, object] = {}
    for name, level in checked(value, dict, "'bots'").items():
        if level not in BOT_LEVELS:
            raise YahtzeeError(
                msg(
                    "There is no bot called {name}. Choose {levels}.",
                    name=quoted(level),
                    levels=either(BOT_LEVELS),
                )
            )
        bots[players[seat_of(name, players)]] = level
    return bots
