"""What users have stored opens, whole. Add a folder for each new version, and never edit one."""

import json

import pytest

from tests.support import ROOT, open_link, upgraded
from yahtzee_widget import Roll, Rules, read_class
from yahtzee_widget.games import saves

FOLDER = ROOT / "tests" / "stored" / "1"
TOTALS = {
    "classic": {"Ada": 276, "李": 222},
    "position": {"Posy": 295, "Zoë": 0},
    "real-dice": {"Real": 12, "Kit": 0},
    "solo": {"Sol": 215},
    "daily": {"Day": 20},
    "triple": {"Trip": 459},
    "one-at-a-time": {"Uno": 30},
    "free-for-all": {"Mat": 46, "Bo": 64, "Cy": 56},
    "own-deck": {"Decker": 2, "Bo": 2},
}
YATZY_TOTALS = {"Ada": 196, "Bo": 178}


def stored(name):
    return json.loads((FOLDER / name).read_bytes())


def as_stored(document):
    return json.loads(json.dumps(document))


@pytest.mark.parametrize("name", TOTALS)
def test_a_saved_game_opens_with_nothing_lost(name):
    game = saves.replay(stored(f"{name}.json"))
    assert game.totals == TOTALS[name]
    identity = {"version": 3, "id": saves.replay(stored(f"{name}.json")).record.id, "started": None}
    assert as_stored(saves.document(game)) == stored(f"{name}.json") | identity


@pytest.mark.parametrize("case", stored("links.json"), ids=lambda case: case["same_as"])
def test_a_link_opens(case):
    page, update = open_link(case["link"])
    found, expected = json.loads(page.stored()), stored(case["same_as"])
    assert update["source"] == "link"
    if "exercises" in expected:
        blank = {"answers": [], "shown": False}
        assert found["exercises"] == [exercise | blank for exercise in expected["exercises"]]
    else:
        assert found["setup"] == expected["setup"]
        assert found["moves"] == (expected["moves"] if "#" in case["link"] else [])


@pytest.mark.parametrize("key", stored("browser.json"))
def test_a_browser_entry_opens(key):
    entry = json.loads(stored("browser.json")[key])
    page, update = open_link("", resumed=entry["save"])
    found, before = json.loads(page.stored()), json.loads(entry["save"])
    assert {name: found[name] for name in before} == before | {"version": found["version"]}
    assert entry["summary"].items() <= update["summary"].items()


def test_quiz_results_open():
    results = read_class(FOLDER)
    ada = next(row for row in results.rows if row["pupil"] == "Ada")
    assert (ada["exercises"], ada["right"], ada["right_first_time"]) == (7, 6, 0)


def test_a_lessons_entry_with_tasks_half_done_opens():
    entry = json.loads((FOLDER.parent / "2" / "lesson-entry.json").read_bytes())
    quiz, _ = open_link("", resumed=entry["save"])
    saved = upgraded(json.loads(entry["save"]))
    assert json.loads(quiz.staging()["document"]) == saved
    assert (quiz.summary()["solved"], quiz.place, quiz.item.moves) == ([True, False], 1, (Roll(),))


def test_a_real_dice_game_with_typed_points_opens():
    saved = json.loads((FOLDER.parent / "2" / "typed-points.json").read_bytes())
    game = saves.replay(saved)
    assert (game.totals, as_stored(saves.document(game))) == (
        {"Ada": 170, "Bo": 12},
        upgraded(saved),
    )


def test_yatzy_opens_from_a_save_and_from_links():
    saved = json.loads((FOLDER.parent / "2" / "yatzy.json").read_bytes())
    game = saves.replay(saved)
    assert (game.totals, as_stored(saves.document(game))) == (YATZY_TOTALS, upgraded(saved))
    links = json.loads((FOLDER.parent / "2" / "yatzy-links.json").read_bytes())
    opened = {name: open_link(link)[0] for name, link in links.items()}
    assert opened["setup"].game.rules == Rules.yatzy()
    assert opened["challenge"].game.record.rival.totals == {"Ada": YATZY_TOTALS["Ada"]}
    assert opened["board"].board.boxes == {"two_pairs": 22}
    assert [item.question.layout.name for item in opened["quiz"].record.items] == ["yatzy"] * 6
