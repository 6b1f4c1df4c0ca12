"""A quiz's exercises, every answer given, and the mark. docs/formats.md has the stored form."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, NamedTuple

from ..engine.dice import read_seed, write_seed
from ..engine.errors import YahtzeeError, refusal
from ..engine.moves import Move
from ..engine.players import LONGEST_NAME
from ..engine.values import quoted
from ..files.documents import QUIZ_FORMAT
from ..games.formats.kinds import Fields
from ..games.formats.moves import write_plain
from ..games.record import new_id, time_now
from ..i18n import ENGLISH, Language, Text, msg
from .protocol import Mode, Outcome, Rich
from .puzzles import FOLLOW, PUZZLES, Picker, Puzzles
from .questions.code import CodeQuestion, Finding
from .questions.question import Question, Verdict
from .shuffling import Shown, shuffled
from .writing import formulas_in, join_rich, read_text, rich, without_line_breaks

VERSION = 3
MOST_EXERCISES, MOST_ATTEMPTS = 200, 50
LONGEST_UNREAD = 100

Stage = Literal["practice", "test", "handed_in"]


@dataclass
class Item:
    """An exercise as data: a question, the teacher's text before it, and the learner's answers."""

    question: Question
    text: str = ""
    # The tries, up to the first that is right.
    answers: list[Any] = field(default_factory=list)
    last_verdict: Verdict | None = None
    is_shown: bool = False
    # In a task at a table, the moves of the latest try, finished or not.
    moves: tuple[Move, ...] = ()
    # How the exercise went before a restart. "right" means right at the first try.
    earlier: Literal["right", "wrong", "shown"] | None = None
    # The first answer before a restart. Format version 2 didn't keep it.
    earlier_answer: Any = None
    # A right answer from before a restart, if it wasn't the first.
    earlier_solution: Any = None
    # The answers to store. These include any that an older release counted, but today's doesn't.
    all_answers: list[Any] = field(default_factory=list)
    stage: Stage = "practice"
    # In a test, the answer so far. It isn't judged before hand-in, so nothing can give it away.
    draft: Any = None
    # In a test, typed text that is no answer yet, such as "1/".
    unread: str = ""

    @property
    def task(self) -> Text | str:
        return (self.question.TEXT_IS_TASK and self.text) or self.question.task

    @property
    def lead(self) -> str:
        """The teacher's text, if it stands before the task and doesn't replace it."""
        return "" if self.question.TEXT_IS_TASK else self.text

    @property
    def is_code(self) -> bool:
        """Code is answered by running its cell. It has one answer at most: the latest run."""
        return isinstance(self.question, CodeQuestion)

    @property
    def is_checked_here(self) -> bool:
        """Whether this is code that a cell of this notebook has just checked."""
        return isinstance(self.question, CodeQuestion) and self.question.checker is not None

    @property
    def code_report(self) -> list[Finding]:
        """For code, the result and what the check found, where they are shown as text."""
        if not isinstance(self.question, CodeQuestion):
            return []
        if not self.last_verdict:
            return [self.question.nothing_yet()]
        return [Finding(self.last_verdict.reason), *self.last_answer.findings]

    @property
    def has_maths(self) -> bool:
        return any(map(formulas_in, [self.text, *self.question.written_texts]))

    def said_task(self, say: Language, on_paper: bool = False) -> Rich:
        """Only a teacher's words are read for maths and dice, since ours may quote a name."""
        question = self.question
        if question.IS_WRITTEN or (question.TEXT_IS_TASK and self.text):
            return rich(say.from_lesson(say(self.task)))
        return say((on_paper and question.paper_task) or question.task)

    def wording(self, say: Language, on_paper: bool = False) -> Rich:
        return join_rich(rich(say.from_lesson(self.lead)), self.said_task(say, on_paper), gap=" ")

    @property
    def python_answer(self) -> object:
        return None if self.latest is None else self.question.to_python(self.latest)

    @property
    def latest(self) -> Any:
        """The answer that stands, whether or not it has been judged."""
        return self.last_answer if self.draft is None else self.draft

    @property
    def attempts(self) -> int:
        return len(self.answers) + (self.draft is not None)

    @property
    def last_answer(self) -> Any:
        return self.answers[-1] if self.answers else None

    @property
    def is_solved(self) -> bool:
        return bool(self.last_verdict and self.last_verdict.is_right)

    @property
    def is_open(self) -> bool:
        return not (self.is_solved or self.is_shown or self.stage == "handed_in")

    @property
    def is_tried(self) -> bool:
        return bool(self.answers or self.is_shown or self.earlier or self.stage == "handed_in")

    @property
    def first_answer(self) -> Any:
        """The answer that is marked. None if there is none, or an older format didn't keep it."""
        return self.earlier_answer if self.earlier else next(iter(self.answers), None)

    @property
    def is_right_first_time(self) -> bool:
        """The marking rule. A restart neither earns a mark nor loses one."""
        if self.earlier:
            return self.earlier == "right"
        return self.is_solved and len(self.answers) == 1

    @property
    def was_solved(self) -> bool:
        return self.is_solved or self.is_right_first_time or self.earlier_solution is not None

    @property
    def was_shown(self) -> bool:
        return not self.is_right_first_time and (
            (self.is_shown and not self.is_solved) or self.earlier == "shown"
        )

    @property
    def outcome(self) -> Outcome:
        """How the exercise has gone overall, across restarts."""
        if self.is_right_first_time:
            return "first"
        if self.was_shown:
            return "shown"
        return "later" if self.was_solved else "wrong" if self.is_tried else "open"

    @property
    def identity(self) -> str:
        asked = [self.question.KIND, self.question.identity(), self.text]
        return json.dumps(without_line_breaks(asked), sort_keys=True)

    def restarted(self) -> "Item":
        if self.is_code:
            return self
        item = Item(self.question, self.text, earlier_answer=self.first_answer)
        if self.is_right_first_time:
            item.earlier = "right"
        elif self.is_tried:
            item.earlier = "shown" if self.was_shown else "wrong"
            item.earlier_solution = self.last_answer if self.is_solved else self.earlier_solution
        return item

    def try_answer(
        self, value: object, is_stored: bool = False, say: Language = ENGLISH
    ) -> Verdict:
        """Judges an answer, and counts it as a try unless the verdict asks for another form.

        A stored answer is always kept, so that saving the quiz again loses nothing.
        """
        question = self.question
        if not (self.is_open or is_stored):
            raise refusal("bad_action", "This one is done. Go on to the next.")
        if len(self.answers) == MOST_ATTEMPTS:
            raise refusal("bad_action", "That is enough tries. Choose Show me.")
        answer = question.read_answer(value) if is_stored else question.read_typed(value, say)
        verdict = question.judge(answer)
        is_try = self.is_open and not verdict.is_request
        if is_try:
            self.last_verdict = verdict
            self.answers.append(answer)
        if is_try or is_stored:
            self.all_answers.append(answer)
        return verdict

    def change_draft(self, value: object, say: Language) -> None:
        """In a test, replaces the answer. None clears it."""
        try:
            draft, unread = None if value is None else self.question.read_typed(value, say), ""
        except YahtzeeError:
            if self.question.INPUT not in ("number", "typed", "percent"):
                raise
            draft, unread = None, read_unread(str(value)[:LONGEST_UNREAD])
        self.draft, self.unread = draft, unread

    def marked(self) -> "Item":
        """In a test, the item with its draft as its one try. An unclear answer is wrong."""
        if self.draft is None:
            return self
        answers, verdict = [self.draft], self.question.judge(self.draft)
        return replace(self, draft=None, answers=answers, all_answers=answers, last_verdict=verdict)

    def document(self) -> Fields:
        question = self.question
        entry = {"kind": question.KIND, **question.arguments(), "text": self.text}
        answers = list(map(question.write_answer, self.all_answers))
        entry |= {"answers": answers, "shown": self.is_shown}
        if self.draft is not None:
            entry["draft"] = question.write_answer(self.draft)
        if self.unread:
            entry["unread"] = self.unread
        if self.earlier_answer is not None:
            entry["first"] = question.write_answer(self.earlier_answer)
        if self.earlier_solution is not None:
            entry["solved_with"] = question.write_answer(self.earlier_solution)
        if self.earlier == "shown" or (self.earlier == "wrong" and "first" not in entry):
            entry["earlier"] = self.earlier
        return entry | ({"moves": list(map(write_plain, self.moves))} if self.moves else {})


def read_unread(value: object) -> str:
    return read_text(value, msg("the answer"), LONGEST_UNREAD)


def check_exercise_count(count: int) -> None:
    if not 1 <= count <= MOST_EXERCISES:
        raise refusal(
            "bad_argument",
            "A quiz has 1 to {most} exercises. Split a longer one.",
            most=MOST_EXERCISES,
        )


def read_mode(value: object) -> Mode:
    if not (isinstance(value, str) and value in ("practice", "test")):
        raise refusal(
            "bad_argument", 'mode is "practice" or "test", not {value}.', value=quoted(value)
        )
    return "test" if value == "test" else "practice"


class Mark(NamedTuple):
    """A pupil's mark is `right_first_time`, on screen, in a class's results and in SCORM alike."""

    right_first_time: int
    out_of: int
    solved: int
    shown: int

    @classmethod
    def of(cls, items: Sequence[Item]) -> "Mark":
        return cls(
            right_first_time=sum(item.is_right_first_time for item in items),
            out_of=len(items),
            solved=sum(item.was_solved for item in items),
            shown=sum(item.was_shown for item in items),
        )


@dataclass
class QuizRecord:
    """A quiz as data. With `puzzles` it is endless: passing the last item adds another."""

    items: list[Item]
    # A teacher's own words, or one of our messages.
    title: Text | str = ""
    puzzles: Puzzles | None = None
    pupil: str = ""
    # The current exercise's place in the pupil's `order`. One past the last means the summary.
    place: int = 0
    # Whether the puzzles were drawn with no seed, so that each pupil has different ones.
    has_own_puzzles: bool = False
    # These four describe one pupil's attempt. A quiz that is only being handed out has none.
    id: str = ""
    started: str | None = None
    updated: str | None = None
    restarts: int = 0
    # Present if the player may change the puzzles' topic and level.
    picker: Picker | None = None
    mode: Mode = "practice"
    shuffle: bool = False
    # What gives this pupil's order. Until one is stored, the attempt's id stands in.
    order_seed: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.title, Text):
            self.title = read_text(self.title, msg("the title"), LONGEST_NAME)
        if self.puzzles and not self.items:
            self.items.append(Item(self.puzzles.puzzle(0)))
        check_exercise_count(len(self.items))
        if self.is_test:
            self.items = [
                replace(item, stage="test") if item.stage == "practice" else item
                for item in self.items
            ]

    @property
    def is_test(self) -> bool:
        return self.mode == "test"

    @property
    def is_handed_in(self) -> bool:
        return self.items[0].stage == "handed_in"

    @property
    def awaits_hand_in(self) -> bool:
        return self.items[0].stage == "test"

    @property
    def order(self) -> Sequence[int]:
        """The index of each item, in the order that this pupil gets them."""
        count = len(self.items)
        return shuffled(count, self.order_seed or self.id) if self.shuffle else range(count)

    def shown(self, index: int) -> Shown:
        seed = f"{self.order_seed or self.id}:{index}" if self.shuffle else ""
        return Shown(self.items[index].question, seed)

    def keep_order(self) -> None:
        if self.shuffle:
            self.order_seed = self.order_seed or self.id

    def hand_in(self) -> None:
        """Marks a test, and fixes its answers. If the coach isn't ready, nothing changes."""
        self.items = [replace(item.marked(), stage="handed_in") for item in self.items]
        self.place = len(self.items)

    def title_in(self, say: Language) -> str:
        """Endless puzzles take their title from their settings, since the stored one is English."""
        if self.puzzles:
            return say(PUZZLES if self.picker else self.puzzles.title)
        return say.from_lesson(self.title) if isinstance(self.title, str) else say(self.title)

    @property
    def is_at_summary(self) -> bool:
        return self.place == len(self.items)

    @property
    def identity(self) -> str:
        """The same in every pupil's copy of one quiz, and different for any other quiz."""
        asked: object = [item.identity for item in self.items]
        if self.puzzles:
            asked = "any puzzles" if self.has_own_puzzles or self.picker else asdict(self.puzzles)
        elif self.has_own_puzzles:
            asked = len(self.items)
        return json.dumps([str(self.title), asked, *["test"] * self.is_test])

    def is_same_quiz(self, saved: "QuizRecord") -> bool:
        """Whether `saved` is an attempt at this quiz, apart from what was left to chance."""
        if str(saved.title) != str(self.title) or bool(saved.puzzles) != bool(self.puzzles):
            return False
        if self.puzzles:
            return self.has_own_puzzles or saved.puzzles == self.puzzles
        return len(saved.items) == len(self.items) and all(
            self.has_own_puzzles
            or mine.identity == other.identity
            or (
                not mine.question.is_seeded
                and (mine.task, mine.question.layout) == (other.task, other.question.layout)
            )
            for mine, other in zip(self.items, saved.items, strict=True)
        )

    @property
    def results(self) -> list[bool]:
        """Whether each item was right first time. The last counts only once it has been tried."""
        tried = self.items if self.items[-1].answers else self.items[:-1]
        return [item.is_right_first_time for item in tried]

    def add_puzzle(self, puzzles: Puzzles) -> None:
        """Adds the next puzzle. For the picker's level, a skipped puzzle counts as missed."""
        picker, number = self.picker, len(self.items)
        if picker:
            results = [item.is_right_first_time for item in self.items]
            level = picker.next_level(puzzles.difficulty, results)
            if level != puzzles.difficulty:
                puzzles, picker = replace(puzzles, difficulty=level), replace(picker, since=number)
        self.items.append(Item(puzzles.puzzle(number)))
        self.puzzles, self.picker = puzzles, picker

    def pick(self, topic: str, level: str) -> None:
        """Adds a puzzle of that topic and level. It replaces the last puzzle if that is untried."""
        if not (self.picker and self.puzzles):
            raise refusal("bad_action", "Whoever made this quiz has set its topic and its level.")
        difficulty = self.puzzles.difficulty if level == FOLLOW else level
        puzzles, number = Puzzles.read(topic, difficulty, self.puzzles.seed), len(self.results)
        if number == MOST_EXERCISES:
            raise refusal(
                "bad_action", "That was the last puzzle. Choose Finish, then Start again."
            )
        self.items[number:] = [Item(puzzles.puzzle(number))]
        self.puzzles, self.picker = puzzles, Picker(level == FOLLOW, number, self.picker.best)

    def begin(self) -> None:
        """Starts a new attempt, with its own id and times."""
        self.id, self.order_seed = new_id(), ""
        self.started = self.updated = time_now()

    def restarted(self) -> "QuizRecord":
        """The same attempt from the start. Puzzles that no teacher set are replaced by new ones."""
        again = replace(self, place=0, restarts=self.restarts + 1)
        if not (self.puzzles and (self.has_own_puzzles or self.picker)):
            return replace(again, items=[item.restarted() for item in self.items])
        picker = self.picker and replace(
            self.picker, since=0, best=self.picker.best_streak(self.results)
        )
        puzzles = replace(self.puzzles, seed=read_seed(None))
        return replace(again, items=[], puzzles=puzzles, picker=picker, has_own_puzzles=True)

    @property
    def has_code(self) -> bool:
        return any(item.is_code for item in self.items)

    def without_code(self) -> "QuizRecord | None":
        """A blank quiz of the other exercises, if there are any."""
        items = [item for item in self.blank().items if not item.is_code]
        return (
            QuizRecord(items, self.title, mode=self.mode, shuffle=self.shuffle) if items else None
        )

    def refuse_code(self) -> None:
        """For whatever takes a quiz out of its notebook."""
        if self.has_code:
            raise refusal(
                "not_supported",
                "Code can be checked only in a notebook. Leave out Exercise.function and "
                "Exercise.bot, or publish the notebook as a lesson.",
            )

    def take_checked_code(self, own: "QuizRecord") -> None:
        """Replaces stored results by those that a cell has just given in `own`.

        Unwritten code replaces no stored result, which stays in the document but isn't shown.
        """
        for number, (stored, fresh) in enumerate(zip(self.items, own.items, strict=False)):
            if fresh.is_checked_here:
                item = replace(fresh, all_answers=fresh.answers or stored.all_answers)
                if item.document() != stored.document():
                    self.updated = time_now()
                    self.place = self.order.index(number) if self.is_at_summary else self.place
                self.items[number] = item

    def blank(self) -> "QuizRecord":
        """The same quiz with nobody's answers."""
        items = [] if self.puzzles else [Item(item.question, item.text) for item in self.items]
        return QuizRecord(items, self.title, self.puzzles, mode=self.mode, shuffle=self.shuffle)

    @property
    def settings(self) -> Fields:
        """Only those that differ from the defaults, so that a plain quiz's hashes never change."""
        mode = {"mode": self.mode} if self.is_test else {}
        return mode | ({"shuffle": True} if self.shuffle else {})

    def document(self) -> Fields:
        puzzles = self.puzzles and asdict(self.puzzles) | {"seed": write_seed(self.puzzles.seed)}
        head: dict[str, object] = {
            "format": QUIZ_FORMAT,
            "version": VERSION,
            "title": str(self.title),
        }
        head |= self.settings
        if self.id:
            times = {"started": self.started, "updated": self.updated}
            head |= {"id": self.id, **times, "restarts": self.restarts}
            head |= {"order": self.order_seed} if self.order_seed else {}
        if self.is_handed_in:
            head["handed_in"] = True
        work = {"place": self.place, "exercises": [item.document() for item in self.items]}
        picker = {"picker": asdict(self.picker)} if self.picker else {}
        own = {"own_puzzles": True} if self.has_own_puzzles else {}
        return {**head, "pupil": self.pupil, "puzzles": puzzles, **picker, **own, **work}

    def origin(self) -> object:
        """What a notebook's cell asked for. A hash of this finds the cell's stored work."""
        if self.has_own_puzzles:
            return [str(self.title), self.puzzles is None and len(self.items)]
        if self.puzzles:
            return asdict(self.puzzles)
        asked = [[item.question.KIND, item.question.origin(), item.text] for item in self.items]
        return [str(self.title), without_line_breaks(asked), *self.settings]

    def dumps(self) -> str:
        return json.dumps(self.document()) + "\n"
