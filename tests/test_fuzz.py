"""Whatever is done to a save, a quiz, a link or a deck, it opens or raises YahtzeeError."""

import contextlib
import json
import signal
import subprocess
import sys
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import JSON
from tests.support import ROOT, ask, facts, open_link, play_randomly
from yahtzee_widget import FreeForAll, Game, YahtzeeError
from yahtzee_widget.games import saves
from yahtzee_widget.games.decks import entries, load_deck, our_deck
from yahtzee_widget.games.formats.kinds import FIELDS
from yahtzee_widget.games.links import packed_tail
from yahtzee_widget.quiz.controller import QuizController

FOLDER = ROOT / "tests" / "stored" / "1"
NAMES = ["position", "real-dice", "daily", "one-at-a-time", "own-deck", "quiz", "puzzles"]
SAMPLES = [(FOLDER / f"{name}.json").read_text() for name in NAMES]
WORDS = ["triple", "free_for_all", "daily", "solo", "You:tips", "A,B", "1,2,3", "1", "0", ""]


def damaged(data, value):
    """`value`, with one part of it replaced or removed."""
    if not value or not isinstance(value, dict | list) or data.draw(st.integers(0, 9)) == 9:
        return data.draw(JSON | st.sampled_from(WORDS))
    keys = [*value] if isinstance(value, dict) else [*range(len(value))]
    deep = [key for key in keys if isinstance(value[key], dict | list)]
    key = data.draw(st.sampled_from(deep * 4 + keys))
    if data.draw(st.integers(0, 9)) == 9:
        del value[key]
    else:
        value[key] = damaged(data, value[key])
    return value


@settings(max_examples=1500)
@given(st.sampled_from(SAMPLES), st.data())
def test_a_damaged_save_or_quiz(sample, data):
    key = "quiz" if "exercises" in sample else "position"
    page, update = open_link(packed_tail(key, damaged(data, json.loads(sample))))
    assert bool(update["problem"]) == (update["source"] == "new")
    assert open_link("", resumed=page.stored())[1]["source"] == "resumed"


@given(st.sampled_from(SAMPLES), st.integers(0, 900), st.binary(max_size=4))
def test_damaged_bytes(sample, place, noise):
    data = sample.encode()
    with contextlib.suppress(YahtzeeError):
        assert saves.loads(data[:place] + noise + data[place + 1 :], "it").players


@settings(max_examples=500)
@given(
    st.dictionaries(
        st.sampled_from([*FIELDS, "ask"]), st.sampled_from(WORDS) | st.text(max_size=4), max_size=4
    )
)
def test_any_setup_link(parameters):
    _, update = open_link("?" + "&".join(f"{key}={value}" for key, value in parameters.items()))
    assert update["traits"]["players"]


@settings(max_examples=300)
@given(st.data())
def test_a_damaged_deck(data):
    try:
        deck = load_deck(json.dumps(damaged(data, entries(our_deck())[-4:])).encode(), "it")
    except YahtzeeError:
        return
    # A deck that loads is one that the game takes, plays and saves.
    mat = play_randomly(FreeForAll(deck=entries(deck)), moves=8)
    assert facts(saves.loads(saves.dumps(mat).encode(), "it")) == facts(mat)


@settings(max_examples=200)
@given(
    st.lists(
        st.tuples(st.sampled_from([*QuizController.actions, "next", "answer"]), JSON), max_size=12
    )
)
def test_any_action_at_a_quiz(actions):
    quiz = open_link("", resumed=SAMPLES[-2])[0]
    ask(quiz, "again")
    for kind, value in actions:
        before = quiz.stored()
        if "error" in ask(quiz, kind, answer=value, pupil=value):
            assert quiz.stored() == before
        assert json.dumps(quiz.traits())


def test_a_process_killed_half_way_through_a_save_leaves_the_old_one():
    Game("Ada").save("game.json")
    before = Path("game.json").read_bytes()
    code = """
import os, signal
from yahtzee_widget import Game
os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
Game("Bo").save("game.json")
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == -signal.SIGKILL
    assert Path("game.json").read_bytes() == before
