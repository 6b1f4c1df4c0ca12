"""Follows each lesson's instructions, and checks what its text promises."""

import re

from playwright.sync_api import expect


def follow_the_rules_lesson(notebook):
    places = iter(range(10))
    tables = map(notebook.table, places)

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

    next(places)
    notebook.quiz(2).solve(9, 18, (2, 2, 3, 3, 3), 30, 0)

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


def follow_the_bonus_lesson(notebook):
    table = notebook.table(1)
    table.write("Four of a kind")
    expect(table.status).to_contain_text("You wrote 22 in four of a kind.")
    table.button("Undo").click()
    table.write("Fours")
    expect(table.status).to_contain_text("wrote 16 in fours, and earned the upper bonus of 35")
    notebook.quiz(3).solve(["Fives"])


def follow_the_triple_lesson(notebook):
    def gain(table, label):
        seat = table.button(re.compile("^Sheet for You"))
        before = int(seat.locator("b").inner_text())
        table.write(label)
        return int(seat.locator("b").inner_text()) - before

    table = notebook.table(0)
    table.roll()
    assert gain(table, "Large straight, third sheet") == 120
    table.roll()
    assert gain(table, "Ones, first sheet") == 2
    assert gain(notebook.table(1), "Sixes, third sheet") == 159
    assert gain(notebook.table(2), "Fours, second sheet") == 240
    table = notebook.table(3)
    expect(table.root.locator('.box[aria-disabled="false"]')).to_have_count(1)
    table.write("Chance, first sheet")
    table.roll()
    expect(table.box("Ones, second sheet")).to_be_enabled()
    expect(notebook.table(5).root).to_contain_text("251 more to win")


def follow_the_free_for_all_lesson(notebook):
    take, steal, bank, bust, yahtzee = map(notebook.table, range(5))
    take.roll()
    expect(take.root.locator('[data-lit="true"]')).to_have_count(2)
    take.button(re.compile("^Full house in the centre: Take 7")).click()
    expect(take.status).to_contain_text("You took full house.")

    assert steal.roll() == (2, 3, 4, 5, 6)
    steal.button(re.compile("on the home of Bo: Steal 9")).click()
    expect(steal.root.get_by_role("group", name="Home of You")).to_contain_text("Can't be beaten")

    bank.button(re.compile("^Fives in the centre")).click()
    expect(bank.status).to_contain_text("You banked full house for 7.")

    bust.button("Bust").click()
    expect(bust.root.locator(".card .chip")).to_have_text(["1"] * 3)

    yahtzee.hold(*(number for number, face in enumerate(yahtzee.roll(), 1) if face == 6))
    yahtzee.roll_button.click()
    expect(yahtzee.status).to_contain_text("You rolled a Yahtzee and banked 10.")


def follow_the_bot_lesson(notebook):
    expect(notebook.page.locator(".jp-RenderedSVG, .jp-RenderedImage")).to_have_count(3)
    table = notebook.table(2)
    table.roll()
    table.write("Chance")
    expect(table.status).to_contain_text(re.compile("You Turn 2.*Mine (wrote|scratched)"))


FOLLOW = {
    "02-bonuses-and-jokers": follow_the_bonus_lesson,
    "03-triple-and-solo": follow_the_triple_lesson,
    "04-free-for-all": follow_the_free_for_all_lesson,
    "05-odds": lambda notebook: notebook.quiz(0).solve(15),
    "06-strategy": lambda notebook: notebook.quiz(0).solve({4, 5}, {1, 2, 3}, {1, 2}),
    "07-your-own-bot": follow_the_bot_lesson,
    "08-your-own-lesson": lambda notebook: notebook.quiz(1).solve(12),
}
