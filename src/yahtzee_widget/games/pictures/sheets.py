"""Score sheets as text and as SVG."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.boxes.classic import Box
from ...engine.dice import Dice
from ...engine.sheets.game import Game, pad_in_hand
from ...engine.sheets.rules import Rules
from ...engine.sheets.sheet import Sheet
from ...files.columns import DOT, aligned
from ...i18n import ENGLISH, Language, Text, listed, msg
from .painter import Painter
from .svg import BOLD, CENTRED, PAPER, ROW, RULED, label, on_felt, room_for, told_apart

_SHADE = "#efe6cf"
_LABELS = 130
_WIDEST_NAME = 128
_PLACES = (msg("1st"), msg("2nd"), msg("3rd"))


class Column(NamedTuple):
    """A sheet under its heading. In Triple, the last of a player's three has their `total`."""

    heading: str
    sheet: Sheet
    total: int | None = None


class Row(NamedTuple):
    """A line of the score pad, with a cell for each column. An open box has a `DOT`."""

    label: str
    cells: list[str]
    is_sum: bool = False


class SheetsPainter(Painter[Game]):
    serves = (Game,)

    def board_text(self, game: Game) -> str:
        return _text(_columns(game, ENGLISH, game.players))

    def svg(self, game: Game, say: Language = ENGLISH, footnote: Text | str = "") -> str:
        heading = say(self.headline(game, dice=False))
        columns = _columns(game, say, told_apart([*map(say, game.players)], _WIDEST_NAME))
        return _picture(columns, say, heading, game.dice, say(footnote))

    def position(self, game: Game) -> Text:
        return listed(map(repr, pad_in_hand(game).sheets))

    def result(self, game: Game) -> Text:
        result, target = super().result(game), game.rules.target
        if target is None:
            return result
        if game.winners:
            return msg("{result}, which beats {target}", result=result, target=target)
        return msg("{result}, which fails to beat {target}", result=result, target=target)


def sheet_text(sheet: Sheet) -> str:
    return _text([Column("", sheet)])


def sheet_picture(sheet: Sheet, say: Language = ENGLISH) -> str:
    return _picture([Column("", sheet)], say)


def sheet_headings(rules: Rules, say: Language) -> list[str]:
    """What heads each of a player's sheets: its multiplier if they have any, else its place."""
    if rules.is_multiplied:
        return [f"\u00d7{multiplier}" for multiplier in rules.multipliers]
    return [say(place) for place, _ in zip(_PLACES, rules.multipliers, strict=False)]


def _columns(game: Game, say: Language, names: Sequence[str]) -> list[Column]:
    pads = list(zip(names, game.sheets.values(), game.totals.values(), strict=True))
    if not game.rules.is_triple:
        return [Column(name, sheet) for name, (sheet,), _ in pads]
    first, second, third = sheet_headings(game.rules, say)
    return [
        column
        for name, sheets, total in pads
        for column in [
            Column(f"{name} {first}", sheets[0]),
            Column(second, sheets[1]),
            Column(third, sheets[2], total),
        ]
    ]


def _rows(pad: Sequence[Column], say: Language) -> list[Row]:
    sheets, totals = [column.sheet for column in pad], [column.total for column in pad]
    layout = sheets[0].layout

    def box_row(box: Box) -> Row:
        cells = [DOT if sheet[box] is None else str(sheet[box]) for sheet in sheets]
        return Row(say(layout[box].label), cells)

    def sum_row(words: Text, numbers: Sequence[int | None]) -> Row:
        return Row(say(words), ["" if n is None else str(n) for n in numbers], is_sum=True)

    extras = [sheet.yahtzee_bonuses * layout.yahtzee_bonus for sheet in sheets]
    return [
        *([Row("", [c.heading for c in pad], is_sum=True)] if pad[0].heading else []),
        *map(box_row, layout.upper),
        sum_row(msg("Upper bonus"), [sheet.upper_bonus for sheet in sheets]),
        *map(box_row, layout.lower),
        *([sum_row(msg("Yahtzee bonus"), extras)] if layout.has_jokers else []),
        sum_row(msg("Total"), [sheet.total for sheet in sheets]),
        *([] if totals[-1] is None else [sum_row(msg("Grand total"), totals)]),
    ]


def _text(columns: Sequence[Column]) -> str:
    return aligned([[row.label, *row.cells] for row in _rows(columns, ENGLISH)])


def _picture(
    columns: Sequence[Column], say: Language, heading: str = "", dice: Dice = (), footnote: str = ""
) -> str:
    """The score pad on felt, under a heading and the dice if there are any."""
    each = 76 if len(columns) <= 9 else 56
    widths = [max(each, room_for(column.heading) + 14) for column in columns]
    inner = max(_LABELS + sum(widths), 330 if heading else 0)
    spare = (inner - _LABELS - sum(widths)) // len(columns)
    widths = [wide + spare for wide in widths]
    parts = []
    for number, row in enumerate(lines := _rows(columns, say)):
        top, weight = number * ROW, BOLD if row.is_sum else ""
        parts.append(
            f'<rect y="{top}" width="{inner}" height="{ROW}" '
            f'fill="{_SHADE if row.is_sum else PAPER}" stroke="{RULED}"/>'
        )
        parts.append(label(8, top + 16, row.label, weight))
        for place, cell in enumerate(row.cells):
            words = "" if cell == DOT and not row.is_sum else cell
            middle = _LABELS + sum(widths[:place]) + widths[place] // 2
            parts.append(label(middle, top + 16, words, f"{CENTRED} {weight}"))
    title = say(msg("Score sheet"))
    return on_felt("".join(parts), inner, len(lines) * ROW, heading, dice, footnote, title)
