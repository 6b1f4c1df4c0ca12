"""Renders a lesson's Markdown, HTML and code for its page.

All HTML is sanitised, so that a lesson's page runs no script of the notebook's and calls no other
host.
"""

import base64
import mimetypes
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any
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
from ...i18n import ENGLISH, Language
from ...quiz.maths import MATH_ATTRIBUTES, MATH_ELEMENTS, maths_html
from .dependencies import file_at
from .lessons import Lesson, translated_prose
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
def highlighted(code: str) -> Markup:
    return Markup(pygments.highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip())


def _fenced(code: str, language: str, _options: str) -> str:
    return highlighted(code) if language in ("python", "py") else ""


def _maths(latex: str, options: Mapping[str, Any]) -> str:
    return maths_html(latex, is_block=options["display_mode"])
