"""What the player to move can see in Free for All, and which endings that allows."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import SupportsIndex

from .boxes import Box, in_words
from .cards import Card, Home, fits, needs, to_beat
from .dice import spelled
from .errors import IllegalMoveError
from .mat import Mat
from .moves import Bust, Ending, Move, Steal, Take
from .players import seat_of
from .turns import legal_rolls
from .view import TurnView
from .words import counted, listed


@dataclass(frozen=True)
class MatView(TurnView):
    """A snapshot of Free for All, without the order of the deck."""

    _mat: Mat

    @property
    def centre(self) -> tuple[Card, ...]:
        return self._mat.centre

    @property
    def homes(self) -> Mapping[str, Home | None]:
        return MappingProxyType(dict(zip(self.players, self._mat.homes, strict=True)))

    @property
    def chips_left(self) -> int:
        return self._mat.chips_left

    @property
    def totals(self) -> Mapping[str, int]:
        return MappingProxyType({n: self._mat.total(seat) for seat, n in enumerate(self.players)})

    def moves(self) -> list[Move]:
        return [*legal_rolls(self.dice, self.rolls_left), *self._endings()]

    def take(self, card: SupportsIndex | Box | str) -> Take:
        """The move that takes the centre card in this slot, or of this box."""
        return Take(card)

    def steal(self, player: str) -> Steal:
        return Steal(player)

    def bust(self) -> Bust:
        return Bust()

    def _endings(self) -> list[Ending]:
        if not self.dice:
            return []
        wins: list[Ending] = [Take(slot) for slot in self._mat.takeable(self.dice)]
        wins += [Steal(self.players[seat]) for seat in self._mat.stealable(self.dice)]
        return wins if wins or self.rolls_left else [Bust()]

    def _checked_slot(self, move: Take) -> int:
        centre = self.centre
        slots = [slot for slot, card in enumerate(centre) if move.card in (slot, card.box)]
        if not slots:
            wanted = f"{in_words(move.card)} card" if isinstance(move.card, Box) else "such slot"
            cards = listed(f"{in_words(card.box)} in slot {n}" for n, card in enumerate(centre))
            raise IllegalMoveError(f"The centre has no {wanted}. It has {cards}.")
        slot = max(slots, key=lambda slot: (centre[slot].chips, centre[slot].points))
        self._check_fit(centre[slot].box)
        return slot

    def _checked_victim(self, move: Steal) -> int:
        victim = seat_of(move.player, self.players)
        home = self._mat.homes[victim]
        if victim == self._seat:
            raise IllegalMoveError(f"A player can't steal from their own home. {self._remedy()}")
        if home is None:
            raise IllegalMoveError(f"{self.players[victim]} has no card at home. {self._remedy()}")
        self._check_fit(home.card.box)
        if not home.is_beaten_by(self.dice):
            better = to_beat(home)
            reason = f"that takes {better}" if better else "no roll does"
            raise IllegalMoveError(
                f"{spelled(self.dice)} doesn't beat the mark, {spelled(home.mark)}: {reason}. "
                f"{self._remedy()}"
            )
        return victim

    def _check_bust(self) -> None:
        if self.rolls_left:
            left = counted(self.rolls_left, "roll")
            raise IllegalMoveError(f"Nobody busts with {left} left. {self._remedy()}")
        if self._endings() != [Bust()]:
            raise IllegalMoveError(f"A player who can win a card must. {self._remedy()}")

    def _check_fit(self, box: Box) -> None:
        if not fits(box, self.dice):
            raise IllegalMoveError(
                f"{spelled(self.dice)} doesn't fit {in_words(box)}, which needs {needs(box)}. "
                f"{self._remedy()}"
            )

    def _remedy(self) -> str:
        ways = ["roll again"] if self.rolls_left else []
        ways += dict.fromkeys(map(self._in_words, self._endings()))
        return f"You can {listed(ways, 'or')}."

    def _in_words(self, move: Ending) -> str:
        """As `str` does, but with a slot's card named."""
        if isinstance(move, Take) and not isinstance(move.card, Box):
            return str(Take(self.centre[move.card].box))
        return str(move)
