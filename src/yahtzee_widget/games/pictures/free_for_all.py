"""The mat of Free for All as text and as SVG."""

import math

from ...engine.dice import spelled
from ...engine.free_for_all.cards import Card, card_in_words, rule_of, worth_in_words
from ...engine.free_for_all.game import FreeForAll
from ...engine.free_for_all.mat import SIDES
from ...files.columns import DOT, aligned
from ...i18n import ENGLISH, Language, Text, listed, msg, plural
from .painter import Painter
from .svg import BOLD, CENTRED, INK, ON_FELT, PAPER, dice_row, label, on_felt, told_apart

_SEAT_COLOURS = ("#8a3b2e", "#2b5c8a", "#7d5f16", "#63478a", "#1b6b64", "#8a4767")
_WIDE, _HIGH = 600, 440


class MatPainter(Painter[FreeForAll]):
    serves = (FreeForAll,)

    def board_text(self, game: FreeForAll) -> str:
        table = [["", *map(str, [msg("Points"), msg("At home"), msg("Mark")])]]
        for name, home in game.homes.items():
            held = [str(home.card), spelled(home.mark)] if home else [DOT, DOT]
            table.append([name, str(game.totals[name]), *held])
        centre = msg("Centre: {cards}", cards=listed(map(card_in_words, game.centre)))
        supply = msg("{cards} and {chips} left", **_supply(game))
        return f"{centre}\n{supply}\n\n{aligned(table)}"

    def svg(self, game: FreeForAll, say: Language = ENGLISH, footnote: Text | str = "") -> str:
        """The six-sided mat, with the centre cards, the homes and everyone's points."""
        colours = dict(zip(SIDES[len(game.players)], _SEAT_COLOURS, strict=False))
        parts = []
        for side in range(6):
            corners = [_around(0, 0), _around(side - 0.5, 1), _around(side + 0.5, 1)]
            parts.append(
                f'<polygon points="{" ".join(f"{x},{y}" for x, y in corners)}" stroke="{PAPER}" '
                f'stroke-opacity=".2" fill="{colours.get(side, INK)}" fill-opacity=".9"/>'
            )
        short = dict(zip(game.players, told_apart([*map(say, game.players)], 128), strict=True))
        for side, (name, home) in zip(colours, game.homes.items(), strict=True):
            x, y = _around(side, 0.6)
            words = f"{short[name]}: {game.totals[name]}"
            parts.append(label(x, y - 32, words, f"{CENTRED} {BOLD} {ON_FELT}"))
            if home:
                parts += [_card(x, y - 24, home.card, say), dice_row(x - 46, y + 22, home.mark, 16)]
        for slot, card in enumerate(game.centre):
            parts.append(_card(_WIDE / 2 + (slot - 1) * 124, _HIGH / 2 - 21, card, say))
        supply = say(msg("{cards}, {chips} left", **_supply(game)))
        parts.append(label(_WIDE / 2, _HIGH / 2 + 40, supply, f"{CENTRED} {ON_FELT}"))
        heading = say(self.headline(game, dice=False))
        return on_felt("".join(parts), _WIDE, _HIGH, heading, game.dice, say(footnote))

    def position(self, game: FreeForAll) -> Text:
        return msg("{cards} in the centre", cards=listed(map(card_in_words, game.centre)))


def _supply(game: FreeForAll) -> dict[str, Text]:
    return {
        "cards": plural("{count} card", "{count} cards", count=game.cards_left),
        "chips": plural("{count} chip", "{count} chips", count=game.chips_left),
    }


def _around(side: float, reach: float) -> tuple[float, float]:
    angle = math.radians(210 + 60 * side)
    across, down = math.cos(angle) * _WIDE / 2, math.sin(angle) * _HIGH / math.sqrt(3)
    return round(_WIDE / 2 + across * reach, 1), round(_HIGH / 2 + down * reach, 1)


def _card(middle: float, top: float, card: Card, say: Language) -> str:
    return (
        f'<rect x="{middle - 58:g}" y="{top:g}" width="116" height="42" rx="6" fill="{PAPER}"/>'
        + label(middle, top + 17, say(rule_of(card).label), CENTRED)
        + label(middle, top + 34, say(worth_in_words(card)), f"{CENTRED} {BOLD}")
    )
