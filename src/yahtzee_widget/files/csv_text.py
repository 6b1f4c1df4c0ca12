"""Rows as CSV that spreadsheets open as UTF-8, and in which no text is a formula."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from ..engine.errors import YahtzeeError
from ..engine.values import quoted
from ..i18n import msg

Rows = Sequence[Mapping[str, object]]


def as_csv(rows: Rows, separator: str = ",") -> str:
    return cells_as_csv([rows[0], *(row.values() for row in rows)] if rows else [], separator)


def cells_as_csv(table: Iterable[Iterable[object]], separator: str) -> str:
    if separator not in (",", ";", "\t"):
        raise YahtzeeError(
            msg('The separator is ",", ";" or a tab, not {value}.', value=quoted(separator))
        )
    output = io.StringIO()
    # Text is quoted, since some spreadsheets also split at a semicolon.
    writer = csv.writer(output, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for line in table:
        cells = map(_inert, line)
        writer.writerow(map(_with_decimal_comma, cells) if separator == ";" else cells)
    return "\ufeff" + output.getvalue()


class _Decimal(float):
    """Still a number to the writer, and so not quoted."""

    def __repr__(self) -> str:
        return super().__repr__().replace(".", ",")

    __str__ = __repr__


def _with_decimal_comma(value: object) -> object:
    return _Decimal(value) if isinstance(value, float) else value


def _inert(value: object) -> object:
    is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    # Moodle writes a lone dash for "no grade", and must get it back as it was.
    return f"'{value}" if is_formula and value != "-" else value
