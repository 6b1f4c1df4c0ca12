"""Which games count, as a page and its worker settle it between them."""

import base64
import csv
import io
import json

import pytest

from tests.support import ROOT, answer, ask, load_attempts, open_link, play_randomly, tell
from yahtzee_widget import Game, Rules, Yahtzee, coach, link
from yahtzee_widget.games import saves
from yahtzee_widget.pages.worker import Worker

DAILY = "?game=daily&date=2026-12-25"
SITE = "https://example.org/"


class Browser:
    """Stores the attempt log, as the play page does."""

    def __init__(self):
        self.attempts = []

    def visit(self, address="", resumed=None):
        self.worker = Worker()
        load_attempts(self.worker, self.attempts)
        self.table, _ = open_link(address, resumed, worker=self.worker)
        return self

    def ask(self, kind, **fields):
        action = {"type": kind, "revision": self.table.revision, "held": [False] * 5} | fields
        update = tell(self.worker, action=action)
        self.attempts += update["attempts"]
        return update["traits"]["_reply"]

    def play(self, moves=1000):
        play_randomly(self.table.game, moves)
        self.ask("rules")
        return self

    def open(self, text):
        self.ask("open", name="game.json", data=base64.b64encode(text.encode()).decode())
        return self

    @property
    def counting(self):
        return self.table.summary()["counting"]

    @property
    def state(self):
        return self.table.traits()["_state"]


def test_a_second_attempt_at_the_daily_is_practice_everywhere():
    browser = Browser()
    assert browser.visit(DAILY).play(1).counting == "counts"
    browser.ask("undo")
    assert "second try at these dice" in browser.visit(DAILY).state["prompt"]
    table = browser.play().table
    target = browser.state["board"]["target"]
    assert ("(practice)" in target["status"], "(practice)" in target["result"]) == (1, 1)
    assert saves.replay(json.loads(browser.ask("download")["file"])).is_practice
    game = {"time": "now", "save": table.stored(), "summary": table.summary()}
    text = answer({"type": "history", "address": SITE, "games": [game]}, worker=browser.worker)[
        "file"
    ]
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["practice"], row["counts"]) == ("True", "False")
    assert open_link(row["link"])[0].game.history == table.game.history


def test_the_next_person_on_a_device_has_a_first_attempt():
    browser = Browser()
    counting = [
        browser.visit(f"?seed=7&players={n}").play(3).counting for n in ("Ada", "Bo", "ADA", "You")
    ]
    assert counting == ["counts", "counts", "practice", "practice"]


def test_a_game_that_goes_to_another_device_and_back_still_counts():
    home, away = Browser().visit(DAILY).play(5), Browser()
    name = home.table.summary()["id"]
    assert away.visit().open(home.table.stored()).play().counting == "guest"
    home.visit().open(away.table.stored())
    assert (home.counting, home.table.summary()["id"], len(home.attempts)) == ("counts", name, 1)


def test_a_friends_game_neither_counts_nor_uses_up_the_daily_until_it_is_claimed():
    friends = Browser().visit(DAILY).play().table
    browser = Browser()
    assert browser.visit(link(friends.game, SITE, replay=True)).state["tag"] == "Replay"
    assert browser.visit().open(friends.stored()).state["tag"] == "Guest"
    assert browser.visit(DAILY).counting == "counts"
    browser.visit(resumed=friends.stored()).ask("claim")
    assert (browser.counting, browser.visit(DAILY).counting) == ("counts", "practice")


def test_a_restored_backup_with_an_earlier_attempt_turns_the_later_one_into_practice():
    old, new = Browser().visit(DAILY).play(2), Browser().visit(DAILY).play(2)
    summaries = [old.table.summary(), new.table.summary()]
    new.attempts += [*old.attempts, '["torn', ""]
    counting = answer({"type": "recount", "games": summaries * 40}, worker=new.visit().worker)[
        "counting"
    ]
    assert counting == ["counts", "practice"] * 40


def test_a_version_1_file_is_known_for_the_stored_game_that_it_came_from():
    text = (ROOT / "tests" / "stored" / "1" / "solo.json").read_text()
    browser = Browser().visit().open(text)
    browser.attempts.append(json.dumps([browser.table.summary()["dice"], "g3", 1, ["Sol"]]))
    assert browser.visit().open(text).table.summary()["id"] == "g3"


def test_real_dice_count_whatever_is_undone_and_a_hint_says_that_it_makes_practice():
    browser = Browser().visit("?real_dice=1")
    for kind in ("roll", "undo", "roll"):
        browser.ask(kind, landed=[1, 2, 3, 4, 5])
    assert (browser.counting, browser.state["tag"]) == ("counts", "")
    browser.ask("hint")
    assert (browser.counting, browser.state["tag"]) == ("practice", "Practice")


def test_everyone_who_opens_a_teachers_position_has_a_game_of_their_own():
    address = link(play_randomly(Game(seed=7), 4), SITE)
    assert len({open_link(address)[1]["summary"]["id"] for _ in range(3)}) == 3


def test_held_dice_are_stored():
    table, _ = open_link("?seed=7")
    ask(table, "roll")
    ask(table, "hold", held=[True, False, False, True, False])
    assert open_link("", resumed=table.stored())[0].held == (True, False, False, True, False)


@pytest.mark.parametrize(
    ("address", "tail"),
    [
        ("?seed=7&players=Ada", "?players=You&seed=7&ask=names"),
        (
            "?seed=7&players=Ada,Bo,Cy&bots=Bo:tips",
            "?players=Player+1,Bo,Player+2&bots=Bo:tips&seed=7&ask=names",
        ),
    ],
)
def test_a_same_dice_link_asks_who_is_playing(address, tail):
    assert ask(open_link(address)[0], "links", address="")["links"][0]["link"] == tail


def test_naming_oneself_keeps_the_day_that_a_link_gave():
    table, _ = open_link(f"{DAILY}&ask=1&hints=0")
    ask(table, "new_game", setup={"game": "daily", "players": ["Ada"], "date": "2027-01-01"})
    assert (table.game.seed, table.game.record.switched_off) == (20261225, {"hints"})


def test_switches_hold_through_links_reloads_and_new_games():
    address = link(Yahtzee(["Ada"], seed=7, hints=False, undo=False), SITE)
    assert address.endswith("seed=7&hints=0&undo=0")
    table = open_link("", resumed=open_link(address)[0].stored())[0]
    ask(table, "new_game")
    ask(table, "roll")
    for kind, fields in [
        ("hint", {}),
        ("odds", {"shown": True}),
        ("undo", {}),
        ("play_from", {"at": 0}),
    ]:
        assert "off in this game" in ask(table, kind, **fields)["error"]


def test_trying_a_mistake_again_gives_a_verdict_and_a_way_back():
    game = Game({"Ada": {}}, rules=Rules(), seed=3)
    table, _ = open_link("", resumed=saves.dumps(play_randomly(game)))
    stored = table.stored()
    mistake = max(ask(table, "review")["review"]["players"][0]["mistakes"], key=lambda m: m["cost"])
    ask(table, "try_again", at=mistake["at"])
    table.game.play(game.history[mistake["at"]].move)
    assert f"loses {mistake['cost']} points" in table.traits()["_state"]["prompt"]
    ask(table, "try_again", at=mistake["at"])
    table.game.play(coach.optimal(table.game.view()))
    assert table.traits()["_state"]["prompt"].startswith("Right")
    assert table.stored() == stored
    ask(table, "go_back")
    assert (table.game.is_over, table.previous_games) == (True, [])
