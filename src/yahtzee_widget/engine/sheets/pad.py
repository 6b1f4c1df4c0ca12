"""One player's sheets, and the rules that run across them. Classic is Triple with one sheet."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...i18n import msg, plural
from ..boxes.classic import Box
from ..dice import Dice, is_five_alike
from ..errors import IllegalMoveError, YahtzeeError
from ..moves import ORDINALS, Score, read_sheet_index, scores_on
from ..values import named_items, quoted
from .joker import Joker, find_joker
from .rules import Rules
from .sheet import Sheet, open_points


class Pad(NamedTuple):
    sheets: tuple[Sheet, ...]
    rules: Rules

    @property
    def total(self) -> int:
        pairs = zip(self.sheets, self.rules.multipliers, strict=True)
        return sum([sheet.total * multiplier for sheet, multiplier in pairs])

    @property
    def turns(self) -> int:
        """How many a whole game has."""
        return len(self.rules.layout.boxes) * len(self.sheets)

    @property
    def turn(self) -> int | None:
        """The number of the next turn, or None when every sheet is full."""
        left = 0
        for sheet in self.sheets:
            left += len(sheet.open_boxes)
        return self.turns - left + 1 if left else None

    @property
    def in_play(self) -> Sequence[int]:
        if self.rules.together:
            return range(len(self.sheets))
        return [index for index, sheet in enumerate(self.sheets) if sheet.open_boxes][:1]

    @property
    def open_boxes(self) -> list[Box]:
        """A box comes once for each sheet in play that has it open."""
        return [box for index in self.in_play for box in self.sheets[index].open_boxes]

    def joker(self, dice: Dice) -> Joker | None:
        if not is_five_alike(dice) or not self.in_play:
            return None
        filled = [self.sheets[index].boxes for index in self.in_play]
        return find_joker(self.rules.layout, self.rules.joker, filled, dice)

    def options(self, dice: Dice, sheet: object = None) -> dict[Box, int]:
        """The legal boxes on one sheet, or on any. A box pays the same on each."""
        wanted = self._index(sheet)
        joker = self.joker(dice)
        found: dict[Box, int] = {}
        for index in self.in_play if dice else ():
            if wanted in (None, index):
                found |= open_points(self.sheets[index], dice, joker)
        return {box: found[box] for box in self.rules.layout.boxes if box in found}

    def moves(self, dice: Dice) -> list[Score]:
        joker, rules = self.joker(dice), self.rules
        moves: list[Score] = []
        for index in self.in_play:
            sheet = self.sheets[index]
            boxes = open_points(sheet, dice, joker) if joker else sheet.open_boxes
            scores = scores_on(rules.layout, index if rules.is_triple else None)
            moves += map(scores.__getitem__, boxes)
        return moves

    def written(self, move: Score, dice: Dice) -> tuple[Score, "Pad"]:
        """The move as `moves` lists it, and the pad after it."""
        joker, rules = self.joker(dice), self.rules
        index = self._index(move.sheet)
        box = rules.layout.read_box(move.box)
        if not rules.is_triple:
            after = self.sheets[0].after(box, dice, joker)
            return scores_on(rules.layout, None)[box], Pad((after,), rules)
        if index is None:
            index = next((i for i in self.in_play if box in self.sheets[i].open_boxes), None)
        if index is None:
            raise IllegalMoveError(
                msg(
                    "{box} is already filled on every sheet in play. Choose an open box.",
                    box=rules.layout[box].label,
                )
            )
        if index not in self.in_play:
            raise IllegalMoveError(
                msg(
                    "The sheets are filled one at a time, and the {chosen} is not in play. "
                    "Write on the {in_play}.",
                    chosen=ORDINALS[index],
                    in_play=ORDINALS[self.in_play[0]],
                )
            )
        sheets = [*self.sheets]
        sheets[index] = sheets[index].after(box, dice, joker, is_alone=False)
        return scores_on(rules.layout, index)[box], Pad(tuple(sheets), rules)

    def _index(self, sheet: object) -> int | None:
        index = None if sheet is None else read_sheet_index(sheet)
        if index is not None and index >= len(self.sheets):
            raise YahtzeeError(
                msg(
                    "There is no sheet={index}: the classic game has one sheet. Leave it out, or "
                    "play with rules=Rules.triple().",
                    index=index,
                )
            )
        return index


def alone(sheet: Sheet) -> Pad:
    """A pad of this one sheet."""
    return Pad((sheet,), Rules.of_layout(sheet.layout, sheet.joker))


def read_pad(name: str, start: object, rules: Rules) -> Pad:
    """The pad that a player starts from: a sheet, its boxes, or a list of either."""
    count = len(rules.multipliers)
    given = list(start[:4]) if isinstance(start, list | tuple) else [start]
    if isinstance(start, Mapping) and not start:
        given *= count
    given = [
        Sheet.of_layout(rules.layout, rules.joker, s) if named_items(s) is not None else s
        for s in given
    ]
    sheets = [sheet for sheet in given if isinstance(sheet, Sheet)]
    if not len(given) == len(sheets) == count:
        raise YahtzeeError(
            plural(
                "{player} must start from one Sheet, like {example}, not from {value}.",
                "{player} must start from a list of {count} Sheets, like {example}, not from "
                "{value}.",
                count=count,
                player=name,
                example='Sheet({"fours": 12})',
                value=quoted(start),
            )
        )
    for sheet in sheets:
        if sheet.layout is not rules.layout:
            raise YahtzeeError(
                msg(
                    "{player} has a {own} sheet, but the game is {game}. Give every sheet the "
                    "game's rules.",
                    player=name,
                    own=sheet.layout.game,
                    game=rules.layout.game,
                )
            )
        if sheet.joker != rules.joker:
            raise YahtzeeError(
                msg(
                    'The sheet for {player} has the joker rule "{own}", but the game has "{rule}". '
                    "Give the rules and every sheet the same one.",
                    player=name,
                    own=sheet.joker,
                    rule=rules.joker,
                )
            )
    pad = Pad(tuple(sheets), rules)
    _check_reachable(name, pad)
    return pad


def _check_reachable(name: str, pad: Pad) -> None:
    yahtzee = pad.rules.layout[pad.rules.layout.yahtzee_box]
    if pad.rules.together:
        has_bonus = any(sheet.yahtzee_bonuses for sheet in pad.sheets)
        if has_bonus and not all(sheet[yahtzee.box] for sheet in pad.sheets):
            raise YahtzeeError(
                msg(
                    "A Yahtzee bonus needs {points} in all three Yahtzee boxes, and {player} lacks "
                    "one. Fill those boxes, or give no bonuses.",
                    points=yahtzee.fixed,
                    player=name,
                )
            )
    elif pad.in_play and any(sheet.boxes for sheet in pad.sheets[pad.in_play[0] + 1 :]):
        raise YahtzeeError(
            msg(
                "The sheets are filled one at a time, but {player} has begun one before finishing "
                "the last. Fill the earlier sheet, or play with together=True.",
                player=name,
            )
        )
