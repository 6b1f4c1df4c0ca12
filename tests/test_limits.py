"""Whatever is far too large is refused before any work is done on it, with the limit."""

import inspect
import itertools
import json
import re
from decimal import Decimal
from fractions import Fraction

import pytest

import yahtzee_widget as y
from tests.oversized import CALLS, DIGITS, MARKS, NUMBERS, OVERSIZED, inside, nested, rolled, scored
from tests.support import ROOT, ask, facts, open_link, sample
from yahtzee_widget import YahtzeeError, coach
from yahtzee_widget.games import saves
from yahtzee_widget.quiz.reader import read_quiz
from yahtzee_widget.table.controller import GameController

# Each of these does no work on the value, or takes it to mean something small.
TAKEN = {
    ("Exercise.bot", "mean"): "long decimal",  # It is 1.11.
    ("Exercise.check", "answer"): "",  # What is no answer isn't right.
    ("Exercise.choice", "options"): "(tiny|vast) decimal",  # It is shown as 1E-999999999.
    ("coach.compare", "strategies"): "(tiny|vast) decimal",
    ("coach.tournament", "bots"): "(tiny|vast) decimal",
    ("coach.tournament", "timeout"): "int|vast fraction",  # It is as good as math.inf.
    ("link", "replay"): "",
    ("embed", "replay"): "",
}


def test_every_public_function_with_arguments_is_tried():
    lines = (ROOT / "tests" / "public_api.txt").read_text().replace("yahtzee_widget.", "")
    assert set(re.findall(r"(?m)^([\w.]+)\([^)]", lines)) == set(CALLS)


@pytest.mark.parametrize("name", CALLS)
def test_every_argument_refuses_what_is_oversized(name):
    get, usual = CALLS[name]
    function, taken, longest = get(), [], 0
    parameters = inspect.signature(function).parameters.keys() - {"widget_options", "house_rules"}
    for parameter, (kind, make) in itertools.product(sorted(parameters), OVERSIZED.items()):
        for make_argument in inside(usual.get(parameter), make):
            try:
                result = function(**usual | {parameter: make_argument()})
            except YahtzeeError as error:
                longest = max(longest, len(str(error)))
                continue
            # A tournament's refusal of one bot doesn't stop the others.
            is_out = name == "coach.tournament" and result.failed
            if not (is_out or re.match(TAKEN.get((name, parameter), "$^"), kind)):
                taken.append((parameter, kind))
    assert taken == []
    assert longest < 600


@pytest.mark.parametrize(
    ("call", "limit"),
    [
        (lambda: y.score(DIGITS, "ones"), "10,000,000 characters long, and the limit is 1,000"),
        (lambda: y.score("11111", MARKS), "the limit is 1,000"),
        (lambda: y.score(itertools.repeat(1), "ones"), "any list of dice is 1,000"),
        (
            lambda: y.Exercise.choice("q", [1, 2], range(10**18)),
            "more items than the limit of 1,000",
        ),
        (lambda: y.Exercise.number("q", Decimal("1e-999999999")), "power of ten from -99 to 99"),
        (lambda: y.Exercise.number("q", Fraction(1, 10**5000)), "a number is 60 characters"),
        (lambda: y.Exercise.number("q", 1, tolerance=10**5000), "a number is 60 characters"),
        (lambda: y.Exercise.number(DIGITS, 1), "up to 1000 printable characters"),
        (lambda: y.Game([MARKS]), "400001 characters. Shorten it to 100"),
        (lambda: y.Game(["Ada"], first=MARKS), "the limit is 1,000"),
        (lambda: y.Game.load(DIGITS), "the limit is 4,096"),
        (lambda: y.Rules(target=10**5000), "from 0 to 1574"),
        (lambda: y.Rules(target=Decimal("1e-999999999")), "from 0 to 1574"),
        (lambda: y.Sheet({"ones": 10**5000}), "That box can hold 0 to 5"),
        (lambda: y.Box(10**5000), "The boxes are ones"),
        (lambda: y.Box(nested()), "The boxes are ones"),
        (lambda: y.Dice(measure=lambda dice: 10**5000), "a label is 1,000 characters"),
        (lambda: coach.compare(itertools.repeat("tips")), "the limit of 10,000"),
        (lambda: coach.compare({10**5000: "tips"}), "a label is 1,000 characters"),
    ],
)
def test_the_refusal_names_the_limit(call, limit):
    with pytest.raises(YahtzeeError, match=limit):
        call()


def test_what_is_within_the_limits_is_read_as_before():
    assert y.Game([" " * 500 + "e\u0301" * 100]).players == ("é" * 100,)
    assert y.score([Decimal("4.0"), Fraction(8, 2), 4.0, "4", 6], "fours") == 16
    assert y.Sheet({"ones": Decimal("NaN"), "twos": float("nan")}) == y.Sheet()
    assert y.Exercise.number("q", Decimal("1e-99")).solution == Fraction(1, 10**99)
    assert f"<title>{'-'.join('6' * 150)}</title>" in str(y.picture([6] * 150))
    with pytest.raises(YahtzeeError, match="whole number"):
        y.Rules(target=Decimal("250.000000000000000000001"))


@pytest.mark.parametrize(
    "exercise",
    [
        lambda: y.Exercise.number("q", 2),
        lambda: y.Exercise.odds("yahtzee"),
        lambda: y.Exercise.choice("q", ["x", "y"], "y"),
        lambda: y.Exercise.joker("44444", {"yahtzee": 50}),
        lambda: y.Exercise.cards("12345", ["ones"]),
        lambda: y.Exercise.keep("11666"),
        lambda: y.Exercise.box("11666"),
        lambda: y.Exercise.make("fours"),
        lambda: y.Exercise.play(rolled(), y.Score("fours")),
    ],
)
def test_no_oversized_answer_is_right(exercise):
    check = exercise().check
    assert not any(check(make()) for make in OVERSIZED.values())


SPOT = {"seat": 0, "box": "fours", "sheet": 0}
ACTIONS = {
    "roll": {"landed": [1, 2, 3, 4, 5]},
    "hold": {"held": [False] * 5},
    "score": {"box": "ones", "sheet": 0, "points": 3},
    "filling": SPOT,
    "correct": SPOT | {"to_box": "fours", "to_sheet": 0, "points": 16},
    "step": {"to": 0},
    "new_game": {"setup": {"game": "solo", "players": ["Ada"], "target": 250, "seed": 1}},
    "open": {"data": ""},
}


@pytest.mark.parametrize("action", ACTIONS)
def test_a_table_refuses_an_oversized_field_and_changes_nothing(action):
    table = GameController(scored())
    before, others = facts(table.game), {"name": "a", "extra": False, "is_sure": False}
    for make in (lambda: DIGITS, lambda: MARKS, NUMBERS["int"], OVERSIZED["long list"], nested):
        for field, usual in ACTIONS[action].items():
            for value in inside(usual, make):
                reply = ask(table, action, **others | ACTIONS[action] | {field: value()})
                assert 0 < len(reply["error"]) < 600
    assert facts(table.game) == before


@pytest.mark.parametrize(
    ("tail", "limit"),
    [
        ("seed=" + "1" * 40_000, "over 32,000 characters"),
        ("&players=." * 3000, "over 200 parts"),
        ("seed=1" + "?a=" * 10_000, "A seed is"),
        ("players=a" + "\u0301\u0316" * 15_000, "Shorten it to 100"),
    ],
    ids=["length", "parts", "mangled parts", "name"],
)
def test_an_oversized_link(tail, limit):
    assert limit in open_link(f"?{tail}")[1]["problem"]


def test_oversized_parts_of_a_file_that_is_under_a_megabyte():
    game = saves.document(rolled())
    game["moves"][0]["player"] = MARKS
    with pytest.raises(y.SaveError, match="the limit is 1,000"):
        saves.loads(json.dumps(game, ensure_ascii=False).encode(), "game.json")
    quiz = sample("own-questions")
    quiz["exercises"][0]["answers"] *= 10_000
    with pytest.raises(YahtzeeError, match="the limit of 200"):
        read_quiz(quiz)
