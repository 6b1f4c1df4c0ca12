"""Worksheets from quizzes and exercises."""

from ..engine.errors import refusal
from ..engine.values import quoted, read_flag, read_language
from ..games.exports import Worksheet
from ..quiz.worksheets import worksheet_page
from .exercises import Exercise, Quiz


def worksheet(
    quiz: Quiz | Exercise, answers: bool = False, *, language: str | None = None
) -> Worksheet:
    """A `quiz` or one exercise as HTML to print on A4 or Letter, with room to work.

    With `answers`, it is the key, with the reasons. Endless puzzles give their first ten. It is in
    the `language`, or else in the quiz's. The result shows in a notebook, and has `.save(path)`.

    >>> quiz = Quiz([Exercise.score("44425", "fours"), Exercise.odds("yahtzee")], "Week 1")
    >>> worksheet(quiz, answers=True).save("week1.html")
    """
    if not isinstance(quiz, Quiz | Exercise):
        raise refusal(
            "bad_argument",
            "A worksheet comes from a Quiz or an Exercise, not from {value}. "
            "Put a list of exercises in Quiz(...).",
            value=quoted(quiz),
        )
    controller = quiz.controller
    controller.record.refuse_code()
    say = controller.say if language is None else read_language(language)
    page = worksheet_page(controller.record, read_flag(answers, "answers"), say)
    return Worksheet(page)
