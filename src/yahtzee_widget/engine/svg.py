"""Dice, sheets and the mat as SVG pictures, for wherever no widget runs.

The games import this on first use, so that the play page starts without it.
"""

from __future__ import annotations

import math
import textwrap
from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from .dice import Dice, spelled
from .mat import SIDES
from .text import OPEN, Column, headline, rows, width
from .words import counted

if TYPE_CHECKING:
    from .cards import Card
    from .free_for_all import FreeForAll

FELT, PAPER, INK, GOLD = "#1c6347", "#fbf6e9", "#26231d", "#f6c64d"
_SHADE, _RULED = "#efe6cf", "#d9cfb4"
_SEAT_COLOURS = ("#8a3b2e", "#2b5c8a", "#7d5f16", "#63478a", "#1b6b64", "#8a4767")
_MARGIN, _ROW, _LABELS, _DIE = 12, 22, 130, 44
_LETTER = 8  # A generous width for one letter: SVG can't measure or wrap text.
# Which of a die's nine places, in reading order, hold a pip.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_CENTRED, _BOLD, _ON_FELT = 'text-anchor="middle"', 'font-weight="700"', f'fill="{PAPER}"'


def dice_picture(dice: Dice, size: int = _DIE) -> str:
    """Dice on no background, to stand in a line of text or on a slide."""
    wide = len(dice) * size * 1.2 - size * 0.2 + 2
    return document(wide, size + 2, spelled(dice), _dice(1, 1, dice, size))


def pad_picture(
    columns: Sequence[Column], heading: str = "", dice: Dice = (), footnote: str = ""
) -> str:
    """The score pad on felt, under a heading and the dice if there are any."""
    each = 76 if len(columns) <= 9 else 56
    inner = max(_LABELS + each * len(columns), 330 if heading else 0)
    column = (inner - _LABELS) // len(columns)
    parts = []
    for number, row in enumerate(lines := rows(columns)):
        top, weight = number * _ROW, _BOLD if row.is_sum else ""
        parts.append(
            f'<rect y="{top}" width="{inner}" height="{_ROW}" '
            f'fill="{_SHADE if row.is_sum else PAPER}" stroke="{_RULED}"/>'
        )
        parts.append(label(8, top + 16, row.label, weight))
        for place, cell in enumerate(row.cells):
            words = "" if cell == OPEN and not row.is_sum else _clipped(cell, column)
            middle = _LABELS + column * place + column // 2
            parts.append(label(middle, top + 16, words, f"{_CENTRED} {weight}"))
    return _on_felt("".join(parts), inner, len(lines) * _ROW, heading, dice, footnote)


def mat_picture(game: FreeForAll, footnote: str = "") -> str:
    """The six-sided mat, with the centre cards, the homes and everyone's points."""
    wide, high = 600, 440

    def around(side: float, reach: float) -> tuple[float, float]:
        angle = math.radians(210 + 60 * side)
        across, down = math.cos(angle) * wide / 2, math.sin(angle) * high / math.sqrt(3)
        return round(wide / 2 + across * reach, 1), round(high / 2 + down * reach, 1)

    colours = dict(zip(SIDES[len(game.players)], _SEAT_COLOURS, strict=False))
    parts = []
    for side in range(6):
        corners = [around(0, 0), around(side - 0.5, 1), around(side + 0.5, 1)]
        parts.append(
            f'<polygon points="{" ".join(f"{x},{y}" for x, y in corners)}" stroke="{PAPER}" '
            f'stroke-opacity=".2" fill="{colours.get(side, INK)}" fill-opacity=".9"/>'
        )
    for side, (name, home) in zip(colours, game.homes.items(), strict=True):
        x, y = around(side, 0.6)
        words = f"{_clipped(name, 96)}: {game.totals[name]}"
        parts.append(label(x, y - 32, words, f"{_CENTRED} {_BOLD} {_ON_FELT}"))
        if home:
            parts += [_card(x, y - 24, home.card), _dice(x - 46, y + 22, home.mark, 16)]
    for slot, card in enumerate(game.centre):
        parts.append(_card(wide / 2 + (slot - 1) * 124, high / 2 - 21, card))
    supply = f"{counted(game.cards_left, 'card')}, {counted(game.chips_left, 'chip')} left"
    parts.append(label(wide / 2, high / 2 + 40, supply, f"{_CENTRED} {_ON_FELT}"))
    return _on_felt("".join(parts), wide, high, headline(game, dice=False), game.dice, footnote)


def words_picture(words: str, dice: Dice, footnote: str, more: Sequence[str] = ()) -> str:
    """A paragraph, and `more` lines, under some dice."""
    inner = 520
    lines = [line for text in (words, *more) for line in textwrap.wrap(text, inner // _LETTER)]
    body = "".join(label(0, 14 + n * 18, line, _ON_FELT) for n, line in enumerate(lines))
    return _on_felt(body, inner, len(lines) * 18 + 4, "", dice, footnote, title=words)


def document(wide: float, high: float, title: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{wide:g}" height="{high:g}" '
        f'viewBox="0 0 {wide:g} {high:g}" role="img" font-family="system-ui, sans-serif" '
        f'font-size="13" fill="{INK}"><title>{escape(title)}</title>{body}</svg>'
    )


def label(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" {attributes}>{escape(words)}</text>' if words else ""


def _on_felt(
    body: str,
    inner: int,
    high: int,
    heading: str,
    dice: Dice,
    footnote: str,
    title: str = "Score sheet",
) -> str:
    parts, top = [], _MARGIN
    if heading:
        parts.append(label(_MARGIN, top + 14, _clipped(heading, inner), _ON_FELT))
        top += _ROW + 4
    if dice:
        parts.append(_dice(_MARGIN, top, dice, _DIE))
        top += _DIE + _MARGIN
    parts.append(f'<g transform="translate({_MARGIN} {top})">{body}</g>')
    top += high
    if footnote:
        parts.append(label(_MARGIN, top + 18, footnote, f'{_ON_FELT} font-size="12"'))
        top += _ROW
    wide, high = inner + 2 * _MARGIN, top + _MARGIN
    felt = f'<rect width="{wide}" height="{high}" rx="12" fill="{FELT}"/>'
    title = " ".join(filter(None, [heading or title, spelled(dice)]))
    return document(wide, high, title, felt + "".join(parts))


def _card(middle: float, top: float, card: Card) -> str:
    chips = f" + {counted(card.chips, 'chip')}" if card.chips else ""
    return (
        f'<rect x="{middle - 58:g}" y="{top:g}" width="116" height="42" rx="6" fill="{PAPER}"/>'
        + label(middle, top + 17, card.box.label, _CENTRED)
        + label(middle, top + 34, f"{card.points}{chips}", f"{_CENTRED} {_BOLD}")
    )


def _dice(left: float, top: float, dice: Dice, size: int) -> str:
    parts = []
    for number, face in enumerate(dice):
        x, step = left + number * size * 1.2, size / 4
        parts.append(
            f'<rect x="{x:g}" y="{top:g}" width="{size}" height="{size}" rx="{size * 0.18:g}" '
            f'fill="{PAPER}" stroke="{INK}"/>'
        )
        parts += [
            f'<circle cx="{x + step * (place % 3 + 1):g}" cy="{top + step * (place // 3 + 1):g}" '
            f'r="{size / 11:.1f}"/>'
            for place in map(int, _PIPS[face])
        ]
    return "".join(parts)


def _clipped(words: str, room: int) -> str:
    most = room // _LETTER
    if width(words) <= most:
        return words
    while width(words) >= most:
        words = words[:-1]
    return words + "…"
