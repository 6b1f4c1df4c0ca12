"""What the dice must show to fit a box, and the words that explain it to a player.

In every method, `name` is the name of the box that has the pattern.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from ..i18n import Text, capitalised, either, joined, msg, msg_in, sentences, verbatim
from .dice import DICE_COUNT, FACES, ROLLS, Dice, is_five_alike, spelled

_COUNTS = {
    2: msg_in("a count of dice", "two"),
    3: msg_in("a count of dice", "three"),
    4: msg_in("a count of dice", "four"),
    5: msg_in("a count of dice", "five"),
}
_ROLL_INDEX = {dice: index for index, dice in enumerate(ROLLS)}


class Pattern(ABC):
    # Whether `counted` is all five dice.
    COUNTS_ALL: ClassVar[bool] = True

    @abstractmethod
    def fits(self, dice: Dice) -> bool: ...

    def counted(self, dice: Dice) -> Dice:
        """The dice that are added up, out of a roll that fits."""
        return dice

    def points(self, dice: Dice) -> int:
        """What a roll that fits scores, in a box with no fixed points."""
        return sum(self.counted(dice))

    def strength(self, dice: Dice) -> int:
        """A rank among the rolls that fit. In Free for All a stronger roll steals a card."""
        return sum(dice)

    @abstractmethod
    def needs(self) -> Text:
        """The pattern in the few words that fit on a card or a sheet."""

    @abstractmethod
    def wants(self, name: Text) -> Text:
        """The pattern as a whole sentence, for a learner."""

    @abstractmethod
    def why_not(self, name: Text, dice: Dice) -> Text:
        """Why these dice don't fit."""

    def why_fixed(self, name: Text, dice: Dice, points: int) -> Text:
        """Why these dice, which fit, score a box's fixed points."""
        return msg(
            "{dice} is a {box}, which always scores {points}.",
            dice=spelled(dice),
            box=name,
            points=points,
        )


@dataclass(frozen=True)
class Number(Pattern):
    """An upper box: only the dice that show one face count."""

    COUNTS_ALL = False

    face: int

    def fits(self, dice: Dice) -> bool:
        return self.face in dice

    def counted(self, dice: Dice) -> Dice:
        return (self.face,) * dice.count(self.face)

    def strength(self, dice: Dice) -> int:
        return dice.count(self.face)

    def needs(self) -> Text:
        return msg("at least one {face}", face=self.face)

    def wants(self, name: Text) -> Text:
        return capitalised(
            msg("{box} adds up only the dice that show {face}.", box=name, face=self.face)
        )

    def why_not(self, name: Text, dice: Dice) -> Text:
        return msg("No die shows {face}.", face=self.face)


@dataclass(frozen=True)
class Alike(Pattern):
    """At least `count` dice show the same face. All five are added up."""

    count: int

    def fits(self, dice: Dice) -> bool:
        return _most_alike(dice) >= self.count

    def needs(self) -> Text:
        return msg("{count} alike", count=self.count)

    def wants(self, name: Text) -> Text:
        count = _COUNTS[self.count]
        return capitalised(
            msg("{box} needs {count} dice that show the same number.", box=name, count=count)
        )

    def why_not(self, name: Text, dice: Dice) -> Text:
        facts = {"box": name, "count": _COUNTS[self.count]}
        if (most := _most_alike(dice)) == 1:
            words = msg("{box} needs {count} alike, and these are all different.", **facts)
        else:
            facts["most"] = _COUNTS[most]
            words = msg("{box} needs {count} alike, and these have only {most}.", **facts)
        return capitalised(words)


@dataclass(frozen=True)
class JustAlike(Alike):
    """As `Alike`, but only `count` dice are added up, of the highest face that has enough."""

    COUNTS_ALL = False

    def counted(self, dice: Dice) -> Dice:
        return (_faces_with(self.count, dice)[0],) * self.count

    def wants(self, name: Text) -> Text:
        those = msg("Only those {count} are added up.", count=_COUNTS[self.count])
        higher = msg("Of two pairs, the higher one counts.") if self.count == 2 else None
        return sentences(super().wants(name), those, higher)


@dataclass(frozen=True)
class TwoPairs(Pattern):
    COUNTS_ALL = False

    def fits(self, dice: Dice) -> bool:
        return len(_faces_with(2, dice)) == 2

    def counted(self, dice: Dice) -> Dice:
        high, low = _faces_with(2, dice)
        return high, high, low, low

    def needs(self) -> Text:
        return msg("2 pairs")

    def wants(self, name: Text) -> Text:
        return msg("Two pairs is two of one number and two of another. Only those are added up.")

    def why_not(self, name: Text, dice: Dice) -> Text:
        if (most := _most_alike(dice)) == 1:
            return msg("These dice are all different, so they have no pair.")
        if most >= 4:
            return msg("Four alike is not two pairs: it needs two different numbers.")
        return msg("These dice have a pair of only one number.")


@dataclass(frozen=True)
class ThreeAndTwo(Pattern):
    def fits(self, dice: Dice) -> bool:
        return sorted(map(dice.count, set(dice))) == [2, 3]

    def needs(self) -> Text:
        return msg("3 alike + a pair")

    def wants(self, name: Text) -> Text:
        return msg("A full house is three of one number and two of another.")

    def why_not(self, name: Text, dice: Dice) -> Text:
        if is_five_alike(dice):
            return msg("Five alike is not a full house: it needs two numbers.")
        if (most := _most_alike(dice)) == 4:
            return msg("Four and one is not a full house: it needs three and two.")
        if most == 3:
            return msg("A full house needs three alike and a pair, and the pair is missing.")
        return msg("A full house needs three alike and a pair, and the three is missing.")


@dataclass(frozen=True)
class Run(Pattern):
    """At least `length` faces in a row."""

    length: int

    def fits(self, dice: Dice) -> bool:
        return len(longest_run(dice)) >= self.length

    def needs(self) -> Text:
        return msg("{length} in a row", length=self.length)

    def wants(self, name: Text) -> Text:
        length = _COUNTS[self.length]
        return msg(
            "A {box} is {length} numbers in a row, lying in any order.", box=name, length=length
        )

    def why_not(self, name: Text, dice: Dice) -> Text:
        facts = {"box": name, "length": _COUNTS[self.length]}
        if len(run := longest_run(dice)) == 1:
            return msg("A {box} needs {length} in a row, and no two of these are.", **facts)
        return msg(
            "A {box} needs {length} in a row, and the longest run here is {run}.",
            run=spelled(run),
            **facts,
        )

    def why_fixed(self, name: Text, dice: Dice, points: int) -> Text:
        return msg(
            "{dice} runs {run}, so it is a {box}, which always scores {points}.",
            dice=spelled(dice),
            run=spelled(longest_run(dice)),
            box=name,
            points=points,
        )


@dataclass(frozen=True)
class ExactRun(Pattern):
    """Five faces in a row, starting from `lowest`."""

    lowest: int

    @property
    def _faces(self) -> Dice:
        return tuple(range(self.lowest, self.lowest + DICE_COUNT))

    def fits(self, dice: Dice) -> bool:
        return tuple(sorted(dice)) == self._faces

    def needs(self) -> Text:
        return joined([spelled(self._faces)])

    def wants(self, name: Text) -> Text:
        run = spelled(self._faces)
        return msg("A {box} is exactly {run}, lying in any order.", box=name, run=run)

    def why_not(self, name: Text, dice: Dice) -> Text:
        return msg(
            "A {box} needs exactly {run}, and no die shows {missing}.",
            box=name,
            run=spelled(self._faces),
            missing=either(face for face in self._faces if face not in dice),
        )


@dataclass(frozen=True)
class AnyDice(Pattern):
    def fits(self, dice: Dice) -> bool:
        return True

    def needs(self) -> Text:
        return msg("any dice")

    def wants(self, name: Text) -> Text:
        return capitalised(msg("{box} takes any dice, and adds up all five.", box=name))

    def why_not(self, name: Text, dice: Dice) -> Text:
        return self.wants(name)


@dataclass(frozen=True)
class PointsTable(Pattern):
    """A custom box: the points for each of the ROLLS, and its author's description."""

    COUNTS_ALL = False

    by_roll: tuple[int, ...]
    text: str

    def fits(self, dice: Dice) -> bool:
        return self.points(dice) > 0

    def points(self, dice: Dice) -> int:
        return self.by_roll[_ROLL_INDEX[tuple(sorted(dice))]]

    def needs(self) -> Text:
        return verbatim(self.text)

    def wants(self, name: Text) -> Text:
        if self.text:
            return msg("{box}: {text}", box=name, text=verbatim(self.text))
        best = max(ROLLS, key=self.points)
        return msg(
            "{box} has a rule of its own. For example, {dice} scores {points}.",
            box=name,
            dice=spelled(best),
            points=self.points(best),
        )

    def why_not(self, name: Text, dice: Dice) -> Text:
        return msg("These dice don't fit {box}.", box=name)


def longest_run(dice: Dice) -> Dice:
    longest: Dice = ()
    run: Dice = ()
    for face in FACES:
        run = (*run, face) if face in dice else ()
        longest = max(longest, run, key=len)
    return longest


def _most_alike(dice: Dice) -> int:
    return max(map(dice.count, dice))


def _faces_with(count: int, dice: Dice) -> list[int]:
    """The faces that at least `count` dice show, highest first."""
    return [face for face in reversed(FACES) if dice.count(face) >= count]
