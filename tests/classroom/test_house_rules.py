"""House rules on the teacher's page, in a class's results and in SCORM packages."""

import json
import random

import pytest

from tests.classroom.hand_ins import cells, on_page, read
from tests.classroom.test_scorm import KIT, SCORE, Pupil
from tests.classroom.test_teach import ADDRESS, ask
from tests.quiz.test_house_rules import SMALL, rolled
from tests.support import ask as act
from tests.support import open_link, play_randomly, refused
from yahtzee_widget import CustomBox, Exercise, Game, Quiz, Rules, Score, Sheet, coach, link
from yahtzee_widget.classroom.scorm.packages import as_lesson, plan, work_alone
from yahtzee_widget.classroom.teach import results
from yahtzee_widget.classroom.teach.drafts import blank
from yahtzee_widget.coach.exact import on_demand
from yahtzee_widget.coach.exact.tables import path_of
from yahtzee_widget.engine.dice import ROLLS
from yahtzee_widget.engine.house_rules import write_layout
from yahtzee_widget.games import saves
from yahtzee_widget.i18n import ENGLISH

LARGE = Rules(upper_bonus=13)


def sheet_of(rules):
    stored = {"boxes": {}, "yahtzee_bonuses": 0, "joker": rules.joker}
    return stored | {"layout": write_layout(rules.layout)}


def played(name, rules, seed=None):
    return saves.dumps(play_randomly(Game([name], seed=seed, rules=rules)))


def class_game(rules, game="classic"):
    chosen = {"game": game, "layout": write_layout(rules.layout), "joker": rules.joker}
    return ask("class_game", **chosen, seed="7", hints=False, undo=False)["handout"]


@pytest.fixture
def _no_numpy(monkeypatch):
    monkeypatch.setattr(on_demand, "_has_numpy", lambda: False)


def test_a_quiz_with_custom_boxes_is_reopened_edited_and_shared_again():
    exercises = [
        Exercise.score("12346", "evens", rules=SMALL),
        Exercise.keep("11666", sheet=Sheet({"trips": 20}, rules=SMALL)),
        Exercise.play(rolled(SMALL, "22256"), Score("trips")),
    ]
    draft = ask("open_link", link=link(Quiz(exercises), ADDRESS))["draft"]
    draft["exercises"][0]["box"] = "trips"
    goal = {"boxes": ["trips"], "held": []}
    draft["exercises"].append(blank("play", sheet=sheet_of(SMALL), goal=goal))
    items = open_link(ask("quiz", draft=draft)["handout"]["link"])[0].record.items
    assert [item.question.layout for item in items] == [SMALL.layout] * 4
    assert str(items[-1].task) == "Your task: score Trips."
    staged = ask("stage_rules", layout=draft["exercises"][0]["layout"])["staged"]
    assert (staged["rolls"], staged["boxes"][2]["points"]) == (2, [0, 20])


def test_the_editor_solves_small_rules_in_steps(monkeypatch):
    monkeypatch.setattr(on_demand, "STEP_SECONDS", 0)
    rules = Rules(boxes=["ones", "sixes"], upper_bonus=12, upper_bonus_from=19)
    exercises = [blank("box", dice=[6] * 5, sheet=sheet_of(rules)), blank("score")]
    answer = ask("check", exercises=exercises)
    assert [one["answer"] for one in answer["checked"]] == ["", "Answer: 12"]
    while answer["is_solving"]:
        answer = ask("check", exercises=exercises)
    assert answer["checked"][0]["answer"] == "Answer: Write sixes"


def test_the_teacher_is_told_of_rules_that_a_browser_cannot_solve():
    best = blank("box", sheet=sheet_of(LARGE))
    checked = ask("check", exercises=[best, blank("odds", layout=write_layout(LARGE.layout))])
    assert ["too large" in one["problem"] for one in checked["checked"]] == [True, False]
    assert "too large" in ask("quiz", draft={"title": "", "exercises": [best]})["error"]
    assert [bool(class_game(rules)["note"]) for rules in (LARGE, SMALL)] == [True, False]


@pytest.mark.parametrize(
    ("rules", "game"),
    [(SMALL, "classic"), (Rules("free", rolls=4), "classic"), (Rules.yacht(rolls=2), "yacht")],
)
def test_a_class_game_has_its_rules_and_asks_for_a_name(rules, game):
    handout = class_game(rules, game)
    table, _ = open_link(handout["link"])
    assert (table.game.rules, table.game.seed, table.asks_names) == (rules, 7, True)
    assert table.game.record.set_by == "class_link"
    assert f"up to {rules.rolls} times" in ask("blank_sheet", document=handout["document"])["file"]


def test_a_solo_class_game_has_a_target_within_reach():
    table, _ = open_link(class_game(Rules(boxes="upper"), "solo")["link"])
    assert 50 < table.game.rules.target < 90


@pytest.mark.parametrize("seed", [None, 7])
def test_games_by_other_rules_are_other_work(seed):
    named, short = Rules(boxes=["ones"], name="=1+1"), Rules(boxes=["chance", "yahtzee"], rolls=2)
    games = {"Ada": named, "Bo": named, "Cy": short, "Di": Rules(), "Ed": Rules("free")}
    found = read({f"{name}.json": played(name, rules, seed) for name, rules in games.items()})
    assert [row["work"].rpartition(",")[0] for row in found.attempts] == [
        'Classic ("=1+1", only ones, no upper bonus)',
        'Classic ("=1+1", only ones, no upper bonus)',
        "Classic (only chance and Yahtzee, 2 rolls)",
        "Classic",
        "Classic (a free-choice joker)",
    ]
    assert [row["total"] is None for row in found.rows] == [False, False, True, True, True]
    assert "Classic (only chance and Yahtzee, 2 rolls), own dice" not in found.missing_by_work
    found.to_csv("marks.csv")
    headings, ada, *_ = cells("marks.csv")
    assert ada[headings.index("rules")] == '"=1+1", only ones, no upper bonus'


def test_the_results_tab_solves_small_rules_in_steps(monkeypatch):
    monkeypatch.setattr(on_demand, "STEP_SECONDS", 0)
    monkeypatch.setattr(results, "_BATCH_SECONDS", 0)
    save = played("Ada", Rules(boxes=["ones", "sixes"], upper_bonus=14, upper_bonus_from=19))
    (work,) = on_page({"ada.json": save.encode()})["results"]["games"]
    review = coach.review(saves.replay(json.loads(save)))["Ada"]
    assert (work["note"], work["lines"][0]["luck"]) == ("", review.luck)


@pytest.mark.usefixtures("_no_numpy")
def test_unsolved_rules_leave_a_review_blank_and_an_answer_unmarked_with_the_reason():
    quiz = Exercise.box("66661").controller
    act(quiz, "answer", answer="sixes")
    answered = json.loads(quiz.stored())
    answered["exercises"][0]["sheet"] = sheet_of(LARGE)
    found = read({"ada.json": played("Ada", LARGE), "bo.json": json.dumps(answered)})
    (ada,) = found.rows
    assert (ada["total"] > 0, ada["luck"], ada["cost"]) == (True, None, None)
    assert "pip install numpy" in ada["note"]
    assert found.problems["bo.json"].startswith("The coach needs NumPy")


def package(document, *offered):
    names = ["classic-forced.bin", "yatzy-none.bin", "yacht-none.bin", *offered]
    files = [f"play/{name}" for name in names]
    kit = KIT | {"runtime": {"assets": {name: name for name in names}}, "files": files}
    lesson = as_lesson(kit, *work_alone(document, ENGLISH), ENGLISH)
    return plan(kit, lesson, ENGLISH)


def table_of(rules):
    return path_of(rules.layout, rules.joker).name


@pytest.mark.parametrize("rules", [Rules.yacht(), Rules.yatzy(name="Ours"), LARGE, SMALL], ids=repr)
def test_a_package_has_the_tables_that_it_needs_and_no_others(rules):
    made = package(saves.dumps(Game(seed=7, rules=rules)), table_of(LARGE), "another-none.bin")
    own = [] if rules is SMALL else [f"play/{table_of(rules)}"]
    assert made["files"] == ["play/classic-forced.bin", *own]
    assert "estimate" not in made["marking"]


def test_without_a_table_a_game_says_so_and_a_question_is_refused():
    assert "estimate" in package(saves.dumps(Game(seed=7, rules=LARGE)))["marking"]
    quiz = json.loads(Exercise.box("66661").controller.stored())
    quiz["exercises"][0]["sheet"] = sheet_of(LARGE)
    assert f"play/{table_of(LARGE)}" in package(json.dumps(quiz), table_of(LARGE))["files"]
    with refused("too_large"):
        package(json.dumps(quiz))


@pytest.mark.parametrize("is_marked", [True, False])
def test_a_game_of_twenty_custom_boxes_is_resumed(is_marked):
    chance = random.Random(1)
    tables = [{dice: chance.randrange(1000) for dice in ROLLS} for _ in range(20)]
    rules = Rules(boxes=[CustomBox(f"Box {n}", one.get) for n, one in enumerate(tables)])
    document = saves.dumps(Game(seed=7, rules=rules))
    pupil = Pupil(document) if is_marked else Pupil(free=[document])
    play_randomly(pupil.shown[0].game, 9)
    before = pupil.shown[0].game
    pupil.record()
    pupil.come_back()
    after = pupil.shown[0].game
    assert (after.rules, after.history, pupil.report["note"]) == (rules, before.history, "")


def test_a_game_with_custom_boxes_is_scored():
    pupil = Pupil(saves.dumps(Game(seed=7, rules=SMALL)))
    game = pupil.shown[0].game
    while not game.is_over:
        game.play(coach.strongest(game.view()))
    pupil.record()
    assert pupil.told[SCORE] == "100"
