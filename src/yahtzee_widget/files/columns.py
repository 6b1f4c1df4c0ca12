"""Columns of plain text."""

import unicodedata
from collections.abc import Sequence

# Stands in an empty cell.
DOT = "."


def aligned(table: Sequence[Sequence[str]]) -> str:
    """Rows of text in columns: the first flush left, and the rest flush right."""
    label_width, *widths = (max(map(width, column)) for column in zip(*table, strict=True))
    return "\n".join(
        label
        + " " * (label_width - width(label))
        + "".join(
            " " * (column + 2 - width(cell)) + cell
            for cell, column in zip(cells, widths, strict=True)
        )
        for label, *cells in table
    )


def wrapped(text: str, most: int) -> list[str]:
    """Lines of up to `most` columns. A longer word is cut, as a sentence with no spaces must be."""
    lines = [""]
    for word in text.split():
        if lines[-1] and width(f"{lines[-1]} {word}") > most:
            lines.append("")
        for letter in f" {word}" if lines[-1] else word:
            if width(lines[-1] + letter) > most:
                lines.append("")
            lines[-1] += letter
    return lines


def width(text: str) -> int:
    """Columns taken in a fixed-width font, where CJK and emoji take two and accents none."""
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
        if unicodedata.category(c) not in ("Mn", "Cf")
    )
