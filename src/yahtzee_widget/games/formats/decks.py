"""A Free for All deck as data. docs/playing.md says how to replace ours."""

import os
from collections import Counter
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ... import assets
from ...engine.boxes.classic import CLASSIC, Box
from ...engine.errors import YahtzeeError
from ...engine.free_for_all import cards as card_rules
from ...engine.free_for_all.cards import CENTRE_CARDS, Card, Deck, in_sheet_order
from ...engine.values import first_items, is_blank, named_items, number_given, quoted
from ...files.disk import read_path, read_start
from ...files.documents import MOST_BYTES, fields, parse
from ...i18n import msg, plural, sentences
from .kinds import DeckEntry
from .numbers import check_numbers

MOST_CARDS = 200
MOST_POINTS = 99

_EXAMPLE = msg(
    "A deck is a list of entries like {example}.",
    example='{"box": "full house", "points": 7, "copies": 3}',
)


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
        raise YahtzeeError(
            msg(
                "Can't open the deck {file}: {reason}. Check the name and the folder.",
                file=path,
                reason=error.strerror,
            )
        ) from error


def load_deck(data: bytes, name: str) -> Deck:
    try:
        return _read_entries(parse(data), is_json=True)
    except YahtzeeError as error:
        cause = msg("Can't use the deck {file}.", file=name)
        remedy = msg("Mend it in a text editor.")
        raise YahtzeeError(sentences(cause, error.message, remedy)) from None


@cache
def our_deck() -> Deck:
    path = Path(card_rules.__file__).with_name("deck.json")
    return load_deck(assets.read(path), path.name)


def entries(deck: Deck) -> list[DeckEntry]:
    return [
        {"box": card.box.value, "points": card.points, "copies": copies}
        for card, copies in Counter(deck).items()
    ]


def _read_entries(value: object, is_json: bool = False) -> Deck:
    """In sheet order, so that a seed's shuffle doesn't depend on how the deck was listed."""
    if hasattr(value, "iterrows"):  # A DataFrame, which would give the names of its columns.
        value = (row for _, row in value.iterrows())
    listing = None if isinstance(value, Mapping | str) else first_items(value, MOST_CARDS + 1)
    if listing is None:
        cause = msg("Can't read {value} as cards.", value=quoted(value))
        raise YahtzeeError(sentences(cause, _EXAMPLE))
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
            raise YahtzeeError(sentences(cause, _EXAMPLE)) from None
    if len(cards) > MOST_CARDS:
        raise YahtzeeError(
            msg("The deck has over {most} cards. Use fewer copies.", most=MOST_CARDS)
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
            )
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
        raise YahtzeeError(
            msg(
                "{field} is a whole number from 1 to {most}, not {value}.",
                field=field,
                most=most,
                value=quoted(value),
            )
        )
    return count
