"""Exercises on what the dice score, marked by the engine."""

from typing import Any

from ..engine.boxes import UPPER, Box, in_words, read_box
from ..engine.cards import fits
from ..engine.dice import DICE_COUNT, ROLLS, Dice, read_dice
from ..engine.documents import checked
from ..engine.errors import YahtzeeError
from ..engine.joker import Step
from ..engine.reachable import read_filled
from ..engine.scoring import FIXED_POINTS, points_for
from ..engine.sheet import Sheet
from ..engine.values import whole_number
from ..engine.words import listed
from ..table.legend import JOKER_CHOICES
from .patterns import wants, why_not, worked
from .question import Mark, Question, sheet_data, sheet_from, sheet_scene

# For every box but chance, one of these scores nothing.
_STARTS = ((1, 2, 2, 4, 6), (1, 3, 3, 5, 5), (2, 3, 4, 6, 6))


class ScoreQuestion(Question):
    KIND, INPUT = "score", "number"

    def __init__(self, dice: object, box: object) -> None:
        self.dice, self.box = read_dice(dice), read_box(box)
        self.task = f"What do these dice score in {self.box.label}?"

    def arguments(self) -> dict[str, Any]:
        return {"dice": list(self.dice), "box": self.box.value}

    def read_answer(self, value: object) -> int:
        points = whole_number(value)
        if points is None or not 0 <= points < 1000:
            raise YahtzeeError("Type the points as a whole number. It may be 0.")
        return points

    def solution(self) -> int:
        return points_for(self.dice)[self.box]

    def mark(self, answer: int) -> Mark:
        box, dice = self.box, self.dice
        if answer == self.solution():
            return Mark(True, worked(box, dice))
        if not fits(box, dice):
            return Mark(False, why_not(box, dice), "What does a box get when the dice don't fit?")
        if answer == 0:
            return Mark(False, "These dice do fit that box.", wants(box))
        if box in FIXED_POINTS:
            reason = "doesn't add up the dice" if answer == sum(dice) else f"never scores {answer}"
            prizes = listed(FIXED_POINTS.values(), "or")
            return Mark(False, f"{box.label} {reason}.", f"Its score is fixed: {prizes}.")
        if box in UPPER:
            face = UPPER.index(box) + 1
            slips = {
                sum(dice): "That is all five dice.",
                dice.count(face): "That is how many there are.",
            }
            return Mark(
                False, slips.get(answer, f"The {face}s don't add up to {answer}."), wants(box)
            )
        if any(answer == face * count for face in dice for count in range(3, dice.count(face) + 1)):
            return Mark(False, "That is only the matching dice.", "Here every die counts.")
        return Mark(False, f"The dice don't add up to {answer}.", "Add up all five.")


class MakeQuestion(Question):
    KIND, INPUT = "make", "faces"

    def __init__(self, box: object, points: object = None) -> None:
        self.box = read_box(box)
        self.points = read_filled({self.box: points}).get(self.box)
        self.dice = next((dice for dice in _STARTS if not self._is_right(dice)), ())
        if not self.dice:
            raise YahtzeeError("Any dice make chance. Ask for some points, as in points=24.")
        goal = "score" if self.points is None else f"score exactly {self.points}"
        self.task = f"Tap the dice to turn them, so that they {goal} in {self.box.label}."

    def arguments(self) -> dict[str, Any]:
        return {"box": self.box.value, "points": self.points}

    def read_answer(self, value: object) -> Dice:
        return read_dice(value)

    def solution(self) -> Dice:
        return max(filter(self._is_right, ROLLS), key=lambda dice: len(set(dice)))

    def mark(self, answer: Dice) -> Mark:
        if self._is_right(answer):
            return Mark(True, worked(self.box, answer))
        if not fits(self.box, answer):
            return Mark(False, why_not(self.box, answer), wants(self.box))
        way = "more" if points_for(answer)[self.box] < (self.points or 0) else "less"
        return Mark(False, worked(self.box, answer), f"You need {way}: exactly {self.points}.")

    def _is_right(self, dice: Dice) -> bool:
        points = points_for(dice)[self.box]
        return points > 0 if self.points is None else points == self.points


class JokerQuestion(Question):
    KIND, INPUT = "joker", "boxes"
    sheet: Sheet

    def __init__(self, dice: object, sheet: object) -> None:
        self.dice, self.sheet = read_dice(dice), sheet_from(sheet)
        joker = self.sheet._joker_for(self.dice)
        if not joker or not self.sheet.open_boxes:
            raise YahtzeeError(
                f"An extra Yahtzee is {DICE_COUNT} alike, on a sheet with an open box and a filled "
                'Yahtzee box. Try "44444" and {"yahtzee": 50}.'
            )
        self.joker = joker
        self.task = "Where may this extra Yahtzee go? Pick every box that is allowed."

    def arguments(self) -> dict[str, Any]:
        return {"dice": list(self.dice), "sheet": sheet_data(self.sheet)}

    def scene(self, is_open: bool) -> dict[str, Any]:
        return sheet_scene(self.sheet, None if is_open else self.sheet.options(self.dice))

    def read_answer(self, value: object) -> tuple[Box, ...]:
        picked = {read_box(name) for name in checked(value, list, "the boxes")}
        if not picked:
            raise YahtzeeError("Pick at least one box: the dice must go somewhere.")
        return tuple(box for box in Box if box in picked)

    def solution(self) -> tuple[Box, ...]:
        return tuple(self.sheet.options(self.dice))

    def mark(self, answer: tuple[Box, ...]) -> Mark:
        joker, allowed = self.joker, self.solution()
        own = in_words(joker.own_box)
        hint = f"The steps are: {own} if it is open, else any lower box, else an upper box."
        if joker.step not in (Step.OWN_BOX, Step.LOWER_BOX, Step.ZERO_IN_UPPER):
            hint = f"Under this house rule: {JOKER_CHOICES[self.sheet.joker][1]}"
        for box in answer:
            if self.sheet[box] is not None:
                return Mark(False, f"{box.label} is filled, and a box is written once.", hint)
            if box not in allowed:
                first = f"{own} is open" if joker.step is Step.OWN_BOX else "a lower box is open"
                return Mark(False, f"{box.label} is barred while {first}.", hint)
        if missed := [box for box in allowed if box not in answer]:
            unfit = "" if fits(missed[0], self.dice) else ", though the dice don't fit it"
            return Mark(False, f"{missed[0].label} is allowed too{unfit}.", hint)
        bonus = f"It also earns {joker.bonus}." if joker.bonus else "It earns no bonus."
        return Mark(True, f"It {joker.demand}. {bonus}")
