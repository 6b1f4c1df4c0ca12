"""A score sheet as one printed page, in black and white, on A4 or Letter."""

from collections.abc import Callable, Sequence
from html import escape

from ..engine.boxes import LOWER, UPPER, Box
from ..engine.game import Game
from ..engine.rules import Rules
from ..engine.scoring import UPPER_BONUS, UPPER_BONUS_FROM, YAHTZEE_BONUS
from ..engine.sheet import Sheet
from ..engine.text import sheet_marks
from .legend import JOKER_CHOICES, short_rule

NO_ICON = '<link rel="icon" href="data:,">'

_BLANK_PLAYERS = {1: 6, 3: 3}
_MOST_UPRIGHT = 9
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
.first {{ border-left-width: 0.6mm }}
.rule > * {{ border-top-width: 0.6mm }}
.sum td {{ font-weight: 700 }}
p {{ margin: 2mm 0 0; font-size: 8pt }}
"""
_UPRIGHT = {
    "way": "portrait",
    "wide": 185,
    "high": 220,
    "labels": 50,
    "ink": 13,
    "rule": "display: block",
}
_SIDEWAYS = {
    "way": "landscape",
    "wide": 254,
    "high": 152,
    "labels": 68,
    "ink": 10,
    "rule": "margin-left: 2mm",
}


def page(source: Game | Rules) -> str:
    """A blank sheet for some rules, or one filled in from a game."""
    rules = source if isinstance(source, Rules) else source.rules
    count = len(rules.multipliers)
    if isinstance(source, Game):
        names, totals = source.players, [str(total) for total in source.totals.values()]
        sheets = [sheet for pad in source.sheets.values() for sheet in pad]
    else:
        names, totals = ("",) * _BLANK_PLAYERS[count], [""] * _BLANK_PLAYERS[count]
        sheets = [Sheet()] * (len(names) * count)
    is_final = isinstance(source, Game) and source.is_over
    rows = [_row("Player", "", names, "", span=count)]
    if count > 1:
        rows.append(_row("Sheet", "", sheet_marks(rules.multipliers) * len(names), "", count))
    rows += _score_rows(sheets, count)
    if count > 1:
        how = "Each total times its multiplier" if max(rules.multipliers) > 1 else "Add all three"
        shown = totals if is_final else [""] * len(names)
        rows.append(_row("Grand total", how, shown, "sum rule", span=count))
    title = f"{'Triple ' if count > 1 else ''}Yahtzee score sheet"
    layout = _UPRIGHT if len(sheets) <= _MOST_UPRIGHT else _SIDEWAYS
    style = _STYLE.format(**layout, rows=len(rows))
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f"{NO_ICON}<style>{style}</style><main><h1>{title}</h1><table>{''.join(rows)}</table>"
        f"<p>{_small_print(rules)}</p></main></html>"
    )


def _score_rows(sheets: Sequence[Sheet], count: int) -> list[str]:
    def box_row(box: Box, style: str = "") -> str:
        cells = ["" if sheet[box] is None else str(sheet[box]) for sheet in sheets]
        return _row(box.label, short_rule(box), cells, style, count)

    def sum_row(label: str, rule: str, of: Sequence[Box], value: Callable[[Sheet], int]) -> str:
        """A sum that may still change is left blank, to be written by hand."""
        cells = ["" if set(of) & set(s.open_boxes) else str(value(s)) for s in sheets]
        return _row(label, rule, cells, "sum rule" if "otal" in label else "sum", count)

    everything = UPPER + LOWER
    ticks = [str(s.yahtzee_bonuses * YAHTZEE_BONUS) if s.yahtzee_bonuses else "" for s in sheets]
    return [
        box_row(UPPER[0], "rule"),
        *map(box_row, UPPER[1:]),
        sum_row("Upper total", "Add the six boxes", UPPER, lambda s: s.upper_total),
        sum_row(
            "Upper bonus",
            f"{UPPER_BONUS} for {UPPER_BONUS_FROM} or more",
            UPPER,
            lambda s: s.upper_bonus,
        ),
        box_row(LOWER[0], "rule"),
        *map(box_row, LOWER[1:]),
        _row("Yahtzee bonus", f"{YAHTZEE_BONUS} for each extra one", ticks, "sum", count),
        sum_row("Total", "All boxes and bonuses", everything, lambda s: s.total),
    ]


def _row(
    label: str,
    rule: str,
    cells: Sequence[str],
    style: str,
    group: int = 1,
    span: int = 1,
) -> str:
    """A heavier line comes before each `group` of cells, which is each player."""
    parts = [
        f'<td colspan="{span}" class="{"" if place % group else "first"}">'
        f"<bdi>{escape(cell)}</bdi></td>"
        for place, cell in enumerate(cells)
    ]
    heading = f'<th scope="row">{label}<small>{escape(rule)}</small></th>'
    return f'<tr class="{style}">{heading}{"".join(parts)}</tr>'


def _small_print(rules: Rules) -> str:
    words = ["Roll up to three times, then fill one box. A box that the dice don't fit gets 0."]
    is_together = len(rules.multipliers) > 1 and rules.together
    if len(rules.multipliers) > 1:
        words.append("Write on any sheet." if is_together else "Finish one sheet at a time.")
    boxes = "every Yahtzee box" if is_together else "the Yahtzee box"
    words.append(f"Five alike with {boxes} filled is an extra Yahtzee.")
    words.append(JOKER_CHOICES[rules.joker][1])
    if rules.joker != "none":
        words.append("Once its upper box is filled, full house and the straights pay in full.")
        words.append(f"The bonus needs 50 in {boxes}.")
    if rules.target is not None:
        words.append(f"Score more than {rules.target} to win.")
    return " ".join(words)
