"""The sender of a challenge, beside the friend who plays it."""

from typing import cast

from ...engine.moves import Score
from ...engine.players import brief
from ...engine.sheets.game import Game
from ...engine.turns import rewound
from ...i18n import Text, msg


def rival_so_far(game: Game) -> Game | None:
    """The sender's game, up to the last turn that the friend has ended. Tables draw only this."""
    if (rival := game.record.rival) is None:
        return None
    ends = [0, *(n for n, move in enumerate(rival.record.moves, 1) if isinstance(move, Score))]
    return rewound(cast(Game, rival), ends[-1 if game.is_over else game.turn - 1])


def total_of(game: Game) -> int:
    return game.record.now.board[0].total


def outcome(game: Game) -> Text:
    """Of a finished game that has a rival."""
    first, second = sorted((game, cast(Game, game.record.rival)), key=total_of, reverse=True)
    names = {"winner": brief(first.players[0]), "loser": brief(second.players[0])}
    if lead := total_of(first) - total_of(second):
        return msg("{winner} beat {loser} by {lead}.", lead=lead, **names)
    return msg("It is a tie, on {total} each.", total=total_of(game))
