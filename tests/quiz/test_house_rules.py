"""Exercises under house rules, on Yacht's sheet and with custom boxes."""

import json
import random
from contextlib import suppress

import pytest

from tests.support import MARKUP, ask, open_link, refused
from yahtzee_widget import (
    CustomBox,
    Exercise,
    Game,
    Quiz,
    Rules,
    Score,
    Sheet,
    YahtzeeError,
    link,
    worksheet,
)
from yahtzee_widget.coach.exact import on_demand
from yahtzee_widget.engine.dice import ROLLS, spelled
from yahtzee_widget.quiz.reader import read_quiz


def evens(dice):
    return sum(face for face in dice if face % 2 == 0)


EVENS = CustomBox("Evens", evens, text=f"Add the even dice {MARKUP}")
# Classic would read this name as three of a kind.
TRIPS = CustomBox("Trips", lambda dice: 20 * (dice[0] == dice[2]))
SMALL = Rules(boxes=["sixes", EVENS, TRIPS, "three of a kind"], rolls=2)
SITE = "https://example.org/"


def shown(exercise):
    return exercise.controller.traits()["_state"]["exercise"]


def rolled(rules, dice, boxes=None):
    game = Game({"Ada": boxes or {}}, seed=1, rules=rules)
    game.roll(landed=dice)
    return game


def random_rules(chance):
    points = {dice: chance.choice([0, 0, 7, 999]) for dice in ROLLS}
    custom = [EVENS, TRIPS, CustomBox("ü 20", points.get), CustomBox("constructor", lambda _: 0)]
    usual = ["ones", "sixes", "full_house", "small_straight", "one_pair", "yahtzee", "chance"]
    boxes = chance.sample([*usual, *custom], chance.randint(1, 3))
    return chance.choice([Rules, Rules.yatzy, Rules.yacht])(
        boxes=boxes,
        points={"small_straight": chance.choice([0, 9])} if "small_straight" in boxes else {},
        rolls=chance.randint(1, 5),
        upper_bonus_from=chance.randint(1, 30),
    )


@pytest.mark.parametrize("seed", range(25))
def test_an_exercise_on_random_rules_takes_its_solution_and_survives_storing(seed):
    chance = random.Random(seed)
    rules = random_rules(chance)
    dice, box, sheet = chance.choice(ROLLS), chance.choice(rules.boxes), Sheet(rules=rules)
    exercises = [
        Exercise.score(dice, box, rules=rules),
        Exercise.odds(box, rules=rules),
        Exercise.box(dice, sheet),
        Exercise.play(rolled(rules, dice), Score(box)),
    ]
    if rules.rolls > 1:
        exercises += [Exercise.keep(dice, sheet=sheet), Exercise.odds(box, dice, rules=rules)]
    if rules.layout[box].possible_points[1:]:
        exercises.append(Exercise.make(box, rules.layout[box].points(dice), rules=rules))
    with suppress(YahtzeeError):
        exercises.append(Exercise.joker("66666", Sheet({"yahtzee": 50}, rules=rules)))
    assert all(exercise.check(exercise.solution) for exercise in exercises)
    quiz = Quiz(exercises)
    taken, _ = open_link(link(quiz, SITE))
    for item in taken.record.items:
        solution = json.loads(json.dumps(item.question.write_answer(item.question.solution())))
        assert "error" not in ask(taken, "answer", answer=solution)
        assert item.is_right_first_time
        ask(taken, "next")
    again = read_quiz(json.loads(taken.stored()))
    assert (again.document(), again.identity) == (taken.document(), quiz.controller.record.identity)
    assert all(item.is_right_first_time for item in again.items)
    assert "<img" not in str(worksheet(quiz, answers=True))


def test_a_custom_box_is_described_on_screen_on_paper_and_in_a_picture():
    for exercise in (
        Exercise.score("12346", "evens", rules=SMALL),
        Exercise.make("evens", 12, rules=SMALL),
        Exercise.odds("evens", rules=SMALL),
        Exercise.box("12346", Sheet(rules=SMALL)),
        Exercise.play(rolled(SMALL, "12346"), Score("evens")),
    ):
        assert f"Evens: Add the even dice {MARKUP}" in shown(exercise)["notes"]
        for text in (str(worksheet(exercise)), exercise.controller.picture("")):
            assert ("Evens: Add the even dice &lt;img" in text, "<img" in text) == (True, False)


def test_the_examples_of_an_undescribed_box_never_hold_the_answer():
    rules = Rules(boxes=[CustomBox("Sixty", lambda dice: 60 * (dice[0] == 6))])
    (note,) = shown(Exercise.score("66666", "sixty", rules=rules))["notes"]
    assert (" scores 0" in note, "scores 60" in note) == (True, False)
    assert "6-6-6-6-6 scores 60" in shown(Exercise.odds("sixty", rules=rules))["notes"][0]
    make = Exercise.make("sixty", rules=rules)
    ask(make.controller, "answer", answer=[1, 1, 1, 1, 1])
    assert spelled(make.solution) not in str([shown(make)["notes"], shown(make)["hint"]])


def test_a_task_on_one_box_names_only_the_rule_that_bears_on_it():
    rules = Rules(points={"full house": 30, "yahtzee": 60}, rolls=4)
    assert shown(Exercise.score("33355", "full house", rules=rules))["task"] == (
        "House rules: full house scores 30. What do these dice score in Full house?"
    )
    assert "House" not in shown(Exercise.score("33355", "threes", rules=rules))["task"]


@pytest.mark.parametrize(
    ("rules", "box", "answer", "words"),
    [
        (SMALL, "evens", 6, "1-2-3-4-5 scores 6 in Evens."),
        (SMALL, "evens", 15, "These dice don't score 15 there. Evens: Add the even"),
        (Rules.yacht(), "little straight", 15, "Its score is fixed: 30 or 50."),
        (Rules(boxes=["large straight"]), "large straight", 15, "25, 30, 40 or 50."),
    ],
)
def test_an_answer_is_explained(rules, box, answer, words):
    exercise = Exercise.score("12345", box, rules=rules)
    ask(exercise.controller, "answer", answer=answer)
    assert words in "{reason} {hint}".format(**shown(exercise))


def test_a_box_to_make_needs_dice_that_do_and_dice_that_do_not():
    nearly = CustomBox("Nearly", lambda dice: int(dice != (1, 1, 1, 1, 1)))
    rules = Rules(boxes=[nearly, "yahtzee", "chance"], points={"yahtzee": 0})
    assert shown(Exercise.make("nearly", rules=rules))["dice"] == (1, 1, 1, 1, 1)
    for box in ("yahtzee", "chance"):
        with refused("bad_question"):
            Exercise.make(box, rules=rules)


def test_odds_that_are_nearly_certain_can_be_guessed():
    odds = Exercise.odds("evens", rules=Rules(boxes=[EVENS], rolls=5))
    assert [odds.check(guess) for guess in ("100%", "99.9%", "99%")] == [True, True, False]
    key = str(worksheet(Exercise.odds("evens", rules=Rules(boxes=[EVENS], rolls=2)), True))
    assert "Answer: 99.9%" in key


def test_a_keep_has_all_the_rolls_that_are_left():
    assert "With 1 roll left" in shown(Exercise.keep("11666", sheet=Sheet(rules=SMALL)))["task"]


def test_a_sheet_of_one_section_has_no_upper_total_and_no_hint_at_a_section():
    exercise = Exercise.box("66661", Sheet(rules=Rules(boxes=["ones", "sixes"])))
    ask(exercise.controller, "answer", answer="ones")
    assert (shown(exercise)["upper"], "section" in shown(exercise)["hint"]) == (None, False)
    assert "Upper total" not in str(worksheet(exercise))


def test_a_task_means_the_custom_box_of_a_name():
    task = Exercise.play(rolled(SMALL, "22256"), Score("Trips"))
    assert [task.check(Score(name)) for name in ("trips", "three of a kind")] == [True, False]
    ask(task.controller, "play", action={"type": "score", "box": "trips", "held": [False] * 5})
    (item,) = read_quiz(json.loads(task.controller.stored())).items
    assert (item.is_solved, [move.box for move in item.moves]) == (True, ["trips"])


def test_a_goal_out_of_reach_is_refused_however_many_rolls_there_are():
    with refused("bad_question"):
        Exercise.play(Game({"Ada": {"ones": 3}}, rules=Rules(rolls=5)), Score("ones"))


def test_one_task_under_other_rules_is_another_task():
    games = (rolled(rules, "44425") for rules in (Rules(), Rules(rolls=4), Rules.yacht()))
    tasks = [Exercise.play(game, Score("fours")) for game in games]
    assert len({task.controller.record.identity for task in tasks}) == 3


def test_an_answer_counts_only_once_the_rules_are_solved(monkeypatch):
    monkeypatch.setattr(on_demand, "STEP_SECONDS", 0)
    sheet = Sheet(rules=Rules(boxes=["ones", "sixes"], upper_bonus=11, upper_bonus_from=19))
    quiz = Exercise.box("66661", sheet).controller
    before = quiz.stored()
    assert ask(quiz, "answer", answer="sixes")["solved"] < 1
    assert "stopped" in ask(quiz, "answer", answer="sixes", skip=True)["error"]
    assert quiz.stored() == before
    while ask(quiz, "solve")["solved"] < 1:
        pass
    ask(quiz, "answer", answer="sixes")
    assert quiz.item.is_right_first_time


def test_the_author_hears_of_rules_that_cannot_be_solved(monkeypatch):
    monkeypatch.setattr(on_demand, "_has_numpy", lambda: False)
    with refused("missing_package"):
        Exercise.box("66661", Sheet(rules=Rules(upper_bonus=12)))


def test_large_rules_are_solved_for_a_site_to_ship_and_a_link_warns_of_them(monkeypatch):
    monkeypatch.setattr(on_demand, "SMALL_STATES", 1)
    rules = Rules(boxes=["twos", "chance"], rolls=4)
    exercise = Exercise.box("66661", Sheet(rules=rules))
    assert f"{rules.layout.fingerprint}-none.bin" in on_demand.USED
    with pytest.warns(UserWarning, match="too large to solve in a browser"):
        link(exercise, SITE)
