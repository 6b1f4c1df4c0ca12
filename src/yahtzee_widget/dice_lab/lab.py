"""A dice lab's model: the dice, the measure taken of each roll, and the tally so far."""

from collections import Counter
from collections.abc import Collection, Hashable
from fractions import Fraction
from hashlib import sha256
from typing import Any

from ..engine.dice import Dice, read_seed
from ..engine.errors import YahtzeeError, refusal
from ..engine.values import first_items, is_bool, number_given, quoted, read_flag, read_label
from ..i18n import Text, msg
from .measures import MOST_WAYS, BuiltIn, read_measure

COUNTS, SIDES = range(1, 11), range(2, 21)
TIMES = range(1, 1_000_001)
# Beyond this many, the least recently used tally is dropped. The one with no dice held never is.
MOST_TALLIES = 20


class Lab:
    """Holding dice makes another experiment, which has its own tally and its own exact chances."""

    def __init__(
        self, count: object, sides: object, seed: object, measure: object, chart: object = True
    ) -> None:
        problem = msg("A lab has from 1 to 10 dice, not {value}.", value=quoted(count))
        self.count = _within(count, COUNTS, problem)
        problem = msg("A die has from 2 to 20 sides, not {value}.", value=quoted(sides))
        self.sides = _within(sides, SIDES, problem)
        self.seed, self.is_seeded = read_seed(seed), seed is not None
        self.measure = read_measure(measure, self.sides)
        self.has_chart = read_flag(chart, "chart")
        self.values: Dice = ()
        self.held = (False,) * self.count
        # Counts every roll, even after a tally is cleared, so that the dice never repeat.
        self.thrown = 0
        # A tally for each value of `held_faces`.
        self.tallies: dict[Dice, Counter[Hashable]] = {}
        self._exact: dict[Dice, dict[Hashable, Fraction] | None] = {}

    @property
    def settings(self) -> dict[str, object]:
        """What makes this experiment differ from another, as `Dice` takes it."""
        measure = self.measure.name if isinstance(self.measure, BuiltIn) else self.measure.function
        return {"count": self.count, "sides": self.sides, "measure": measure}

    def with_settings(self, **changes: object) -> "Lab":
        """A lab with no rolls yet, and the same seed."""
        lab = Lab(**self.settings | changes, seed=self.seed, chart=self.has_chart)
        lab.is_seeded = self.is_seeded
        return lab

    @property
    def held_faces(self) -> Dice:
        """The face of each held die, and 0 for each that a roll throws."""
        return tuple(self.values[place] if held else 0 for place, held in enumerate(self.held))

    @property
    def tally(self) -> dict[Hashable, int]:
        counts = self.tallies.get(self.held_faces, Counter())
        return {outcome: counts[outcome] for outcome in _in_order(counts)}

    @property
    def exact(self) -> dict[Hashable, Fraction] | None:
        """The chance of each outcome, or None if there are too many ways to try."""
        return self.exact_with(self.held_faces)

    @property
    def too_many_ways(self) -> Text:
        return msg(
            "These dice can fall in {ways:,} ways. With a measure of your own, the exact chances "
            "are worked out for up to {most:,}. Use fewer dice, or a built-in measure.",
            ways=self.sides ** self.held.count(False),
            most=MOST_WAYS,
        )

    @property
    def outcomes(self) -> list[Hashable]:
        """Every possible outcome. Without exact chances, only those that have come up."""
        return _in_order({**(self.exact or {}), **self.tally})

    def roll(self, times: object) -> None:
        message = msg("Roll from 1 to 1,000,000 times, not {value}.", value=quoted(times))
        number, held_faces = _within(times, TIMES, message), self.held_faces
        if all(self.held):
            raise refusal(
                "all_dice_held", "Every die is held, so there is nothing to roll. Release one."
            )
        counts, values = Counter[Hashable](), self.values
        for roll in range(self.thrown + 1, self.thrown + number + 1):
            values = self._throw(roll, held_faces)
            counts[self.measure.of(values)] += 1
        # Nothing changes until here, since a user's measure may raise or be interrupted.
        self.values, self.thrown = values, self.thrown + number
        self.tallies[held_faces] = self.tallies.pop(held_faces, Counter()) + counts
        if len(self.tallies) > MOST_TALLIES:
            del self.tallies[next(filter(any, self.tallies))]

    def clear(self) -> None:
        self.tallies.pop(self.held_faces, None)

    def hold(self, held: object) -> None:
        flags = first_items(held, self.count + 1) or []
        if len(flags) != self.count or not all(map(is_bool, flags)):
            raise refusal(
                "bad_argument",
                "held takes True or False for each die, like {example}, not {value}.",
                example=str([place == 0 for place in range(self.count)]),
                value=quoted(held),
            )
        if any(flags) and not self.values:
            raise refusal("roll_first", "There are no dice to hold yet. Roll first.")
        self.held = tuple(map(bool, flags))

    def lay(self, values: object) -> None:
        """Sets the faces by hand. That isn't a roll, and isn't tallied."""
        faces = [number_given(face) or 0 for face in first_items(values, self.count + 1) or []]
        if len(faces) != self.count or not all(1 <= face <= self.sides for face in faces):
            raise refusal(
                "bad_dice",
                "values takes a number from 1 to {sides} for each die, like {example}, "
                "not {value}.",
                sides=self.sides,
                example=str([self.sides] * self.count),
                value=quoted(values),
            )
        self.values = tuple(faces)

    def rows(self) -> list[dict[str, object]]:
        tally, exact = self.tally, self.exact
        rolls = sum(tally.values())
        return [
            {
                "outcome": outcome,
                "count": tally.get(outcome, 0),
                "share": tally.get(outcome, 0) / rolls if rolls else None,
                "exact": float(exact.get(outcome, 0)) if exact else None,
            }
            for outcome in self.outcomes
        ]

    def exact_with(self, held_faces: Dice) -> dict[Hashable, Fraction] | None:
        if held_faces not in self._exact:
            ways = self.measure.ways(held_faces, self.sides)
            whole = self.sides ** held_faces.count(0)
            # Keep only the chances with no dice held: the slowest to find, and the most used.
            self._exact = {key: known for key, known in self._exact.items() if not any(key)}
            self._exact[held_faces] = (
                None if ways is None else {o: Fraction(ways[o], whole) for o in _in_order(ways)}
            )
        return self._exact[held_faces]

    def _throw(self, roll: int, held_faces: Dice) -> Dice:
        """docs/formats.md describes this hash. Changing it would change every seed's dice."""
        number = int.from_bytes(sha256(b"%d:dice:%d" % (self.seed, roll)).digest()[:16], "big")
        faces = []
        for held in held_faces:
            number, digit = divmod(number, self.sides)
            faces.append(held or digit + 1)
        return tuple(faces)


def _within(value: object, allowed: range, message: Text) -> int:
    number = number_given(value)
    if number is None or number not in allowed:
        raise YahtzeeError(message, code="bad_argument")
    return number


def _in_order(outcomes: Collection[Any]) -> list[Hashable]:
    """Sorts the outcomes, and refuses any that is too large to label a bar."""
    for outcome in outcomes:
        read_label(outcome)
    try:
        return sorted(outcomes)
    except TypeError:  # A user's measure may mix numbers with texts.
        return sorted(outcomes, key=str)
