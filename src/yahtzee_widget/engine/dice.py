"""Dice as people type them, read into tuples of faces."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Set
from itertools import combinations_with_replacement
from typing import SupportsIndex

from ..i18n import msg, plural, sentences
from .errors import IllegalMoveError, YahtzeeError
from .values import (
    MOST_ITEMS,
    check_length,
    first_items,
    number_given,
    quoted,
    visible,
    whole_number,
)

DICE_COUNT = 5
FACES = range(1, 7)

Dice = tuple[int, ...]
DiceLike = str | SupportsIndex | Iterable[SupportsIndex | str]

# The 252 rolls that differ by more than order.
ROLLS: tuple[Dice, ...] = tuple(combinations_with_replacement(FACES, DICE_COUNT))

_EXAMPLE = msg('Write dice like [4, 4, 2, 5, 4] or "44254".')
_DIE_SYMBOLS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")
# A dash parts "4-4" and "4 - 4", but in "4, -4" it is a minus sign.
_SEPARATOR = re.compile(r"(?<=\d)[-\u2013](?=\d)|\s[-\u2013]\s|[\s,;/]")
_MOST_DIGITS = 100


def read_faces(value: object) -> Dice:
    """Any number of dice, from text such as "4, 4, 2", a number such as 442, or a list."""
    number = whole_number(value)
    items: Iterable[object] | None
    if number is not None:
        items = str(number) if 0 < number < 10**_MOST_DIGITS else [number]
    elif isinstance(value, str):
        items = _split(check_length(value))
    else:
        items = first_items(value, MOST_ITEMS + 1)
        if items and len(items) > MOST_ITEMS:
            cause = msg(
                "A roll has five dice, and the limit for any list of dice is {most:,}.",
                most=MOST_ITEMS,
            )
            raise YahtzeeError(sentences(cause, _EXAMPLE))
    if items is None or isinstance(value, Mapping | Set):
        cause = msg("Can't read {value} as dice.", value=quoted(value))
        raise YahtzeeError(sentences(cause, _EXAMPLE))
    return tuple(map(_read_face, items))


def read_dice(value: object) -> Dice:
    """Exactly five dice."""
    dice = read_faces(value)
    if len(dice) != DICE_COUNT:
        cause = plural(
            "A roll has five dice, but this has {count} die.",
            "A roll has five dice, but this has {count} dice.",
            count=len(dice),
        )
        raise YahtzeeError(sentences(cause, _EXAMPLE))
    return dice


def positions_of(keep: object, dice: Dice) -> tuple[int, ...]:
    """Where the faces in `keep` lie among `dice`, taking the leftmost first."""
    faces = read_faces(keep)
    if faces and not dice:
        raise IllegalMoveError(msg("There are no dice to keep yet. Roll all five first."))
    positions: list[int] = []
    for face in set(faces):
        found = [position for position, die in enumerate(dice) if die == face]
        wanted = faces.count(face)
        if wanted > len(found):
            facts = {"keep": spelled(faces), "dice": spelled(dice), "face": face}
            cause = msg(
                "Can't keep {keep}: the dice are {dice}, with none showing {face}.", **facts
            )
            if found:
                cause = msg(
                    "Can't keep {keep}: the dice are {dice}, with only {count} showing {face}.",
                    count=len(found),
                    **facts,
                )
            raise IllegalMoveError(sentences(cause, msg("Keep only faces that are showing.")))
        positions += found[:wanted]
    return tuple(sorted(positions))


def spelled(dice: Iterable[int]) -> str:
    """Dice as the rules write them: 4-4-2-5-4."""
    return "-".join(map(str, dice))


def is_five_alike(dice: Dice) -> bool:
    return bool(dice) and dice.count(dice[0]) == DICE_COUNT


def _split(text: str) -> Iterable[str]:
    plain = unicodedata.normalize("NFKC", visible(text)).translate(_DIE_SYMBOLS)
    # A column of floats writes 4 as 4.0, and NumPy as "4.".
    plain = re.sub(r"(?<=\d)\.0*(?![\d.])", "", plain).strip().strip("[]()")
    words = [word for word in _SEPARATOR.split(plain) if word]
    # Only a lone run of digits is split up: in "11, 2, 3, 4" the 11 is a mistake.
    return words[0] if len(words) == 1 and words[0].isdigit() else words


def _read_face(item: object) -> int:
    face = number_given(item)
    if face is None or face not in FACES:
        cause = msg("A die shows a whole number from 1 to 6, not {value}.", value=quoted(item))
        raise YahtzeeError(sentences(cause, _EXAMPLE))
    return face
