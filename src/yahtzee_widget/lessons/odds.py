"""The exercise on guessing the odds, marked by the coach and shown beside a simulation."""

from functools import cached_property
from typing import Any

from ..coach.chances import goal, making, read_moment
from ..coach.keeps import index_of
from ..engine.boxes import UPPER, Box, in_words, read_box
from ..engine.chance import throw
from ..engine.dice import DICE_COUNT, spelled
from ..engine.errors import YahtzeeError
from ..engine.values import whole_number
from ..engine.words import counted
from .question import Mark, Question

_TRIES, _STEPS = 2000, 100


class OddsQuestion(Question):
    """An answer is a percentage. It is right within a quarter of the rarer outcome, or 2 to 7."""

    KIND, INPUT = "odds", "percent"

    def __init__(self, box: object, dice: object = None, rolls_left: object = None) -> None:
        self.box = read_box(box)
        self.dice, self.rolls_left = read_moment(dice, rolls_left)
        if not self.rolls_left:
            raise YahtzeeError("With no rolls left there are no odds to guess. Give 1 or 2.")
        self._goal = goal(making(self.box))
        self.exact = self._goal.chance(self.dice, self.rolls_left)
        aim = f"three or more {self.box}" if self.box in UPPER else in_words(self.box)
        if self.box in (Box.FULL_HOUSE, Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT, Box.YAHTZEE):
            aim = f"a {aim}"
        rolls = counted(self.rolls_left, "more roll" if self.dice else "roll")
        self.task = f"You try for {aim} and nothing else. What are the odds, in {rolls}?"

    def arguments(self) -> dict[str, Any]:
        dice = list(self.dice) or None
        return {"box": self.box.value, "dice": dice, "rolls_left": self.rolls_left}

    def scene(self, is_open: bool) -> dict[str, Any]:
        if is_open:
            return {}
        simulation = {"exact": float(100 * self.exact), "tries": _TRIES, "shares": self._shares}
        return {"simulation": simulation}

    def read_answer(self, value: object) -> int:
        guess = whole_number(value)
        if guess is None or not 0 <= guess <= 100:
            raise YahtzeeError("Guess a whole percentage from 0 to 100.")
        return guess

    def solution(self) -> int:
        return round(100 * self.exact)

    def mark(self, answer: int) -> Mark:
        exact = float(100 * self.exact)
        if abs(answer - exact) <= min(max(min(exact, 100 - exact) / 4, 2), 7):
            return Mark(True, f"The exact odds are {self.exact}, or {exact:.3g}%.")
        keep = self._goal.best_keep(self.dice, self.rolls_left)
        throws = 6 ** (DICE_COUNT - len(keep))
        hint = f"Keeping {spelled(keep)}, a throw" if keep else "A throw of all five"
        if len(keep) == DICE_COUNT:
            hint = "Look at the dice again: is a throw needed?"
        else:
            made = self._goal.keeping(keep, 1) * throws
            hint += f" can fall {throws:,} ways, and {int(made):,} of them do it at once."
        return Mark(False, f"{answer}% is too {'high' if answer > exact else 'low'}.", hint)

    @cached_property
    def _shares(self) -> list[float]:
        """The percentage made so far, at even steps through the tries."""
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
