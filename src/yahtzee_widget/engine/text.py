"""Games and sheets as plain text."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from .boxes import LOWER, UPPER
from .dice import spelled
from .scoring import YAHTZEE_BONUS
from .words import brief, counted, does, listed

if TYPE_CHECKING:
    from .game import Game
    from .sheet import Sheet


class Row(NamedTuple):
    """A line of the score pad, with a cell for each sheet. None is an open box."""

    label: str
    cells: list[int | None]
    is_sum: bool = False


def rows(sheets: Mapping[str, Sheet]) -> list[Row]:
    columns = sheets.values()
    return [
        *(Row(box.label, [sheet[box] for sheet in columns]) for box in UPPER),
        Row("Upper bonus", [sheet.upper_bonus for sheet in columns], is_sum=True),
        *(Row(box.label, [sheet[box] for sheet in columns]) for box in LOWER),
        Row("Yahtzee bonus", [s.yahtzee_bonuses * YAHTZEE_BONUS for s in columns], is_sum=True),
        Row("Total", [sheet.total for sheet in columns], is_sum=True),
    ]


def result(game: Game) -> str:
    """How a finished game came out."""
    best = game.totals[game.winners[0]]
    winners = [brief(name) for name in game.winners]
    if len(game.players) == 1:
        return f"{does(winners[0], 'score')} {best}"
    if len(winners) == 1:
        return f"{does(winners[0], 'win')} with {best}"
    return f"{listed(winners)} share the win with {best}"


def headline(game: Game, *, dice: bool = True) -> str:
    if game.player is None:
        return result(game)
    parts = [f"{game.player} to play", f"turn {game.turn}"]
    if dice and game.dice:
        parts.append(spelled(game.dice))
    return ", ".join([*parts, f"{counted(game.rolls_left, 'roll')} left"])


def pad(sheets: Mapping[str, Sheet]) -> str:
    """The score pad in aligned columns, with a dot for an open box."""
    table = [
        [row.label, *("." if cell is None else str(cell) for cell in row.cells)]
        for row in rows(sheets)
    ]
    if any(sheets):
        table.insert(0, ["", *sheets])
    label_width, *widths = (max(map(width, column)) for column in zip(*table, strict=True))
    return "\n".join(
        label.ljust(label_width)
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
