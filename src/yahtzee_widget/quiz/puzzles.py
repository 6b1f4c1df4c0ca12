"""Endless puzzles from positions of real play, and the picker for their topic and level."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import NamedTuple

from ..coach.advice import Advice
from ..coach.bots import beginner, tips
from ..coach.ranking import Decision, Ranking
from ..engine.boxes import Box
from ..engine.dice import read_seed
from ..engine.errors import refusal
from ..engine.moves import Move, Score
from ..engine.patterns import longest_run
from ..engine.values import quoted
from ..files.documents import checked, fields
from ..games.game import Game, View
from ..games.sheets import pad_of
from ..i18n import Language, Text, capitalised, either, msg, msg_in
from .protocol import PickerState
from .questions.question import Question
from .questions.strategy import BoxQuestion, KeepQuestion

_GAMES_A_PUZZLE = 10_000
DIFFICULTIES = {
    "easy": msg_in("puzzles", "easy"),
    "medium": msg_in("puzzles", "medium"),
    "hard": msg_in("puzzles", "hard"),
}
# The title of puzzles that have a `Picker`.
PUZZLES = msg("Puzzles")
# The picker's choice for a level that follows the player's answers.
FOLLOW = "follow"
_RIGHT_TO_RISE, _MISSED_TO_FALL = 3, 2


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
    """An endless series. Each puzzle depends only on these fields and on its number."""

    topic: str
    difficulty: str
    seed: int

    @classmethod
    def read(cls, topic: object, difficulty: object, seed: object) -> "Puzzles":
        if topic not in [*TOPICS]:
            raise refusal(
                "bad_argument",
                "There is no topic {value}. Use {known}.",
                value=quoted(topic),
                known=either(TOPICS),
            )
        if difficulty not in [*DIFFICULTIES]:
            raise refusal(
                "bad_argument",
                "There is no difficulty {value}. Use {known}.",
                value=quoted(difficulty),
                known=either(DIFFICULTIES),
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
                # Skipping the first turns of some games spreads the puzzles over the whole sheet.
                if view.dice and view.turn > seed // _GAMES_A_PUZZLE % 9 and self._fits(view):
                    (sheet,) = pad_of(view).sheets
                    if view.rolls_left:
                        return KeepQuestion(view.dice, view.rolls_left, sheet)
                    return BoxQuestion(view.dice, sheet)
                game.play(tips(view))
        raise refusal("bad_argument", "No such puzzle turned up. Try another topic or difficulty.")

    def _fits(self, view: View) -> bool:
        """Whether a position suits the topic and the difficulty.

        An easy puzzle fools the beginner bot, and a medium one fools the tips bot. A hard one
        fools both, and its best move leads by less than a point.
        """
        ranking = Ranking(Decision(pad_of(view), view.dice, view.rolls_left))
        advice = Advice(map(ranking.choice, ranking.moves))
        if len(advice) < 3 or not TOPICS[self.topic].is_about(view, advice):
            return False

        def cost(move: Move) -> float:
            if isinstance(move, Score) and view.rolls_left:  # Stopping names no box.
                move = next(choice.move for choice in advice if choice.box)
            return ranking.cost(ranking.as_listed(move)).points

        lead = ranking.cost(ranking.moves[1]).points
        if self.difficulty == "easy":
            return lead >= 2 and cost(beginner(view)) >= 2 and not cost(tips(view))
        if self.difficulty == "medium":
            return lead >= 1 and cost(tips(view)) >= 1
        return 0.2 <= lead < 1 and min(cost(tips(view)), cost(beginner(view))) >= 0.2


@dataclass(frozen=True)
class Picker:
    """Lets the player pick the topic and the level, and keeps their best streak."""

    # Whether the level follows the player's answers.
    follows: bool = True
    # The index of the first puzzle at the present topic and level.
    since: int = 0
    # The longest streak before the last restart.
    best: int = 0

    @classmethod
    def read(cls, saved: object) -> "Picker":
        given = fields(saved, "'picker'", ["follows", "since", "best"])
        since, best = (checked(given[name], int, repr(name)) for name in ("since", "best"))
        if min(since, best) < 0:
            raise refusal("damaged", "Its 'since' and 'best' should be 0 or more.")
        return cls(checked(given["follows"], bool, "'follows'"), since, best)

    def next_level(self, level: str, results: Sequence[bool]) -> str:
        """`results` say of each puzzle so far whether it was right first time."""
        levels, recent = [*DIFFICULTIES], results[self.since :][-_RIGHT_TO_RISE:]
        if not self.follows:
            return level
        step = (recent.count(True) == _RIGHT_TO_RISE) - (recent.count(False) >= _MISSED_TO_FALL)
        return levels[min(max(levels.index(level) + step, 0), len(levels) - 1)]

    def best_streak(self, results: Sequence[bool]) -> int:
        return max([self.best, *(sum(run) for _, run in groupby(results))])

    def state(self, puzzles: Puzzles, results: Sequence[bool], say: Language) -> PickerState:
        now = DIFFICULTIES[puzzles.difficulty]
        following = msg("Follows me: {level}", level=now) if self.follows else msg("Follows me")
        levels = {FOLLOW: following} | {n: capitalised(text) for n, text in DIFFICULTIES.items()}
        return {
            "topic": puzzles.topic,
            "level": FOLLOW if self.follows else puzzles.difficulty,
            "topics": {name: say(capitalised(topic.name)) for name, topic in TOPICS.items()},
            "levels": {name: say(text) for name, text in levels.items()},
            "best": self.best_streak(results),
        }


def streak(results: Sequence[bool]) -> int:
    return sum(takewhile(bool, reversed(results)))
