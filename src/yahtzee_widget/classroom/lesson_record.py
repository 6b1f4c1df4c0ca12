"""Reads a pupil's work on a whole lesson, handed in as one file. See docs/formats.md."""

from dataclasses import dataclass, field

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


@dataclass
class LessonRecord:
    id: str
    started: str
    updated: str
    pupil: str
    title: str
    # Every exercise and quiz on the page, in order, including those not started.
    quizzes: list[QuizRecord] = field(default_factory=list)
    # Only the games that were played.
    games: list[AnyGame] = field(default_factory=list)


def read_lesson(saved: object) -> LessonRecord:
    """Each part of its `work` is judged or replayed, as it would be in a file of its own."""
    check_version(saved, LESSON_FORMAT, VERSION, msg("a lesson"))
    names = ["format", "version", "id", "started", "updated", "pupil", "title", "work"]
    top = fields(saved, msg("the lesson"), names)
    lesson = LessonRecord(
        read_id(top["id"]),
        read_known_time(top["started"], "started"),
        read_known_time(top["updated"], "updated"),
        read_text(top["pupil"], msg("the pupil"), LONGEST_NAME),
        read_text(top["title"], msg("the title")),
    )
    work = checked(top["work"], list, "'work'")
    if len(work) > MOST_PARTS:
        raise refusal(
            "too_large",
            "A lesson has up to {most} quizzes and games. Split this one.",
            most=MOST_PARTS,
        )
    read_each(
        enumerate(work, 1),
        lambda numbered: _add(lesson, *numbered),
        lambda number, problem: msg(
            "Part {number} is wrong: {problem}", number=number, problem=problem
        ),
    )
    return lesson


def _add(lesson: LessonRecord, number: int, part: object) -> None:
    if format_of(part) != QUIZ_FORMAT:
        lesson.games.append(saves.replay(part))
        return
    quiz = read_quiz(part)
    quiz.pupil = lesson.pupil
    if isinstance(part, dict) and "id" not in part:
        # The pupil never started this quiz. Give it an id that is the same at every reading.
        quiz.id = f"{lesson.id[:32]}-{number}"
        quiz.started = quiz.updated = lesson.started
    lesson.quizzes.append(quiz)
