"""Exercises and quizzes as Jupyter widgets."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, SupportsIndex

from ..engine.boxes import Box
from ..engine.dice import DiceLike
from ..engine.errors import YahtzeeError
from ..engine.files import save_text
from ..engine.players import LONGEST_NAME
from ..engine.sheet import FilledBoxes, Sheet
from ..engine.svg import words_picture
from ..engine.values import first_items, whole_number
from ..engine.words import counted, quoted
from ..lessons.cards import CardsQuestion
from ..lessons.desk import HANDLERS, Desk
from ..lessons.odds import OddsQuestion
from ..lessons.puzzles import Puzzles
from ..lessons.question import Question, read_text
from ..lessons.quiz import MOST_EXERCISES, Item, Paper
from ..lessons.scoring import JokerQuestion, MakeQuestion, ScoreQuestion
from ..lessons.strategy import BoxQuestion, KeepQuestion
from ..table.stage import Reply
from .mirror import Mirror, Shown

SheetLike = Sheet | FilledBoxes | None


class _AtDesk(Mirror):
    def _sit(self, paper: Paper) -> None:
        self._desk = Desk(paper, self._publish)
        self._publish()
        Mirror.__init__(self)

    def save(self, path: str | os.PathLike[str], pupil: str) -> None:
        """Write the answers so far as JSON, for `read_class`."""
        self._desk.paper.pupil = read_text(pupil, "the pupil", LONGEST_NAME)
        save_text(path, self._desk.paper.dumps())

    def _progress(self, items: list[Item]) -> dict[str, object]:
        raise NotImplementedError

    def _publish(self, **extra: object) -> None:
        self._show({**self._desk.state(), **self._progress(self._desk.paper.items), **extra})

    def _answer(self, intention: object, send: Callable[[Reply], None]) -> None:
        self._desk.answer(HANDLERS, intention, send)

    def _assign(self, name: str, value: object) -> None:
        raise YahtzeeError(f"{name} follows what the learner does, and can't be set.")

    def _picture(self, footnote: str) -> str:
        first, *rest = self._desk.paper.items
        question = first.question
        more = [*question.details(), *([f"And {len(rest)} more."] if rest else [])]
        return words_picture(f"{first.text} {question.task}".strip(), question.dice, footnote, more)


class Exercise(_AtDesk):
    """One question, marked by the engine or the coach. Make one with a class method.

    Each takes `text`, your own words to stand before the question. `answer` is the latest
    answer, `attempts` counts them, and `solved` says whether one was right.
    """

    answer = Shown[Any]()
    attempts = Shown[int]()
    solved = Shown[bool]()

    def __init__(self, question: Question | None = None, text: str = "") -> None:
        if not isinstance(question, Question):
            raise YahtzeeError('Make an exercise by its kind, as in Exercise.score("44425", "4s").')
        self._sit(Paper([Item(question, read_text(text, "the text"))]))

    @classmethod
    def score(cls, dice: DiceLike, box: Box | str, *, text: str = "") -> "Exercise":
        """What do these dice score in this box?"""
        return cls(ScoreQuestion(dice, box), text)

    @classmethod
    def make(
        cls, box: Box | str, points: SupportsIndex | None = None, *, text: str = ""
    ) -> "Exercise":
        """Set the dice to make this box, or to score exactly `points` there."""
        return cls(MakeQuestion(box, points), text)

    @classmethod
    def joker(cls, dice: DiceLike, sheet: SheetLike, *, text: str = "") -> "Exercise":
        """Where may this extra Yahtzee go?"""
        return cls(JokerQuestion(dice, sheet), text)

    @classmethod
    def cards(
        cls,
        dice: DiceLike,
        centre: Iterable[Box | str],
        homes: Mapping[str, tuple[Box | str, DiceLike]] | None = None,
        *,
        text: str = "",
    ) -> "Exercise":
        """Which cards can be taken or stolen? `homes` has each rival's card and mark."""
        return cls(CardsQuestion(dice, centre, homes), text)

    @classmethod
    def keep(
        cls,
        dice: DiceLike,
        rolls_left: SupportsIndex = 2,
        sheet: SheetLike = None,
        *,
        text: str = "",
    ) -> "Exercise":
        """What would you keep?"""
        return cls(KeepQuestion(dice, rolls_left, sheet), text)

    @classmethod
    def box(cls, dice: DiceLike, sheet: SheetLike = None, *, text: str = "") -> "Exercise":
        """Which box is best, with no rolls left?"""
        return cls(BoxQuestion(dice, sheet), text)

    @classmethod
    def odds(
        cls,
        box: Box | str,
        dice: DiceLike | None = None,
        rolls_left: SupportsIndex | None = None,
        *,
        text: str = "",
    ) -> "Exercise":
        """Guess the odds of a box, then see the exact figure beside a simulation."""
        return cls(OddsQuestion(box, dice, rolls_left), text)

    def _progress(self, items: list[Item]) -> dict[str, object]:
        (item,) = items
        return {"answer": item.last_answer, "attempts": len(item.answers), "solved": item.is_solved}

    def __repr__(self) -> str:
        return f"<Exercise: {self._desk.paper.items[0].question.task}>"


class Quiz(_AtDesk):
    """Exercises in a row, with progress and a summary.

    `answers`, `attempts` and `solved` have an entry for each, as an `Exercise` has.
    """

    answers = Shown[tuple[Any, ...]]()
    attempts = Shown[tuple[int, ...]]()
    solved = Shown[tuple[bool, ...]]()

    def __init__(self, exercises: Iterable[Exercise], title: str = "") -> None:
        given = first_items(exercises, MOST_EXERCISES + 1)
        found = [one for one in given or [] if isinstance(one, Exercise)]
        if given is None or len(found) < len(given):
            raise YahtzeeError(
                f'A quiz takes a list like [Exercise.make("full house")], not {quoted(exercises)}.'
            )
        self._sit(Paper([one._desk.paper.items[0] for one in found], title).blank())

    @classmethod
    def puzzles(
        cls,
        topic: str = "mixed",
        difficulty: str = "medium",
        count: SupportsIndex | None = None,
        seed: SupportsIndex | None = None,
    ) -> "Quiz":
        """Positions from real play: `count` of them, or for as long as the learner likes.

        `topic` is mixed, keeps, boxes, straights, bonus or scratches. `difficulty` is easy,
        medium or hard.
        """
        source, number = Puzzles.read(topic, difficulty, seed), whole_number(count)
        if count is not None and (number is None or not 1 <= number <= MOST_EXERCISES):
            raise YahtzeeError(f"count is from 1 to {MOST_EXERCISES}, not {quoted(count)}.")
        items = [Item(source.puzzle(place)) for place in range(number or 0)]
        quiz = cls.__new__(cls)
        quiz._sit(Paper(items, f"Puzzles: {topic}, {difficulty}", None if number else source))
        return quiz

    def _progress(self, items: list[Item]) -> dict[str, object]:
        return {
            "answers": tuple(item.last_answer for item in items),
            "attempts": tuple(len(item.answers) for item in items),
            "solved": tuple(item.is_solved for item in items),
        }

    def __repr__(self) -> str:
        return f"<Quiz: {sum(self.solved)} of {counted(len(self.solved), 'exercise')} solved>"
