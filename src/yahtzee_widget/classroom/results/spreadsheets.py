"""The cells of a teacher's spreadsheet, from a CSV file or a workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable
from datetime import datetime, time
from itertools import islice
from typing import NamedTuple

from ...engine.errors import refusal
from ...files.documents import MOST_BYTES

ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
# What Excel and Numbers write. Left to choose from every encoding, chardet misreads names.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac-roman")
_MOST_ROWS, _MOST_COLUMNS, _MOST_UNPACKED = 20_000, 500, 50_000_000


class Table(NamedTuple):
    # No row is empty. Rows may differ in length.
    rows: list[list[str]]
    separator: str
    # Each row's number in the spreadsheet, from 1.
    numbers: list[int]

    def from_first_full_row(self) -> "Table":
        """The table without any title or notes above it."""
        filled = [sum(map(bool, row)) for row in self.rows]
        usual = Counter(reversed(filled)).most_common(1)[0][0]
        first = next(n for n, count in enumerate(filled) if count >= usual)
        return self._replace(rows=self.rows[first:], numbers=self.numbers[first:])


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def tables_in(data: bytes, file: str, most: int = MOST_BYTES) -> list[Table]:
    """Each sheet of a workbook, or a CSV cut at each separator. The headings decide among them."""
    if len(data) > most:
        raise refusal(
            "too_large", "{file} is over 1 MB. Save just the class list as CSV.", file=file
        )
    sheets = _sheets(data, file) if is_workbook(data) else _cut(data, file)
    if any(len(one.rows) > _MOST_ROWS or max(map(len, one.rows)) > _MOST_COLUMNS for one in sheets):
        raise refusal(
            "too_large",
            "{file} has over {rows:,} rows or {columns} columns. Save just the class list.",
            file=file,
            rows=_MOST_ROWS,
            columns=_MOST_COLUMNS,
        )
    if not sheets:
        raise refusal("bad_class_list", "{file} is empty. Save the class list again.", file=file)
    return sheets


def _cut(data: bytes, file: str) -> list[Table]:
    import chardet

    try:
        # chardet reads only the start, which codes could fill before the first accented name.
        sample = re.sub(rb"[A-Za-z2-7]{40,}", b"", data)
        encoding = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
        text = data.decode(encoding or "utf-8")
        lines = io.StringIO(text.replace("\0", ""), newline="").readlines()
        tables = (
            _filled(csv.reader(lines, delimiter=separator, skipinitialspace=True), separator)
            for separator in "\t;,"  # In a tie the first wins, and names often hold a comma.
        )
        return [table for table in tables if table.rows]
    except (UnicodeError, csv.Error):
        raise refusal(
            "bad_class_list",
            "{file} can't be read as CSV. Save it again, as CSV UTF-8 or as .xlsx.",
            file=file,
        ) from None


def _sheets(data: bytes, file: str) -> list[Table]:
    import openpyxl

    found = []
    try:
        if (
            sum(one.file_size for one in zipfile.ZipFile(io.BytesIO(data)).filelist)
            > _MOST_UNPACKED
        ):
            raise zipfile.BadZipFile
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which we don't read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # Some programs misstate them.
                cells = (map(_text, row) for row in sheet.iter_rows(values_only=True))
                if sheet.sheet_state == "visible" and (table := _filled(cells, ",")).rows:
                    found.append(table)
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise.
        raise refusal(
            "bad_class_list",
            "{file} can't be read as a workbook. Save it as .xlsx or as CSV.",
            file=file,
        ) from None
    return found


def _text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time.min:
        value = value.date()
    return "" if value is None else str(value)


def _filled(rows: Iterable[Iterable[str]], separator: str) -> Table:
    """The rows with a letter or a digit, up to one more than the limit."""
    numbered = enumerate(map(list, rows), 1)
    filled = ((number, row) for number, row in numbered if any(map(str.isalnum, "".join(row))))
    kept = dict(islice(filled, _MOST_ROWS + 1))
    return Table(list(kept.values()), separator, list(kept))
