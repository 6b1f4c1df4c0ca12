"""The ways in which a turn of Free for All may end, judged on what everyone can see."""

from collections.abc import Sequence
from typing import NamedTuple

from ...i18n import Text, either, listed, msg, plural, sentences
from ..boxes.classic import CLASSIC, Box
from ..dice import Dice, spelled
from ..errors import IllegalMoveError
from ..moves import Bust, Ending, Move, Steal, Take, in_words
from ..players import seat_of
from .cards import Card, Home, beats, fits, rule_of, to_beat


class Endings(NamedTuple):
    """`homes` goes by seat, and `seat` is the one to move."""

    players: tuple[str, ...]
    seat: int
    centre: Sequence[Card]
    homes: Sequence[Home | None]
    dice: Dice
    rolls_left: int

    def legal(self) -> list[Ending]:
        if not (dice := self.dice):
            return []
        wins: list[Ending] = [Take(n) for n, card in enumerate(self.centre) if fits(card.box, dice)]
        homes = zip(self.players, self.homes, strict=True)
        wins += [Steal(name) for name, home in homes if home and beats(dice, home)]
        return wins if wins or self.rolls_left else [Bust()]

    def checked_slot(self, move: Take) -> int:
        centre = self.centre
        slots = [slot for slot, card in enumerate(centre) if move.card in (slot, card.box)]
        if not slots:
            cause = msg("The centre has no such slot.")
            if isinstance(move.card, Box):
                cause = msg("The centre has no {box} card.", box=CLASSIC[move.card].name)
            cards = listed(
                msg("{card} in slot {slot}", card=rule_of(card).name, slot=slot)
                for slot, card in enumerate(centre)
            )
            raise IllegalMoveError(sentences(cause, msg("It has {cards}.", cards=cards)))
        slot = max(slots, key=lambda slot: (centre[slot].chips, centre[slot].points))
        self._check_fit(centre[slot])
        return slot

    def checked_victim(self, move: Steal) -> int:
        victim = seat_of(move.player, self.players)
        home = self.homes[victim]
        if victim == self.seat:
            raise self.refusal(msg("A player can't steal from their own home."))
        if home is None:
            raise self.refusal(msg("{player} has no card at home.", player=self.players[victim]))
        self._check_fit(home.card)
        if not home.is_beaten_by(self.dice):
            raise self.refusal(self._too_weak(home))
        return victim

    def check_bust(self) -> None:
        if self.rolls_left:
            raise self.refusal(
                plural(
                    "Nobody busts with {count} roll left.",
                    "Nobody busts with {count} rolls left.",
                    count=self.rolls_left,
                )
            )
        if self.legal() != [Bust()]:
            raise self.refusal(msg("A player who can win a card must."))

    def refusal(self, cause: Text) -> IllegalMoveError:
        """With what the player can do instead."""
        ways: list[Text] = [msg("roll again")] if self.rolls_left else []
        ways += map(in_words, dict.fromkeys(by_name(move, self.centre) for move in self.legal()))
        return IllegalMoveError(sentences(cause, msg("You can {moves}.", moves=either(ways))))

    def _check_fit(self, card: Card) -> None:
        if not fits(card.box, self.dice):
            raise self.refusal(
                msg(
                    "{dice} doesn't fit {card}, which needs {pattern}.",
                    dice=spelled(self.dice),
                    card=rule_of(card).name,
                    pattern=rule_of(card).pattern.needs(),
                )
            )

    def _too_weak(self, home: Home) -> Text:
        rule, least = rule_of(home.card), to_beat(home)
        facts = {"dice": spelled(self.dice), "mark": spelled(home.mark), "least": least}
        if least is None:
            return msg("{dice} doesn't beat the mark, {mark}: no roll does.", **facts)
        if rule.face:
            return msg(
                "{dice} doesn't beat the mark, {mark}: that takes {least} {card}.",
                card=rule.name,
                **facts,
            )
        return msg("{dice} doesn't beat the mark, {mark}: that takes a total of {least}.", **facts)


def by_name(move: Move, centre: Sequence[Card]) -> Move:
    """The same move, with a slot's card named."""
    if isinstance(move, Take) and not isinstance(move.card, Box):
        return Take(centre[move.card].box)
    return move
