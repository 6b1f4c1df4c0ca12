"""Yahtzee Free for All."""

from collections.abc import Iterable
from typing import SupportsIndex

from . import text
from .boxes import Box
from .cards import Card, Home
from .chance import read_seed
from .deck import DeckLike, entries, read_deck
from .dice import Dice, is_five_alike
from .errors import IllegalMoveError, YahtzeeError
from .mat import Mat
from .mat_view import MatView
from .moves import Bust, Ending, Steal, Take
from .players import read_players
from .turns import Position, TurnGame


class FreeForAll(TurnGame[Mat]):
    """A game of Free for All for two to six players, who win cards and steal each other's.

    `seed` settles the dice and the shuffle. `deck` replaces our cards with a list of
    `{"box": ..., "points": ..., "copies": ...}`, or with a JSON file that holds one.

    >>> mat = FreeForAll(["Ada", "Bo"], first="Ada", deck=[{"box": "6", "points": 4, "copies": 5}])
    >>> mat.roll(landed="66123")
    (6, 6, 1, 2, 3)
    >>> mat.take("sixes")
    >>> print(mat.homes["Ada"].card)
    sixes (4)
    """

    _HOW_TO_END = "take, steal or bust"

    def __init__(
        self,
        players: str | Iterable[str] = ("Player 1", "Player 2"),
        *,
        seed: SupportsIndex | None = None,
        first: str | None = None,
        deck: DeckLike | None = None,
    ) -> None:
        names = read_players(players)
        if len(names) < 2:
            raise YahtzeeError("Free for All needs two to six players. Add another.")
        self._deck = read_deck(deck)
        seed = read_seed(seed)
        super().__init__(names, Mat.dealt(self._deck, len(names), seed), seed, first)

    @property
    def centre(self) -> tuple[Card, ...]:
        """The cards that can be taken, left to right: three, until the deck runs out."""
        return self._now.board.centre

    @property
    def homes(self) -> dict[str, Home | None]:
        """What lies on each home: a `.card` and its `.mark`, or None."""
        return self._by_name(self._now.board.homes)

    @property
    def banked(self) -> dict[str, tuple[Card, ...]]:
        """The cards that each player has for good."""
        return self._by_name(self._now.board.banked)

    @property
    def chips(self) -> dict[str, int]:
        return self._by_name(self._now.board.chips)

    @property
    def chips_left(self) -> int:
        return self._now.board.chips_left

    @property
    def cards_left(self) -> int:
        """How many cards the deck still holds."""
        return len(self._now.board.deck)

    @property
    def totals(self) -> dict[str, int]:
        """Each player's chips and banked cards. A card on a home doesn't count yet."""
        return {name: self._now.board.total(seat) for seat, name in enumerate(self._players)}

    def take(self, card: SupportsIndex | Box | str) -> None:
        """Take a centre card, by its slot from 0 or its box: of two, the one with more chips."""
        self.play(Take(card))

    def steal(self, player: str) -> None:
        """Take the card from another player's home, by beating its mark."""
        self.play(Steal(player))

    def bust(self) -> None:
        """End a turn whose third roll wins nothing."""
        self.play(Bust())

    def view(self) -> MatView:
        """What the player to move can see. It doesn't change as the game goes on."""
        return self._view_of(self._now.board.as_seen())

    def _view_of(self, mat: Mat) -> MatView:
        return MatView(self._players, self.player, self.turn, self.dice, self.rolls_left, mat)

    def _afresh(self) -> "FreeForAll":
        return FreeForAll(self._players, deck=entries(self._deck))

    def _next_turn(self, board: Mat, seat: int) -> int | None:
        return None if board.is_over else board.turns[seat] + 1

    def _endings(self, now: Position[Mat], seat: int) -> Iterable[Ending]:
        return self._view_of(now.board)._endings()

    def _ended(self, now: Position[Mat], seat: int, move: Ending) -> tuple[Ending, Mat]:
        mat, view = now.board, self._view_of(now.board)
        if isinstance(move, Take):
            slot = view._checked_slot(move)
            return Take(slot), mat.after_take(seat, slot, now.dice)
        if isinstance(move, Steal):
            victim = view._checked_victim(move)
            return Steal(self._players[victim]), mat.after_steal(seat, victim, now.dice)
        if isinstance(move, Bust):
            view._check_bust()
            return move, mat.after_bust(seat, now.dice)
        raise IllegalMoveError(f"Free for All has no score sheet. {view._remedy()}")

    def _ended_by_roll(self, board: Mat, seat: int, dice: Dice) -> Mat | None:
        wins_card = is_five_alike(dice) and board.yahtzee_cards
        return board.after_yahtzee(seat, dice) if wins_card else None

    def __str__(self) -> str:
        return f"{text.headline(self)}\n\n{text.mat(self)}"

    def _repr_svg_(self, footnote: str = "") -> str:
        from . import svg

        return svg.mat_picture(self, footnote)
