"""Gives a lesson's game the name that the learner gave the lesson."""

from copy import copy

from ..engine.errors import YahtzeeError
from ..engine.moves import Steal
from ..engine.players import identity, read_players
from ..games.formats.kinds import SOLO_NAME
from ..games.setups import is_unnamed, people_of
from .table import Table


def name_learner(table: Table, name: str, was: str = "") -> None:
    """Renames the only person at the table, if they have a default name or the name `was`.

    The game and its revision stay as they are, so a tap that is on its way still counts.
    """
    record, people = table.game.record, people_of(table.game)
    # Corrections and challenges hold names of their own.
    if len(people) != 1 or record.corrections or record.rival or not (name or was):
        return
    (old,) = people
    if not (is_unnamed(old) or old == was):
        return
    if not name or identity(name) in map(identity, record.bots):
        name = SOLO_NAME
    try:
        players = read_players([name if one == old else one for one in record.players])
    except YahtzeeError:  # No player can have that name.
        return
    if players == record.players:
        return
    stolen = Steal(players[record.players.index(old)])
    record.moves = [stolen if move == Steal(old) else move for move in record.moves]
    table.undone = [[stolen if m == Steal(old) else m for m in moves] for moves in table.undone]
    record.turn_rules = copy(record.turn_rules)
    record.turn_rules.players = players
