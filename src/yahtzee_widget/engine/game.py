"""The classic game."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import SupportsIndex

from . import saves, svg, text
from .boxes import BOXES, Box
from .errors import YahtzeeError
from .moves import SCORES, Move, Score
from .players import read_players
from .rules import Rules
from .sheet import FilledBoxes, Sheet
from .turns import Position, TurnGame
from .view import View
from .words import quoted

Sheets = tuple[Sheet, ...]
Players = str | Iterable[str] | Mapping[str, Sheet | Sequence[Sheet] | FilledBoxes]


class Game(TurnGame[Sheets]):
    """A game of classic Yahtzee for one to six players.

    `players` lists names in seating order, or maps each name to the `Sheet` that it starts
    from. One `seed` always gives the same dice. `first` names who starts, with no roll-off.

    >>> game = Game(["Ada", "Bo"], first="Ada")
    >>> game.roll(landed="44254")
    (4, 4, 2, 5, 4)
    >>> game.score("fours")
    12
    >>> game.player
    'Bo'
    """

    def __init__(
        self,
        players: Players = ("Player 1",),
        *,
        seed: SupportsIndex | None = None,
        rules: Rules | None = None,
        first: str | None = None,
    ) -> None:
        names = read_players(players)
        starts = list(players.values()) if isinstance(players, Mapping) else [{}] * len(names)
        self._rules, sheets = _read_starts(dict(zip(names, starts, strict=True)), rules)
        super().__init__(names, sheets, seed, first)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def sheets(self) -> dict[str, tuple[Sheet, ...]]:
        """Each player's sheets. The classic game has one each."""
        pairs = zip(self._players, self._positions[-1].board, strict=True)
        return {name: (sheet,) for name, sheet in pairs}

    @property
    def totals(self) -> dict[str, int]:
        pairs = zip(self._players, self._positions[-1].board, strict=True)
        return {name: sheet.total for name, sheet in pairs}

    def options(self) -> dict[Box, int]:
        """The boxes that the dice may go in, and their points there. Empty before a roll."""
        now = self._positions[-1]
        return now.board[now.seat]._options(now.dice) if now.seat is not None and now.dice else {}

    def score(self, box: Box | str) -> int:
        """Write the dice in a box and end the turn. Returns the box's points, bonuses aside."""
        move, options = Score(box), self.options()
        self.play(move)
        return options[move.box]

    def view(self) -> View:
        """What the player to move can see. It doesn't change as the game goes on."""
        now = self._positions[-1]
        return View(
            self._rules, self._players, self.player, now.turn, now.dice, now.rolls_left, now.board
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game as JSON. The file is replaced whole, or not at all."""
        saves.save(self, path)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Game":
        """Open a saved game, replaying and checking every move."""
        return saves.load(cls, path)

    def _starting_sheets(self) -> dict[str, Sheet]:
        return dict(zip(self._players, self._positions[0].board, strict=True))

    def _next_turn(self, board: Sheets, seat: int) -> int | None:
        left = len(board[seat]._open)
        return len(BOXES) - left + 1 if left else None

    def _endings(self, now: Position[Sheets], seat: int) -> Iterable[Move]:
        sheet = now.board[seat]
        joker = sheet._joker_for(now.dice)
        return map(SCORES.__getitem__, joker.options if joker else sheet._open)

    def _ended(self, now: Position[Sheets], seat: int, move: Score) -> Sheets:
        sheets = [*now.board]
        sheets[seat] = sheets[seat]._written(move.box, now.dice)
        return tuple(sheets)

    def __repr__(self) -> str:
        return f"<Game: {text.headline(self)}>"

    def __str__(self) -> str:
        return f"{text.headline(self)}\n\n{text.pad(self._columns())}"

    def _repr_svg_(self, footnote: str = "") -> str:
        return svg.picture(self._columns(), text.headline(self, dice=False), self.dice, footnote)

    def _columns(self) -> dict[str, Sheet]:
        return dict(zip(self._players, self._positions[-1].board, strict=True))


def _read_starts(starts: Mapping[str, object], rules: object) -> tuple[Rules, Sheets]:
    """The rules and each player's first sheet. With no rules given, the sheets decide."""
    if rules is not None and not isinstance(rules, Rules):
        raise YahtzeeError(f'rules takes a Rules, like Rules(joker="free"), not {quoted(rules)}.')
    # `game.sheets` holds a tuple for each player, and should be able to start another game.
    given = {
        name: start[0] if isinstance(start, list | tuple) and len(start) == 1 else start
        for name, start in starts.items()
    }
    if rules is None:
        jokers = (start.joker for start in given.values() if isinstance(start, Sheet))
        rules = Rules(next(jokers, "forced"))
    sheets = []
    for name, start in given.items():
        sheet = Sheet(start, joker=rules.joker) if isinstance(start, Mapping) else start
        if not isinstance(sheet, Sheet):
            raise YahtzeeError(
                f'{name} must start from one Sheet, like Sheet({{"fours": 12}}), '
                f"not from {quoted(start)}."
            )
        if sheet.joker != rules.joker:
            raise YahtzeeError(
                f'The sheet for {name} has the joker rule "{sheet.joker}", but the game has '
                f'"{rules.joker}". Give the rules and every sheet the same one.'
            )
        sheets.append(sheet)
    return rules, tuple(sheets)
