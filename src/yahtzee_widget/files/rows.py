"""Rows of results as text, HTML, CSV or a pandas frame."""

import csv
import io
import os
import sys
from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from html import escape
from itertools import chain
from pathlib import Path
from typing import Any

from ..engine.errors import YahtzeeError, refusal
from ..engine.values import quoted
from ..i18n import Text, msg, sentences
from .columns import aligned
from .disk import save_text

Rows = Sequence[Mapping[str, object]]
Columns = Mapping[str, Sequence[object]]


def as_csv(rows: Rows, separator: str = ",") -> str:
    return cells_as_csv([rows[0], *(row.values() for row in rows)] if rows else [], separator)


def cells_as_csv(table: Iterable[Iterable[object]], separator: str) -> str:
    if separator not in (",", ";", "\t"):
        raise refusal(
            "bad_argument",
            'The separator is ",", ";" or a tab, not {value}.',
            value=quoted(separator),
        )
    output = io.StringIO()
    # Text is quoted, since some spreadsheets also split at a semicolon.
    writer = csv.writer(output, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for line in table:
        cells = map(_without_formula, line)
        writer.writerow(map(_with_decimal_comma, cells) if separator == ";" else cells)
    return "\ufeff" + output.getvalue()


class _Decimal(float):
    """A float with a decimal comma. The CSV writer takes it for a number, and adds no quotes."""

    def __repr__(self) -> str:
        return super().__repr__().replace(".", ",")

    __str__ = __repr__


def _with_decimal_comma(value: object) -> object:
    return _Decimal(value) if isinstance(value, float) else value


def _without_formula(value: object) -> object:
    is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    # Moodle writes a lone dash for "no grade", and must get it back as it was.
    return f"'{value}" if is_formula and value != "-" else value


# Keeps MathJax from reading dollar signs in names as formulas.
NO_MATH = 'class="tex2jax_ignore mathjax_ignore"'


class Tabular:  # No ABC, since a widget has a metaclass of its own.
    """A result that can be exported as CSV or to pandas."""

    # The files that the result was made from, which saving it must not replace.
    _inputs: Collection[Path] = ()

    @property
    @abstractmethod
    def rows(self) -> list[dict[str, object]]:
        """A dict for each row."""

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write the rows to `path`, as CSV for spreadsheets, in which no text is a formula.

        >>> from yahtzee_widget import coach
        >>> coach.simulate("beginner", games=5).to_csv("totals.csv")
        """
        save_text(path, self._as_csv(), ".csv", inputs=self._inputs)

    def to_pandas(self) -> Any:
        """The rows as a pandas `DataFrame`. Raises `YahtzeeError` if pandas isn't installed.

        >>> from yahtzee_widget import coach
        >>> coach.simulate("beginner", games=5).to_pandas().shape
        (5, 2)
        """
        return as_frame(self._for_pandas(), instead=msg("Without it, use .rows or .to_csv(path)."))

    def _as_csv(self) -> str:
        return as_csv(self.rows)

    def _for_pandas(self) -> Rows | Columns:
        return self.rows


class Columnar(Tabular):
    """A result that is held as columns, since it may have too many rows to make a dict of each."""

    @abstractmethod
    def _columns(self) -> Columns: ...

    @property
    def rows(self) -> list[dict[str, object]]:
        """A dict for each row."""
        columns = self._columns()
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def _as_csv(self) -> str:
        columns = self._columns()
        return cells_as_csv(chain([columns], zip(*columns.values(), strict=True)), ",")

    def _for_pandas(self) -> Columns:
        return self._columns()


def as_frame(
    rows: Rows | Columns, columns: Sequence[str] | None = None, instead: Text | None = None
) -> Any:
    """A pandas frame. Given `columns`, it has them even when there are no rows."""
    try:
        import pandas
    except ImportError:
        cause = msg("pandas isn't installed here. Install it with: pip install pandas.")
        if sys.platform == "emscripten":  # A site's visitors can install nothing.
            cause = msg(
                "pandas isn't part of this site. Whoever builds the site can add it, "
                "with --with pandas."
            )
        raise YahtzeeError(sentences(cause, instead), code="missing_package") from None
    return pandas.DataFrame(rows, columns=columns)


def as_text(rows: Rows) -> str:
    return aligned(_cells(rows)) if rows else str(msg("(no rows)"))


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
