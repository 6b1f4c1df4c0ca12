"""`file=`, which keeps a table's or a quiz's work in any host."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support import click
from yahtzee_widget import (
    Exercise,
    FreeForAll,
    Game,
    Quiz,
    Rules,
    SaveError,
    Score,
    Yahtzee,
    coach,
    read_class,
)
from yahtzee_widget.files.documents import MOST_BYTES
from yahtzee_widget.table.table import MOST_PREVIOUS_GAMES

FILE = Path("game.json")
STORED = Path(__file__).parent.parent / "stored"


@pytest.fixture(autouse=True)
def _own_working_folder(tmp_path, monkeypatch):
    """As in conftest.py, which isn't loaded when these run on the lowest versions."""
    monkeypatch.chdir(tmp_path)


def week_1(box="fours", **options):
    return Quiz([Exercise.score("44425", box), Exercise.make("yahtzee")], "Week 1", **options)


@pytest.mark.parametrize(
    "make",
    [
        lambda: None,
        lambda: ["Ada", "Zoë"],
        lambda: Game(rules=Rules.triple()),
        lambda: FreeForAll(["Ada", "Bo"]),
    ],
)
def test_every_move_is_in_the_file_and_a_new_table_resumes_it(make):
    table = Yahtzee(make(), file=FILE)
    assert not [*Path().iterdir()]
    for _ in range(12):
        table.game.play(coach.tips(table.game.view()))
        assert type(table.game).load(FILE).history == table.game.history
    table.game.undo()
    again = Yahtzee(make(), file=FILE)
    assert (again.game.history, again.game.seed) == (table.game.history, table.game.seed)
    assert (again._state["ask"], again._state["can_go_back"]) == (False, False)


def test_held_dice_the_cells_own_game_and_its_bot_come_back():
    def run():
        game = Game("Ada, Bo", first="Ada")
        game.roll(landed="44425")
        return game, Yahtzee(game, bots={"Bo": bot}, file=FILE)

    def bot(view):
        return coach.tips(view)

    _, table = run()
    click(table, "roll")
    click(table, "hold", held=[True] * 2 + [False] * 3)
    game, again = run()
    assert (again.game is game, game.dice, again.held) == (True, table.dice, table.held)
    assert not again._state["can_go_back"]
    click(again, "score", box="chance")
    assert Yahtzee(bots={"Bo": bot}, file=FILE)._state["mode"] == "bot"


def test_a_new_game_doesnt_cost_the_old_one():
    table = Yahtzee(["Ada"], file=FILE)
    dice = table.game.roll()
    click(table, "new_game", setup={"game": "yatzy", "players": ["Cy"]})
    again = Yahtzee(["Ada"], file=FILE)
    assert again.players == ("Cy",)
    click(again, "go_back")
    assert (again.players, again.dice) == (("Ada",), dice)


def test_a_game_that_was_passed_in_isnt_lost_to_the_file():
    Yahtzee(["Ada"], file=FILE).game.roll(landed="11111")
    mine = Game(["Ada"])
    mine.roll(landed="22222")
    table = Yahtzee(mine, file=FILE)
    assert table.dice == (1,) * 5
    click(table, "go_back")
    assert table.dice == (2,) * 5


def test_a_previous_game_that_a_cell_plays_on_is_saved_with_the_next_click():
    table = Yahtzee(["Ada"], file="game.json")
    old = table.game
    old.roll()
    click(table, "new_game")
    points = old.score("chance")
    click(table, "roll")
    again = Yahtzee(file="game.json")
    click(again, "go_back")
    assert again.totals == {"Ada": points}


def test_finished_games_are_the_first_to_go():
    table = Yahtzee(["First"], file=FILE)
    table.game.roll()
    for number in range(MOST_PREVIOUS_GAMES + 2):
        table.game = game = Game([f"Done {number}"])
        while not game.is_over:
            game.play(game.moves()[-1])
    previous = [game["setup"]["players"][0] for game in json.loads(FILE.read_text())["previous"]]
    assert previous == [
        "First",
        *(f"Done {number}" for number in range(2, MOST_PREVIOUS_GAMES + 1)),
    ]


def test_previous_games_never_make_the_file_too_large_to_open():
    def long_game():
        game = Game([letter + "é" * 99 for letter in "ABCDEF"])
        while not game.is_over:
            game.play(game.moves()[0])
        return game

    table = Yahtzee(long_game(), file=FILE)
    for _ in range(6):
        table.game = long_game()
    assert MOST_BYTES / 2 < FILE.stat().st_size <= MOST_BYTES
    assert Yahtzee(file=FILE).game.history == table.game.history


@pytest.mark.parametrize("version", ["1", "2"])
def test_it_resumes_a_save_of_an_earlier_release(version):
    saves = [
        path
        for path in (STORED / version).rglob("*.json")
        if isinstance(saved := json.loads(path.read_bytes()), dict) and "roll_off" in saved
    ]
    assert saves
    for path in saves:
        shutil.copyfile(path, FILE)
        game = Yahtzee(file=FILE).game
        assert game.history == type(game).load(path).history
        assert FILE.read_bytes() == path.read_bytes()


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("game.json", '{"format": "yahtzee-widget", "vers', "damaged at line 1"),
        ("game.json", '{"format": "yahtzee-widget", "version": 99}', "newer yahtzee-widget"),
        ("game.json", '{"budget": 3}', "not a saved game"),
        ("notes.txt", "Buy milk", "another kind"),
        ("lesson.ipynb", "{}", "not IPYNB"),
        ("no/such/folder.json", None, "folder that exists"),
        (".", None, "directory"),
        ("", None, "not a file name"),
    ],
)
def test_a_file_that_cant_be_used_is_refused_in_the_cell_and_left_alone(name, text, cause):
    if text:
        Path(name).write_text(text)
    with pytest.raises(SaveError, match=cause):
        Yahtzee(["Ada"], file=name)
    assert [path.read_text() for path in Path().iterdir()] == ([text] if text else [])


def test_it_stays_where_it_was_when_the_working_folder_changes(monkeypatch):
    home = Path.cwd()
    table = Yahtzee(["Ada"], file=FILE)
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert table.game.roll() == Game.load(home / FILE).dice


def test_a_failed_save_is_said_and_the_next_one_catches_up():
    table = Yahtzee(["Ada"], file=FILE)
    click(table, "roll")
    FILE.chmod(0o444)
    click(table, "roll")
    assert ("isn't saved" in table._notice, table.rolls_left) == (True, 1)
    FILE.chmod(0o644)
    click(table, "roll")
    assert (table._notice, Game.load(FILE).rolls_left) == ("", 0)
    FILE.chmod(0o444)
    with pytest.warns(UserWarning, match="read-only"):
        table.game.score("chance")


def test_two_tables_on_one_file_never_overwrite_each_other():
    first, second = (Yahtzee([name], file=FILE) for name in ("Ada", "Bo"))
    for table in (first, second, first, second):
        click(table, "roll")
    assert (first._notice, "game (2).json" in second._notice) == ("", True)
    assert Game.load(FILE).history == first.game.history
    assert Game.load("game (2).json").history == second.game.history


def test_running_the_cell_again_or_saving_by_hand_makes_no_second_file():
    game = Game(["Ada"])
    for box in ("ones", "twos", "threes"):
        table = Yahtzee(game, file=FILE)
        click(table, "roll"), click(table, "hold", held=[True] + [False] * 4)
        game.save(FILE)
        click(table, "score", box=box)
    assert ([*Path().iterdir()], Game.load(FILE).turn) == ([FILE], 4)


def test_a_quiz_resumes_its_answers_and_its_file_can_be_handed_in():
    quiz = week_1(file="week1.json")
    click(quiz, "answer", answer=11), click(quiz, "answer", answer=12), click(quiz, "next")
    quiz.save("week1.json", pupil="Ada")
    again = week_1(file="week1.json")
    assert (again.attempts, again.solved, again._state["place"]) == ((2, 0), (True, False), 1)
    click(again, "answer", answer=[3] * 5)
    (row,) = read_class("week1.json").rows
    assert (row["pupil"], row["right_first_time"]) == ("Ada", 1)


def test_a_quiz_refuses_the_answers_to_another():
    click(week_1(file="week1.json"), "answer", answer=12)
    before = Path("week1.json").read_bytes()
    with pytest.raises(SaveError, match=r"week1\.json.*another quiz.*Give another file"):
        week_1("twos", file="week1.json")
    assert Path("week1.json").read_bytes() == before


def rolled_task():
    game = Game()
    game.roll()
    return Quiz([Exercise.play(game, Score("chance"))] * 2, file=FILE)


@pytest.mark.parametrize(
    "make",
    [
        rolled_task,
        lambda: Quiz.puzzles("boxes", count=2, file=FILE),
        lambda: Quiz.puzzles("boxes", file=FILE),
        lambda: Quiz.puzzles("boxes", seed=1, file=FILE),
    ],
)
def test_a_quiz_on_dice_left_to_chance_resumes_with_the_dice_that_it_had(make):
    quiz = make()
    for step in ("next", "again", "next"):
        click(quiz, step)
        assert make().controller.stored() == quiz.controller.stored()
