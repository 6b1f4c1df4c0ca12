"""The exercise on where an extra Yahtzee may go, judged by the engine."""

from ...engine.boxes.classic import Box
from ...engine.dice import read_dice
from ...engine.errors import YahtzeeError
from ...engine.sheets.joker import Step, joker_summary, no_joker
from ...engine.sheets.sheet import Sheet, joker_on
from ...files.documents import checked
from ...games.formats.kinds import Fields
from ...i18n import Language, Text, listed, msg, sentences
from ..protocol import ExerciseExtras
from .question import Question, Verdict, as_list, sheet_data, sheet_extras, sheet_from


class JokerQuestion(Question):
    KIND, INPUT = "joker", "boxes"
    sheet: Sheet

    def __init__(self, dice: object, sheet: object) -> None:
        self.dice, self.sheet = read_dice(dice), sheet_from(sheet)
        if not self.sheet.layout.has_jokers:
            raise YahtzeeError(no_joker(self.sheet.layout))
        joker = joker_on(self.sheet, self.dice)
        if not joker or not self.sheet.open_boxes:
            raise YahtzeeError(
                msg(
                    "An extra Yahtzee is 5 alike, on a sheet with an open box and a filled Yahtzee "
                    'box. Try "44444" and {example}.',
                    example='{"yahtzee": 50}',
                )
            )
        self.joker = joker
        self.task = msg("Where may this extra Yahtzee go? Pick every box that is allowed.")

    def arguments(self) -> Fields:
        return {"dice": list(self.dice), "sheet": sheet_data(self.sheet)}

    def extras(self, is_open: bool, say: Language) -> ExerciseExtras:
        return sheet_extras(self.sheet, {} if is_open else self.sheet.options(self.dice), say)

    def read_answer(self, value: object) -> tuple[Box, ...]:
        layout = self.sheet.layout
        picked = {layout.read_box(name) for name in checked(value, list, msg("the boxes"))}
        if not picked:
            raise YahtzeeError(msg("Pick at least one box: the dice must go somewhere."))
        return tuple(box for box in layout.boxes if box in picked)

    def solution(self) -> tuple[Box, ...]:
        return tuple(self.sheet.options(self.dice))

    def solution_in_words(self) -> Text:
        return listed(self.sheet.layout[box].label for box in self.solution())

    @property
    def paper_task(self) -> Text:
        return msg("Where may this extra Yahtzee go? Tick every box that is allowed.")

    def from_python(self, value: object) -> list[object]:
        return as_list(value)

    def judge(self, answer: tuple[Box, ...]) -> Verdict:
        joker = self.joker
        if (slip := self._slip(answer)) is None:
            bonus = msg("It also earns {points}.", points=joker.bonus)
            return Verdict(
                True, sentences(joker.demand, bonus if joker.bonus else msg("It earns no bonus."))
            )
        hint = msg(
            "The steps are: {own} if it is open, else any lower box, else an upper box.",
            own=joker.own.name,
        )
        if self.sheet.joker != "forced":
            rule = joker_summary(self.sheet.layout, self.sheet.joker)
            hint = msg("Under this house rule: {rule}", rule=rule)
        return Verdict(False, slip, hint)

    def _slip(self, answer: tuple[Box, ...]) -> Text | None:
        layout, allowed = self.sheet.layout, self.solution()
        for box in answer:
            label = layout[box].label
            if self.sheet[box] is not None:
                return msg("{box} is filled, and a box is written once.", box=label)
            if box not in allowed and self.joker.step is Step.OWN_BOX:
                return msg(
                    "{box} is barred while {own} is open.", box=label, own=self.joker.own.name
                )
            if box not in allowed:
                return msg("{box} is barred while a lower box is open.", box=label)
        missed = next((layout[box] for box in allowed if box not in answer), None)
        if missed is None:
            return None
        if missed.pattern.fits(self.dice):
            return msg("{box} is allowed too.", box=missed.label)
        return msg("{box} is allowed too, though the dice don't fit it.", box=missed.label)
