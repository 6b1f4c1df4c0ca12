"""Turns a notebook that has been run into the blocks that site/lesson.html draws.

All HTML is sanitised, so that a lesson's page runs no script of the notebook's and calls no other
host.
"""

import base64
import html
import mimetypes
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple
from urllib.parse import quote, unquote

import nh3
import pygments
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ...engine.errors import YahtzeeError
from ...games.links import frame, with_language
from ...i18n import ENGLISH, Language, Text, msg
from ...quiz.maths import MATH_ATTRIBUTES, MATH_ELEMENTS, maths_html
from ...runtime.protocol import Step
from .dependencies import file_at
from .lessons import SKIPPED, Cell, Lesson, translated_prose
from .selection import why_barred

_DRAWING = "svg g title rect circle line path polygon polyline text"
_DRAWING_ATTRIBUTES = "cx cy d fill font-family font-size font-weight height points r role rx "
_DRAWING_ATTRIBUTES += "stroke stroke-width text-anchor transform viewBox width x x1 x2 y y1 y2"
_ATTRIBUTES = {
    **nh3.ALLOWED_ATTRIBUTES,
    **{tag: set(MATH_ATTRIBUTES) for tag in MATH_ELEMENTS},
    **{tag: set(_DRAWING_ATTRIBUTES.split()) for tag in _DRAWING.split()},
    "*": {"id", "title", "lang", "dir", "style"},
    "details": {"open"},
    "span": {"class"},
}
_STYLES = {"color", "background-color", "text-align", "font-weight", "font-style", "font-size"}
# Prefixed to a notebook's ids, so that none clashes with an id of the page itself.
_ID_PREFIX = "to-"

_COLOURS = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_NEEDS_BROWSER = re.compile(r"<(script|iframe|video|audio|canvas)\b", re.IGNORECASE)
_OUR_FRAME = re.compile(r'<iframe src="[^"?]*play/\?embed=1([^"]*)"[^<>]*></iframe>')
_NOTEBOOK_ONLY = {
    "bot": msg("This table has a bot that is written in a cell, so it plays only in the notebook."),
    "measure": msg(
        "These dice have a measure that is written in a cell, so they roll only in the notebook."
    ),
    "observer": msg("The code that follows this table runs only in the notebook."),
    "widget": msg("This part is live only in the notebook."),
    "cell": msg("This cell runs only in the notebook."),
}


class Prose:
    """Renders one lesson's Markdown and HTML. Links and pictures are relative to its notebook."""

    def __init__(
        self, lesson: Lesson, lessons: list[Lesson], files: Path, say: Language = ENGLISH
    ) -> None:
        self._lesson, self._files = lesson, files
        self.root, self.say = lesson.root, say
        self._pages = {other.path: other.page for other in lessons}
        self._markdown = (
            MarkdownIt("commonmark", {"highlight": _fenced})
            .enable(["table", "strikethrough"])
            .use(dollarmath_plugin, allow_digits=False, double_inline=True, renderer=_maths)
            .use(amsmath_plugin, renderer=lambda text: _maths(text, {"display_mode": True}))
            .use(anchors_plugin, max_level=6, slug_func=lambda title: title.replace(" ", "-"))
        )

    def markdown(self, text: str, attachments: Mapping[str, Any] | None = None) -> Markup:
        if self._lesson.is_translated:
            text = translated_prose(text, self.say)
        return self.html(self._markdown.render(text), attachments)

    def html(self, text: str, attachments: Mapping[str, Any] | None = None) -> Markup:
        pictures: list[str] = []

        def change(tag: str, name: str, value: str) -> str | None:
            if name == "id":
                return _ID_PREFIX + value
            if name == "href":
                return self._link(value)
            if name == "src":
                pictures.append(value)
                return self._picture(value, attachments or {})
            return value

        clean = nh3.clean(
            text,
            tags=nh3.ALLOWED_TAGS | {*MATH_ELEMENTS, *_DRAWING.split(), "tfoot"},
            attributes=_ATTRIBUTES,
            attribute_filter=change,
            url_schemes={"http", "https", "mailto", "data", "attachment"},
            filter_style_properties=_STYLES,
        )
        # Checked here because nh3 ignores any error that `change` raises.
        for file in filter(None, map(self._own_file, pictures)):
            if reason := why_barred(self._files, file):
                raise YahtzeeError(
                    f"{self._lesson.path} shows {file}, which {reason}", code="build_failed"
                )
        # A wide table scrolls by itself, rather than widening the page.
        clean = re.sub(r"<table\b", '<div class="wide" tabindex="0"><table', clean)
        return Markup(clean.replace("</table>", "</table></div>"))

    def _link(self, address: str) -> str | None:
        if address.startswith("#"):
            return f"#{_ID_PREFIX}{address[1:]}"
        if (name := self._own_file(address)) is None:
            return None if address.strip().lower().startswith(("data:", "attachment:")) else address
        if name.startswith("../../"):  # The page is as far below the site's top as its notebook.
            return address
        part = address.partition("#")[2]
        if page := self._pages.get(name):
            return self._lesson.root + page + (f"#{_ID_PREFIX}{part}" if part else "")
        if name.endswith(".ipynb"):
            return self._lesson.root + Lesson(name, "", "", False).address
        return f"{self._lesson.root}lite/files/{quote(name)}" + (f"#{part}" if part else "")

    def _picture(self, address: str, attachments: Mapping[str, Any]) -> str | None:
        """A picture as a data URL, so that it prints and works offline. None for another host's."""
        if address.startswith("data:image/"):
            return address
        for kind, data in attachments.get(unquote(address.removeprefix("attachment:")), {}).items():
            return f"data:{kind};base64,{''.join(data)}"
        name = self._own_file(address)
        if name is None or not (self._files / name).is_file():
            return None
        return data_url(mimetypes.guess_type(name)[0] or "", (self._files / name).read_bytes())

    def _own_file(self, address: str) -> str | None:
        return file_at(address, self._lesson.path)


def data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


@cache
def _highlighted(code: str) -> Markup:
    return Markup(pygments.highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip())


def _fenced(code: str, language: str, _options: str) -> str:
    return _highlighted(code) if language in ("python", "py") else ""


def _maths(latex: str, options: Mapping[str, Any]) -> str:
    return maths_html(latex, is_block=options["display_mode"])


class Block(NamedTuple):
    """One item of a lesson's page. A "note" says that something works only in the notebook."""

    kind: Literal["prose", "result", "code", "text", "picture", "step", "note", "frame"]
    content: str | Text
    # A picture's alternative text.
    alt: str = ""
    step: Step | None = None


def blocks_of(cells: list[Cell], prose: Prose) -> Iterator[Block]:
    """Hides what Jupyter's collapsed inputs and outputs, and Jupyter Book's tags, would hide."""
    for cell in cells:
        tags, hidden = set(cell["metadata"].get("tags", [])), cell["metadata"].get("jupyter", {})
        if "remove-cell" in tags or not cell["source"].strip():
            continue
        if cell["cell_type"] == "markdown":
            yield Block("prose", prose.markdown(cell["source"], cell.get("attachments")))
        if cell["cell_type"] != "code":
            continue
        if not (hidden.get("source_hidden") or tags & {"remove-input", "hide-input"}):
            yield Block("code", _highlighted(cell["source"]))
        if SKIPPED in tags:
            yield Block("note", _NOTEBOOK_ONLY["cell"])
        if not (hidden.get("outputs_hidden") or tags & {"remove-output", "hide-output"}):
            yield from _merged(b for output in cell["outputs"] for b in _output(output, prose))


def _merged(blocks: Iterator[Block]) -> list[Block]:
    """Join consecutive printed text, and drop repeated notes."""
    found: list[Block] = []
    for block in blocks:
        if found and found[-1].kind == block.kind == "text":
            found[-1] = Block("text", f"{found[-1].content}{block.content}")
        elif block.kind != "note" or block not in found:
            found.append(block)
    shown = [b._replace(content=_overwritten(b.content)) if b.kind == "text" else b for b in found]
    return [block for block in shown if block.kind != "text" or block.content]


def _overwritten(text: str | Text) -> str:
    """Drops what a carriage return goes back over, such as a progress bar."""
    return re.sub(r"(?m)^.*\r(?!\n)", "", str(text))


def _output(output: Mapping[str, Any], prose: Prose) -> Iterator[Block]:
    if output["output_type"] == "stream":
        yield Block("text", _COLOURS.sub("", output["text"]))
    elif output["output_type"] == "error":
        yield Block("text", f"{output['ename']}: {output['evalue']}\n")
    elif "widgets" not in output:
        yield from _data(output["data"], prose)
    for widget in output.get("widgets", {}).get(prose.say.code, []):
        if widget["step"]:
            yield Block("step", "", step=widget["step"])
        if widget["picture"]:
            yield _drawing(widget["picture"], "")
        if widget["needs"]:
            yield Block("note", _NOTEBOOK_ONLY[widget["needs"]])


def _data(data: Mapping[str, Any], prose: Prose) -> Iterator[Block]:
    """Choose the richest form of an output that needs no script, in Jupyter's order."""
    if ours := _OUR_FRAME.fullmatch(data.get("text/html", "")):
        # Use this site's play page whatever site was named, so that no other host is called.
        tail = re.sub("^&", "?", html.unescape(ours[1]))
        if prose.say is not ENGLISH and not tail.startswith("?lang="):
            tail = with_language(tail, prose.say)
        yield Block("frame", Markup(frame(f"{prose.root}play/", tail)))
        return
    plain = _COLOURS.sub("", data.get("text/plain", ""))
    is_active = "application/javascript" in data or _NEEDS_BROWSER.search(data.get("text/html", ""))
    photo = next((kind for kind in ("image/png", "image/jpeg", "image/gif") if kind in data), None)
    if "text/html" in data and not is_active:
        yield Block("result", prose.html(data["text/html"]))
    elif text := data.get("text/markdown") or data.get("text/latex"):
        yield Block("result", prose.markdown(text))
    elif "image/svg+xml" in data:
        yield _drawing(data["image/svg+xml"], plain)
    elif photo:
        yield Block("picture", f"data:{photo};base64,{''.join(data[photo].split())}", plain)
    elif plain and not is_active:
        yield Block("text", f"{plain}\n")
    if is_active:
        yield Block("note", _NOTEBOOK_ONLY["widget"])


def _drawing(svg: str, plain: str) -> Block:
    """Show an SVG as an image, in which no script can run."""
    title = re.search(r"<title>([^<]*)", svg)
    if "xmlns=" not in svg:
        svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    words = html.unescape(title[1]) if title else plain
    return Block("picture", data_url("image/svg+xml", svg.encode()), words)
