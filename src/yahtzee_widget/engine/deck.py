"""A Free for All deck as data. deck.json is ours, and docs/playing.md says how to replace it."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from .boxes import BOXES, Box, read_box
from .cards import Card
from .documents import MOST_BYTES, fields, parse
from .errors import YahtzeeError
from .files import read_path, read_start
from .values import first_items, whole_number
from .words import counted, quoted

CENTRE_CARDS = 3
MOST_CARDS = 200
MOST_POINTS = 99

Deck = tuple[Card, ...]
DeckLike = str | os.PathLike[str] | Iterable[Mapping[str, object]]

_EXAMPLE = 'A deck is a list of entries like {"box": "full house", "points": 7, "copies": 3}.'


def read_deck(value: object) -> Deck:
    """The cards of a list of entries, or of a JSON file that holds one. None gives our deck."""
    if value is None:
        return our_deck()
    if not isinstance(value, str | os.PathLike):
        return read_entries(value)
    path = read_path(value)
    try:
        return load_deck(read_start(path, MOST_BYTES + 1), str(path))
    except OSError as error:
        raise YahtzeeError(
            f"Can't open the deck {path}: {error.strerror}. Check the name and the folder."
        ) from error


def load_deck(data: bytes, name: str) -> Deck:
    try:
        return read_entries(parse(data))
    except YahtzeeError as error:
        raise YahtzeeError(
            f"Can't use the deck {name}. {error} Mend it in a text editor."
        ) from None


@cache
def our_deck() -> Deck:
    return read_deck(Path(__file__).with_name("deck.json"))


def read_entries(value: object) -> Deck:
    """In sheet order, so that a seed's shuffle doesn't depend on how the deck was listed."""
    listing = None if isinstance(value, Mapping | str) else first_items(value, MOST_CARDS + 1)
    if listing is None:
        raise YahtzeeError(f"Can't read {quoted(value)} as cards. {_EXAMPLE}")
    cards: list[Card] = []
    for number, entry in enumerate(listing, 1):
        try:
            cards += _read_entry(dict(entry) if isinstance(entry, Mapping) else entry)
        except YahtzeeError as error:
            raise YahtzeeError(f"Entry {number} of the deck is wrong: {error} {_EXAMPLE}") from None
    if len(cards) > MOST_CARDS:
        raise YahtzeeError(f"The deck has over {MOST_CARDS} cards. Use fewer copies.")
    dealt = sum(card.box is not Box.YAHTZEE for card in cards)
    if dealt < CENTRE_CARDS:
        raise YahtzeeError(
            f"The deck has {counted(dealt, 'card')} besides the Yahtzee cards, and the centre "
            f"needs {CENTRE_CARDS}. Add more."
        )
    return in_sheet_order(cards)


def in_sheet_order(cards: Iterable[Card]) -> Deck:
    return tuple(sorted(cards, key=lambda card: (BOXES.index(card.box), card.points)))


def entries(deck: Deck) -> list[dict[str, Any]]:
    return [
        {"box": card.box.value, "points": card.points, "copies": copies}
        for card, copies in Counter(deck).items()
    ]


def _read_entry(value: object) -> list[Card]:
    entry = fields(value, "it", ["box", "points"], ["copies"])
    points = _read_count(entry["points"], "points", MOST_POINTS)
    copies = _read_count(entry.get("copies", 1), "copies", MOST_CARDS)
    return [Card(read_box(entry["box"]), points)] * copies


def _read_count(value: object, what: str, most: int) -> int:
    count = whole_number(value)
    if count is None or not 1 <= count <= most:
        raise YahtzeeError(f"{what} is a whole number from 1 to {most}, not {quoted(value)}.")
    return count
