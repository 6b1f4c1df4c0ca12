"""Turns a notebook that has been run into the blocks that site/lesson.html draws."""

import html
import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from markupsafe import Markup

from ...games.links import frame, with_language
from ...i18n import ENGLISH, Text, msg
from ...runtime.protocol import Step
from .lessons import SKIPPED, WAITING, Cell
from .prose import Prose, data_url, highlighted

_COLOURS = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_NEEDS_BROWSER = re.compile(r"<(script|iframe|video|audio|canvas)\b", re.IGNORECASE)
_OUR_FRAME = re.compile(r'<iframe src="[^"?]*play/\?embed=1([^"]*)"[^<>]*></iframe>')
NOTES = {
    "bot": msg("This table has a bot that is written in a cell, so it plays only in the notebook."),
    "measure": msg(
        "These dice have a measure that is written in a cell, so they roll only in the notebook."
    ),
    "observer": msg("The code that follows this table runs only in the notebook."),
    "widget": msg("This part is live only in the notebook."),
    "code": msg("This page runs no code. Write yours in the notebook, and its result shows here."),
    "waiting": msg("This cell needs the code that you write in the notebook."),
    "cell": msg("This cell runs only in the notebook."),
}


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
            yield Block("code", highlighted(cell["source"]))
        if SKIPPED in tags:
            yield Block("note", NOTES["cell"])
        is_hidden = hidden.get("outputs_hidden") or tags & {"remove-output", "hide-output"}
        outputs = [] if is_hidden else cell["outputs"]
        shown = _merged(block for output in outputs for block in _output(output, prose))
        yield from shown
        if WAITING in tags and not any(block.content is NOTES["code"] for block in shown):
            yield Block("note", NOTES["waiting"])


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
            yield Block("note", NOTES[widget["needs"]])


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
        yield Block("note", NOTES["widget"])


def _drawing(svg: str, plain: str) -> Block:
    """Show an SVG as an image, in which no script can run."""
    title = re.search(r"<title>([^<]*)", svg)
    if "xmlns=" not in svg:
        svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    words = html.unescape(title[1]) if title else plain
    return Block("picture", data_url("image/svg+xml", svg.encode()), words)
