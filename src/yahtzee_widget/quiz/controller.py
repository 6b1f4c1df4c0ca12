"""A quiz being taken: what the learner sees of it, and the actions that answer it."""

import warnings
from collections.abc import Mapping
from dataclasses import replace

from ..coach.exact.on_demand import SMALL_BOXES
from ..engine.dice import read_seed
from ..engine.errors import refusal
from ..engine.players import LONGEST_NAME
from ..games.links import packed_tail, unpack
from ..games.pictures.svg import Passage, words_picture
from ..games.record import time_now
from ..i18n import ENGLISH, Language, Text, msg
from ..runtime.actions import Actions
from ..runtime.controller import NotebookController, words_of
from ..runtime.protocol import FileAnswer, Staging
from ..table.table import Held
from .browsers import needs_own_table, tables_to_mark
from .protocol import ExerciseState, Given, Outcome, QuizState, QuizSummary, QuizTraits, SummaryLine
from .puzzles import streak
from .questions.choice import LETTERS, ChoiceQuestion
from .questions.code import CodeQuestion
from .reader import read_quiz
from .record import MOST_EXERCISES, Item, Mark, QuizRecord
from .rewording import reworded
from .summary import summary_line
from .tasks import Task
from .writing import plain, read_text, rich

ACTIONS = Actions()
_TOO_LARGE_FOR_A_LINK = msg(
    "These rules are too large to solve in a browser, so the coach can mark this link's questions "
    "only on a site that was built with a notebook that asks them. For any other site, use up to "
    "{most} boxes.",
    most=SMALL_BOXES,
)


class QuizController(NotebookController):
    actions = ACTIONS

    def __init__(self, record: QuizRecord, say: Language = ENGLISH) -> None:
        super().__init__(say)
        self._take(record)

    def _take(self, record: QuizRecord) -> None:
        # A version-1 quiz needs a new id too. Its old one hashes content that pupils may share.
        if record.started is None:
            record.begin()
        self.record = record
        # In a task, the dice that were held since the last move.
        self.held: Held | None = None
        # An unclear answer, which cost no try, and our request to clarify it.
        self.request: tuple[Given, Text | str] | None = None

    @classmethod
    def from_document(cls, saved: object, say: Language) -> "QuizController":
        return cls(read_quiz(saved), say)

    @classmethod
    def from_link(cls, parameters: dict[str, str], say: Language) -> "QuizController":
        record = read_quiz(unpack(parameters["quiz"]))
        record.begin()  # Whatever the link says, everyone has an attempt of their own.
        if record.picker and record.puzzles:
            # No teacher chose these puzzles, so after the link's own, each visitor gets others.
            record.puzzles = replace(record.puzzles, seed=read_seed(None))
        return cls(record, say)

    @property
    def place(self) -> int:
        return self.record.place

    @property
    def item(self) -> Item:
        if self.record.is_at_summary:
            raise refusal("game_over", "The quiz is over. Choose Start again for another go.")
        return self.record.items[self.place]

    def traits(self) -> QuizTraits:
        record, say = self.record, self.say
        puzzles, picker, results = record.puzzles, record.picker, record.results
        mark = Mark.of(record.items)
        state: QuizState = {
            "kind": "quiz",
            "revision": self.revision,
            "title": record.title_in(say),
            "pupil": record.pupil,
            "single": self._is_single,
            "endless": bool(puzzles),
            "streak": streak(results) if puzzles else 0,
            "picker": picker.state(puzzles, results, say) if picker and puzzles else None,
            "place": self.place,
            "outcomes": list(map(_outcome, record.items)),
            "mark": mark.right_first_time,
            "solved": mark.solved,
            "exercise": None if record.is_at_summary else self._exercise(),
            "summary": self._summary_lines() if record.is_at_summary else None,
        }
        return {"_state": state, "_words": words_of(say)}

    def document(self) -> Mapping[str, object]:
        return self.record.document()

    def summary(self) -> QuizSummary:
        return {
            "game": "quiz",
            "id": self.record.id,
            "pupil": self.record.pupil,
            "title": str(self.record.title),
            "finished": self.record.is_at_summary or (self._is_single and not self.item.is_open),
            "mark": Mark.of(self.record.items).right_first_time,
            "solved": [item.is_solved for item in self.record.items],
            "attempts": [len(item.answers) for item in self.record.items],
        }

    def link_tail(self, replay: bool) -> str:
        if replay:
            raise refusal("not_supported", "Only a game can be replayed. Leave out replay.")
        self.record.refuse_code()
        marked = tables_to_mark(item.question for item in self.record.items)
        if any(needs_own_table(layout) for layout, _ in marked):
            warnings.warn(str(_TOO_LARGE_FOR_A_LINK), stacklevel=4)
        return packed_tail("quiz", self.record.blank().document())

    def picture(self, footnote: Text) -> str:
        say, items = self.say, self.record.items
        passages = [
            _passage(item, f"{number}. " if items[1:] else "", say)
            for number, item in enumerate(items, 1)
        ]
        return words_picture(self.record.title_in(say), passages, say(footnote))

    def origin(self) -> object:
        return self.record.origin()

    def staging(self) -> Staging:
        items = self.record.items
        fresh = [number for number, item in enumerate(items) if not item.question.is_seeded]
        return {"document": replace(self.record, id="").dumps(), "fresh": fresh, "ask": False}

    def start_from(self, staging: Staging) -> bool:
        for number in staging["fresh"]:
            item = self.record.items[number]
            item.question = item.question.with_fresh_dice()
        return True

    def restore(self, saved: object) -> None:
        record = read_quiz(saved)
        record.take_checked_code(self.record)
        self._take(record)
        self.revision += 1

    def resume(self, saved: object) -> None:
        """Takes the file's answers, but keeps this quiz's explanations, which may be newer."""
        own = self.record
        if not own.is_same_quiz(read_quiz(saved)):
            raise refusal(
                "wrong_kind",
                "It has the answers to another quiz, with other questions or another title.",
            )
        self.restore(saved)
        for mine, item in zip(own.items, self.record.items, strict=False):
            if mine.question.IS_WRITTEN:
                item.question = mine.question

    def inherit(self, saved: object) -> bool:
        return super().inherit(reworded(saved, self.record))

    @property
    def takes_early_taps(self) -> bool:
        return True

    @property
    def is_done(self) -> bool | None:
        return None if self.record.puzzles else not any(i.is_open for i in self.record.items)

    @property
    def has_code(self) -> bool:
        return self.record.has_code

    @property
    def has_checked_code(self) -> bool:
        return any(item.is_checked_here and item.answers for item in self.record.items)

    def go_to(self, place: int) -> None:
        """Shows an exercise and records the change. Also called to stay on the same one."""
        self.record.place, self.held, self.request = place, None, None
        self.record.updated = time_now()
        self.revision += 1

    def _exercise(self) -> ExerciseState:
        item, question, say = self.item, self.item.question, self.say
        is_shown = item.is_shown and not item.is_solved
        verdict = question.judge(question.solution()) if is_shown else item.last_verdict
        extras, answer = question.extras(item.is_open, say), None
        if question.INPUT == "table":
            extras["table"] = Task(item, self.held, say).state(self.revision)
        elif isinstance(question, CodeQuestion):
            extras["code"] = question.code_state(item.last_answer, say)
        elif self.request:
            answer = self.request[0]
        elif is_shown:
            answer = question.solution_on_screen(say)
        elif item.answers:
            answer = question.to_screen(item.last_answer)
        return {
            **extras,
            "input": question.INPUT,
            "text": rich(say.from_lesson(item.lead)),
            "task": item.said_task(say),
            "notes": list(map(say, question.notes_on_screen())),
            "dice": question.dice,
            "open": item.is_open,
            "answer": answer,
            "attempts": len(item.answers),
            "reason": verdict.said(say) if verdict else "",
            "hint": say(verdict.hint) if verdict else "",
            "request": say(self.request[1]) if self.request else "",
        }

    def _summary_lines(self) -> list[SummaryLine]:
        return [summary_line(item, self.say) for item in self.record.items]

    @property
    def _is_single(self) -> bool:
        return len(self.record.items) == 1 and not self.record.puzzles


def _outcome(item: Item) -> Outcome:
    if item.is_solved:
        return "first" if item.is_right_first_time else "later"
    return "shown" if item.is_shown else "wrong" if item.answers else "open"


def _passage(item: Item, number: str, say: Language) -> Passage:
    question = item.question
    more = list(map(say, [*question.notes(), *question.details()]))
    more += [finding.said(say) for finding in item.code_report]
    if isinstance(question, ChoiceQuestion):
        more = [f"{LETTERS[n]}. {plain(rich(text))}" for n, text in enumerate(question.options)]
    return Passage(number + plain(item.wording(say)), question.dice, more)


@ACTIONS.add("move")
def answer(quiz: QuizController, answer: Given) -> None:
    item = quiz.item
    verdict = item.try_answer(answer, say=quiz.say)
    if verdict.is_request:
        quiz.request = answer, verdict.reason
        quiz.revision += 1
        return
    if item.question.INPUT == "table":
        item.moves = item.last_answer
    quiz.go_to(quiz.place)


@ACTIONS.add("move")
def play(quiz: QuizController, action: dict[str, object]) -> None:
    """Passes an `action` on to the task's table."""
    task = Task(quiz.item, quiz.held, quiz.say)
    if task.act(action):
        quiz.go_to(quiz.place)
    else:
        quiz.held = task.table.held


@ACTIONS.add("change")
def retry(quiz: QuizController) -> None:
    """Resets a task's table to its starting position."""
    if not quiz.item.is_open:
        raise refusal("bad_action", "This one is done. Go on to the next.")
    quiz.item.moves = ()
    quiz.go_to(quiz.place)


@ACTIONS.add("change")
def show(quiz: QuizController) -> None:
    item = quiz.item
    if not item.answers:
        raise refusal("bad_action", "Have a try first.")
    item.question.solution()  # Raises now if the coach's table can't be downloaded.
    item.is_shown = not item.is_solved
    quiz.go_to(quiz.place)


@ACTIONS.add("change", "next")
def go_on(quiz: QuizController) -> None:
    items, puzzles = quiz.record.items, quiz.record.puzzles
    if quiz.item is items[-1] and puzzles and len(items) < MOST_EXERCISES:
        quiz.record.add_puzzle(puzzles)
    # After a return to a skipped exercise, those that are done needn't be seen again.
    ahead = (number for number in range(quiz.place + 1, len(items)) if items[number].is_open)
    quiz.go_to(next(ahead, len(items)))


@ACTIONS.add("change")
def pick(quiz: QuizController, topic: str, level: str) -> None:
    quiz.record.pick(topic, level)
    quiz.go_to(len(quiz.record.items) - 1)


@ACTIONS.add("change")
def visit(quiz: QuizController, place: int) -> None:
    if not 0 <= place < len(quiz.record.items):
        raise refusal("bad_argument", "There is no such exercise.")
    quiz.go_to(place)


@ACTIONS.add("change")
def finish(quiz: QuizController) -> None:
    items = quiz.record.items
    if quiz.record.puzzles and len(items) > 1 and not items[-1].is_tried:
        items.pop()
    quiz.go_to(len(items))


@ACTIONS.add("change")
def again(quiz: QuizController) -> None:
    quiz.record = quiz.record.restarted()
    quiz.go_to(0)


@ACTIONS.add()
def sign(quiz: QuizController, pupil: str) -> None:
    name = read_text(pupil, msg("your name"), LONGEST_NAME)
    if name != quiz.record.pupil:
        quiz.record.pupil, quiz.record.updated = name, time_now()


@ACTIONS.add()
def download(quiz: QuizController, pupil: str) -> FileAnswer:
    if not read_text(pupil, msg("your name"), LONGEST_NAME):
        raise refusal(
            "bad_player", "Type your name first, so that your teacher knows whose this is."
        )
    sign(quiz, pupil)
    return {"file": quiz.record.dumps()}
