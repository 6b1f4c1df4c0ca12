import json
import os
from pathlib import Path

import pytest

from tests.support import MARKUP, facts, play_randomly
from yahtzee_widget import Game, SaveError, Sheet
from yahtzee_widget.games.challenges import against

PATH = Path("game.json")


@pytest.fixture
def game():
    game = Game(["Zoë", "李"], seed=7)
    game.roll()
    game.roll(keep=[6, 6])
    game.score("sixes")
    game.roll(landed="12345")
    game.save(PATH)
    return game


def test_the_format(game):
    assert json.loads(PATH.read_text("ascii")) == {
        "format": "yahtzee-widget",
        "version": 3,
        "id": game.record.id,
        "started": game.record.started,
        "set_by": "seed",
        "game": "classic",
        "setup": {"players": ["Zoë", "李"], "seed": 7, "rules": {"joker": "forced"}},
        "roll_off": [{"Zoë": [2, 2, 4, 4, 1], "李": [1, 4, 2, 2, 6]}],
        "throws_fixed": True,
        "rolls_undone": 0,
        "hints": 0,
        "moves": [
            {"player": "李", "roll": [6, 6, 6, 1, 4]},
            {"player": "李", "roll": [6, 6, 6, 5, 1], "held": [0, 1]},
            {"player": "李", "score": "sixes", "points": 18},
            {"player": "Zoë", "roll": [1, 2, 3, 4, 5], "fixed": True},
        ],
    }


def test_a_game_from_a_position_round_trips_and_plays_on_alike():
    sheet = Sheet({"yahtzee": 50, "fours": 20}, 1, joker="free")
    game = play_randomly(Game({MARKUP: sheet, '"[{\\': {}}, first=MARKUP), moves=30)
    game.save(PATH)
    assert facts(play_randomly(Game.load(PATH))) == facts(play_randomly(game))


def test_a_challenge_comes_back_with_its_rival_as_a_game():
    rival = play_randomly(Game(["Ada"], seed=1))
    against(rival, "Bo").save(PATH)
    assert Game.load(PATH).record.rival.sheets == rival.sheets


def test_undone_rolls_are_recorded_but_undone_scores_are_not():
    game = Game()
    game.roll()
    game.score("chance")
    game.undo()
    assert game.rolls_undone == 0
    game.undo()
    game.save(PATH)
    assert (Game.load(PATH).rolls_undone, Game.load(PATH).throws_fixed) == (1, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_that_went_through_an_editor_opens(game, encoding):
    text = json.dumps(json.loads(PATH.read_text()), indent="\t", sort_keys=True, ensure_ascii=False)
    PATH.write_bytes(f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding))
    assert facts(Game.load(PATH)) == facts(game)


@pytest.mark.parametrize(
    ("old", "new"), [('"points": 18', '"points": 18.0'), ("Zo\\u00eb", "Zoe\\u0308")]
)
def test_another_spelling_of_a_number_or_an_accent_opens(game, old, new):
    PATH.write_text(PATH.read_text().replace(old, new))
    assert facts(Game.load(PATH)) == facts(game)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 3', '"version": 4', "newer yahtzee-widget.*Upgrade"),
        ('"version": 3', '"version": true', "whole number for 'version'"),
        ('"id": "', '"id": "<', "id should be up to 40 letters"),
        ('"started": "', '"started": "on ', "'started' should be a time like"),
        ('"version": 3', '"version": 0', "no format version 0"),
        ('"yahtzee-widget"', '"chess"', "not a saved game"),
        ('"classic"', '"poker"', "unknown kind of game"),
        ('"seed": 7', '"seed": 8', "roll-off"),
        ('"seed": 7', '"seed": null', "whole number for 'seed'"),
        ('"seed": 7', '"sead": 7', "unknown field 'sead'.*may mean 'seed'"),
        ('"seed": 7', '"seed": 7, "seed": 7', "'seed' twice"),
        ('"seed": 7, ', "", "'seed' is missing"),
        ('"throws_fixed": true', '"throws_fixed": false', "throws_fixed"),
        ('"rolls_undone": 0', '"rolls_undone": -1', "below 0"),
        ("[6, 6, 6, 1, 4]", "[6, 6, 6, 6, 6]", "Move 1 .*claims 6-6-6-6-6.*fell 6-6-6-1-4"),
        ("[6, 6, 6, 5, 1]", "[1, 6, 6, 5, 1]", "Move 2 .*claims 1-6-6-5-1"),
        ('"held": [0, 1]', '"held": [0, 9]', "Move 2 .*positions"),
        ('"points": 18', '"points": 30', "Move 3 .*claims 30 points, but the dice score 18"),
        ('"sixes"', '"sevens"', "Move 3 .*no box called"),
        ('"\\u674e", "score"', '"Zo\\u00eb", "score"', "Move 3 .*made by Zoë, but 李 is to play"),
        ('"roll": [1, 2, 3, 4, 5], "fixed": true', '"score": "ones", "points": 1', "Move 4 .*Roll"),
        (', "fixed": true', "", "Move 4 .*claims 1-2-3-4-5"),
        ("\n ]\n}", "", "damaged at line 18"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(game, old, new, cause):
    text = PATH.read_text()
    assert old in text
    PATH.write_text(text.replace(old, new))
    with pytest.raises(SaveError, match=f"Can't open game.json.*{cause}") as caught:
        Game.load(PATH)
    if "not a saved game" not in cause:
        assert caught.value.code == ("newer_version" if "newer" in cause else "damaged")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (b"[1, 2]", "not a saved game"),
        (b" " * 1_000_001, "over 1 MB"),
        (b"[" * 900_000, "nested"),
        (b'{"a":' * 17, "nested"),
        (b'"' + b'\\"' * 400_000, "damaged"),
        (b"1" * 900_000, "900000 digits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_game_is_refused(data, cause):
    PATH.write_bytes(data)
    with pytest.raises(SaveError, match=cause):
        Game.load(PATH)


@pytest.mark.parametrize("path", ["nowhere/game.json", ".", "", None, "a\0b"])
def test_a_bad_path_is_refused(game, path):
    with pytest.raises(SaveError):
        Game.load(path)
    with pytest.raises(SaveError):
        game.save(path)
    assert os.listdir() == ["game.json"]


@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_save_that_fails_half_way_leaves_the_old_file(game, monkeypatch, failure):
    def fail(_):
        raise failure

    before = PATH.read_bytes()
    game.score("large straight")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises((SaveError, KeyboardInterrupt)):
        game.save(PATH)
    assert PATH.read_bytes() == before
    assert os.listdir() == ["game.json"]


def test_saving_keeps_a_link_and_the_file_mode(game):
    PATH.chmod(0o600)
    Path("link.json").symlink_to(PATH)
    game.undo()
    game.save("link.json")
    assert Game.load(PATH).rolls_undone == 1
    assert PATH.stat().st_mode & 0o777 == 0o600
