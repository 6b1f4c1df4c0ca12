"""What Results shows of a class, and the CSV that it writes."""

import json

from tests.support import ask
from yahtzee_widget import Exercise, Quiz, read_class

from .hand_ins import MARK, WRONG, cells, game, on_page, quiz, read, zipped


def test_the_csv_has_a_column_for_each_question_and_no_empty_one():
    results = read({"a": quiz("Ada"), "b": quiz("Bo", (3, 19))}, "Name\nAda\nBo\nCy")
    results.to_csv("out.csv")
    columns = {heading: rest for heading, *rest in zip(*cells("out.csv"), strict=True)}
    assert all(map(any, columns.values()))
    names = [MARK, "Week 1: question 1", "Week 1: question 2"]
    assert [columns[name] for name in names] == [["2", "1", ""], ["1", "0", ""], ["1", "1", ""]]
    assert results.rows[0]["total"] is None


def test_the_average_leaves_out_unfinished_games():
    files = {"a": quiz("Ada"), "b": quiz("Bo", WRONG), "c": quiz("Cy", (12, 4))}
    files |= {"d": game("Ada"), "e": game("Bo", seed=1), "f": game("Cy", 4)}
    shown = on_page({name: text.encode() for name, text in files.items()})["results"]
    ada, bo, _ = (line["total"] for line in shown["games"][0]["lines"])
    assert (shown["quizzes"][0]["average"], shown["games"][0]["average"]) == (1, (ada + bo) / 2)


def test_maths_and_dice_are_drawn_but_python_gets_text():
    options = [r"$\frac{1}{6}$", r"$\frac{1}{2}$ <b>"]
    choice = Exercise.choice(r"Is [6] as likely as $\frac{1}{2}$?", options, options[0])
    made = Quiz([choice, Exercise.score("44425", "fours")]).controller
    ask(made, "answer", answer=[1])
    shown = on_page({"a.json": made.stored().encode()})["results"]["quizzes"][0]
    asked, scored = shown["questions"]
    assert "\\\\frac" not in json.dumps(shown)
    drawn, *_, typed = filter(None, asked["wrong"])
    assert ("mfrac" in str(drawn["maths"]), typed) == (True, " <b>")
    assert shown["lines"][0]["questions"][0]["answers"] == [asked["wrong"]]
    assert ({"dice": [6]} in asked["wording"], scored["wording"][0]) == (
        True,
        {"dice": [4, 4, 4, 2, 5]},
    )
    assert read_class(zipped({"a": made.stored()})).by_question[0]["commonest_wrong"] == options[1]


def test_a_test_is_shown_without_the_counts_of_tries_and_its_gaps_as_no_answer():
    made = Quiz([Exercise.score("44425", box) for box in ("fours", "twos", "fives")], mode="test")
    for place, answer in enumerate((12, 3)):
        ask(made.controller, "draft", place=place, answer=answer)
    ask(made.controller, "hand_in", pupil="Ada")
    files = {"a.json": made.controller.stored().encode(), "b.json": quiz("Bo").encode()}
    shown = {one["is_all_test"]: one for one in on_page(files)["results"]["quizzes"]}
    assert len(shown) == 2
    outcomes = [one["outcome"] for one in shown[True]["lines"][0]["questions"]]
    assert outcomes == ["first", "wrong", "open"]
