"""Exercises on the best move, marked by the coach."""

from typing import Any

from ..coach.advice import CLOSE_ENOUGH, Advice, Choice, ranked
from ..coach.chances import read_moment
from ..coach.outlook import alone
from ..coach.reasons import cost_in_words, upper_bonus_news, why
from ..engine.boxes import UPPER, Box, read_box
from ..engine.dice import DICE_COUNT, Dice, positions_of, read_dice
from ..engine.errors import YahtzeeError
from ..engine.sheet import Sheet
from ..engine.words import counted
from .question import Mark, Question, sheet_data, sheet_from, sheet_scene


class _BestMove(Question):
    """The coach's table is loaded with the first answer, so that a lesson opens without it."""

    sheet: Sheet

    def __init__(self, dice: object, rolls_left: object, sheet: object) -> None:
        self.dice, self.rolls_left = read_moment(read_dice(dice), rolls_left)
        self.sheet = sheet_from(sheet)
        if not self.sheet.open_boxes:
            raise YahtzeeError("This sheet is full, so there is no choice. Leave a box open.")

    def scene(self, is_open: bool) -> dict[str, Any]:
        return sheet_scene(self.sheet, self.sheet.options(self.dice))

    def _advice(self) -> Advice:
        return ranked(alone(self.sheet), self.dice, self.rolls_left)

    def _marked(self, chosen: Choice, hint: str) -> Mark:
        best = self._advice()[0]
        cost = best.expected - chosen.expected
        reason = why(alone(self.sheet), self.dice, self.rolls_left, chosen)
        if chosen == best:
            return Mark(True, f"Best is to {chosen}. {reason}")
        if cost <= CLOSE_ENOUGH:
            return Mark(True, f"To {chosen} is about as good as to {best}. {reason}")
        amount = cost_in_words(cost)
        return Mark(False, f"To {chosen} costs {amount} points on average. {reason}", hint)


class KeepQuestion(_BestMove):
    """An answer is the faces to keep. All five means to stop, and write in the best box."""

    KIND, INPUT = "keep", "holds"

    def __init__(self, dice: object, rolls_left: object = 2, sheet: object = None) -> None:
        super().__init__(dice, rolls_left, sheet)
        if not self.rolls_left:
            raise YahtzeeError("With no rolls left there is nothing to keep. Ask for the best box.")
        left = counted(self.rolls_left, "roll")
        self.task = f"With {left} left, which dice would you keep? Hold all five to stop."

    def arguments(self) -> dict[str, Any]:
        sheet = sheet_data(self.sheet)
        return {"dice": list(self.dice), "rolls_left": self.rolls_left, "sheet": sheet}

    def read_answer(self, value: object) -> Dice:
        return tuple(sorted(self.dice[place] for place in positions_of(value, self.dice)))

    def solution(self) -> Dice:
        keep = self._advice()[0].keep
        return tuple(sorted(self.dice)) if keep is None else keep

    def mark(self, answer: Dice) -> Mark:
        keep = None if len(answer) == DICE_COUNT else answer
        chosen = next(choice for choice in self._advice() if choice.keep == keep)
        size = len(self.solution())
        hint = f"The best choice keeps {counted(size, 'die', 'dice') if size else 'no dice'}."
        if size == len(answer):
            hint = "The best choice keeps as many dice, but not those."
        return self._marked(chosen, hint)


class BoxQuestion(_BestMove):
    KIND, INPUT = "box", "box"

    def __init__(self, dice: object, sheet: object = None) -> None:
        super().__init__(dice, 0, sheet)
        self.task = "No rolls are left. Which box is best?"

    def arguments(self) -> dict[str, Any]:
        return {"dice": list(self.dice), "sheet": sheet_data(self.sheet)}

    def read_answer(self, value: object) -> Box:
        if value is None:
            raise YahtzeeError("Pick a box first.")
        box = read_box(value)
        self.sheet.write(box, self.dice)  # It says why a box is closed.
        return box

    def solution(self) -> Box:
        return read_box(self._advice()[0].box)

    def mark(self, answer: Box) -> Mark:
        best, options = self.solution(), self.sheet.options(self.dice)
        if options[best] < options[answer]:
            hint = "The best box scores less now, and leaves better ones open."
        else:
            hint = f"Look in the {'upper' if best in UPPER else 'lower'} section."
        if best in UPPER and answer not in UPPER:
            hint += f" {upper_bonus_news(self.sheet)}"
        return self._marked(next(c for c in self._advice() if c.box is answer), hint)
