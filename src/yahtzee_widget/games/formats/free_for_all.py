"""The setup and the moves of Free for All."""

from typing import Any

from ...engine.boxes.classic import Box
from ...engine.errors import YahtzeeError
from ...engine.free_for_all.cards import in_sheet_order
from ...engine.free_for_all.game import FreeForAll
from ...engine.moves import Bust, Steal, Take
from ...engine.record import Position
from ...files.documents import checked
from ...i18n import msg
from .decks import entries, our_deck
from .kinds import ANY_SEATS, SEEDED, Codec, Fields, Kind, MoveFormat, Options
from .numbers import check_numbers

FREE_FOR_ALL = Kind(
    "free_for_all",
    msg("Free for All"),
    msg("Win cards, and steal your rivals'."),
    ANY_SEATS[1:],
    (*SEEDED, "deck"),
    saved_as="free_for_all",
)


class _TakeFormat(MoveFormat[Take]):
    move, key, required = Take, "take", ("card",)

    def write(self, move: Take, before: Position[Any], after: Position[Any]) -> Fields:
        return {"take": move.card, "card": before.board.centre[move.card].box.value}

    def read(self, entry: Fields) -> Take:
        return Take(checked(entry["take"], int, "'take'"))

    def check(self, entry: Fields, true: Fields) -> None:
        if Box(entry["card"]) != true["card"]:
            raise YahtzeeError(
                msg(
                    "It claims {claimed}, but that slot held {card}.",
                    claimed=entry["card"],
                    card=true["card"],
                )
            )


class _StealFormat(MoveFormat[Steal]):
    move, key = Steal, "steal"

    def write(self, move: Steal, before: Position[Any], after: Position[Any]) -> Fields:
        return {"steal": move.player}

    def read(self, entry: Fields) -> Steal:
        return Steal(checked(entry["steal"], str, "'steal'"))


class _BustFormat(MoveFormat[Bust]):
    move, key = Bust, "bust"

    def write(self, move: Bust, before: Position[Any], after: Position[Any]) -> Fields:
        return {"bust": True}

    def read(self, entry: Fields) -> Bust:
        if entry["bust"] is not True:
            raise YahtzeeError(msg('A bust is written as "bust": true.'))
        return Bust()


class MatCodec(Codec[FreeForAll]):
    serves = (FreeForAll,)
    kinds = (FREE_FOR_ALL,)
    endings = (_TakeFormat(), _StealFormat(), _BustFormat())
    saved_fields = (["deck"], [])

    def kind_of(self, game: FreeForAll) -> Kind:
        return FREE_FOR_ALL

    def describe(self, game: FreeForAll) -> Options:
        dealt = game.record.positions[0].board
        deck = in_sheet_order(dealt.centre + dealt.deck + dealt.yahtzee_cards)
        return {} if deck == our_deck() else {"deck": entries(deck)}

    def build(self, players: tuple[str, ...], options: Fields) -> FreeForAll:
        # As text, a deck would be read as a path.
        deck = checked(options["deck"], list, "'deck'") if "deck" in options else None
        for entry in deck or ():
            if isinstance(entry, dict):
                check_numbers(entry, "points", "copies")
        return FreeForAll(players, seed=options.get("seed"), first=options.get("first"), deck=deck)

    def to_saved(self, options: Options) -> Fields:
        """Even our own deck, in case a later version changes it."""
        return {"deck": options.get("deck") or entries(our_deck())}
