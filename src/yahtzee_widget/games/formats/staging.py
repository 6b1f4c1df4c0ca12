"""A game as a notebook staged it, apart from the luck of a seed that nobody chose."""

from collections.abc import Sequence
from itertools import count, islice
from typing import Any

from ...engine.errors import YahtzeeError
from ...engine.games import AnyGame
from .kinds import Fields
from .setups import SOLO_NAME, build, kind_of, setup_of


def origin_of(game: AnyGame) -> object:
    """The same each time the notebook is run, and different for another position."""
    setup = setup_of(game) if game.record.is_seeded else _unseeded(game)
    return [setup, list(map(repr, game.record.moves))]


def with_fresh_seed(game: AnyGame) -> AnyGame:
    """The same setup and moves on other dice, or the game itself if its moves need its own."""
    other = build(kind_of(game), _unseeded(game))
    try:
        for move in game.record.moves:
            other.play(move)
    except YahtzeeError:
        return game
    return other


def is_same_setup(one: AnyGame, other: AnyGame) -> bool:
    return _unseeded(one) == _unseeded(other)


def _unseeded(game: AnyGame) -> Fields:
    return {name: value for name, value in setup_of(game).items() if name != "seed"}


def people_of(game: AnyGame) -> list[str]:
    return [name for name in game.players if name not in game.record.bots]


def with_people(game: AnyGame, people: Sequence[str]) -> AnyGame:
    """The same setup and dice from the start, with these names on the people's seats."""
    setup: dict[str, Any] = {**setup_of(game)}
    names = {name: name for name in game.players} | dict(zip(people_of(game), people, strict=True))
    setup["players"] = list(names.values())
    if "first" in setup:
        setup["first"] = names[setup["first"]]
    if "sheets" in setup:
        setup["sheets"] = {names[name]: sheets for name, sheets in setup["sheets"].items()}
    return build(kind_of(game), setup)


def for_others(game: AnyGame) -> AnyGame:
    """The same setup and dice from the start, with nobody's name on a person's seat."""
    bots, seats = game.record.bots, len(people_of(game))
    if seats == 1 and SOLO_NAME not in bots:
        return with_people(game, [SOLO_NAME])
    spare = (name for n in count(1) if (name := f"Player {n}") not in bots)
    return with_people(game, list(islice(spare, seats)))
