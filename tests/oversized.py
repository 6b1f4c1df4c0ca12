"""Values that are far too large, and every argument of the public API that could be given one."""

import itertools
import os
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cache
from pathlib import Path

import yahtzee_widget as y
from yahtzee_widget import coach

# Two combining classes in the wrong order, which normalising sorts in quadratic time.
MARKS = "a" + "\u0301" * 200_000 + "\u0316" * 200_000
DIGITS = "1" * 10**7


def nested(kind=list):
    value = kind()
    for _ in range(5_000):
        value = {"k": value} if kind is dict else kind([value])
    return value


class EndlessMapping(Mapping):
    def __iter__(self):
        return map(str, itertools.count())

    def __getitem__(self, key):
        if not str(key).isdigit():
            raise KeyError(key)
        return "tips"

    def __len__(self):
        return 10**12


# Each is made by a call, since an iterator is used up.
TEXTS = {"digits": lambda: DIGITS, "marks": lambda: MARKS, "commas": lambda: "1," * 10**6}
NUMBERS = {
    "int": lambda: 10**5000,
    "negative": lambda: -(10**5000),
    "tiny decimal": lambda: Decimal("1e-999999999"),
    "vast decimal": lambda: Decimal("1e999999999"),
    "long decimal": lambda: Decimal("1." + "1" * 10**6),
    "tiny fraction": lambda: Fraction(1, 10**5000),
    "vast fraction": lambda: Fraction(10**5000, 3),
}
COLLECTIONS = {
    "endless numbers": lambda: itertools.repeat(1),
    "endless words": lambda: itertools.repeat("tips"),
    "range": lambda: range(1, 10**18),
    "long list": lambda: [1] * 10**6,
    "endless mapping": EndlessMapping,
    "deep list": nested,
    "deep tuple": lambda: nested(tuple),
    "deep dict": lambda: nested(dict),
}
OVERSIZED = TEXTS | NUMBERS | COLLECTIONS


def inside(usual, make):
    """An oversized value in place of a usual one, and in place of each kind of part that it has."""
    yield make
    if isinstance(usual, list | tuple) and usual:
        for first in inside(usual[0], make):
            yield lambda first=first: type(usual)([first(), *usual[1:]])
    elif isinstance(usual, dict):
        for key, value in usual.items():
            for other in inside(value, make):
                yield lambda key=key, other=other: usual | {key: other()}
        if usual and make not in COLLECTIONS.values():
            yield lambda: {make(): next(iter(usual.values()))}


def rolled(**options):
    game = y.Game(["Ada"], **options)
    game.roll(landed="44254")
    return game


def scored():
    game = rolled(rules=y.Rules(real_dice=True))
    game.score("fours")
    return game


def mat():
    game = y.FreeForAll(["Ada", "Bo"], seed=8676, first="Ada")
    game.roll(landed="12345")
    return game


def exercise():
    return y.Exercise.score("44425", "fours")


def results():
    os.makedirs("class", exist_ok=True)
    Path("class.csv").write_text("Name,ID\nAda Lovelace,17")
    return y.read_class("class", "class.csv")


@cache
def cup():
    return coach.tournament({"Ada": "beginner"}, games=1)


SHEET, DECK = {"yahtzee": 50}, [{"box": "chance", "points": 1, "copies": 3}]
DICE, SITE, FILE = [4, 4, 2, 5, 4], "https://example.org/", {"path": "saved"}
RUN = {"games": 1}

# By its name in public_api.txt: what gives the function, and arguments that it accepts. Those
# that are left out have defaults.
CALLS = {
    "CustomBox": (lambda: y.CustomBox, {"name": "Top", "function": max}),
    "Dice": (lambda: y.Dice, {}),
    "Dice.roll": (lambda: y.Dice().roll, {}),
    "Dice.to_csv": (lambda: y.Dice().to_csv, FILE),
    "Exercise": (lambda: y.Exercise, {"question": exercise().controller.record.items[0].question}),
    "Exercise.bot": (lambda: y.Exercise.bot, {"strategy": "beginner", "mean": 1} | RUN),
    "Exercise.box": (lambda: y.Exercise.box, {"dice": DICE, "sheet": SHEET}),
    "Exercise.cards": (
        lambda: y.Exercise.cards,
        {"dice": DICE, "centre": ["ones"], "homes": {"Bo": ("chance", "12345")}},
    ),
    "Exercise.check": (lambda: exercise().check, {"answer": 12}),
    "Exercise.choice": (
        lambda: y.Exercise.choice,
        {"question": "q", "options": ["a", "b"], "right": ["b"], "why": {"b": "So."}},
    ),
    "Exercise.function": (
        lambda: y.Exercise.function,
        {"function": sum, "like": "chance", "cases": [(DICE,)]},
    ),
    "Exercise.joker": (lambda: y.Exercise.joker, {"dice": "44444", "sheet": SHEET}),
    "Exercise.keep": (lambda: y.Exercise.keep, {"dice": DICE, "sheet": SHEET}),
    "Exercise.make": (lambda: y.Exercise.make, {"box": "fours"}),
    "Exercise.number": (lambda: y.Exercise.number, {"question": "q", "value": 1}),
    "Exercise.odds": (lambda: y.Exercise.odds, {"box": "fours", "dice": DICE, "rolls_left": 1}),
    "Exercise.play": (lambda: y.Exercise.play, {"game": rolled(), "goal": [y.Score("fours")]}),
    "Exercise.save": (lambda: exercise().save, FILE | {"pupil": "Ada"}),
    "Exercise.score": (lambda: y.Exercise.score, {"dice": DICE, "box": "fours"}),
    "FreeForAll": (lambda: y.FreeForAll, {"players": ["Ada", "Bo"], "deck": DECK}),
    "FreeForAll.load": (lambda: y.FreeForAll.load, FILE),
    "FreeForAll.play": (lambda: mat().play, {"move": y.Roll()}),
    "FreeForAll.roll": (lambda: mat().roll, {}),
    "FreeForAll.save": (lambda: mat().save, FILE),
    "FreeForAll.steal": (lambda: mat().steal, {"player": "Bo"}),
    "FreeForAll.take": (lambda: mat().take, {"card": 0}),
    "Game": (lambda: y.Game, {"players": {"Ada": SHEET}}),
    "Game.correct": (lambda: scored().correct, {"player": "Ada", "box": "fours", "points": 16}),
    "Game.load": (lambda: y.Game.load, FILE),
    "Game.options": (lambda: rolled().options, {}),
    "Game.play": (lambda: rolled().play, {"move": y.Roll()}),
    "Game.roll": (lambda: rolled().roll, {"keep": [4], "landed": [1, 2, 3, 4]}),
    "Game.save": (lambda: rolled().save, FILE),
    "Game.score": (lambda: rolled().score, {"box": "fours"}),
    "MatView.fork": (lambda: mat().view().fork, {}),
    "MatView.keep": (lambda: mat().view().keep, {"faces": [1]}),
    "MatView.steal": (lambda: mat().view().steal, {"player": "Bo"}),
    "MatView.take": (lambda: mat().view().take, {"card": 0}),
    "Quiz": (lambda: y.Quiz, {"exercises": [exercise()]}),
    "Quiz.puzzles": (lambda: y.Quiz.puzzles, {"count": 1, "seed": 1}),
    "Quiz.save": (lambda: y.Quiz([exercise()]).save, FILE | {"pupil": "Ada"}),
    "Roll": (lambda: y.Roll, {"held": [0], "landed": [1]}),
    "Rules": (lambda: y.Rules, {"multipliers": [1], "boxes": ["yahtzee"], "points": SHEET}),
    "Rules.yacht": (lambda: y.Rules.yacht, {}),
    "Rules.triple": (lambda: y.Rules.triple, {"multipliers": [1, 2, 3]}),
    "Rules.yatzy": (lambda: y.Rules.yatzy, {}),
    "Score": (lambda: y.Score, {"box": "fours"}),
    "Sheet": (lambda: y.Sheet, {"boxes": SHEET}),
    "Sheet.options": (lambda: y.Sheet().options, {"dice": DICE}),
    "Sheet.write": (lambda: y.Sheet().write, {"box": "fours", "dice": DICE}),
    "Steal": (lambda: y.Steal, {"player": "Bo"}),
    "Take": (lambda: y.Take, {"card": 0}),
    "View.fork": (lambda: rolled().view().fork, {}),
    "View.keep": (lambda: rolled().view().keep, {"faces": [4]}),
    "View.options": (lambda: rolled().view().options, {}),
    "View.score": (lambda: rolled().view().score, {"box": "fours"}),
    "Yahtzee": (lambda: y.Yahtzee, {"players": ["Ada"], "bots": {"Ada": "tips"}}),
    "embed": (lambda: y.embed, {"subject": rolled(), "site": SITE}),
    "link": (lambda: y.link, {"subject": rolled(), "site": SITE}),
    "picture": (lambda: y.picture, {"subject": DICE}),
    "read_class": (
        lambda: results() and y.read_class,
        {"folder": "class", "roster": "class.csv", "name_columns": ["Name"]}
        | {"names": {"Ada": "Ada Lovelace"}},
    ),
    "score": (lambda: y.score, {"dice": DICE, "box": "fours"}),
    "score_sheet": (lambda: y.score_sheet, {}),
    "worksheet": (lambda: y.worksheet, {"quiz": exercise()}),
    "coach.advise": (lambda: coach.advise, {"dice": DICE, "sheet": SHEET}),
    "coach.best_keep": (lambda: coach.best_keep, {"box": "fours", "dice": DICE}),
    "coach.compare": (lambda: coach.compare, {"strategies": {"Ada": "tips"}} | RUN),
    "coach.expected_total": (lambda: coach.expected_total, {"sheet": SHEET}),
    "coach.odds": (lambda: coach.odds, {"box": "fours", "dice": DICE, "keep": [4]}),
    "coach.review": (lambda: coach.review, {"game": rolled()}),
    "coach.simulate": (lambda: coach.simulate, {"strategy": "tips"} | RUN),
    "coach.tournament": (lambda: coach.tournament, {"bots": {"Ada": "tips"}} | RUN),
    "coach.win_chances": (lambda: coach.win_chances, {"game": rolled()}),
    **{
        f"coach.{bot}": (lambda bot=bot: getattr(coach, bot), {"view": rolled().view()})
        for bot in ("beginner", "tips", "strongest", "optimal", "champion")
    },
    "Home.is_beaten_by": (lambda: home().is_beaten_by, {"dice": (2, 3, 4, 5, 6)}),
    "Comparison.lead": (lambda: coach.compare(["tips"], 1).lead, {"one": "tips", "other": "tips"}),
    "Comparison.to_csv": (lambda: coach.compare(["tips"], 1).to_csv, FILE),
    "Simulation.to_csv": (lambda: coach.simulate("tips", 1).to_csv, FILE),
    "Tournament.to_csv": (lambda: cup().to_csv, FILE),
    "Picture.save": (lambda: y.picture(DICE).save, FILE),
    "ClassResults.to_csv": (lambda: results().to_csv, FILE),
    "ClassResults.to_gradebook": (lambda: results().to_gradebook, FILE),
}


def home():
    game = mat()
    game.take("large straight")
    return game.homes["Ada"]
