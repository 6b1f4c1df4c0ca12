"""The measures that a lab can take of a roll, and the number of ways to get each outcome."""

from collections import Counter
from collections.abc import Callable, Hashable
from itertools import product
from math import comb
from typing import Any, NamedTuple

from ..engine.dice import Dice, spelled
from ..engine.errors import YahtzeeError, refusal
from ..engine.user_code import place_of_error, problem_of
from ..engine.values import quoted
from ..i18n import Text, either, msg, sentences

# A user's measure is tried on every way that the dice can fall. This many take about a second.
MOST_WAYS = 1_000_000


class BuiltIn(NamedTuple):
    """A measure computed as a fold over the faces, in order, with the count of each.

    `ways` merges the rolls that have the same partial result, so even 20**10 rolls are quick.
    """

    name: str
    label: Text
    start: Any
    # Takes the partial result, a face and its count, which is never 0.
    step: Callable[[Any, int, int], Any]
    finish: Callable[[Any], int] = int

    def of(self, dice: Dice) -> int:
        so_far = self.start
        for face in sorted(set(dice)):
            so_far = self.step(so_far, face, dice.count(face))
        return self.finish(so_far)

    def ways(self, held_faces: Dice, sides: int) -> Counter[Hashable] | None:
        """How many rolls give each outcome. `held_faces` has 0 for each die that is thrown."""
        states = Counter({(held_faces.count(0), self.start): 1})
        for face in range(1, sides + 1):
            before, states, held = states, Counter(), held_faces.count(face)
            for (left, so_far), ways in before.items():
                for count in range(left if face == sides else 0, left + 1):
                    after = self.step(so_far, face, count + held) if count + held else so_far
                    states[left - count, after] += ways * comb(left, count)
        found = Counter[Hashable]()
        for (_, so_far), ways in states.items():
            found[self.finish(so_far)] += ways
        return found


class UserMeasure(NamedTuple):
    """A user's function, which gets the dice from left to right."""

    function: Callable[[Dice], Hashable]

    @property
    def label(self) -> Text | str:
        name = str(getattr(self.function, "__name__", "")).replace("_", " ").strip()
        return name[0].upper() + name[1:60] if name[:1].isalpha() else msg("Your measure")

    def of(self, dice: Dice) -> Hashable:
        try:
            outcome = self.function(dice)
        except Exception as error:
            cause = msg(
                "Your measure raised {kind} on the dice {dice}: {problem}",
                kind=type(error).__name__,
                dice=spelled(dice),
                problem=problem_of(error),
            )
            raise YahtzeeError(
                sentences(cause, place_of_error(error)), code="user_code_failed"
            ) from error
        if not _can_be_tallied(outcome):
            raise refusal(
                "user_code_failed",
                "Your measure gave {value} for the dice {dice}, which can't be tallied. "
                "Return a number, a text, a tuple, or True or False.",
                value=quoted(outcome),
                dice=spelled(dice),
            )
        return outcome

    def ways(self, held_faces: Dice, sides: int) -> Counter[Hashable] | None:
        """As for `BuiltIn`, or None if there are too many to try."""
        if sides ** held_faces.count(0) > MOST_WAYS:
            return None
        faces = [(face,) if face else range(1, sides + 1) for face in held_faces]
        return Counter(map(self.of, product(*faces)))


Measure = BuiltIn | UserMeasure


def _can_be_tallied(outcome: object) -> bool:
    try:
        hash(outcome)
        # NaN differs from itself, so each would get a bar of its own.
        return outcome is not None and bool(outcome == outcome)
    except TypeError:
        return False


def _run(so_far: tuple[int, int, int], face: int, _count: int) -> tuple[int, int, int]:
    last, length, longest = so_far
    length = length + 1 if face == last + 1 else 1
    return face, length, max(longest, length)


_ALL = (
    BuiltIn("sum", msg("Sum"), 0, lambda total, face, count: total + face * count),
    BuiltIn("max", msg("Highest die"), 0, lambda _, face, __: face),
    BuiltIn("min", msg("Lowest die"), 0, lambda lowest, face, _: lowest or face),
    BuiltIn(
        "range",
        msg("Highest minus lowest"),
        (0, 0),
        lambda ends, face, _: (ends[0] or face, face),
        lambda ends: ends[1] - ends[0],
    ),
    BuiltIn("ones", msg("Number of ones"), 0, lambda n, face, count: count if face == 1 else n),
    BuiltIn("sixes", msg("Number of sixes"), 0, lambda n, face, count: count if face == 6 else n),
    BuiltIn("alike", msg("Most dice alike"), 0, lambda most, _, count: max(most, count)),
    BuiltIn("different", msg("Number of different faces"), 0, lambda n, _, __: n + 1),
    BuiltIn("run", msg("Longest run"), (0, 0, 0), _run, lambda so_far: so_far[2]),
)
MEASURES = {measure.name: measure for measure in _ALL}


def read_measure(value: object, sides: int) -> Measure:
    if value is sum or value is max or value is min:
        return MEASURES[value.__name__]
    if callable(value):
        return UserMeasure(value)
    name = value.strip().casefold() if isinstance(value, str) else ""
    if name not in MEASURES:
        raise refusal(
            "bad_argument",
            "There is no measure {value}. Choose {names}.",
            value=quoted(value),
            names=either(MEASURES),
        )
    if name == "sixes" and sides < 6:
        raise refusal(
            "bad_argument",
            "Dice with {sides} sides have no six. Count the ones instead.",
            sides=sides,
        )
    return MEASURES[name]
