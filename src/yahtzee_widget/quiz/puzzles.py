"""Endless puzzles from positions of real play, most with an obvious move that is wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ..coach.bots import beginner, tips
from ..coach.choices import CLOSE_ENOUGH
from ..coach.sheets.advice import Advice, ranked
from ..coach.sheets.move_values import move_values
from ..engine.boxes.classic import Box
from ..engine.boxes.patterns import longest_run
from ..engine.errors import YahtzeeError
from ..engine.moves import Move, Score
from ..engine.seeds import read_seed
from ..engine.sheets.game import Game
from ..engine.sheets.view import View, pad_of
from ..engine.values import quoted
from ..i18n import Text, either, msg, msg_in
from .questions.question import Question
from .questions.strategy import BoxQuestion, KeepQuestion

_GAMES_A_PUZZLE = 10_000
DIFFICULTIES = {
    "easy": msg_in("puzzles", "easy"),
    "medium": msg_in("puzzles", "medium"),
    "hard": msg_in("puzzles", "hard"),
}
# The title of those whose topic and level the learner picks.
PUZZLES = msg("Puzzles")


def _is_about_straights(view: View, _: Advice) -> bool:
    is_open = view.options().keys() & {Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT}
    return bool(view.rolls_left and is_open and len(longest_run(view.dice)) >= 3)


def _is_about_the_bonus(view: View, advice: Advice) -> bool:
    (sheet,) = pad_of(view).sheets
    goal, upper = sheet.layout.upper_bonus_from, sheet.layout.upper
    is_near = goal // 3 <= sheet.upper_total < goal
    return is_near and not view.rolls_left and sum(c.box in upper for c in advice[:2]) == 1


def _is_about_a_scratch(view: View, advice: Advice) -> bool:
    best = advice[0].box
    return not view.rolls_left and best is not None and view.options()[best] == 0


class _Topic(NamedTuple):
    name: Text
    is_about: Callable[[View, Advice], bool]


TOPICS = {
    "mixed": _Topic(msg_in("puzzles", "mixed"), lambda *_: True),
    "keeps": _Topic(msg_in("puzzles", "keeps"), lambda view, _: view.rolls_left > 0),
    "boxes": _Topic(msg_in("puzzles", "boxes"), lambda view, _: view.rolls_left == 0),
    "straights": _Topic(msg_in("puzzles", "straights"), _is_about_straights),
    "bonus": _Topic(msg_in("puzzles", "bonus"), _is_about_the_bonus),
    "scratches": _Topic(msg_in("puzzles", "scratches"), _is_about_a_scratch),
}


@dataclass(frozen=True)
class Puzzles:
    """Puzzle n depends only on these three and on n."""

    topic: str
    difficulty: str
    seed: int

    @classmethod
    def read(cls, topic: object, difficulty: object, seed: object) -> "Puzzles":
        if topic not in [*TOPICS]:
            raise YahtzeeError(
                msg(
                    "There is no topic {value}. Use {known}.",
                    value=quoted(topic),
                    known=either(TOPICS),
                )
            )
        if difficulty not in [*DIFFICULTIES]:
            raise YahtzeeError(
                msg(
                    "There is no difficulty {value}. Use {known}.",
                    value=quoted(difficulty),
                    known=either(DIFFICULTIES),
                )
            )
        return cls(str(topic), str(difficulty), read_seed(seed))

    @property
    def title(self) -> Text:
        topic, difficulty = TOPICS[self.topic].name, DIFFICULTIES[self.difficulty]
        return msg("Puzzles: {topic}, {difficulty}", topic=topic, difficulty=difficulty)

    def puzzle(self, number: int) -> Question:
        first = (self.seed % 10**12 * _GAMES_A_PUZZLE + number) * _GAMES_A_PUZZLE
        for seed in range(first, first + _GAMES_A_PUZZLE):
            game = Game(seed=seed)
            while not game.is_over:
                view = game.view()
                # Starting later in some games spreads the puzzles over the whole sheet.
                if view.dice and view.turn > seed // _GAMES_A_PUZZLE % 9 and self._fits(view):
                    (sheet,) = pad_of(view).sheets
                    if view.rolls_left:
                        return KeepQuestion(view.dice, view.rolls_left, sheet)
                    return BoxQuestion(view.dice, sheet)
                game.play(tips(view))
        raise YahtzeeError(msg("No such puzzle turned up. Try another topic or difficulty."))

    def _fits(self, view: View) -> bool:
        """Easy ones fool the beginner, medium ones the three tips, and hard ones both, narrowly."""
        advice = ranked(pad_of(view), view.dice, view.rolls_left)
        if len(advice) < 3 or not TOPICS[self.topic].is_about(view, advice):
            return False

        def cost(move: Move) -> float:
            if isinstance(move, Score) and view.rolls_left:  # Stopping is one answer, any box.
                return advice[0].expected - max(c.expected for c in advice if c.box)
            return advice[0].expected - move_values(pad_of(view)).value(
                move, view.dice, view.rolls_left
            )

        lead = advice[0].expected - advice[1].expected
        if self.difficulty == "easy":
            return lead >= 2 and cost(beginner(view)) >= 2 and cost(tips(view)) <= CLOSE_ENOUGH
        if self.difficulty == "medium":
            return lead >= 1 and cost(tips(view)) >= 1
        return 0.2 <= lead < 1 and min(cost(tips(view)), cost(beginner(view))) >= 0.2
