"""Rows of results as text, HTML, CSV or a pandas frame."""

import csv
import io
import os
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from ..engine.errors import YahtzeeError
from ..engine.files import save_text
from ..engine.text import aligned

Rows = Sequence[Mapping[str, object]]
# Keeps MathJax from reading dollar signs in names as formulas.
NO_MATH = 'class="tex2jax_ignore mathjax_ignore"'


class Records(ABC):
    """A result that can leave for a spreadsheet or for pandas."""

    @property
    @abstractmethod
    def rows(self) -> list[dict[str, object]]:
        """A dict for each row."""

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write a file that spreadsheets open as UTF-8, and in which no text is a formula."""
        save_text(path, as_csv(self.rows))

    def to_pandas(self) -> Any:
        try:
            import pandas
        except ImportError:
            raise YahtzeeError(
                "pandas isn't installed here. Install it, or use .rows or .to_csv(path)."
            ) from None
        return pandas.DataFrame(self.rows)


def as_csv(rows: Rows) -> str:
    output = io.StringIO()
    table = [list(rows[0]), *(row.values() for row in rows)] if rows else []
    # Text is quoted, since some spreadsheets also split at a semicolon.
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_inert, line) for line in table)
    return "\ufeff" + output.getvalue()


def as_text(rows: Rows) -> str:
    return aligned(_cells(rows)) if rows else "(no rows)"


def as_html(rows: Rows) -> str:
    def line(cells: list[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    if not rows:
        return ""
    head, *body = _cells(rows)
    lines = "".join(line(cells, "td") for cells in body)
    return f"<table {NO_MATH}><thead>{line(head, 'th')}</thead><tbody>{lines}</tbody></table>"


def _cells(rows: Rows) -> list[list[str]]:
    def shown(value: object) -> str:
        if isinstance(value, float):
            return f"{round(value, 2) + 0.0:.2f}"  # Adding 0 turns -0 into 0.
        return "" if value is None else str(value)

    return [list(rows[0]), *([shown(value) for value in row.values()] for row in rows)]


def _inert(value: object) -> object:
    is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_formula else value
