import json
import re
from collections import Counter
from fractions import Fraction
from hashlib import sha256
from itertools import product

import pytest
import traitlets

from tests.pseudo import pseudo
from tests.support import ROOT, ask, open_link, refused, tell
from yahtzee_widget import Dice, YahtzeeError, embed, link
from yahtzee_widget.dice_lab.controller import DiceController
from yahtzee_widget.dice_lab.lab import MOST_TALLIES, Lab
from yahtzee_widget.dice_lab.measures import MEASURES
from yahtzee_widget.pages.worker import Worker

SITE = "https://example.org/"
STORED = (ROOT / "tests" / "stored" / "2" / "dice-lab.json").read_text()
PLAINLY = {
    "sum": sum,
    "max": max,
    "min": min,
    "range": lambda dice: max(dice) - min(dice),
    "ones": lambda dice: dice.count(1),
    "sixes": lambda dice: dice.count(6),
    "alike": lambda dice: max(map(dice.count, dice)),
    "different": lambda dice: len(set(dice)),
    "run": lambda dice: max(
        n for low in dice for n in range(1, 6) if set(range(low, low + n)) <= set(dice)
    ),
}


def state(dice):
    return dice.controller.traits()["_state"]


@pytest.mark.parametrize("name", MEASURES)
@pytest.mark.parametrize("held_faces", [(0,), (0, 0, 0, 0), (6, 0, 0, 2), (1, 1, 0), (3, 7)])
def test_each_measure_agrees_with_listing_every_roll(name, held_faces):
    dice = Dice(len(held_faces), sides=7, measure=name)
    dice.values, dice.held = [face or 1 for face in held_faces], [face > 0 for face in held_faces]
    rolls = list(product(*([face] if face else range(1, 8) for face in held_faces)))
    ways = Counter(map(PLAINLY[name], rolls))
    assert dice.exact == {outcome: Fraction(n, len(rolls)) for outcome, n in ways.items()}
    assert Counter(map(MEASURES[name].of, rolls)) == ways


@pytest.mark.parametrize("name", MEASURES)
def test_the_largest_lab_is_exact_and_shows_every_outcome(name):
    dice = Dice(10, sides=20, measure=name)
    assert sum(dice.exact.values()) == 1
    assert (len(state(dice)["bars"]), state(dice)["note"]) == (len(dice.exact), "")


def test_the_rolls_follow_the_recipe_however_they_are_batched():
    number = int.from_bytes(sha256(b"1:dice:30").digest()[:16], "big")
    at_once, singly = Dice(3, 20, seed=1), Dice(3, 20, seed=1)
    assert at_once.roll(30) == tuple(number // 20**place % 20 + 1 for place in range(3))
    assert Counter(sum(singly.roll()) for _ in range(30)) == at_once.tally


def test_the_tally_nears_the_exact_chances_and_a_second_run_differs():
    dice = Dice(2, seed=1)
    dice.roll(10_000)
    first, dice.tally = dice.tally, {}
    assert max(abs(first[total] / 10_000 - dice.exact[total]) for total in range(2, 13)) < 0.01
    dice.roll(10_000)
    assert (sum(dice.tally.values()), dice.tally == first) == (10_000, False)


def test_holding_has_its_own_tally_and_loses_none():
    dice = Dice(2, sides=20, seed=1)
    dice.roll(50)
    free = dice.tally
    for face in range(1, 21):
        dice.values, dice.held = (face, 1), (True, False)
        assert dice.roll(9)[0] == face
        assert (sum(dice.tally.values()), min(dice.exact)) == (9, face + 1)
    dice.held = (False, False)
    assert (dice.tally, len(dice.controller.lab.tallies)) == (free, MOST_TALLIES)


def test_observers_hear_once_of_a_batch_and_of_a_click():
    dice, heard = Dice(), []
    dice.observe(lambda change: heard.append(sum(change.new.values())), "tally")
    dice.roll(100)
    dice._on_action(dice, {"id": "1", "type": "roll", "times": 10}, [])
    assert heard == [100, 110]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"count": 11}, "1 to 10 dice, not 11"),
        ({"count": True}, "1 to 10 dice"),
        ({"sides": 1}, "2 to 20 sides, not 1"),
        ({"seed": "x"}, "A seed is"),
        ({"measure": "total"}, "Choose sum, max"),
        ({"measure": "sixes", "sides": 4}, "have no six"),
        ({"measure": sorted}, r"gave \[1, 1\] for the dice 1-1"),
        ({"measure": lambda dice: None}, "gave None"),
        ({"measure": lambda dice: float("nan")}, "gave nan"),
        ({"measure": lambda dice: dice[2]}, "raised IndexError on the dice 1-1"),
    ],
)
def test_a_bad_lab_is_refused(arguments, words):
    with pytest.raises(YahtzeeError, match=words):
        Dice(**arguments)


def test_a_refusal_changes_nothing():
    dice = Dice(10, seed=2, measure=lambda dice: 1 // (dice.count(6) - 5))
    with pytest.raises(traitlets.TraitError, match="Roll first"):
        dice.held = [True] * 10
    dice.roll()
    before = dice.values, dice.held, dice.tally, state(dice)
    for times in (0, 2.5, 10**7, 10_000):
        with pytest.raises(YahtzeeError, match=r"1 to 1,000,000 times|ZeroDivisionError"):
            dice.roll(times)
    bad = [("held", [1] * 10), ("values", [7] * 10), ("values", [6, 1] * 5), ("tally", {2: 1})]
    for name, value in bad:
        with pytest.raises(traitlets.TraitError):
            setattr(dice, name, value)
    assert (dice.values, dice.held, dice.tally, state(dice)) == before
    dice.held = [True] * 10
    assert "Release one" in ask(dice.controller, "roll", times=1)["error"]


def test_an_own_measure_sees_the_order_and_says_its_limits():
    assert Dice(2, 2, measure=lambda dice: dice[0] - dice[1]).exact[-1] == Fraction(1, 4)
    assert list(Dice(1, 3, measure=lambda dice: dice[0] % 3 or "top").exact) == [1, 2, "top"]
    assert "200 commonest of 216" in state(Dice(3, measure=tuple))["note"]
    dice = Dice(10, 20, measure=lambda dice: dice[0])
    dice.roll(5)
    with pytest.raises(YahtzeeError, match=r"10,240,000,000,000 ways.*up to 1,000,000"):
        _ = dice.exact
    assert "up to 1,000,000" in state(dice)["note"]
    assert {row["exact"] for row in dice.rows} == {None}
    assert dice.controller.staging() is None
    with refused("not_supported"):
        embed(dice, SITE)


def test_rows_export_to_csv_and_pandas_and_text_stays_text(tmp_path):
    dice = Dice(1, 2, seed=1, measure=lambda dice: ["=1+1", "<b>"][dice[0] - 1])
    dice.roll(4)
    dice.to_csv(tmp_path / "dice.csv")
    text = (tmp_path / "dice.csv").read_bytes().decode()
    assert ask(dice.controller, "download")["file"] == text
    assert '"\'=1+1"' in text
    assert dice.to_pandas()[["count", "share", "exact"]].sum().tolist() == [4, 1, 1]
    assert "&lt;b&gt;" in dice._repr_mimebundle_()[0]["image/svg+xml"]


@pytest.mark.parametrize("ending", ["", ".", "&utm_source=mail&device=c"])
def test_a_link_gives_the_same_rolls(ending):
    dice = Dice(3, 8, seed=5, measure=max)
    assert link(dice, SITE) == f"{SITE}play/?dice=3&sides=8&measure=max&seed=5"
    page, _ = open_link(link(dice, SITE) + ending)
    ask(page, "roll", times=10)
    assert (page.lab.values, page.lab.tally) == (dice.roll(10), dice.tally)


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ("dice=12", "1 to 10 dice, not 12"),
        ("dice=2&measur=max", "may mean measure"),
        ("dice=2&measure=print", "no measure 'print'"),
        ("sides=8", "how many dice"),
        ("dice=2&players=Ada", "don't go together"),
        ("players=Ada&device=phone&side=left", "^$"),
    ],
)
def test_a_link_says_what_is_wrong_with_it(query, problem):
    _, update = open_link(f"{SITE}play/?{query}")
    assert re.search(problem, update["problem"])
    assert update["summary"]["game"] != "dice"


@pytest.mark.parametrize("seed", [None, 1])
def test_on_a_lesson_page_only_a_seed_gives_visitors_the_same_rolls(seed):
    dice, found = Dice(10, 20, seed=seed), set()
    dice.roll(3)
    for _ in range(2):
        worker = Worker()
        visit = {"resumed": None, "revision": 0, "language": "en"}
        tell(worker, open=visit | {"staging": dice.controller.staging()})
        update = tell(worker, action={"type": "roll", "times": 1})
        assert update["summary"]["rolls"] == 4
        found.add(tuple(update["traits"]["_state"]["values"]))
    assert len(found) == (1 if seed else 2)


def test_a_stored_lab_opens_and_rolls_on():
    page, _ = open_link("", resumed=STORED)
    assert json.loads(page.stored()) == json.loads(STORED)
    dice = Dice(2, seed=1)
    dice.controller.restore(json.loads(STORED))
    assert (dice.held, sum(dice.tally.values())) == ((True, False), 5)
    dice.held = (False, False)
    assert (dice.roll(), sum(dice.tally.values())) == (Dice(2, seed=1).roll(26), 21)
    assert not Dice(3, seed=1).controller.inherit(json.loads(STORED))


@pytest.mark.parametrize("field", json.loads(STORED))
def test_a_damaged_lab_is_refused(field):
    for value in (None, "x", [[1]], [{"lying": [0, 0], "counts": [[7, -1]]}]):
        _, update = open_link("", resumed=json.dumps(json.loads(STORED) | {field: value}))
        assert update["problem"]


def test_a_lab_in_a_pseudo_language_has_no_english():
    lab = DiceController(Lab(2, 6, 1, "alike"), pseudo())
    ask(lab, "roll", times=10), ask(lab, "hold", place=0), ask(lab, "roll", times=10)
    drawn = lab.traits()["_state"]
    said = [drawn[part] for part in ("title", "measure", "prompt", "progress")]
    assert not re.search("[A-Za-z]{2}", " ".join(said))
