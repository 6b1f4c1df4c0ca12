"""A pupil's visit to a package: resumes their work, and says what to report after each change."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from ...engine.errors import UnavailableError, YahtzeeError, refusal
from ...engine.players import LONGEST_NAME, read_players
from ...files.documents import GAME_FORMAT, format_of
from ...games import saves
from ...games.setups import with_fresh_seed
from ...i18n import Language, Text, msg
from ...quiz.record import QuizRecord
from ...quiz.writing import read_text
from ...runtime.actions import Actions, Page, refusing_damage
from .parts import (
    Values,
    brief_game,
    brief_quiz,
    game_answers,
    game_interactions,
    game_of,
    game_result,
    has_setup_of,
    quiz_answer,
    quiz_interaction,
    quiz_marks,
    quiz_of,
    resumed_game,
    resumed_quiz,
    resumed_quiz_from_version_2,
    shortened_quiz,
    with_pupil,
)
from .progress import FIRST, IN_TEST, OVER, PLAYING, UNTRIED, Progress, pack, read_progress
from .protocol import ScormBeginAnswer, ScormPart, ScormReport, ScormReportAnswer

REQUESTS = Actions()
# The version 2 ids of our lessons whose tasks have been reworded since: lessons 2 and 4.
_REWORDED = {"bf2588c967c0", "360c56988f5f"}
_CHANGED = msg(
    "Your earlier work here can't be opened: this activity may have been changed. "
    "Your recorded score stands until you start on it again."
)
_OTHER_GAME = msg("This isn't the game that was set, so it isn't recorded.")
_TOO_LONG = msg("This game has grown too long to be kept. Finish it before you leave.")
_ANSWERS_TOO_LONG = msg(
    "Your answers are too long for your course to keep. Hand in before you leave this page."
)


@REQUESTS.add()
def scorm_begin(
    page: Page,
    id: str,
    version_2_id: str,
    parts: Sequence[ScormPart],
    name: str,
    student_id: str | None,
    suspended: str,
    score: str,
    copy: str,
) -> ScormBeginAnswer:
    """Starts a visit: gives the work to open, and the first values to set on the platform.

    `suspended` and `score` come from the platform. `copy` is this browser's copy of `suspended`.
    Earlier work is reported again in full, since some of it may never have arrived.
    """
    package, pupil = _Package(id, version_2_id, parts, student_id or name), pupil_name(name)
    found = read_progress(suspended)
    stored = package.resume(found)
    kept = None if copy == suspended else package.resume(read_progress(copy))
    earlier = _merged(stored, kept) if stored and kept else stored or kept
    work = earlier or package.start(pupil)
    progress = work.progress
    values = game_interactions() if progress.is_game else {}
    values |= game_answers(progress.game_result[1:])
    for number, quiz in enumerate(work.parts):
        if isinstance(quiz, QuizRecord):
            quiz.pupil = pupil
            for place, item in enumerate(quiz.items, _first_question(progress, number)):
                values |= quiz_interaction(place, item, page.say)
                values |= quiz_answer(place, item) if item.is_tried else {}
    _shrink(progress)
    is_replaced = bool(found and not stored and not package.owns(found))
    lowest = _lowest_score(score, found, is_replaced)
    if earlier or not progress.all_marks:
        values |= _progress_values(progress, lowest)
    note = _CHANGED if suspended and not earlier and progress.all_marks else ""
    documents = [one.dumps() if isinstance(one, QuizRecord) else one for one in work.parts]
    return {**_report(progress, values, lowest, page.say, note), "saves": documents}


@REQUESTS.add()
def scorm_record(
    page: Page, number: int, part: ScormPart, save: str, suspended: str, lowest: str
) -> ScormReportAnswer:
    """Records a part's new document, `save`. `suspended` and `lowest` are from the last report."""
    progress = read_progress(suspended)
    if progress is None:
        raise refusal("damaged", "Your work can't be recorded. Reload the page.")
    values: Values = {}
    before = progress.work[number]
    if part["role"] == "quiz":
        values = _mark_quiz(progress, number, save)
    elif part["role"] == "game":
        game = game_of(save)
        if game.record.id != before["id"]:
            return _report(progress, {}, lowest, page.say, _OTHER_GAME)
        progress.work[number] = brief_game(game, part["document"])
        if game.is_over and not progress.game_result:
            start = len(game_of(part["document"]).record.moves)
            progress.game_result, progress.marks[number] = game_result(game, start), OVER
            values = game_answers(progress.game_result[1:])
    else:
        saved = json.loads(save)
        is_game = format_of(saved) == GAME_FORMAT
        progress.work[number] = brief_game(game_of(save), part["document"]) if is_game else saved
    if progress.packed() == suspended:
        return _report(progress, {}, lowest, page.say, "")
    progress.changes += 1
    _shrink(progress)
    note: Text | str = ""
    if not progress.fits:
        too_long = _ANSWERS_TOO_LONG if progress.awaits_hand_in else _TOO_LONG
        progress.work[number], note = before, "" if progress.is_complete else too_long
    return _report(progress, values | _progress_values(progress, lowest), lowest, page.say, note)


def pupil_name(given: str) -> str:
    """A platform gives "Lovelace, Ada". A name that can't be used is left out."""
    family, _, first = given.partition(",")
    try:
        name = read_text(f"{first} {family}".strip()[:LONGEST_NAME], "name", LONGEST_NAME)
        return read_players([name])[0]
    except YahtzeeError:
        return ""


def _lowest_score(score: str, found: Progress | None, is_replaced: bool) -> str:
    """The lowest score that this visit may report, or "" if the platform has no score.

    A recorded score that is higher than the suspended work earned came from work that another
    device overwrote, so it is kept. Any other is replaced by the work's present score.
    """
    try:
        recorded = round(float(score), 2)
    except ValueError:
        return ""
    earned = (found and found.score) or 0
    return f"{recorded:g}" if earned < recorded <= 100 and not is_replaced else "0"


def _first_question(progress: Progress, number: int) -> int:
    return sum(map(len, progress.marks[:number]))


def _mark_quiz(progress: Progress, number: int, save: str) -> Values:
    quiz, old = quiz_of(save), progress.marks[number]
    if quiz.is_test and IN_TEST not in old:
        return {}  # It was handed in before, and that stands.
    progress.marks[number], progress.work[number] = quiz_marks(quiz), brief_quiz(quiz)
    first = _first_question(progress, number)
    values: Values = {}
    for place, item in enumerate(quiz.items):
        if item.is_tried and old[place] in (UNTRIED, IN_TEST):
            values |= quiz_answer(first + place, item)
    return values


def _shrink(progress: Progress) -> None:
    """Shrinks the work until it fits: drops middle tries, then unmarked parts, then answers.

    A test's answers stay until it is handed in, since it has no marks to stand in for them.
    """
    work, marks = progress.work, progress.marks
    if progress.is_game or progress.fits:
        return
    for number, brief in enumerate(work):
        if brief and marks[number]:
            work[number] = shortened_quiz(brief)
    for number in sorted(range(len(work)), key=lambda n: (bool(marks[n]), -len(pack(work[n])))):
        if progress.fits:
            return
        if IN_TEST not in marks[number]:
            work[number] = None


def _progress_values(progress: Progress, lowest: str) -> Values:
    values: Values = {}
    if (progress.score is not None or lowest) and not progress.awaits_hand_in:
        score = max(progress.score or 0, float(lowest or 0))
        limits = {"cmi.core.score.min": "0", "cmi.core.score.max": "100"}
        values |= {**limits, "cmi.core.score.raw": f"{score:g}"}
    if progress.is_complete:
        values["cmi.core.lesson_status"] = "completed"
    if progress.fits:
        values["cmi.suspend_data"] = progress.packed()
    return values


def _report(
    progress: Progress, values: Values, lowest: str, say: Language, note: Text | str
) -> ScormReportAnswer:
    report: ScormReport = {
        "suspended": progress.packed(),
        "lowest": lowest,
        "values": values,
        "status": say(_status(progress)),
        "note": say(note),
        "is_other_game": note is _OTHER_GAME,
        "is_finished": bool(progress.all_marks) and progress.is_complete,
        "may_wait": progress.awaits_hand_in and [*values] == ["cmi.suspend_data"],
    }
    return {"report": report}


def _status(progress: Progress) -> Text | str:
    """Describes the pupil's work, and not the platform's record, which can't be read back."""
    marks, score = progress.all_marks, progress.score
    if not marks:
        return ""
    if progress.is_complete:
        return msg("You have finished, and scored {score:.3g}%.", score=float(score or 0))
    if progress.is_game:
        return msg("Finish this game to get your score.")
    if progress.awaits_hand_in:
        return msg("Your score is sent when you hand in the test.")
    if score is None:
        return msg("Your first answer to each question is the one that counts.")
    return msg(
        "{answered} of {total} answered, {right} right first time.",
        answered=len(marks) - marks.count(UNTRIED),
        total=len(marks),
        right=marks.count(FIRST),
    )


@dataclass
class _OpenedWork:
    """A pupil's progress, with each part opened."""

    progress: Progress
    # For each part: a quiz, any other stored document, or None if it is untouched.
    parts: list[QuizRecord | str | None]

    def with_quizzes_marked(self) -> "_OpenedWork":
        progress = self.progress
        for number, quiz in enumerate(self.parts):
            if isinstance(quiz, QuizRecord):
                progress.marks[number] = marks = quiz_marks(quiz)
                if progress.work[number] or marks.strip(UNTRIED + IN_TEST):
                    progress.work[number] = brief_quiz(quiz)
        return self


@dataclass
class _Package:
    id: str
    version_2_id: str
    parts: Sequence[ScormPart]
    # Who the platform says that the pupil is.
    student: str

    def start(self, pupil: str) -> _OpenedWork:
        progress = self._blank()
        for number, part in enumerate(self.parts):
            if part["role"] == "game":
                game = game_of(part["document"])
                game = with_pupil(with_fresh_seed(game) if part["is_fresh"] else game, pupil)
                progress.work[number] = brief_game(game, part["document"])
        return self._opened(progress, is_known=True)

    def resume(self, progress: Progress | None) -> _OpenedWork | None:
        """None if the suspended work is damaged, or belongs to another package."""
        if progress is None:
            return None
        blank = self._blank()
        is_known = self.owns(progress)
        if is_known and progress.version > 2 and progress.package != self.id:
            progress = progress.with_free_parts_of(blank)
        # Version 2 hashed seeds that nobody chose, so such a package's id can't be found again.
        # Nor can a reworded lesson's. The work is taken if its shape and every answer fit.
        has_lost_id = progress.version == 2 and (
            progress.package in _REWORDED
            or any(part["is_fresh"] and part["role"] != "free" for part in self.parts)
        )
        has_lost_id &= not blank.awaits_hand_in  # Version 2 had only practice.
        if not ((is_known or has_lost_id) and progress.has_shape_of(blank)):
            return None
        try:
            with refusing_damage(_CHANGED):
                return self._opened(progress, is_known)
        except UnavailableError:
            raise
        except YahtzeeError:
            return None  # After an error the page asks again, so the pupil could never start.

    def owns(self, progress: Progress) -> bool:
        """Whether the work is for this package. Its id's first half covers the marked parts."""
        has_same_marked_parts = progress.package.partition("-")[0] == self.id.partition("-")[0]
        return has_same_marked_parts or progress.package == self.version_2_id

    def _blank(self) -> Progress:
        return Progress(self.id, list(map(_no_marks, self.parts)), [None] * len(self.parts), [])

    def _blank_quiz(self, number: int) -> QuizRecord:
        """A pupil's order comes from who they are, so every device has it, and it takes no room."""
        quiz = quiz_of(self.parts[number]["document"])
        if quiz.shuffle:
            facts = json.dumps([self.student, self.id.partition("-")[0]])
            quiz.order_seed = sha256(facts.encode()).hexdigest()[:16]
        return quiz

    def _opened(self, progress: Progress, is_known: bool) -> _OpenedWork:
        resumed = resumed_quiz_from_version_2 if progress.version == 2 else resumed_quiz
        ours = replace(progress, package=self.id, marks=[*progress.marks], work=[*progress.work])
        opened: list[QuizRecord | str | None] = []
        for number, part in enumerate(self.parts):
            marks, brief = ours.marks[number], ours.work[number]
            if part["role"] == "quiz":
                opened.append(resumed(self._blank_quiz(number), brief, marks, not is_known))
            elif part["role"] == "game" or (brief and format_of(brief) == GAME_FORMAT):
                game = resumed_game(brief, part["document"])
                if marks and not (is_known or has_setup_of(game, part["document"])):
                    raise YahtzeeError(_CHANGED, code="damaged")
                ours.work[number] = brief_game(game, part["document"])
                opened.append(saves.dumps(game))
            else:
                opened.append(json.dumps(brief) if brief else None)
        return _OpenedWork(ours, opened).with_quizzes_marked()


def _merged(stored: _OpenedWork, copy: _OpenedWork) -> _OpenedWork:
    """Merges two copies of an attempt: the later, plus any marks and tries only in the other."""
    other, later = sorted(
        (stored, copy), key=lambda work: (work.progress.game_result[:1], work.progress.changes)
    )
    for quiz, earlier, on_platform in zip(later.parts, other.parts, stored.parts, strict=True):
        if not (isinstance(quiz, QuizRecord) and isinstance(earlier, QuizRecord)):
            continue
        if earlier.is_handed_in and (earlier is on_platform or not quiz.is_handed_in):
            quiz.items, quiz.place = earlier.items, earlier.place
        elif not quiz.is_handed_in:
            quiz.items = [
                max(
                    pair,
                    key=lambda item: (
                        item.is_right_first_time,
                        item.is_tried,
                        item.draft is not None,
                    ),
                )
                for pair in zip(quiz.items, earlier.items, strict=True)
            ]
    return later.with_quizzes_marked()


def _no_marks(part: ScormPart) -> str:
    if part["role"] == "quiz":
        quiz = json.loads(part["document"])
        return (IN_TEST if quiz.get("mode") == "test" else UNTRIED) * len(quiz["exercises"])
    return PLAYING if part["role"] == "game" else ""
