"""A class's results as plain data, for the teacher's page to draw."""

from ...files.csv_text import as_csv
from ...i18n import sentences
from ...quiz.record import Mark
from .marks import Asked, Result, Work, answers_of
from .matching import Pupil
from .protocol import ClassState, GameLine, GameWork, PupilState, QuestionState, QuizLine, QuizWork
from .reading import Marking
from .tables import csv_rows, gradebook_csv


def class_state(marking: Marking) -> ClassState:
    places = {pupil: place for place, pupil in enumerate(marking.pupils)}
    rows = csv_rows(marking)
    return {
        "pupils": [_pupil(pupil, marking) for pupil in marking.pupils],
        "quizzes": [_quiz(work, places, marking) for work in marking.works if not work.is_game],
        "games": [_game(work, places, marking) for work in marking.works if work.is_game],
        "absent": [one.label for one in marking.absent],
        "problems": {path: marking.say(why) for path, why in marking.problems.items()},
        "csv": {separator: as_csv(rows, separator) for separator in ",;"},
        "gradebook": gradebook_csv(marking) if marking.roster else None,
    }


def _pupil(pupil: Pupil, marking: Marking) -> PupilState:
    suggestions = [one.label for one in pupil.suggestions]
    return {
        "name": pupil.name,
        "note": marking.say(sentences(*pupil.notes)),
        "files": [attempt.file.path for attempt in pupil.attempts],
        "suggestions": suggestions if marking.is_unmatched(pupil) else None,
    }


def _quiz(work: Work, places: dict[Pupil, int], marking: Marking) -> QuizWork:
    def question(asked: Asked) -> QuestionState:
        wrong, given_by = asked.commonest_wrong(marking.say)
        return {
            "wording": asked.wording(marking.say),
            "pupils": len(asked.items),
            "first": Mark.of(asked.items).right_first_time,
            "wrong": wrong,
            "given_by": given_by,
        }

    def line(pupil: Pupil, result: Result) -> QuizLine:
        return {
            "pupil": places[pupil],
            "mark": result.points,
            "solved": result.mark.solved,
            "shown": result.mark.shown,
            "restarts": result.restarts,
            "questions": [
                {"outcome": item.outcome, "answers": answers_of(item, marking.say)}
                for item in result.items
            ],
        }

    return {
        "title": marking.say.from_lesson(str(work.title)),
        "questions": list(map(question, work.questions)),
        "lines": [line(*pair) for pair in work.results.items()],
        "missing": marking.missing_from(work),
    }


def _game(work: Work, places: dict[Pupil, int], marking: Marking) -> GameWork:
    def line(pupil: Pupil, result: Result) -> GameLine:
        (attempt,) = result.counted
        review = marking.reviews.get(attempt)
        return {
            "pupil": places[pupil],
            "total": result.points,
            "finished": attempt.is_finished,
            "practice": attempt.game is not None and attempt.game.is_practice,
            "luck": review.luck if review else None,
            "cost": review.cost if review else None,
        }

    return {
        "title": marking.say(work.title),
        "lines": [line(*pair) for pair in work.results.items()],
        "missing": marking.missing_from(work),
    }
