import ast
import re
from collections import Counter
from itertools import pairwise

import nbformat
import pytest
from nbclient import NotebookClient

from tests.course_solutions import solved
from tests.support import ROOT
from yahtzee_widget import Exercise, Rules, Sheet, coach, score
from yahtzee_widget.coach.exact import tables
from yahtzee_widget.engine.boxes import CLASSIC
from yahtzee_widget.engine.dice import ROLLS
from yahtzee_widget.site_builder.notebooks.course import course_files
from yahtzee_widget.table.presenters import last_roll, last_turn_in_words
from yahtzee_widget.tools import dice_pictures

NOTEBOOKS = sorted((ROOT / "notebooks").glob("[0-9]*.ipynb"))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_lesson_is_stored_without_outputs_and_runs_cleanly(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs or cell.execution_count for cell in code)
    NotebookClient(notebook, timeout=120).execute()
    outputs = [output for cell in code for output in cell.outputs]
    assert outputs
    assert not [output for output in outputs if output.get("name") == "stderr"]


def prose(name):
    cells = nbformat.read(ROOT / "notebooks" / f"{name}.ipynb", 4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


def test_every_notebook_has_its_place_in_the_course():
    assert sorted(course_files().values()) == sorted(ROOT.glob("notebooks/*.ipynb"))


def test_each_lesson_states_its_aim_and_links_to_the_next():
    *for_pupils, for_teachers = (path for path in course_files().values() if path in NOTEBOOKS)
    following = dict(pairwise(for_pupils))
    assert for_teachers.stem == "08-your-own-lesson"
    for path in NOTEBOOKS:
        assert re.match(
            r"# .*\n\nIn (ten|fifteen|twenty|thirty|forty) minutes you will", prose(path.stem)
        )
        onward = re.findall(r"\*\*Next:\*\* \[.*?\]\((.*?)\)", prose(path.stem))
        assert onward == ([following[path].name] if path in following else [])


@pytest.mark.parametrize("path", NOTEBOOKS[:4], ids=lambda path: path.stem)
def test_the_first_four_keep_their_code_out_of_the_way(path):
    code = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert all(cell.metadata.jupyter.source_hidden for cell in code)


def items_of(path):
    """The exercises of a lesson whose every cell ends in a widget."""
    names = {}
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code":
            *body, last = ast.parse(cell.source).body
            exec(compile(ast.Module(body, []), path.name, "exec"), names)
            widget = eval(ast.unparse(last), names)
            yield from getattr(getattr(widget.controller, "record", None), "items", [])


# For each task at a table, in order: how many of its legal moves do what it asks.
@pytest.mark.parametrize(
    ("path", "counts"),
    list(zip(NOTEBOOKS, [[1, 1, 5, 1, 1, 1], [1] * 7, [1] * 6, [1, 1, 2, 1, 1]], strict=False)),
)
def test_every_legal_move_at_a_task_is_accepted_or_told_why_not(path, counts):
    tasks = [item.question for item in items_of(path) if item.question.KIND == "play"]
    for task, count in zip(tasks, counts, strict=True):
        verdicts = {move: task.judge((move,)) for move in task.game.moves()}
        right = [move for move, verdict in verdicts.items() if verdict.is_right]
        assert len(right) == count
        for move in verdicts.keys() - right:
            after = task.after([move])
            deed = last_roll(after) if after.dice else last_turn_in_words(after)
            why = str(verdicts[move].reason).removeprefix(str(deed))
            assert why
            assert "task is about" not in why  # What is said when the position gives no reason.


@pytest.mark.parametrize("path", NOTEBOOKS[:6], ids=lambda path: path.stem)
def test_a_roll_in_the_text_is_a_picture_of_those_dice(path):
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "markdown":
            assert not re.search(r"\d([-\u2011 ]\d){3}", cell.source)
            rolls = re.findall(r'src="attachment:(\d+)\.png" alt="([^"]*)"', cell.source)
            assert {f"{dice}.png" for dice, _ in rolls} == set(cell.get("attachments", ()))
            assert all(alt == ", ".join(dice) for dice, alt in rolls)


def test_a_roll_in_brackets_becomes_a_picture_but_a_link_or_an_index_does_not(tmp_path):
    cell = nbformat.v4.new_markdown_cell("Roll [5 1], not `dice[1]` or [2](page.html).")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), path := tmp_path / "lesson.ipynb")
    dice_pictures.main([str(path)])
    (cell,) = nbformat.read(path, 4).cells
    assert (cell.source.count("<img"), list(cell.attachments)) == (1, ["51.png"])


@pytest.mark.parametrize("path", NOTEBOOKS[:4], ids=lambda path: path.stem)
def test_the_first_four_teach_in_plain_words_and_say_nothing_twice(path):
    """Their text, every task, and what each says when it is done."""
    said = [prose(path.stem)]
    for item in items_of(path):
        reason = item.question.judge(item.question.solution()).reason
        assert not re.search(r"expected|average|\d{5}/", str(reason))
        said.append(item.text)
    text = " ".join(" ".join(said).split())
    sentences = Counter(one for one in re.split(r"(?<=[.!?]) ", text) if len(one.split()) > 3)
    assert [one for one, times in sentences.items() if times > 1] == []
    assert not re.search("Try it|expected|average", text)


def test_the_rules_lesson_is_short_and_leaves_the_joker_to_the_next():
    """Four minutes at a slow reader's 150 words a minute, which leaves six for its ten tasks."""
    text = re.sub("<img[^>]*>|<br>", " ", prose("01-rules").partition("**Next:**")[0])
    assert (len(re.findall(r"[\w'\u2011]+", text)) < 600, "joker" in text) == (True, False)


# The browser tests do each task. These check the figures that stand only in the prose.


def test_the_table_of_boxes():
    rows = re.findall(r"\| \*\*([A-Z][a-z ]+)\*.*attachment:(\d+).*<br>(\d+)", prose("01-rules"))
    assert [score(dice, box) for box, dice, _ in rows] == [int(row[2]) for row in rows]
    assert len(rows) == 7


def test_the_figures_on_totals():
    chances = tables.load(CLASSIC, "forced").chances
    assert f"to {len(chances) - 1:,}" in prose("01-rules")
    assert f"only {sum(chances[251:]):.0%} of games" in prose("03-triple-and-solo")
    assert f"comes up {coach.odds('large straight', None, 1) * 6**5} ways" in prose("05-odds")


def test_what_each_extra_roll_adds():
    def gains(bonus):
        games = (Rules(boxes="upper", rolls=rolls, upper_bonus=bonus) for rolls in range(1, 6))
        totals = [coach.expected_total(Sheet(rules=rules)) for rules in games]
        return [more - fewer for fewer, more in pairwise(totals)]

    second, third, fourth, fifth = gains(35)
    assert min(third, fourth) > max(second, fifth)
    assert gains(0) == sorted(gains(0), reverse=True)


def code_exercises(name, write=str):
    """Runs a lesson, with each cell changed by `write`, and returns its code exercises."""
    names, found = {}, []
    for cell in nbformat.read(ROOT / "notebooks" / f"{name}.ipynb", 4).cells:
        if cell.cell_type == "code":
            *body, last = write(cell.source).split("\n")
            if last.startswith(("Exercise.function", "Exercise.bot")):
                exec("\n".join(body), names)
                found.append(eval(last, names))
            else:
                exec(write(cell.source), names)
    return found


@pytest.mark.parametrize(
    ("name", "count"),
    [("10-write-the-rules", 7), ("07-your-own-bot", 1), ("11-solve-a-small-game", 4)],
)
def test_no_code_exercise_passes_as_shipped_and_each_can_be_solved(name, count):
    assert [one.solved for one in code_exercises(name)] == [False] * count
    assert [one.solved for one in code_exercises(name, solved)] == [True] * count


def test_the_figures_in_the_programming_lessons():
    naive = Exercise.function(lambda dice: 25 if len(set(dice)) == 2 else 0, like="full house")
    assert re.search(r"right for [\d,]+", repr(naive))[0] in prose("10-write-the-rules")
    small = Rules(boxes=["sixes", "chance"], rolls=2, upper_bonus=0)
    mean = coach.simulate(coach.strongest, 200, seed=1, rules=small).mean
    assert f"the coach averages {mean}." in prose("11-solve-a-small-game")


def test_the_verdicts_on_the_tips():
    best = {dice: coach.advise(dice)[0] for dice in ROLLS}
    for dice, choice in best.items():
        if dice.count(6) >= 2 and choice.keep and 6 not in choice.keep:
            assert max(map(dice.count, range(1, 6))) == 3
        if len(set(dice)) == 4:
            pair = (max(dice, key=dice.count),) * 2
            assert choice.keep != (1, 1)
            assert pair == (1, 1) or len(choice.keep) > 1
            assert pair < (4, 4) or (choice.keep != pair) == ({2, 3, 4, 5} <= set(dice))
    boxes = [coach.advise(dice, 0)[0].box for dice in ("11236", "22456", "66554")]
    assert boxes == ["ones", "twos", "chance"]
