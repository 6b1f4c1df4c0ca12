"""Puzzles whose topic and level are the player's to pick, with a streak."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from ..engine.errors import YahtzeeError
from ..files.documents import checked, fields
from ..i18n import Language, capitalised, msg
from .protocol import PickerState
from .puzzles import DIFFICULTIES, TOPICS, Puzzles

# In place of a level.
FOLLOW = "follow"
_RIGHT_TO_RISE, _MISSED_TO_FALL = 3, 2


@dataclass(frozen=True)
class Picker:
    # Whether the level follows the player's answers.
    follows: bool = True
    # The first puzzle, from 0, of the present topic and level.
    since: int = 0
    # The longest streak before the last restart.
    best: int = 0

    @classmethod
    def read(cls, saved: object) -> "Picker":
        given = fields(saved, "'picker'", ["follows", "since", "best"])
        since, best = (checked(given[name], int, repr(name)) for name in ("since", "best"))
        if min(since, best) < 0:
            raise YahtzeeError(msg("Its 'since' and 'best' should be 0 or more."))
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
