"""The coach's large tables, which a site's pages download only when they need one."""

from ..engine.boxes import YATZY
from ..engine.joker import usual_joker
from .exact.tables import path_of
from .winning import table

CHANCES = table.PATH
YATZY_TABLE = path_of(YATZY, usual_joker(YATZY))
ON_REQUEST = (CHANCES, YATZY_TABLE)
