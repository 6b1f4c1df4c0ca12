"""Questions on the scoring rules: what dice score, how to make a box, and where a joker goes."""

from ...engine.boxes import Box, BoxRule
from ...engine.dice import ROLLS, Dice, read_dice, spelled
from ...engine.errors import YahtzeeError, refusal
from ...engine.house_rules import read_layout
from ...engine.joker import Step, joker_summary, no_joker
from ...engine.sheet import joker_on, read_filled
from ...engine.values import number_given
from ...files.documents import checked
from ...games.formats.kinds import Fields, named_layout
from ...games.sheets import Sheet
from ...i18n import Language, Text, either, listed, msg, sentences
from ..protocol import ExerciseExtras
from .house_rules import about_box, box_notes, how_it_scores
from .question import Question, Verdict, as_list, sheet_data, sheet_extras, sheet_from

# The dice that a `MakeQuestion` starts from, unless all of these are right answers.
_STARTS = ((1, 2, 2, 4, 6), (1, 3, 3, 5, 5), (2, 3, 4, 6, 6), (1, 2, 4, 5, 6))


class ScoreQuestion(Question):
    KIND, INPUT = "score", "number"

    def __init__(self, dice: object, box: object, *, layout: object = None) -> None:
        self.dice, self.layout = read_dice(dice), read_layout(layout)
        self.rule = self.layout[self.layout.read_box(box)]
        task = msg("What do these dice score in {box}?", box=self.rule.label)
        self.task = about_box(self.layout, self.rule, task)

    def arguments(self) -> Fields:
        return {"dice": list(self.dice), "box": self.rule.box.value, **named_layout(self.layout)}

    def notes(self) -> list[Text]:
        return box_notes(self.layout, [self.rule.box], self._is_asked)

    def _is_asked(self, dice: Dice) -> bool:
        return sorted(dice) == sorted(self.dice)

    def read_answer(self, value: object) -> int:
        points = number_given(value)
        if points is None or not 0 <= points < 1000:
            raise refusal("bad_answer", "Type the points as a whole number. It may be 0.")
        return points

    def solution(self) -> int:
        return self.rule.points(self.dice)

    def solution_in_words(self) -> str:
        return str(self.solution())

    def judge(self, answer: int) -> Verdict:
        if answer == self.solution():
            return Verdict(True, _explained(self.rule, self.dice))
        return Verdict(False, *self._mistake(answer))

    def _mistake(self, answer: int) -> tuple[Text, Text]:
        """The reason for this mistake, and a hint."""
        rule, dice = self.rule, self.dice
        wants = how_it_scores(rule, self._is_asked)
        if not rule.pattern.fits(dice):
            hint = msg("What does a box get when the dice don't fit?")
            return rule.pattern.why_not(rule.name, dice), hint
        if answer == 0:
            return msg("These dice do fit that box."), wants
        if rule.is_custom:
            return msg("These dice don't score {points} there.", points=answer), wants
        if rule.fixed is not None:
            fixed = {**self.layout.base.fixed_points, **self.layout.fixed_points}
            hint = msg("Its score is fixed: {points}.", points=either(sorted({*fixed.values()})))
            if answer == sum(dice):
                return msg("{box} doesn't add up the dice.", box=rule.label), hint
            return msg("{box} never scores {points}.", box=rule.label, points=answer), hint
        if answer == sum(dice):
            return msg("That is all five dice."), wants
        if face := rule.face:
            if answer == dice.count(face):
                return msg("That is how many there are."), wants
            return msg("The {face}s don't add up to {points}.", face=face, points=answer), wants
        if not rule.pattern.COUNTS_ALL:
            return msg("The dice that count don't add up to {points}.", points=answer), wants
        if any(answer == face * count for face in dice for count in range(3, dice.count(face) + 1)):
            return msg("That is only the matching dice."), msg("Here every die counts.")
        return msg("The dice don't add up to {points}.", points=answer), msg("Add up all five.")


class MakeQuestion(Question):
    KIND, INPUT = "make", "faces"

    def __init__(self, box: object, points: object = None, *, layout: object = None) -> None:
        self.layout = read_layout(layout)
        self.rule = rule = self.layout[self.layout.read_box(box)]
        self.points = read_filled(self.layout, {rule.box: points}).get(rule.box)
        if not rule.possible_points[1:]:
            raise refusal(
                "bad_question",
                "All dice score {points} in {box}, so there is nothing to find. Choose another.",
                points=rule.possible_points[0],
                box=rule.name,
            )
        self.dice = next((dice for dice in (*_STARTS, *ROLLS) if not self._is_right(dice)), ())
        if not self.dice:
            raise refusal(
                "bad_question",
                "Any dice make {box}. Ask for some points, as in points={points}.",
                box=rule.name,
                points=rule.possible_points[-1],
            )
        facts = {"box": rule.label, "points": self.points}
        if self.points is None:
            task = msg("Tap the dice to turn them, so that they score in {box}.", **facts)
            on_paper = msg("Draw dice that score in {box}.", **facts)
        else:
            task = msg(
                "Tap the dice to turn them, so that they score exactly {points} in {box}.", **facts
            )
            on_paper = msg("Draw dice that score exactly {points} in {box}.", **facts)
        self.task = about_box(self.layout, rule, task)
        self.paper_task = about_box(self.layout, rule, on_paper)

    def arguments(self) -> Fields:
        return {"box": self.rule.box.value, "points": self.points, **named_layout(self.layout)}

    def notes(self) -> list[Text]:
        return box_notes(self.layout, [self.rule.box], self._is_right)

    def read_answer(self, value: object) -> Dice:
        return read_dice(value)

    def solution(self) -> Dice:
        return max(filter(self._is_right, ROLLS), key=lambda dice: len(set(dice)))

    def solution_in_words(self) -> Text:
        return msg("{dice}, for example", dice=spelled(self.solution()))

    def judge(self, answer: Dice) -> Verdict:
        rule, pattern = self.rule, self.rule.pattern
        if self._is_right(answer):
            return Verdict(True, _explained(rule, answer))
        if not pattern.fits(answer):
            wants = how_it_scores(rule, self._is_right)
            return Verdict(False, pattern.why_not(rule.name, answer), wants)
        hint = msg("You need less: exactly {points}.", points=self.points)
        if rule.points(answer) < (self.points or 0):
            hint = msg("You need more: exactly {points}.", points=self.points)
        return Verdict(False, _explained(rule, answer), hint)

    def _is_right(self, dice: Dice) -> bool:
        points = self.rule.points(dice)
        return points > 0 if self.points is None else points == self.points


def _explained(rule: BoxRule, dice: Dice) -> Text:
    """Explains the points that a roll scores in a box, with no joker."""
    pattern, points = rule.pattern, rule.points(dice)
    if not pattern.fits(dice):
        return sentences(pattern.why_not(rule.name, dice), msg("It scores 0."))
    if rule.is_custom:
        facts = {"dice": spelled(dice), "points": points, "box": rule.name}
        return msg("{dice} scores {points} in {box}.", **facts)
    if rule.fixed is not None:
        return pattern.why_fixed(rule.name, dice, points)
    added = pattern.counted(dice)
    total = " + ".join(map(str, added)) + (f" = {points}" if added[1:] else "")
    if rule.face:
        return msg("Only the {face}s count: {sum}.", face=rule.face, sum=total)
    if not pattern.COUNTS_ALL:
        return msg("Only {dice} count: {sum}.", dice=spelled(added), sum=total)
    return msg("All five dice count: {sum}.", sum=total)


class JokerQuestion(Question):
    KIND, INPUT = "joker", "boxes"
    task = msg("Where may this extra Yahtzee go? Pick every box that is allowed.")
    paper_task = msg("Where may this extra Yahtzee go? Tick every box that is allowed.")
    sheet: Sheet

    def __init__(self, dice: object, sheet: object) -> None:
        self.dice, self.sheet = read_dice(dice), sheet_from(sheet)
        self.layout = self.sheet.layout
        if not self.layout.has_jokers:
            raise YahtzeeError(no_joker(self.layout), code="bad_question")
        joker = joker_on(self.sheet, self.dice)
        if not joker or not self.sheet.open_boxes:
            raise refusal(
                "bad_question",
                "An extra Yahtzee is 5 alike, on a sheet with an open box and a filled Yahtzee "
                'box. Try "44444" and {example}.',
                example='{"yahtzee": 50}',
            )
        self.joker = joker

    def arguments(self) -> Fields:
        return {"dice": list(self.dice), "sheet": sheet_data(self.sheet)}

    def extras(self, is_open: bool, say: Language) -> ExerciseExtras:
        return sheet_extras(self.sheet, {} if is_open else self.sheet.options(self.dice), say)

    def read_answer(self, value: object) -> tuple[Box, ...]:
        layout = self.sheet.layout
        picked = {layout.read_box(name) for name in checked(value, list, msg("the boxes"))}
        if not picked:
            raise refusal("bad_answer", "Pick at least one box: the dice must go somewhere.")
        return tuple(box for box in layout.boxes if box in picked)

    def solution(self) -> tuple[Box, ...]:
        return tuple(self.sheet.options(self.dice))

    def solution_in_words(self) -> Text:
        return listed(self.sheet.layout[box].label for box in self.solution())

    def from_python(self, value: object) -> list[object]:
        return as_list(value)

    def judge(self, answer: tuple[Box, ...]) -> Verdict:
        joker = self.joker
        if (mistake := self._mistake(answer)) is None:
            bonus = msg("It also earns {points}.", points=joker.bonus)
            return Verdict(
                True, sentences(joker.demand, bonus if joker.bonus else msg("It earns no bonus."))
            )
        hint = msg("The steps are: any lower box, else an upper box.")
        if joker.own:
            hint = msg(
                "The steps are: {own} if it is open, else any lower box, else an upper box.",
                own=joker.own.name,
            )
        if not self.layout.upper:
            hint = msg("Every box on this sheet is a lower box.")
        if self.sheet.joker != "forced":
            rule = joker_summary(self.sheet.layout, self.sheet.joker)
            hint = msg("Under this house rule: {rule}", rule=rule)
        return Verdict(False, mistake, hint)

    def _mistake(self, answer: tuple[Box, ...]) -> Text | None:
        layout, allowed = self.sheet.layout, self.solution()
        for box in answer:
            label = layout[box].label
            if self.sheet[box] is not None:
                return msg("{box}: this box is already filled.", box=label)
            if box not in allowed and self.joker.own and self.joker.step is Step.OWN_BOX:
                return msg(
                    "{box}: not allowed while {own} is open.", box=label, own=self.joker.own.name
                )
            if box not in allowed:
                return msg("{box}: not allowed while a lower box is open.", box=label)
        missed = next((layout[box] for box in allowed if box not in answer), None)
        if missed is None:
            return None
        if missed.pattern.fits(self.dice):
            return msg("{box} is allowed too.", box=missed.label)
        return msg("{box} is allowed too, though the dice don't fit it.", box=missed.label)
