"""One person's attempt at one piece of work, as one file has it."""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import TypeVar

from ...coach.advisers import reviews_of
from ...coach.reviews import Review
from ...engine.errors import UnavailableError, YahtzeeError, refusal
from ...files.documents import LESSON_FORMAT, QUIZ_FORMAT, format_of, parse
from ...games import saves
from ...games.formats.kinds import setup_of
from ...games.game import AnyGame
from ...games.setups import for_others, is_unnamed, people_of
from ...i18n import Text
from ...quiz.reader import read_quiz
from ...quiz.record import Item, QuizRecord
from ..lesson_record import LessonRecord, read_lesson
from .names import copy_number
from .sources import File

Member = TypeVar("Member")
Key = TypeVar("Key", bound=Hashable)


@dataclass(eq=False, kw_only=True)
class Attempt:
    file: File
    # A hash of the document, to find copies.
    content: str
    # The name that was typed, or "".
    name: str
    # A key that is the same for all attempts at one quiz, one lesson, or one game on one seed.
    work: str
    id: str
    # None in format version 1, whose id is only a hash of the file.
    started: str | None
    is_finished: bool

    # Only for a quiz or a lesson:
    title: str = ""
    items: list[Item] = field(default_factory=list)
    restarts: int = 0

    # Only for a game:
    game: AnyGame | None = None
    player: str = ""
    total: int | None = None
    # None for a game whose best play isn't known.
    review: Review | None = None
    # Why there is no review, if the coach can't solve the game's rules.
    obstacle: Text | None = None

    @property
    def is_shared(self) -> bool:
        """Whether the attempt is a game that several people played."""
        return self.game is not None and len(people_of(self.game)) > 1

    @property
    def progress(self) -> int:
        if self.game:
            return len(self.game.record.moves)
        return sum(len(item.answers) + item.is_shown for item in self.items)

    @property
    def order(self) -> tuple[object, ...]:
        """Sorts the earliest first. Files of version 1 have no times, so copy numbers decide."""
        file = self.file
        return self.started or "", self.restarts, copy_number(file.path), file.changed, file.path


def grouped(members: Iterable[Member], key: Callable[[Member], Key]) -> dict[Key, list[Member]]:
    groups = defaultdict(list)
    for member in members:
        groups[key(member)].append(member)
    return dict(groups)


def attempts_in(file: File) -> list[Attempt]:
    """The attempt in a file, or for a game, one for each person who played."""
    saved = _parsed(file)
    content = sha256(json.dumps(saved, sort_keys=True).encode()).hexdigest()
    if format_of(saved) == QUIZ_FORMAT:
        quiz = read_quiz(saved)
        return [_answers(file, content, quiz, quiz.identity, [quiz])]
    if format_of(saved) == LESSON_FORMAT:
        lesson = read_lesson(saved)
        marked = [quiz for quiz in lesson.quizzes if not quiz.puzzles]
        work = json.dumps(["lesson", lesson.title, [quiz.identity for quiz in marked]])
        return [_answers(file, content, lesson, work, marked)]
    game = saves.replay(saved)
    if not (people := people_of(game)):
        raise refusal("wrong_kind", "Only bots played in it.")
    # A game whose dice were placed by hand wasn't played on its seed.
    work = json.dumps([setup_of(for_others(game)), game.throws_fixed], sort_keys=True)
    reviews, obstacle = None, None
    try:
        reviews = reviews_of(game)
    except UnavailableError:
        raise
    except YahtzeeError as error:
        obstacle = error.message
    return [
        Attempt(
            file=file,
            content=content,
            name="" if is_unnamed(name) else name,
            work=work,
            id=game.record.id,
            started=game.record.started,
            is_finished=game.is_over,
            game=game,
            player=name,
            total=game.totals[name],
            review=reviews[name] if reviews else None,
            obstacle=obstacle,
        )
        for name in people
    ]


def _answers(
    file: File, content: str, whole: QuizRecord | LessonRecord, work: str, parts: list[QuizRecord]
) -> Attempt:
    items = [item.marked() for quiz in parts for item in quiz.items]
    is_finished = all(item.is_tried and item.stage != "test" for item in items)
    if isinstance(whole, QuizRecord) and whole.puzzles:  # These end only when the pupil says so.
        is_finished = whole.is_at_summary
    return Attempt(
        file=file,
        content=content,
        name="" if is_unnamed(whole.pupil) else whole.pupil,
        work=work,
        id=whole.id,
        started=whole.started,
        is_finished=is_finished,
        title=str(whole.title),
        items=items,
        restarts=sum(quiz.restarts for quiz in parts),
    )


def _parsed(file: File) -> object:
    data = file.read()
    try:
        return parse(data)
    except YahtzeeError:
        if b"yahtzee-widget" in data.replace(b"\0", b"") or not data.strip():
            raise
        raise refusal(
            "wrong_kind", "It is not a saved game or quiz, and has no code in it."
        ) from None
