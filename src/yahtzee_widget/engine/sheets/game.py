"""A game on score sheets."""

from collections.abc import Iterable, Mapping, Sequence
from typing import SupportsIndex

from ...i18n import Text, msg, sentences
from ..boxes.classic import Box
from ..errors import IllegalMoveError, YahtzeeError
from ..moves import Correction, Ending, Score, Typed, in_words
from ..players import read_players, seat_of
from ..record import Position
from ..turns import TurnGame, locked
from .corrections import filled_place, preview, was_extra_yahtzee
from .pad import Pad, read_pad
from .reachable import read_filled
from .rules import Rules, read_rules
from .sheet import FilledBoxes, Sheet
from .typed import open_place, typed_in
from .view import View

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

    _END_NOW = msg("Now score a box.")
    _RELEASE_OR_END = msg("Release one, or score a box.")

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
                msg(
                    "A target makes it the solo challenge, for one player. Leave out the target, "
                    "or the other players."
                )
            )
        if rules.real_dice and first is None:
            first = names[0]  # People with real dice throw their own roll-off.
        pads = tuple(read_pad(*pair, rules) for pair in zip(names, starts, strict=True))
        super().__init__(names, pads, seed, first)

    @property
    def rules(self) -> Rules:
        """The house rules that it is played by."""
        return self._rules

    @property
    def sheets(self) -> dict[str, tuple[Sheet, ...]]:
        """Each player's sheets: one, or three in Triple."""
        return self.record.by_name([pad.sheets for pad in self.record.now.board])

    @property
    def totals(self) -> dict[str, int]:
        """Each player's points so far, with bonuses and multipliers."""
        return self.record.by_name([pad.total for pad in self.record.now.board])

    @property
    def winners(self) -> tuple[str, ...]:
        """Everyone with the highest total. Empty until the end, and after a lost challenge."""
        target = self._rules.target
        return tuple(n for n in super().winners if target is None or self.totals[n] > target)

    @property
    def is_practice(self) -> bool:
        """Whether there was help, as in any game, or a head start. Real dice are fixed throws."""
        is_typed = self._rules.real_dice and any(isinstance(m, Typed) for m in self.record.moves)
        return super().is_practice or is_typed or has_head_start(self)

    def options(self, sheet: SupportsIndex | None = None) -> dict[Box, int]:
        """The boxes that the dice may go in, and their points there. Empty before a roll.

        In Triple they are the boxes of one `sheet`, counted from 0, or else of any.

        >>> game = Game()
        >>> dice = game.roll(landed="44254")
        >>> game.options()[Box.THREE_OF_A_KIND]
        19
        """
        return pad_in_hand(self).options(self.dice, sheet)

    @locked
    def score(self, box: Box | str, sheet: SupportsIndex | None = None) -> int:
        """Write the dice in a `box` and end the turn. Returns the box's points, bonuses aside.

        In Triple, with no `sheet`, it is the first one in play that has the box open. Raises
        `IllegalMoveError` before a roll, or if the box is filled or barred.

        >>> game = Game()
        >>> dice = game.roll(landed="33355")
        >>> game.score("full house")
        25
        """
        move, options = Score(self._rules.layout.read_box(box), sheet), self.options()
        self.play(move)
        return options[move.box]

    @locked
    def correct(
        self, player: str, box: Box | str, points: SupportsIndex, sheet: SupportsIndex | None = None
    ) -> None:
        """With real dice, put other `points` in a `box` that a `player` filled, and keep the rest.

        In Triple, `sheet` counts from 0. If later moves would score otherwise, as a Yahtzee bonus
        may, it raises `IllegalMoveError`, names them and changes nothing. `undo` takes it back.

        >>> game = Game(["Ada"], rules=Rules(real_dice=True))
        >>> game.roll(landed="44254"), game.score("fours")
        ((4, 4, 2, 5, 4), 12)
        >>> game.correct("Ada", "fours", 16)
        >>> game.totals
        {'Ada': 16}
        """
        seat = seat_of(player, self.players)
        place = filled_place(self, seat, Score(self._rules.layout.read_box(box), sheet))
        if (value := read_filled(self._rules.layout, {place.box: points}).get(place.box)) is None:
            raise YahtzeeError(msg("A correction needs points. Give 0 to scratch the box."))
        mend = Typed(place.box, place.sheet, value, was_extra_yahtzee(self, seat, place))
        after = preview(self, Correction(player, place, mend))
        if after.changed:
            remedy = msg("Undo back to them, or tap the box on a table and change them too.")
            raise IllegalMoveError(sentences(after.warning, remedy))
        after.apply_to(self)

    def view(self) -> View:
        """What the player to move can see. It doesn't change as the game goes on.

        >>> Game(["Ada"]).view().player
        'Ada'
        """
        now = self.record.positions[-1]
        return View(self.players, self.player, now.turn, now.dice, now.rolls_left, now.board)

    def _next_turn(self, board: Pads, seat: int) -> int | None:
        return board[seat].turn

    def _endings(self, now: Position[Pads], seat: int) -> Iterable[Ending]:
        return now.board[seat].moves(now.dice)

    def _ended(self, now: Position[Pads], seat: int, move: Ending) -> tuple[Ending, Pads]:
        if not isinstance(move, Score):
            raise IllegalMoveError(
                msg("Only in Free for All can you {move}. Score a box.", move=in_words(move))
            )
        if isinstance(move, Typed):
            raise IllegalMoveError(msg("The dice are in. Choose a box, or Undo to mend a slip."))
        pads = [*now.board]
        move, pads[seat] = pads[seat].written(move, now.dice)
        return move, tuple(pads)

    def _ended_without_dice(
        self, now: Position[Pads], seat: int, move: Ending
    ) -> tuple[Ending, Pads]:
        pads = [*now.board]
        if isinstance(move, Typed) and self._rules.real_dice:
            move, pads[seat] = typed_in(pads[seat], move)
            return move, tuple(pads)
        if isinstance(move, Score):
            move = open_place(pads[seat], move)
        if self._rules.real_dice:
            cause = msg("Can't {move} before there are dice.", move=self._named(move))
            raise IllegalMoveError(sentences(cause, msg("Enter the five that you threw.")))
        return super()._ended_without_dice(now, seat, move)

    @locked
    def _correct(self, correction: Correction) -> None:
        preview(self, correction).apply_to(self)

    def _named(self, move: Ending) -> Text:
        return in_words(move, self._rules.layout)


def pad_in_hand(game: Game) -> Pad:
    """The pad of the player to move, or once the game is over the first."""
    now = game.record.positions[-1]
    return now.board[now.seat or 0]


def has_head_start(game: Game) -> bool:
    return any(pad.turn != 1 for pad in game.record.positions[0].board)


def _read_rules(rules: object, starts: Sequence[object]) -> Rules:
    """With no rules given, the sheets decide."""
    if rules is not None:
        return read_rules(rules)
    lists = [start if isinstance(start, list | tuple) else [start] for start in starts]
    sheet = next((s for sheets in lists for s in sheets if isinstance(s, Sheet)), Sheet())
    plain = Rules.of_layout(sheet.layout, sheet.joker)
    return plain.triple(joker=sheet.joker) if any(len(sheets) == 3 for sheets in lists) else plain
