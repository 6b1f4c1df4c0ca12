"""A user's program passes their own strict mypy, and their mistakes don't."""

from pathlib import Path

from mypy import api

PROGRAM = """
from yahtzee_widget import Box, Sheet
from yahtzee_widget import Exercise, FreeForAll, Game, MatView, Move, Quiz, View, Yahtzee, coach

def hasty(view: View) -> Move:
    options = view.options()
    return view.score(max(options, key=lambda box: options[box]))

def first_card(view: MatView) -> Move:
    return view.take(0)

def total(table: Yahtzee) -> int:
    return table.game.sheets["Ada"][0].total

sheet: Sheet = Game().view().sheets["Ada"][0].write(Box.FOURS, "44254")
boxes: list[Box] = [*Box, Box("one_pair"), *sheet.open_boxes]
points: int = Yahtzee(["Ada"]).game.score("sixes")
total(Yahtzee(Game("Ada, Bo"), bots={"Ada": hasty, "Bo": coach.optimal}))
Yahtzee(FreeForAll(), bots={"Player 1": first_card, "Player 2": "tips"}).game.take(0)
mean: float = coach.simulate(hasty).mean + coach.compare([hasty, coach.tips])["hasty"].mean
solved: tuple[bool, ...] = Quiz([Exercise.keep("11666")]).solved

Yahtzee(["Ada"]).game.take(0)  # wrong
Yahtzee(FreeForAll()).game.score("sixes")  # wrong
coach.simulate(first_card)  # wrong
coach.simulate(lambda view: view.centre)  # wrong
"""


def test_a_users_mypy_finds_their_mistakes_and_nothing_else():
    Path("program.py").write_text(PROGRAM)
    report, *_ = api.run(["--strict", "program.py"])
    found = {int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line}
    wrong = {n for n, line in enumerate(PROGRAM.splitlines(), 1) if line.endswith("# wrong")}
    assert found == wrong, report
