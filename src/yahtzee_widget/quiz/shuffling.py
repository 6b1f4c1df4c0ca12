"""A pupil's own order of questions and options. Answers are stored in the teacher's order."""

from functools import lru_cache
from hashlib import sha256
from typing import Any

from .questions.choice import ChoiceQuestion
from .questions.question import Question


@lru_cache(maxsize=256)
def shuffled(count: int, seed: str) -> tuple[int, ...]:
    """The numbers below `count`. Stored work relies on this order, which `random` might change."""
    return tuple(sorted(range(count), key=lambda n: sha256(f"{seed}:{n}".encode()).digest()))


class Shown:
    """A question as one pupil sees it. With a `seed`, any options are in that pupil's order."""

    def __init__(self, question: Question, seed: str = "") -> None:
        self.question, self._stored = question, question
        self._order: tuple[int, ...] = ()
        if seed and isinstance(question, ChoiceQuestion):
            self._order = shuffled(len(question.options), seed)
            self.question = question.reordered(self._order)

    def to_stored(self, given: object) -> object:
        if not self._order:
            return given
        return [self._order[place] for place in self._stored.read_answer(given)]

    def from_stored(self, answer: Any) -> Any:
        return tuple(sorted(map(self._order.index, answer))) if self._order else answer
