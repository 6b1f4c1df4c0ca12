"""A line of a quiz's summary: what was asked, and the answer that settled it or that a test has."""

from typing import Any

from ..i18n import Language, capitalised, listed, msg
from .protocol import Rich, SummaryLine
from .questions.cards import CardsQuestion
from .questions.choice import ChoiceQuestion
from .questions.play import PlayQuestion
from .questions.question import Question
from .record import Item
from .writing import join_rich, rich


def summary_line(item: Item, say: Language) -> SummaryLine:
    question = item.question
    answer: Rich = ""
    if item.draft is not None:
        answer = _said(question, item.draft, say, is_draft=True)
    elif not item.is_open:
        answer = _said(question, item.last_answer if item.is_solved else question.solution(), say)
    return {
        "task": item.said_task(say),
        # Dice that are there to be turned are no part of the question.
        "dice": () if question.INPUT == "faces" else question.dice,
        "answer": answer,
        "open": item.is_open and item.draft is None,
    }


def _said(question: Question, answer: Any, say: Language, is_draft: bool = False) -> Rich:
    """Where several answers are right, this is the one that was given."""
    if question.INPUT in ("faces", "holds"):
        return [{"dice": answer}] if answer else say(capitalised(msg("roll all five")))
    if question.INPUT == "code":
        return say(question.judge(answer).reason)
    if question.INPUT == "box":
        return say(question.layout[answer].label)
    if question.INPUT == "boxes":
        return say(listed(question.layout[box].label for box in answer))
    if isinstance(question, CardsQuestion):
        return say(question.named(answer))
    if isinstance(question, PlayQuestion):
        return say(capitalised(question.named(answer[-1])))
    if isinstance(question, ChoiceQuestion):
        return join_rich(*(rich(question.options[place]) for place in answer), gap="; ")
    return str(question.to_screen(answer)) if is_draft else say(question.solution_in_words())
