"""Does each lesson's tasks, on its page or in Jupyter, and checks what its text promises."""

import re

from playwright.sync_api import expect


def follow_the_rules_lesson(lesson):
    roll, hold, write, boxes, scratch, bonus, yahtzee = map(lesson.quiz, range(7))
    roll.roll()
    roll.is_right("You rolled 4-4-2-5-4.")
    hold.roll(1, 2, 5)
    hold.is_right("You kept 4-4-4 and rolled 4-6.")
    write.write("Four of a kind")
    write.is_right("You wrote 22")
    boxes.solve(9, 21, (2, 2, 3, 3, 3), 30)
    expect(scratch.root.locator(".box")).to_have_count(2)
    scratch.write("Yahtzee")
    scratch.is_right("You scratched Yahtzee")
    expect(bonus.root).to_contain_text("18 more earns 35")
    bonus.write("Sixes")
    bonus.is_right("earned the upper bonus of 35")
    yahtzee.roll_for(6)
    yahtzee.is_right("You kept 6-6-6-6 and rolled 6.")

    expect(yahtzee.root.locator(".cheer")).to_have_text("Yahtzee!")
    yahtzee.button("Next").click()
    expect(lesson.page.get_by_role("heading", name="6. A whole game")).to_be_in_viewport()

    game = lesson.table(7)
    game.status.click()  # Jupyter lays out a cell only once it is in view.
    expect(game.root.get_by_role("dialog")).to_have_count(0)
    return game


def follow_the_bonus_lesson(lesson):
    bonus = lesson.quiz(1)
    bonus.write("Four of a kind")
    expect(bonus.feedback).to_contain_text("Not quite. You wrote 22 in four of a kind.")
    bonus.button("Try again").click()
    bonus.write("Fours")
    bonus.is_right("wrote 16 in fours, and earned the upper bonus of 35")
    steps = [("Fours", "wrote 20"), ("Large straight", "wrote 40"), ("Ones", "scratched")]
    for place, (box, deed) in enumerate(steps, 3):
        joker = lesson.quiz(place)
        for name, ending in [("Ada", ", and earned a Yahtzee bonus of 100"), ("Bo", r"\.")]:
            expect(joker.root.locator(".task")).to_contain_text(name)
            joker.write(box)
            joker.is_right(re.compile(f"{name} {deed}[a-z ]+{ending}"))
            joker.button(re.compile("^(Next|See results)$")).click()
    lesson.quiz(6).solve(["Three of", "Four of", "Small", "Large"])


def follow_the_triple_lesson(lesson):
    def gain(task, label):
        task.write(label)
        task.is_right("The total goes")
        old, new = re.search(r"from (\d+) to (\d+)", task.feedback.inner_text()).groups()
        return int(new) - int(old)

    sheets, bonus, joker, in_turn = map(lesson.quiz, range(4))
    expect(sheets.button(re.compile("^Large straight, third.*counts 120"))).to_be_visible()
    sheets.write("Large straight, third sheet")
    sheets.button("Next").click()
    expect(sheets.root).to_contain_text("A poor roll")
    sheets.write("Ones, first sheet")
    sheets.is_right("You wrote 2")
    assert gain(bonus, "Sixes, third sheet") == 159
    assert gain(joker, "Fours, second sheet") == 240
    expect(in_turn.root.locator('.box[aria-disabled="false"]')).to_have_count(1)
    assert gain(in_turn, "Chance, first sheet") == 20
    yatzy = lesson.quiz(5)
    yatzy.write("Two pairs")
    yatzy.is_right("You wrote 22 in two pairs.")
    yatzy.button("Next").click()
    yatzy.solve(15)
    expect(lesson.table(6).root).to_contain_text("251 more to win")


def follow_the_free_for_all_lesson(lesson):
    take, steal, bank, bust, yahtzee = map(lesson.quiz, range(5))
    expect(take.root.locator('[data-lit="true"]')).to_have_count(2)
    take.button(re.compile("^Full house in the centre: Take 7")).click()
    take.is_right("You took Full house.")
    steal.button(re.compile("on the home of Bo: Steal 9")).click()
    steal.is_right("stole Large straight from Bo")
    bank.button(re.compile("^Fives in the centre")).click()
    bank.is_right("You banked Full house (+7).")
    bust.button("Bust").click()
    bust.is_right("You went bust.")
    expect(bust.root.locator(".card .chip")).to_have_text(["1"] * 3)
    yahtzee.roll_for(6)
    yahtzee.is_right("You rolled a Yahtzee (+10).")


def follow_the_bot_lesson(notebook):
    """In Jupyter alone, since its bot is written in a cell."""
    expect(notebook.page.locator(".jp-RenderedSVG, .jp-RenderedImage")).to_have_count(4)
    result = notebook.python("print(cup.leaderboard[0]['name'], *cup.failed)")
    assert result.split() == ["Tips", "Forgetful"]
    notebook.python("def mine(view): return view.score('yahtzee')")
    expect(notebook.quiz(2).root).to_contain_text("It averages 194.1.")
    table = notebook.table(3)
    table.roll()
    table.write("Chance")
    expect(table.status).to_contain_text(re.compile("You Turn 2.*Mine .* Yahtzee"))


def follow_the_odds_lesson(lesson):
    lesson.quiz(0).solve(["7"])
    lab = lesson.quiz(1)
    lab.button("Roll 10,000 times").click()
    expect(lab.root).to_contain_text("10,000 rolls.")
    lesson.quiz(2).solve("1/36", "1/9", "0.306")


def follow_the_strategy_lesson(lesson):
    lesson.quiz(0).solve({4, 5}, {1, 2, 3}, {1, 2})
    challenge = lesson.table(5)
    challenge.roll()
    expect(challenge.status).to_contain_text("Turn 11")


FOLLOW = {
    "02-bonuses-and-jokers": follow_the_bonus_lesson,
    "03-triple-and-solo": follow_the_triple_lesson,
    "04-free-for-all": follow_the_free_for_all_lesson,
    "05-odds": follow_the_odds_lesson,
    "06-strategy": follow_the_strategy_lesson,
    "07-your-own-bot": follow_the_bot_lesson,
    "08-your-own-lesson": lambda lesson: lesson.quiz(1).solve(12),
    "09-your-own-game": lambda lesson: lesson.quiz(0).solve("95"),
    "10-write-the-rules": lambda lesson: lesson.quiz(7).solve(["B"]),
    "11-solve-a-small-game": lambda lesson: lesson.quiz(0).solve("17/4"),
}
