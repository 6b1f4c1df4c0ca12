"""Endless puzzles from positions of real play, most with an obvious move that is wrong."""

from collections.abc import Callable
from dataclasses import dataclass

from ..coach.advice import CLOSE_ENOUGH, Advice, ranked
from ..coach.bots import beginner, tips
from ..coach.outlook import outlook
from ..engine.boxes import UPPER, Box
from ..engine.chance import read_seed
from ..engine.errors import YahtzeeError
from ..engine.game import Game
from ..engine.moves import Move, Score
from ..engine.scoring import UPPER_BONUS_FROM, longest_run
from ..engine.view import View
from ..engine.words import listed, quoted
from .question import Question
from .strategy import BoxQuestion, KeepQuestion

_GAMES_A_PUZZLE = 10_000
DIFFICULTIES = ("easy", "medium", "hard")


def _is_about_straights(view: View, _: Advice) -> bool:
    is_open = view.options().keys() & {Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT}
    return bool(view.rolls_left and is_open and len(longest_run(view.dice)) >= 3)


def _is_about_the_bonus(view: View, advice: Advice) -> bool:
    (sheet,) = view._pad.sheets
    is_near = UPPER_BONUS_FROM // 3 <= sheet.upper_total < UPPER_BONUS_FROM
    return is_near and not view.rolls_left and sum(c.box in UPPER for c in advice[:2]) == 1


def _is_about_a_scratch(view: View, advice: Advice) -> bool:
    best = advice[0].box
    return not view.rolls_left and best is not None and view.options()[best] == 0


TOPICS: dict[str, Callable[[View, Advice], bool]] = {
    "mixed": lambda *_: True,
    "keeps": lambda view, _: view.rolls_left > 0,
    "boxes": lambda view, _: view.rolls_left == 0,
    "straights": _is_about_straights,
    "bonus": _is_about_the_bonus,
    "scratches": _is_about_a_scratch,
}


@dataclass(frozen=True)
class Puzzles:
    """Puzzle n depends only on these three and on n."""

    topic: str
    difficulty: str
    seed: int

    @classmethod
    def read(cls, topic: object, difficulty: object, seed: object) -> "Puzzles":
        for what, value, known in [
            ("topic", topic, [*TOPICS]),
            ("difficulty", difficulty, [*DIFFICULTIES]),
        ]:
            if value not in known:
                raise YahtzeeError(
                    f"There is no {what} {quoted(value)}. Use {listed(known, 'or')}."
                )
        return cls(str(topic), str(difficulty), read_seed(seed))

    def puzzle(self, number: int) -> Question:
        first = (self.seed % 10**12 * _GAMES_A_PUZZLE + number) * _GAMES_A_PUZZLE
        for seed in range(first, first + _GAMES_A_PUZZLE):
            game = Game(seed=seed)
            while not game.is_over:
                view = game.view()
                # Starting later in some games spreads the puzzles over the whole sheet.
                if view.dice and view.turn > seed // _GAMES_A_PUZZLE % 9 and self._fits(view):
                    (sheet,) = view._pad.sheets
                    if view.rolls_left:
                        return KeepQuestion(view.dice, view.rolls_left, sheet)
                    return BoxQuestion(view.dice, sheet)
                game.play(tips(view))
        raise YahtzeeError("No such puzzle turned up. Try another topic or difficulty.")

    def _fits(self, view: View) -> bool:
        """Easy ones fool the beginner, medium ones the three tips, and hard ones both, narrowly."""
        advice = ranked(view._pad, view.dice, view.rolls_left)
        if len(advice) < 3 or not TOPICS[self.topic](view, advice):
            return False

        def cost(move: Move) -> float:
            if isinstance(move, Score) and view.rolls_left:  # Stopping is one answer, any box.
                return advice[0].expected - max(c.expected for c in advice if c.box)
            return advice[0].expected - outlook(view._pad).value(move, view.dice, view.rolls_left)

        lead = advice[0].expected - advice[1].expected
        if self.difficulty == "easy":
            return lead >= 2 and cost(beginner(view)) >= 2 and cost(tips(view)) <= CLOSE_ENOUGH
        if self.difficulty == "medium":
            return lead >= 1 and cost(tips(view)) >= 1
        return 0.2 <= lead < 1 and min(cost(tips(view)), cost(beginner(view))) >= 0.2
