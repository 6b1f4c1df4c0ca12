"""The codes in a text, a web page or a form's spreadsheet, each as a file of its own."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from json import detect_encoding
from typing import NamedTuple

from ...engine.errors import UnavailableError, YahtzeeError, refusal
from ...engine.players import LONGEST_NAME
from ...files.documents import MOST_BYTES
from ...i18n import Language, Text, msg, sentences
from .attempts import grouped
from .codes import Code, codes_in, has_code, lines_of
from .roster import is_timed, likely_name_columns
from .sources import MOST_TEXT, MOST_UNPACKED, ZIP_FAULTS, File, most_bytes_of, unpack
from .spreadsheets import ENDINGS, Table, is_workbook, tables_in

# Where Word and LibreOffice keep a document's text.
_DOCUMENT_PARTS = ("word/document.xml", "content.xml")
_EMAIL = re.compile(r"[^@\s]{1,64}@[^@\s]{1,200}")


class _Entry(NamedTuple):
    # Of its line or row, from 1.
    number: int
    # None for a form's answer that is no code.
    code: Code | None
    table: Table | None = None
    # As the form has them.
    name: str = ""
    email: str = ""


class Found(NamedTuple):
    # Reading a code that isn't whole raises an error.
    codes: list[File]
    # They are in a form's answers, which can't be a class list.
    is_form: bool


def codes_within(file: File, say: Language, most_codes: int) -> Found:
    data = file.read()
    entries = list(islice(_entries(data, file.path), most_codes + 1))
    # Only the start of a larger file was read, and its other pupils must not go unnoticed.
    if entries and (len(data) > most_bytes_of(file.path) or len(entries) > most_codes):
        raise refusal("too_large", "It is too large. Save a part of it at a time, as CSV or text.")
    most = min(MOST_BYTES, MOST_UNPACKED // 10 // max(1, len(entries)))

    def place(entry: _Entry) -> str:
        if entry.table:
            return say(msg("{file}, row {number}", file=file.path, number=entry.number))
        if entries[1:]:
            return say(msg("{file}, line {number}", file=file.path, number=entry.number))
        return file.path

    def as_file(entry: _Entry, path: str) -> File:
        changed = (*file.changed, entry.number)
        return File(path, partial(_read, entry, most), changed, entry.name, entry.email)

    codes = [
        as_file(entry, f"{path} ({number})" if number > 1 else path)
        for path, alike in grouped(entries, place).items()
        for number, entry in enumerate(alike, 1)
    ]
    return Found(codes, any(one.table and is_timed(one.table) for one in entries[:1]))


def _read(entry: _Entry, most: int) -> bytes:
    cause: Text = msg("This answer has no code in it.")
    try:
        if entry.code:
            return entry.code.unpacked(most)
    except YahtzeeError as error:
        cause = error.message
    name = entry.name or entry.email or (entry.code and entry.code.likely_name())
    whose = msg("It seems to be from {name}.", name=name) if name else None
    raise YahtzeeError(sentences(cause, whose), code="damaged")


def _entries(data: bytes, path: str) -> Iterator[_Entry]:
    is_sheet = path.casefold().endswith(ENDINGS)
    tables: list[Table] = []
    # A code is ASCII, so the encoding matters only if it is UTF-16 or UTF-32.
    text = (
        _document_text(data) if is_workbook(data) else data.decode(detect_encoding(data), "replace")
    )
    try:
        if is_workbook(data):
            tables = tables_in(data, path, MOST_TEXT) if is_sheet and not text else []
        elif (is_sheet or "\t" in text.partition("\n")[0]) and has_code(text):
            tables = [max(tables_in(data, path, MOST_TEXT), key=_likelihood)]
    except UnavailableError:
        raise
    except YahtzeeError:  # What is no table may still be text.
        if is_workbook(data):
            raise
    for table in tables:
        yield from _rows(table)
    if not tables:
        yield from (_Entry(code.first_line + 1, code) for code in codes_in(lines_of(text)))


def _likelihood(table: Table) -> tuple[int, int]:
    """The wrong separator cuts a cell at its line breaks, or leaves a whole row in one cell."""
    return -table.numbers[-1], sum(len(row) > 1 for row in table.rows)


def _document_text(data: bytes) -> str:
    with suppress(YahtzeeError, *ZIP_FAULTS):
        archive = zipfile.ZipFile(io.BytesIO(data))
        for member in archive.infolist():
            if member.filename in _DOCUMENT_PARTS and member.file_size <= MOST_TEXT:
                return unpack(archive, member, MOST_TEXT).decode(errors="replace")
    return ""


def _rows(table: Table) -> Iterator[_Entry]:
    cells = [["".join(lines_of(cell)) for cell in row] for row in table.rows]
    if not (codes := list(codes_in(map("".join, cells)))):
        return
    above = table.rows[: codes[0].first_line]
    top = max(range(len(above)), key=lambda n: sum(map(bool, above[n])), default=-1)
    names = likely_name_columns(above[top]) if above else []

    def entry(line: int, code: Code | None) -> _Entry:
        row = [" ".join(cell.split()) for cell in table.rows[line]]
        given = (" ".join(row[n] for n in columns if n < len(row)).strip() for columns in names)
        name = next((one for one in given if 0 < len(one) <= LONGEST_NAME), "")
        email = next(filter(_EMAIL.fullmatch, row), "")
        return _Entry(table.numbers[line], code, table, name if name.isprintable() else "", email)

    yield from (entry(code.first_line, code) for code in codes)
    used = {line for code in codes for line in range(code.first_line, code.last_line + 1)}
    columns = {n for line in used for n, cell in enumerate(cells[line]) if any(codes_in([cell]))}
    for line in sorted({*range(top + 1, len(cells))} - used):
        if any(table.rows[line][n].strip(" -") for n in columns if n < len(cells[line])):
            yield entry(line, None)
