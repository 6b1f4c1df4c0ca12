"""Undo takes back the latest thing that was done, whether it was a move or a correction."""

import copy
import json
import random

import pytest

from tests.damage import damaged
from tests.support import ROOT, all_but, ask, facts, refused
from yahtzee_widget import FreeForAll, Game, IllegalMoveError, Rules, SaveError, YahtzeeError
from yahtzee_widget.games import saves
from yahtzee_widget.games.corrections import MOST_CORRECTIONS
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.table.controller import GameController

REAL = Rules(real_dice=True)
STORED = ROOT / "tests" / "stored" / "3" / "corrected-game.json"
GAMES = {
    "classic": lambda: Game(["Ada", "Bo"], rules=REAL),
    "triple": lambda: Game(["Ada"], rules=Rules.triple(multipliers=(1, 2, 3), real_dice=True)),
    "one at a time": lambda: Game(["Ada"], rules=Rules.triple(together=False, real_dice=True)),
    "yatzy": lambda: Game(["Ada", "Bo"], rules=Rules.yatzy(real_dice=True)),
    "nearly over": lambda: Game(
        {"Ada": all_but("fours", "yahtzee", "full_house"), "Bo": all_but("ones")}, rules=REAL
    ),
}


def two_turns(**bots):
    game = Game(["Ada", "Bo"], rules=REAL, seed=1)
    for dice, box in [("44254", "fours"), ("66612", "sixes")]:
        game.roll(landed=dice)
        game.score(box)
    game.record.bots = bots
    return game


def reloaded(table):
    return GameController.from_document(json.loads(table.stored()), ENGLISH)


def state(table):
    return table.traits()["_state"]


def test_in_python_undo_takes_back_each_correction_and_play_makes_it_again():
    game = two_turns()
    before = facts(game)
    game.correct("Ada", "fours", 16)
    game.correct("bo", "sixes", 24)
    assert repr(game.undo()) == "<Correction: Bo has 24 in sixes>"
    assert game.totals == {"Ada": 16, "Bo": 18}
    correction = game.undo()
    assert (facts(game), game.rolls_undone) == (before, 0)
    game.play(correction)
    assert game.totals == {"Ada": 16, "Bo": 18}
    with refused("cannot_correct", IllegalMoveError):
        FreeForAll().play(correction)


def test_a_copy_undoes_its_correction_alone():
    game = two_turns()
    game.correct("Ada", "fours", 16)
    clone = copy.copy(game)
    clone.undo(), clone.undo()
    game.undo()
    assert (clone.totals, game.totals) == ({"Ada": 12, "Bo": 0}, {"Ada": 12, "Bo": 18})


def test_the_table_says_what_it_took_back():
    table = GameController(two_turns())
    table.game.correct("Ada", "fours", 16)
    said = []
    for kind in ("undo", "redo", "undo", "undo"):
        ask(table, kind)
        said.append(state(table)["prompt"].partition(". ")[0])
    assert said == [
        "Correction undone: back to 12 in fours for Ada",
        "Corrected: Ada has 16 in fours",
        "Correction undone: back to 12 in fours for Ada",
        "Undone: sixes for Bo",
    ]


def test_other_dice_takes_back_the_roll_and_keeps_the_corrections_made_since():
    table = GameController(two_turns())
    ask(table, "roll", landed=[1, 2, 3, 4, 5])
    table.game.correct("Ada", "fours", 16)
    table.game.correct("Bo", "sixes", 24)
    ask(table, "other_dice")
    assert (table.game.dice, table.game.totals) == ((), {"Ada": 16, "Bo": 24})
    table = reloaded(table)
    ask(table, "undo"), ask(table, "undo")
    assert facts(table.game) == facts(two_turns())


def test_a_bots_moves_go_with_the_correction_before_them():
    game = two_turns(Bo="beginner")
    game.roll(landed="12345"), game.score("large straight")
    table, before = GameController(game), facts(game)
    game.correct("Ada", "fours", 16)
    while table.mode == "bot":
        ask(table, "bot")
    ask(table, "undo")
    assert facts(game) == before


def test_playing_on_from_before_a_correction_keeps_it():
    table = GameController(two_turns())
    table.game.correct("Ada", "fours", 16)
    ask(table, "play_from", at=1)
    table = reloaded(table)
    assert (table.game.totals, table.game.record.corrections) == ({"Ada": 16, "Bo": 0}, ())


def test_only_the_oldest_corrections_are_forgotten():
    game = two_turns()
    game.correct("Bo", "sixes", 24)
    for count in range(MOST_CORRECTIONS):
        game.correct("Ada", "fours", 4 * (count % 5))
    game = saves.replay(saves.document(game))
    for _ in range(MOST_CORRECTIONS):
        game.undo()
    assert (game.totals, game.record.corrections) == ({"Ada": 12, "Bo": 24}, ())


def test_a_stored_game_opens_and_undoes_its_corrections():
    game = Game.load(STORED)
    assert saves.dumps(game) == STORED.read_text()
    totals = [game.totals]
    for _ in range(4):
        game.undo()
        totals.append(game.totals)
    assert [tuple(one.values()) for one in totals] == [
        (20, 24),
        (20, 18),
        (18, 18),
        (18, 0),
        (18, 0),
    ]


def test_corrections_that_lead_to_other_moves_are_refused():
    saved = json.loads(STORED.read_text())
    saved["corrections"][0]["to"]["points"] = 8
    with pytest.raises(SaveError, match="'corrections' don't agree with its moves"):
        saves.loads(json.dumps(saved).encode(), "game.json")


def test_damaged_corrections_are_refused_or_can_all_be_undone():
    saved, refused = json.loads(STORED.read_text()), 0
    for rng in map(random.Random, range(300)):
        try:
            game = saves.replay(saved | {"corrections": damaged(saved["corrections"], rng)})
        except YahtzeeError:
            refused += 1
            continue
        assert game.totals == {"Ada": 20, "Bo": 24}
        while game.record.corrections:
            game.undo()
            assert facts(saves.replay(saves.document(game))) == facts(game)
    assert 0 < refused < 300


def random_step(table, rng):
    """A move or a correction that the screen offers: its action and its fields."""
    game = table.game
    seat = rng.randrange(len(game.players))
    sheets = game.sheets[game.players[seat]]
    filled = [(n, box) for n, sheet in enumerate(sheets) for box in sheet.boxes]
    if game.is_over or (filled and rng.random() < 0.3):
        kind, (sheet, box) = "correct", rng.choice(filled)
    elif game.dice:
        move = game.moves()[-1]
        return "score", {"box": move.box.value, "sheet": move.sheet}
    elif rng.random() < 0.6:
        return "roll", {"landed": rng.choice([[4] * 5, rng.choices(range(1, 7), k=5)])}
    else:
        kind, seat = "score", game.record.now.seat
        pad = game.record.now.board[seat]
        sheet, box = rng.choice([(n, box) for n in pad.in_play for box in pad.sheets[n].open_boxes])
    spot = {"seat": seat, "box": box.value, "sheet": sheet}
    boxes = ask(table, "filling", **spot)["filling"]["boxes"]
    offer = rng.choice([boxes[0], rng.choice(boxes)])
    to = {"to_box": offer["box"], "to_sheet": offer["sheet"], "is_sure": True}
    return kind, spot | to | rng.choice(offer["ways"])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", GAMES)
def test_undo_and_redo_retrace_every_step_even_after_a_reload(name, seed):
    rng, table = random.Random(f"{name} {seed}"), GameController(GAMES[name]())
    past, future, corrections = [], [], 0

    def seen():
        return facts(table.game), table.game.throws_fixed

    for _ in range(120):
        now, before, luck = seen(), state(table), rng.random()
        assert (before["can_undo"], before["can_redo"]) == (bool(past), bool(future))
        if luck < 0.08:
            table, future = reloaded(table), []
            assert seen() == now
        elif luck < 0.3 and past:
            ask(table, "undo")
            future.append(now)
            assert seen() == past.pop()
            assert before["undo_reopens"] == (before["seat"] is None and not table.game.is_over)
        elif luck < 0.6 and future:
            ask(table, "redo")
            past.append(now)
            assert seen() == future.pop()
        else:
            kind, fields = random_step(table, rng)
            dice = table.game.dice
            if "error" in ask(table, kind, **fields):  # A later move depends on that box.
                assert (kind, seen()) == ("correct", now)
                continue
            past, future = [*past, now], []
            corrections += kind == "correct"
            assert (state(table)["turn_revision"] == before["turn_revision"]) == (kind == "correct")
            assert kind != "correct" or table.game.dice == dice
    game = reloaded(table).game
    for earlier in reversed(past):
        game.undo()
        assert (facts(game), game.throws_fixed) == earlier
    assert corrections > 5
