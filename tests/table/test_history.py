"""What the play page asks about stored games, some of them damaged."""

import csv
import io
import json

from tests.support import answer, load_attempts, open_link, play_randomly, sample
from yahtzee_widget import Game
from yahtzee_widget.games import saves
from yahtzee_widget.pages.worker import Worker


def problems(texts):
    return answer({"type": "check_saves", "saves": texts})["problems"]


def test_every_stored_sample_passes_the_check_before_a_restore():
    entries = [*sample("entries"), *sample("backup")["entries"]]
    assert problems([entry["save"] for entry in entries]) == [""] * 7


def test_the_check_says_why_a_save_will_not_open():
    save = json.loads(saves.dumps(play_randomly(Game(["Ada"], seed=1))))
    longer, newer = save | {"moves": save["moves"] * 2}, save | {"version": 99}
    found = problems([*map(json.dumps, (save, longer, newer)), "{", "", "null"])
    assert list(map(bool, found)) == [False, True, True, True, True, True]
    assert "newer" in found[2]


def test_a_damaged_game_blocks_neither_the_export_nor_the_recount():
    load_attempts(worker := Worker(), [])
    save = saves.dumps(play_randomly(Game(["Ada"], seed=1)))
    _, update = open_link("", resumed=save, worker=worker)
    sound = {"time": "now", "save": save, "summary": update["summary"] | {"counting": "practice"}}
    unknown = sound | {"summary": sound["summary"] | {"game": "chess"}}
    games = [unknown, sound, sound | {"save": ""}]
    export = answer({"type": "history", "address": "", "games": games}, worker=worker)
    rows = csv.DictReader(io.StringIO(export["file"]))
    assert ([row["player"] for row in rows], export["left_out"]) == (["Ada"], [0, 2])
    recount = answer({"type": "recount", "games": [{}, sound["summary"]]}, worker=worker)
    assert recount["counting"] == ["guest", "practice"]
