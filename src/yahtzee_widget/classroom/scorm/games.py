"""A game in a package: whose it is, its moves in brief, and its score."""

from collections.abc import Sequence
from typing import Any

from ...engine.games import AnyGame
from ...engine.moves import Roll, Steal
from ...engine.players import identity
from ...engine.sheets.game import Game
from ...files.documents import parse_text
from ...games import saves
from ...games.formats.plain_moves import read_moves, write_plain
from ...games.formats.setups import kind_of
from ...games.formats.staging import for_others, is_same_setup, people_of, with_people
from .interactions import Values, answered, declared

# A saved game. With a list `played` in place of its moves, the seed gives the dice again.
Brief = dict[str, Any]

_RIVAL = "strongest"


def game_of(document: str) -> AnyGame:
    return saves.replay(parse_text(document))


def named(game: AnyGame, pupil: str) -> AnyGame:
    """A game of its own, from the same position, with the pupil in its person's seat."""
    (old,) = people_of(game)
    if not pupil or identity(pupil) in map(identity, game.record.bots):
        pupil = old
    theirs = with_people(game, [pupil])
    names = dict(zip(game.players, theirs.players, strict=True))
    for move in game.record.moves:
        theirs.play(Steal(names[move.player]) if isinstance(move, Steal) else move)
    return theirs


def set_position(game: AnyGame, is_fresh: bool) -> object:
    """What a teacher set, as JSON. `is_fresh`: each pupil gets a seed of their own."""
    setup = saves.template(game)["setup"]
    chosen = {name: value for name, value in setup.items() if not (is_fresh and name == "seed")}
    return [kind_of(game).saved_as, chosen, list(map(write_plain, game.record.moves))]


def has_setup_of(game: AnyGame, document: str) -> bool:
    """Whatever the seed and the pupil's name."""
    return is_same_setup(for_others(game), for_others(game_of(document)))


def in_brief(game: AnyGame) -> Brief:
    saved = saves.document(game)
    if game.throws_fixed or (isinstance(game, Game) and game.rules.real_dice):
        return saved
    # A roll is a bit for each die that was held.
    played = [
        sum(1 << place for place in move.held) if isinstance(move, Roll) else write_plain(move)
        for move in game.record.moves
    ]
    return saved | {"moves": [], "played": played}


def resumed(brief: Brief) -> AnyGame:
    game = saves.replay({name: value for name, value in brief.items() if name != "played"})
    for one in brief.get("played", []):
        if isinstance(one, int):
            game.play(Roll(place for place in range(one.bit_length()) if one >> place & 1))
        else:
            game.play(*read_moves(one))
    return game


def played_by_rival(game: AnyGame, start: int) -> AnyGame:
    """The same dice, with the strongest bot in the person's seat after the first `start` moves."""
    from ...engine.turns import rewound
    from ...table.bot_seats import act, decide

    other = rewound(game, start)
    other.record.bots = dict.fromkeys(game.players, _RIVAL) | game.record.bots
    while not other.is_over:
        act(other, decide(other))
    return other


def question_values() -> Values:
    return declared(0, "Points", "numeric") | declared(1, "Points of the strongest bot", "numeric")


def answer_values(points: Sequence[int]) -> Values:
    answers = (answered(number, str(total), "neutral") for number, total in enumerate(points))
    return {name: value for answer in answers for name, value in answer.items()}


def result(game: AnyGame, start: int) -> tuple[int, tuple[int, int]]:
    """The percentage, and the pupil's and the rival's points.

    The rival has the same dice, so that lucky dice earn little.
    """
    (pupil,) = people_of(game)
    points, par = game.totals[pupil], played_by_rival(game, start).totals[pupil]
    score = 100 if points >= par else min(99, round(100 * points / par))
    return score, (points, par)
