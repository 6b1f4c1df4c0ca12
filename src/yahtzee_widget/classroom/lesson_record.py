"""Reads a pupil's work on a whole lesson, handed in as one file. See docs/formats.md."""

from typing import NamedTuple

from ..engine.errors import refusal
from ..engine.players import LONGEST_NAME
from ..files.documents import (
    LESSON_FORMAT,
    QUIZ_FORMAT,
    check_version,
    checked,
    fields,
    format_of,
    read_id,
    read_known_time,
)
from ..games import saves
from ..games.game import AnyGame
from ..i18n import msg
from ..quiz.reader import read_each, read_quiz
from ..quiz.record import QuizRecord
from ..quiz.writing import read_text

VERSION = 2
MOST_PARTS = 200


class LessonRecord(NamedTuple):
    id: str
    started: str
    updated: str
    pupil: str
    title: str
    # Every exercise and quiz on the page, in order, including those not started.
    quizzes: list[QuizRecord]
    # Only the games that were played.
    games: list[AnyGame]


def read_lesson(saved: object) -> LessonRecord:
    """Each part of its `work` is judged or replayed, as it would be in a file of its own."""
    check_version(saved, LESSON_FORMAT, VERSION, msg("a lesson"))
    names = ["format", "version", "id", "started", "updated", "pupil", "title", "work"]
    top = fields(saved, msg("the lesson"), names)
    work = checked(top["work"], list, "'work'")
    if len(work) > MOST_PARTS:
        raise refusal(
            "too_large",
            "A lesson has up to {most} quizzes and games. Split this one.",
            most=MOST_PARTS,
        )
    parts = read_each(
        work,
        lambda part: read_quiz(part) if format_of(part) == QUIZ_FORMAT else saves.replay(part),
        lambda number, problem: msg(
            "Part {number} is wrong: {problem}", number=number, problem=problem
        ),
    )
    return LessonRecord(
        read_id(top["id"]),
        read_known_time(top["started"], "started"),
        read_known_time(top["updated"], "updated"),
        read_text(top["pupil"], msg("the pupil"), LONGEST_NAME),
        read_text(top["title"], msg("the title")),
        quizzes=[part for part in parts if isinstance(part, QuizRecord)],
        games=[part for part in parts if not isinstance(part, QuizRecord)],
    )
