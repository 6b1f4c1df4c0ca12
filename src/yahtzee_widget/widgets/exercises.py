"""Exercises and quizzes as Jupyter widgets."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, SupportsFloat, SupportsIndex

from ..coach.exact.on_demand import table_for
from ..engine.boxes import Box
from ..engine.dice import DiceLike
from ..engine.errors import UnavailableError, YahtzeeError, refusal
from ..engine.house_rules import CustomBox, write_layout
from ..engine.moves import Move
from ..engine.players import LONGEST_NAME
from ..engine.rules import Rules, read_rules
from ..engine.sheet import FilledBoxes
from ..engine.values import first_items, number_given, quoted, read_flag, read_language
from ..files.disk import save_text
from ..games.game import AnyGame, View
from ..games.sheets import Sheet
from ..i18n import ENGLISH, msg, plural
from ..quiz.browsers import needs_own_table, tables_to_mark
from ..quiz.controller import QuizController
from ..quiz.puzzles import Puzzles
from ..quiz.questions.cards import CardsQuestion
from ..quiz.questions.choice import ChoiceQuestion
from ..quiz.questions.code import CodeQuestion
from ..quiz.questions.number import NumberQuestion
from ..quiz.questions.odds import OddsQuestion
from ..quiz.questions.play import PlayQuestion
from ..quiz.questions.question import Question
from ..quiz.questions.scoring import JokerQuestion, MakeQuestion, ScoreQuestion
from ..quiz.questions.strategy import BoxQuestion, KeepQuestion
from ..quiz.record import MOST_EXERCISES, Item, QuizRecord, read_mode
from ..quiz.writing import read_lines, read_text
from .compat import OpenedWhenShown
from .synced import StateTrait, SyncedWidget, script

SheetLike = Sheet | FilledBoxes | None


@contextmanager
def _naming(question: object) -> Iterator[None]:
    """Names the question in an error, since one cell may make a dozen of them."""
    try:
        yield
    except UnavailableError:
        raise
    except YahtzeeError as error:
        facts = {"question": quoted(question), "problem": error.message}
        raise refusal(error.code, "In the question {question}: {problem}", **facts) from None


def _layout(rules: object) -> object:
    return write_layout(read_rules(rules).layout)


class _QuizWidget(SyncedWidget):
    _esm = script("quiz.js")
    controller: QuizController

    def save(self, path: str | os.PathLike[str], pupil: str) -> None:
        """Write the answers so far to `path`, under the name of the `pupil`, for `read_class`.

        >>> Exercise.make("full house").save("ada.json", pupil="Ada")
        """
        with self.controller.locked():
            self.controller.record.pupil = read_text(pupil, msg("the pupil"), LONGEST_NAME)
            save_text(path, json.dumps(self.controller.document()))


class Exercise(OpenedWhenShown, _QuizWidget):
    """One question, marked as it is answered. Its class methods make the `question`.

    Each takes `text`, your own words to go before the question, and raises `YahtzeeError` for
    a question that makes no sense. The trait `answer` is the latest answer, `attempts` counts
    them, and `solved` says whether one was right. Your words may hold maths, like `$6^2$`, and
    dice, like `[4 4 2]`. Each also takes a `language` for our own words, like "de".

    >>> exercise = Exercise.score("44425", "fours", text="A warm-up.")
    >>> exercise.answer, exercise.attempts, exercise.solved
    (None, 0, False)
    """

    answer = StateTrait[Any]()
    attempts = StateTrait[int]()
    solved = StateTrait[bool]()

    def __init__(
        self, question: Question | None = None, text: str = "", *, language: str | None = None
    ) -> None:
        if not isinstance(question, Question):
            raise refusal(
                "bad_argument", 'Make an exercise by its kind, as in Exercise.score("44425", "4s").'
            )
        question.check_maths()
        # Large rules are solved now: the author hears if they can't be, and a site ships the table.
        for layout, joker in tables_to_mark([question]):
            if needs_own_table(layout):
                table_for(layout, joker)
        item = Item(question, read_lines(text, msg("the text")))
        super().__init__(QuizController(QuizRecord([item])), language)

    @property
    def _item(self) -> Item:
        """The exercise as data, which is all that a quiz takes from it."""
        return self.controller.record.items[0]

    def check(self, answer: object) -> bool:
        """Whether an `answer` is right. It doesn't count as a try. An unreadable one gives False.

        >>> exercise = Exercise.number("What is the chance of two sixes?", "1/36")
        >>> exercise.check("2.78%"), exercise.check(0.03), exercise.attempts
        (True, False, 0)
        """
        question = self._item.question
        try:
            given = question.read_typed(question.from_python(answer), self.controller.say)
        except UnavailableError:
            raise
        except YahtzeeError:
            return False
        return question.judge(given).is_right

    @property
    def solution(self) -> Any:
        """A right answer, as `check` takes it. For code, it is None.

        >>> Exercise.score("44425", "fours").solution
        12
        """
        return self._item.question.python_solution()

    @classmethod
    def choice(
        cls,
        question: str,
        options: Iterable[object],
        right: object,
        why: Mapping[Any, str] | str | None = None,
        *,
        text: str = "",
        language: str | None = None,
    ) -> "Exercise":
        """Your own `question` with 2 to 12 `options`, after your `text`.

        `right` is an option, or a list of those that must all be picked. `why` maps options to the
        reason that whoever picks one is given. As one text, it explains the right answer. The
        answer is the option's text, or a tuple of them if several are right.

        >>> why = {"a straight": "Count the ways."}
        >>> Exercise.choice("Which is likelier?", ["a pair", "a straight"], "a pair", why).solution
        'a pair'
        """
        with _naming(question):
            return cls(
                ChoiceQuestion.by_text(question, options, right, why), text, language=language
            )

    @classmethod
    def number(
        cls,
        question: str,
        value: SupportsFloat | str,
        tolerance: SupportsFloat | str = 0,
        why: str = "",
        *,
        text: str = "",
        language: str | None = None,
    ) -> "Exercise":
        """Your own `question`, whose answer is the number `value`, after your `text`.

        An answer is text, such as "1/36", "0,0278" or "2.78%". It may be off by the `tolerance`,
        which for a percentage is in percentage points. With none, it must be exact, or one must be
        the other rounded to three or more significant figures. A whole `value` is never rounded.
        Text is read in the `language`, so "7.776" is 7776 in German. `why` is shown with the
        right answer.

        >>> Exercise.number("What is the chance of [6 6]?", "1/36", why="$6^2 = 36$").solution
        Fraction(1, 36)
        """
        with _naming(question):
            say = read_language(language)
            made = NumberQuestion.in_language(question, value, tolerance, why, say)
            return cls(made, text, language=language)

    @classmethod
    def play(
        cls,
        game: AnyGame,
        goal: Move | Iterable[Move],
        text: str = "",
        *,
        language: str | None = None,
    ) -> "Exercise":
        """A table with one thing to do: to make the move `goal` in this turn of the `game`.

        With a list of moves, any will do. Rolls may lead up to a goal that ends the turn. Your
        `text` says what to do, and without it the goal is named. The answer is the moves made.

        >>> from yahtzee_widget import Game, Score
        >>> Exercise.play(Game(seed=7), goal=Score("fours"))
        <Exercise: Your task: score fours.>
        """
        return cls(PlayQuestion(game, goal), text, language=language)

    @classmethod
    def score(
        cls,
        dice: DiceLike,
        box: Box | str,
        *,
        text: str = "",
        rules: Rules | None = None,
        language: str | None = None,
    ) -> "Exercise":
        """Asks what five `dice` score in a `box`, after your `text`. The answer is the points.

        The box is a classic one, unless `rules` says otherwise, as `Rules.yatzy()` does.

        >>> Exercise.score("44425", "fours")
        <Exercise: What do these dice score in Fours?>
        """
        return cls(ScoreQuestion(dice, box, layout=_layout(rules)), text, language=language)

    @classmethod
    def make(
        cls,
        box: Box | str,
        points: SupportsIndex | None = None,
        *,
        text: str = "",
        rules: Rules | None = None,
        language: str | None = None,
    ) -> "Exercise":
        """Asks for dice that make a `box`, or score exactly `points` there, after your `text`.

        The answer is five faces. `rules` are as for `score`.

        >>> Exercise.make("chance", points=24)
        <Exercise: Tap the dice to turn them, so that they score exactly 24 in Chance.>
        """
        return cls(MakeQuestion(box, points, layout=_layout(rules)), text, language=language)

    @classmethod
    def joker(
        cls, dice: DiceLike, sheet: SheetLike, *, text: str = "", language: str | None = None
    ) -> "Exercise":
        """Asks where an extra Yahtzee may go, after your `text`. The answer is every such box.

        The `dice` are five alike. The `sheet`, or its filled boxes, has the Yahtzee box filled.

        >>> Exercise.joker("44444", {"yahtzee": 50, "fours": 12})
        <Exercise: Where may this extra Yahtzee go? Pick every box that is allowed.>
        """
        return cls(JokerQuestion(dice, sheet), text, language=language)

    @classmethod
    def cards(
        cls,
        dice: DiceLike,
        centre: Iterable[Box | str],
        homes: Mapping[str, tuple[Box | str, DiceLike]] | None = None,
        *,
        text: str = "",
        language: str | None = None,
    ) -> "Exercise":
        """Asks which cards the `dice` can take or steal in Free for All, after your `text`.

        `centre` names one to three cards, and `homes` has each rival's card and mark. The answer
        is the cards' places, from 0, through the centre and then the homes.

        >>> Exercise.cards("23456", ["ones", "chance"], {"Bo": ("large straight", "12345")})
        <Exercise: Pick each card that these dice can take or steal, if there is any.>
        """
        return cls(CardsQuestion(dice, centre, homes), text, language=language)

    @classmethod
    def keep(
        cls,
        dice: DiceLike,
        rolls_left: SupportsIndex | None = None,
        sheet: SheetLike = None,
        *,
        text: str = "",
        language: str | None = None,
    ) -> "Exercise":
        """Asks which of five `dice` to keep, with `rolls_left`, after your `text`.

        By default as many rolls are left as can be. `sheet` is a `Sheet` or its filled boxes, and
        empty if left out. For other rules, give `Sheet(rules=...)`. The answer is the faces, and
        all five means to stop. A keep within 0.05 points of the best is right.

        >>> Exercise.keep("11666", rolls_left=1, sheet={"sixes": 18})
        <Exercise: With 1 roll left, which dice would you keep? Hold all five to stop.>
        """
        return cls(KeepQuestion(dice, rolls_left, sheet), text, language=language)

    @classmethod
    def box(
        cls, dice: DiceLike, sheet: SheetLike = None, *, text: str = "", language: str | None = None
    ) -> "Exercise":
        """Asks which box is best for five `dice` with no rolls left, after your `text`.

        `sheet` is as for `keep`. A box within 0.05 points of the best is right.

        >>> Exercise.box("11236")
        <Exercise: No rolls are left. Which box is best?>
        """
        return cls(BoxQuestion(dice, sheet), text, language=language)

    @classmethod
    def odds(
        cls,
        box: Box | str,
        dice: DiceLike | None = None,
        rolls_left: SupportsIndex | None = None,
        *,
        text: str = "",
        rules: Rules | None = None,
        language: str | None = None,
    ) -> "Exercise":
        """Asks for a guess at the odds of a `box`, after your `text`, and then shows a simulation.

        `dice`, `rolls_left` and `rules` are as for `coach.odds`. The learner types a fraction, a
        decimal or a percentage. The trait `answer` has it as a percentage, and `solution` is a
        `Fraction`.

        >>> Exercise.odds("yahtzee", "44425", rolls_left=1)
        <Exercise: You try for a Yahtzee and nothing else. What are the odds, in 1 more roll?>
        """
        return cls(
            OddsQuestion(box, dice, rolls_left, layout=_layout(rules)), text, language=language
        )

    @classmethod
    def function(
        cls,
        function: Callable[..., object],
        like: Box | str | CustomBox | Callable[..., object],
        *,
        rules: Rules | None = None,
        cases: Iterable[object] | None = None,
        text: str = "",
        language: str | None = None,
    ) -> "Exercise":
        """Checks a pupil's `function` now, against a box or a reference function that it is `like`.

        It is given each of the 7,776 rolls as a list, or else each tuple of arguments in `cases`.
        `solved` says whether it was always right, and `answer` is its source. `rules` are as for
        `score`, and your `text` stands before the task.

        >>> Exercise.function(max, like="chance")
        <Exercise: Write max(), to return what five dice score in Chance.
        It is right for 0 of 7,776 rolls.
        max([1, 1, 1, 1, 1]) should return 5, but it returns 1.>
        >>> Exercise.function(sum, like="chance").solved
        True
        """
        from ..quiz.checking.functions import function_question  # Most lessons start without it.

        return cls._checked(
            function_question(function, like, rules, cases), function, text, language
        )

    @classmethod
    def bot(
        cls,
        strategy: Callable[[View], Move] | str,
        mean: SupportsFloat,
        games: SupportsIndex = 200,
        *,
        rules: Rules | None = None,
        text: str = "",
        language: str | None = None,
    ) -> "Exercise":
        """Checks now that a `strategy` averages at least `mean`, and shows its costliest habits.

        It plays solo `games` by the `rules`, on the dice of `coach.simulate` with `seed=1`.
        `solved`, `answer` and `text` are as for `function`.

        >>> Exercise.bot("tips", mean=150, games=10).solved
        True
        """
        from ..quiz.checking.bots import bot_question

        return cls._checked(bot_question(strategy, mean, games, rules), strategy, text, language)

    @classmethod
    def _checked(
        cls, question: CodeQuestion, code: object, text: str, language: str | None
    ) -> "Exercise":
        exercise = cls(question, text, language=language)
        if run := question.checker and question.checker(code):
            exercise._item.try_answer(run)
            exercise._publish()
        return exercise

    def _own_traits(self) -> Mapping[str, object]:
        item = self._item
        return {
            "answer": item.python_answer,
            "attempts": len(item.answers),
            "solved": item.is_solved,
        }

    def __repr__(self) -> str:
        report = (finding.said(ENGLISH) for finding in self._item.code_report)
        return "\n".join([f"<Exercise: {self._item.task}", *report]) + ">"


class Quiz(_QuizWidget):
    """Up to 200 `exercises` in a row, under a `title`, with progress and a summary.

    The traits `answers`, `attempts` and `solved` have an entry for each, as an `Exercise` has.
    `language` is a code like "de". Without it, that is the one that its exercises were given.
    With a `file`, the quiz resumes the answers there, if it has any, and saves after every answer.

    If `mode` is "test", there is no feedback: each question takes one answer, which can be changed
    until the pupil hands in. Nothing is `solved` before that. With `shuffle`, each pupil gets their
    own order of questions and options, while the traits and the results keep yours.

    >>> exercises = [Exercise.score("44425", "fours"), Exercise.make("full house")]
    >>> Quiz(exercises, "Week 1")
    <Quiz: 0 of 2 exercises solved>
    >>> Quiz(exercises, "Week 1", mode="test", shuffle=True)
    <Quiz: 0 of 2 questions answered>
    """

    answers = StateTrait[tuple[Any, ...]]()
    attempts = StateTrait[tuple[int, ...]]()
    solved = StateTrait[tuple[bool, ...]]()

    def __init__(
        self,
        exercises: Iterable[Exercise],
        title: str = "",
        *,
        mode: Literal["practice", "test"] = "practice",
        shuffle: bool = False,
        language: str | None = None,
        file: str | os.PathLike[str] | None = None,
    ) -> None:
        given = first_items(exercises, MOST_EXERCISES + 1)
        found = [one for one in given or [] if isinstance(one, Exercise)]
        if given is None or len(found) < len(given):
            raise refusal(
                "bad_argument",
                'A quiz takes a list like [Exercise.make("full house")], not {value}.',
                value=quoted(exercises),
            )
        items = [one._item for one in found]  # noqa: SLF001
        record = QuizRecord(
            items, title, mode=read_mode(mode), shuffle=read_flag(shuffle, "shuffle")
        )
        asked = {own.code for one in found if (own := one.controller.own_language)}
        if language is None and len(asked) == 1:
            (language,) = asked
        for one, item in zip(found, record.items, strict=True):
            if record.is_test:
                with _naming(str(item.task)):
                    item.question.check_for_test()
            if isinstance(item.question, NumberQuestion) and not one.controller.own_language:
                say = read_language(language)
                with _naming(item.task):
                    item.question.check_language(say)
        blank = record.blank()
        blank.take_checked_code(record)
        super().__init__(QuizController(blank), language, file)

    @classmethod
    def puzzles(
        cls,
        topic: str = "mixed",
        difficulty: str = "medium",
        count: SupportsIndex | None = None,
        seed: SupportsIndex | None = None,
        *,
        language: str | None = None,
        file: str | os.PathLike[str] | None = None,
    ) -> "Quiz":
        """Positions from real play: `count` of them, or for as long as the learner likes.

        `topic` is mixed, keeps, boxes, straights, bonus or scratches. `difficulty` is easy,
        medium or hard. One `seed` always gives the same puzzles. `language` and `file` are as
        for any quiz.

        >>> Quiz.puzzles("straights", "easy", count=3, seed=1)
        <Quiz: 0 of 3 exercises solved>
        """
        source, number = Puzzles.read(topic, difficulty, seed), number_given(count)
        if count is not None and (number is None or not 1 <= number <= MOST_EXERCISES):
            raise refusal(
                "bad_argument",
                "count is from 1 to {most}, not {value}.",
                most=MOST_EXERCISES,
                value=quoted(count),
            )
        items = [Item(source.puzzle(place)) for place in range(number or 0)]
        quiz = cls.__new__(cls)
        record = QuizRecord(items, source.title, None if number else source)
        record.has_own_puzzles = seed is None
        SyncedWidget.__init__(quiz, QuizController(record), language, file)
        return quiz

    def _own_traits(self) -> Mapping[str, object]:
        items = self.controller.record.items
        return {
            "answers": tuple(item.python_answer for item in items),
            "attempts": tuple(item.attempts for item in items),
            "solved": tuple(item.is_solved for item in items),
        }

    def __repr__(self) -> str:
        if self.controller.record.awaits_hand_in:
            return f"<Quiz: {sum(self.attempts)} of {len(self.attempts)} questions answered>"
        progress = plural(
            "{solved} of {count} exercise solved",
            "{solved} of {count} exercises solved",
            count=len(self.solved),
            solved=sum(self.solved),
        )
        return f"<Quiz: {progress}>"
