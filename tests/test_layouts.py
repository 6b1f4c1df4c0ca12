"""A sheet is data: another one plays, draws and is coached, with no other change."""

import pickle
from dataclasses import replace

import pytest

from tests.support import ask, play_randomly, refused
from yahtzee_widget import Box, Game, Rules, Sheet, coach, picture, score_sheet
from yahtzee_widget.coach.exact import tables
from yahtzee_widget.coach.exact.solver import Solver
from yahtzee_widget.engine.boxes import CLASSIC, box_with_id
from yahtzee_widget.engine.patterns import Run
from yahtzee_widget.i18n import ENGLISH, msg
from yahtzee_widget.quiz.questions.strategy import BoxQuestion
from yahtzee_widget.table.controller import GameController

RUN = replace(
    CLASSIC[Box.SMALL_STRAIGHT], name=msg("little run"), short=None, pattern=Run(3), fixed=15
)
SHORT = replace(
    CLASSIC,
    name="short",
    rules=(*CLASSIC.rules[:6], RUN, CLASSIC[Box.YAHTZEE]),
    upper_bonus=50,
    upper_bonus_from=42,
    yahtzee_bonus=10,
    highest_total=300,
)


RULES = Rules(layout=SHORT)


def test_the_rules_read_it():
    game = Game({"Ada": {"sixes": 24, "fives": 20, "yahtzee": 50}}, rules=RULES)
    game.roll(landed="12366")
    with refused("bad_box"):
        game.score("chance")
    assert game.score("small straight") == 15
    game.roll(landed="11111")
    game.score("ones")
    assert game.totals == {"Ada": 24 + 20 + 50 + 15 + 5 + 50 + 10}
    assert play_randomly(Game(rules=RULES)).history[-1].turn == 8


def test_a_layout_can_have_a_box_with_any_id():
    box = box_with_id("little_run")
    layout = replace(SHORT, rules=(*CLASSIC.rules[:6], replace(RUN, box=box), CLASSIC[Box.YAHTZEE]))
    game = Game(["Ada"], rules=Rules(layout=layout))
    game.roll(landed="12366")
    copied = pickle.loads(pickle.dumps(game))
    assert (copied.score("Little Run"), copied.history[-1].move.box) == (15, "little_run")
    assert box not in list(Box)


def test_the_pad_and_the_pictures_read_it():
    game = Game(rules=RULES)
    traits = GameController(game).traits()
    assert (len(traits["_labels"]["boxes"]), traits["_labels"]["upper_bonus"]) == (8, 50)
    assert traits["_state"]["progress"] == "Turn 1 of 8"
    for drawn in (str(game), str(picture(game)), str(score_sheet(game))):
        assert ("Little run" in drawn, "Chance" in drawn) == (True, False)
    assert "50 for 42 or more" in str(score_sheet(RULES))


def test_the_coach_and_the_exercises_read_it(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "FOLDER", tmp_path)
    tables.path_of(SHORT, "forced").write_bytes(Solver(SHORT, "forced").table())
    sheet, chances = Sheet.of_layout(SHORT, "forced"), tables.load(SHORT, "forced").chances
    # Carried forward, the chances give the mean that solving backward does.
    mean = sum(total * chance for total, chance in enumerate(chances))
    assert (sum(chances), mean) == pytest.approx((1, coach.expected_total(sheet)), abs=0.005)
    low, high = coach.simulate(coach.optimal, 300, seed=1, rules=RULES).interval
    assert low < coach.expected_total(sheet) < high < 200

    table = GameController(Game(rules=RULES))
    table.game.roll(landed="12345")
    ask(table, "hint")
    assert "Expected total: 1" in table.hint["reach"]
    question = BoxQuestion("12345", sheet)
    assert len(question.extras(True, ENGLISH)["boxes"]) == 8
    assert str(question.judge(Box.SMALL_STRAIGHT).reason).count("little run") == 1
