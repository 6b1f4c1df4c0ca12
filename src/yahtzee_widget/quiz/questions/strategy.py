"""Questions on the best dice to keep and the best box to fill, judged by the coach."""

from ...coach.advice import why, with_a_choice
from ...coach.choices import Choice, choice_in_words
from ...coach.odds import read_moment
from ...coach.ranking import Decision, Ranking
from ...engine.boxes import Box
from ...engine.dice import DICE_COUNT, Dice, positions_of, read_dice
from ...engine.errors import refusal
from ...games.formats.kinds import Fields
from ...games.sheets import Sheet, alone
from ...i18n import Language, Text, capitalised, either, msg, plural, sentences
from ..protocol import ExerciseExtras
from .question import Question, Verdict, sheet_data, sheet_extras, sheet_from


class BestMove(Question):
    """The coach's table is loaded with the first answer, so that a lesson opens without it."""

    sheet: Sheet

    def __init__(self, dice: object, rolls_left: object, sheet: object) -> None:
        self.sheet = with_a_choice(sheet_from(sheet))
        self.layout = self.sheet.layout
        self.dice, self.rolls_left = read_moment(read_dice(dice), rolls_left, self.layout.rolls)

    def extras(self, is_open: bool, say: Language) -> ExerciseExtras:
        return sheet_extras(self.sheet, self.sheet.options(self.dice), say)

    def solution_in_words(self) -> Text:
        return capitalised(choice_in_words(self._advice()[0]))

    def accepted(self) -> Text | str:
        ranking = self._ranking()
        near = [ranking.choice(move) for move in ranking.moves[1:] if not ranking.cost(move)]
        moves = list(map(choice_in_words, near))
        return msg("It is also right to {move}.", move=either(moves)) if moves else ""

    def _ranking(self) -> Ranking:
        return Ranking(Decision(alone(self.sheet), self.dice, self.rolls_left))

    def _advice(self) -> list[Choice]:
        ranking = self._ranking()
        return list(map(ranking.choice, ranking.moves))

    def _verdict(self, chosen: Choice, hint: Text) -> Verdict:
        ranking = self._ranking()
        best, cost = ranking.choice(ranking.best), ranking.cost(chosen.move)
        reason = why(ranking, chosen.move)
        moves = {"move": choice_in_words(chosen), "best": choice_in_words(best)}
        if chosen == best:
            return Verdict(True, sentences(msg("The best move is to {best}.", **moves), reason))
        if not cost:
            near = msg("You can {move} or {best}: both are about as good.", **moves)
            return Verdict(True, sentences(near, reason))
        loss = msg(
            "If you {move}, you lose {cost} points on average.", cost=cost.in_words(), **moves
        )
        return Verdict(False, sentences(loss, reason), hint)


class KeepQuestion(BestMove):
    """An answer is the faces to keep. All five means to stop, and write in the best box."""

    KIND, INPUT = "keep", "holds"

    def __init__(self, dice: object, rolls_left: object = None, sheet: object = None) -> None:
        super().__init__(dice, rolls_left, sheet)
        if not self.rolls_left:
            raise refusal(
                "bad_question", "With no rolls left there is nothing to keep. Ask for the best box."
            )
        self.task = plural(
            "With {count} roll left, which dice would you keep? Hold all five to stop.",
            "With {count} rolls left, which dice would you keep? Hold all five to stop.",
            count=self.rolls_left,
        )
        self.paper_task = plural(
            "With {count} roll left, circle the dice to keep. To stop rolling, circle all five.",
            "With {count} rolls left, circle the dice to keep. To stop rolling, circle all five.",
            count=self.rolls_left,
        )

    def arguments(self) -> Fields:
        sheet = sheet_data(self.sheet)
        return {"dice": list(self.dice), "rolls_left": self.rolls_left, "sheet": sheet}

    def read_answer(self, value: object) -> Dice:
        return tuple(sorted(self.dice[place] for place in positions_of(value, self.dice)))

    def solution(self) -> Dice:
        keep = self._advice()[0].keep
        return tuple(sorted(self.dice)) if keep is None else keep

    def judge(self, answer: Dice) -> Verdict:
        keep = None if len(answer) == DICE_COUNT else answer
        chosen = next(choice for choice in self._advice() if choice.keep == keep)
        size = len(self.solution())
        if size == len(answer):
            hint = msg("The best choice keeps as many dice, but not those.")
        elif size:
            hint = plural(
                "The best choice keeps {count} die.",
                "The best choice keeps {count} dice.",
                count=size,
            )
        else:
            hint = msg("The best choice keeps no dice.")
        return self._verdict(chosen, hint)


class BoxQuestion(BestMove):
    KIND, INPUT = "box", "box"

    def __init__(self, dice: object, sheet: object = None) -> None:
        super().__init__(dice, 0, sheet)
        self.task = msg("No rolls are left. Which box is best?")

    def arguments(self) -> Fields:
        return {"dice": list(self.dice), "sheet": sheet_data(self.sheet)}

    def read_answer(self, value: object) -> Box:
        if value is None:
            raise refusal("bad_answer", "Pick a box first.")
        box = self.layout.read_box(value)
        self.sheet.write(box, self.dice)  # Raises, with the reason, if the box can't be used.
        return box

    def solution(self) -> Box:
        return self.layout.read_box(self._advice()[0].box)

    def judge(self, answer: Box) -> Verdict:
        best, options, upper = self.solution(), self.sheet.options(self.dice), self.layout.upper
        if options[best] < options[answer]:
            hint = msg("The best box scores less now, and leaves better ones open.")
        elif not (upper and self.layout.lower):
            hint = msg("The best box scores at least as much now.")
        elif best in upper:
            hint = msg("Look in the upper section.")
        else:
            hint = msg("Look in the lower section.")
        chosen = next(choice for choice in self._advice() if choice.box is answer)
        return self._verdict(chosen, hint)
