"""A game of Free for All."""

import os
from collections.abc import Iterable, Mapping
from typing import SupportsIndex

from ...i18n import msg
from ..boxes.classic import Box
from ..dice import Dice, is_five_alike
from ..errors import YahtzeeError
from ..moves import Bust, Ending, Steal, Take
from ..players import read_players
from ..record import Position
from ..seeds import read_seed
from ..turns import TurnGame
from .cards import Card, Home
from .endings import Endings
from .mat import Mat
from .view import MatView

DeckLike = str | os.PathLike[str] | Iterable[Mapping[str, object]]


class FreeForAll(TurnGame[Mat]):
    """A game of Free for All for two to six `players`, who win cards and steal each other's.

    `seed` settles the dice and the shuffle. `first` names who starts, with no roll-off. `deck`
    replaces our cards with a list of `{"box": ..., "points": ..., "copies": ...}`, or with a JSON
    file that holds one.

    >>> mat = FreeForAll(["Ada", "Bo"], first="Ada", deck=[{"box": "6", "points": 4, "copies": 5}])
    >>> mat.roll(landed="66123")
    (6, 6, 1, 2, 3)
    >>> mat.take("sixes")
    >>> print(mat.homes["Ada"].card)
    sixes (4)
    """

    _END_NOW = msg("Now take, steal or bust.")
    _RELEASE_OR_END = msg("Release one, or take, steal or bust.")

    def __init__(
        self,
        players: str | Iterable[str] = ("Player 1", "Player 2"),
        *,
        seed: SupportsIndex | None = None,
        first: str | None = None,
        deck: DeckLike | None = None,
    ) -> None:
        from ...games.formats.decks import read_deck

        names = read_players(players)
        if len(names) < 2:
            raise YahtzeeError(msg("Free for All needs two to six players. Add another."))
        cards, is_seeded, seed = read_deck(deck), seed is not None, read_seed(seed)
        super().__init__(names, Mat.dealt(cards, len(names), seed), seed, first)
        if not is_seeded:
            self.record.is_seeded, self.record.set_by = False, None

    @property
    def centre(self) -> tuple[Card, ...]:
        """The cards that can be taken, left to right: three, until the deck runs out."""
        return self._mat.centre

    @property
    def homes(self) -> dict[str, Home | None]:
        """What lies on each home: a `.card` and its `.mark`, or None."""
        return self.record.by_name(self._mat.homes)

    @property
    def banked(self) -> dict[str, tuple[Card, ...]]:
        """The cards that each player has for good."""
        return self.record.by_name(self._mat.banked)

    @property
    def chips(self) -> dict[str, int]:
        """How many chips each player has won. Each is worth 1."""
        return self.record.by_name(self._mat.chips)

    @property
    def chips_left(self) -> int:
        """How many chips the supply still holds. The game ends when it has none."""
        return self._mat.chips_left

    @property
    def cards_left(self) -> int:
        """How many cards the deck still holds."""
        return len(self._mat.deck)

    @property
    def totals(self) -> dict[str, int]:
        """Each player's chips and banked cards. A card on a home doesn't count yet."""
        return self.record.by_name(self._mat.totals)

    def take(self, card: SupportsIndex | Box | str) -> None:
        """Take a centre `card`, by its slot from 0 or its box: of two, the one with more chips.

        Raises `IllegalMoveError` unless the dice fit it.

        >>> mat = FreeForAll(["Ada", "Bo"], seed=8676, first="Ada")
        >>> dice = mat.roll(landed="12345")
        >>> mat.take("large straight")
        """
        self.play(Take(card))

    def steal(self, player: str) -> None:
        """Take the card from another `player`'s home, or raise `IllegalMoveError`.

        The dice must beat its mark.

        >>> mat = FreeForAll(["Ada", "Bo"], seed=8676, first="Ada")
        >>> _ = mat.roll(landed="12345"), mat.take("large straight"), mat.roll(landed="23456")
        >>> mat.steal("Ada")
        """
        self.play(Steal(player))

    def bust(self) -> None:
        """End a turn whose third roll wins nothing. At any other time, `IllegalMoveError`.

        >>> mat = FreeForAll(deck=[{"box": "sixes", "points": 4, "copies": 3}])
        >>> _ = [mat.roll(landed="11223") for _ in range(3)]
        >>> mat.bust()
        """
        self.play(Bust())

    def view(self) -> MatView:
        """What the player to move can see. It doesn't change as the game goes on.

        >>> FreeForAll().view().chips_left
        36
        """
        mat = self._mat
        turn = (self.players, self.player, self.turn, self.dice, self.rolls_left)
        return MatView(
            *turn,
            mat.centre,
            mat.chips_left,
            len(mat.deck),
            mat.yahtzee_cards,
            mat.homes,
            mat.totals,
        )

    @property
    def _mat(self) -> Mat:
        return self.record.positions[-1].board

    def _ways(self, now: Position[Mat], seat: int) -> Endings:
        mat = now.board
        return Endings(self.players, seat, mat.centre, mat.homes, now.dice, now.rolls_left)

    def _next_turn(self, board: Mat, seat: int) -> int | None:
        return None if board.is_over else board.turns[seat] + 1

    def _endings(self, now: Position[Mat], seat: int) -> Iterable[Ending]:
        return self._ways(now, seat).legal()

    def _ended(self, now: Position[Mat], seat: int, move: Ending) -> tuple[Ending, Mat]:
        mat, ways = now.board, self._ways(now, seat)
        if isinstance(move, Take):
            slot = ways.checked_slot(move)
            return Take(slot), mat.after_take(seat, slot, now.dice)
        if isinstance(move, Steal):
            victim = ways.checked_victim(move)
            return Steal(self.players[victim]), mat.after_steal(seat, victim, now.dice)
        if isinstance(move, Bust):
            ways.check_bust()
            return move, mat.after_bust(seat, now.dice)
        raise ways.refusal(msg("Free for All has no score sheet."))

    def _ended_by_roll(self, board: Mat, seat: int, dice: Dice) -> Mat | None:
        wins_card = is_five_alike(dice) and board.yahtzee_cards
        return board.after_yahtzee(seat, dice) if wins_card else None
