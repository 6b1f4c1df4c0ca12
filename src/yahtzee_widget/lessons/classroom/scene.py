"""A class's results as plain data, for the teacher's page to draw."""

from ...formats.spreadsheets import as_csv
from ...messages import sentences
from ...table.protocol.classroom import ClassScene, GameLine, MarkScene, PaperScene, PupilScene
from .attempts import GAME
from .marks import Asked, Marked, answer_in_words
from .reading import Reading
from .tables import pupil_rows


def class_scene(reading: Reading) -> ClassScene:
    say, rows = reading.say, pupil_rows(reading)
    papers: list[PaperScene] = []
    for work, paper in reading.papers.items():
        wrong = [asked.commonest_wrong(say) for asked in paper.questions.values()]
        papers.append(
            {
                "title": paper.title,
                "questions": [
                    {
                        "wording": asked.wording(say),
                        "pupils": len(asked.answered),
                        "first": sum(item.is_right_first_time for item in asked.answered.values()),
                        "wrong": answer,
                        "given_by": count,
                    }
                    for asked, (answer, count) in zip(paper.questions.values(), wrong, strict=True)
                ],
                "lines": [
                    {
                        "pupil": place,
                        "right": sum(item.is_solved for item in one.counted[work].items),
                        "marks": [_mark(one, asked, reading) for asked in paper.questions.values()],
                    }
                    for place, one in enumerate(reading.pupils)
                    if work in one.counted
                ],
            }
        )
    return {
        "pupils": [_pupil(one, reading) for one in reading.pupils],
        "papers": papers,
        "games": _games(reading),
        "missing": reading.missing,
        "problems": {path: say(why) for path, why in sorted(reading.problems.items())},
        "csv": {separator: as_csv(rows, separator) for separator in ",;"},
    }


def _pupil(one: Marked, reading: Reading) -> PupilScene:
    return {
        "name": one.pupil.name,
        "note": reading.say(sentences(*one.pupil.notes)),
        "files": [attempt.file.path for attempt in one.pupil.attempts],
    }


def _mark(one: Marked, asked: Asked, reading: Reading) -> MarkScene:
    if (item := asked.answered.get(one.pupil)) is None:
        return {"outcome": "open", "answers": []}
    answers = [reading.say(answer_in_words(item.question, answer)) for answer in item.answers]
    return {"outcome": item.outcome, "answers": answers}


def _games(reading: Reading) -> list[GameLine]:
    lines: list[GameLine] = []
    for place, one in enumerate(reading.pupils):
        if (attempt := one.counted.get(GAME)) and (game := attempt.game):
            review = reading.reviews.get(attempt)
            lines.append(
                {
                    "pupil": place,
                    "total": game.totals[attempt.player],
                    "finished": game.is_over,
                    "practice": game.is_practice,
                    "luck": review.luck if review else None,
                    "cost": review.cost if review else None,
                }
            )
    return lines
