import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.pseudo import english_in, pseudo
from yahtzee_widget import Exercise, Quiz, SaveError, YahtzeeError
from yahtzee_widget.widgets.worksheets import worksheet

from .kinds import quiz_of_every_kind
from .test_marking import send


def words_of(page):
    return re.sub(r"(?s)<style>.*</style>|<[^>]*>", " ", str(page))


def test_only_the_key_has_answers_and_reasons():
    quiz = quiz_of_every_kind()
    blank, key = (words_of(worksheet(quiz, answers)) for answers in (False, True))
    for secret in ["✓", "1/36", "It has 90 ways.", "throws run", "1/1296", "4 + 4 + 4", "Keep 6"]:
        assert (secret in key, secret in blank) == (True, False), secret
    assert key.count("Answer:") == len(quiz.solved)
    assert ("Name" in blank, "$5 or $6" in blank, "Tap" in blank) == (True, True, False)


def test_a_learners_work_is_not_printed():
    quiz = quiz_of_every_kind()
    before = str(worksheet(quiz))
    send(quiz, "answer", answer=[0])
    assert str(worksheet(quiz)) == before


def test_a_teachers_words_stay_text():
    markup = "<script>&amp;"
    maths = rf"$a<b \text{{{markup}}}$"
    choice = Exercise.choice(markup, [markup, maths], maths, {markup: markup, maths: markup})
    quiz = Quiz([choice, Exercise.number(maths, 1, why=markup, text=markup)], markup)
    for page in (worksheet(quiz), worksheet(quiz, answers=True), quiz.controller.picture("")):
        assert "<script" not in str(page)
        assert "&lt;script&gt;&amp;amp;" in str(page)


def test_a_worksheet_is_in_its_quizs_language():
    exercises = [Exercise.make("yahtzee"), Exercise.keep("11666"), Exercise.odds("yahtzee")]
    quiz = Quiz([*exercises, Exercise.cards("23456", ["ones"]), Exercise.number("Πόσο;", 1, 1)])
    quiz.controller.say = pseudo()
    for answers in (False, True):
        assert not english_in(re.sub(r"&#?\w+;", "", words_of(worksheet(quiz, answers))))


def test_endless_puzzles_give_ten():
    assert str(worksheet(Quiz.puzzles("boxes", "easy", seed=1))).count("<section>") == 10


def test_a_worksheet_is_saved_as_html_and_made_from_a_quiz():
    exercise = Exercise.make("yahtzee")
    worksheet(exercise).save("one.html")
    assert "Draw dice that score in Yahtzee." in Path("one.html").read_text("utf-8")
    with pytest.raises(SaveError, match="For a PDF"):
        worksheet(exercise).save("one.pdf")
    with pytest.raises(YahtzeeError, match=r"in Quiz\("):
        worksheet([exercise])


def test_a_quizs_picture_shows_every_question():
    quiz = quiz_of_every_kind()
    picture = ElementTree.fromstring(quiz._repr_mimebundle_()[0]["image/svg+xml"])
    lines = [text.text for text in picture.iterfind(".//{*}text")]
    numbers = [int(found[1]) for line in lines if (found := re.match(r"(\d+)\. ", line))]
    assert numbers == [*range(1, len(quiz.solved) + 1)]
    assert {"Week 1", "B. a straight", "A. 1/6"} <= {*lines}
