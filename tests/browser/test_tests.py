"""A shuffled test, from the teacher's page to a link and to SCORM."""

import json

from playwright.sync_api import expect

from yahtzee_widget import read_class

from .chromium import PHONE
from .course import STATUS, Moodle
from .quiz import QuizOnPage
from .test_access import AXE, check
from .test_scorm import download, quiz_in


def hand_in(test):
    test.button("See my answers").click()
    test.button("Hand in").click()
    expect(test.root.get_by_role("alert")).to_contain_text("1 question has no answer.")
    test.button("Yes, hand in").click()
    expect(test.root).to_contain_text("Your mark is 1 of 2.")


def test_a_test_is_set_taken_and_handed_in(new_page, host, tmp_path):
    page = new_page(PHONE)
    page.add_init_script(path=AXE)
    page.goto(f"{host.url}teach/")
    page.get_by_role("button", name="New quiz").click()
    page.get_by_role("button", name="Score the dice").click()
    page.get_by_role("button", name="Duplicate question 1").click()
    page.get_by_role("combobox", name="Box").select_option("chance")
    page.get_by_text("Add a question").click()
    page.get_by_role("button", name="A number").click()
    page.get_by_label("Use it for").select_option("test")
    page.get_by_label("Shuffle").check()
    page.reload()
    expect(page.get_by_role("region", name="Give it to")).to_contain_text("3 is left out")
    package, link = download(page), page.get_by_label("Link", exact=True).input_value()

    def take(test):
        task = test.root.locator(".task").inner_text()
        test.root.locator("input").press_sequentially("12" if "Fours" in task else "19")
        expect(test.button("Question 1: answered")).to_be_visible()
        return task, test.root.locator("input").input_value()

    def carry_on(test, task, typed):
        expect(test.root.locator(".task")).to_have_text(task)
        expect(test.root.locator("input")).to_have_value(typed)
        test.button("Next").click()

    page.goto(link)
    test = QuizOnPage(page.locator(".yahtzee-widget"))
    page.get_by_label("Your name").fill("Ada")
    begun = take(test)
    check(page)
    page.reload()
    carry_on(test, *begun)
    hand_in(test)
    page.reload()
    test.button("Get a code").click()
    expect(test.root.locator("textarea")).not_to_have_value("")
    results = read_class(test.root.locator("textarea").input_value())
    assert [(row["pupil"], row["Quiz (of 2)"]) for row in results.rows] == [("Ada", 1)]
    check(page)
    with page.expect_download() as file:
        test.button("Download results").click()
    assert json.loads(file.value.path().read_text())["handed_in"]
    test.button("Start as someone else").click()
    expect(test.button("Question 1: no answer yet")).to_be_visible()

    with Moodle(package, tmp_path) as moodle:
        frame = moodle.visit(page)
        begun = take(quiz_in(frame))
        moodle.settle(frame)
        moodle.leave(page)
        assert (moodle.grade(), moodle.stored()[STATUS]) == (None, "incomplete")
        frame = moodle.visit(new_page())
        carry_on(quiz_in(frame), *begun)
        hand_in(quiz_in(frame))
        moodle.settle(frame)
        assert (moodle.grade(), moodle.stored()[STATUS]) == (50, "completed")
