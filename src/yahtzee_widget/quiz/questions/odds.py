"""The question that asks for a guess at the odds, and then shows a simulation."""

from fractions import Fraction
from functools import cached_property
from itertools import count
from typing import NamedTuple

from ...coach.odds import goal, making, read_moment
from ...coach.turn import index_of
from ...engine.dice import DICE_COUNT, spelled, throw
from ...engine.errors import refusal
from ...engine.house_rules import read_layout
from ...files.documents import checked
from ...games.formats.kinds import Fields, named_layout
from ...i18n import Language, Text, msg, plural, sentences
from ..protocol import ExerciseExtras
from ..typed_numbers import EXACT_ONLY, Entry, Numeral, Range
from .house_rules import about_box, box_notes
from .question import Question, Verdict

_TRIES, _STEPS = 2000, 100
_RATIO = Fraction(3, 2)


class Guess(NamedTuple):
    chance: Fraction
    # What was typed. None in format version 1, which stored a whole percentage as a number.
    entry: Entry | None
    # Whether the guess is a decimal with no % sign, which was read as a probability.
    is_bare: bool = False

    @property
    def percent(self) -> int | float:
        percent = 100 * self.chance
        return int(percent) if percent.denominator == 1 else float(percent)

    def __str__(self) -> str:
        return self.entry.text if self.entry else f"{self.percent}%"


class OddsQuestion(Question):
    """A guess may be off by a quarter of the rarer outcome's chance, kept within 2 to 7 points.

    It must also be within a factor of `_RATIO` of that chance, the stricter limit for long odds.
    If a wrong probability would be right as a percentage, the learner is asked which they meant.
    """

    KIND, INPUT = "odds", "percent"
    TEST_NOTE = msg("Put % after a percentage.")

    def __init__(
        self, box: object, dice: object = None, rolls_left: object = None, *, layout: object = None
    ) -> None:
        self.layout = read_layout(layout)
        self.rule = self.layout[self.layout.read_box(box)]
        self.dice, self.rolls_left = read_moment(dice, rolls_left, self.layout.rolls)
        if not self.rolls_left:
            raise refusal(
                "bad_question",
                "With no rolls left there are no odds to guess. Leave a roll, or give no dice.",
            )
        self._goal = goal(making(self.rule))
        self.exact = self._goal.chance(self.dice, self.rolls_left)
        self._percent = float(100 * self.exact)
        self._range = _right_guesses(self.exact)
        # Three figures may make a near certainty 100%, which is a wrong answer.
        roundings = (f"{self._percent:.{figures}g}" for figures in count(3))
        self._rounded = next(one for one in roundings if self._range.includes(Fraction(one) / 100))
        left = self.rolls_left
        ask = plural(
            "What are the odds, in {count} roll?",
            "What are the odds, in {count} rolls?",
            count=left,
        )
        if self.dice:
            ask = plural(
                "What are the odds, in {count} more roll?",
                "What are the odds, in {count} more rolls?",
                count=left,
            )
        aim = self.rule.aim or self.rule.name
        task = sentences(msg("You try for {aim} and nothing else.", aim=aim), ask)
        self.task = about_box(self.layout, self.rule, task)

    def arguments(self) -> Fields:
        dice = list(self.dice) or None
        given = {"box": self.rule.box.value, "dice": dice, "rolls_left": self.rolls_left}
        return {**given, **named_layout(self.layout)}

    def notes(self) -> list[Text]:
        return box_notes(self.layout, [self.rule.box])

    def extras(self, is_open: bool, say: Language) -> ExerciseExtras:
        if is_open:
            return {}
        return {"simulation": {"exact": self._percent, "tries": _TRIES, "shares": self._shares}}

    def read_answer(self, value: object) -> Guess:
        if isinstance(value, str | dict):
            return self._guess(Entry.from_stored(value))
        if not 0 <= (percent := checked(value, int, "'answers'")) <= 100:
            raise refusal("bad_answer", "Guess a whole percentage from 0 to 100.")
        return Guess(Fraction(percent, 100), None)

    def read_typed(self, value: object, say: Language) -> Guess:
        return self._guess(Entry.typed(value, say))

    def _guess(self, entry: Entry) -> Guess:
        """A bare number is a percentage from 1 up, and a probability below that."""
        for chance, form, *_ in entry.readings()[:1]:
            is_bare = form == "decimal"
            if is_bare and chance >= 1 and not chance == self.exact == 1:
                return self._guess(entry._replace(text=f"{entry.text}%"))
            if 0 <= chance <= 1:
                return Guess(chance, entry, is_bare)
        raise refusal("bad_answer", "Type a chance from 0% to 100%, such as 3/8, 0.375 or 37.5%.")

    def from_python(self, value: object) -> object:
        return f"{value.numerator}/1" if isinstance(value, Fraction) and value in (0, 1) else value

    def to_python(self, answer: Guess) -> int | float:
        return answer.percent

    def to_screen(self, answer: Guess) -> str:
        return str(answer)

    def write_answer(self, answer: Guess) -> object:
        return answer.entry.stored() if answer.entry else answer.percent

    def solution(self) -> Guess:
        return Guess(self.exact, Entry(f"{self._rounded}%"))

    def python_solution(self) -> Fraction:
        return self.exact

    def solution_in_words(self) -> Text:
        return msg("{percent}%", percent=Numeral(self._rounded))

    def solution_on_screen(self, say: Language) -> str:
        return say(self.solution_in_words())

    def accepted(self) -> Text:
        return EXACT_ONLY if self.exact in (0, 1) else self._range.in_words("%")

    def judge(self, answer: Guess) -> Verdict:
        if self._range.includes(answer.chance):
            facts = {"fraction": self.exact, "percent": Numeral(self._rounded)}
            if self.exact.denominator > 6**DICE_COUNT:  # A longer fraction tells nobody anything.
                return Verdict(True, msg("The odds are about {percent}%.", **facts))
            return Verdict(True, msg("The exact odds are {fraction}, or {percent}%.", **facts))
        if answer.is_bare and self._range.includes(answer.chance / 100):
            ask = msg(
                "Do you mean {typed}% or {percent}%? Type it with its % sign.",
                typed=str(answer),
                percent=Numeral(str(answer.percent)),
            )
            return Verdict(False, ask, is_request=True)
        guess: Text | str = str(answer)
        if "%" not in str(answer):  # Show the learner how the number was read.
            guess = msg("{typed}, or {percent:.3g}%,", typed=guess, percent=answer.percent)
        if answer.chance > self.exact:
            return Verdict(False, msg("{answer} is too high.", answer=guess), self._hint())
        return Verdict(False, msg("{answer} is too low.", answer=guess), self._hint())

    def _hint(self) -> Text:
        keep = self._goal.best_keep(self.dice, self.rolls_left)
        if len(keep) == DICE_COUNT:
            return msg("Look at the dice again: is a throw needed?")
        ways = 6 ** (DICE_COUNT - len(keep))
        facts = {"ways": ways, "made": int(self._goal.keeping(keep, 1) * ways)}
        if keep:
            return msg(
                "Keeping {dice}, a throw can fall {ways:,} ways, and {made:,} of them do it "
                "at once.",
                dice=spelled(keep),
                **facts,
            )
        return msg(
            "A throw of all five can fall {ways:,} ways, and {made:,} of them do it at once.",
            **facts,
        )

    @cached_property
    def _shares(self) -> list[float]:
        """The simulation: the percentage of tries that have succeeded, at even intervals."""
        shares, made = [], 0
        for number in range(1, _TRIES + 1):
            dice = self.dice
            for left in range(self.rolls_left, 0, -1):
                keep = self._goal.best_keep(tuple(sorted(dice)), left)
                dice = keep + throw(0, 0, number, left)[len(keep) :]
            made += self._goal.wins[index_of(dice)]
            if number % (_TRIES // _STEPS) == 0:
                shares.append(round(100 * made / number, 2))
        return shares


def _right_guesses(exact: Fraction) -> Range:
    if Fraction("0.9999") < exact < 1:  # Nobody can be asked to guess how many nines follow.
        return Range(Fraction("0.999"), Fraction(1))
    rare = min(exact, 1 - exact)
    near = Range.around(rare, min(max(rare / 4, Fraction(2, 100)), Fraction(7, 100)))
    low, high = max(near.low, rare / _RATIO), min(near.high, rare * _RATIO)
    return Range(low, high) if rare == exact else Range(1 - high, 1 - low)
