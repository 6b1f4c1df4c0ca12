"""The files that a notebook links to or shows."""

import posixpath
from collections.abc import Iterator, Mapping
from html.parser import HTMLParser
from typing import Any
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

_ADDRESS_ATTRIBUTES = {"href", "xlink:href", "src", "poster", "data"}


def linked_files(cell: Mapping[str, Any], notebook: str) -> Iterator[str]:
    """From its text or its outputs. An address in a comment or in quoted code is no link."""
    markdown = MarkdownIt("commonmark").enable("table")
    pages = [markdown.render(cell["source"])] if cell["cell_type"] == "markdown" else []
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        pages += [data.get("text/html", ""), markdown.render(data.get("text/markdown", ""))]
    for page in pages:
        parser = _Addresses()
        parser.feed(page)
        yield from filter(None, (file_at(address, notebook) for address in parser.found))


def file_at(address: str, notebook: str) -> str | None:
    """Its path from the top of the notebooks' folder, or None if the address isn't relative."""
    try:
        parts = urlsplit(address)
    except ValueError:
        return None
    if parts.scheme or parts.netloc or parts.path[:1] in ("", "/"):
        return None
    return posixpath.normpath(posixpath.join(posixpath.dirname(notebook), unquote(parts.path)))


class _Addresses(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name in _ADDRESS_ATTRIBUTES:
                self.found.append(value.strip())
            elif value and name == "srcset":
                self.found += [one.split()[0] for one in value.split(",") if one.strip()]
