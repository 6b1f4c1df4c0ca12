"""Games and sheets as plain text."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from .boxes import LOWER, UPPER
from .dice import spelled
from .scoring import YAHTZEE_BONUS
from .words import counted, listed

if TYPE_CHECKING:
    from .free_for_all import FreeForAll
    from .game import Game
    from .sheet import Sheet
    from .turns import TurnGame


class Column(NamedTuple):
    """A sheet under its heading. In Triple, the last of a player's three has their `total`."""

    heading: str
    sheet: Sheet
    total: int | None = None


class Row(NamedTuple):
    """A line of the score pad, with a cell for each column. An open box is `OPEN`."""

    label: str
    cells: list[str]
    is_sum: bool = False


OPEN = "."


def columns(game: Game) -> list[Column]:
    if len(game.rules.multipliers) == 1:
        return [Column(name, sheet) for name, (sheet,) in game.sheets.items()]
    first, second, third = sheet_marks(game.rules.multipliers)
    return [
        column
        for name, sheets in game.sheets.items()
        for column in [
            Column(f"{name} {first}", sheets[0]),
            Column(second, sheets[1]),
            Column(third, sheets[2], game.totals[name]),
        ]
    ]


def sheet_marks(multipliers: Sequence[int]) -> list[str]:
    """What heads each of Triple's sheets: its multiplier if they have any, else its place."""
    if max(multipliers) > 1:
        return [f"\u00d7{multiplier}" for multiplier in multipliers]
    return ["1st", "2nd", "3rd"][: len(multipliers)]


def rows(pad: Sequence[Column]) -> list[Row]:
    def row(label: str, numbers: list[int | None], is_sum: bool = False) -> Row:
        blank = "" if is_sum else OPEN
        return Row(label, [blank if n is None else str(n) for n in numbers], is_sum)

    sheets = [column.sheet for column in pad]
    totals = [column.total for column in pad]
    return [
        *([Row("", [c.heading for c in pad], is_sum=True)] if pad[0].heading else []),
        *(row(box.label, [sheet[box] for sheet in sheets]) for box in UPPER),
        row("Upper bonus", [sheet.upper_bonus for sheet in sheets], is_sum=True),
        *(row(box.label, [sheet[box] for sheet in sheets]) for box in LOWER),
        row("Yahtzee bonus", [s.yahtzee_bonuses * YAHTZEE_BONUS for s in sheets], is_sum=True),
        row("Total", [sheet.total for sheet in sheets], is_sum=True),
        *([] if totals[-1] is None else [row("Grand total", totals, is_sum=True)]),
    ]


def headline(game: TurnGame[Any], *, dice: bool = True) -> str:
    if game.player is None:
        return game._result()
    parts = [f"{game.player} to play", f"turn {game.turn}"]
    if dice and game.dice:
        parts.append(spelled(game.dice))
    return ", ".join([*parts, f"{counted(game.rolls_left, 'roll')} left"])


def pad(columns: Sequence[Column]) -> str:
    """The score pad, with a dot for an open box."""
    return aligned([[row.label, *row.cells] for row in rows(columns)])


def mat(game: FreeForAll) -> str:
    table = [["", "Points", "At home", "Mark"]]
    for name, home in game.homes.items():
        held = [str(home.card), spelled(home.mark)] if home else [OPEN, OPEN]
        table.append([name, str(game.totals[name]), *held])
    supply = f"{counted(game.cards_left, 'card')} and {counted(game.chips_left, 'chip')} left"
    return f"Centre: {listed(game.centre)}\n{supply}\n\n{aligned(table)}"


def aligned(table: Sequence[Sequence[str]]) -> str:
    """Rows of text in columns: the first flush left, and the rest flush right."""
    label_width, *widths = (max(map(width, column)) for column in zip(*table, strict=True))
    return "\n".join(
        label
        + " " * (label_width - width(label))
        + "".join(
            " " * (room + 2 - width(cell)) + cell for cell, room in zip(cells, widths, strict=True)
        )
        for label, *cells in table
    )


def width(text: str) -> int:
    """Columns taken in a fixed-width font, where CJK and emoji take two and accents none."""
    return sum(
        2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
        if unicodedata.category(c) not in ("Mn", "Cf")
    )
