"""Moves: small frozen values that read as words.

The `repr` of a move is part of the id under which a lesson's work is stored, so it can't change.
"""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import SupportsIndex, TypeVar, cast

from ..i18n import Text, listed, msg, msg_in, plural
from .boxes import CLASSIC, Box, Layout, built_in_box, id_for_name
from .dice import DICE_COUNT, Dice, DiceLike, read_faces, spelled
from .errors import refusal
from .values import check_length, first_items, number_given, quoted, whole_number

# For Triple's three sheets, and for the three centre cards of Free for All.
ORDINALS = (
    msg_in("a sheet or a card", "first"),
    msg_in("a sheet or a card", "second"),
    msg_in("a sheet or a card", "third"),
)


SomeScore = TypeVar("SomeScore", bound="Score")


class _Spoken:
    def __str__(self) -> str:
        return str(in_words(cast(Move, self)))


@dataclass(frozen=True, init=False, repr=False)
class Roll(_Spoken):
    """Throw every die but those at the `held` positions, which count from 0.

    `landed` fixes what the thrown dice show, left to right.

    >>> print(Roll([0, 1]))
    hold dice 1 and 2, roll the rest
    """

    held: tuple[int, ...]
    landed: Dice | None

    def __init__(self, held: Iterable[SupportsIndex] = (), landed: DiceLike | None = None) -> None:
        object.__setattr__(self, "held", _read_positions(held))
        object.__setattr__(self, "landed", None if landed is None else read_faces(landed))

    def __repr__(self) -> str:
        parts = [f"held={self.held}"] if self.held else []
        if self.landed is not None:
            parts.append(f"landed={self.landed}")
        return f"Roll({', '.join(parts)})"


@dataclass(frozen=True, init=False, repr=False)
class Score(_Spoken):
    """Write the dice in a `box`, which ends the turn. In Triple, `sheet` counts from 0.

    >>> print(Score("fh", sheet=2))
    score full house on the third sheet
    """

    box: Box
    sheet: int | None
    # The name as it was typed. Only a sheet can tell whether that means one of its custom boxes.
    _typed = ""

    def __init__(self, box: Box | str, sheet: SupportsIndex | None = None) -> None:
        if isinstance(box, str) and not isinstance(box, Box):
            object.__setattr__(self, "_typed", box)
            box = built_in_box(box) or id_for_name(box) or box
        object.__setattr__(self, "box", Box(box))
        object.__setattr__(self, "sheet", None if sheet is None else read_sheet_index(sheet))

    def box_on(self, layout: Layout) -> Box:
        """Internal: the box that this move means on a sheet. Raises if the sheet lacks it."""
        if not self._typed:
            return layout.read_box(self.box)
        if box := layout.find_box(self._typed):
            return box
        return layout.read_box(self.box if self.box in layout.boxes else self._typed)

    def on(self: SomeScore, layout: Layout) -> SomeScore:
        """Internal: the same move, with the `box` that it means on a sheet."""
        move = copy(self)
        vars(move).update(box=self.box_on(layout), _typed="")
        return move

    def __repr__(self) -> str:
        return f"Score({self.box.value!r}{'' if self.sheet is None else f', sheet={self.sheet}'})"


@dataclass(frozen=True, init=False, repr=False)
class Typed(Score):
    """A whole turn with real dice, entered as `points` in a box and without the dice."""

    points: int
    is_extra_yahtzee: bool

    def __init__(
        self, box: Box | str, sheet: SupportsIndex | None, points: int, is_extra_yahtzee: bool
    ) -> None:
        super().__init__(box, sheet)
        object.__setattr__(self, "points", points)
        object.__setattr__(self, "is_extra_yahtzee", is_extra_yahtzee)

    def __repr__(self) -> str:
        return f"<{self}: {self.points}, typed in>"


@dataclass(frozen=True, init=False, repr=False)
class Take(_Spoken):
    """In Free for All, take a centre `card`, named by its slot from 0 or by its box.

    >>> print(Take(0), "|", Take("sixes"))
    take the first card | take sixes
    """

    card: int | Box

    def __init__(self, card: SupportsIndex | Box | str) -> None:
        slot = whole_number(card)
        if slot is not None and slot not in range(len(ORDINALS)):
            raise refusal(
                "bad_argument",
                "The centre's slots are 0, 1 and 2, not {value}.",
                value=quoted(card),
            )
        object.__setattr__(self, "card", CLASSIC.read_box(card) if slot is None else slot)

    def __repr__(self) -> str:
        return f"Take({self.card.value if isinstance(self.card, Box) else self.card!r})"


@dataclass(frozen=True, repr=False)
class Steal(_Spoken):
    """In Free for All, take the card from the home of the `player` with this name.

    >>> print(Steal("Bo"))
    steal from Bo
    """

    player: str

    def __post_init__(self) -> None:
        if not isinstance(self.player, str):
            raise refusal("bad_player", "No player is called {name}.", name=quoted(self.player))
        check_length(self.player)

    def __repr__(self) -> str:
        return f"Steal({self.player!r})"


@dataclass(frozen=True)
class Bust(_Spoken):
    """In Free for All, end a turn that won nothing.

    >>> print(Bust())
    bust
    """


@dataclass(frozen=True, repr=False)
class Correction:
    """With real dice, a change to a box that a `player` had filled. It uses up no turn.

    `game.undo()` returns a correction that it took back, and `game.play` makes it again.
    """

    player: str
    place: Score
    # What is written instead, which may be in another box.
    to: Typed

    def __str__(self) -> str:
        box = place_in_words(CLASSIC, self.to.box, self.to.sheet)
        return f"{self.player} has {self.to.points} in {box}"

    def __repr__(self) -> str:
        return f"<Correction: {self}>"


# A move that ends a turn.
Ending = Score | Take | Steal | Bust
Move = Roll | Ending


def in_words(move: Move, layout: Layout = CLASSIC) -> Text:
    """The name of a move, which fits after "to" or "can"."""
    match move:
        case Roll(held, None):
            if not held:
                return msg("roll all five dice")
            return plural(
                "hold die {places}, roll the rest",
                "hold dice {places}, roll the rest",
                count=len(held),
                places=listed(position + 1 for position in held),
            )
        case Roll(held, landed):
            return msg(
                "{move} (fixed: {dice})", move=in_words(Roll(held)), dice=spelled(landed or ())
            )
        case Score(box, sheet):
            return msg("score {box}", box=place_in_words(layout, box, sheet))
        case Take(Box() as box):
            return msg("take {card}", card=layout[box].name)
        case Take(slot):
            return msg("take the {ordinal} card", ordinal=ORDINALS[int(slot)])
        case Steal(player):
            return msg("steal from {player}", player=player)
    return msg_in("a move", "bust")


def place_in_words(layout: Layout, box: Box, sheet: int | None) -> Text:
    """The name of a box, and in Triple of its sheet."""
    name = layout.name_of(box)
    if sheet is None:
        return name
    return msg("{box} on the {ordinal} sheet", box=name, ordinal=ORDINALS[sheet])


def read_sheet_index(value: object) -> int:
    index = number_given(value)
    if index is None or index not in range(len(ORDINALS)):
        raise refusal(
            "bad_argument", "Sheets are numbered 0, 1 and 2, not {value}.", value=quoted(value)
        )
    return index


def _read_positions(held: object) -> tuple[int, ...]:
    if (items := first_items(held, DICE_COUNT + 1)) is not None:
        numbers = [whole_number(item) for item in items]
        positions = tuple(position for position in range(DICE_COUNT) if position in numbers)
        if len(positions) == len(numbers):
            return positions
    raise refusal(
        "bad_argument",
        "held lists positions from 0 to 4, each once, not {value}. "
        "To name dice by their faces, use roll(keep=...).",
        value=quoted(held),
    )


FIRST_ROLL = Roll()
# Holding all five would throw nothing, so it is no move.
REROLLS = tuple(
    Roll(held) for size in range(DICE_COUNT) for held in combinations(range(DICE_COUNT), size)
)

_BY_HELD = {move.held: move for move in REROLLS}


def roll_holding(held: tuple[int, ...]) -> Roll:
    """As `Roll(held)`, but quicker, since making a move reads its arguments."""
    return _BY_HELD.get(held) or Roll(held)


def legal_rolls(dice: Dice, rolls_left: int) -> tuple[Roll, ...]:
    if not rolls_left:
        return ()
    return REROLLS if dice else (FIRST_ROLL,)


@lru_cache(maxsize=64)
def scores_on(layout: Layout, sheet: int | None) -> dict[Box, Score]:
    """The move for each box of a sheet. Cached, since making a move reads its arguments."""
    return {box: Score(box, sheet) for box in layout.boxes}
