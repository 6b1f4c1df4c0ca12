"""Pupils take turns at one device, and each hands in their own work."""

import json

from playwright.sync_api import expect

from yahtzee_widget import Exercise, Quiz, Rules, embed, link
from yahtzee_widget.classroom.lesson_record import read_lesson
from yahtzee_widget.games.links import frame as frame_of
from yahtzee_widget.quiz.reader import read_quiz

from .host import Host
from .lab import Widgets
from .quiz import QuizOnPage
from .table import TableOnPage, play_page

LISTEN = """<script>results = []
onmessage = ({ data }) => data.type === "result" && results.push(data.pupil)</script>"""


def press(within, name):
    within.get_by_role("button", name=name).click()


def downloaded(page, within, button, start):
    with page.expect_download() as download:
        press(within, button)
    assert download.value.suggested_filename.startswith(start)
    return json.loads(download.value.path().read_bytes())


def come_back(page, address):
    page.goto("about:blank")
    page.goto(address)


def test_two_pupils_at_a_framed_question(page, host, tmp_path):
    with Host(tmp_path) as school:
        school.pages["lesson"] = LISTEN + embed(Exercise.score("44425", "fours"), host.url)
        page.goto(f"{school.url}lesson")
        frame = page.frame_locator("iframe")
        quiz = QuizOnPage(frame.locator(".yahtzee-widget"))
        frame.get_by_label("Your name").fill("Ada")
        quiz.answer(19)
        press(frame, "Show me")
        press(frame, "Start again")
        press(frame, "Cancel")
        press(frame, "Hand in")
        ada = read_quiz(downloaded(page, frame, "Download results", "Ada-Quiz-"))
        assert page.evaluate("results") == ["Ada"]

        page = page.context.new_page()
        page.goto(f"{school.url}lesson")
        frame = page.frame_locator("iframe")
        expect(frame.get_by_text("Ada has already started")).to_be_visible()
        expect(frame.locator("#table")).to_be_hidden()
        press(frame, "Start as someone else")
        quiz = QuizOnPage(frame.locator(".yahtzee-widget"))
        frame.get_by_label("Your name").fill("Bo")
        quiz.solve(12)
        press(frame, "Hand in")
        bo = read_quiz(downloaded(page, frame, "Download results", "Bo-Quiz-"))
        assert page.evaluate("results") == ["Bo"]
        assert (bo.id != ada.id, bo.items[0].is_right_first_time) == (True, True)

        press(frame, "Not you?")
        press(frame, "Carry on as Ada")
        expect(quiz.root).to_contain_text("answer shown")


def test_start_again_on_a_shared_device_keeps_the_last_pupils_work_to_them(page, host):
    page.goto(link(Quiz([Exercise.score("44425", "fours")] * 2, "Week 1"), host.url))
    quiz = QuizOnPage(page.locator(".yahtzee-widget"))

    def take(name, wrong=None):
        if wrong:
            quiz.answer(wrong)
            # The page ignores Check until the last answer has been marked.
            expect(quiz.feedback).to_contain_text("Not quite")
        quiz.solve(12, 12)
        page.get_by_label("Your name, to hand it in").fill(name)
        saved = read_quiz(downloaded(page, page, "Download results", f"{name}-Week-1-"))
        expect(page.get_by_role("textbox")).to_have_count(0)
        return saved.restarts, [item.outcome for item in saved.items]

    assert take("Ada", wrong=19) == (0, ["later", "first"])
    press(page, "Start again")
    press(page, "Someone else")
    assert take("Bo") == (0, ["first", "first"])
    press(page, "Not you?")
    press(page, "Carry on as Ada")
    expect(quiz.root).to_contain_text("Your mark is 1 of 2")


def test_a_class_game_ends_on_hand_in_and_its_link_leads_back_there(page, host):
    address = f"{host.url}play/?seed=7&ask=1"
    table = play_page(page, address)
    press(page, "Start game")
    expect(table.dialog).to_contain_text("Type your name first")
    table.dialog.get_by_label("Your name").fill("Ada")
    page.keyboard.press("Enter")
    for box in Rules().layout.rules:
        table.roll()
        table.write(str(box.label))
    expect(page.get_by_role("button", name="Hand in")).to_be_visible()
    come_back(page, address)
    press(page, "Carry on as Ada")
    press(page, "Hand in")
    saved = downloaded(page, page, "Download", "Ada-yahtzee-classic-")
    assert (saved["set_by"], len(saved["moves"]), "repeat" in saved) == ("class_link", 26, False)


def test_a_lesson_is_handed_in_from_a_frame_with_our_sandbox(page, host, tmp_path):
    with Host(tmp_path) as school:
        school.pages["lesson"] = frame_of(f"{host.url}learn/01-rules/", "")
        page.goto(f"{school.url}lesson")
        frame = page.frame_locator("iframe")
        frame.locator("#hand-in").get_by_label("Your name").fill("Ada")
        assert downloaded(page, frame, "Download my work", "Ada-How-to-play-")["pupil"] == "Ada"
        expect(frame.get_by_label("Your name")).to_have_count(0)


def test_two_pupils_at_a_class_game(page, host):
    address = f"{host.url}play/?seed=7&ask=1"
    table = play_page(page, address)

    def begin(name):
        expect(table.dialog.get_by_role("button")).to_have_text(["Start game"])
        table.dialog.get_by_label("Your name").fill(name)
        press(page, "Start game")
        return table.roll()

    dice = begin("Ada")
    come_back(page, address)
    press(page, "Start as someone else")
    expect(page.locator("#table")).to_be_visible(timeout=60_000)
    assert begin("Bo") == dice
    page.reload()
    expect(page.get_by_text("This is Bo's work.")).to_be_visible()
    TableOnPage(page.locator(".yahtzee-widget"), "click").wait_for_python()
    press(page, "Not you?")
    press(page, "Carry on as Ada")
    press(page, "Menu")
    downloaded(page, page, "Download", "Ada-yahtzee-classic-")


def test_two_pupils_at_a_lesson(page, host):
    address = f"{host.url}learn/01-rules/"
    page.goto(address)
    task = Widgets(page).quiz(0)
    task.roll()
    task.is_right("You rolled")
    press(page, "Download my work")
    expect(page.locator("#hand-in")).to_contain_text("Type your name first")
    page.keyboard.type("Ada")
    lesson = read_lesson(downloaded(page, page, "Download my work", "Ada-How-to-play-"))
    assert [not any(i.is_open for i in quiz.items) for quiz in lesson.quizzes] == [True] + [
        False
    ] * 6
    assert (lesson.pupil, lesson.games) == ("Ada", [])

    come_back(page, address)
    press(page, "Start as someone else")
    expect(page.locator("#progress")).to_have_text("0 of 7 done")
    press(page, "Not you?")
    press(page, "Carry on as Ada")
    expect(page.locator("#progress")).to_have_text("1 of 7 done")
    expect(page.get_by_text("This is Ada's work.")).to_be_visible()
