"""A quiz being taken: plain data to draw, and an intention as an answer."""

from collections.abc import Callable
from typing import Any

from ..engine.errors import YahtzeeError
from ..engine.players import LONGEST_NAME
from ..table.stage import Handlers, Intention, Reply, Stage
from .question import Mark, read_text
from .quiz import MOST_EXERCISES, Item, Paper


class Desk(Stage):
    """`place` is the exercise in hand. One past the last is the summary."""

    def __init__(self, paper: Paper, on_change: Callable[[], None]) -> None:
        super().__init__(on_change)
        self.paper = paper
        tried = [n for n, item in enumerate(paper.items) if item.answers or item.is_shown]
        self.place = tried[-1] if tried else 0

    @property
    def is_single(self) -> bool:
        return len(self.paper.items) == 1 and not self.paper.puzzles

    @property
    def is_finished(self) -> bool:
        return self.place == len(self.paper.items) or (self.is_single and not self._item.is_open)

    def state(self) -> dict[str, Any]:
        paper = self.paper
        is_summary = self.place == len(paper.items)
        quiz = {
            "title": paper.title,
            "single": self.is_single,
            "endless": bool(paper.puzzles),
            "place": self.place,
            "outcomes": [outcome(item) for item in paper.items],
            "exercise": None if is_summary else _exercise(self._item),
            "summary": [_line(item) for item in paper.items] if is_summary else None,
        }
        return {"_scene": {"revision": self.revision, "quiz": quiz}}

    @property
    def _item(self) -> Item:
        if self.place == len(self.paper.items):
            raise YahtzeeError("The quiz is over. Choose Start again for another go.")
        return self.paper.items[self.place]


def outcome(item: Item) -> str:
    if item.is_solved:
        return "first" if len(item.answers) == 1 else "later"
    return "shown" if item.is_shown else "wrong" if item.answers else "open"


def _exercise(item: Item) -> dict[str, Any]:
    question, answer, mark = item.question, item.last_answer, item.last_mark
    if item.is_shown:
        answer = question.solution()
        mark = Mark(False, question.mark(answer).reason)
    return {
        "input": question.INPUT,
        "text": item.text,
        "task": question.task,
        "dice": question.dice,
        "open": item.is_open,
        "answer": answer,
        "attempts": len(item.answers),
        "reason": mark.reason if mark else "",
        "hint": mark.hint if mark else "",
        **question.scene(item.is_open),
    }


def _line(item: Item) -> dict[str, Any]:
    return {"task": item.question.task, "dice": item.question.dice, "attempts": len(item.answers)}


def _changing(act: Callable[[Desk, Intention], None]) -> Callable[[Desk, Intention], None]:
    def handle(desk: Desk, asked: Intention) -> None:
        act(desk, asked)
        desk.revision += 1

    return handle


def _show(desk: Desk, _: Intention) -> None:
    item = desk._item
    if not item.answers:
        raise YahtzeeError("Have a try first.")
    item.question.solution()  # It may need a table that can't be had.
    item.is_shown = not item.is_solved


def _next(desk: Desk, _: Intention) -> None:
    paper = desk.paper
    is_last = desk._item is paper.items[-1]
    if paper.puzzles and is_last and len(paper.items) < MOST_EXERCISES:
        paper.items.append(Item(paper.puzzles.puzzle(len(paper.items))))
    desk.place += 1


def _finish(desk: Desk, _: Intention) -> None:
    items = desk.paper.items
    if desk.paper.puzzles and len(items) > 1 and not items[-1].answers:
        items.pop()
    desk.place = len(items)


def _again(desk: Desk, _: Intention) -> None:
    """The same exercises again, or new puzzles."""
    paper = desk.paper
    more = paper.puzzles and paper.puzzles.read(paper.puzzles.topic, paper.puzzles.difficulty, None)
    desk.paper, desk.place = Paper([], paper.title, more) if more else paper.blank(), 0


def _download(desk: Desk, asked: Intention) -> Reply:
    pupil = read_text(asked.get("pupil"), "your name", LONGEST_NAME)
    if not pupil:
        raise YahtzeeError("Type your name first, so that your teacher knows whose this is.")
    desk.paper.pupil = pupil
    return {"file": desk.paper.dumps()}


HANDLERS: Handlers[Desk] = {
    "answer": _changing(lambda desk, asked: desk._item.try_answer(asked.get("answer"))),
    "show": _changing(_show),
    "next": _changing(_next),
    "finish": _changing(_finish),
    "again": _changing(_again),
    "download": _download,
}
