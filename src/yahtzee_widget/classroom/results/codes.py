"""Finds and unpacks the text codes that pupils paste. See "Text codes" in docs/formats.md."""

import json
import re
import zlib
from base64 import b32decode
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from html import unescape
from itertools import accumulate
from typing import NamedTuple

from ...engine.errors import refusal
from ...games.setups import is_unnamed

# In base 32, our gzip begins with D6FQQ and ends with AA. So the title "Yahtzee 1" is not a code.
_START, _END = "YAHTZEE1(?=D6FQQ)", "9END9"
_CODE = re.compile(rf"{_START}(?P<letters>.*?)(?:(?P<end>{_END})|(?={_START})|\Z)|AA{_END}")
# An HTML or XML tag, or a line break as Excel or JSON escapes it. A "<" in prose hides no code.
_MARKUP = re.compile(
    r"</?[A-Za-z][\w:-]{0,30}(?:\s(?:(?!YAHTZEE1)[^<>]){0,5000})?/?>|_x000[9AD]_|\\[nrt]|\[/?\w{1,5}\]"
)
_NAME = re.compile(r'"(?:pupil|players)":\s*\[?\s*("(?:[^"\\]|\\.){1,200}")')
# East Asian keyboards may widen letters. NFKC would undo that, but takes minutes on some texts.
_FULL_WIDTH = {0xFEE0 + letter: letter for letter in range(ord("0"), ord("z") + 1)}
_GZIP = 16 + zlib.MAX_WBITS


class Code(NamedTuple):
    # The lines on which it starts and ends, from 0. They are equal if it lacks a start or an end.
    first_line: int
    last_line: int
    # Empty if its start is missing.
    letters: str
    has_end: bool

    def unpacked(self, most: int) -> bytes:
        """The document, if the checksum shows that it is exactly what the pupil's page packed."""
        stream = zlib.decompressobj(_GZIP)
        with suppress(zlib.error):
            document = stream.decompress(self._packed(), most + 1)
            if len(document) > most:
                raise refusal("too_large", "This code holds far more than any quiz or game.")
            if stream.eof:
                return document
        if not self.letters:
            raise refusal("damaged", "The start of this code is missing. Ask for it again.")
        if self.has_end:
            raise refusal("damaged", "This code is damaged. Ask for it again.")
        raise refusal("damaged", "This code was cut short. Ask for it again, or for the file.")

    def likely_name(self) -> str:
        """The pupil's name as far as a damaged code shows it, or "". It comes near the start."""
        stream, packed, start = zlib.decompressobj(_GZIP), self._packed()[:2000], b""
        with suppress(zlib.error):  # In small steps, since an error loses that step's output.
            for place in range(0, len(packed), 16):
                start += stream.decompress(packed[place : place + 16], 200)
                if stream.unconsumed_tail:
                    start += stream.decompress(stream.unconsumed_tail, 2000)
        with suppress(ValueError):
            if found := _NAME.search(start.decode(errors="replace")):
                name: str = json.loads(found[1])
                return name if name.isprintable() and not is_unnamed(name) else ""
        return ""

    def _packed(self) -> bytes:
        letters = re.split("[0189]", self.letters, maxsplit=1)[0]
        return b32decode(letters + "A" * (-len(letters) % 8))


def lines_of(text: str) -> list[str]:
    """Only the letters and digits of each line, since a text box may have added anything else."""
    text = re.sub(r"\r\n?", "\n", text)
    for _ in range(2):  # HTML may have been pasted as text into an editor that writes HTML.
        text = unescape(re.sub(r"&#\d{10,}", "", text))  # `unescape` raises at a huge number.
    text = _MARKUP.sub(lambda found: "\n" * found[0].count("\n"), text)
    return re.sub(r"[^A-Z0-9\n]+", "", text.translate(_FULL_WIDTH).upper()).split("\n")


def codes_in(lines: Iterable[str]) -> Iterator[Code]:
    """Every code in what `lines_of` gave, whole or not. A code may run over several lines."""
    lines = list(lines)
    ends = list(accumulate(map(len, lines)))
    for found in _CODE.finditer("".join(lines)):
        first = bisect_right(ends, found.start())
        last = bisect_right(ends, found.end() - 1) if found["end"] else first
        yield Code(first, last, found["letters"] or "", bool(found["end"]))


def has_code(text: str) -> bool:
    return any(codes_in(lines_of(text)))
