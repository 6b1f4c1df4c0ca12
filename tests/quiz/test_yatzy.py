"""Yatzy at the table, on the analysis board, in exercises and in a teacher's hands."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from tests.support import ask, open_link, play_randomly, refused
from yahtzee_widget import (
    Exercise,
    Game,
    Quiz,
    Rules,
    Score,
    Sheet,
    YahtzeeError,
    coach,
    link,
    read_class,
    worksheet,
)
from yahtzee_widget.analysis.insights.findings import findings_of, insight_terms
from yahtzee_widget.classroom.teach.drafts import blank, draft_of, item_of, record_of
from yahtzee_widget.engine.boxes import YATZY
from yahtzee_widget.engine.dice import ROLLS
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.pages.worker import from_link
from yahtzee_widget.quiz.questions.scoring import MakeQuestion, ScoreQuestion
from yahtzee_widget.table.controller import GameController

RULES = Rules.yatzy()


def rolled(dice, boxes=None, rules=RULES):
    game = Game({"Ada": boxes or {}}, seed=1, rules=rules)
    game.roll(landed=dice)
    return game


def state(controller):
    return controller.traits()["_state"]


def quiz():
    sheet = Sheet({"one_pair": 12}, rules=RULES)
    exercises = [
        Exercise.score("44225", "two pairs", rules=RULES),
        Exercise.make("one pair", 10, rules=RULES),
        Exercise.odds("yatzy", "44442", 1, rules=RULES),
        Exercise.box("66551", sheet),
        Exercise.keep("66551", 1, Sheet(rules=RULES)),
        Exercise.play(rolled("66551"), Score("two pairs")),
    ]
    return Quiz(exercises, "Nordic")


def test_the_table_says_yatzy():
    table = GameController(rolled("44444"))
    assert state(table)["prompt"] == "Five alike! Write it in the Yatzy box for 50."
    assert state(table)["progress"].startswith("Turn 1 of 15")
    assert table.traits()["_labels"]["cheer"] == "Yatzy!"
    ask(table, "hint")
    rules = " ".join(ask(table, "rules")["rules"])
    assert (state(table)["hint"]["title"], "Yahtzee" in rules) == ("Write Yatzy", False)
    assert "1-2-3-4-5" in json.dumps(ask(table, "rules"))
    assert "ordinary roll" in state(GameController(rolled("44444", {"yatzy": 50})))["prompt"]


def test_the_new_game_panel_starts_yatzy_and_still_explains_the_classic_jokers():
    table = GameController(Game(rules=Rules("free")))
    jokers = table.traits()["_labels"]["jokers"]
    ask(table, "new_game", setup={"game": "yatzy", "players": ["Ada"], "real_dice": True})
    assert table.game.rules == Rules.yatzy(real_dice=True)
    assert table.summary()["label"] == "Yatzy, real dice"
    assert table.traits()["_labels"]["jokers"] == jokers
    (offer,) = ask(table, "filling", seat=0, box="one_pair", sheet=0)["filling"]["boxes"]
    assert [way["points"] for way in offer["ways"]] == [0, 2, 4, 6, 8, 10, 12]
    ask(table, "new_game")
    assert table.game.rules == Rules.yatzy(real_dice=True)


def test_no_classic_figure_is_given_for_yatzy():
    game = Game(["Ada", "Bo"], seed=1, rules=RULES)
    table = GameController(game)
    assert "no estimate" in ask(table, "chances", shown=True)["error"]
    review = ask(GameController(play_randomly(game)), "review")["review"]
    assert (review["winning"], review["players"][0]["start"]) == (None, 248.44)
    assert (findings_of(game), "yatzy" in insight_terms(ENGLISH)["games"]) == ([], False)


def test_a_move_opens_on_the_analysis_board():
    tail = ask(GameController(rolled("66551", {"one_pair": 8})), "analyse", at=1)["tail"]
    assert tail == "?analyse=1&game=yatzy&sheet=one_pair:8&rolls_left=2&dice=66551"
    shown = state(from_link(tail[1:], ENGLISH))
    best = coach.advise("66551", 2, Sheet({"one_pair": 8}, rules=RULES))[0]
    assert (len(shown["boxes"]), shown["verdict"]) == (15, f"Best move: {best}.")
    assert f"{best.expected:.1f}" == shown["choices"][0]["total"]


def test_the_board_changes_its_game_and_keeps_the_boxes_that_score_alike():
    board = from_link("analyse=1&sheet=fours:12,full_house:25&target=200&dice=66666", ENGLISH)
    ask(board, "set_layout", name="yatzy")
    assert state(board)["tail"] == "?analyse=1&game=yatzy&sheet=fours:12&rolls_left=2&dice=66666"
    assert state(board)["verdict"] == "Best move: write Yatzy."
    ask(board, "set_box", box="two_pairs", points=22)
    ask(board, "set_layout", name="classic")
    assert state(board)["tail"] == "?analyse=1&sheet=fours:12&rolls_left=2&dice=66666"


@pytest.mark.parametrize("part", ["joker=free", "bonuses=1"])
def test_a_boards_link_cannot_set_what_yatzy_lacks(part):
    with pytest.raises(YahtzeeError, match=r"no joker|no bonus"):
        from_link(f"analyse=1&game=yatzy&{part}&dice=66666", ENGLISH)


@pytest.mark.parametrize(
    ("dice", "box", "answer", "words"),
    [
        ("44225", "two pairs", 12, "Only 4-4-2-2 count: 4 + 4 + 2 + 2 = 12."),
        ("44225", "two pairs", 17, "That is all five dice."),
        ("44225", "one pair", 4, "Of two pairs, the higher one counts."),
        ("44442", "two pairs", 16, "Four alike is not two pairs"),
        ("44442", "three of a kind", 16, "Only those three are added up."),
        ("12346", "small straight", 30, "needs exactly 1-2-3-4-5, and no die shows 5."),
        ("12345", "small straight", 30, "15, 20 or 50"),
        ("33355", "full house", 19, "All five dice count"),
    ],
)
def test_a_mistake_is_explained(dice, box, answer, words):
    verdict = ScoreQuestion(dice, box, layout="yatzy").judge(answer)
    assert words in f"{verdict.reason} {verdict.hint}"


@pytest.mark.parametrize("rule", [r for r in YATZY.rules if r.box != "chance"], ids=lambda r: r.box)
def test_any_box_can_be_asked_for_and_any_dice_are_judged(rule):
    question = MakeQuestion(rule.box, layout="yatzy")
    assert not question.judge(question.dice).is_right
    for dice in ROLLS:
        verdict = question.judge(dice)
        assert (verdict.is_right, str(verdict.reason)[-1]) == (rule.points(dice) > 0, ".")


def test_a_quiz_keeps_its_sheet_in_a_link_a_draft_and_a_worksheet():
    record = quiz().controller.record
    opened, _ = open_link(link(quiz(), "https://a.org"))
    for other in (opened.record, record_of(json.loads(json.dumps(draft_of(record))))):
        assert [item.question.layout for item in other.items] == [YATZY] * 6
    solutions = [item.question.python_solution() for item in record.items]
    assert (solutions[0], solutions[2], solutions[3]) == (12, Fraction(1, 6), "two_pairs")
    paper = str(worksheet(quiz(), answers=False))
    assert (paper.count("The game is Yatzy."), "House rule" in paper) == (6, False)
    with refused("bad_question"):
        Exercise.joker("44444", Sheet({"yatzy": 50}, rules=RULES))


def test_the_teachers_form_stages_a_task_on_it():
    sheet = {"boxes": {"one_pair": 8}, "yahtzee_bonuses": 0, "joker": "none", "layout": "yatzy"}
    item = item_of(blank("play", sheet=sheet, goal={"boxes": ["yahtzee"], "held": []}), ENGLISH)
    assert (item.question.game.rules, str(item.task)) == (RULES, "Your task: score Yatzy.")


def test_a_class_is_read():
    Path("class").mkdir()
    game = play_randomly(Game("Ada", seed=1, rules=RULES))
    game.save("class/ada.json")
    exercise = Exercise.box("66666", Sheet(rules=RULES))
    exercise.controller.record.items[0].try_answer("one pair")
    exercise.save("class/bo.json", "Bo")
    results = read_class("class")
    ada, _ = results.rows
    assert (ada["game"], ada["cost"]) == ("yatzy", round(coach.review(game)["Ada"].cost, 2))
    assert results.by_question[0]["commonest_wrong"] == "one pair"
