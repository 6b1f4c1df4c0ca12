"""The `.po` files are whole and sound, and a language changes only what is shown."""

import json
import re
from collections import Counter
from functools import cache

import pytest
from babel.messages.pofile import read_po

import hatch_build
from tests.pseudo import extracted
from tests.support import ROOT, answer, ask, open_link, play_randomly
from yahtzee_widget import (
    Box,
    Dice,
    Exercise,
    Game,
    Quiz,
    Rules,
    Sheet,
    Yahtzee,
    YahtzeeError,
    embed,
    link,
    picture,
    score,
    score_sheet,
    worksheet,
)
from yahtzee_widget.games import saves
from yahtzee_widget.i18n import Language, msg, plural
from yahtzee_widget.i18n.catalogue import TO_YOU, Catalogue
from yahtzee_widget.i18n.language import BOX, FOLDER, NICKNAMES, VARIABLE, translations
from yahtzee_widget.site_builder.notebooks.lessons import write_lessons, write_translations
from yahtzee_widget.tools import catalogue

CODES = sorted(path.stem for path in FOLDER.glob("*.po"))
SITE = "https://example.org/"
each_language = pytest.mark.parametrize("code", CODES)


@cache
def messages(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def keys(found):
    return {(message.context, *forms(message.id)) for message in found if message.id}


def test_every_file_is_installed():
    assert list(translations()) == CODES
    assert {"de", "es", "fr"} <= {*CODES}


@each_language
def test_nothing_is_missing_or_stale(code):
    """If this fails, run `python3 run.py messages`, and translate what it leaves."""
    assert keys(messages(code)) == keys(extracted())
    assert [m.id for m in messages(code) if not catalogue.is_translated(m)] == []


@each_language
def test_a_translation_keeps_its_arguments_links_and_markup(code):
    def kept(text):
        return {*re.findall(r"\{[^}]*\}|\]\([^)]*\)|</?\w+>|^#+ |\[[1-6 ]+\]", text)} - {"{count}"}

    def marks(text):
        return [text.count(mark) for mark in "*|$"]

    wrong = [
        said
        for message in messages(code)
        for said in forms(message.string)
        if (kept(said) | ({"{player}"} if message.context == TO_YOU else set()), marks(said))
        not in [(kept(e), marks(e)) for e in forms(message.id)]
    ]
    assert wrong == []


@each_language
def test_a_lesson_keeps_its_numbers(code):
    def numbers(text):
        return Counter(re.findall(r"\d+", re.sub(r"(?<=\d)[,.\s](?=\d{3})", "", text)))

    lesson = [message for message in messages(code) if message.context == "lesson"]
    assert len(lesson) > 100
    assert [m.string for m in lesson if numbers(m.id) - numbers(m.string)] == []


@each_language
def test_every_name_for_a_box_is_read_as_that_box(code):
    layouts = [Rules().layout, Rules.yatzy().layout, Rules.yacht().layout]
    named = [message for message in messages(code) if message.context in (BOX, NICKNAMES)]
    pairs = [
        (m, one, r) for m in named for one in layouts for r in one.rules if str(r.name) == m.id
    ]
    assert {message.id for message, *_ in pairs} == {message.id for message in named}
    for message, layout, rule in pairs:
        for name in message.string.split(", "):
            assert layout.read_box(name) == rule.box, name


@pytest.mark.parametrize(
    ("name", "box"),
    [
        ("Dreierpasch", Box.THREE_OF_A_KIND),
        ("GROSSE STRASSE", Box.LARGE_STRAIGHT),
        ("Fuenfer", Box.FIVES),
        ("Kniffel", Box.YAHTZEE),
        ("grande suite", Box.LARGE_STRAIGHT),
        ("carre", Box.FOUR_OF_A_KIND),
        ("escalera pequeña", Box.SMALL_STRAIGHT),
        ("escalera", Box.LARGE_STRAIGHT),
    ],
)
def test_the_names_that_players_know(name, box):
    assert Box(name) is box
    assert score("23456", name) == score("23456", box)


@pytest.mark.parametrize(
    ("code", "figures", "rolls"),
    [
        ("de", "1.234,5 48\u00a0%", "0 1 2"),
        ("fr", "1\u00a0234,5 48\u00a0%", "1 1 2"),
    ],
)
def test_numbers_and_plurals_follow_the_language(code, figures, rolls):
    say = Language.load(code)
    assert say(msg("{x:,.1f} {share:.0%}", x=1234.5, share=0.48)) == figures
    singular = [say.catalogue.plural(count) == 0 for count in range(3)]
    assert singular == [count == "1" for count in rolls.split()]
    assert say(plural("{count} unknown", "{count} unknowns", count=2)) == "2 unknowns"


def test_a_new_file_is_a_language_and_what_it_lacks_is_english(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    template = extracted()
    assert catalogue.update("sv", template) == len(template)
    path = tmp_path / "sv.po"
    text = path.read_text("utf-8")
    for english, said in [("The game is over.", "Slut."), ("full house", "kåk")]:
        text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{said}"')
    stale = 'msgid "roll all five"\nmsgstr "'
    path.write_text(text.replace(stale, f"#, fuzzy\n{stale}gammal"), "utf-8")
    hatch_build.compile_languages(tmp_path)
    say = Language("sv", Catalogue((tmp_path / "sv.mo").read_bytes()))
    said = [say(msg(text)) for text in ("The game is over.", "roll all five", "Puzzles")]
    assert said == ["Slut.", "roll all five", "Puzzles"]
    index = json.loads((tmp_path / "languages.json").read_text())
    assert index == {"sv": {"name": "Svenska", "boxes": {"full house": ["kåk", "kåk"]}}}


@each_language
def test_a_table_stores_and_syncs_the_same_in_any_language(code):
    tables = [Yahtzee(["You", "Player 2"], seed=7, language=one) for one in ("en", code)]
    for table in tables:
        play_randomly(table.game, 30)
    english, other = tables
    for trait in ("players", "dice", "held", "rolls_left", "scores", "totals"):
        assert getattr(english, trait) == getattr(other, trait)
    assert saves.template(english.game) == saves.template(other.game)
    assert english.game.to_pandas().equals(other.game.to_pandas())
    assert (english._words["language"], other._words["language"]) == ("en", code)
    assert english._labels != other._labels
    assert not re.search("You|Player", str(picture(other.game, language=code)))


def test_whatever_is_shown_takes_a_language():
    exercise = Exercise.score("55512", "three of a kind", language="de-AT")
    shown = [
        Quiz([exercise])._state,
        Quiz([Exercise.score("55512", "3k")], language="DE")._state,
        worksheet(exercise),
        worksheet(Exercise.score("55512", "3k"), language="de"),
        score_sheet(language="de"),
        picture(Game(), language="de"),
        picture(Sheet(), language="de"),
    ]
    assert all("Dreierpasch" in str(one) for one in shown)
    widgets = [Dice(language="fr"), Quiz.puzzles(seed=1, language="fr"), Dice()]
    assert [widget._words["language"] for widget in widgets] == ["fr", "fr", "en"]
    for wrong in ("klingon", "", 7):
        with pytest.raises(YahtzeeError, match=r"no language .* are 'en', 'de', "):
            Yahtzee(language=wrong)


def test_the_environment_sets_the_language_but_pins_no_link(monkeypatch):
    monkeypatch.setenv(VARIABLE, "es")
    table = Yahtzee(["Ada"], seed=7)
    assert (table._words["language"], Yahtzee(language="en")._words["language"]) == ("es", "en")
    assert "lang" not in link(table, SITE)


def test_a_link_has_the_language_that_was_asked_for():
    quiz = Exercise.make("full house", language="fr")
    assert link(quiz, SITE).startswith(f"{SITE}play/?lang=fr#quiz=")
    assert "play/?embed=1&amp;lang=es#quiz=" in embed(quiz, SITE, language="es")
    for address in (link(quiz, SITE), f"{SITE}play/?lang=de&amp;seed=7"):
        _, update = open_link(address)
        assert (update["source"], update["problem"]) == ("link", "")


def test_a_teachers_puzzles_are_stored_in_english_and_shown_in_the_classes_language():
    asked = {
        "type": "puzzles",
        "topic": "boxes",
        "difficulty": "easy",
        "seed": "1",
        "address": SITE,
    }
    english, german = (answer(asked, Language.load(code))["handout"] for code in ("en", "de"))
    assert english["document"] == german["document"]
    assert german["link"] == english["link"].replace("#", "?lang=de#")
    titles = [open_link(german["link"], language=c)[1]["traits"]["_state"] for c in ("en", "de")]
    assert titles[0]["title"] == "Puzzles: boxes, easy" != titles[1]["title"]


@pytest.mark.parametrize(
    ("player", "said"), [("You", "Du hast 1-2 gewürfelt."), ("Ada", "Ada hat 1-2 gewürfelt.")]
)
def test_what_you_did_is_said_in_the_second_person(player, said):
    assert (
        Language.load("de")(msg("{player} rolled {thrown}.", player=player, thrown="1-2")) == said
    )


def test_shown_odds_have_the_languages_decimal_mark():
    exercise = Exercise.odds("yahtzee", language="de")
    assert "4,6\u00a0%" in str(worksheet(exercise, answers=True))
    ask(exercise.controller, "answer", answer="50")
    ask(exercise.controller, "show")
    assert exercise.controller.traits()["_state"]["exercise"]["answer"] == "4,6\u00a0%"


def test_a_task_of_the_course_is_translated_as_it_is_shown():
    def made(language):
        task = Exercise.make("fives", 15, text="Stay exactly on track for the bonus.")
        quiz = Quiz([task], "The boxes", language=language)
        ask(quiz.controller, "answer", answer=[5, 5, 5, 1, 2])
        return quiz

    english, german = made("en"), made("de")
    assert english.controller.origin() == german.controller.origin()
    assert (
        english.controller.record.items[0].document()
        == german.controller.record.items[0].document()
    )
    assert german._state["title"] != "The boxes"
    assert "auf Kurs" in german._state["exercise"]["text"]


@each_language
def test_a_translated_notebook_has_the_same_code_and_links_that_lead_somewhere(code, tmp_path):
    say, lessons = Language.load(code), write_lessons({}, tmp_path)
    written = write_translations(lessons, tmp_path, say)
    assert [lesson.path[:2] for lesson in written.values()] == ["01", "02", "03", "04", "Pl"]
    for translation, original in written.items():
        first, *cells = json.loads((tmp_path / translation.path).read_bytes())["cells"]
        assert f'"{VARIABLE}"] = "{code}"' in first["source"]
        english = json.loads((tmp_path / original.path).read_bytes())["cells"]
        for cell, old in zip(cells, english, strict=True):
            assert (cell["source"] == old["source"]) == (cell["cell_type"] == "code")
            for target in re.findall(r"\]\((.*?)\)", cell["source"] * (cell != old)):
                assert (tmp_path / translation.path).parent.joinpath(target).exists()


def test_a_teachers_copy_of_a_lesson_is_left_in_their_words(tmp_path):
    own = {"01-rules.ipynb": ROOT / "notebooks" / "01-rules.ipynb"}
    first, second, *_ = write_lessons(own, tmp_path)
    assert (first.is_translated, second.is_translated) == (False, True)


@each_language
def test_undo_and_back_have_words_of_their_own(code):
    said = Language.load(code).catalogue.front_end_messages()
    assert len({said[english][0] for english in ("Undo", "Redo", "Back", "Next")}) == 4


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("de", "Du hast 6 bei „Ein Paar“ eingetragen."),
        ("es", "Anotaste 6 en «pareja»."),
        ("fr", "Tu as inscrit 6 dans la case «\xa0paire\xa0»."),
    ],
)
def test_a_boxs_name_is_quoted_so_that_it_fits_any_sentence(code, said):
    game = Game(["You"], rules=Rules.yatzy())
    game.roll(landed="33124"), game.score("one pair")
    assert Yahtzee(game, language=code)._state["prompt"].startswith(said)
