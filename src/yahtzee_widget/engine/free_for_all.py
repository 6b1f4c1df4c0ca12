"""The turns of Free for All: when a player may take a card, steal one or bust."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple, SupportsIndex

from ..i18n import Text, either, listed, msg, plural, sentences
from .boxes import CLASSIC, Box
from .dice import Dice, is_five_alike, spelled
from .errors import Code, IllegalMoveError
from .mat import Card, Home, Mat, beats, fits, rule_of, to_beat
from .moves import Bust, Ending, Move, Steal, Take, in_words, legal_rolls
from .players import seat_of
from .turns import Position, TurnRules, TurnView, roll_first_error


class Endings(NamedTuple):
    """Judges the ways to end a turn, from only what every player can see.

    `homes` is indexed by seat, and `seat` is the seat to move.
    """

    players: tuple[str, ...]
    seat: int
    centre: Sequence[Card]
    homes: Sequence[Home | None]
    dice: Dice
    rolls_left: int
    has_yahtzee_cards: bool

    def legal(self) -> list[Ending]:
        if not (dice := self.dice):
            return []
        wins: list[Ending] = [Take(n) for n, card in enumerate(self.centre) if fits(card.box, dice)]
        homes = zip(self.players, self.homes, strict=True)
        wins += [Steal(name) for name, home in homes if home and beats(dice, home)]
        return wins if wins or self.rolls_left else [Bust()]

    def checked_slot(self, move: Take) -> int:
        """The centre slot that a move takes from. Raises if the move is illegal."""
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
            raise IllegalMoveError(
                sentences(cause, msg("It has {cards}.", cards=cards)), code="illegal_move"
            )
        slot = max(slots, key=lambda slot: (centre[slot].chips, centre[slot].points))
        self._check_fit(centre[slot])
        return slot

    def checked_victim(self, move: Steal) -> int:
        """The seat that a move steals from. Raises if the move is illegal."""
        victim = seat_of(move.player, self.players)
        home = self.homes[victim]
        if victim == self.seat:
            raise self.illegal(msg("A player can't steal from their own home."), "illegal_move")
        if home is None:
            raise self.illegal(
                msg("{player} has no card at home.", player=self.players[victim]), "illegal_move"
            )
        self._check_fit(home.card)
        if not home.is_beaten_by(self.dice):
            raise self.illegal(self._too_weak(home), "card_not_won")
        return victim

    def check_bust(self) -> None:
        if self.rolls_left:
            raise self.illegal(
                plural(
                    "Nobody busts with {count} roll left.",
                    "Nobody busts with {count} rolls left.",
                    count=self.rolls_left,
                ),
                "illegal_move",
            )
        if self.legal() != [Bust()]:
            raise self.illegal(msg("A player who can win a card must."), "illegal_move")

    def illegal(self, cause: Text, code: Code) -> IllegalMoveError:
        """An error that gives the cause, and then the moves that the player has instead."""
        ways: list[Text] = [msg("roll again")] if self.rolls_left else []
        ways += map(in_words, dict.fromkeys(by_name(move, self.centre) for move in self.legal()))
        remedy = msg("You can {moves}.", moves=either(ways))
        return IllegalMoveError(sentences(cause, remedy), code=code)

    def _check_fit(self, card: Card) -> None:
        if not fits(card.box, self.dice):
            raise self.illegal(
                msg(
                    "{dice} doesn't fit {card}, which needs {pattern}.",
                    dice=spelled(self.dice),
                    card=rule_of(card).name,
                    pattern=rule_of(card).pattern.needs(),
                ),
                "card_not_won",
            )

    def _too_weak(self, home: Home) -> Text:
        rule, least = rule_of(home.card), to_beat(home, self.has_yahtzee_cards)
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
    """The same move, but a `Take` names its card by box and not by slot."""
    if isinstance(move, Take) and not isinstance(move.card, Box):
        return Take(centre[move.card].box)
    return move


class MatTurns(TurnRules[Mat]):
    END_NOW = msg("Now take, steal or bust.")
    RELEASE_OR_END = msg("Release one, or take, steal or bust.")

    def next_turn(self, board: Mat, seat: int) -> int | None:
        return None if board.is_over else board.turns[seat] + 1

    def totals(self, board: Mat) -> tuple[int, ...]:
        return board.totals

    def endings(self, now: Position[Mat], seat: int) -> list[Ending]:
        return self._endings(now, seat).legal()

    def end_turn(self, now: Position[Mat], seat: int, move: Ending) -> tuple[Ending, Mat]:
        if not now.dice:
            raise roll_first_error(in_words(move))
        mat, endings = now.board, self._endings(now, seat)
        if isinstance(move, Take):
            slot = endings.checked_slot(move)
            return Take(slot), mat.after_take(seat, slot, now.dice)
        if isinstance(move, Steal):
            victim = endings.checked_victim(move)
            return Steal(self.players[victim]), mat.after_steal(seat, victim, now.dice)
        if isinstance(move, Bust):
            endings.check_bust()
            return move, mat.after_bust(seat, now.dice)
        raise endings.illegal(msg("Free for All has no score sheet."), "illegal_move")

    def board_after_roll(self, board: Mat, seat: int, dice: Dice) -> Mat | None:
        """Five alike wins a Yahtzee card at once, while any are left."""
        wins_card = is_five_alike(dice) and board.yahtzee_cards
        return board.after_yahtzee(seat, dice) if wins_card else None

    def _endings(self, now: Position[Mat], seat: int) -> Endings:
        mat = now.board
        turn = now.dice, now.rolls_left, bool(mat.yahtzee_cards)
        return Endings(self.players, seat, mat.centre, mat.homes, *turn)


@dataclass(frozen=True)
class BaseMatView(TurnView):
    """A view of Free for All that can't fork. Users get the subclass `MatView`, which can."""

    centre: tuple[Card, ...]
    chips_left: int
    cards_left: int
    yahtzee_cards: tuple[Card, ...]
    # From `Mat.as_seen`.
    _mat: Mat = field(repr=False)

    @property
    def homes(self) -> Mapping[str, Home | None]:
        """What lies on each player's home: a `.card` and its `.mark`, or None."""
        return MappingProxyType(dict(zip(self.players, self._mat.homes, strict=True)))

    @property
    def totals(self) -> Mapping[str, int]:
        """Each player's chips and banked cards."""
        return MappingProxyType(dict(zip(self.players, self._mat.totals, strict=True)))

    def moves(self) -> list[Move]:
        """The legal moves: rolls first, then the ways to end the turn.

        >>> from yahtzee_widget import FreeForAll
        >>> FreeForAll().view().moves()
        [Roll()]
        """
        return [*legal_rolls(self.dice, self.rolls_left), *endings_of(self).legal()]

    def take(self, card: SupportsIndex | Box | str) -> Take:
        """The move that takes the centre `card` in this slot, from 0, or of this box.

        >>> from yahtzee_widget import FreeForAll
        >>> FreeForAll().view().take("sixes")
        Take('sixes')
        """
        return Take(card)

    def steal(self, player: str) -> Steal:
        """The move that takes the card from this `player`'s home.

        >>> from yahtzee_widget import FreeForAll
        >>> FreeForAll(["Ada", "Bo"]).view().steal("Bo")
        Steal('Bo')
        """
        return Steal(player)

    def bust(self) -> Bust:
        """The move that ends a turn whose third roll wins nothing.

        >>> from yahtzee_widget import FreeForAll
        >>> FreeForAll().view().bust()
        Bust()
        """
        return Bust()


def endings_of(view: BaseMatView) -> Endings:
    seat = 0 if view.player is None else view.players.index(view.player)
    homes = tuple(view.homes.values())
    turn = view.dice, view.rolls_left, bool(view.yahtzee_cards)
    return Endings(view.players, seat, view.centre, homes, *turn)
