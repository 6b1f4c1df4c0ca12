"""Maths in a teacher's text: what it means, what may be drawn, and when the library is loaded."""

import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import refused
from yahtzee_widget import Exercise, Quiz, YahtzeeError, worksheet
from yahtzee_widget.assets import DownloadError
from yahtzee_widget.engine.errors import UnavailableError
from yahtzee_widget.quiz.maths import (
    MATH_ATTRIBUTES,
    MATH_ELEMENTS,
    maths_html,
    node_html,
    read_maths,
)
from yahtzee_widget.quiz.reader import read_quiz
from yahtzee_widget.quiz.writing import plain, rich

# Stored quizzes hold formulas like these, and a gradebook's columns are named after the plain text.
STORED_FORMULAS = {
    r"\frac{1}{6^2} \le \frac12": "1/(6^2) ≤ 1/2",
    r"\binom{5}{2} x_1^{n-1}": "C(5, 2)x_1^(n\u22121)",
    r"\binom52^2 \dbinom{6}{3}": "(C(5, 2))^2C(6, 3)",
    r"3\frac{1}{2} = \sqrt{12.25}": "3 1/2 = √12.25",
    r"3\dfrac12": "3 1/2",
    r"\left(\frac56\right)^3": "(5/6)^3",
    r"\sqrt[3]{2} \sqrt23": "2^(1/3)√23",
    r"P(\text{a six})": "P(a six)",
    r"\mathrm{full house} \operatorname{Var}": "full houseVar",
    r"\text{% of 2 cm}": "% of 2 cm",
    "6^10 + x_12": "6^10 + x_12",
    r"50% + 5\% = 55%": "50% + 5% = 55%",
    "3{,}5 < 4": "3,5 < 4",
    "x''^2": "x\u2032\u2032^2",
    r"\bar{x} \ne \overline{y}": "x\u0305 ≠ y\u0305",
    r"2*3 \cdot 4 \sim 5": "2\u22173⋅4\u223c5",
    "1≤2": "1 ≤ 2",
    r"\sum_{i=1}^6 i\,p_i": "∑_(i = 1)^6i p_i",
    r"\{1, \ldots, 6\} \& \#": "{1,…,6}&#",
}
HOSTILE = [
    r"\href{javascript:alert(1)}{x}",
    r"\style{position:fixed}{x} \class{die}{x} \color{red}{x}",
    r"\text{</mtext><img src=x onerror=alert(1)>}",
    r"\mbox{<script>alert(1)</script>} \verb|<b>|",
    r'\hspace{1em" onclick="alert(1)}',
    r"\unicode{3C}b\unicode{3E} \unicode{D800}",
]


@pytest.mark.parametrize(("tex", "line"), STORED_FORMULAS.items())
def test_a_formula_is_drawn_and_keeps_its_plain_text(tex, line):
    pieces = Exercise.number(f"${tex}$", 1)._state["exercise"]["task"]
    assert any("maths" in piece for piece in pieces if not isinstance(piece, str))
    assert plain(pieces) == line


@pytest.mark.parametrize(
    ("tex", "part"),
    [
        ("6^10", "<msup><mn>6</mn><mrow><mn>10</mn></mrow></msup>"),
        ("1≤2/3", "<mo>≤</mo><mn>2</mn><mi>/</mi>"),
        (r"\binom{5}{2}^2", '<msup><mfrac class="binom" linethickness="0">'),
        (r"\text{&#x41;}", "<mtext>&amp;#x41;</mtext>"),
        (r"\hat{p} \begin{matrix} 1 & 2 \end{matrix}", "<mtd><mn>2</mn></mtd>"),
    ],
)
def test_the_mathml_of_a_formula(tex, part):
    assert part in node_html(read_maths(tex))


@pytest.mark.parametrize("tex", HOSTILE)
def test_only_mathml_reaches_a_page_or_a_worksheet(tex):
    sheet = str(worksheet(Exercise.score("44425", "fours", text=f"${tex}$")))
    drawn = [maths_html(tex, is_block=False), *re.findall("<math .*?</math>", sheet)]
    for markup in drawn:
        root = ElementTree.fromstring(markup.replace("displaystyle=true", "").encode())
        for element in root.iter():
            assert element.tag in MATH_ELEMENTS | {"code"}
            assert set(element.attrib) <= MATH_ATTRIBUTES
    assert not re.search("<(img|script|b>x)", sheet)
    assert not {"href", "style", "class", "onclick"} & MATH_ATTRIBUTES


def test_a_lessons_page_draws_plain_tex_and_shows_bad_tex_as_typed():
    assert maths_html("x<1", is_block=True) == (
        '<math display="block"><mrow><mi>x</mi><mo>&lt;</mo><mn>1</mn></mrow></math>'
    )
    assert maths_html("a<b^", is_block=False) == "<code>a&lt;b^</code>"


@pytest.mark.parametrize(
    ("tex", "cause"),
    [
        (r"\fraq{1}{2}", "fraq can't be drawn"),
        (r"\def\a{\a\a}\a", "def can't be drawn"),
        (r"\frac{1}{2", "incomplete"),
        (r"\frac{1}", "incomplete"),
        ("}{", "incomplete"),
        ("6^", "incomplete"),
        (r"\left(1", "incomplete"),
        ("{" * 100 + "}" * 100, "incomplete"),
    ],
)
def test_bad_tex_is_refused_in_a_new_question_and_shown_as_typed_elsewhere(tex, cause):
    text = f"${tex}$"
    with pytest.raises(YahtzeeError, match=f"In the question 'Well': .*{cause}"):
        Exercise.choice("Well", ["a", text], "a")
    with refused("bad_question"):
        Exercise.number("Well", 1, why=text)
    assert Exercise.score("44425", "fours", text=text)._state["exercise"]["text"] == text
    saved = Exercise.number("Well", 1).controller.record.document()
    saved["exercises"][0]["question"] = text
    assert rich(read_quiz(saved).items[0].task) == text


@pytest.mark.parametrize(
    "text", ["it costs $5 or $6", "$5-$6", "5$ or 6$", "[1, 6] [7] [44] dice[1]", "<b>"]
)
def test_other_signs_stay_as_they_are(text):
    assert Exercise.score("44425", "fours", text=text)._state["exercise"]["text"] == text


COMMANDS = "frac sqrt left right text binom bar limits choose over hspace not pmod unicode"


@given(st.lists(st.sampled_from([*"${}^_[]&% 1x\\", *(f"\\{c} " for c in COMMANDS.split())])))
def test_any_text_opens(parts):
    pieces = rich(f"${''.join(parts)}$")
    assert json.loads(json.dumps(pieces)) == pieces
    assert isinstance(plain(pieces), str)


def test_a_long_formula_comes_in_parts_that_can_wrap():
    terms = "+".join("123456" * 4)
    pieces = rich(f"${terms}$")
    assert sum("maths" in piece for piece in pieces) == 24
    assert plain(pieces).replace(" ", "") == terms


def test_backslashes_lost_from_a_string_that_is_not_raw_are_restored():
    lost, raw = "$\frac{1}{6} \times \binom{5}{2}$", r"$\frac{1}{6} \times \binom{5}{2}$"
    assert Exercise.number(lost, 1)._state == Exercise.number(raw, 1)._state


def test_the_library_is_imported_only_for_maths():
    code = """import sys
from yahtzee_widget import Exercise, Quiz, worksheet
worksheet(Quiz([Exercise.number("Is it $5 or $6?", 5)]))
assert "latex2mathml" not in sys.modules
Exercise.number("$6^2$", 36)
assert "latex2mathml" in sys.modules"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_failed_download_stops_a_quiz_as_it_opens_and_can_be_tried_again(monkeypatch):
    class Offline:
        def find_spec(self, name, *_):
            if name.startswith("latex2mathml"):
                raise DownloadError("maths.zip")

    later = Exercise.score("44425", "fours", text="$7^3$")
    saved = Quiz([Exercise.make("full house"), later]).controller.record.document()
    with monkeypatch.context() as patch:
        read_maths.cache_clear()
        patch.delitem(sys.modules, "latex2mathml.converter")
        patch.setattr(sys, "meta_path", [Offline(), *sys.meta_path])
        for attempt in (
            lambda: read_quiz(saved),
            lambda: rich("$7^3$"),
            lambda: Exercise.number("$7^3$", 343),
        ):
            with refused("download_failed", UnavailableError):
                attempt()
    assert plain(rich(read_quiz(saved).items[1].text)) == "7^3"
