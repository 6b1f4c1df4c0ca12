"""The sheets that users hold, a strategy's view of them, and the start of a game on sheets."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, SupportsIndex

from ..engine.boxes import CLASSIC, Box
from ..engine.errors import YahtzeeError, refusal
from ..engine.mat import Mat
from ..engine.moves import Move, Score, legal_rolls, scores_on
from ..engine.pad import BasePad, SheetTurns, check_reachable
from ..engine.players import read_players
from ..engine.rules import CLASSIC_RULES, Rules, read_rules
from ..engine.sheet import BaseSheet, FilledBoxes
from ..engine.turns import TurnView
from ..engine.values import named_items, quoted
from ..i18n import plural
from .pictures.boards import sheet_picture, sheet_text
from .record import GameRecord, TurnGame


class Sheet(BaseSheet):
    """A score sheet. It never changes: `write` returns a new one.

    `boxes` gives the points in each filled box, `yahtzee_bonuses` counts those earned, and `joker`
    is "forced", "free" or "none". With `rules`, such as `Rules.yatzy()`, it has their boxes and
    their joker. A sheet that no game could reach raises `YahtzeeError`.

    >>> sheet = Sheet({"yahtzee": 50, "fours": 12})
    >>> sheet["fours"], sheet["fives"], sheet.total
    (12, None, 62)
    """

    __slots__ = ()

    def __str__(self) -> str:
        return sheet_text(self)

    def _repr_svg_(self) -> str:
        return sheet_picture(self)


Pad = BasePad[Sheet]
Pads = tuple[Pad, ...]
# The sheet that a player starts from, or three for Triple.
Start = Sheet | FilledBoxes | Sequence[Sheet | FilledBoxes]
Players = str | Iterable[str] | Mapping[str, Start]


@dataclass(frozen=True)
class BaseView(TurnView):
    """A view of a game with sheets that can't fork. Users get the subclass `View`, which can."""

    _pads: tuple[Pad, ...]

    @property
    def rules(self) -> Rules:
        """The game's house rules."""
        return self._pads[0].rules

    @property
    def sheets(self) -> Mapping[str, tuple[Sheet, ...]]:
        """Each player's sheets: one, or three in Triple."""
        pairs = zip(self.players, self._pads, strict=True)
        return MappingProxyType({name: pad.sheets for name, pad in pairs})

    @property
    def totals(self) -> Mapping[str, int]:
        """Each player's points so far."""
        pairs = zip(self.players, self._pads, strict=True)
        return MappingProxyType({name: pad.total for name, pad in pairs})

    def options(self, sheet: SupportsIndex | None = None) -> dict[Box, int]:
        """The boxes that the dice may go in, and their points there, on one `sheet` or on any.

        >>> from yahtzee_widget import Game
        >>> game = Game()
        >>> dice = game.roll(landed="44254")
        >>> game.view().options()[Box.FOURS]
        12
        """
        return self._pad.options(self.dice, sheet)

    def moves(self) -> list[Move]:
        """The legal moves: rolls first, then the boxes.

        >>> from yahtzee_widget import Game
        >>> Game().view().moves()
        [Roll()]
        """
        endings = self._pad.moves(self.dice) if self.dice else []
        return [*legal_rolls(self.dice, self.rolls_left), *endings]

    def score(self, box: Box | str, sheet: SupportsIndex | None = None) -> Score:
        """The move that writes the dice in this `box`, and in Triple on this `sheet`, from 0.

        >>> from yahtzee_widget import Game
        >>> Game().view().score("chance")
        Score('chance')
        """
        layout = self.rules.layout
        box = layout.read_box(box)
        return scores_on(layout, None)[box] if sheet is None else Score(box, sheet)

    @property
    def _pad(self) -> Pad:
        return self._pads[0 if self.player is None else self.players.index(self.player)]


def pad_of(view: BaseView) -> Pad:
    """The pad of the player to move, or once the game is over the first player's."""
    return BasePad(view.sheets[view.player or view.players[0]], view.rules)


def pad_in_hand(game: TurnGame[Pads]) -> Pad:
    """The pad of the player to move, or once the game is over the first player's."""
    now = game.record.positions[-1]
    return now.board[now.seat or 0]


def rivals_of(pads: Pads, seat: int) -> Pads:
    return pads[:seat] + pads[seat + 1 :]


def has_estimate(pad: Pad, rivals: Pads = ()) -> bool:
    """Whether there is something to win, and the coach can estimate the chance of it.

    This is here so that a table can ask without importing the coach.
    """
    if pad.rules.is_triple or (pad.rules.target is None and not rivals):
        return False
    return fits_chance_table(pad) or not needs_chance_table(pad, rivals)


def needs_chance_table(pad: Pad, rivals: Pads) -> bool:
    return len(pad.open_boxes) > 2 or any(len(rival.open_boxes) > 1 for rival in rivals)


def fits_chance_table(pad: Pad) -> bool:
    """The table assumes the classic sheet with jokers. Which joker rule it is hardly matters."""
    return pad.rules.layout is CLASSIC and pad.rules.joker != "none"


def alone(sheet: Sheet) -> Pad:
    """A pad that has only this sheet."""
    return BasePad((sheet,), Rules(sheet.joker, layout=sheet.layout))


def rules_in(game: TurnGame[Any]) -> Rules:
    """Free for All has no house rules, and its cards are classic boxes, so it gets `Rules()`."""
    board = game.record.positions[0].board
    return CLASSIC_RULES if isinstance(board, Mat) else board[0].rules


def has_head_start(game: TurnGame[Any]) -> bool:
    """Whether any player began with a box already filled."""
    board = game.record.positions[0].board
    return not isinstance(board, Mat) and any(pad.turn != 1 for pad in board)


def start_on_sheets(
    players: object, seed: object, rules: object, first: object
) -> GameRecord[Pads]:
    """The record of a new game, from the arguments of `Game`."""
    names = read_players(players)
    starts = list(players.values()) if isinstance(players, Mapping) else [{}] * len(names)
    chosen = _rules_of_sheets(starts) if rules is None else read_rules(rules)
    if chosen.target is not None and len(names) > 1:
        raise refusal(
            "bad_rules",
            "A target makes it the solo challenge, for one player. Leave out the target, "
            "or the other players.",
        )
    if chosen.real_dice and first is None:
        first = names[0]  # People with real dice throw their own roll-off.
    pads = tuple(read_pad(*pair, chosen) for pair in zip(names, starts, strict=True))
    turn_rules: SheetTurns[Sheet] = SheetTurns(names, chosen.rolls)
    return GameRecord.start(turn_rules, lambda _: pads, seed, first)


def _rules_of_sheets(starts: Sequence[object]) -> Rules:
    """The rules that the starting sheets imply, for a game that was given none."""
    lists = [start if isinstance(start, list | tuple) else [start] for start in starts]
    sheet = next((s for sheets in lists for s in sheets if isinstance(s, Sheet)), None)
    rules = CLASSIC_RULES if sheet is None else alone(sheet).rules
    is_triple = any(len(sheets) == 3 for sheets in lists)
    return replace(rules, multipliers=(1, 1, 1)) if is_triple else rules


def read_pad(name: str, start: object, rules: Rules) -> Pad:
    """The pad that a player starts from, given a sheet, a dict of boxes, or a list of either."""
    count = len(rules.multipliers)
    given: list[Any] = list(start[:4]) if isinstance(start, list | tuple) else [start]
    if isinstance(start, Mapping) and not start:
        given *= count
    given = [Sheet(s, rules=rules) if named_items(s) is not None else s for s in given]
    sheets = [sheet for sheet in given if isinstance(sheet, Sheet)]
    if not len(given) == len(sheets) == count:
        raise YahtzeeError(
            plural(
                "{player} must start from one Sheet, like {example}, not from {value}.",
                "{player} must start from a list of {count} Sheets, like {example}, not from "
                "{value}.",
                count=count,
                player=name,
                example='Sheet({"fours": 12})',
                value=quoted(start),
            ),
            code="bad_sheet",
        )
    for sheet in sheets:
        if sheet.layout is not rules.layout:
            raise refusal(
                "bad_sheet",
                "The sheet for {player} has the rules {own}, but the game has {rules}. Give every "
                "sheet the game's rules.",
                player=name,
                own=repr(alone(sheet).rules),
                rules=repr(rules),
            )
        if sheet.joker != rules.joker:
            raise refusal(
                "bad_sheet",
                'The sheet for {player} has the joker rule "{own}", but the game has "{rule}". '
                "Give the rules and every sheet the same one.",
                player=name,
                own=sheet.joker,
                rule=rules.joker,
            )
    pad = BasePad(tuple(sheets), rules)
    check_reachable(name, pad)
    return pad
