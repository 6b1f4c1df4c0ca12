"""One exercise of every kind, with an answer that is wrong."""

from fractions import Fraction

from yahtzee_widget import Exercise, FreeForAll, Game, Quiz, Rules, Score, Take


def staged(game, dice):
    game.roll(landed=dice)
    return game


def every_kind():
    likelier = "You throw [1 3 6] again. Which is likelier?"
    why = {
        "a straight": r"Only $4 \times 3!$ of the $6^3$ throws run.",
        "a pair": "It has 90 ways.",
    }
    sixth = [r"$\frac{1}{6}$", r"$\frac{6}{36}$", r"$\frac{1}{\sqrt{6}}$", r"$1 / \binom{4}{2}$"]
    mat = FreeForAll(["Ada", "Bo"], seed=1, deck=[{"box": "chance", "points": 3, "copies": 9}])
    triple = Game({"Ada": [{"ones": 3}, {}, {}]}, rules=Rules.triple(multipliers=(1, 2, 3)))
    return [
        (Exercise.choice(likelier, ["a pair", "a straight"], "a pair", why), "a straight"),
        (Exercise.choice("Which equal $P(X_1 = 6)$?", sixth, [*sixth[:2], sixth[3]]), sixth[:2]),
        (Exercise.number("What is the chance of [6 6]?", Fraction(1, 36), why="$6^2 = 36$."), 0.03),
        (Exercise.number("A go costs $5 or $6. What is the mean?", 5.5, tolerance=0.1), "5,7"),
        (Exercise.odds("yahtzee", rolls_left=1), "2%"),
        (Exercise.score("44425", "fours", text="Look for [4]."), 19),
        (Exercise.make("full house"), "22226"),
        (Exercise.joker("44444", {"yahtzee": 50, "fours": 12}), "chance"),
        (Exercise.cards("23456", ["ones", "chance"], {"Bo": ("large straight", "12345")}), {1}),
        (Exercise.keep("11666", sheet={"sixes": 18, "chance": 22}), "11"),
        (Exercise.box("11236"), "chance"),
        (Exercise.play(staged(Game(seed=1), "44425"), Score("fours"), "Use [4]."), Score("twos")),
        (Exercise.play(staged(triple, "23456"), Score("large straight", 2)), Score("chance", 0)),
        (Exercise.play(staged(mat, "23456"), Take(0)), Score("chance")),
    ]


def quiz_of_every_kind():
    return Quiz([exercise for exercise, _ in every_kind()], "Week 1")
