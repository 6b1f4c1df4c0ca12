"""What the player to move can see."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from .boxes import Box
from .dice import Dice, DiceLike, positions_of
from .moves import SCORES, Move, Roll, Score
from .rules import Rules
from .sheet import Sheet
from .turns import legal_rolls


@dataclass(frozen=True)
class View:
    """A snapshot of a classic game, without the seed. A strategy turns one into a move."""

    rules: Rules
    players: tuple[str, ...]
    player: str | None
    turn: int
    dice: Dice
    rolls_left: int
    _sheets: tuple[Sheet, ...]

    @property
    def sheets(self) -> Mapping[str, tuple[Sheet, ...]]:
        pairs = zip(self.players, self._sheets, strict=True)
        return MappingProxyType({name: (sheet,) for name, sheet in pairs})

    @property
    def totals(self) -> Mapping[str, int]:
        return MappingProxyType({name: sheet.total for name, (sheet,) in self.sheets.items()})

    def options(self) -> dict[Box, int]:
        """The boxes that the dice may go in, and their points there."""
        if self.player is None or not self.dice:
            return {}
        return self._sheets[self.players.index(self.player)]._options(self.dice)

    def moves(self) -> list[Move]:
        return [*legal_rolls(self.dice, self.rolls_left), *map(SCORES.__getitem__, self.options())]

    def keep(self, faces: DiceLike = ()) -> Roll:
        """The move that keeps these faces and rolls the rest."""
        return Roll(positions_of(faces, self.dice))

    def score(self, box: Box | str) -> Score:
        """The move that writes the dice in this box."""
        return Score(box)
