"""Positions and helpers that many tests share."""

import json
import random
import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from yahtzee_widget import YahtzeeError
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.pages.worker import Worker

ROOT = Path(__file__).parent.parent
FOURS = (4, 4, 4, 4, 4)
PAR = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18}
LOWER = {
    "three_of_a_kind": 20,
    "four_of_a_kind": 22,
    "full_house": 25,
    "small_straight": 30,
    "large_straight": 40,
    "yahtzee": 50,
    "chance": 21,
}
FULL = PAR | LOWER
YATZY_FULL = PAR | {
    "one_pair": 10,
    "two_pairs": 18,
    "three_of_a_kind": 12,
    "four_of_a_kind": 20,
    "small_straight": 15,
    "large_straight": 20,
    "full_house": 22,
    "chance": 21,
    "yahtzee": 50,
}
MARKUP = "<img src=x onerror=window.pwned=1>"
SIX = ["Ada", "Bo", "Maximiliana " * 8, "שרה", "🎲 Eve", MARKUP]


@contextmanager
def refused(code, kind=YahtzeeError):
    """As `pytest.raises`, by the error's code and not by its wording."""
    with pytest.raises(kind) as caught:
        yield caught
    assert caught.value.code == code, str(caught.value)


def cases(name):
    return json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_text())


def sample(name):
    """A document that version 2 stored."""
    return json.loads((ROOT / "tests" / "stored" / "2" / f"{name}.json").read_bytes())


def upgraded(document):
    """A game or a quiz of version 2, as version 3 saves it. Only the version differs."""
    return json.loads(re.sub(r'"version": [12]\b', '"version": 3', json.dumps(document)))


def all_but(*open_boxes):
    return {box: points for box, points in FULL.items() if box not in open_boxes}


def play_randomly(game, moves=10_000, seed=0):
    choose = random.Random(seed).choice
    while moves and not game.is_over:
        game.play(choose(game.moves()))
        moves -= 1
    return game


def ask(controller, kind, **details):
    """Sends an action as the front end would, and returns the reply."""
    replies = []
    action = {"id": "1", "type": kind, "revision": controller.revision, "held": [False] * 5}
    controller.answer(action | details, replies.append)
    (reply,) = replies
    return reply


def tell(worker, name="table", **message):
    """Sends a message as a page would, and returns the worker's response."""
    return json.loads(worker.receive(json.dumps({"id": name, **message})) or "null")


def answer(request, say=ENGLISH, worker=None):
    """The reply to a request that needs no controller."""
    return tell(worker or Worker(), request=request | {"language": say.code})["reply"]


def load_attempts(worker, lines):
    answer({"type": "load_attempts", "lines": "\n".join(lines)}, worker=worker)


def open_link(address, resumed=None, latest=None, worker=None, name="table", language="en"):
    """The controller that the play page has after a visit, and what it was first sent."""
    worker, parts = worker or Worker(), urlsplit(address)
    visit = {"link": f"{parts.query}&{parts.fragment}", "resumed": resumed, "latest": latest}
    update = tell(worker, name, open=visit | {"revision": 0, "language": language})
    return worker.controllers[name], update


def facts(game):
    """Everything about a game that a refusal must leave alone."""
    return game.view(), game.history, game.moves(), game.seed, game.roll_off


def click(widget, kind, **fields):
    """Sends an action to a widget as the front end would, and fails on a refusal."""
    action = {"id": "1", "type": kind, "revision": widget.controller.revision}
    widget._on_action(None, action | {"held": [False] * 5} | fields, [])
    assert "error" not in widget._reply, widget._reply
