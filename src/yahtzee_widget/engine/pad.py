"""One player's sheets, and the rules that run across them. Classic is Triple with one sheet."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .boxes import BOXES, Box
from .dice import Dice, is_five_alike
from .errors import IllegalMoveError, YahtzeeError
from .joker import Joker, find_joker
from .moves import SCORES, Score, read_sheet_index
from .rules import Rules
from .sheet import Sheet
from .words import ORDINALS, counted, quoted


class Pad(NamedTuple):
    sheets: tuple[Sheet, ...]
    rules: Rules

    @property
    def total(self) -> int:
        pairs = zip(self.sheets, self.rules.multipliers, strict=True)
        return sum([sheet.total * multiplier for sheet, multiplier in pairs])

    @property
    def turn(self) -> int | None:
        """The number of the next turn, or None when every sheet is full."""
        left = sum([len(sheet._open) for sheet in self.sheets])
        return len(BOXES) * len(self.sheets) - left + 1 if left else None

    @property
    def in_play(self) -> Sequence[int]:
        if self.rules.together:
            return range(len(self.sheets))
        return [index for index, sheet in enumerate(self.sheets) if sheet._open][:1]

    @property
    def open_boxes(self) -> list[Box]:
        """A box comes once for each sheet in play that has it open."""
        return [box for index in self.in_play for box in self.sheets[index]._open]

    def joker(self, dice: Dice) -> Joker | None:
        if not is_five_alike(dice) or not self.in_play:
            return None
        return find_joker(self.rules.joker, [self.sheets[i]._filled for i in self.in_play], dice)

    def options(self, dice: Dice, sheet: object = None) -> dict[Box, int]:
        """The legal boxes on one sheet, or on any. A box pays the same on each."""
        wanted = self._index(sheet)
        joker = self.joker(dice)
        found: dict[Box, int] = {}
        for index in self.in_play if dice else ():
            if wanted in (None, index):
                found |= self.sheets[index]._options(dice, joker)
        return {box: found[box] for box in BOXES if box in found}

    def moves(self, dice: Dice) -> list[Score]:
        joker = self.joker(dice)
        is_classic = len(self.sheets) == 1
        moves: list[Score] = []
        for index in self.in_play:
            sheet = self.sheets[index]
            boxes = sheet._options(dice, joker) if joker else sheet._open
            moves += map(SCORES[None if is_classic else index].__getitem__, boxes)
        return moves

    def written(self, move: Score, dice: Dice) -> tuple[Score, "Pad"]:
        """The move as `moves` lists it, and the pad after it."""
        joker = self.joker(dice)
        index = self._index(move.sheet)
        if len(self.sheets) == 1:
            after = self.sheets[0]._written(move.box, dice, joker)
            return SCORES[None][move.box], Pad((after,), self.rules)
        if index is None:
            index = next((i for i in self.in_play if move.box in self.sheets[i]._open), None)
        if index is None:
            raise IllegalMoveError(
                f"{move.box.label} is already filled on every sheet in play. Choose an open box."
            )
        if index not in self.in_play:
            raise IllegalMoveError(
                f"The sheets are filled one at a time, and the {ORDINALS[index]} is not in play. "
                f"Write on the {ORDINALS[self.in_play[0]]}."
            )
        sheets = [*self.sheets]
        sheets[index] = sheets[index]._written(move.box, dice, joker, is_alone=False)
        return SCORES[index][move.box], Pad(tuple(sheets), self.rules)

    def _index(self, sheet: object) -> int | None:
        index = None if sheet is None else read_sheet_index(sheet)
        if index is not None and index >= len(self.sheets):
            raise YahtzeeError(
                f"There is no sheet={index}: the classic game has one sheet. Leave it out, or "
                "play with rules=Rules.triple()."
            )
        return index


def read_pad(name: str, start: object, rules: Rules) -> Pad:
    """The pad that a player starts from: a sheet, its boxes, or a list of either."""
    count = len(rules.multipliers)
    given = list(start[:4]) if isinstance(start, list | tuple) else [start]
    if isinstance(start, Mapping) and not start:
        given *= count
    given = [Sheet(s, joker=rules.joker) if isinstance(s, Mapping) else s for s in given]
    sheets = [sheet for sheet in given if isinstance(sheet, Sheet)]
    if not len(given) == len(sheets) == count:
        wanted = "one Sheet" if count == 1 else f"a list of {counted(count, 'Sheet')}"
        raise YahtzeeError(
            f'{name} must start from {wanted}, like Sheet({{"fours": 12}}), '
            f"not from {quoted(start)}."
        )
    for sheet in sheets:
        if sheet.joker != rules.joker:
            raise YahtzeeError(
                f'The sheet for {name} has the joker rule "{sheet.joker}", but the game has '
                f'"{rules.joker}". Give the rules and every sheet the same one.'
            )
    pad = Pad(tuple(sheets), rules)
    _check_reachable(name, pad)
    return pad


def _check_reachable(name: str, pad: Pad) -> None:
    if pad.rules.together:
        has_bonus = any(sheet.yahtzee_bonuses for sheet in pad.sheets)
        if has_bonus and not all(sheet[Box.YAHTZEE] for sheet in pad.sheets):
            raise YahtzeeError(
                f"A Yahtzee bonus needs 50 in all three Yahtzee boxes, and {name} lacks one. "
                "Fill those boxes, or give no bonuses."
            )
    elif pad.in_play and any(sheet.boxes for sheet in pad.sheets[pad.in_play[0] + 1 :]):
        raise YahtzeeError(
            f"The sheets are filled one at a time, but {name} has begun one before finishing "
            "the last. Fill the earlier sheet, or play with together=True."
        )
