"""Suspended work, opened for this package, and joined with the browser's copy of it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...engine.errors import UnavailableError, YahtzeeError
from ...files.versions import GAME_FORMAT, format_of
from ...games import saves
from ...games.formats.staging import with_fresh_seed
from ...i18n import msg
from ...quiz.record import QuizRecord
from ...runtime.actions import refusing_damage
from . import games, quizzes
from .identity import marks_same_work
from .progress import PLAYING, UNTRIED, Progress
from .protocol import ScormPart

CHANGED = msg(
    "Your earlier work here can't be opened: this activity may have been changed. "
    "Your recorded score stands until you start on it again."
)


@dataclass
class Work:
    progress: Progress
    # For each part: a quiz, any other stored document, or None if it is untouched.
    parts: list[QuizRecord | str | None]

    def with_quizzes_marked(self) -> "Work":
        progress = self.progress
        for number, quiz in enumerate(self.parts):
            if isinstance(quiz, QuizRecord):
                progress.marks[number] = marks = quizzes.marks_of(quiz)
                if progress.work[number] or marks.strip(UNTRIED):
                    progress.work[number] = quizzes.in_brief(quiz)
        return self


@dataclass
class Package:
    id: str
    version_2_id: str
    parts: Sequence[ScormPart]

    def start(self, pupil: str) -> Work:
        progress = self._blank()
        for number, part in enumerate(self.parts):
            if part["role"] == "game":
                game = games.game_of(part["document"])
                game = games.named(with_fresh_seed(game) if part["is_fresh"] else game, pupil)
                progress.work[number] = games.in_brief(game)
        return self._opened(progress, is_known=True)

    def resume(self, progress: Progress | None) -> Work | None:
        """None if it is of other work, or damaged."""
        if progress is None:
            return None
        blank = self._blank()
        is_known = self.owns(progress)
        if is_known and progress.version > 2 and progress.package != self.id:
            progress = progress.with_free_parts_of(blank)
        # Version 2 hashed seeds that nobody chose, so such a package's id can't be found again.
        # Its work is taken if it has the same shape, and every answer or move fits.
        has_lost_id = progress.version == 2 and any(
            part["is_fresh"] and part["role"] != "free" for part in self.parts
        )
        if not ((is_known or has_lost_id) and progress.has_shape_of(blank)):
            return None
        try:
            with refusing_damage(CHANGED):
                return self._opened(progress, is_known)
        except UnavailableError:
            raise
        except YahtzeeError:
            return None  # The page would ask again for ever, and the pupil could never start.

    def owns(self, progress: Progress) -> bool:
        return progress.package == self.version_2_id or marks_same_work(progress.package, self.id)

    def _blank(self) -> Progress:
        return Progress(self.id, list(map(_no_marks, self.parts)), [None] * len(self.parts), [])

    def _opened(self, progress: Progress, is_known: bool) -> Work:
        resumed = quizzes.resumed_from_version_2 if progress.version == 2 else quizzes.resumed
        ours = replace(progress, package=self.id, marks=[*progress.marks], work=[*progress.work])
        opened: list[QuizRecord | str | None] = []
        for number, part in enumerate(self.parts):
            marks, brief = ours.marks[number], ours.work[number]
            if part["role"] == "quiz":
                opened.append(resumed(part["document"], brief, marks, not is_known))
            elif part["role"] == "game" or (brief and format_of(brief) == GAME_FORMAT):
                game = games.resumed(brief)
                if marks and not (is_known or games.has_setup_of(game, part["document"])):
                    raise YahtzeeError(CHANGED)
                ours.work[number] = games.in_brief(game)
                opened.append(saves.dumps(game))
            else:
                opened.append(json.dumps(brief) if brief else None)
        return Work(ours, opened).with_quizzes_marked()


def joined(stored: Work, copy: Work) -> Work:
    """Two copies of one attempt: the later one, with no mark or try of the other lost."""
    other, later = sorted(
        (stored, copy), key=lambda work: (work.progress.game_result[:1], work.progress.changes)
    )
    for quiz, earlier in zip(later.parts, other.parts, strict=True):
        if isinstance(quiz, QuizRecord) and isinstance(earlier, QuizRecord):
            quizzes.add_earlier(quiz, earlier)
    return later.with_quizzes_marked()


def _no_marks(part: ScormPart) -> str:
    if part["role"] == "quiz":
        return UNTRIED * len(json.loads(part["document"])["exercises"])
    return PLAYING if part["role"] == "game" else ""
