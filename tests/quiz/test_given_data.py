"""What a teacher hands over: rows of spreadsheets, pasted text, file names and the wrong thing."""

import csv
import json
import warnings
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from tests.support import play_randomly, refused
from yahtzee_widget import (
    Exercise,
    FreeForAll,
    Game,
    Rules,
    SaveError,
    Sheet,
    Take,
    Yahtzee,
    YahtzeeError,
    coach,
    embed,
    link,
    picture,
    score_sheet,
)
from yahtzee_widget.quiz.writing import read_text

SITE = "https://example.org/"
ROWS = "\ufeffOnes,Full House,Chance\n2,,21\n,25,\n"


@pytest.mark.parametrize("two", ["2", " 2 ", "2.0", 2.0, np.float32(2), Decimal(2), "\u200e2"])
def test_whole_numbers(two):
    assert repr(Sheet({"ones": two})) == "Sheet({'ones': 2})"
    assert repr(Rules(target=two)) == "Rules(target=2)"
    assert Rules.triple(multipliers=[1, two, 3]).multipliers == (1, 2, 3)
    assert coach.odds("yahtzee", "11123", two) == coach.odds("yahtzee", "11123", 2)
    assert len(coach.simulate("beginner", games=two).totals) == 2


@pytest.mark.parametrize("empty", ["", " ", "nan", float("nan"), np.float32("nan"), pd.NA])
def test_an_empty_cell_is_an_open_box(empty):
    assert Sheet({"ones": empty}, yahtzee_bonuses=empty) == Sheet()


@pytest.mark.parametrize("value", [2.5, "2.5", "two", "-", True, float("inf"), np.ones(2)])
def test_other_points_are_refused_for_what_they_are(value):
    with pytest.raises(YahtzeeError, match="are a whole number"):
        Sheet({"ones": value})


@pytest.mark.parametrize("seed", [2.0**53, np.float32(20261225)])
def test_a_float_that_may_have_lost_digits_is_no_seed(seed):
    with refused("bad_seed"):
        Game(seed=seed)


def test_a_digit_in_text_still_names_a_card_and_not_a_slot():
    assert (Take("1"), Take(1.0)) == (Take("ones"), Take(1))


def test_a_row_is_a_sheet():
    Path("rows.csv").write_text(ROWS, "utf-8")
    frame, sheet = pd.read_csv("rows.csv"), Sheet({"ones": 2, "chance": 21})
    for row in (
        next(csv.DictReader(ROWS.split("\n"))),
        frame.iloc[0],
        frame.convert_dtypes().iloc[0],
    ):
        assert Sheet(row) == sheet == Game({"Ada": row}).sheets["Ada"][0]
        assert coach.expected_total(row) == coach.expected_total(sheet)


def test_a_deck_may_be_a_frame_but_its_json_holds_numbers():
    deck = [{"box": "sixes", "points": "4", "copies": 2}, {"box": "chance", "points": 3}]
    assert sorted(card.points for card in FreeForAll(deck=pd.DataFrame(deck)).centre) == [3, 4, 4]
    Path("deck.json").write_text(json.dumps(deck))
    with pytest.raises(YahtzeeError, match="Expected a whole number for 'points'"):
        FreeForAll(deck="deck.json")


def test_pasted_text_loses_its_hidden_marks():
    assert read_text("\u202aAlex\u00adan\u00addra\u202c \u200f", "a name") == "Alexandra"
    assert read_text("\u200d\u200e", "a name") == ""
    family = "\U0001f469\u200d\U0001f467"
    assert read_text(family, "a name") == family
    pasted = Exercise.score("\u200e44254", "fo\u00adurs", text="Re\u00admember")
    assert link(pasted, SITE) == link(Exercise.score("44254", "fours", text="Remember"), SITE)


@pytest.mark.parametrize("bot", [coach.beginner, coach.tips, coach.strongest])
def test_a_bot_says_what_it_takes(bot):
    for game in (Game(), FreeForAll()):
        with pytest.raises(YahtzeeError, match=rf"coach.{bot.__name__}\(game.view\(\)\)"):
            bot(game)
        with refused("game_over"):
            bot(play_randomly(game).view())


@pytest.mark.parametrize("name", coach.__all__)
def test_the_coach_refuses_the_wrong_kind_of_thing(name):
    more = {"best_keep": ["12345"]}.get(name, [])
    things = [
        FreeForAll(),
        Rules(),
        Yahtzee(["Ada"]),
        object(),
        1.5,
        np.array(1),
        pd.DataFrame({"a": [1]}),
    ]
    for thing in things:
        with pytest.raises(YahtzeeError):
            getattr(coach, name)(thing, *more)


@pytest.mark.parametrize(
    ("write", "name", "wrong"),
    [
        (lambda path: Game().save(path), "d.json", "d.pdf"),
        (lambda path: FreeForAll().save(path), "d.json", "d.png"),
        (lambda path: picture("44254").save(path), "d.svg", "d.PNG"),
        (lambda path: score_sheet().save(path), "d.html", "d.svg"),
        (lambda path: coach.simulate("beginner", 1).to_csv(path), "d.csv", "d.xlsx"),
    ],
)
def test_a_writer_refuses_another_format_and_a_read_only_file(write, name, wrong):
    with pytest.raises(SaveError, match=f"Save it as {name}"):
        write(wrong)
    assert not Path(wrong).exists()
    Path(name).write_text("kept")
    Path(name).chmod(0o444)
    with pytest.raises(SaveError, match="read-only"):
        write(name)
    assert Path(name).read_text() == "kept"


@pytest.mark.parametrize("share", [link, embed])
def test_a_link_warns_that_it_drops_a_bot(share):
    table = Yahtzee(["Ada", "Bo"], bots={"Bo": lambda view: view.moves()[-1]})
    for subject in (table, table.game):
        with pytest.warns(UserWarning, match="a person will play for Bo") as caught:
            share(subject, SITE)
        assert caught[0].filename == __file__
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert "Bo:tips" in share(Yahtzee(["Ada", "Bo"], bots={"Bo": coach.tips}), SITE)
