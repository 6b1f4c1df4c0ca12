"""The parts that every SVG picture is made of: felt, dice and labels."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from ...engine.dice import Dice, spelled
from ...files.columns import width, wrapped

FELT, PAPER, INK = "#1c6347", "#fbf6e9", "#26231d"
RULED = "#d9cfb4"
ROW = 22
_MARGIN, _DIE = 12, 44
_LETTER = 8  # A generous width for one letter: SVG can't measure or wrap text.
# Which of a die's nine places, in reading order, hold a pip. 0 is a blank die.
PIPS = {0: "", 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
CENTRED, BOLD, ON_FELT = 'text-anchor="middle"', 'font-weight="700"', f'fill="{PAPER}"'


def dice_picture(dice: Dice, size: int = _DIE) -> str:
    """Dice on no background, to stand in a line of text or on a slide."""
    wide = len(dice) * size * 1.2 - size * 0.2 + 2
    return document(wide, size + 2, spelled(filter(None, dice)), dice_row(1, 1, dice, size))


class Passage(NamedTuple):
    """A paragraph, then some dice, then `more` lines."""

    words: str
    dice: Dice
    more: Sequence[str]


def words_picture(heading: str, passages: Sequence[Passage], footnote: str) -> str:
    """Paragraphs and dice on felt, as a picture of an exercise or a quiz."""
    inner, top, parts = 520, 0, []

    def write(text: str, attributes: str) -> None:
        nonlocal top
        for paragraph in text.split("\n"):
            for line in wrapped(paragraph, inner // _LETTER):
                parts.append(label(0, top + 14, line, attributes))
                top += 18

    for words, dice, more in passages:
        if parts or heading:
            parts.append(f'<path d="M0 {top + 3}h{inner}" stroke="{PAPER}" stroke-opacity=".3"/>')
            top += _MARGIN
        write(words, f"{ON_FELT} {BOLD}")
        if dice:
            size = _DIE if len(passages) == 1 else 28
            parts.append(dice_row(0, top + 6, dice, size))
            top += size + _MARGIN
        for text in more:
            write(text, ON_FELT)
        top += 4
    # A screen reader gets nothing of a picture but its title.
    title = " ".join(
        filter(None, [heading, *(t for p in passages for t in (p.words, spelled(p.dice), *p.more))])
    )
    return on_felt("".join(parts), inner, top, heading, (), footnote, title)


def document(wide: float, high: float, title: str, body: str) -> str:
    """A whole SVG document around `body`."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{wide:g}" height="{high:g}" '
        f'viewBox="0 0 {wide:g} {high:g}" role="img" font-family="system-ui, sans-serif" '
        f'font-size="13" fill="{INK}"><title>{escape(title)}</title>{body}</svg>'
    )


def label(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" {attributes}>{escape(words)}</text>' if words else ""


def on_felt(
    body: str, inner: int, high: int, heading: str, dice: Dice, footnote: str, title: str = ""
) -> str:
    """A picture of `body`, which is `inner` by `high` pixels, under a heading and dice.

    With no `title`, the heading and the dice are its title.
    """
    parts, top = [], _MARGIN
    if heading:
        parts.append(label(_MARGIN, top + 14, clipped(heading, inner), ON_FELT))
        top += ROW + 4
    if dice:
        parts.append(dice_row(_MARGIN, top, dice, _DIE))
        top += _DIE + _MARGIN
    parts.append(f'<g transform="translate({_MARGIN} {top})">{body}</g>')
    top += high
    if footnote:
        parts.append(label(_MARGIN, top + 18, footnote, f'{ON_FELT} font-size="12"'))
        top += ROW
    wide, high = inner + 2 * _MARGIN, top + _MARGIN
    felt = f'<rect width="{wide}" height="{high}" rx="12" fill="{FELT}"/>'
    title = title or f"{heading} {spelled(dice)}".strip()
    return document(wide, high, title, felt + "".join(parts))


def dice_row(left: float, top: float, dice: Dice, size: int) -> str:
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
            for place in map(int, PIPS[face])
        ]
    return "".join(parts)


def pixels_for(words: str) -> int:
    """About how wide these words are drawn."""
    return width(words) * _LETTER


def distinct_names(names: Sequence[str], space: int) -> list[str]:
    """The names, clipped to `space` pixels. Any that would look alike keep where they differ."""
    short = [clipped(name, space) for name in names]

    def distinct(name: str, cut: str) -> str:
        alike = [other for other, its_cut in zip(names, short, strict=True) if its_cut == cut]
        if len(alike) == 1:
            return cut
        shared = max(n for n in range(len(name) + 1) if sum(o[:n] == name[:n] for o in alike) > 1)
        return clipped(f"{clipped(name, space // 2)}{name[max(shared - 1, 0) :]}", space)

    shown = list(map(distinct, names, short))
    if len(set(shown)) == len(shown):
        return shown
    return [clipped(f"{seat}. {name}", space) for seat, name in enumerate(names, 1)]


def clipped(words: str, space: int) -> str:
    """The words, cut short with an ellipsis if they are wider than `space` pixels."""
    most = space // _LETTER
    if width(words) <= most:
        return words
    while width(words) >= most:
        words = words[:-1]
    return words + "…"
