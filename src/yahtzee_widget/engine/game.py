"""The games that are played on score sheets: classic, the solo challenge and Triple."""

from collections.abc import Iterable, Mapping, Sequence
from typing import SupportsIndex

from . import text
from .boxes import Box
from .errors import IllegalMoveError, YahtzeeError
from .moves import Ending, Score
from .pad import Pad, read_pad
from .players import read_players
from .rules import Rules
from .sheet import FilledBoxes, Sheet
from .turns import Position, TurnGame
from .view import View
from .words import quoted

Pads = tuple[Pad, ...]
Start = Sheet | FilledBoxes | Sequence[Sheet | FilledBoxes]
Players = str | Iterable[str] | Mapping[str, Start]


class Game(TurnGame[Pads]):
    """A game of Yahtzee for one to six players: classic, unless `rules` says otherwise.

    `players` lists names in seating order, or maps each name to the `Sheet` that it starts
    from, or to three for Triple. One `seed` always gives the same dice. `first` names who
    starts, with no roll-off.

    >>> game = Game(["Ada", "Bo"], first="Ada")
    >>> game.roll(landed="44254")
    (4, 4, 2, 5, 4)
    >>> game.score("fours")
    12
    >>> game.player
    'Bo'
    """

    _HOW_TO_END = "score a box"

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
        self._rules = rules = _read_rules(rules, starts)
        if rules.target is not None and len(names) > 1:
            raise YahtzeeError(
                "A target makes it the solo challenge, for one player. Leave out the target, "
                "or the other players."
            )
        if rules.real_dice and first is None:
            first = names[0]  # People with real dice throw their own roll-off.
        pads = tuple(read_pad(*pair, rules) for pair in zip(names, starts, strict=True))
        super().__init__(names, pads, seed, first)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def sheets(self) -> dict[str, tuple[Sheet, ...]]:
        """Each player's sheets: one, or three in Triple."""
        return {name: pad.sheets for name, pad in self._by_name(self._now.board).items()}

    @property
    def totals(self) -> dict[str, int]:
        return {name: pad.total for name, pad in self._by_name(self._now.board).items()}

    @property
    def winners(self) -> tuple[str, ...]:
        """Everyone with the highest total. Empty until the end, and after a lost challenge."""
        target = self._rules.target
        return tuple(n for n in super().winners if target is None or self.totals[n] > target)

    @property
    def is_practice(self) -> bool:
        """Whether there was help: a hint, an undone roll, a fixed throw or a head start."""
        return super().is_practice or self._has_head_start

    def options(self, sheet: SupportsIndex | None = None) -> dict[Box, int]:
        """The boxes that the dice may go in, and their points there. Empty before a roll.

        In Triple they are the boxes of one `sheet`, counted from 0, or else of any.
        """
        now = self._now
        return now.board[now.seat or 0].options(now.dice, sheet)

    def score(self, box: Box | str, sheet: SupportsIndex | None = None) -> int:
        """Write the dice in a box and end the turn. Returns the box's points, bonuses aside.

        In Triple, with no `sheet`, it is the first one in play that has the box open.
        """
        move, options = Score(box, sheet), self.options()
        self.play(move)
        return options[move.box]

    def view(self) -> View:
        """What the player to move can see. It doesn't change as the game goes on."""
        now = self._now
        return View(self._players, self.player, now.turn, now.dice, now.rolls_left, now.board)

    @property
    def _has_head_start(self) -> bool:
        return any(pad.turn != 1 for pad in self._positions[0].board)

    def _starting_sheets(self) -> dict[str, tuple[Sheet, ...]]:
        return {name: pad.sheets for name, pad in self._by_name(self._positions[0].board).items()}

    def _result(self) -> str:
        target = self._rules.target
        if target is None:
            return super()._result()
        return f"{super()._result()}, which {'beats' if self.winners else 'fails to beat'} {target}"

    def _afresh(self) -> "Game":
        return Game(self._starting_sheets(), rules=self._rules)

    def _next_turn(self, board: Pads, seat: int) -> int | None:
        return board[seat].turn

    def _endings(self, now: Position[Pads], seat: int) -> Iterable[Ending]:
        return now.board[seat].moves(now.dice)

    def _ended(self, now: Position[Pads], seat: int, move: Ending) -> tuple[Ending, Pads]:
        if not isinstance(move, Score):
            raise IllegalMoveError(f"Only in Free for All can you {move}. Score a box.")
        pads = [*now.board]
        move, pads[seat] = pads[seat].written(move, now.dice)
        return move, tuple(pads)

    def __str__(self) -> str:
        return f"{text.headline(self)}\n\n{text.pad(text.columns(self))}"

    def _repr_svg_(self, footnote: str = "") -> str:
        from . import svg

        headline = text.headline(self, dice=False)
        return svg.pad_picture(text.columns(self), headline, self.dice, footnote)


def _read_rules(rules: object, starts: Sequence[object]) -> Rules:
    """With no rules given, the sheets decide."""
    if isinstance(rules, Rules):
        return rules
    if rules is not None:
        raise YahtzeeError(f'rules takes a Rules, like Rules(joker="free"), not {quoted(rules)}.')
    lists = [start if isinstance(start, list | tuple) else [start] for start in starts]
    joker = next((s for sheets in lists for s in sheets if isinstance(s, Sheet)), Sheet()).joker
    return Rules.triple(joker=joker) if any(len(sheets) == 3 for sheets in lists) else Rules(joker)
