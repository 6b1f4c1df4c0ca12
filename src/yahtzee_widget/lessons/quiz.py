"""Exercises in a row, with every answer given. docs/formats.md has its stored form."""

import json
from dataclasses import asdict, dataclass, field
from inspect import signature
from typing import Any

from ..engine.documents import checked, fields
from ..engine.errors import YahtzeeError
from ..engine.players import LONGEST_NAME
from ..engine.saves import check_version
from ..engine.words import listed, quoted
from .cards import CardsQuestion
from .odds import OddsQuestion
from .puzzles import Puzzles
from .question import Mark, Question, read_text
from .scoring import JokerQuestion, MakeQuestion, ScoreQuestion
from .strategy import BoxQuestion, KeepQuestion

FORMAT, VERSION = "yahtzee-widget-quiz", 1
MOST_EXERCISES, MOST_ATTEMPTS = 200, 50

_KINDS: dict[str, Any] = {
    kind.KIND: kind
    for kind in (
        ScoreQuestion,
        MakeQuestion,
        JokerQuestion,
        CardsQuestion,
        KeepQuestion,
        BoxQuestion,
        OddsQuestion,
    )
}


@dataclass
class Item:
    """A question, the teacher's words before it, and how the learner has got on."""

    question: Question
    text: str = ""
    answers: list[Any] = field(default_factory=list)
    last_mark: Mark | None = None
    is_shown: bool = False

    @property
    def last_answer(self) -> Any:
        return self.answers[-1] if self.answers else None

    @property
    def is_solved(self) -> bool:
        return bool(self.last_mark and self.last_mark.is_right)

    @property
    def is_open(self) -> bool:
        return not (self.is_solved or self.is_shown)

    def try_answer(self, value: object) -> None:
        if not self.is_open:
            raise YahtzeeError("This one is done. Go on to the next.")
        if len(self.answers) == MOST_ATTEMPTS:
            raise YahtzeeError("That is enough tries. Choose Show me.")
        answer = self.question.read_answer(value)
        self.last_mark = self.question.mark(answer)
        self.answers.append(answer)


@dataclass
class Paper:
    """With `puzzles`, another item is added whenever the last is passed."""

    items: list[Item]
    title: str = ""
    puzzles: Puzzles | None = None
    pupil: str = ""

    def __post_init__(self) -> None:
        self.title = read_text(self.title, "the title", LONGEST_NAME)
        if self.puzzles and not self.items:
            self.items.append(Item(self.puzzles.puzzle(0)))
        if not 1 <= len(self.items) <= MOST_EXERCISES:
            raise YahtzeeError(f"A quiz has 1 to {MOST_EXERCISES} exercises. Split a longer one.")

    def blank(self) -> "Paper":
        items = [] if self.puzzles else [Item(item.question, item.text) for item in self.items]
        return Paper(items, self.title, self.puzzles)

    def document(self) -> dict[str, Any]:
        exercises = [
            {"kind": item.question.KIND, **item.question.arguments(), "text": item.text}
            | {"answers": item.answers, "shown": item.is_shown}
            for item in self.items
        ]
        puzzles = asdict(self.puzzles) if self.puzzles else None
        head = {"format": FORMAT, "version": VERSION, "title": self.title, "pupil": self.pupil}
        return head | {"puzzles": puzzles, "exercises": exercises}

    def dumps(self) -> str:
        return json.dumps(self.document()) + "\n"


def read_paper(saved: object) -> Paper:
    """Every answer is marked again, so a file can't claim more than its answers earn."""
    check_version(saved, FORMAT, VERSION, "a quiz")
    top = fields(saved, "the quiz", ["format", "version", "title", "pupil", "puzzles", "exercises"])
    items = []
    for number, entry in enumerate(checked(top["exercises"], list, "'exercises'"), 1):
        try:
            items.append(_read_item(entry))
        except YahtzeeError as error:
            raise YahtzeeError(f"Exercise {number} is wrong: {error}") from None
        if number > MOST_EXERCISES:
            break
    puzzles = None
    if top["puzzles"] is not None:
        puzzles = Puzzles.read(
            **fields(top["puzzles"], "'puzzles'", ["topic", "difficulty", "seed"])
        )
    return Paper(items, top["title"], puzzles, read_text(top["pupil"], "the pupil", LONGEST_NAME))


def _read_item(value: object) -> Item:
    kind = checked(checked(value, dict, "it").get("kind"), str, "its kind")
    if kind not in _KINDS:
        raise YahtzeeError(f"There is no kind {quoted(kind)}. The kinds are {listed(_KINDS)}.")
    names = list(signature(_KINDS[kind]).parameters)
    entry = fields(value, "it", ["kind", *names, "text", "answers", "shown"])
    question = _KINDS[kind](**{name: entry[name] for name in names})
    item = Item(question, read_text(entry["text"], "its text"))
    for answer in checked(entry["answers"], list, "its answers"):
        item.try_answer(answer)
    item.is_shown = checked(entry["shown"], bool, "'shown'")
    return item
