"""`Exercise.function` and `Exercise.bot`: what they mark, and what they tell the pupil."""

import builtins
import sys
import time
from collections import Counter
from fractions import Fraction
from functools import cache, partial
from pathlib import Path

import numpy as np
import pytest

from tests.support import ask, refused
from yahtzee_widget import CustomBox, Exercise, Quiz, Rules, coach, link, score, worksheet
from yahtzee_widget.quiz.checking import bots, functions


def full_house(dice):
    return 25 if sorted(Counter(dice).values()) == [2, 3] else 0


def shown(exercise):
    """The headline on screen, and each finding's dice and text."""
    state = exercise._state["exercise"]
    return state["reason"], *((list(one["dice"]), one["text"]) for one in state["code"]["findings"])


@pytest.fixture
def hurried(monkeypatch):
    for module in (functions, bots):
        monkeypatch.setattr(module, "SECONDS", 0.1)


def test_a_right_function_is_given_every_roll_as_a_list():
    seen = []

    def spy(dice):
        seen.append(dice)
        return full_house(dice)

    exercise = Exercise.function(spy, like="full house")
    assert (exercise.solved, exercise.attempts) == (True, 1)
    assert shown(exercise) == ("It is right for 7,776 of 7,776 rolls.",)
    assert ({*map(type, seen)}, len({*map(tuple, seen)})) == ({list}, 7776)
    assert exercise.answer.startswith("def spy(dice):\n    seen")
    assert "\n\n\ndef full_house(dice):" in exercise.answer


def two_numbers(dice):
    if len(set(dice)) == 2:
        return 25
    return 0


def assumes_order(dice):
    return 25 * (dice == sorted(dice) and full_house(dice) > 0)


def prints(dice):
    points = full_house(dice)
    print(points)
    del points


def sorts(dice):
    points = full_house(dice)
    dice.sort()
    return points


def changes_in_a_helper(dice):
    def spoil():
        dice[4] = 1

    points = full_house(dice)
    spoil()
    return points


def forgets_zero(dice):  # noqa: RET503
    if full_house(dice):
        return 25
    print("no match")


def misspells(dice):
    return dise[0]  # noqa: F821


def half_written(dice):
    if full_house(dice):
        return 25
    raise NotImplementedError


def takes_nothing():
    return 0


def asks(dice):
    return int(input("Points?"))


def quits(dice):
    sys.exit()


def gives_text(dice):
    return str(full_house(dice))


def debugs(dice):
    print("dice", dice)
    return 0


@pytest.mark.parametrize(
    ("function", "right", "dice", "words", "line"),
    [
        (two_numbers, "7,626", "11112", "should return 0, but it returns 25.", "return 25"),
        (assumes_order, "7,506", "11212", "they may come in any order", "return 25 * (dice"),
        (prints, "0", "11111", "prints 0 and returns nothing", "print(points)"),
        (sorts, "252", "11121", "changes what it was given to [1, 1, 1, 1, 2]", "dice.sort()"),
        (changes_in_a_helper, "1,296", "11112", "changes what it was given", "dice[4] = 1"),
        (forgets_zero, "300", "11111", "returns nothing", 'print("no match")'),
        (misspells, "0", "11111", "NameError: name 'dise' is not defined. Did you", "return dise"),
        (half_written, "300", "11111", "a part that isn't written yet", "raise NotImplemented"),
        (takes_nothing, "0", "11111", "takes 0 positional arguments", "def takes_nothing():"),
        (asks, "0", "11111", "Don't call input()", "return int(input("),
        (quits, "0", "11111", "raises SystemExit", "sys.exit()"),
        (gives_text, "0", "11111", "should return 0, but it returns '0'.", "return str("),
        (debugs, "7,476", "11122", "It printed: dice [1, 1, 1, 2, 2]", "return 0"),
    ],
)
def test_a_slip_is_shown_on_the_simplest_roll_with_its_line(
    function, right, dice, words, line, capsys
):
    usual = builtins.input, sys.gettrace()
    exercise = Exercise.function(function, like="full house")
    headline, (drawn, text) = shown(exercise)
    assert (exercise.solved, headline) == (False, f"It is right for {right} of 7,776 rolls.")
    assert drawn == [*map(int, dice)]
    assert words in text
    assert f"of test_code.py: {line}" in text
    assert text in repr(exercise)
    assert (capsys.readouterr().out, builtins.input, sys.gettrace()) == ("", *usual)


def spins(dice):
    while dice[0] == 2:
        print("again")
    return full_house(dice)


def hides_errors(dice):
    while True:
        try:  # noqa: SIM105
            dice.count(1)
        except:  # noqa: E722
            pass


def recurses(dice):
    return recurses(dice)


@pytest.mark.parametrize(
    ("function", "words"),
    [(spins, "a loop that never ends"), (hides_errors, "never ends"), (recurses, "RecursionError")],
)
def test_a_function_that_never_ends_is_stopped_at_its_line(function, words, hurried):
    exercise = Exercise.function(function, like="full house")
    headline, (_, text) = shown(exercise)
    assert (exercise.solved, headline) == (False, "The check had to stop.")
    assert words in text
    assert "of test_code.py: " in text
    assert len(text) < 800


def test_one_stall_or_a_slow_import_costs_no_mark(hurried, monkeypatch):
    Path("site-packages").mkdir()
    Path("site-packages/slow_helper.py").write_text("import time\ntime.sleep(0.3)\nPOINTS = 0")
    monkeypatch.syspath_prepend("site-packages")
    stalls = [0.3]

    def imports(dice):
        import slow_helper

        time.sleep(stalls.pop() if stalls and dice[0] == 2 else 0)
        return sum(dice) + slow_helper.POINTS

    cases = [[1, 1, 1, 1, 1], [2, 2, 2, 2, 2]]
    assert Exercise.function(imports, like="chance", cases=cases).solved
    assert not stalls


def test_a_module_of_the_pupils_that_never_ends_is_stopped(hurried, monkeypatch):
    Path("endless_helper.py").write_text("import colorsys\nwhile True:\n    pass")
    monkeypatch.syspath_prepend(".")
    exercise = Exercise.function(lambda dice: __import__("endless_helper"), like="chance")
    assert "of endless_helper.py: " in shown(exercise)[1][1]


def test_a_check_that_takes_too_long_in_all_is_stopped(monkeypatch):
    monkeypatch.setattr(functions, "_SECONDS_FOR_ALL", 0)
    assert "It is too slow" in shown(Exercise.function(full_house, like="full house"))[1][1]


def with_pass(dice):
    pass


def with_words(dice):
    """To do."""


def from_nbgrader(dice):
    # YOUR CODE HERE
    raise NotImplementedError()


@pytest.mark.parametrize(
    "stub", [with_pass, with_words, from_nbgrader, cache(with_pass), lambda dice: ...]
)
@pytest.mark.parametrize(
    "check", [partial(Exercise.function, like="ones"), partial(Exercise.bot, mean=0)]
)
def test_a_stub_is_no_attempt(stub, check):
    exercise = check(stub)
    assert (exercise.solved, exercise.attempts, exercise.answer) == (False, 0, None)
    assert "isn't written yet" in shown(exercise)[1][1]


def test_a_constant_is_an_attempt():
    assert shown(Exercise.function(lambda dice: 0, like="yahtzee"))[0].count("7,770 of") == 1


def test_other_rules_and_custom_boxes():
    assert not Exercise.function(full_house, "full house", rules=Rules.yatzy()).solved
    assert Exercise.function(
        lambda d: sum(d) * bool(full_house(d)), "full house", rules=Rules.yatzy()
    ).solved
    assert Exercise.function(max, like=CustomBox("Top", max)).solved


@pytest.mark.parametrize(
    ("given", "expected", "is_right"),
    [
        (0.1 + 0.2, 0.3, True),
        (1 / 3, Fraction(1, 3), True),
        (0.333, Fraction(1, 3), False),
        (Fraction(10**12 + 1, 10**12), 1, False),
        (np.int64(25), 25, True),
        (np.array([1, 2]), [1, 2], True),
        (np.array([25, 25]), 25, False),
        ({"a": [0.1 + 0.2]}, {"a": [0.3]}, True),
        ((1, 2), [1, 2], False),
        (True, 25, False),
        (10**5000, 1, False),
    ],
    ids=lambda value: type(value).__name__,
)
def test_what_counts_as_the_same_answer(given, expected, is_right):
    assert Exercise.function(lambda: given, like=lambda: expected, cases=[()]).solved is is_right


def test_cases_are_copied_for_each_call_and_tried_in_order():
    def upper(dice, face):
        dice.sort()  # The reference may do as it likes with its own copy.
        return dice.count(face) * face

    cases = [([2, 1, 1, 1, 1], 1), ([6, 6, 2, 3, 4], 6), ([5, 5, 5, 5, 5], 5)]
    exercise = Exercise.function(lambda dice, face: dice.count(face), like=upper, cases=iter(cases))
    headline, (dice, text) = shown(exercise)
    assert (headline, dice) == ("It is right for 1 of 3 cases.", [6, 6, 2, 3, 4])
    assert text.startswith("lambda([6, 6, 2, 3, 4], 6) should return 12, but it returns 2.")
    assert cases[0][0] == [2, 1, 1, 1, 1]
    assert exercise.check(lambda dice, face: score(dice, f"{face}s"))
    assert (exercise.solved, exercise.attempts, exercise.solution) == (False, 1, None)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"function": 25}, "bad_argument"),
        ({"like": "ful hose"}, "bad_box"),
        ({"like": None}, "bad_argument"),
        ({"like": misspells}, "bad_question"),
        ({"like": prints}, "bad_question"),
        ({"cases": []}, "bad_argument"),
        ({"cases": "12345"}, "bad_argument"),
        ({"cases": [(1, 2, 3, 4, 5)]}, "bad_argument"),
        ({"cases": [[1, 2, 3]]}, "bad_dice"),
        ({"cases": [(die for die in [1])]}, "bad_argument"),
        ({"cases": range(50_001)}, "too_large"),
    ],
)
def test_a_teachers_mistake_is_raised_and_not_put_down_to_the_pupil(arguments, code):
    with refused(code):
        Exercise.function(**{"function": full_house, "like": "full house"} | arguments)


def hasty(view):
    options = view.options()
    return view.score(max(options, key=options.get))


def test_a_bot_is_marked_by_its_mean_on_the_dice_of_seed_1():
    mean = coach.simulate(hasty, games=7, seed=1).mean
    assert Exercise.bot(hasty, mean, games=7).solved
    missed = Exercise.bot(hasty, mean + 0.001, games=7)
    assert not missed.solved
    assert float(shown(missed)[0].split()[-1][:-1]) < mean + 0.001
    assert missed.answer.startswith("def hasty(view):")


def test_a_bots_habits_come_costliest_first_with_an_example():
    _, *habits = shown(Exercise.bot("beginner", 300, games=10))
    costs = [float(text.split("about ")[1].split()[0]) for _, text in habits]
    assert (len(costs), costs) == (3, sorted(costs, reverse=True))
    assert all(len(dice) == 5 and "Better: " in text for dice, text in habits)
    assert shown(Exercise.bot(hasty, 0, games=3))[1][1].startswith("Stopping too soon: ")
    assert shown(Exercise.bot(coach.strongest, 0, games=3))[1:] == ()


@pytest.mark.parametrize("rules", [Rules.triple(), Rules.yatzy(), Rules(boxes="upper", rolls=2)])
def test_a_bot_under_other_rules(rules):
    mean = coach.simulate("beginner", games=2, seed=1, rules=rules).mean
    assert shown(Exercise.bot("beginner", 0, 2, rules=rules))[0] == f"It averages {mean:g}."


@pytest.mark.parametrize(
    ("strategy", "words"),
    [
        (lambda view: view.score("chance"), "Chance is already filled"),
        (lambda view: view.dise, "of test_code.py: (lambda view: view.dise"),
        (lambda view: print(view.dice), "returned None"),
        (lambda view: hides_errors([]), "a loop that never ends"),
    ],
)
def test_a_bot_that_goes_wrong_is_told_where(strategy, words, hurried, capsys):
    headline, (dice, text) = shown(Exercise.bot(strategy, 0))
    assert (headline, len(dice), capsys.readouterr().out) == ("The check had to stop.", 5, "")
    assert words in text


@pytest.mark.parametrize("arguments", [{"mean": "high"}, {"mean": float("nan")}, {"games": 0}])
def test_a_bots_bad_arguments(arguments):
    with refused("bad_argument"):
        Exercise.bot(hasty, **{"mean": 100} | arguments)


def test_a_quiz_keeps_its_code_results_and_takes_no_other_answer():
    right, wrong = (Exercise.function(one, "full house") for one in (full_house, two_numbers))
    quiz = Quiz([wrong, right, Exercise.score("44425", "fours")])
    assert (quiz.solved, quiz._state["place"]) == ((False, True, False), 0)
    assert "error" in ask(quiz.controller, "answer", answer="25")
    assert "error" in ask(quiz.controller, "show")
    ask(quiz.controller, "again")
    assert [item.is_solved for item in quiz.controller.record.items] == [False, True, False]


def test_code_stays_in_its_notebook():
    exercise = Exercise.function(full_house, like="full house")
    for take_out in (worksheet, partial(link, site="https://example.org/")):
        with refused("not_supported"):
            take_out(exercise)


def test_a_report_is_in_the_exercises_language():
    exercise = Exercise.function(two_numbers, like="full house", language="de")
    assert "7.626" in shown(exercise)[0]
    assert "should" not in shown(exercise)[1][1]
