"""Finds and solves the strategy tables for house rules that a site or a package must ship.

A browser can solve only small sheets, and even those take it some seconds.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from ...analysis.controller import AnalysisController
from ...classroom.scorm.tables import tables_of_game
from ...coach.exact import on_demand, tables
from ...engine.boxes import Layout
from ...engine.errors import YahtzeeError
from ...engine.joker import JokerRule
from ...engine.rules import Rules
from ...i18n import ENGLISH
from ...pages.worker import from_link, from_stored
from ...quiz.browsers import tables_to_mark
from ...quiz.controller import QuizController
from ...runtime.controller import Controller
from ...table.controller import GameController
from ..shipping import Tables
from .lessons import Cell

_LINK = re.compile(r"""\bplay/(?:index\.html)?[?#]([^\s"'<>()]+)""")


def tables_for(saves: Iterable[str], cells: Iterable[Cell] = ()) -> Tables:
    """What the coach will need for this stored work, and for whatever the cells link to."""
    work = [*(from_stored(save, ENGLISH) for save in saves), *_linked(cells)]
    found: Tables = {}
    for layout, joker in dict.fromkeys(rules for one in work for rules in _rules_of(one)):
        if tables.is_shipped(layout):
            continue
        name = tables.path_of(layout, joker).name
        if on_demand.best_table(layout, joker):
            found[name] = on_demand.solved_data(layout, joker)
        else:
            rules, reason = Rules(joker, layout=layout), on_demand.why_unsolvable(layout)
            print(f"      Hints and bots will use estimates for {rules!r}. {reason}", flush=True)
    return found


def _rules_of(work: Controller | None) -> Iterable[tuple[Layout, JokerRule]]:
    if isinstance(work, GameController):
        return tables_of_game(work.game)
    if isinstance(work, QuizController):
        return tables_to_mark(item.question for item in work.record.items)
    return [(work.board.layout, work.board.joker)] if isinstance(work, AnalysisController) else []


def _linked(cells: Iterable[Cell]) -> Iterator[Controller | None]:
    for text in _texts_in(cells):
        for query in _LINK.findall(text):
            with suppress(YahtzeeError):  # It may be the play page of some other site.
                yield from_link(query.replace("#", "&"), ENGLISH)


def _texts_in(cells: Iterable[Cell]) -> Iterator[str]:
    for cell in cells:
        if cell["cell_type"] == "markdown":
            yield cell["source"]
        for output in cell.get("outputs", []):
            yield output.get("text", "")
            yield from (v for k, v in output.get("data", {}).items() if k.startswith("text/"))
