"""Files for teachers: SVG pictures for slides, and score sheets to print on A4 or Letter."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, ClassVar, NamedTuple

from ..engine.boxes import Box, BoxRule
from ..engine.dice import DiceLike, read_faces
from ..engine.errors import refusal
from ..engine.joker import joker_summary, no_joker, paid_by_joker
from ..engine.rules import Rules
from ..engine.values import quoted, read_language
from ..files.columns import width
from ..files.disk import save_text
from ..i18n import ENGLISH, Language, Text, msg, plural, sentences, verbatim
from .game import AnyGame, Game
from .pictures.boards import game_picture, sheet_headings, sheet_picture
from .pictures.svg import dice_picture
from .sheets import Sheet

NO_ICON = '<link rel="icon" href="data:,">'

# With more sheets than this, the page is printed sideways.
_MOST_UPRIGHT = 9
# A short sheet's rows are no higher than if it had this many.
_FEWEST_ROWS = 14
# How many letters of a box's name and description fit in its row: each upright, and both sideways.
_NAME_LETTERS, _TEXT_LETTERS, _LINE_LETTERS = 19, 28, 34
# How many letters fit in a line at the foot of the page, and its height in mm.
_FOOT_LETTERS, _FOOT_MM = 110, 3.3
# The width of a wide letter in mm, for each point of its font size.
_LETTER_MM = 0.22
_SMALLEST_PT = 6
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
.wrap th {{ overflow-wrap: anywhere; white-space: normal }}
td {{ font-size: {ink}pt }}
small {{ {rule}; font-size: 8pt; font-weight: 400 }}
.names td {{ line-height: 1.05; overflow-wrap: anywhere }}
.sum i {{ display: block; font-size: {note}pt; font-style: normal; font-weight: 400 }}
.names td, .sum i {{ white-space: normal }}
.sum .running {{ vertical-align: top }}
.first {{ border-left-width: 0.6mm }}
.rule > * {{ border-top-width: 0.6mm }}
.sum td {{ font-weight: 700 }}
p {{ margin: 2mm 0 0; font-size: 8pt; white-space: pre-line }}
"""
# Sizes are in mm, inside margins of 12. They fit both papers: A4 is narrower, and Letter shorter.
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


@dataclass(frozen=True, repr=False)
class Export:
    """A document that shows in a notebook. `str()` gives its source."""

    _source: str
    _SUFFIX: ClassVar[str]
    _OTHER_FORMATS: ClassVar[Text]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it to `path`: whole, or not at all, with a `SaveError`.

        A name that promises another format, such as "dice.png", is refused.

        >>> picture("44254").save("dice.svg")
        """
        save_text(path, self._source, self._SUFFIX, self._OTHER_FORMATS)

    def __str__(self) -> str:
        return self._source

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: use .save(path)>"


class Picture(Export):
    _SUFFIX = ".svg"
    _OTHER_FORMATS = msg("Slides and browsers take SVG, and a drawing program can convert it.")

    def _repr_svg_(self) -> str:
        return self._source


class _Page(Export):
    _TITLE: ClassVar[Text]
    _SUFFIX = ".html"
    _OTHER_FORMATS = msg("For a PDF, open that in a browser and print it.")

    def _repr_html_(self) -> str:
        """The page in a frame, so that its styles stay out of the notebook."""
        size = "width: 100%; height: 640px; border: 0"
        title = self._TITLE
        return f'<iframe title="{title}" style="{size}" srcdoc="{escape(self._source)}"></iframe>'


class ScoreSheet(_Page):
    _TITLE = msg("Score sheet")


class Worksheet(_Page):
    _TITLE = msg("Worksheet")


def picture(subject: DiceLike | Sheet | AnyGame, *, language: str | None = None) -> Picture:
    """The `subject` as SVG: any number of dice, a sheet, a game or the Free for All mat.

    It is in the `language`, like "de". The result shows in a notebook, and has `.save(path)`.

    >>> str(picture("44254"))
    '<svg ...<title>4-4-2-5-4</title>...</svg>'
    """
    say = read_language(language)
    if isinstance(subject, Sheet):
        return Picture(sheet_picture(subject, say))
    if isinstance(subject, AnyGame):
        return Picture(game_picture(subject, say))
    if not (faces := read_faces(subject)):
        raise refusal("bad_dice", 'There are no dice to draw. Give some, like "44254".')
    return Picture(dice_picture(faces))


def score_sheet(source: Game | Rules | None = None, *, language: str | None = None) -> ScoreSheet:
    """One page of HTML to print: blank if `source` is some `Rules`, or filled in from a `Game`.

    It is in the `language`, like "de". The result shows in a notebook, and has `.save(path)`.

    >>> score_sheet(Rules.triple()).save("triple.html")
    """
    if source is not None and not isinstance(source, Game | Rules):
        raise refusal(
            "bad_argument",
            "A score sheet comes from a Game or from Rules, not from {value}. "
            "Give nothing for a blank classic sheet.",
            value=quoted(source),
        )
    return ScoreSheet(page(source or Rules(), read_language(language)))


class _Row(NamedTuple):
    label: Text
    how: Text | str
    cells: Sequence[str]
    # "rule" draws a heavier line above the row, "sum" makes its figures bold, and "wrap" lets its
    # label take two lines.
    style: str = ""
    # Whether each cell spans all of a player's sheets.
    is_by_player: bool = False
    # Which cells hold a sum that may still grow. It is printed small, leaving space to write.
    running: Sequence[bool] = ()
    # Each cell's font size in points, if it isn't the usual size.
    sizes: Sequence[float] = ()


def page(source: Game | Rules, say: Language = ENGLISH) -> str:
    """A score sheet as a page of HTML: blank for some rules, or filled in from a game."""
    if isinstance(source, Rules):
        rules, names = source, ("",) * (3 if source.is_triple else 6)
        sheets = [Sheet(rules=rules)] * len(names) * len(rules.multipliers)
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
    if rules.name:
        title = msg("{game} score sheet", game=verbatim(rules.name))
    notes = [say(r.pattern.wants(r.label)) for r in rules.layout.rules if _is_explained_below(r)]
    high = paper["high"] - _FOOT_MM * sum(1 + width(note) // _FOOT_LETTERS for note in notes)
    style = _STYLE.format(**paper | {"high": round(high)}, rows=max(len(rows), _FEWEST_ROWS))
    foot = "\n".join([say(_small_print(rules)), *notes])
    heading = escape(say(title))
    table = "".join(_html(row, len(rules.multipliers), say) for row in rows)
    return (
        f'<!doctype html><html lang="{say.tag}"><meta charset="utf-8"><title>{heading}</title>'
        f"{NO_ICON}<style>{style}</style><main><h1>{heading}</h1><table>{table}</table>"
        f"<p>{escape(foot, quote=False)}</p></main></html>"
    )


def _is_explained_below(rule: BoxRule) -> bool:
    """Whether a custom box's description goes at the foot of the page, for lack of space."""
    name, text = width(str(rule.name)), width(str(rule.pattern.needs()))
    fits = name <= _NAME_LETTERS and 0 < text <= _TEXT_LETTERS and name + text <= _LINE_LETTERS
    return rule.is_custom and not fits


def _name_size(name: str, players: int, paper: dict[str, Any]) -> float:
    """A font size in points at which each word fits on a line, and the name on two."""
    space = (paper["wide"] - paper["labels"]) / players - 2.6
    letters = max([width(name) / 1.7, 1, *map(width, name.split())])
    return round(float(max(min(space / letters / _LETTER_MM, paper["ink"]), _SMALLEST_PT)), 1)


def _score_rows(sheets: Sequence[Sheet]) -> list[_Row]:
    layout = sheets[0].layout

    def section(boxes: Sequence[Box]) -> list[_Row]:
        return [
            _Row(
                layout[box].label,
                "" if _is_explained_below(layout[box]) else layout[box].summary,
                ["" if sheet[box] is None else str(sheet[box]) for sheet in sheets],
                "rule " * (box is boxes[0]) + "wrap" * _is_explained_below(layout[box]),
            )
            for box in boxes
        ]

    def sums(label: Text, how: Text, of: Sequence[Box], value: Callable[[Sheet], int]) -> _Row:
        cells = [str(value(sheet)) if sheet.boxes else "" for sheet in sheets]
        running = [bool(set(of) & set(sheet.open_boxes)) for sheet in sheets]
        return _Row(label, how, cells, "sum rule", running=running)

    def upper_bonus(sheet: Sheet) -> str:
        """The cell for the bonus, which is blank until the bonus is won or lost."""
        most = sheet.upper_total + layout.most_upper_points(sheet.open_boxes)
        return str(sheet.upper_bonus) if sheet.upper_bonus or most < layout.upper_bonus_from else ""

    bonus = list(map(upper_bonus, sheets))
    extras = [str(sheet.yahtzee_bonuses * layout.yahtzee_bonus or "") for sheet in sheets]
    for_upper = msg(
        "{bonus} for {goal} or more", bonus=layout.upper_bonus, goal=layout.upper_bonus_from
    )
    for_extras = msg("{bonus} for each extra one", bonus=layout.yahtzee_bonus)
    above, below = layout.split_at_bonus
    upper_rows = [
        sums(msg("Upper total"), msg("Add the upper boxes"), layout.upper, lambda s: s.upper_total),
        _Row(msg("Upper bonus"), for_upper, bonus, "sum"),
    ]
    return [
        *section(above),
        *(upper_rows if layout.has_upper_bonus else []),
        *section(below),
        *([_Row(msg("Yahtzee bonus"), for_extras, extras, "sum")] if layout.has_jokers else []),
        sums(msg("Total"), msg("All boxes and bonuses"), layout.boxes, lambda s: s.total),
    ]


def _html(row: _Row, sheets_each: int, say: Language) -> str:
    """A row of the table, with a heavier line before each player's cells."""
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
    """The rules in brief, for the foot of the page."""
    layout = rules.layout
    turn = plural(
        "Roll once, then fill one box. A box that the dice don't fit gets 0.",
        "Roll up to {count} times, then fill one box. A box that the dice don't fit gets 0.",
        count=layout.rolls,
    )
    target = None
    if rules.target is not None:
        target = msg("Score more than {target} to win.", target=rules.target)
    return sentences(turn, _extra_yahtzees(rules), target)


def _extra_yahtzees(rules: Rules) -> Text:
    layout = rules.layout
    order = msg("Finish one sheet at a time.") if rules.is_triple else None
    if rules.is_triple and rules.together:
        order = msg("Write on any sheet.")
    if not layout.has_jokers:
        return sentences(order, no_joker(layout) if layout.yahtzee else None)
    fifty = layout[Box.YAHTZEE].fixed
    extra = msg("Five alike with the Yahtzee box filled is an extra Yahtzee.")
    bonus = msg("The bonus needs {points} in the Yahtzee box.", points=fifty)
    if rules.is_triple and rules.together:
        extra = msg("Five alike with every Yahtzee box filled is an extra Yahtzee.")
        bonus = msg("The bonus needs {points} in every Yahtzee box.", points=fifty)
    words = [order, extra, joker_summary(layout, rules.joker)]
    if rules.joker != "none":
        if paid := paid_by_joker(layout):
            words.append(
                msg(
                    "Once its upper box is filled, it gets full points in {boxes}.",
                    boxes=paid,
                )
            )
        words.append(bonus)
    return sentences(*words)
