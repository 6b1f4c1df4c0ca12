"""A tournament as SVG: each bot's mean and interval, beside a grid of who beats whom."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...files.columns import wrapped
from ...games.pictures.svg import (
    BOLD,
    CENTRED,
    FELT,
    INK,
    PAPER,
    RULED,
    distinct_names,
    document,
    label,
    pixels_for,
)
from ...i18n import msg

_EDGE, _RANK, _FIGURES, _PLOT = 12, 26, 84, 110
_ROW, _CELL, _LINE = 20, 20, 16
_NARROWEST, _WIDEST_NAME, _MOST_COLUMNS = 332, 144, 32
_RED, _WINS, _LOSES = "#b3301f", "#4fa97f", "#e8935c"
_RIGHT, _SMALL = 'text-anchor="end"', 'font-size="10"'


class Entry(NamedTuple):
    rank: int
    name: str
    mean: float
    margin: float


def leaderboard(
    caption: str,
    entries: Sequence[Entry],
    share: Callable[[str, str], float],
    faults: Sequence[str],
) -> str:
    """`share` is how often one name beats another. The grid has a column for each of the best."""
    names = distinct_names([one.name for one in entries], _WIDEST_NAME)
    rivals = entries[:_MOST_COLUMNS] if len(entries) > 1 else []
    plot = _EDGE + _RANK + max(map(pixels_for, names), default=0) + _FIGURES + 10
    grid = plot + _PLOT + 10
    wide = max(grid + _CELL * len(rivals) + _EDGE, _NARROWEST)
    parts, top = [label(_EDGE, 22, caption, BOLD)], 50
    for column, rival in enumerate(rivals):
        parts.append(
            label(grid + _CELL * (column + 0.5), 45, str(rival.rank), f"{CENTRED} {_SMALL}")
        )
    for number, (one, name) in enumerate(zip(entries, names, strict=True)):
        y = top + _ROW * number
        parts += [
            f'<path d="M{_EDGE} {y}H{wide - _EDGE}" stroke="{RULED}"/>',
            label(_EDGE + _RANK - 8, y + 15, str(one.rank), _RIGHT),
            label(_EDGE + _RANK, y + 15, name),
            label(plot - 10, y + 15, _figures(one), f'{_RIGHT} font-size="12"'),
        ]
        parts += [
            _cell(grid + _CELL * column, y, share(one.name, rival.name))
            for column, rival in enumerate(rivals)
            if rival is not one
        ]
    notes = []
    if entries:
        parts += _intervals(entries, plot, top)
        notes.append(str(msg("Each line is the 95% interval of a bot's mean total.")))
    if rivals:
        words = msg("Each square is the % of games that it won against the bot of that rank.")
        notes.append(str(words))
    top = top + _ROW * len(entries) + 6 if entries else 30
    for text, colour in [*((note, INK) for note in notes), *((fault, _RED) for fault in faults)]:
        top += 6 if colour == _RED else 0
        for line in wrapped(text, (wide - 2 * _EDGE) // 7):
            top += _LINE
            parts.append(label(_EDGE, top, line, f'font-size="12" fill="{colour}"'))
    # A screen reader gets nothing of a picture but its title.
    spoken = [f"{one.rank}. {one.name}: {_figures(one)}" for one in entries]
    paper = f'<rect width="{wide}" height="{top + _EDGE}" rx="10" fill="{PAPER}"/>'
    title = "; ".join([caption, *spoken, *faults])
    return document(wide, top + _EDGE, title, paper + "".join(parts))


def _figures(one: Entry) -> str:
    if math.isinf(one.margin):  # One game has no interval.
        return str(msg("{mean:.1f}", mean=one.mean))
    return str(msg("{mean:.1f} ± {margin:.1f}", mean=one.mean, margin=one.margin))


def _intervals(entries: Sequence[Entry], left: int, top: int) -> list[str]:
    spans = [(one.mean, one.margin if one.margin < math.inf else 0) for one in entries]
    low = math.floor(min(mean - margin for mean, margin in spans) / 10) * 10
    high = math.floor(max(mean + margin for mean, margin in spans) / 10) * 10 + 10
    scale = _PLOT / (high - low)
    parts = [
        label(left, top - 5, str(low), _SMALL),
        label(left + _PLOT, top - 5, str(high), f"{_RIGHT} {_SMALL}"),
    ]
    for number, (mean, margin) in enumerate(spans):
        x, y = left + (mean - low) * scale, top + _ROW * (number + 0.5)
        line = f"M{x - margin * scale:.1f} {y}h{2 * margin * scale:.1f}"
        parts.append(f'<path d="{line}" stroke="{FELT}" stroke-width="2"/>')
        parts.append(f'<circle cx="{x:.1f}" cy="{y}" r="2.5" fill="{FELT}"/>')
    return parts


def _cell(x: int, y: int, share: float) -> str:
    return (
        f'<rect x="{x}" y="{y + 1}" width="{_CELL - 1}" height="{_ROW - 1}" '
        f'fill="{_WINS if share > 0.5 else _LOSES}" fill-opacity="{abs(2 * share - 1):.2f}"/>'
    ) + label(x + _CELL / 2 - 0.5, y + 14, f"{100 * share:.0f}", f"{CENTRED} {_SMALL}")
