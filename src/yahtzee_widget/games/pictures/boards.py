"""A game or a sheet as text and as SVG: the score pad, or the mat of Free for All."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...engine.boxes import Box
from ...engine.dice import Dice, spelled
from ...engine.mat import SIDES, Card, Mat, card_in_words, rule_of, worth_in_words
from ...engine.pad import BasePad
from ...engine.players import brief, is_pronoun
from ...engine.rules import Rules
from ...engine.sheet import BaseSheet
from ...files.columns import DOT, aligned
from ...i18n import ENGLISH, Language, Text, listed, msg, plural
from ..record import TurnGame
from .svg import (
    BOLD,
    CENTRED,
    INK,
    ON_FELT,
    PAPER,
    ROW,
    RULED,
    dice_row,
    distinct_names,
    label,
    on_felt,
    pixels_for,
)

_SHADE = "#efe6cf"
_LABELS = 130
_WIDEST_NAME = 128
_PLACES = (msg("1st"), msg("2nd"), msg("3rd"))

_SEAT_COLOURS = ("#8a3b2e", "#2b5c8a", "#7d5f16", "#63478a", "#1b6b64", "#8a4767")
# The size of the mat.
_WIDE, _HIGH = 600, 440


def game_text(game: TurnGame[Any]) -> str:
    if isinstance(game.record.now.board, Mat):
        return f"{game_headline(game)}\n\n{_mat_text(game)}"
    return f"{game_headline(game)}\n\n{_pad_text(_columns(game, ENGLISH, game.players))}"


def game_picture(game: TurnGame[Any], say: Language = ENGLISH, footnote: Text | str = "") -> str:
    heading = say(game_headline(game, dice=False))
    if isinstance(game.record.now.board, Mat):
        return on_felt(_mat_drawing(game, say), _WIDE, _HIGH, heading, game.dice, say(footnote))
    columns = _columns(game, say, distinct_names([*map(say, game.players)], _WIDEST_NAME))
    return _pad_picture(columns, say, heading, game.dice, say(footnote))


def sheet_text(sheet: BaseSheet) -> str:
    return _pad_text([_Column("", sheet)])


def sheet_picture(sheet: BaseSheet, say: Language = ENGLISH) -> str:
    return _pad_picture([_Column("", sheet)], say)


def game_headline(game: TurnGame[Any], *, dice: bool = True) -> Text:
    """Whose turn it is and what they have rolled, or how the game ended."""
    if game.player is None:
        return result_in_words(game)
    facts = {"player": game.player, "turn": game.turn}
    if dice and game.dice:
        return plural(
            "{player} to play, turn {turn}, {dice}, {count} roll left",
            "{player} to play, turn {turn}, {dice}, {count} rolls left",
            count=game.rolls_left,
            dice=spelled(game.dice),
            **facts,
        )
    return plural(
        "{player} to play, turn {turn}, {count} roll left",
        "{player} to play, turn {turn}, {count} rolls left",
        count=game.rolls_left,
        **facts,
    )


def result_in_words(game: TurnGame[Any]) -> Text:
    """How a finished game came out, as a headline."""
    board, result = game.record.now.board, _who_won(game)
    if isinstance(board, Mat) or (target := board[0].rules.target) is None:
        return result
    if game.winners:
        return msg("{result}, which beats {target}", result=result, target=target)
    return msg("{result}, which fails to beat {target}", result=result, target=target)


def position_in_words(game: TurnGame[Any]) -> Text:
    """The sheets or cards of the player to move, so that a bot's author can set them up again."""
    now = game.record.now
    if isinstance(now.board, Mat):
        return msg("{cards} in the centre", cards=listed(map(card_in_words, now.board.centre)))
    return listed(map(repr, now.board[now.seat or 0].sheets))


def _who_won(game: TurnGame[Any]) -> Text:
    total = max(game.totals.values())
    is_alone = len(game.players) == 1
    player, *others = map(brief, game.players if is_alone else game.winners)
    if others:
        players = listed([player, *others])
        return msg("{players} share the win with {total}", players=players, total=total)
    facts = {"player": player, "total": total}
    if is_alone and is_pronoun(player):
        return msg("{player} score {total}", **facts)
    if is_alone:
        return msg("{player} scores {total}", **facts)
    if is_pronoun(player):
        return msg("{player} win with {total}", **facts)
    return msg("{player} wins with {total}", **facts)


class _Column(NamedTuple):
    """A sheet under its heading. In Triple, the last of a player's three has their `total`."""

    heading: str
    sheet: BaseSheet
    total: int | None = None


class _Row(NamedTuple):
    """A line of the score pad, with a cell for each column. An open box has a `DOT`."""

    label: str
    cells: list[str]
    is_sum: bool = False


def sheet_headings(rules: Rules, say: Language) -> list[str]:
    """The heading of each of a player's sheets: its multiplier, or else "1st" and so on."""
    if rules.is_multiplied:
        return [f"\u00d7{multiplier}" for multiplier in rules.multipliers]
    return [say(place) for place, _ in zip(_PLACES, rules.multipliers, strict=False)]


def _columns(game: TurnGame[Any], say: Language, names: Sequence[str]) -> list[_Column]:
    pads: Sequence[BasePad[BaseSheet]] = game.record.now.board
    if not pads[0].rules.is_triple:
        return [_Column(name, pad.sheets[0]) for name, pad in zip(names, pads, strict=True)]
    first, second, third = sheet_headings(pads[0].rules, say)
    return [
        column
        for name, pad in zip(names, pads, strict=True)
        for column in [
            _Column(f"{name} {first}", pad.sheets[0]),
            _Column(second, pad.sheets[1]),
            _Column(third, pad.sheets[2], pad.total),
        ]
    ]


def _rows(pad: Sequence[_Column], say: Language) -> list[_Row]:
    sheets, totals = [column.sheet for column in pad], [column.total for column in pad]
    layout = sheets[0].layout

    def box_row(box: Box) -> _Row:
        cells = [DOT if sheet[box] is None else str(sheet[box]) for sheet in sheets]
        return _Row(say(layout[box].label), cells)

    def sum_row(words: Text, numbers: Sequence[int | None]) -> _Row:
        return _Row(say(words), ["" if n is None else str(n) for n in numbers], is_sum=True)

    above, below = layout.split_at_bonus
    upper_bonuses = [sheet.upper_bonus for sheet in sheets]
    extras = [sheet.yahtzee_bonuses * layout.yahtzee_bonus for sheet in sheets]
    return [
        *([_Row("", [c.heading for c in pad], is_sum=True)] if pad[0].heading else []),
        *map(box_row, above),
        *([sum_row(msg("Upper bonus"), upper_bonuses)] if layout.has_upper_bonus else []),
        *map(box_row, below),
        *([sum_row(msg("Yahtzee bonus"), extras)] if layout.has_jokers else []),
        sum_row(msg("Total"), [sheet.total for sheet in sheets]),
        *([] if totals[-1] is None else [sum_row(msg("Grand total"), totals)]),
    ]


def _pad_text(columns: Sequence[_Column]) -> str:
    return aligned([[row.label, *row.cells] for row in _rows(columns, ENGLISH)])


def _pad_picture(
    columns: Sequence[_Column],
    say: Language,
    heading: str = "",
    dice: Dice = (),
    footnote: str = "",
) -> str:
    """The score pad on felt, under a heading and the dice if there are any."""
    each = 76 if len(columns) <= 9 else 56
    widths = [max(each, pixels_for(column.heading) + 14) for column in columns]
    lines = _rows(columns, say)
    labels = max(_LABELS, *(pixels_for(row.label) + 12 for row in lines if not row.is_sum))
    inner = max(labels + sum(widths), 330 if heading else 0)
    spare = (inner - labels - sum(widths)) // len(columns)
    widths = [wide + spare for wide in widths]
    parts = []
    for number, row in enumerate(lines):
        top, weight = number * ROW, BOLD if row.is_sum else ""
        parts.append(
            f'<rect y="{top}" width="{inner}" height="{ROW}" '
            f'fill="{_SHADE if row.is_sum else PAPER}" stroke="{RULED}"/>'
        )
        parts.append(label(8, top + 16, row.label, weight))
        for place, cell in enumerate(row.cells):
            words = "" if cell == DOT and not row.is_sum else cell
            middle = labels + sum(widths[:place]) + widths[place] // 2
            parts.append(label(middle, top + 16, words, f"{CENTRED} {weight}"))
    title = "" if heading else say(msg("Score sheet"))
    return on_felt("".join(parts), inner, len(lines) * ROW, heading, dice, footnote, title)


def _mat_text(game: TurnGame[Mat]) -> str:
    mat = game.record.now.board
    table = [["", *map(str, [msg("Points"), msg("At home"), msg("Mark")])]]
    for name, home, total in zip(game.players, mat.homes, mat.totals, strict=True):
        held = [str(home.card), spelled(home.mark)] if home else [DOT, DOT]
        table.append([name, str(total), *held])
    centre = msg("Centre: {cards}", cards=listed(map(card_in_words, mat.centre)))
    supply = msg("{cards} and {chips} left", **_supply(mat))
    return f"{centre}\n{supply}\n\n{aligned(table)}"


def _mat_drawing(game: TurnGame[Mat], say: Language) -> str:
    """The six-sided mat, with the centre cards, the homes and everyone's points."""
    mat, parts = game.record.now.board, []
    colours = dict(zip(SIDES[len(game.players)], _SEAT_COLOURS, strict=False))
    for side in range(6):
        corners = [_around(0, 0), _around(side - 0.5, 1), _around(side + 0.5, 1)]
        parts.append(
            f'<polygon points="{" ".join(f"{x},{y}" for x, y in corners)}" stroke="{PAPER}" '
            f'stroke-opacity=".2" fill="{colours.get(side, INK)}" fill-opacity=".9"/>'
        )
    names = distinct_names([*map(say, game.players)], _WIDEST_NAME)
    for side, name, home, total in zip(colours, names, mat.homes, mat.totals, strict=True):
        x, y = _around(side, 0.6)
        parts.append(label(x, y - 32, f"{name}: {total}", f"{CENTRED} {BOLD} {ON_FELT}"))
        if home:
            parts += [_card(x, y - 24, home.card, say), dice_row(x - 46, y + 22, home.mark, 16)]
    for slot, card in enumerate(mat.centre):
        parts.append(_card(_WIDE / 2 + (slot - 1) * 124, _HIGH / 2 - 21, card, say))
    supply = say(msg("{cards}, {chips} left", **_supply(mat)))
    parts.append(label(_WIDE / 2, _HIGH / 2 + 40, supply, f"{CENTRED} {ON_FELT}"))
    return "".join(parts)


def _supply(mat: Mat) -> dict[str, Text]:
    return {
        "cards": plural("{count} card", "{count} cards", count=len(mat.deck)),
        "chips": plural("{count} chip", "{count} chips", count=mat.chips_left),
    }


def _around(side: float, reach: float) -> tuple[float, float]:
    """The point towards a side of the mat, at a share `reach` of the way from centre to corner."""
    angle = math.radians(210 + 60 * side)
    across, down = math.cos(angle) * _WIDE / 2, math.sin(angle) * _HIGH / math.sqrt(3)
    return round(_WIDE / 2 + across * reach, 1), round(_HIGH / 2 + down * reach, 1)


def _card(middle: float, top: float, card: Card, say: Language) -> str:
    return (
        f'<rect x="{middle - 58:g}" y="{top:g}" width="116" height="42" rx="6" fill="{PAPER}"/>'
        + label(middle, top + 17, say(rule_of(card).label), CENTRED)
        + label(middle, top + 34, say(worth_in_words(card)), f"{CENTRED} {BOLD}")
    )
