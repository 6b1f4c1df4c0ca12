"""A quiz in a package: its marks, its answers in brief, and what the gradebook hears of them."""

import json
from typing import Any

from ...engine.errors import UnavailableError, YahtzeeError
from ...files.documents import checked, parse_text
from ...i18n import Language
from ...quiz.questions.choice import LETTERS, ChoiceQuestion
from ...quiz.questions.play import PlayQuestion
from ...quiz.reader import read_item, read_quiz
from ...quiz.record import Item, QuizRecord
from ...quiz.writing.numbers import in_any_language
from ...quiz.writing.rich import plain
from .interactions import Values, answered, declared
from .progress import FIRST, LATER, MARKS, SHOWN, UNTRIED, WRONG

# The place, the restarts, and the pupil's part of each item's document.
Brief = dict[str, Any]

# An answer of 0, or of no dice, is an answer, so these are kept whenever they are there.
_SINGLE_ANSWERS = ("first", "solved_with")
_WORK = ("answers", "shown", "earlier", "moves", *_SINGLE_ANSWERS)


def quiz_of(document: str) -> QuizRecord:
    return read_quiz(parse_text(document))


def marks_of(quiz: QuizRecord) -> str:
    return "".join(MARKS[item.outcome] for item in quiz.items)


def in_brief(quiz: QuizRecord) -> Brief:
    entries = [item.document() for item in quiz.items]
    items = [{n: e[n] for n in _WORK if n in e and (e[n] or n in _SINGLE_ANSWERS)} for e in entries]
    return {"place": quiz.place, "restarts": quiz.restarts, "items": items}


def shortened(brief: Brief) -> Brief:
    """Only the first try and the last, which between them decide the outcome."""
    items = [
        item | {"answers": [tries[0], tries[-1]]}
        if (tries := item.get("answers", []))[2:]
        else item
        for item in brief["items"]
    ]
    return brief | {"items": items}


def resumed(document: str, brief: Brief | None, marks: str, is_strict: bool = False) -> QuizRecord:
    """Answers are judged again. Where there are none, or they no longer fit, the mark stands.

    `is_strict`: answers that don't fit are refused instead.
    """
    quiz = quiz_of(document)
    if not brief:
        if marks.strip(UNTRIED):
            quiz.items = list(map(_from_mark, quiz.items, marks))
            quiz.place = marks.index(UNTRIED) if UNTRIED in marks else len(marks)
            quiz.place *= len(marks) > 1  # A lone exercise has no summary.
        return quiz
    for number, (item, work) in enumerate(zip(quiz.items, brief["items"], strict=True)):
        blank = Item(item.question, item.text)
        given = {name: value for name, value in work.items() if name in _WORK}
        try:
            quiz.items[number] = read_item({**blank.document(), **given}) if given else blank
        except YahtzeeError as error:
            if is_strict or isinstance(error, UnavailableError):
                raise
            quiz.items[number] = _from_mark(item, marks[number])
    quiz.place = range(len(marks) + 1).index(checked(brief["place"], int, "'place'"))
    quiz.restarts = max(0, checked(brief["restarts"], int, "'restarts'"))
    return quiz


def resumed_from_version_2(
    document: str, brief: Brief | None, marks: str, is_strict: bool
) -> QuizRecord:
    """That version kept no answer from before a restart, so its marks say how those went."""
    if brief:
        moves = dict(brief["moves"])
        items = [
            {"answers": list(map(in_any_language, answers)), "shown": n in brief["shown"]}
            | ({"moves": moves[n]} if n in moves else {})
            for n, answers in enumerate(brief["answers"])
        ]
        brief = {"place": brief["place"], "restarts": 0, "items": items}
    quiz = resumed(document, brief, marks, is_strict)
    for item, mark, work in zip(quiz.items, marks, brief["items"] if brief else (), strict=False):
        tries = len(work["answers"])
        if mark == FIRST and not item.is_right_first_time:
            item.earlier, item.earlier_answer = "right", _from_mark(item, FIRST).first_answer
        elif mark == SHOWN and not item.is_shown:
            item.earlier = "shown"
        elif (mark == WRONG and not tries) or (mark == LATER and tries < 2):
            item.earlier = "wrong"
    return quiz


def add_earlier(quiz: QuizRecord, other: QuizRecord) -> None:
    """From another copy of the attempt, takes each question that has a mark or a try only there."""
    for number, pair in enumerate(zip(quiz.items, other.items, strict=True)):
        quiz.items[number] = max(pair, key=lambda item: (item.is_right_first_time, item.is_tried))


def _from_mark(asked: Item, mark: str) -> Item:
    """An item with that outcome. The key stands in for a right answer."""
    question = asked.question
    item = Item(question, asked.text, is_shown=mark == SHOWN)
    if mark in (FIRST, LATER):
        as_stored = json.loads(json.dumps(question.write_answer(question.solution())))
        item.try_answer(as_stored, is_stored=True)
        if isinstance(question, PlayQuestion):
            item.moves = item.last_answer
    if mark in (WRONG, LATER):
        item.earlier = "wrong"
    return item


def question_values(number: int, item: Item, say: Language) -> Values:
    kind = "choice" if isinstance(item.question, ChoiceQuestion) else "fill-in"
    dice = "".join(map(str, item.question.dice))
    return declared(number, f"Q{number + 1} {dice} {plain(item.said_task(say))}", kind)


def answer_values(number: int, item: Item) -> Values:
    """The first answer, since that is the one that is marked."""
    question, first = item.question, item.first_answer
    given = "" if first is None else _in_words(item, first)
    if isinstance(question, ChoiceQuestion):
        right = _in_words(item, question.solution())
    else:
        right = str(question.solution_in_words())
    return answered(number, given, "correct" if item.is_right_first_time else "wrong", right)


def _in_words(item: Item, answer: Any) -> str:
    if isinstance(item.question, ChoiceQuestion):
        return ",".join(LETTERS[place].lower() for place in answer)
    value = answer if isinstance(answer, str) else item.question.to_python(answer)
    parts = value if isinstance(value, list | tuple) else [value]
    return ", ".join(str(getattr(part, "value", part)) for part in parts) or "none"
