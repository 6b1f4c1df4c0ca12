"""Seeded dice.

Each throw is a hash of where it falls in the game, not the next draw from a stream. So it
doesn't depend on what anyone kept or undid, nor on Python's `random`. Saved games are checked
against these dice: the recipe, given in docs/formats.md, can never change.
"""

import re
import secrets
from collections.abc import Sequence
from hashlib import sha256
from itertools import product
from typing import TypeVar

from ..i18n import msg
from .dice import DICE_COUNT, FACES, Dice
from .errors import YahtzeeError
from .values import quoted, whole_number

_THROWS: tuple[Dice, ...] = tuple(product(FACES, repeat=DICE_COUNT))
# Twelve digits at most, which survive JavaScript and spreadsheets.
_FRESH_SEEDS = 10**12
_SEED_BITS = 128

Item = TypeVar("Item")


def read_seed(value: object) -> int:
    """The seed that was given, or a fresh one for None."""
    if value is None:
        return secrets.randbelow(_FRESH_SEEDS)
    if isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,39}\s*", value):
        value = int(value)
    seed = whole_number(value)
    if seed is None or seed.bit_length() > _SEED_BITS:
        raise YahtzeeError(
            msg(
                "A seed is a whole number of up to 38 digits, such as 7, not {value}. "
                "Leave it out for fresh dice.",
                value=quoted(value),
            )
        )
    return seed


def throw(seed: int, seat: int, turn: int, roll: int) -> Dice:
    """All five dice for one roll. Seats count from 0, turns and rolls from 1."""
    digest = sha256(b"%d:%d:%d:%d" % (seed, seat, turn, roll)).digest()
    return _THROWS[int.from_bytes(digest[:8], "big") % len(_THROWS)]


def shuffled(seed: int, items: Sequence[Item]) -> list[Item]:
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
