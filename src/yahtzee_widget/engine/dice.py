"""Dice: reading them as people type them, and throwing them from a seed.

Each throw is a hash of the seed and its place in the game, not the next draw from a stream. So
a throw doesn't depend on what anyone kept or undid, nor on Python's `random`. Saved games are
checked against these dice, so the recipe, given in docs/formats.md, can never change.
"""

import random
import re
import secrets
import unicodedata
from collections.abc import Iterable, Mapping, Sequence, Set
from hashlib import sha256
from itertools import combinations_with_replacement, product
from typing import SupportsIndex, TypeVar

from ..i18n import msg, plural, sentences
from .errors import IllegalMoveError, YahtzeeError, refusal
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
# A dash separates the dice in "4-4" and "4 - 4", but in "4, -4" it is a minus sign.
_SEPARATOR = re.compile(r"(?<=\d)[-\u2013](?=\d)|\s[-\u2013]\s|[\s,;/]")
_MOST_DIGITS = 100

# The 7,776 ways in which five dice can land.
THROWS: tuple[Dice, ...] = tuple(product(FACES, repeat=DICE_COUNT))
# A fresh seed has twelve digits at most, so that JavaScript and spreadsheets keep it exact.
_FRESH_SEEDS = 10**12
_SEED_BITS = 128

Item = TypeVar("Item")


def spelled(dice: Iterable[int]) -> str:
    """Dice as the rules write them: 4-4-2-5-4."""
    return "-".join(map(str, dice))


def is_five_alike(dice: Dice) -> bool:
    return bool(dice) and dice.count(dice[0]) == DICE_COUNT


def positions_of(keep: object, dice: Dice) -> tuple[int, ...]:
    """Where the faces in `keep` lie among `dice`, taking the leftmost first."""
    faces = read_faces(keep)
    if faces and not dice:
        raise refusal("roll_first", "There are no dice to keep yet. Roll all five first.")
    positions, missing = [], [*faces]
    for position, die in enumerate(dice):
        if die in missing:
            missing.remove(die)
            positions.append(position)
    if missing:
        face = min(missing)
        facts = {"keep": spelled(faces), "dice": spelled(dice), "face": face}
        cause = msg("Can't keep {keep}: the dice are {dice}, with none showing {face}.", **facts)
        if face in dice:
            cause = msg(
                "Can't keep {keep}: the dice are {dice}, with only {count} showing {face}.",
                count=dice.count(face),
                **facts,
            )
        raise IllegalMoveError(
            sentences(cause, msg("Keep only faces that are showing.")), code="illegal_move"
        )
    return tuple(positions)


def read_faces(value: object) -> Dice:
    """Any number of dice, from text such as "4, 4, 2", a number such as 442, or a list."""
    if isinstance(value, (list, tuple)) and len(value) <= DICE_COUNT:
        return tuple(map(_read_face, value))  # A bot's keeps need none of the checks below.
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
            raise YahtzeeError(sentences(cause, _EXAMPLE), code="bad_dice")
    if items is None or isinstance(value, Mapping | Set):
        cause = msg("Can't read {value} as dice.", value=quoted(value))
        raise YahtzeeError(sentences(cause, _EXAMPLE), code="bad_dice")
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
        raise YahtzeeError(sentences(cause, _EXAMPLE), code="bad_dice")
    return dice


def _split(text: str) -> Iterable[str]:
    plain = unicodedata.normalize("NFKC", visible(text)).translate(_DIE_SYMBOLS)
    # A column of floats writes 4 as 4.0, and NumPy as "4.".
    plain = re.sub(r"(?<=\d)\.0*(?![\d.])", "", plain).strip().strip("[]()")
    words = [word for word in _SEPARATOR.split(plain) if word]
    # Only a lone run of digits is split up: in "11, 2, 3, 4" the 11 is a mistake.
    return words[0] if len(words) == 1 and words[0].isdigit() else words


def _read_face(item: object) -> int:
    face = item if type(item) is int else number_given(item)
    if face is None or face not in FACES:
        cause = msg("A die shows a whole number from 1 to 6, not {value}.", value=quoted(item))
        raise YahtzeeError(sentences(cause, _EXAMPLE), code="bad_dice")
    return face


def read_seed(value: object) -> int:
    """The seed that was given, or a fresh one for None."""
    if value is None:
        return secrets.randbelow(_FRESH_SEEDS)
    if isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,39}\s*", value):
        value = int(value)
    seed = whole_number(value)
    if seed is None or seed.bit_length() > _SEED_BITS:
        raise refusal(
            "bad_seed",
            "A seed is a whole number of up to 38 digits, such as 7, not {value}. "
            "Leave it out for fresh dice.",
            value=quoted(value),
        )
    return seed


def fork_seed(value: object, turn: int, rolls_left: int) -> int:
    """The seed of a fork. Hashing keeps it from being that of the game that was forked.

    With no `value`, Python's `random` chooses, since a tournament seeds that for each game.
    """
    seed = random.getrandbits(_SEED_BITS) if value is None else read_seed(value)
    digest = sha256(b"%d:fork:%d:%d" % (seed, turn, rolls_left)).digest()
    return int.from_bytes(digest[:8], "big") % _FRESH_SEEDS


def write_seed(seed: int) -> int | str:
    """For JSON. A long seed is text, since JavaScript would round it, which changes the dice."""
    return seed if abs(seed) < 2**53 else str(seed)


def throw(seed: int, seat: int, turn: int, roll: int) -> Dice:
    """All five dice for one roll. Seats count from 0, turns and rolls from 1."""
    digest = sha256(b"%d:%d:%d:%d" % (seed, seat, turn, roll)).digest()
    return THROWS[int.from_bytes(digest[:8], "big") % len(THROWS)]


class ThrowHashes:
    """The hashes that `throw` reads, for one seat in many games."""

    def __init__(self, seeds: Iterable[int], seat: int) -> None:
        # Copying a hash that has begun is a third quicker than making a new one.
        self._begun = [sha256(b"%d:%d:" % (seed, seat)) for seed in seeds]

    def at(self, turn: int, roll: int) -> bytes:
        """Each game's hash for this roll, one after another."""
        place, digests = b"%d:%d" % (turn, roll), []
        for begun in self._begun:
            whole = begun.copy()
            whole.update(place)
            digests.append(whole.digest())
        return b"".join(digests)


def shuffled(seed: int, items: Sequence[Item]) -> list[Item]:
    """The items in the order that this seed deals them."""
    order = sorted(range(len(items)), key=lambda n: sha256(b"%d:deck:%d" % (seed, n)).digest())
    return [items[index] for index in order]


def roll_off(seed: int, seats: list[int]) -> tuple[list[dict[int, Dice]], int]:
    """Each round's throws by seat, and the seat that starts. The roll-off is turn 0."""
    rounds: list[dict[int, Dice]] = []
    while len(seats) > 1:
        throws = {seat: throw(seed, seat, 0, len(rounds) + 1) for seat in seats}
        rounds.append(throws)
        best = max(map(sum, throws.values()))
        seats = [seat for seat in seats if sum(throws[seat]) == best]
    return rounds, seats[0]
