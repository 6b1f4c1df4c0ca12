"""Carries a learner's answers over to a quiz whose tasks were reworded, or accept more moves."""

from typing import Any, cast

from ..table.presenters import looks_alike
from .questions.play import PlayQuestion
from .reader import read_quiz
from .record import Item, QuizRecord

# Quizzes in our lessons that have a new title. Any other change of title makes a new quiz.
_RETITLED = {("Par", "On track")}


def reworded(saved: object, quiz: QuizRecord) -> object:
    """A stored quiz with the texts and goals of `quiz`, in each exercise that asks the same."""
    old = read_quiz(saved)
    if old.puzzles or len(old.items) != len(quiz.items):
        return saved
    document = cast(dict[str, Any], saved)
    if (old.title, quiz.title) in _RETITLED:
        document = document | {"title": quiz.title}
    parts = zip(document["exercises"], old.items, quiz.items, strict=True)
    return document | {"exercises": [entry | _changes(was, now) for entry, was, now in parts]}


def _changes(was: Item, now: Item) -> dict[str, object]:
    old, new = was.question, now.question
    if isinstance(old, PlayQuestion) and isinstance(new, PlayQuestion):
        if {*old.goal} <= {*new.goal} and looks_alike(old.game, new.game):
            return {"text": now.text, "goal": new.write_answer(new.goal)}
    elif Item(old).identity == Item(new).identity:
        return {"text": now.text}
    return {}
