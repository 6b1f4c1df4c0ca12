"""A pupil's answers to the programming lessons, which ship only with stubs."""

import re

SOLUTIONS = {
    "chance": "return sum(dice)",
    "upper": "return face * dice.count(face)",
    "yahtzee": "return 50 if len(set(dice)) == 1 else 0",
    "three_of_a_kind": "return sum(dice) if max(map(dice.count, dice)) >= 3 else 0",
    "full_house": "return 25 if sorted(map(dice.count, set(dice))) == [2, 3] else 0",
    "large_straight": "return 40 if sorted(dice) in ([1, 2, 3, 4, 5], [2, 3, 4, 5, 6]) else 0",
    "small_straight": """
        runs = [range(low, low + 4) for low in (1, 2, 3)]
        return 30 if any(all(face in dice for face in run) for run in runs) else 0""",
    "die_value": """
        again = die_value(rolls - 1) if rolls > 1 else 0
        return sum(max(face, again) for face in range(1, 7)) / 6""",
    "end_value": """
        later = sum(LATER[box] for box in boxes)
        return max(points(dice, box) + later - LATER[box] for box in boxes)""",
    "keep_value": """
        ways = throws(5 - len(keep))
        return sum(chance * end_value(keep + thrown, boxes) for thrown, chance in ways)""",
    "best": """
        boxes = tuple(view.options())
        keep = max(possible_keeps(view.dice), key=lambda keep: keep_value(keep, boxes))
        if view.rolls_left and len(keep) < 5:
            return view.keep(keep)
        return view.score(max(boxes, key=lambda box: points(view.dice, box) - LATER[box]))""",
}
# Lesson 7's `mine`, with the ideas that the lesson lists.
MINE = """
def mine(view):
    options, dice = view.options(), view.dice
    if options.get("large_straight") or options.get("yahtzee") or options.get("full_house"):
        return hasty(view)
    upper = dict(enumerate(["ones", "twos", "threes", "fours", "fives", "sixes"], 1))
    for run in ([2, 3, 4, 5], [3, 4, 5, 6], [1, 2, 3, 4]):
        if set(run) <= set(dice) and {"small_straight", "large_straight"} & set(options):
            if view.rolls_left:
                return view.keep(run)
            if "small_straight" in options:
                return view.score("small_straight")
    face = max(dice, key=lambda face: (upper[face] in options, dice.count(face), face))
    if view.rolls_left and dice.count(face) < 5:
        return view.keep([face] * dice.count(face))
    if dice.count(face) >= 3 and upper[face] in options:
        return view.score(upper[face])
    if max(options.values()) < 15 and "ones" in options:
        return view.score("ones")
    return hasty(view)
"""


def solved(source):
    """A cell's text, with its stub written."""
    if source.startswith("def mine("):
        return MINE
    if "Replace this line" not in source:
        return source
    lines = SOLUTIONS[re.search(r"def (\w+)", source)[1]].strip().split("\n        ")
    return re.sub("pass  # Replace.*", "\n    ".join(lines), source)
