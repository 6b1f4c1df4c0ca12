"""A score sheet as one printed page, in black and white, on A4 or Letter."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any, NamedTuple

from ...engine.boxes.classic import Box
from ...engine.sheets.game import Game
from ...engine.sheets.joker import joker_summary, no_joker
from ...engine.sheets.rules import Rules
from ...engine.sheets.sheet import Sheet
from ...files.columns import width
from ...i18n import ENGLISH, Language, Text, msg, sentences
from .sheets import sheet_headings

NO_ICON = '<link rel="icon" href="data:,">'

_MOST_UPRIGHT = 9
# A wide letter, for each point of its size.
_LETTER_MM = 0.22
_SMALLEST_PT = 6
# In mm, inside margins of 12: A4 is the narrower paper, and Letter the shorter.
_STYLE = """
@page {{ size: {way}; margin: 12mm }}
html {{ background: #fff; color: #000; font: 10pt/1.15 sans-serif }}
body {{ margin: 0 auto; width: {wide}mm }}
@media screen {{ body {{ padding: 8mm }} }}
h1 {{ margin: 0 0 2mm; font-size: 16pt }}
table {{ width: 100%; border: 0.6mm solid; border-collapse: collapse; table-layout: fixed }}
th, td {{ box-sizing: border-box; height: calc({high}mm / {rows}) }}
th, td {{ padding: 0 1mm; border: 0.2mm solid }}
th, td {{ overflow: hidden; text-align: center; text-overflow: ellipsis; white-space: nowrap }}
th:first-child {{ width: {labels}mm; padding-left: 2mm; text-align: left }}
td {{ font-size: {ink}pt }}
small {{ {rule}; font-size: 8pt; font-weight: 400 }}
.names td {{ line-height: 1.05; overflow-wrap: anywhere }}
.sum i {{ display: block; font-size: {note}pt; font-style: normal; font-weight: 400 }}
.names td, .sum i {{ white-space: normal }}
.sum .running {{ vertical-align: top }}
.first {{ border-left-width: 0.6mm }}
.rule > * {{ border-top-width: 0.6mm }}
.sum td {{ font-weight: 700 }}
p {{ margin: 2mm 0 0; font-size: 8pt }}
"""
_UPRIGHT: dict[str, Any] = {
    "way": "portrait",
    "wide": 185,
    "high": 220,
    "labels": 50,
    "ink": 13,
    "note": 9,
    "rule": "display: block",
}
_SIDEWAYS: dict[str, Any] = {
    "way": "landscape",
    "wide": 254,
    "high": 152,
    "labels": 68,
    "ink": 10,
    "note": 7,
    "rule": "margin-left: 2mm",
}


class _Row(NamedTuple):
    label: Text
    how: Text | str
    cells: Sequence[str]
    # "rule" draws a heavier line above it, and "sum" makes its figures bold.
    style: str = ""
    # A cell is for a player, not for a sheet.
    is_by_player: bool = False
    # The cells whose sums may still grow. They are set small, to leave room for the final one.
    running: Sequence[bool] = ()
    # Of each cell's type, in points, if it isn't the usual one.
    sizes: Sequence[float] = ()


def page(source: Game | Rules, say: Language = ENGLISH) -> str:
    """A blank sheet for some rules, or one filled in from a game."""
    if isinstance(source, Rules):
        rules, names = source, ("",) * (3 if source.is_triple else 6)
        sheets = [
            Sheet.of_layout(rules.layout, rules.joker) for _ in names * len(rules.multipliers)
        ]
    else:
        rules, names = source.rules, tuple(map(say, source.players))
        sheets = [sheet for pad in source.sheets.values() for sheet in pad]
    paper = _UPRIGHT if len(sheets) <= _MOST_UPRIGHT else _SIDEWAYS
    sizes = [_name_size(name, len(names), paper) for name in names]
    rows = [
        _Row(msg("Player"), "", names, "names", is_by_player=True, sizes=sizes),
        *_score_rows(sheets),
    ]
    title = msg("{game} score sheet", game=rules.layout.game)
    if rules.is_triple:
        title = msg("Triple Yahtzee score sheet")
        how = (
            msg("Each total times its multiplier") if rules.is_multiplied else msg("Add all three")
        )
        rows.insert(1, _Row(msg("Sheet"), "", sheet_headings(rules, say) * len(names)))
        totals, running = [""] * len(names), []
        if isinstance(source, Game):
            pads = source.record.now.board
            totals = [str(p.total) if any(s.boxes for s in p.sheets) else "" for p in pads]
            running = [bool(pad.open_boxes) for pad in pads]
        rows.append(_Row(msg("Grand total"), how, totals, "sum rule", True, running))
    style = _STYLE.format(**paper, rows=len(rows))
    heading = escape(say(title))
    table = "".join(_html(row, len(rules.multipliers), say) for row in rows)
    return (
        f'<!doctype html><html lang="{say.tag}"><meta charset="utf-8"><title>{heading}</title>'
        f"{NO_ICON}<style>{style}</style><main><h1>{heading}</h1><table>{table}</table>"
        f"<p>{escape(say(_small_print(rules)), quote=False)}</p></main></html>"
    )


def _name_size(name: str, players: int, paper: dict[str, Any]) -> float:
    """In points: small enough for each word to fit a line, and the name two. It is never cut."""
    room = (paper["wide"] - paper["labels"]) / players - 2.6
    letters = max([width(name) / 1.7, 1, *map(width, name.split())])
    return round(float(max(min(room / letters / _LETTER_MM, paper["ink"]), _SMALLEST_PT)), 1)


def _score_rows(sheets: Sequence[Sheet]) -> list[_Row]:
    layout = sheets[0].layout

    def section(boxes: Sequence[Box]) -> list[_Row]:
        return [
            _Row(
                layout[box].label,
                layout[box].summary,
                ["" if sheet[box] is None else str(sheet[box]) for sheet in sheets],
                "rule" if box is boxes[0] else "",
            )
            for box in boxes
        ]

    def sums(label: Text, how: Text, of: Sequence[Box], value: Callable[[Sheet], int]) -> _Row:
        cells = [str(value(sheet)) if sheet.boxes else "" for sheet in sheets]
        running = [bool(set(of) & set(sheet.open_boxes)) for sheet in sheets]
        return _Row(label, how, cells, "sum rule", running=running)

    def upper_bonus(sheet: Sheet) -> str:
        """Blank while it is still to be won or lost."""
        most = sheet.upper_total + layout.most_upper_points(sheet.open_boxes)
        return str(sheet.upper_bonus) if sheet.upper_bonus or most < layout.upper_bonus_from else ""

    bonus = list(map(upper_bonus, sheets))
    extras = [str(sheet.yahtzee_bonuses * layout.yahtzee_bonus or "") for sheet in sheets]
    for_upper = msg(
        "{bonus} for {goal} or more", bonus=layout.upper_bonus, goal=layout.upper_bonus_from
    )
    for_extras = msg("{bonus} for each extra one", bonus=layout.yahtzee_bonus)
    return [
        *section(layout.upper),
        sums(msg("Upper total"), msg("Add the six boxes"), layout.upper, lambda s: s.upper_total),
        _Row(msg("Upper bonus"), for_upper, bonus, "sum"),
        *section(layout.lower),
        *([_Row(msg("Yahtzee bonus"), for_extras, extras, "sum")] if layout.has_jokers else []),
        sums(msg("Total"), msg("All boxes and bonuses"), layout.boxes, lambda s: s.total),
    ]


def _html(row: _Row, sheets_each: int, say: Language) -> str:
    """A heavier line comes before each player's cells."""
    span, group = (sheets_each, 1) if row.is_by_player else (1, sheets_each)

    def cell_html(place: int, cell: str) -> str:
        start = f'<td colspan="{span}" class="{"" if place % group else "first"}'
        if cell and row.running and row.running[place]:
            so_far = msg("{points} so far", points=cell)
            return f'{start} running"><i>{escape(say(so_far))}</i></td>'
        size = f' style="font-size: {row.sizes[place]}pt"' if row.sizes else ""
        return f'{start}"{size}><bdi>{escape(cell)}</bdi></td>'

    cells = [cell_html(place, cell) for place, cell in enumerate(row.cells)]
    heading = f'<th scope="row">{escape(say(row.label))}<small>{escape(say(row.how))}</small></th>'
    return f'<tr class="{row.style}">{heading}{"".join(cells)}</tr>'


def _small_print(rules: Rules) -> Text:
    layout = rules.layout
    fifty = layout[layout.yahtzee_box].fixed
    turn = msg("Roll up to three times, then fill one box. A box that the dice don't fit gets 0.")
    if not layout.has_jokers:
        return sentences(turn, no_joker(layout))
    order = msg("Finish one sheet at a time.") if rules.is_triple else None
    extra = msg("Five alike with the Yahtzee box filled is an extra Yahtzee.")
    bonus = msg("The bonus needs {points} in the Yahtzee box.", points=fifty)
    if rules.is_triple and rules.together:
        order = msg("Write on any sheet.")
        extra = msg("Five alike with every Yahtzee box filled is an extra Yahtzee.")
        bonus = msg("The bonus needs {points} in every Yahtzee box.", points=fifty)
    words = [turn, order, extra, joker_summary(layout, rules.joker)]
    if rules.joker != "none":
        words += [
            msg("Once its upper box is filled, full house and the straights pay in full."),
            bonus,
        ]
    if rules.target is not None:
        words.append(msg("Score more than {target} to win.", target=rules.target))
    return sentences(*words)
