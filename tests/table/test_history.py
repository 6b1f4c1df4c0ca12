"""What the play page asks about stored games, some of them damaged."""

import csv
import io
import json

from tests.support import ask, open_link, play_randomly, sample, tell
from yahtzee_widget import Game
from yahtzee_widget.games import saves
from yahtzee_widget.runtime.worker import Worker


def problems(texts):
    return tell(Worker(), check={"saves": texts, "language": "en"})["traits"]["problems"]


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
    (worker := Worker()).receive(json.dumps({"id": "goes", "goes": ""}))
    save = saves.dumps(play_randomly(Game(["Ada"], seed=1)))
    table, update = open_link("", resumed=save, worker=worker)
    sound = {"time": "now", "save": save, "summary": update["summary"] | {"counting": "practice"}}
    unknown = sound | {"summary": sound["summary"] | {"game": "chess"}}
    answer = ask(table, "history", address="", games=[unknown, sound, sound | {"save": ""}])
    rows = csv.DictReader(io.StringIO(answer["file"]))
    assert ([row["player"] for row in rows], answer["left_out"]) == (["Ada"], [0, 2])
    assert ask(table, "recount", games=[{}, sound["summary"]])["counting"] == ["guest", "practice"]
