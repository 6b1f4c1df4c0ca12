"""A player's pad of one or three sheets, and the turns of a game that is played on pads."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, NamedTuple

from ..i18n import msg, sentences
from .boxes import Box
from .dice import DICE_COUNT, FACES, ROLLS, Dice, is_five_alike
from .errors import IllegalMoveError, refusal
from .joker import Joker, find_joker
from .moves import ORDINALS, Ending, Score, Typed, in_words, read_sheet_index, scores_on
from .rules import Rules
from .sheet import SomeSheet, open_points, read_filled
from .turns import Position, TurnRules, roll_first_error

# A roll that is no joker, so it may go in any open box.
_ORDINARY = (1, 2, 3, 4, 6)


@dataclass(frozen=True)
class BasePad(Generic[SomeSheet]):
    """One player's sheets, and the rules that span them. Classic is Triple with one sheet."""

    sheets: tuple[SomeSheet, ...]
    rules: Rules

    @property
    def total(self) -> int:
        pairs = zip(self.sheets, self.rules.multipliers, strict=True)
        return sum([sheet.total * multiplier for sheet, multiplier in pairs])

    @property
    def turns(self) -> int:
        """How many turns a whole game has."""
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
        """The indexes of the sheets that the player may write on."""
        if self.rules.together:
            return range(len(self.sheets))
        return [index for index, sheet in enumerate(self.sheets) if sheet.open_boxes][:1]

    @property
    def open_boxes(self) -> list[Box]:
        """The open boxes of the sheets in play. A box that is open on several is repeated."""
        return [box for index in self.in_play for box in self.sheets[index].open_boxes]

    def joker(self, dice: Dice) -> Joker | None:
        if not is_five_alike(dice) or not self.in_play:
            return None
        filled = [self.sheets[index].boxes for index in self.in_play]
        return find_joker(self.rules.layout, self.rules.joker, filled, dice)

    def options(self, dice: Dice, sheet: object = None) -> dict[Box, int]:
        """The legal boxes and their points, on one `sheet` or on any sheet in play."""
        joker = self.joker(dice)
        if dice and sheet is None and len(self.sheets) == 1:
            return open_points(self.sheets[0], dice, joker)
        wanted = self._index(sheet)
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

    def written(self, move: Score, dice: Dice) -> tuple[Score, "BasePad[SomeSheet]"]:
        """The move as `moves` lists it, and the pad after it. Raises if it is illegal."""
        joker, rules = self.joker(dice), self.rules
        index = self._index(move.sheet)
        box = move.box_on(rules.layout)
        if not rules.is_triple:
            after = self.sheets[0].after(box, dice, joker)
            return scores_on(rules.layout, None)[box], BasePad((after,), rules)
        if index is None:
            index = next((i for i in self.in_play if box in self.sheets[i].open_boxes), None)
        if index is None:
            raise refusal(
                "box_filled",
                "{box} is already filled on every sheet in play. Choose an open box.",
                box=rules.layout[box].label,
            )
        if index not in self.in_play:
            raise refusal(
                "box_not_allowed",
                "The sheets are filled one at a time, and the {chosen} is not in play. "
                "Write on the {in_play}.",
                chosen=ORDINALS[index],
                in_play=ORDINALS[self.in_play[0]],
            )
        sheets = [*self.sheets]
        sheets[index] = sheets[index].after(box, dice, joker, is_alone=False)
        return scores_on(rules.layout, index)[box], BasePad(tuple(sheets), rules)

    def _index(self, sheet: object) -> int | None:
        index = None if sheet is None else read_sheet_index(sheet)
        if index is not None and index >= len(self.sheets):
            raise refusal(
                "bad_argument",
                "There is no sheet={index}: the classic game has one sheet. Leave it out, or "
                "play with rules=Rules.triple().",
                index=index,
            )
        return index


_Pads = tuple[BasePad[SomeSheet], ...]


class SheetTurns(TurnRules[_Pads[SomeSheet]]):
    """The turns of a game with score sheets. The board is a pad for each seat."""

    END_NOW = msg("Now score a box.")
    RELEASE_OR_END = msg("Release one, or score a box.")

    def next_turn(self, board: _Pads[SomeSheet], seat: int) -> int | None:
        return board[seat].turn

    def totals(self, board: _Pads[SomeSheet]) -> list[int]:
        return [pad.total for pad in board]

    def winners(self, board: _Pads[SomeSheet]) -> tuple[str, ...]:
        target = board[0].rules.target  # Only a game for one has a target.
        return super().winners(board) if target is None or board[0].total > target else ()

    def endings(self, now: Position[_Pads[SomeSheet]], seat: int) -> list[Score]:
        return now.board[seat].moves(now.dice)

    def end_turn(
        self, now: Position[_Pads[SomeSheet]], seat: int, move: Ending
    ) -> tuple[Ending, _Pads[SomeSheet]]:
        pads = [*now.board]
        if not now.dice:
            move, pads[seat] = _written_without_dice(pads[seat], move)
        elif not isinstance(move, Score):
            raise refusal(
                "illegal_move",
                "Only in Free for All can you {move}. Score a box.",
                move=in_words(move),
            )
        elif isinstance(move, Typed):
            raise refusal(
                "illegal_move", "The dice are entered. Choose a box, or Undo to change them."
            )
        else:
            move, pads[seat] = pads[seat].written(move, now.dice)
        return move, tuple(pads)


def _written_without_dice(
    pad: BasePad[SomeSheet], move: Ending
) -> tuple[Ending, BasePad[SomeSheet]]:
    """Before a turn's first roll, the only legal ending is typed points, with real dice."""
    rules = pad.rules
    if isinstance(move, Typed) and rules.real_dice:
        return _typed_in(pad, move)
    if isinstance(move, Score):
        move = open_place(pad, move)  # A filled box is the more useful error to give.
    name = in_words(move, rules.layout)
    if not rules.real_dice:
        raise roll_first_error(name)
    cause = msg("Can't {move} before there are dice.", move=name)
    raise IllegalMoveError(
        sentences(cause, msg("Enter the five that you threw.")), code="roll_first"
    )


def _typed_in(pad: BasePad[SomeSheet], move: Typed) -> tuple[Typed, BasePad[SomeSheet]]:
    """The move as a save stores it, and the pad after it.

    If the points leave no choice, they decide `is_extra_yahtzee`, whatever the move says.
    """
    place = open_place(pad, move)
    read_filled(pad.rules.layout, {place.box: move.points})
    ways = ways_to_fill(pad, place.sheet or 0, _rolls_for(pad, place.box, move.points))[place.box]
    for is_extra in (move.is_extra_yahtzee, not move.is_extra_yahtzee):
        if dice := ways.get(Way(move.points, is_extra)):
            return Typed(place.box, place.sheet, move.points, is_extra), pad.written(place, dice)[1]
    raise refusal(
        "box_not_allowed",
        "Only five alike score {points} in {box}, and the joker rule sends those to another "
        "box. Enter the dice to see which.",
        points=move.points,
        box=pad.rules.layout[place.box].name,
    )


class Way(NamedTuple):
    """One way to fill a box: its points, and whether they came from an extra Yahtzee."""

    points: int
    is_extra_yahtzee: bool


def open_place(pad: BasePad[SomeSheet], move: Score) -> Score:
    """The move as `moves` would list it. Raises if its box is filled, or is not in play."""
    return pad.written(move, _ORDINARY)[0]


def ways_to_fill(
    pad: BasePad[SomeSheet], sheet: int, rolls: Iterable[Dice] = ROLLS
) -> dict[Box, dict[Way, Dice]]:
    """For each open box of a sheet: every way to fill it, each with a roll that does so."""
    found: dict[Box, dict[Way, Dice]] = {box: {} for box in pad.sheets[sheet].open_boxes}
    for dice in rolls:
        joker = pad.joker(dice)
        for box, points in open_points(pad.sheets[sheet], dice, joker).items():
            found[box].setdefault(Way(points, joker is not None), dice)
    return found


def _rolls_for(pad: BasePad[SomeSheet], box: Box, points: int) -> list[Dice]:
    """The rolls that may give these points: one ordinary roll, and every five alike."""
    scored = zip(ROLLS, pad.rules.layout[box].by_roll, strict=True)
    ordinary = (dice for dice, worth in scored if worth == points and not is_five_alike(dice))
    return [*islice(ordinary, 1), *((face,) * DICE_COUNT for face in FACES)]


def check_reachable(name: str, pad: BasePad[SomeSheet]) -> None:
    """Raises if the sheets, each valid by itself, couldn't have arisen together."""
    if pad.rules.together:
        has_bonus = any(sheet.yahtzee_bonuses for sheet in pad.sheets)
        if has_bonus and not all(sheet[Box.YAHTZEE] for sheet in pad.sheets):
            raise refusal(
                "bad_sheet",
                "A Yahtzee bonus needs {points} in all three Yahtzee boxes, and {player} lacks "
                "one. Fill those boxes, or give no bonuses.",
                points=pad.rules.layout[Box.YAHTZEE].fixed,
                player=name,
            )
    elif pad.in_play and any(sheet.boxes for sheet in pad.sheets[pad.in_play[0] + 1 :]):
        raise refusal(
            "bad_sheet",
            "The sheets are filled one at a time, but {player} has begun one before finishing "
            "the last. Fill the earlier sheet, or play with together=True.",
            player=name,
        )
