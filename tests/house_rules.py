"""House rules that many tests share, and seeded random ones."""

import random

from yahtzee_widget import Box, CustomBox, Rules

EVENS = CustomBox("Evens", lambda dice: sum(d for d in dice if d % 2 == 0), "Add the even dice")
CUSTOM = [
    EVENS,
    # A nickname of three of a kind.
    CustomBox("Trips", lambda dice: 999 * (dice.count(dice[2]) == 3)),
    CustomBox("<b>≥20</b> & ü", lambda dice: 7 + (sum(dice) >= 20), "=1+1 <i>{x}</i>"),
    *(CustomBox(f"Die {n + 1}", lambda dice, n=n: dice[n] ** 2) for n in range(5)),
]


def random_rules(seed, most_boxes=20, most_rolls=5, maker=None):
    chance = random.Random(seed)
    # Half of the sheets have the Yahtzee box, since the joker has the most special cases.
    offered = [*(box for box in Box if box != "yahtzee"), "one_pair", "two_pairs", *CUSTOM]
    boxes = chance.sample(offered, chance.randint(1, most_boxes))
    if seed % 2:
        boxes[chance.randrange(len(boxes))] = "yahtzee"
    maker = maker or chance.choice([Rules, Rules, Rules, Rules.yatzy, Rules.yacht])
    joker = {"joker": chance.choice(["forced", "free", "none"])} if maker is Rules else {}
    fixed = [box for box in maker(boxes=boxes).points if chance.random() < 0.5]
    return maker(
        boxes=boxes,
        points={box: chance.choice([0, 1, 30, 999]) for box in fixed},
        rolls=chance.randint(1, most_rolls),
        upper_bonus=chance.choice([0, 20, 35, 999]),
        upper_bonus_from=chance.choice([1, 8, 15, 30, 63, 105]),
        name=chance.choice(["", "Gran's rules, no. 2!", "100% = <ok>"]),
        **joker,
    )
