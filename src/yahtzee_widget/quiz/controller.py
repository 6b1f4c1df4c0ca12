"""A quiz being taken: what the learner sees of it, and the actions that answer it."""

import warnings
from collections.abc import Mapping
from dataclasses import replace

from ..coach.exact.on_demand import SMALL_BOXES
from ..engine.dice import read_seed
from ..engine.errors import YahtzeeError, refusal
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
from .protocol import (
    ExerciseState,
    Given,
    Outcome,
    QuizState,
    QuizSummary,
    QuizTraits,
    SummaryLine,
    TestState,
)
from .puzzles import streak
from .questions.choice import LETTERS, ChoiceQuestion
from .questions.code import CodeQuestion
from .reader import read_quiz
from .record import MOST_EXERCISES, Item, Mark, QuizRecord
from .rewording import reworded
from .shuffling import Shown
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
        self.refuse_if_handed_in()
        if self.record.is_at_summary:
            raise refusal("game_over", "No question is open. Go back to one first.")
        return self.record.items[self.record.order[self.place]]

    @property
    def shown(self) -> Shown:
        return self.record.shown(self.record.order[self.place])

    @property
    def in_order(self) -> list[Item]:
        return [self.record.items[index] for index in self.record.order]

    def refuse_if_handed_in(self) -> None:
        if self.record.is_handed_in:
            raise refusal("game_over", "This test has been handed in, so it can't be changed.")

    def refuse_in_test(self) -> None:
        self.refuse_if_handed_in()
        if self.record.is_test:
            raise refusal(
                "bad_action", "This is a test, so nothing is checked or shown before you hand in."
            )

    def refuse_in_practice(self) -> None:
        self.refuse_if_handed_in()
        if not self.record.is_test:
            raise refusal("bad_action", "This quiz is for practice. Choose Check.")

    def traits(self) -> QuizTraits:
        record, say = self.record, self.say
        puzzles, picker, results = record.puzzles, record.picker, record.results
        mark, items = Mark.of(record.items), self.in_order
        test: TestState = {
            "answered": [item.latest is not None for item in items],
            "handed_in": record.is_handed_in,
        }
        state: QuizState = {
            "kind": "quiz",
            "revision": self.revision,
            "title": record.title_in(say),
            "pupil": record.pupil,
            "single": self._is_single,
            "endless": bool(puzzles),
            "streak": streak(results) if puzzles else 0,
            "picker": picker.state(puzzles, results, say) if picker and puzzles else None,
            "test": test if record.is_test else None,
            "order_is_new": record.shuffle and not record.order_seed,
            "place": self.place,
            "outcomes": ["open" if record.is_test else _outcome(item) for item in items],
            "mark": mark.right_first_time,
            "solved": mark.solved,
            "exercise": None if record.is_at_summary else self._exercise(),
            "summary": self._summary_lines() if record.is_at_summary else None,
        }
        return {"_state": state, "_words": words_of(say)}

    def preview(self) -> QuizTraits:
        """The traits for a page to draw before Python starts, when no pupil's order is known."""
        traits = self.traits()
        if self.record.shuffle:
            traits["_state"].update({"exercise": None, "summary": None, "order_is_new": False})
        return traits

    def document(self) -> Mapping[str, object]:
        return self.record.document()

    def summary(self) -> QuizSummary:
        record = self.record
        is_over = record.is_at_summary or (self._is_single and not self.item.is_open)
        return {
            "game": "quiz",
            "id": record.id,
            "pupil": record.pupil,
            "title": str(record.title),
            "finished": is_over and not record.awaits_hand_in,
            "mark": None if record.awaits_hand_in else Mark.of(record.items).right_first_time,
            "solved": [item.is_solved for item in record.items],
            "attempts": [item.attempts for item in record.items],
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
        own, other = self.record, read_quiz(saved)
        if other.mode != own.mode:
            raise refusal(
                "wrong_kind",
                'It has answers in mode="{found}", and this quiz has mode="{mode}".',
                found=other.mode,
                mode=own.mode,
            )
        if not own.is_same_quiz(other):
            raise refusal(
                "wrong_kind",
                "It has the answers to another quiz, with other questions or another title.",
            )
        self.restore(saved)
        self.record.shuffle = own.shuffle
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
        self.record.keep_order()
        self.revision += 1

    def _exercise(self) -> ExerciseState:
        item, shown, say = self.item, self.shown, self.say
        question, request = shown.question, self.request
        latest = None if item.latest is None else shown.from_stored(item.latest)
        is_shown = item.is_shown and not item.is_solved
        verdict = question.judge(question.solution()) if is_shown else item.last_verdict
        if verdict and not is_shown and question is not item.question:
            verdict = question.judge(latest)  # It names options by this pupil's letters.
        if item.unread:
            request = item.unread, _why_unread(item, say)
        extras, answer = question.extras(item.is_open, say), None
        if question.INPUT == "table":
            extras["table"] = Task(item, self.held, say).state(self.revision)
        elif isinstance(question, CodeQuestion):
            extras["code"] = question.code_state(item.last_answer, say)
        elif request:
            answer = request[0]
        elif is_shown:
            answer = question.solution_on_screen(say)
        elif latest is not None:
            answer = question.to_screen(latest)
        notes = question.notes_on_screen()
        if self.record.is_test and question.TEST_NOTE:
            notes = [*notes, question.TEST_NOTE]
        return {
            **extras,
            "input": question.INPUT,
            "text": rich(say.from_lesson(item.lead)),
            "task": item.said_task(say),
            "notes": list(map(say, notes)),
            "dice": question.dice,
            "open": item.is_open,
            "answer": answer,
            "attempts": len(item.answers),
            "reason": verdict.said(say) if verdict else "",
            "hint": say(verdict.hint) if verdict else "",
            "request": say(request[1]) if request else "",
        }

    def _summary_lines(self) -> list[SummaryLine]:
        """A handed-in test has none, since the next pupil at this device could read them."""
        items = [] if self.record.is_handed_in else self.in_order
        return [summary_line(item, self.say) for item in items]

    @property
    def _is_single(self) -> bool:
        return len(self.record.items) == 1 and not (self.record.puzzles or self.record.is_test)


def _outcome(item: Item) -> Outcome:
    if item.is_solved:
        return "first" if item.is_right_first_time else "later"
    return "shown" if item.is_shown else "wrong" if item.answers else "open"


def _why_unread(item: Item, say: Language) -> Text | str:
    try:
        item.question.read_typed(item.unread, say)
    except YahtzeeError as error:
        return error.message
    return msg("Type your answer again.")


def _passage(item: Item, number: str, say: Language) -> Passage:
    question = item.question
    more = list(map(say, [*question.notes(), *question.details()]))
    more += [finding.said(say) for finding in item.code_report]
    if isinstance(question, ChoiceQuestion):
        more = [f"{LETTERS[n]}. {plain(rich(text))}" for n, text in enumerate(question.options)]
    return Passage(number + plain(item.wording(say)), question.dice, more)


@ACTIONS.add("move")
def answer(quiz: QuizController, answer: Given) -> None:
    """Checks an answer. In a test, it is only stored, as by `draft`."""
    item = quiz.item
    if quiz.record.is_test:
        draft(quiz, quiz.place, answer)
        return
    verdict = item.try_answer(quiz.shown.to_stored(answer), say=quiz.say)
    if verdict.is_request:
        quiz.request = answer, verdict.reason
        quiz.revision += 1
        return
    if item.question.INPUT == "table":
        item.moves = item.last_answer
    quiz.go_to(quiz.place)


@ACTIONS.add()
def draft(quiz: QuizController, place: int, answer: Given) -> None:
    """Stores a test's answer as it is typed. It names its `place`, so it can never be stale."""
    quiz.refuse_in_practice()
    record = quiz.record
    index = record.order[_checked_place(quiz, place)]
    item = record.items[index]
    given = None if answer is None else record.shown(index).to_stored(answer)
    item.change_draft(given, quiz.say)
    if item.question.INPUT == "table":
        item.moves, quiz.held = item.draft or (), None
    record.updated = time_now()
    record.keep_order()


@ACTIONS.add()
def keep_order(quiz: QuizController) -> None:
    """Makes a host store the pupil's order, which a reload would otherwise draw again."""
    quiz.record.keep_order()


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
    quiz.item.moves, quiz.item.draft = (), None
    quiz.go_to(quiz.place)


@ACTIONS.add("change")
def show(quiz: QuizController) -> None:
    quiz.refuse_in_test()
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
    items = quiz.in_order
    # After a return to a skipped exercise, those that are done needn't be seen again.
    ahead = (number for number in range(quiz.place + 1, len(items)) if items[number].is_open)
    quiz.go_to(next(ahead, len(items)))


@ACTIONS.add("change")
def pick(quiz: QuizController, topic: str, level: str) -> None:
    quiz.record.pick(topic, level)
    quiz.go_to(len(quiz.record.items) - 1)


@ACTIONS.add("change")
def visit(quiz: QuizController, place: int) -> None:
    quiz.refuse_if_handed_in()
    quiz.go_to(_checked_place(quiz, place))


def _checked_place(quiz: QuizController, place: int) -> int:
    if not 0 <= place < len(quiz.record.items):
        raise refusal("bad_argument", "There is no such exercise.")
    return place


@ACTIONS.add("change")
def finish(quiz: QuizController) -> None:
    """Shows the summary. In a test, that is where the answers are looked over and handed in."""
    quiz.refuse_if_handed_in()
    items = quiz.record.items
    if quiz.record.puzzles and len(items) > 1 and not items[-1].is_tried:
        items.pop()
    quiz.go_to(len(items))


@ACTIONS.add("change")
def hand_in(quiz: QuizController, pupil: str | None) -> None:
    """Ends a test. It has no `pupil` on a page that asks for the name itself."""
    quiz.refuse_in_practice()
    name = quiz.record.pupil if pupil is None else _needed_name(pupil)
    quiz.record.hand_in()
    quiz.record.pupil = name
    quiz.go_to(quiz.place)


@ACTIONS.add("change")
def again(quiz: QuizController) -> None:
    quiz.refuse_in_test()
    quiz.record = quiz.record.restarted()
    quiz.go_to(0)


@ACTIONS.add()
def sign(quiz: QuizController, pupil: str) -> None:
    name = read_text(pupil, msg("your name"), LONGEST_NAME)
    if name != quiz.record.pupil:
        if quiz.record.pupil:
            quiz.refuse_if_handed_in()
        quiz.record.pupil, quiz.record.updated = name, time_now()


@ACTIONS.add()
def download(quiz: QuizController, pupil: str) -> FileAnswer:
    if quiz.record.awaits_hand_in:
        raise refusal("bad_action", "Hand in the test first.")
    sign(quiz, _needed_name(pupil))
    return {"file": quiz.record.dumps()}


def _needed_name(pupil: str) -> str:
    if not (name := read_text(pupil, msg("your name"), LONGEST_NAME)):
        raise refusal(
            "bad_player", "Type your name first, so that your teacher knows whose this is."
        )
    return name
