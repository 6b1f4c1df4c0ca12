import pytest
from playwright.sync_api import expect

from tests.quiz.kinds import every_kind, quiz_of_every_kind
from yahtzee_widget import Exercise, Quiz, read_class
from yahtzee_widget.widgets.worksheets import worksheet

from .bare import BareQuiz

HOMES = {"Bo": ("large straight", "12345")}


@pytest.mark.parametrize(
    ("make", "wrong", "reason", "right"),
    [
        (lambda: Exercise.score("33333", "full house"), 25, "it needs two numbers", 0),
        (lambda: Exercise.make("full house"), (2, 2, 2, 2, 6), "Four and one", (2, 2, 2, 6, 6)),
        (
            lambda: Exercise.joker("44444", {"yahtzee": 0}),
            ["Chance"],
            "not allowed",
            ["Chance", "Fours"],
        ),
        (lambda: Exercise.cards("23456", ["ones"], HOMES), ["Ones"], "No die", ["Ones", "Large"]),
        (lambda: Exercise.keep("11666"), {1, 2}, "keep 1-1, you lose", {1, 2, 3, 4, 5}),
        (lambda: Exercise.box("11236"), ["Chance"], "chance, you lose 9.4", ["Ones"]),
        (lambda: Exercise.odds("yahtzee"), 30, "30% is too high", 5),
    ],
    ids=["score", "make", "joker", "cards", "keep", "box", "odds"],
)
def test_each_kind_answered_wrongly_and_then_rightly(page, make, wrong, reason, right):
    exercise = BareQuiz(page, make())
    exercise.answer(wrong)
    expect(exercise.feedback).to_contain_text(reason)
    expect(exercise.feedback).to_contain_text("Hint:")
    exercise.solve(right)
    assert exercise.controller.record.items[0].is_solved


def test_a_request_for_one_more_figure_is_no_error_and_keeps_what_was_typed(page):
    exercise = BareQuiz(page, Exercise.number("What is the chance of [6 6]?", "1/36"))
    field = exercise.root.get_by_label("Your answer")
    field.fill("2.8%")
    field.press("Enter")
    expect(exercise.feedback).to_have_text("Give one more figure, or type a fraction.")
    expect(field).to_have_value("2.8%")
    expect(field).to_be_focused()
    expect(exercise.button("Show me")).to_have_count(0)
    field.fill("2.78%")
    exercise.button("Check").click()
    expect(exercise.feedback).to_contain_text("Right!")
    assert exercise.controller.record.items[0].is_right_first_time


def test_the_exact_odds_stand_beside_a_running_simulation(new_page):
    page = new_page(reduced_motion="no-preference")
    exercise = BareQuiz(page, Exercise.odds("large straight", "23455", 1))
    exercise.answer(90)
    exercise.button("Show me").click()
    expect(exercise.root).to_contain_text("33.3% exact")
    expect(exercise.root).not_to_contain_text("in 2,000 tries")
    expect(exercise.root).to_contain_text("in 2,000 tries")


def test_a_quiz_ends_in_a_summary_and_a_file_that_the_teacher_reads(page, tmp_path):
    exercises = [Exercise.score("44425", "fours"), Exercise.keep("11666"), Exercise.box("11236")]
    quiz = BareQuiz(page, Quiz(exercises))
    quiz.answer(19)
    expect(quiz.feedback).to_contain_text("That is all five dice")
    quiz.solve(12, {3, 4, 5})
    quiz.button("Skip").click()
    expect(quiz.root).to_contain_text("Your mark is 1 of 3, right at the first try. You solved 2.")
    quiz.button("Download results").click()
    expect(quiz.root.get_by_role("alert")).to_contain_text("Type your name first")
    quiz.root.get_by_label("Your name").fill("Ada")
    with page.expect_download() as download:
        quiz.button("Download results").click()
    download.value.save_as(tmp_path / "in" / "quiz.json")
    (row,) = read_class(tmp_path / "in").rows
    assert (row["pupil"], row["right"], row["right_first_time"]) == ("Ada", 2, 1)


def test_a_quiz_by_keyboard_alone_never_loses_the_focus(page):
    exercises = [Exercise.score("44425", "fours"), Exercise.keep("11666"), Exercise.box("11236")]
    quiz = BareQuiz(page, Quiz(exercises))
    keys = "Tab 1 2 Enter Enter 3 4 5 Enter Enter ArrowDown Enter ArrowUp Tab Enter Enter"
    for key in keys.split():
        page.keyboard.press(key)
        quiz.resume()
        assert page.evaluate("document.activeElement.shadowRoot?.activeElement != null"), key
    expect(quiz.root).to_contain_text("You solved 3.")


def test_puzzles_go_on_until_the_learner_finishes(page):
    quiz = BareQuiz(page, Quiz.puzzles("boxes", seed=1))
    for number in range(3):
        quiz.solve([quiz.controller.record.items[number].question.solution().label])
    quiz.button("Finish").click()
    expect(quiz.root).to_contain_text("You solved 3.")


def test_a_teachers_questions_by_keyboard_with_maths_and_dice(page):
    quiz = BareQuiz(page, Quiz([exercise for exercise, _ in every_kind()[:5]]))

    def press(keys):
        for key in keys.split():
            page.keyboard.press(key)
            quiz.resume()

    expect(quiz.root.locator(".task .face")).to_have_count(3)
    task = quiz.root.locator(".task")
    page.set_viewport_size({"width": 320, "height": 640})
    assert task.evaluate("task => task.scrollWidth <= task.clientWidth")
    press("Tab ArrowDown Enter")
    expect(quiz.feedback).to_contain_text("It is not B. Only")
    press("ArrowUp Enter Enter")
    expect(quiz.root.get_by_role("checkbox", name="B 6/36")).to_be_visible()
    top, bottom = (part.bounding_box() for part in quiz.root.locator("mfrac > *").all()[:2])
    assert top["y"] + top["height"] <= bottom["y"]
    press("Space Tab Space Tab Tab Space Enter Enter 2 / 7 2 Enter Enter")
    expect(task).to_contain_text("$5 or $6")
    press("5 , 5 Enter Enter")
    guess = quiz.root.get_by_label("Your guess")
    expect(guess).to_have_value("")
    press("Tab ArrowRight ArrowRight Enter")
    expect(guess).to_have_value("2%")
    expect(quiz.feedback).to_contain_text("2% is too high")
    quiz.solve("1/1296")
    expect(quiz.root).to_contain_text("Your mark is 3 of 5, right at the first try. You solved 5.")


def test_a_worksheet_and_its_key_fit_both_papers(page):
    page.set_viewport_size({"width": 680, "height": 942})  # What both leave inside the margins.
    page.emulate_media(media="print")
    for answers in (False, True):
        page.set_content(str(worksheet(quiz_of_every_kind(), answers)))
        assert page.evaluate("document.documentElement.scrollWidth") <= 680
        assert max(part.bounding_box()["height"] for part in page.locator("section").all()) < 942
        for paper in ("A4", "Letter"):
            assert 3 <= page.pdf(format=paper).count(b"/Type /Page\n") <= 5
