"""A class's results as rows, as CSV, and as the state that the teacher's page draws."""

from collections.abc import Collection
from itertools import zip_longest

from ...engine.errors import refusal
from ...files.rows import as_csv, cells_as_csv
from ...games.formats.kinds import kind_of
from ...i18n import sentences
from ...quiz.record import Item, Mark
from .marks import Result, Work, answers_of, question_state
from .matching import Pupil
from .protocol import ClassState, GameLine, GameWork, PupilState, QuizLine, QuizWork
from .reading import Marking

Row = dict[str, object]

_GAME_COLUMNS = ("game", "seed", "finished", "total", "luck", "cost", "practice")


def pupil_rows(marking: Marking) -> list[Row]:
    return [_pupil_row(pupil, marking) for pupil in marking.pupils]


def csv_rows(marking: Marking) -> list[Row]:
    """The pupils' rows and then the missing pupils', with each question's mark in a column."""
    pupils = marking.pupils + [Pupil(one.label, [], one) for one in marking.absent]
    rows = [_pupil_row(pupil, marking) | _question_marks(pupil, marking) for pupil in pupils]
    return without_empty_columns(rows)


def without_empty_columns(rows: list[Row], unwanted: Collection[str] = ()) -> list[Row]:
    used = {name for row in rows for name, value in row.items() if value not in (None, "")}
    used.difference_update(unwanted)
    return [{name: value for name, value in row.items() if name in used} for row in rows]


def _question_marks(pupil: Pupil, marking: Marking) -> Row:
    row: Row = {}
    for work in marking.works:
        items = work.results[pupil].items if pupil in work.results else []
        for number, item in zip_longest(range(1, work.out_of + 1), items):
            row[f"{work.title}: question {number}"] = item and int(item.is_right_first_time)
    return row


def source_of(item: Item) -> str:
    return item.last_answer.source if item.is_code and item.answers else ""


def gradebook_csv(marking: Marking) -> str:
    """The class list's own rows and columns, and a column of marks for each piece of work."""
    if not (roster := marking.roster):
        raise refusal(
            "bad_argument",
            "A gradebook is the class list with marks added. Give read_class a roster.",
        )
    # Moodle and Canvas take the first row for headings.
    plain = ["Name" * (column in roster.name_columns) for column in range(len(roster.rows[0]))]
    headings: list[object] = [*(roster.headings or plain)]
    rows: list[list[object]] = [[*row] for row in roster.rows]
    for work in marking.works:
        # An earlier gradebook may serve as the list, and then has the column already.
        if work.heading not in headings:
            headings.append(work.heading)
            rows = [[*row, None] for row in rows]
        column = headings.index(work.heading)
        for pupil, result in work.results.items():
            if pupil.enrolled:
                rows[pupil.enrolled.row][column] = result.points
        if roster.points_row is not None and not work.is_game:
            rows[roster.points_row][column] = work.out_of
    return cells_as_csv([headings, *rows], roster.separator)


def _pupil_row(pupil: Pupil, marking: Marking) -> Row:
    results = {work: work.results.get(pupil) for work in marking.works}
    found = [result for result in results.values() if result]
    games = [work for work in results if work.is_game]
    row: Row = {"pupil": pupil.name, **_game_columns(results[games[0]] if games else None)}
    if games and (house_rules := games[0].house_rules):
        row["rules"] = results[games[0]] and marking.say(house_rules)
    for work in games[1:]:
        columns = list(_game_columns(results[work]).items())[2:]
        row |= {f"{work.title}: {name}": value for name, value in columns}
    row |= exercise_columns([item for result in found for item in result.items])
    for work, result in results.items():
        if not work.is_game:
            row[work.heading] = result and result.points
            row[f"{work.title}: solved"] = result and result.mark.solved
            row[f"{work.title}: shown"] = result and result.mark.shown
            row[f"{work.title}: restarts"] = result and result.restarts
    row["attempts"] = max((result.attempts for result in found), default=0)
    if marking.roster:
        row["id"] = pupil.enrolled.id if pupil.enrolled else None
    missing = (str(work.title) for work in results if marking.is_missing(pupil, work))
    blanks = dict.fromkeys(marking.say(work.note) for work in games if results[work])
    note = " ".join(filter(None, [marking.say(sentences(*pupil.notes)), *blanks]))
    return row | {"missing": "; ".join(missing), "note": note}


def _game_columns(result: Result | None) -> Row:
    if not (result and (game := result.counted[0].game)):
        return dict.fromkeys(_GAME_COLUMNS)
    review = result.counted[0].review
    luck, cost = (round(review.luck, 2), round(review.cost, 2)) if review else (None, None)
    kind = kind_of(game).name
    values = (kind, game.seed, game.is_over, result.points, luck, cost, game.is_practice)
    return dict(zip(_GAME_COLUMNS, values, strict=True))


def exercise_columns(items: list[Item]) -> Row:
    mark = Mark.of(items)
    counts = {
        "exercises": mark.out_of,
        "right": mark.solved,
        "right_first_time": mark.right_first_time,
    }
    return {name: count if items else None for name, count in counts.items()}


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
    def line(pupil: Pupil, result: Result) -> QuizLine:
        return {
            "pupil": places[pupil],
            "mark": result.points,
            "solved": result.mark.solved,
            "shown": result.mark.shown,
            "restarts": result.restarts,
            "questions": [
                {
                    "outcome": item.outcome if item.answers or item.stage == "practice" else "open",
                    "answers": [answer.drawn for answer in answers_of(item, marking.say)],
                    "source": source_of(item),
                }
                for item in result.items
            ],
        }

    return {
        "title": marking.say.from_lesson(str(work.title)),
        "has_code": any(item.is_code for item in work.attempts[0].items),
        "is_all_test": all(item.stage != "practice" for item in work.attempts[0].items),
        "average": work.average or 0,
        "questions": [question_state(items, marking.say) for items in work.questions],
        "lines": [line(*pair) for pair in work.results.items()],
        "missing": marking.missing_from(work),
    }


def _game(work: Work, places: dict[Pupil, int], marking: Marking) -> GameWork:
    def line(pupil: Pupil, result: Result) -> GameLine:
        (attempt,) = result.counted
        return {
            "pupil": places[pupil],
            "total": result.points,
            "finished": attempt.is_finished,
            "practice": attempt.game is not None and attempt.game.is_practice,
            "luck": attempt.review.luck if attempt.review else None,
            "cost": attempt.review.cost if attempt.review else None,
        }

    return {
        "title": marking.say(work.title),
        "note": marking.say(work.note),
        "average": work.average,
        "lines": [line(*pair) for pair in work.results.items()],
        "missing": marking.missing_from(work),
    }
