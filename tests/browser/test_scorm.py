"""SCORM packages, as the teacher's page makes them, on a stand-in for Moodle."""

import json
import time
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from yahtzee_widget.classroom.scorm.packages import as_lesson, plan, work_alone
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.quiz.questions.number import NumberQuestion
from yahtzee_widget.quiz.record import Item, QuizRecord
from yahtzee_widget.site_builder.scorm import zipped

from .chromium import PHONE
from .course import SCORE, STATUS, Moodle
from .quiz import QuizOnPage
from .test_access import AXE, check

# An independent runtime, which holds values to the letter of SCORM 1.2.
SCORM_AGAIN = ROOT / "js/node_modules/scorm-again/dist/scorm12.min.js"
REFUSED_BY_EITHER = """() => {
    const strict = new Scorm12API({logLevel: 5});
    strict.LMSInitialize("");
    return API.log.filter(([name, value, isAccepted]) =>
        strict.LMSSetValue(name, value) !== "true" || !isAccepted);
}"""
# Holds back the message that opens a widget's work, until `release` is called.
HOLD_OPENING = """{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (message.includes?.('"open":')) top.release = () => post.call(this, message);
        else post.call(this, message);
    };
}"""


def download(page):
    with page.expect_download(timeout=90_000) as started:
        page.get_by_role("button", name="Download SCORM package").click()
    return started.value.path()


def quiz_in(frame):
    return QuizOnPage(frame.locator(".yahtzee-widget"))


@pytest.fixture
def moodle(site, tmp_path):
    """With a quiz whose answers are 1, 2 and 3. Its maths needs a library inside the package."""
    quiz = QuizRecord([Item(NumberQuestion(f"Half of ${2 * n}$?", n)) for n in (1, 2, 3)])
    kit = json.loads((site / "scorm/kit.json").read_text())
    title, step = work_alone(quiz.dumps(), ENGLISH)
    made = plan(kit, as_lesson(kit, title, step, ENGLISH), ENGLISH)
    (tmp_path / "quiz.zip").write_bytes(zipped(made, site))
    with Moodle(tmp_path / "quiz.zip", tmp_path / "moodle") as moodle:
        yield moodle


def test_a_quiz_reaches_the_gradebook_through_failed_commits(new_page, host, tmp_path, excuse):
    excuse("Failed to load resource.*/(course|commit|imsmanifest.xml)$")
    page = new_page(PHONE)
    page.on("dialog", lambda dialog: dialog.accept())
    page.add_init_script(path=AXE)
    page.goto(host.url + "teach/#lesson")
    with zipfile.ZipFile(download(page)) as lesson:
        assert lesson.testzip() is None
        assert b'"role": "quiz"' in lesson.read("index.html")
    page.get_by_role("link", name="Quiz", exact=True).click()
    page.get_by_role("button", name="New quiz").click()
    page.get_by_role("button", name="A number").click()
    page.get_by_role("textbox", name="Question", exact=True).fill("The chance of [6 6]?")
    page.get_by_label("The right answer").fill("1/36")
    page.get_by_text("Add a question").click()
    page.get_by_role("button", name="Score the dice").click()
    expect(page.get_by_label("Link", exact=True)).to_be_visible()

    with Moodle(download(page), tmp_path) as moodle:
        frame = moodle.visit(page)
        quiz = quiz_in(frame)
        moodle.go_offline()
        quiz.solve("1/36")
        expect(frame.locator("#delivery")).to_contain_text("may not have reached your course")
        check(page)
        page.goto("about:blank")
        page.wait_for_timeout(500)  # For the beacons that it sends as it closes, to be cut off too.
        moodle.broken.clear()
        assert (moodle.grade(), moodle.stored()[STATUS]) == (None, "incomplete")

        # The next pupil at this browser gets none of it, and its owner's next visit sends it.
        expect(quiz_in(moodle.visit(page, "Babbage, Bo")).root).to_contain_text("1 of 2")
        frame = moodle.visit(page)
        assert (moodle.grade(), moodle.grade("Babbage, Bo")) == (50, None)
        quiz = quiz_in(frame)
        expect(quiz.root).to_contain_text("2 of 2")
        moodle.is_refusing = True
        quiz.answer(1)
        expect(frame.locator("#status")).to_contain_text("You have finished, and scored 50%.")
        expect(frame.locator("#delivery")).to_be_visible()
        moodle.is_refusing = False
        expect(frame.locator("#delivery")).to_be_hidden()
        expect(frame.get_by_text("Check your grade")).to_be_visible()
        assert page.evaluate(SCORM_AGAIN.read_text() + f";({REFUSED_BY_EITHER})()") == []
        moodle.leave(page)
        stored = moodle.stored()
        assert (stored[STATUS], moodle.grade(), stored["cmi.core.exit"]) == (
            "completed",
            50,
            "suspend",
        )
        answers = [
            [stored[f"cmi.interactions.{n}.{name}"] for name in ("student_response", "result")]
            for n in (0, 1)
        ]
        assert answers == [["1/36", "correct"], ["1", "wrong"]]


def test_no_answer_is_taken_before_the_pupils_work_is_open(page, moodle):
    moodle.visit(page)
    page.add_init_script(HOLD_OPENING)
    page.reload()
    page.wait_for_function("!!window.release", timeout=90_000)
    frame = page.frame_locator("iframe")
    expect(frame.locator("article")).to_have_attribute("inert", "")
    page.evaluate("release()")
    moodle.settle(frame)
    quiz_in(frame).solve(1)


def test_a_page_left_open_asks_before_it_sends_an_answer(new_page, moodle):
    first, second = new_page(PHONE), new_page(PHONE)
    stale = moodle.visit(first)
    frame = moodle.visit(second)
    quiz_in(frame).solve(1, 2)
    moodle.settle(frame)
    moodle.leave(second)
    first.clock.set_system_time(time.time() + 600)
    quiz_in(stale).answer(1)
    expect(stale.locator("#delivery")).to_contain_text("on another device")
    assert moodle.grade() == 66.67
    stale.get_by_role("button", name="No, carry on here").click()
    expect(stale.locator("#delivery")).to_be_hidden()
    moodle.settle(stale)
    assert moodle.grade() == 33.33


def test_neither_a_preview_nor_a_stale_tab_nor_a_new_attempt_costs_a_grade(page, moodle):
    frame = moodle.visit(page, preview=True)
    expect(frame.locator("#delivery")).to_contain_text("This is a preview")
    quiz_in(frame).solve(1)
    moodle.leave(page)
    assert (moodle.grade(), moodle.stored()[STATUS]) == (None, "browsed")

    stale = moodle.visit(page)
    quiz_in(stale).solve(1)
    moodle.settle(stale)
    tab = page.context.new_page()
    frame = moodle.visit(tab)
    quiz_in(frame).solve(2, 3)
    moodle.settle(frame)
    moodle.leave(tab)
    expect(stale.locator("#delivery")).to_contain_text("You have done more in another tab")
    expect(stale.locator("article")).to_have_attribute("inert", "")
    stale.get_by_role("button", name="Carry on here").click()
    expect(stale.locator("#status")).to_contain_text("scored 100%")
    expect(stale.get_by_role("button", name="Start again")).to_be_visible()
    moodle.settle(stale)
    assert (moodle.grade(), moodle.stored()[STATUS]) == (100, "completed")

    frame = moodle.visit(page, new_attempt=True)
    expect(frame.locator("#status")).to_contain_text("Your first answer")
    assert (SCORE in moodle.stored(), moodle.grade()) == (False, 100)


def test_a_pupil_is_asked_about_work_of_which_nothing_arrived(page, moodle, excuse):
    excuse("status of 503")
    page.on("dialog", lambda dialog: dialog.accept())
    moodle.is_refusing = True
    frame = moodle.visit(page)
    quiz_in(frame).solve(1)
    expect(frame.locator("#status")).to_contain_text("1 of 3 answered")
    moodle.settle(frame)
    page.goto("about:blank")
    page.wait_for_timeout(500)  # For the beacons that it sends as it closes, to be refused too.
    moodle.is_refusing = False
    frame = moodle.visit(page)
    assert moodle.grade() is None
    frame.get_by_role("button", name="Carry on with it").click()
    expect(quiz_in(frame).root).to_contain_text("2 of 3")
    moodle.settle(frame)
    assert moodle.grade() == 33.33
