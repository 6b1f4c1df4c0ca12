"""Who plays on the play page: the lobby's games, renaming, bots, and a challenge's result."""

import csv
import io
import json

import pytest

from tests.support import ROOT, answer, ask, load_attempts, play_randomly, tell
from yahtzee_widget import FreeForAll, Game, Rules, Steal, coach
from yahtzee_widget.coach import bots
from yahtzee_widget.engine.errors import UnavailableError
from yahtzee_widget.games import saves
from yahtzee_widget.i18n import msg
from yahtzee_widget.pages.worker import Worker
from yahtzee_widget.table import bot_seats
from yahtzee_widget.table.controller import GameController

DAILY = "game=daily&date=2026-12-25"


class Browser:
    """Keeps the attempt log and the latest save, as the play page does."""

    def __init__(self, name="You", friends=(), level=""):
        self.remembered = {"name": name, "friends": list(friends), "level": level}
        self.attempts = []

    def visit(self, link="", resumed=None):
        self.worker = Worker()
        load_attempts(self.worker, self.attempts)
        opening = {"link": link.lstrip("#"), "resumed": resumed, "latest": None, "revision": 0}
        opening |= {"language": "en", "remembered": self.remembered}
        self.update = tell(self.worker, open=opening)
        self.table = self.worker.controllers["table"]
        return self

    def ask(self, kind, **fields):
        action = {"type": kind, "revision": self.table.revision, "held": [False] * 5} | fields
        self.update = tell(self.worker, action=action)
        self.attempts += self.update["attempts"]
        return self.update["traits"]["_reply"]

    def play(self, moves=1000, strategy=None):
        game = self.table.game
        while strategy and not game.is_over:
            game.play(strategy(game.view()))
        play_randomly(game, moves)
        self.ask("rules")
        return self

    def request(self, kind, **fields):
        return answer({"type": kind, **fields}, worker=self.worker)

    def rows(self, summary=None):
        game = {"time": "", "save": self.table.stored(), "summary": summary or self.table.summary()}
        text = self.request("history", address="", games=[game])["file"]
        return list(csv.DictReader(io.StringIO(text)))

    @property
    def state(self):
        return self.table.traits()["_state"]


@pytest.mark.parametrize(
    ("browser", "link", "players", "levels"),
    [
        (Browser(), "new=bot", ("You", "Robo"), {"Robo": "beginner"}),
        (Browser("robo", level="tips"), "new=bot", ("robo", "Pixel"), {"Pixel": "tips"}),
        (Browser("Ada"), "new=friends", ("Ada", "Player 2"), {}),
        (Browser("Ada", ["Bo, Jr.", "Cy"]), "new=friends", ("Bo, Jr.", "Cy"), {}),
        (Browser("Ada"), "new=solo", ("Ada",), {}),
        (Browser("Ada"), DAILY, ("Ada",), {}),
        (Browser("Ada"), "", ("Ada",), {}),
        (Browser("Ada"), "players=Bo", ("Bo",), {}),
        (Browser("Ada"), "seed=7&ask=1", ("You",), {}),
        (Browser("\n", [1, 2], "hardest"), "new=bot", ("You", "Robo"), {"Robo": "beginner"}),
        (Browser("\n", [1, 2]), "new=friends", ("You", "Player 2"), {}),
    ],
)
def test_a_link_seats_the_remembered_players_with_dice_to_roll(browser, link, players, levels):
    game = browser.visit(link).table.game
    assert (game.players, game.record.bots, browser.update["problem"]) == (players, levels, "")
    assert (game.player, game.roll_off) == (players[0], ())


def test_an_unknown_kind_of_new_game_is_explained():
    assert "bot, friends or solo" in Browser().visit("new=robot").update["problem"]


def test_before_the_first_roll_any_seat_can_change_and_the_dice_stay():
    browser = Browser().visit("new=bot")
    seed = browser.table.game.seed
    browser.ask("change_players", players=["Ada", "Bo", "Robo"], bots={"Robo": "strongest"})
    game = browser.table.game
    assert (game.seed, game.player, game.record.bots) == (seed, "Ada", {"Robo": "strongest"})


def test_a_rename_reaches_every_stored_move_and_the_game_still_counts():
    browser = Browser().visit("new=bot").play(9)
    before = browser.table.stored()
    browser.ask("change_players", players=["Ada", "Robo"], bots={"Robo": "beginner"})
    assert browser.update["save"] == before.replace('"You"', '"Ada"')
    assert browser.update["summary"]["counting"] == "counts"


@pytest.mark.parametrize(
    ("players", "levels"),
    [(["Ada"], {}), (["Ada", "Robo"], {}), (["Ada", "ada"], {"ada": "tips"}), (["", "R"], {})],
)
def test_a_begun_game_keeps_its_seats(players, levels):
    browser = Browser().visit("new=bot").play(2)
    before = browser.table.stored()
    assert browser.ask("change_players", players=players, bots=levels)["code"] == "bad_player"
    assert browser.table.stored() == before


def test_a_rename_gives_nobody_a_second_first_go():
    browser = Browser("Ada").visit(DAILY).play(2)
    browser.ask("change_players", players=["Bo"], bots={})
    for name, counting in [("Ada", "practice"), ("Bo", "practice"), ("Cy", "counts")]:
        assert browser.visit(f"{DAILY}&players={name}").table.summary()["counting"] == counting
    browser.play(2).ask("change_players", players=["Ada"], bots={})
    assert browser.table.summary()["counting"] == "practice"


def test_a_class_game_is_never_renamed():
    browser = Browser().visit("seed=7&ask=1")
    browser.ask("new_game", setup={"game": "classic", "players": ["Ada"]})
    assert "error" in browser.play(2).ask("change_players", players=["Bo"], bots={})
    found = browser.request("rename_games", saves=[browser.table.stored()], old="Ada", new="Bo")
    assert found["renamed"] == [None]


def test_stored_games_are_renamed_with_their_steals_and_corrections():
    mat = FreeForAll(["Ada", "Cy"], first="Ada", seed=8676)
    mat.roll(landed="12345"), mat.take("large straight"), mat.roll(landed="23456"), mat.steal("Ada")
    corrected = (ROOT / "tests/stored/3/corrected-game.json").read_text()
    texts = [saves.dumps(mat), corrected, saves.dumps(Game(["Ada", "Zoe"])), "{"]
    found = Browser().visit().request("rename_games", saves=texts, old="ada", new="Zoe")["renamed"]
    stolen, fixed = (json.loads(one["save"]) for one in found[:2])
    assert saves.replay(stolen).history[-1].move == Steal("Zoe")
    assert saves.document(saves.replay(fixed)) == json.loads(corrected.replace('"Ada"', '"Zoe"'))
    assert found[2:] == [None, None]


@pytest.fixture
def challenge():
    """Ada sends her daily to Bo, who beats her but not the day's target."""
    ada = Browser("Ada").visit(DAILY).play()
    link = ada.ask("send_challenge", address="", seat=0, name=None)["sending"]["link"]
    bo = Browser("Bo").visit(link)
    bo.ask("accept_challenge", name="Bo")
    bo.play(strategy=coach.beginner)
    assert ada.table.game.totals["Ada"] < bo.table.game.totals["Bo"] <= 250
    return ada, bo, bo.ask("compare", address="")["comparison"]["link"]


def test_a_friend_who_beats_a_daily_has_won_everywhere(challenge):
    ada, bo, _ = challenge
    assert "lost" not in json.dumps(bo.state).replace('"lost": false', "")
    summary, total = bo.table.summary(), ada.table.game.totals["Ada"]
    assert (summary["winners"], summary["rival"]["total"]) == (("Bo",), total)
    earlier = {name: value for name, value in summary.items() if name != "rival"} | {"winners": []}
    for (row,) in bo.rows(), bo.rows(earlier):
        assert (row["won"], row["rival"], row["rival_total"]) == ("True", "Ada", str(total))


def test_after_a_reply_the_sender_plays_again_under_their_own_name(challenge):
    ada, _, reply = challenge
    ada.remembered["name"] = "Cy"  # The device has been handed on since.
    for browser, name, is_own in [(ada, "Ada", True), (Browser("Di"), "Di", False)]:
        assert browser.visit(reply).table.summary()["rival"]["is_own"] == is_own
        assert browser.state["setup"]["players"] == [name]
        browser.ask("new_game")
        assert browser.table.game.players == (name,)
    assert ada.visit(reply).table.game.record.id == ada.visit(reply).table.game.record.id


@pytest.mark.parametrize("action", ["new_game", "play_from"])
def test_playing_after_anyone_elses_game_takes_none_of_their_names(action):
    theirs = saves.dumps(play_randomly(Game(["Bo", "Cy"], seed=1)))
    browser = Browser("Ada").visit(resumed=theirs)
    browser.ask(action, at=0)
    assert browser.table.game.players == ("Ada", "Player 2")


def test_a_game_alone_is_neither_won_nor_lost_in_the_csv():
    won = [
        [row["won"] for row in Browser().visit(link).play().rows()]
        for link in ("new=solo", "target=0", "target=1000")
    ]
    assert won == [[""], ["True"], ["False"]]


@pytest.mark.parametrize(("link", "day"), [("game=daily", "2031-02-03"), (DAILY, "2026-12-25")])
def test_a_form_that_is_left_open_gives_the_day_on_which_it_is_sent(link, day):
    browser = Browser().visit(f"{link}&ask=1")
    browser.ask("new_game", setup={"game": "daily", "players": ["Ada"], "date": "2031-02-03"})
    assert browser.table.summary()["day"] == day


def test_a_bot_waits_for_the_names():
    browser = Browser().visit("players=You,Bo&bots=Bo:tips&first=Bo&seed=7&ask=1")
    browser.ask("bot")
    assert (browser.state["asks_names"], browser.state["move_count"]) == (True, 0)


@pytest.mark.parametrize("missing", [["win_values"], ["win_values", "best_known_values"]])
def test_a_bot_whose_tables_do_not_download_plays_to_the_end(monkeypatch, missing):
    tries = []

    def offline(*_):
        tries.append(1)
        raise UnavailableError(msg("It is damaged."), code="download_failed")

    for name in missing:
        monkeypatch.setattr(bots, name, offline)
    table = GameController(game := Game(["Bo"], seed=1, rules=Rules(target=250)))
    game.record.bots = {"Bo": "champion"}
    game.roll()
    with pytest.raises(UnavailableError):  # A pupil's mark is measured by the whole bot or none.
        bot_seats.decide(game)
    tries.clear()
    prompts = set()
    for _ in range(100):
        ask(table, "bot")
        prompts.add(table.traits()["_state"]["prompt"])
    assert (game.is_over, len(tries)) == (True, len(missing))
    assert any("A download failed" in prompt for prompt in prompts)
    assert game.record.bots == {"Bo": "champion"}


def test_the_state_names_exactly_the_help_that_would_make_practice():
    browser = Browser().visit("new=solo")
    browser.ask("roll")
    assert {"hint", "undo"} <= {*browser.state["makes_practice"]}
    browser.ask("score", box="chance")
    assert "undo" not in browser.state["makes_practice"]
    browser.ask("undo")
    assert browser.table.summary()["counting"] == "counts"
    browser.ask("undo")
    assert (browser.table.summary()["counting"], browser.state["makes_practice"]) == (
        "practice",
        [],
    )


@pytest.mark.parametrize(("undo", "is_said"), [(1, True), (0, False)])
def test_a_real_dice_table_says_how_to_correct_a_box(undo, is_said):
    browser = Browser().visit(f"real_dice=1&undo={undo}")
    browser.ask("score", box="chance", points=20)
    assert ("filled box to correct" in browser.state["prompt"]) == is_said


def test_a_stored_reply_opens():
    stored = json.loads((ROOT / "tests/stored/3/players.json").read_text())
    browser = Browser()
    browser.attempts = stored["goes"]
    summary = browser.visit(resumed=stored["reply"]["save"]).update["summary"]
    assert summary.items() >= stored["reply"]["summary"].items()
