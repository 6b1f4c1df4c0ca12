"""Starts a new game from a setup, or from another game's setup with other dice or players."""

import re
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import count, islice
from typing import Any, TypeVar, cast

from ..engine.errors import YahtzeeError, refusal
from ..engine.moves import Correction, Move, Steal
from ..engine.players import identity, is_pronoun, read_players
from ..engine.values import quoted
from ..files.documents import checked, fields
from ..i18n import either, msg
from .formats.kinds import (
    FIELDS,
    KINDS,
    SOLO_NAME,
    Fields,
    Kind,
    Setup,
    kind_of,
    setup_of,
    start_from,
)
from .formats.rivals import check_rivals_name
from .game import AnyGame, game_with
from .record import SWITCHES

# A bot gets the first of these that is free. They are the same in every language.
BOT_NAMES = ("Robo", "Pixel", "Gizmo", "Turbo", "Bolt", "Sparky")

Step = TypeVar("Step", Move, Move | Correction)


def build(kind: Kind, setup: Fields) -> AnyGame:
    return game_with(start_from(kind, setup))


def new_game(value: object) -> AnyGame:
    """The game for a setup from the new-game panel or a link, which may set only some options."""
    setup = fields(value, msg("the setup"), ["game", "players"], FIELDS)
    name = checked(setup["game"], str, "'game'")
    if name not in KINDS:
        raise refusal(
            "bad_rules",
            "There is no game called {name}. Choose {games}.",
            name=quoted(name),
            games=either(KINDS),
        )
    kind = KINDS[name]
    for option in setup.keys() - {"game", "players", *SWITCHES, *kind.options}:
        raise unwanted_option(kind, option)
    return build(kind, {**setup, **kind.preset(setup)})


def unwanted_option(kind: Kind, option: str) -> YahtzeeError:
    return refusal(
        "bad_rules",
        "{game} takes no {option}. Leave it out, or choose another game.",
        game=kind.label,
        option=option,
    )


def offered(setup: Setup) -> Setup:
    """The part of a setup that the new-game panel and a readable link can hold."""
    kept = ("game", "players", *KINDS[setup["game"]].options)
    return cast(Setup, {name: value for name, value in setup.items() if name in kept})


def with_new_dice(setup: Setup) -> Setup:
    """The setup without the fields that decide its dice and who starts."""
    of_dice = ("seed", "dice_seat", "first")
    return cast(Setup, {name: v for name, v in setup.items() if name not in of_dice})


def afresh(game: AnyGame) -> AnyGame:
    """A new game with the same setup and bots, and new dice."""
    again = build(kind_of(game), with_new_dice(setup_of(game)))
    again.record.bots = game.record.bots
    return again


def origin_of(game: AnyGame) -> object:
    """Identifies a game as a notebook set it up: equal on every run, whatever a random seed is.

    A lesson's work is stored under a hash of this value, so its form can't change.
    """
    setup = setup_of(game) if game.record.is_seeded else _unseeded(game)
    return [setup, list(map(repr, game.record.moves))]


def with_fresh_seed(game: AnyGame) -> AnyGame:
    """The same setup and moves on other dice. If the moves need their dice, the same game."""
    other = build(kind_of(game), _unseeded(game))
    try:
        for move in game.record.moves:
            other.play(move)
    except YahtzeeError:
        return game
    return other


def is_same_setup(one: AnyGame, other: AnyGame) -> bool:
    """Whether two games have the same setup, apart from their seeds."""
    return _unseeded(one) == _unseeded(other)


def _unseeded(game: AnyGame) -> Fields:
    return {name: value for name, value in setup_of(game).items() if name != "seed"}


def people_of(game: AnyGame) -> list[str]:
    """The players who aren't bots."""
    return [name for name in game.players if name not in game.record.bots]


def with_people(game: AnyGame, people: Sequence[str]) -> AnyGame:
    """A new game with the same setup and dice, and these names in the seats of people."""
    setup: dict[str, Any] = {**setup_of(game)}
    names = {name: name for name in game.players} | dict(zip(people_of(game), people, strict=True))
    setup["players"] = list(names.values())
    if "first" in setup:
        setup["first"] = names[setup["first"]]
    if "sheets" in setup:
        setup["sheets"] = {names[name]: sheets for name, sheets in setup["sheets"].items()}
    return build(kind_of(game), setup)


def for_others(game: AnyGame) -> AnyGame:
    """A new game with the same setup and dice, and default names in the seats of people."""
    return with_people(game, _default_names(game))


def _default_names(game: AnyGame) -> list[str]:
    bots, seats = {*map(identity, game.record.bots)}, len(people_of(game))
    if seats == 1 and identity(SOLO_NAME) not in bots:
        return [SOLO_NAME]
    numbered = (name for n in count(1) if identity(name := f"Player {n}") not in bots)
    return list(islice(numbered, seats))


def players_for(game: AnyGame, owner: str) -> list[str]:
    """The game's bots, with `owner` in the first other seat and default names in the rest."""
    people = _default_names(game)
    if not is_unnamed(owner) and identity(owner) not in map(identity, game.record.bots):
        people[:1] = [owner]
    names = iter(people)
    return [name if name in game.record.bots else next(names) for name in game.players]


def rename(game: AnyGame, names: Sequence[str]) -> None:
    """Gives each seat its new name, in every move so far too. If it raises, nothing has changed."""
    record, players = game.record, read_players(names)
    new = dict(zip(record.players, players, strict=True))
    if record.rival:
        check_rivals_name(players[0], record.rival)
    record.moves = [renamed(move, new) for move in record.moves]
    record.corrections = tuple(
        made._replace(what=replace(made.what, player=new[made.what.player]))
        for made in record.corrections
    )
    record.bots = {new[name]: bot for name, bot in record.bots.items()}
    record.turn_rules = copy(record.turn_rules)
    record.turn_rules.players = players


def renamed(step: Step, names: dict[str, str]) -> Step:
    if isinstance(step, Steal | Correction):
        return replace(step, player=names[step.player])
    return step


def is_unnamed(name: str) -> bool:
    """Whether a name is blank or one of our defaults, and so could be anyone's."""
    return bool(re.fullmatch(rf"|{identity(SOLO_NAME)}|player \d", identity(name)))


def is_nobody(name: str) -> bool:
    """Whether a name fails to tell a friend or a teacher who played, as "I" or "Player 2" do."""
    return is_unnamed(name) or is_pronoun(name.strip())
