"""What the player to move can see. A strategy turns a view into a move."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import SupportsIndex

from .boxes import Box
from .dice import Dice, DiceLike, positions_of
from .moves import Move, Roll, Score
from .pad import Pad
from .rules import Rules
from .sheet import Sheet
from .turns import legal_rolls


@dataclass(frozen=True)
class TurnView:
    """What every game shows. It has no seed, and so no way to the dice to come."""

    players: tuple[str, ...]
    player: str | None
    turn: int
    dice: Dice
    rolls_left: int

    def keep(self, faces: DiceLike = ()) -> Roll:
        """The move that keeps these faces and rolls the rest."""
        return Roll(positions_of(faces, self.dice))

    @property
    def _seat(self) -> int:
        return 0 if self.player is None else self.players.index(self.player)


@dataclass(frozen=True)
class View(TurnView):
    """A snapshot of a game with score sheets."""

    _pads: tuple[Pad, ...]

    @property
    def rules(self) -> Rules:
        return self._pad.rules

    @property
    def sheets(self) -> Mapping[str, tuple[Sheet, ...]]:
        pairs = zip(self.players, self._pads, strict=True)
        return MappingProxyType({name: pad.sheets for name, pad in pairs})

    @property
    def totals(self) -> Mapping[str, int]:
        pairs = zip(self.players, self._pads, strict=True)
        return MappingProxyType({name: pad.total for name, pad in pairs})

    def options(self, sheet: SupportsIndex | None = None) -> dict[Box, int]:
        """The boxes that the dice may go in, and their points there."""
        return self._pad.options(self.dice, sheet)

    def moves(self) -> list[Move]:
        endings = self._pad.moves(self.dice) if self.dice else []
        return [*legal_rolls(self.dice, self.rolls_left), *endings]

    def score(self, box: Box | str, sheet: SupportsIndex | None = None) -> Score:
        """The move that writes the dice in this box."""
        return Score(box, sheet)

    @property
    def _pad(self) -> Pad:
        return self._pads[self._seat]
