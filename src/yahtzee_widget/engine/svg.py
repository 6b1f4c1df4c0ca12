"""Games and sheets as SVG pictures, for wherever no widget runs."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape
from typing import TYPE_CHECKING

from .dice import Dice, spelled
from .text import Row, rows, width

if TYPE_CHECKING:
    from .sheet import Sheet

_FELT, _PAPER, _SHADE, _RULED, _INK = "#1c6347", "#fbf6e9", "#efe6cf", "#d9cfb4", "#26231d"
_MARGIN, _ROW, _LABELS, _COLUMN, _DIE = 12, 22, 130, 76, 44
_LETTER = 8  # A generous width for one letter: SVG can't measure or wrap text.
# Which of a die's nine places, in reading order, hold a pip.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def picture(
    sheets: Mapping[str, Sheet], headline: str = "", dice: Dice = (), footnote: str = ""
) -> str:
    """The score pad on felt, under a headline and the dice if there are any."""
    inner = max(_LABELS + _COLUMN * len(sheets), 330 if headline else 0)
    parts, top = [], _MARGIN
    if headline:
        parts.append(_text(_MARGIN, top + 14, _clipped(headline, inner), f'fill="{_PAPER}"'))
        top += _ROW + 4
    if dice:
        parts += [_die(_MARGIN + place * (_DIE + 8), top, face) for place, face in enumerate(dice)]
        top += _DIE + _MARGIN
    pad, top = _pad(sheets, top, inner)
    parts += pad
    if footnote:
        parts.append(_text(_MARGIN, top + 18, footnote, f'fill="{_PAPER}" font-size="12"'))
        top += _ROW
    wide, high = inner + 2 * _MARGIN, top + _MARGIN
    title = " ".join(filter(None, [headline or "Score sheet", spelled(dice)]))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}" '
        f'viewBox="0 0 {wide} {high}" role="img" font-family="system-ui, sans-serif" '
        f'font-size="13" fill="{_INK}"><title>{escape(title)}</title>'
        f'<rect width="{wide}" height="{high}" rx="12" fill="{_FELT}"/>{"".join(parts)}</svg>'
    )


def _pad(sheets: Mapping[str, Sheet], top: int, inner: int) -> tuple[list[str], int]:
    """The pad's elements, and where it ends."""
    lines = [
        (row, ["" if cell is None else str(cell) for cell in row.cells]) for row in rows(sheets)
    ]
    column = (inner - _LABELS) // len(sheets)
    if any(sheets):
        lines.insert(0, (Row("", [], is_sum=True), [_clipped(name, column) for name in sheets]))
    parts = []
    for row, cells in lines:
        weight = 'font-weight="700"' if row.is_sum else ""
        parts.append(
            f'<rect x="{_MARGIN}" y="{top}" width="{inner}" height="{_ROW}" '
            f'fill="{_SHADE if row.is_sum else _PAPER}" stroke="{_RULED}"/>'
        )
        parts.append(_text(_MARGIN + 8, top + 16, row.label, weight))
        for place, cell in enumerate(cells):
            middle = _MARGIN + _LABELS + column * place + column // 2
            parts.append(_text(middle, top + 16, cell, f'text-anchor="middle" {weight}'))
        top += _ROW
    return parts, top


def _die(left: int, top: int, face: int) -> str:
    step = _DIE // 4
    pips = "".join(
        f'<circle cx="{left + step * (place % 3 + 1)}" cy="{top + step * (place // 3 + 1)}" r="4"/>'
        for place in map(int, _PIPS[face])
    )
    return (
        f'<rect x="{left}" y="{top}" width="{_DIE}" height="{_DIE}" rx="8" fill="{_PAPER}"/>{pips}'
    )


def _text(x: int, y: int, words: str, attributes: str) -> str:
    return f'<text x="{x}" y="{y}" {attributes}>{escape(words)}</text>' if words else ""


def _clipped(words: str, room: int) -> str:
    most = room // _LETTER
    if width(words) <= most:
        return words
    while width(words) >= most:
        words = words[:-1]
    return words + "…"
