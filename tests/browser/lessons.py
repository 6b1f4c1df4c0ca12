"""Follows each lesson's instructions, and checks what its text promises."""

import re

from playwright.sync_api import expect


def follow_the_rules_lesson(notebook):
    tables = map(notebook.table, range(10))

    roll_off = next(tables).root.get_by_role("list", name="Roll-off")
    expect(roll_off.get_by_role("listitem")).to_have_text(["Ada 21", "Bo 23"])
    expect(roll_off.get_by_role("img").first).to_have_accessible_name("2, 4, 4, 5, 6")

    turn = next(tables)
    assert turn.roll() == (4, 4, 2, 5, 4)
    turn.hold(1, 2, 5)
    assert turn.roll() == (4, 4, 4, 6, 4)
    expect(turn.box("Fours")).to_have_accessible_name("Fours: score 16")
    turn.write("Four of a kind")
    expect(turn.status).to_contain_text("You wrote 22")

    streak = next(tables)
    for box in ("Full house", "Small straight", "Large straight", "Three of a kind", "Chance"):
        streak.roll()
        streak.write(box)
        expect(streak.status).to_contain_text(re.compile(rf"wrote \d+ in {box.lower()}"))

    scratch = next(tables)
    assert scratch.dice() == (2, 3, 3, 6, 6)
    expect(scratch.root.locator('.box[aria-disabled="false"]')).to_have_count(2)
    expect(scratch.box("Large straight")).to_be_enabled()
    scratch.write("Yahtzee")
    expect(scratch.status).to_contain_text("You scratched Yahtzee")

    bonus = next(tables)
    expect(bonus.root).to_contain_text("45 of 63")
    bonus.roll()
    bonus.write("Sixes")
    expect(bonus.status).to_contain_text("earned the upper bonus of 35")

    yahtzee = next(tables)
    yahtzee.hold(*(number for number, face in enumerate(yahtzee.roll(), 1) if face == 6))
    assert (len(yahtzee.held()), yahtzee.roll()) == (4, (6,) * 5)

    for box, deed in [("Fours", "wrote 20"), ("Large straight", "wrote 40"), ("Ones", "scratched")]:
        joker = next(tables)
        for name, ending in [("Ada", ", and earned a Yahtzee bonus of 100"), ("Bo", r"\. Roll")]:
            assert joker.roll() == (4,) * 5
            joker.write(box)
            expect(joker.status).to_contain_text(re.compile(f"{name} {deed}[a-z ]+{ending}"))

    game = next(tables)
    game.press(game.button("Start game"))
    expect(game.root.get_by_role("dialog")).to_have_count(0)
    return game
