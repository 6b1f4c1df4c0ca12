"""Finds and solves the strategy tables for house rules that a site or a package must ship.

A browser can solve only small sheets, and even those take it some seconds.
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from ...analysis.controller import AnalysisController
from ...coach.exact import on_demand, tables
from ...engine.errors import YahtzeeError
from ...engine.house_rules import read_layout
from ...engine.joker import usual_joker
from ...engine.rules import Rules
from ...games.formats.kinds import named_layout
from ...i18n import ENGLISH
from ...pages.worker import from_link
from ..shipping import Tables
from .lessons import Cell

_LINK = re.compile(r"""\bplay/(?:index\.html)?[?#]([^\s"'<>()]+)""")
# The kinds of exercise in which the coach judges a move, or may give a hint.
_COACHED = ("keep", "box", "play")


def tables_for(documents: Iterable[object]) -> Tables:
    """What the hints, reviews, bots and questions of these stored games and quizzes will need."""
    found: Tables = {}
    for rules in dict.fromkeys(_house_rules_in([*documents])):
        if tables.is_shipped(rules.layout):
            continue
        name = tables.path_of(rules.layout, rules.joker).name
        if on_demand.best_table(rules.layout, rules.joker):
            found[name] = (on_demand.cache_folder() / name).read_bytes()
        else:
            reason = on_demand.why_unsolvable(rules.layout)
            print(f"      Hints and bots will use estimates for {rules!r}. {reason}", flush=True)
    return found


def linked_documents(cells: list[Cell]) -> Iterator[object]:
    """The games, quizzes and boards that a notebook's text and outputs link to, or embed."""
    for text in _texts_in(cells):
        for query in _LINK.findall(text):
            with suppress(YahtzeeError):  # It may be the play page of some other site.
                opened = from_link(query.replace("#", "&"), ENGLISH)
                if isinstance(opened, AnalysisController):
                    yield {**named_layout(opened.board.layout), "joker": opened.board.joker}
                elif opened:
                    yield json.loads(opened.stored())


def _texts_in(cells: list[Cell]) -> Iterator[str]:
    for cell in cells:
        if cell["cell_type"] == "markdown":
            yield cell["source"]
        for output in cell.get("outputs", []):
            yield output.get("text", "")
            yield from (v for k, v in output.get("data", {}).items() if k.startswith("text/"))


def _house_rules_in(part: Any) -> Iterator[Rules]:
    """Searches a whole document, since a game's setup or any exercise's sheet may have a layout."""
    if isinstance(part, list):
        for one in part:
            yield from _house_rules_in(one)
    elif not isinstance(part, dict) or part.get("kind", "play") not in _COACHED:
        return
    elif isinstance(part.get("layout"), dict):
        layout = read_layout(part["layout"])
        # The coach values sheets that are filled together as if they had no joker.
        is_together = len(part.get("multipliers", ())) > 1 and part.get("together", True)
        joker = part.get("joker", usual_joker(layout))
        yield Rules("none" if is_together else joker, layout=layout)
    else:
        yield from _house_rules_in([*part.values()])
