"""A pupil's visit to a package: what to open, and what to tell the platform after each change."""

import json
from collections.abc import Sequence

from ...engine.errors import YahtzeeError
from ...engine.players import LONGEST_NAME, read_players
from ...files.versions import GAME_FORMAT, format_of
from ...i18n import Language, Text, msg
from ...quiz.record import QuizRecord
from ...quiz.writing.texts import read_text
from . import games, quizzes
from .interactions import Values
from .progress import FIRST, OVER, UNTRIED, Progress, pack, read_progress
from .protocol import ScormBeginAnswer, ScormPart, ScormReport
from .resuming import CHANGED, Package, joined

_ASIDE = msg("This isn't the game that was set, so it isn't recorded.")
_TOO_LONG = msg("This game has grown too long to be kept. Finish it before you leave.")


def begin(
    package_id: str,
    parts: Sequence[ScormPart],
    name: str,
    suspended: str,
    say: Language,
    *,
    version_2_id: str = "",
    copy: str = "",
    score: str = "",
) -> ScormBeginAnswer:
    """`suspended` and `score` are the platform's, and `copy` is this browser's of the same attempt.

    Earlier work is reported again in full, since some of it may never have arrived.
    """
    package, pupil = Package(package_id, version_2_id, parts), pupil_name(name)
    found = read_progress(suspended)
    stored = package.resume(found)
    kept = None if copy == suspended else package.resume(read_progress(copy))
    earlier = joined(stored, kept) if stored and kept else stored or kept
    work = earlier or package.start(pupil)
    progress = work.progress
    values = games.question_values() if progress.is_game else {}
    values |= games.answer_values(progress.game_result[1:])
    for number, quiz in enumerate(work.parts):
        if isinstance(quiz, QuizRecord):
            quiz.pupil = pupil
            for place, item in enumerate(quiz.items, _first_question(progress, number)):
                values |= quizzes.question_values(place, item, say)
                values |= quizzes.answer_values(place, item) if item.is_tried else {}
    _make_room(progress)
    is_replaced = bool(found and not stored and not package.owns(found))
    lowest = _lowest_score(score, found, is_replaced)
    if earlier or not progress.all_marks:
        values |= _progress_values(progress, lowest)
    note = CHANGED if suspended and not earlier and progress.all_marks else ""
    return {
        "report": _report(progress, values, lowest, say, note),
        "saves": [one.dumps() if isinstance(one, QuizRecord) else one for one in work.parts],
    }


def record(
    number: int, part: ScormPart, save: str, suspended: str, say: Language, lowest: str = ""
) -> ScormReport:
    """`save` is the part's stored document. `suspended` and `lowest` are from the last report."""
    progress = read_progress(suspended)
    if progress is None:
        raise YahtzeeError(msg("Your work can't be recorded. Reload the page."))
    values: Values = {}
    before = progress.work[number]
    if part["role"] == "quiz":
        values = _mark_quiz(progress, number, save)
    elif part["role"] == "game":
        game = games.game_of(save)
        if game.record.id != before["id"]:
            return {**_report(progress, {}, lowest, say, _ASIDE), "is_aside": True}
        progress.work[number] = games.in_brief(game)
        if game.is_over and not progress.game_result:
            start = len(games.game_of(part["document"]).record.moves)
            score, points = games.result(game, start)
            progress.game_result, progress.marks[number] = [score, *points], OVER
            values = games.answer_values(points)
    else:
        saved = json.loads(save)
        is_game = format_of(saved) == GAME_FORMAT
        progress.work[number] = games.in_brief(games.game_of(save)) if is_game else saved
    if progress.packed() == suspended:
        return _report(progress, {}, lowest, say, "")
    progress.changes += 1
    _make_room(progress)
    note: Text | str = ""
    if not progress.fits:
        progress.work[number], note = before, "" if progress.is_complete else _TOO_LONG
    return _report(progress, values | _progress_values(progress, lowest), lowest, say, note)


def pupil_name(given: str) -> str:
    """A platform gives "Lovelace, Ada". A name that can't be used is left out."""
    family, _, first = given.partition(",")
    try:
        name = read_text(f"{first} {family}".strip()[:LONGEST_NAME], "name", LONGEST_NAME)
        return read_players([name])[0]
    except YahtzeeError:
        return ""


def _lowest_score(score: str, found: Progress | None, is_replaced: bool) -> str:
    """The least that this visit may report, or nothing if the platform has no score.

    A score above what the suspended work earned came from work that another device overwrote, and
    is kept. Any other gives way to the work as it is marked now.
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
    quiz, old = quizzes.quiz_of(save), progress.marks[number]
    progress.marks[number], progress.work[number] = quizzes.marks_of(quiz), quizzes.in_brief(quiz)
    first = _first_question(progress, number)
    values: Values = {}
    for place, item in enumerate(quiz.items):
        if item.is_tried and old[place] == UNTRIED:
            values |= quizzes.answer_values(first + place, item)
    return values


def _make_room(progress: Progress) -> None:
    """Gives up the tries between the first and the last, then free play, then answers."""
    work, marks = progress.work, progress.marks
    if progress.is_game or progress.fits:
        return
    for number, brief in enumerate(work):
        if brief and marks[number]:
            work[number] = quizzes.shortened(brief)
    for number in sorted(range(len(work)), key=lambda n: (bool(marks[n]), -len(pack(work[n])))):
        if progress.fits:
            return
        work[number] = None


def _progress_values(progress: Progress, lowest: str) -> Values:
    values: Values = {}
    if progress.score is not None or lowest:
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
) -> ScormReport:
    return {
        "suspended": progress.packed(),
        "lowest": lowest,
        "values": values,
        "standing": say(_standing(progress)),
        "note": say(note),
        "is_aside": False,
        "is_finished": bool(progress.all_marks) and progress.is_complete,
    }


def _standing(progress: Progress) -> Text | str:
    """Of the work alone. What the platform has recorded can't be known."""
    marks, score = progress.all_marks, progress.score
    if not marks:
        return ""
    if progress.is_complete:
        return msg("You have finished, and scored {score:.3g}%.", score=float(score or 0))
    if progress.is_game:
        return msg("Finish this game to get your score.")
    if score is None:
        return msg("Your first answer to each question is the one that counts.")
    return msg(
        "{answered} of {total} answered, {right} right first time.",
        answered=len(marks) - marks.count(UNTRIED),
        total=len(marks),
        right=marks.count(FIRST),
    )
