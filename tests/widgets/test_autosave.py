"""Work that a notebook stores for a widget, and what a lesson page makes of the same widget."""

import asyncio
import json
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import ask, click, tell
from yahtzee_widget import Exercise, FreeForAll, Game, Quiz, Rules, Score, Yahtzee, coach
from yahtzee_widget.pages.worker import Worker

PLACE = {"source": "Yahtzee()", "twin": 0, "ordinal": 0}


class Notebook:
    """Stands in for our extension, and the storage behind it."""

    def __init__(self, is_lesson=True):
        self.is_lesson, self.saves, self.latest = is_lesson, {}, ""
        self.reopen()

    def reopen(self):
        self.visit = uuid.uuid4().hex

    def show(self, widget, **place):
        def store(_change):
            if widget._work["save"]:
                self.latest = widget._work["id"]
                self.saves[self.latest] = widget._work["save"]

        widget.observe(store, "_work")
        request = {name: getattr(self, name) for name in ("visit", "is_lesson", "saves", "latest")}
        request |= {"type": "keep", "place": PLACE | place, "cell": "cell-1.0"}
        widget._on_action(None, request, [])
        return widget


def work_of(widget, saves=None, **place):
    notebook = Notebook()
    notebook.saves = saves or {}
    return notebook.show(widget, **place)._work


def play_a_turn(table, box="chance"):
    click(table, "roll"), click(table, "score", box=box)
    return table.scores


def staged(widget, resumed=None, **orphans):
    opening = {"link": "", "resumed": resumed, "latest": None, "language": "en", "revision": 0}
    worker = Worker()
    update = tell(
        worker, open=opening | {"staging": widget.controller.staging(), "orphans": orphans}
    )
    return worker.controllers["table"], update


@pytest.mark.parametrize(
    "make",
    [
        Yahtzee,
        lambda: Yahtzee(FreeForAll(["A", "B"]), bots={"B": "tips"}),
        lambda: Exercise.play(Game(), Score("ones")),
        lambda: Quiz.puzzles("boxes", count=1),
        lambda: Quiz.puzzles("boxes"),
    ],
)
def test_an_id_is_the_same_on_each_run_and_differs_with_the_cell(make):
    same = {work_of(make())["id"] for _ in range(2)}
    others = [work_of(make(), **change)["id"] for change in ({"source": "x"}, {"twin": 1})]
    assert (len(same), len({*same, *others})) == (1, 3)


def test_an_id_differs_with_what_an_earlier_cell_staged():
    games = [Game(seed=1), Game(seed=2), Game({"You": {"ones": 3}}, seed=1), Game(seed=1)]
    games[-1].roll()
    assert len({work_of(Yahtzee(game))["id"] for game in games}) == 4


def test_work_comes_back_into_the_notebooks_own_game_with_its_own_bot():
    def run():
        game = Game(["Ada", "Bo"], first="Ada")
        return game, Yahtzee(game, bots={"Bo": lambda view: coach.tips(view)})

    _, before = run()
    assert (before._work, work_of(before)["save"]) == (None, None)
    click(before, "roll")
    game, after = run()
    assert work_of(after, {before._work["id"]: before._work["save"]})["save"] is None
    assert (after.game is game, after.dice, game.seed) == (True, before.dice, before.game.seed)
    click(after, "score", box="chance")
    assert after._state["mode"] == "bot"
    assert len(json.loads(after._work["save"])["moves"]) == 2


@pytest.mark.parametrize("is_lesson", [True, False])
@pytest.mark.parametrize("source", [PLACE["source"], "Yahtzee()  # Edited"])
@pytest.mark.parametrize("reloads", [False, True])
def test_previous_game_brings_back_every_game_that_a_cell_replaced(is_lesson, source, reloads):
    notebook = Notebook(is_lesson)
    games = [play_a_turn(notebook.show(Yahtzee(["Ada"])), "ones")]
    for box in ("twos", "threes"):
        notebook.show(Yahtzee(["Ada"]), source=source)  # Run, and not played at.
        table = notebook.show(Yahtzee(["Ada"]), source=source)
        assert (table.scores, "Previous game" in table._state["prompt"]) == ({"Ada": [{}]}, True)
        games.append(play_a_turn(table, box))
    if reloads:
        notebook.reopen()
        table = notebook.show(Yahtzee(["Ada"]), source=source)
        if not is_lesson:
            assert table.scores == {"Ada": [{}]}
            click(table, "go_back")
    for scores in [*reversed(games), games[-1]]:
        assert table.scores == scores
        click(table, "go_back")


def test_a_previous_game_has_the_bot_of_the_cell_as_it_is_now():
    def run(bot):
        return notebook.show(Yahtzee("Ada, Bo", first="Ada", bots={"Bo": bot}))

    notebook = Notebook()
    play_a_turn(run(lambda view: None))
    table = run(fixed := lambda view: coach.tips(view))
    click(table, "go_back")
    assert (table._state["mode"], table.game.record.bots) == ("bot", {"Bo": fixed})


def test_a_game_from_an_earlier_cell_carries_on_however_often_it_was_shown():
    notebook, game = Notebook(), Game(["Ada"])
    for box in ("ones", "twos"):
        table = notebook.show(Yahtzee(game))
        scores = play_a_turn(table, box)
        assert not table._state["can_go_back"]
    notebook.reopen()
    assert notebook.show(Yahtzee(Game(["Ada"]))).scores == scores


def test_after_a_reload_a_live_table_is_not_put_back_to_what_was_stored():
    notebook = Notebook()
    table = notebook.show(Yahtzee(["Ada"]))
    play_a_turn(table, "ones")
    stale = dict(notebook.saves)
    scores = play_a_turn(table, "twos")
    notebook.saves = stale
    notebook.reopen()
    assert notebook.show(table).scores == scores


def test_a_lesson_keeps_its_answers_when_a_cell_is_run_again_or_its_reasons_change():
    def run(why, value=2):
        return notebook.show(Exercise.number("1 + 1?", value, why=why), source=f"{why} {value}")

    notebook = Notebook()
    click(run("Cuont."), "answer", answer="3")
    assert run("Cuont.").attempts == 1
    reworded = run("Count.")
    click(reworded, "answer", answer="2")
    assert (reworded.attempts, "Count." in str(reworded._state["exercise"]["reason"])) == (2, True)
    assert run("Count.", 3).attempts == 0


def test_outside_a_lesson_an_exercise_starts_blank():
    notebook = Notebook(is_lesson=False)
    click(notebook.show(Exercise.score("44425", "fours")), "answer", answer=12)
    assert notebook.show(Exercise.score("44425", "fours")).attempts == 0


def test_a_page_finds_the_work_of_a_cell_that_has_changed():
    table, other, exercise = Yahtzee(["Ada"]), *(Exercise.score("44425", b) for b in ("2s", "4s"))
    scores = play_a_turn(table)
    click(other, "answer", answer=2), click(exercise, "answer", answer=12)
    widgets = {"table": table, "other": other, "exercise": exercise}
    orphans = {name: one.controller.autosave() for name, one in widgets.items()} | {"bad": "{"}
    _, update = staged(Exercise.score("44425", "fours"), **orphans)
    assert (update["inherited"], update["done"]) == ("exercise", True)
    assert staged(Exercise.score("44425", "fives"), **orphans)[1]["inherited"] == ""
    page, _ = staged(Yahtzee(["Bo"]), **orphans)
    ask(page, "go_back")
    assert page.traits()["scores"] == scores


def test_the_picture_follows_the_game_once_a_notebook_wants_it():
    table = Yahtzee(["Ada"])
    table.game.roll(landed="12346")
    assert table._picture is None
    Notebook(is_lesson=False).show(table).game.roll(landed="66665")
    assert "6-6-6-6-5" in table._picture


def test_in_a_kernel_the_picture_follows_the_answer_to_a_click():
    table = Notebook(is_lesson=False).show(Yahtzee(["Ada"], seed=1))

    async def as_a_kernel():
        before, drawn = table._picture, asyncio.Event()
        table.observe(lambda _: drawn.set(), "_picture")
        click(table, "roll")
        assert table._work["save"]
        assert table._picture == before
        await asyncio.wait_for(drawn.wait(), 60)

    with ThreadPoolExecutor(1) as thread:  # Playwright may have left a loop running on this one.
        thread.submit(asyncio.run, as_a_kernel()).result()
    assert "-".join(map(str, table.dice)) in table._picture


def test_work_that_cant_be_opened_is_reported_and_the_widget_still_works():
    before, exercise = (Exercise.score("44425", "fours") for _ in range(2))
    work = work_of(
        exercise, {work_of(before)["id"]: '{"format": "yahtzee-widget-quiz", "version": 99}'}
    )
    assert ("newer yahtzee-widget" in work["problem"], work["save"]) == (True, None)
    click(exercise, "answer", answer=12)
    assert exercise._work["done"]
    _, update = staged(Exercise.score("44425", "fours"), "{")
    assert (update["source"], bool(update["problem"])) == ("staged", True)


def test_a_page_carries_on_what_jupyterlite_stored():
    exercise = Exercise.score("44425", "fours")
    work_of(exercise), click(exercise, "answer", answer=12)
    _, update = staged(Exercise.score("44425", "fours"), exercise._work["save"])
    assert (update["source"], update["done"]) == ("resumed", True)


def test_each_visitor_gets_fresh_dice_unless_the_notebook_chose_them():
    def fixed(game):
        game.roll(landed="12346")
        return game

    for table, seeds in [
        (Yahtzee(), 4),
        (Yahtzee(fixed(Game())), 4),
        (Yahtzee(FreeForAll()), 4),
        (Yahtzee(["A"], seed=1), 1),
        (Yahtzee(FreeForAll(seed=1)), 1),
    ]:
        visits = [staged(table)[0] for _ in range(4)]
        assert len({visit.game.seed for visit in visits}) == seeds
        for visit in visits:
            assert (visit.game.dice, visit.revision, visit.previous_games) == (table.dice, 0, [])
            assert visit.is_placeholder == table.controller.is_placeholder
    task = Exercise.play(Game(), Score("ones"))
    assert len({staged(task)[0].item.question.game.seed for _ in range(4)}) == 4


def test_a_tap_on_dice_that_have_since_been_thrown_afresh_doesnt_count():
    game = Game()
    game.roll()
    visits = [staged(Yahtzee(game))[0] for _ in range(3)]
    assert all(visit.revision == (visit.game.dice != game.dice) for visit in visits)


def test_a_bot_written_in_a_cell_cant_be_exported():
    assert Yahtzee("A, B", bots={"B": lambda view: None}).controller.staging() is None
    assert Yahtzee("A, B", bots={"B": coach.tips}).controller.staging() is not None


def test_an_observers_error_shows_at_the_table_and_the_move_stands():
    table = Yahtzee(["Ada"])
    table.observe(lambda change: 1 / 0, "dice")
    with pytest.raises(ZeroDivisionError):
        click(table, "roll")
    assert table._reply["warning"] == "An observer raised ZeroDivisionError: division by zero"
    assert (table.rolls_left, "error" in table._reply) == (2, False)


@pytest.mark.parametrize(
    ("make", "words", "absent"),
    [
        (lambda: Game(), "It goes in its own upper box", "three sheets"),
        (lambda: Game(rules=Rules(joker="none")), "house rule, No joker", "own upper box"),
        (lambda: Game(rules=Rules(target=300)), "more than 300", "highest total"),
        (lambda: Game(rules=Rules(real_dice=True)), "Throw your own dice", "hold"),
        (lambda: Game(rules=Rules.triple(False, (1, 2, 3))), "\u00d72 and \u00d73", "any of them"),
        (FreeForAll, "steal a card", "upper"),
    ],
)
def test_how_to_play_is_for_the_game_on_the_table(make, words, absent):
    rules = " ".join(ask(Yahtzee(make()).controller, "rules")["rules"])
    assert (words in rules, absent in rules) == (True, False), rules


@pytest.mark.parametrize(("title", "attempts"), [("On track", 1), ("Week 2", 0)])
def test_only_a_quiz_of_our_own_lessons_keeps_its_answers_under_a_new_title(title, attempts):
    def run(title, text):
        return notebook.show(Quiz([Exercise.make("fives", 15, text=text)], title), source=title)

    notebook = Notebook()
    click(run("Par", "Here you need par."), "answer", answer=[5, 5, 5, 1, 2])
    assert len(run(title, "Stay on track.").controller.record.items[0].answers) == attempts
