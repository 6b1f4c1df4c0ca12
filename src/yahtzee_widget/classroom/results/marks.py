"""The pieces of work that a class handed in, and what counts for each pupil at each."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from ...engine.dice import spelled
from ...engine.moves import in_words
from ...games.formats.kinds import kind_of
from ...games.sheets import rules_in
from ...i18n import Language, Text, listed, msg, sentences
from ...quiz.protocol import Rich
from ...quiz.questions.choice import ChoiceQuestion
from ...quiz.questions.question import Question
from ...quiz.record import Item, Mark
from ...quiz.writing import join_rich, one_line, plain, rich
from ...table.presenters import game_title
from ...table.rules_summary import rules_in_brief
from .attempts import Attempt, grouped
from .matching import Pupil
from .protocol import QuestionState


class _Dice(IntEnum):
    """Where a game's dice came from. The first kind that a class has is the game that was set."""

    CLASS_LINK, SEED, PLACED, OWN, REAL = range(5)


@dataclass
class Result:
    """What counts of one pupil's attempts at one piece of work."""

    counted: list[Attempt]
    # How many attempts they made.
    attempts: int
    # Only for a quiz or a lesson:
    items: list[Item] = field(default_factory=list)
    restarts: int = 0

    @property
    def mark(self) -> Mark:
        return Mark.of(self.items)

    @property
    def points(self) -> int:
        """For a gradebook: a game's total, or the mark."""
        total = self.counted[0].total
        return self.mark.right_first_time if total is None else total


@dataclass(eq=False)
class Work:
    """One quiz, lesson or game."""

    title: Text | str
    is_game: bool
    attempts: list[Attempt]
    results: dict[Pupil, Result] = field(default_factory=dict)
    # False for a game that pupils played besides the one that was set. Nobody is missing from it.
    is_expected: bool = True

    @property
    def heading(self) -> str:
        """The heading of the column with its marks."""
        return f"{self.title}: total" if self.is_game else f"{self.title} (of {self.out_of})"

    @property
    def is_test(self) -> bool:
        return any(item.stage != "practice" for item in self.attempts[0].items)

    @property
    def house_rules(self) -> Text | None:
        game = self.attempts[0].game
        return rules_in_brief(rules_in(game), kind_of(game)) if game else None

    @property
    def note(self) -> Text | str:
        """Why a game has no luck and cost, if the coach can't solve its rules."""
        if obstacle := self.attempts[0].obstacle:
            return sentences(msg("Luck and choices are left blank."), obstacle)
        return ""

    @property
    def average(self) -> float | None:
        """The mean mark, or the mean total of the finished games, if there are any."""
        results = self.results.values()
        points = [one.points for one in results if not self.is_game or one.counted[0].is_finished]
        return sum(points) / len(points) if points else None

    @cached_property
    def out_of(self) -> int:
        """The number of questions. For endless puzzles, the most that any pupil had."""
        return max((len(result.items) for result in self.results.values()), default=0)

    @property
    def questions(self) -> list[list[Item]]:
        """Each question, as each pupil answered it."""
        by_pupil = (result.items for result in self.results.values())
        return [[item for item in items if item] for items in zip_longest(*by_pupil)]


class Answer(NamedTuple):
    # An option's maths and dice are as the teacher typed them.
    text: str
    drawn: Rich


def question_state(items: list[Item], say: Language) -> QuestionState:
    """How the class did at one question, and its commonest wrong answer."""
    wording: Rich = say(msg("Each pupil had a puzzle of their own."))
    label = plain(wording)
    if _is_one_question(items):
        question, asked = items[0].question, items[0].wording(say)
        dice = question.dice if question.INPUT != "faces" else ()
        wording = join_rich([{"dice": dice}] if dice else "", asked, gap=" ")
        label = " ".join(filter(None, [spelled(dice), plain(asked)]))
    wrong, given_by = commonest_wrong(items, say)
    return {
        "wording": wording,
        "label": label,
        "pupils": len(items),
        "first": Mark.of(items).right_first_time,
        "wrong": wrong.drawn if wrong else None,
        "given_by": given_by,
    }


def commonest_wrong(items: list[Item], say: Language) -> tuple[Answer | None, int]:
    """The wrong answer that most pupils gave to one question, and how many gave it."""
    counts, written = Counter[str](), dict[str, Answer]()
    for item in items if _is_one_question(items) else ():
        answers = [] if item.is_right_first_time else answers_of(item, say)
        # Pupils' copies of an option may differ in their line breaks.
        wrong = {one_line(one.text): one for one in answers[: len(answers) - item.is_solved]}
        counts.update(wrong.keys())
        for key, answer in wrong.items():
            written.setdefault(key, answer)
    return next(((written[key], count) for key, count in counts.most_common(1)), (None, 0))


def _is_one_question(items: list[Item]) -> bool:
    return len({item.identity for item in items}) == 1


def works_of(pupils: list[Pupil]) -> list[Work]:
    """The games, with the one that was set first, and then the quizzes and lessons by date."""
    owners = {attempt: pupil for pupil in pupils for attempt in pupil.attempts}
    disputed = {claim.attempt for pupil in pupils for claim in pupil.claims if claim.came_under}
    by_work = grouped(sorted(owners, key=lambda one: one.order), lambda one: one.work).values()
    games = _games([attempts for attempts in by_work if attempts[0].game], owners)
    quizzes = [Work(one[0].title or "Quiz", False, one) for one in by_work if not one[0].game]
    titles, tested = Counter[str](), {str(work.title) for work in quizzes if work.is_test}
    for work in games + quizzes:
        if str(work.title) in tested and not (work.is_game or work.is_test):
            work.title = msg("{title}, practice", title=work.title)
        titles[title := str(work.title)] += 1
        if titles[title] > 1:
            work.title = msg("{title} #{number}", title=work.title, number=titles[title])
        by_pupil = grouped(work.attempts, lambda attempt: owners[attempt])
        for pupil in (pupil for pupil in pupils if pupil in by_pupil):
            # A file that came under another name never takes the place of the pupil's own.
            attempts = [one for one in by_pupil[pupil] if one not in disputed] or by_pupil[pupil]
            if result := (_game_result if work.is_game else _quiz_result)(work, pupil, attempts):
                work.results[pupil] = result
    return games + quizzes


def _games(by_seed: list[list[Attempt]], owners: dict[Attempt, Pupil]) -> list[Work]:
    """Each seed that was set is a piece of work. Other games are grouped by their rules."""

    def pupil_count(attempts: list[Attempt]) -> int:
        return len({owners[attempt] for attempt in attempts})

    works: dict[tuple[_Dice, object], Work] = {}
    for attempts in by_seed:
        game = attempts[0].game
        assert game
        # Older saves don't say if their dice were set, but chance never gives two games one seed.
        is_shared = pupil_count(attempts) > 1 and len({attempt.id for attempt in attempts}) > 1
        set_by = {attempt.game.record.set_by for attempt in attempts if attempt.game}
        title, rules = game_title(game), rules_in(game)
        key: object = kind_of(game).name, rules.layout.fingerprint, rules.joker, rules.multipliers
        if rules.real_dice:
            dice = _Dice.REAL
        elif not (is_shared or any(set_by)):
            dice, title = _Dice.OWN, msg("{game}, own dice", game=title)
        else:
            key = attempts[0].work
            dice = _Dice.CLASS_LINK if "class_link" in set_by else _Dice.SEED
            title = msg("{game}, dice number {seed}", game=title, seed=str(game.seed))
            if game.throws_fixed:
                dice, title = _Dice.PLACED, msg("{game}, some dice placed by hand", game=title)
        works.setdefault((dice, key), Work(title, True, [])).attempts += attempts
    expected = min((dice for dice, _ in works), default=None)
    for (dice, _), work in works.items():
        # Where each pupil invents a game, nobody is missing from the others'.
        is_own = dice >= _Dice.OWN and bool(work.house_rules) and pupil_count(work.attempts) == 1
        work.is_expected = dice == expected and not (is_own and len(works) > 1)
    return [
        works[key] for key in sorted(works, key=lambda k: (k[0], -pupil_count(works[k].attempts)))
    ]


def _quiz_result(work: Work, pupil: Pupil, attempts: list[Attempt]) -> Result:
    """Each question is marked by its first try, in whichever of the `attempts` that was."""
    items, counted = [], []
    for versions in zip_longest(*(attempt.items for attempt in attempts)):
        tries = [
            (a, item) for a, item in zip(attempts, versions, strict=True) if item and item.is_tried
        ]
        if tries and tries[0][1].stage != "practice":
            tries = [_test_answer(tries)]
        item = _combined([item for _, item in tries]) if tries else next(filter(None, versions))
        items.append(item)
        counted += [attempt for attempt, one in tries if one is item or not item.is_code][:1]
    if any(item.stage == "test" for item in items):
        pupil.notes.append(
            msg("{work}: the test wasn't handed in, so its answers so far count.", work=work.title)
        )
    by_id = grouped(attempts, lambda attempt: attempt.id)
    if len(by_id) > 1:
        pupil.notes.append(
            msg(
                "{count} attempts at {work} have this name. The first try at each question counts.",
                count=len(by_id),
                work=work.title,
            )
        )
    restarts = sum(max(one.restarts for one in versions) for versions in by_id.values())
    return Result(list(dict.fromkeys(counted)) or attempts[:1], len(by_id), items, restarts)


def _test_answer(tries: list[tuple[Attempt, Item]]) -> tuple[Attempt, Item]:
    """A test's answers may change until hand-in. The first hand-in counts, or else the latest."""
    return next((one for one in tries if one[1].stage == "handed_in"), tries[-1])


def _combined(tries: list[Item]) -> Item:
    """Several attempts at a question as one, as if the later had been restarts of the first."""
    first = tries[0]
    if first.is_code:  # Code is meant to be tried until it works.
        return max(reversed(tries), key=lambda item: item.is_solved)
    if first.is_right_first_time or len(tries) == 1:
        return first
    furthest = max(tries, key=lambda item: (item.was_solved, len(item.answers)))
    was_shown = any(item.was_shown for item in tries)
    combined = replace(furthest, earlier_answer=first.first_answer)
    combined.earlier = "shown" if was_shown else "wrong"
    return combined


def _game_result(work: Work, pupil: Pupil, attempts: list[Attempt]) -> Result | None:
    """On set dice the first attempt counts. On other dice, the latest game that was finished."""
    games = [
        max(versions, key=lambda one: (one.is_finished, one.progress))
        for versions in grouped(attempts, lambda attempt: attempt.id).values()
    ]
    firsts = [one for one in games if one.game and not one.game.record.is_repeat]
    begun = [one for one in firsts if one.progress] or firsts
    if len({one.work for one in begun}) > 1:
        counted = [max(begun, key=lambda one: (one.is_finished, one.order))]
    else:
        counted = sorted(begun, key=lambda one: (one.started or "", not one.is_finished))[:1]
    for one in games:
        is_repeat = one not in firsts or (one not in counted and one.work == counted[0].work)
        if one.progress and is_repeat:
            pupil.notes.append(
                msg(
                    "{file} is a second game on the same dice, so its {total} points don't count.",
                    file=one.file.path,
                    total=one.total,
                )
            )
    return Result(counted, len(games)) if counted else None


def answers_of(item: Item, say: Language) -> list[Answer]:
    """A pupil's answers to one question, earliest first."""
    first = item.earlier_answer
    earlier = [] if first is None or item.answers[:1] == [first] else [first]
    return [_answer(item.question, answer, say) for answer in earlier + item.answers]


def _answer(question: Question, answer: Any, say: Language) -> Answer:
    """Only the teacher's own options are read as maths. What a pupil typed stays text."""
    text = say(_in_words(question, answer))
    if isinstance(question, ChoiceQuestion):
        return Answer(text, join_rich(*(rich(question.options[n]) for n in answer), gap="; "))
    if question.INPUT in ("faces", "holds") and answer:
        return Answer(text, [{"dice": sorted(answer)}])
    return Answer(text, text)


def _in_words(question: Question, answer: Any) -> Text | str:
    match question.INPUT:
        case "table":
            return in_words(answer[-1], question.layout)
        case "code":
            return question.judge(answer).reason
        case "faces" | "holds":
            return spelled(sorted(answer)) or msg("none")
        case "box":
            return question.layout[answer].name
        case "boxes":
            return listed(question.layout[box].name for box in answer) if answer else msg("none")
        case "cards":
            return listed(place + 1 for place in answer) if answer else msg("none")
        case "option" | "options":
            chosen: Any = question.to_python(answer)
            return chosen if isinstance(chosen, str) else listed(chosen)
    return str(question.to_screen(answer))
