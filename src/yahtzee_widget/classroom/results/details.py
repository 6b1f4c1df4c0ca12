"""The rows that only `read_class` gives: by attempt, by question and by code exercise."""

from ...quiz.questions.code import CodeQuestion
from ...quiz.record import Item, Mark
from .marks import Work, commonest_wrong, question_state
from .reading import Marking
from .tables import Row, exercise_columns, source_of


def attempt_rows(marking: Marking) -> list[Row]:
    works = {attempt: work for work in marking.works for attempt in work.attempts}
    results = (result for work in marking.works for result in work.results.values())
    counted = {attempt for result in results for attempt in result.counted}
    return [
        {
            "file": attempt.file.path,
            "pupil": pupil.name,
            "typed": attempt.name,
            "work": str(works[attempt].title),
            "attempt": attempt.id if attempt.started else None,
            "started": attempt.started,
            "finished": attempt.is_finished,
            "counted": attempt in counted,
            "total": attempt.total,
            **exercise_columns(attempt.items),
            "shown": None if attempt.game else Mark.of(attempt.items).shown,
            "restarts": None if attempt.game else attempt.restarts,
        }
        for pupil in marking.pupils
        for attempt in sorted(pupil.attempts, key=lambda attempt: attempt.order)
    ]


def question_rows(marking: Marking) -> list[Row]:
    def row(work: Work, number: int, items: list[Item]) -> Row:
        state, (wrong, _) = question_state(items, marking.say), commonest_wrong(items, marking.say)
        return {
            "quiz": str(work.title),
            "number": number,
            "question": state["label"],
            "pupils": state["pupils"],
            "right": Mark.of(items).solved,
            "right_first_time": state["first"],
            "commonest_wrong": wrong and wrong.text,
            "given_by": state["given_by"],
        }

    return [row(work, *pair) for work in marking.works for pair in enumerate(work.questions, 1)]


def code_rows(marking: Marking) -> list[Row]:
    return [
        {
            "pupil": pupil.name,
            "work": str(work.title),
            "number": number,
            "name": item.question.name,
            "solved": item.is_solved,
            "report": "\n".join(finding.said(marking.say) for finding in item.code_report),
            "source": source_of(item),
        }
        for work in marking.works
        for pupil, result in work.results.items()
        for number, item in enumerate(result.items, 1)
        if isinstance(item.question, CodeQuestion)
    ]
