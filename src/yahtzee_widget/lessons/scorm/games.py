"""A game in a package: whose it is, its moves in brief, and its score."""

from typing import Any

from ...engine.games import AnyGame
from ...engine.moves import Roll, Steal
from ...engine.players import identity
from ...formats import saves
from ...formats.documents import parse
from ...formats.games.plain_moves import read_moves, write_plain
from ...formats.games.staging import people_of, with_people
from .interactions import Values, answered, declared

# A saved game. With a list `played` in place of its moves, the seed gives the dice again.
Brief = dict[str, Any]

_RIVAL = "strongest"


def game_of(document: str) -> AnyGame:
    return saves.replay(parse(document.encode(errors="replace")))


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


def in_brief(game: AnyGame) -> Brief:
    saved = saves.document(game)
    if game.throws_fixed:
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
    from ...table.game.bot_seats import act, decide

    other = rewound(game, start)
    other.record.bots = dict.fromkeys(game.players, _RIVAL) | game.record.bots
    while not other.is_over:
        act(other, decide(other))
    return other


def question_values() -> Values:
    return declared(0, "Points", "numeric") | declared(1, "Points of the strongest bot", "numeric")


def result(game: AnyGame, start: int) -> tuple[int, Values]:
    """The score is against a rival on the same dice, so that lucky dice earn little."""
    (pupil,) = people_of(game)
    points, par = game.totals[pupil], played_by_rival(game, start).totals[pupil]
    score = 100 if points >= par else min(99, round(100 * points / par))
    return score, answered(0, str(points), "neutral") | answered(1, str(par), "neutral")
