"""Reads a Free for All deck, and starts a game with it. docs/playing.md describes the format."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import TypedDict

from .. import assets
from ..engine.boxes import CLASSIC, Box
from ..engine.errors import YahtzeeError, refusal
from ..engine.free_for_all import MatTurns
from ..engine.mat import CENTRE_CARDS, Card, Deck, Mat, in_sheet_order
from ..engine.players import read_players
from ..engine.values import first_items, is_blank, named_items, number_given, quoted
from ..files.disk import read_path, read_start
from ..files.documents import MOST_BYTES, checked, fields, parse
from ..i18n import msg, plural, sentences
from .record import GameRecord

MOST_CARDS = 200
MOST_POINTS = 99

_EXAMPLE = msg(
    "A deck is a list of entries like {example}.",
    example='{"box": "full house", "points": 7, "copies": 3}',
)

DeckLike = str | os.PathLike[str] | Iterable[Mapping[str, object]]


class DeckEntry(TypedDict):
    box: str
    points: int
    copies: int


def start_on_mat(players: object, seed: object, first: object, deck: object) -> GameRecord[Mat]:
    """The record of a new game, from the arguments of `FreeForAll`."""
    names = read_players(players)
    if len(names) < 2:
        raise refusal("bad_player", "Free for All needs two to six players. Add another.")
    deal = partial(Mat.dealt, read_deck(deck), len(names))
    return GameRecord.start(MatTurns(names), deal, seed, first)


def read_deck(value: object) -> Deck:
    """The cards of a list of entries, or of a JSON file that holds one. None gives our deck."""
    if value is None:
        return our_deck()
    if not isinstance(value, str | os.PathLike):
        return _read_entries(value)
    path = read_path(value)
    try:
        return load_deck(read_start(path, MOST_BYTES + 1), str(path))
    except OSError as error:
        raise refusal(
            "cannot_read",
            "Can't open the deck {file}: {reason}. Check the name and the folder.",
            file=path,
            reason=error.strerror,
        ) from error


def load_deck(data: bytes, name: str) -> Deck:
    """The cards in the bytes of a JSON file with this `name`."""
    try:
        return _read_entries(parse(data), is_json=True)
    except YahtzeeError as error:
        cause = msg("Can't use the deck {file}.", file=name)
        remedy = msg("Fix it in a text editor.")
        raise YahtzeeError(sentences(cause, error.message, remedy), code="bad_deck") from None


@cache
def our_deck() -> Deck:
    path = Path(__file__).with_name("deck.json")
    return load_deck(assets.read(path), path.name)


def entries(deck: Deck) -> list[DeckEntry]:
    """A deck as the list that a file or a save holds."""
    return [
        {"box": card.box.value, "points": card.points, "copies": copies}
        for card, copies in Counter(deck).items()
    ]


def _read_entries(value: object, is_json: bool = False) -> Deck:
    """The cards in sheet order, so that a shuffle doesn't depend on the order of entries."""
    if hasattr(value, "iterrows"):  # Iterating over a DataFrame would give its column names.
        value = (row for _, row in value.iterrows())
    listing = None if isinstance(value, Mapping | str) else first_items(value, MOST_CARDS + 1)
    if listing is None:
        cause = msg("Can't read {value} as cards.", value=quoted(value))
        raise YahtzeeError(sentences(cause, _EXAMPLE), code="bad_deck")
    cards: list[Card] = []
    for number, entry in enumerate(listing, 1):
        try:
            cards += _read_entry(entry, is_json)
        except YahtzeeError as error:
            cause = msg(
                "Entry {number} of the deck is wrong: {problem}",
                number=number,
                problem=error.message,
            )
            raise YahtzeeError(sentences(cause, _EXAMPLE), code="bad_deck") from None
    if len(cards) > MOST_CARDS:
        raise refusal(
            "bad_deck", "The deck has over {most} cards. Use fewer copies.", most=MOST_CARDS
        )
    dealt = sum(card.box is not Box.YAHTZEE for card in cards)
    if dealt < CENTRE_CARDS:
        raise YahtzeeError(
            plural(
                "The deck has {count} card besides the Yahtzee cards, and the centre needs "
                "{least}. Add more.",
                "The deck has {count} cards besides the Yahtzee cards, and the centre needs "
                "{least}. Add more.",
                count=dealt,
                least=CENTRE_CARDS,
            ),
            code="bad_deck",
        )
    return in_sheet_order(cards)


def _read_entry(value: object, is_json: bool) -> list[Card]:
    cells = named_items(value)
    entry = fields(
        value if cells is None else dict(cells), msg("the entry"), ["box", "points"], ["copies"]
    )
    if is_json:
        check_numbers(entry, "points", "copies")
    elif is_blank(entry.get("copies")):
        entry["copies"] = 1
    points = _read_count(entry["points"], "points", MOST_POINTS)
    copies = _read_count(entry.get("copies", 1), "copies", MOST_CARDS)
    return [Card(CLASSIC.read_box(entry["box"]), points)] * copies


def _read_count(value: object, field: str, most: int) -> int:
    count = number_given(value)
    if count is None or not 1 <= count <= most:
        raise refusal(
            "bad_deck",
            "{field} is a whole number from 1 to {most}, not {value}.",
            field=field,
            most=most,
            value=quoted(value),
        )
    return count


def check_numbers(saved: Mapping[str, object], *names: str) -> None:
    """Raises unless these fields of a stored document hold whole numbers, or lists of them.

    Arguments in Python may give a number as text or as an empty cell, but JSON may not. A missing
    or null field passes.
    """
    for name in names:
        value = saved.get(name)
        for number in value if isinstance(value, list) else [value]:
            if isinstance(number, str | float):
                checked(number, int, repr(name))
