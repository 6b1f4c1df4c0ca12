"""Divides a sheet's boxes between the pad's columns, so that any sheet fits a phone."""

from itertools import accumulate, pairwise

from ..engine.boxes import Box, Layout
from ..engine.rules import Rules
from ..i18n import Language, Text, msg, verbatim
from .protocol import PadColumn
from .rules_summary import has_house_rules

# The classic pad is this many rows high. A longer column has lower rows.
_ROWS = 7
# Yatzy's lower section has this many more rows than its upper section.
_MOST_UNEVEN = 2


def pad_columns(rules: Rules, say: Language) -> list[PadColumn]:
    layout = rules.layout
    parts = _parts(layout)
    names = [msg("Upper section"), msg("Lower section")]
    titles: list[Text | str] = [msg("Upper"), msg("Lower")] if rules.is_triple else [*names]
    if parts != (layout.upper, layout.lower):
        names = [msg("Boxes"), msg("More boxes")]
    if has_house_rules(rules):
        titles = [msg("House rules"), layout.title]
        if layout.title and len(parts) == 1:
            titles = [msg("House rules: {name}", name=verbatim(layout.title))]
    cuts = accumulate(map(len, parts), initial=0)
    return [
        {"name": say(name), "title": say(title), "start": start, "end": end}
        for name, title, (start, end) in zip(names, titles, pairwise(cuts), strict=False)
    ]


def _parts(layout: Layout) -> tuple[tuple[Box, ...], ...]:
    """The sheet is cut below the upper bonus if that is near its middle, and otherwise halved."""
    boxes, (top, rest) = layout.boxes, layout.split_at_bonus
    rows = len(boxes) + layout.has_upper_bonus
    if rows <= _ROWS:
        return (boxes,)
    if abs(rows - 2 * len(rest)) <= _MOST_UNEVEN:
        return top, rest
    half = rows // 2
    cut = half - (layout.has_upper_bonus and len(top) < half)
    return boxes[:cut], boxes[cut:]
