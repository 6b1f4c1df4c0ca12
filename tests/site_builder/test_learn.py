"""How a notebook becomes a page. The browser tests use the pages."""

import json
import re
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.support import MARKUP, refused
from yahtzee_widget.site_builder.notebooks import cells, running
from yahtzee_widget.site_builder.notebooks.blocks import blocks_of
from yahtzee_widget.site_builder.notebooks.lessons import Lesson, write_lessons
from yahtzee_widget.site_builder.notebooks.prose import Prose

FAILED = "user_code_failed"
LESSONS = [Lesson(path, "", "", False) for path in ("week 1/a.ipynb", "b & c.ipynb")]


def prose():
    return Prose(LESSONS[0], LESSONS, Path())


def run(*given):
    made = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in given]
    nbformat.write(new_notebook(cells=made), "mine.ipynb")
    return list(
        blocks_of(running.run_notebook(Path("mine.ipynb").resolve(), "mine.ipynb").cells, prose())
    )


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (r"$\frac{1}{36}$", "<mfrac><mrow><mn>1</mn></mrow><mrow><mn>36</mn></mrow></mfrac>"),
        ("$$a_1 * b_2 * c$$", '<math display="block">'),
        ("\\begin{align}\nx &= 1\n\\end{align}", "<mtable"),
        (r"$a^1^2$", "<code>a^1^2</code>"),
        ("Win $5 or $10.", "Win $5 or $10."),
        ("[on](../b%20&%20c.ipynb#End)", 'href="../../../learn/b%20%26%20c/#to-End"'),
        ("[game](../../../play/?rolls=4)", 'href="../../../play/?rolls=4"'),
        ("[data](rolls.csv)", 'href="../../../lite/files/week%201/rolls.csv"'),
        ("# The end\n[up](#The-end)", '<h1 id="to-The-end">'),
        ("<details><summary>Why?</summary>So.</details>", "<details><summary>Why?</summary>"),
        ("| a |\n|--:|\n| 1 |", '<div class="wide" tabindex="0"><table>'),
        ("![dot](dot.png)", 'src="data:image/png;base64,ZG90"'),
    ],
)
def test_markdown(text, wanted):
    Path("week 1").mkdir()
    Path("week 1/dot.png").write_text("dot")
    assert wanted in prose().markdown(text)


@pytest.mark.parametrize(
    "text",
    [
        MARKUP,
        f"$\\text{{{MARKUP}}}$",
        "<script>pwned</script><style>pwned</style>",
        "<a href='javascript:pwned'>a</a>",
        "![a](https://pwned.example/a.png) <img src='//pwned.example/a.png'>",
        "<p style='background: url(https://pwned.example)'>a</p>",
        "<svg onload=pwned><image href='https://pwned.example'/></svg>",
        "<iframe src='https://pwned.example'></iframe>",
        "![a](../../pwned.png)",
    ],
)
def test_a_page_gets_no_script_and_calls_no_other_host(text):
    assert not re.search(r"<[^>]*pwned|>pwned", prose().markdown(text))


def test_the_course_never_sends_a_pupil_on_to_the_teachers_lesson():
    *course, _ = write_lessons({}, Path())
    *for_pupils, for_teachers = course
    assert [*filter(for_pupils[-1].leads_to, course)] == for_pupils
    assert [*filter(for_teachers.leads_to, course)] == course


def test_every_kind_of_cell_and_output():
    make = "import ipywidgets, IPython.display as show\nfrom yahtzee_widget import *"
    blocks = run(
        new_markdown_cell("Only in Jupyter", metadata={"tags": ["remove-cell"]}),
        new_code_cell(f"%pip install no-such-package\n{make}", metadata={"tags": ["hide-input"]}),
        "print('a', flush=True); print('<b>'); open('made.txt', 'w').close()",
        "display(picture('12345'), show.HTML('<b>bold</b>'), show.HTML('<script></script>'))",
        new_code_cell("1 / 0", metadata={"tags": ["raises-exception"]}),
        new_code_cell("input()", metadata={"tags": ["skip-execution"]}),
        "Yahtzee('A, B', bots={'B': lambda view: None})",
        "table = Yahtzee('A')\ntable.observe(print, 'dice')\ntable",
        "ipywidgets.HBox([Exercise.make('ones'), ipywidgets.IntSlider(), ipywidgets.Text()])",
        "Yahtzee('A')",
        "Yahtzee('A')",
        "dice = table.game.roll(landed='12345')",
    )
    kinds = " ".join(block.kind for block in blocks).split("code")[1:]
    assert [*map(str.strip, kinds)] == [
        *("text", "picture result note", "text", "note"),
        *("picture note", "step note", "step note", "step", "step", "text"),
    ]
    texts = [block.content for block in blocks if block.kind == "text"]
    assert texts[:2] == ["a\n<b>\n", "ZeroDivisionError: division by zero\n"]
    steps = [block.step for block in blocks if block.step]
    assert [step["is_task"] for step in steps] == [False, True, False, False]
    assert (len({step["id"] for step in steps}), steps[0]["preview"]["dice"]) == (
        4,
        [1, 2, 3, 4, 5],
    )
    assert json.loads(steps[0]["staging"]["document"])["throws_fixed"]


@pytest.mark.parametrize(
    ("source", "code", "words"),
    [
        ("dice = 1\nundefined", FAILED, r"\(dice = 1\) failed with NameError: name 'undefined'"),
        ("import no_such_package", FAILED, "Install that package"),
        ("while True: pass", "timed_out", r"\(while True: pass\) didn't end in 3 seconds"),
        ("import os; os._exit(1)", FAILED, "stopped Python"),
    ],
)
def test_a_cell_that_fails_or_never_ends_is_named(source, code, words, monkeypatch):
    monkeypatch.setattr(cells, "CELL_SECONDS", 3 if "while" in source else 60)
    with refused(code) as caught:
        run(new_markdown_cell("# Mine"), source)
    assert caught.match(rf"(?s)^Cell 2 of mine.ipynb .*{words}")
