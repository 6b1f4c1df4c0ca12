"""Each game's painter."""

from typing import Any

from ...engine.by_game import ByGame
from .free_for_all import MatPainter
from .painter import Painter
from .sheets import SheetsPainter

PAINTERS = ByGame[Painter[Any]](SheetsPainter(), MatPainter())
