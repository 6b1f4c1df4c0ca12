"""Gives a lesson's game the name that the learner gave the lesson."""

from contextlib import suppress

from ..engine.errors import YahtzeeError
from ..engine.players import identity
from ..games.formats.kinds import SOLO_NAME
from ..games.setups import is_unnamed, people_of
from .table import Table


def name_learner(table: Table, name: str, was: str = "") -> None:
    """Renames the only person at the table, if they have a default name or the name `was`.

    The game and its revision stay as they are, so a tap that is on its way still counts.
    """
    record, people = table.game.record, people_of(table.game)
    if len(people) != 1 or not (name or was):
        return
    (old,) = people
    if not (is_unnamed(old) or old == was):
        return
    if not name or identity(name) in map(identity, record.bots):
        name = SOLO_NAME
    with suppress(YahtzeeError):  # No player can have that name.
        table.rename([name if one == old else one for one in record.players])
