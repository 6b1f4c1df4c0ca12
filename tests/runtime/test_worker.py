"""Links and stored work, as the play page's worker opens them."""

import base64
import json
import random
import zlib
from html import unescape

import pytest

from tests.support import MARKUP, answer, ask, facts, open_link, play_randomly, refused, tell
from yahtzee_widget import (
    Box,
    Exercise,
    FreeForAll,
    Game,
    Quiz,
    Rules,
    Yahtzee,
    embed,
    link,
)
from yahtzee_widget.games import saves
from yahtzee_widget.pages.worker import Worker

SITE = "https://example.org/maths/"
BOMB = base64.urlsafe_b64encode(zlib.compress(b" " * 20_000_000, 9)).decode()


@pytest.mark.parametrize(
    "make",
    [
        lambda: Game(["Zoë & Co", "#1?"], seed=-7, first="#1?", rules=Rules("none")),
        lambda: Game(["Smith, Ada", MARKUP], seed=7),
        lambda: Game({"Ada": {"fours": 12}}, rules=Rules(target=0)),
        lambda: Game("Ada, Bo", first="Bo", rules=Rules(real_dice=True)),
        lambda: Game("Ada", rules=Rules(target=250, real_dice=True)),
        lambda: Game("Ada", seed=20261225, first="Ada", rules=Rules(target=250)),
        lambda: Game("Ada", rules=Rules.triple(False, (3, 2, 1))),
        lambda: FreeForAll(deck=[{"box": "ones", "points": 1, "copies": 4}]),
    ],
)
@pytest.mark.parametrize("moves", [0, 7])
def test_a_link_opens_the_same_game(make, moves):
    game = play_randomly(make(), moves)
    page, update = open_link(link(game, SITE))
    assert (update["problem"], facts(page.game)) == ("", facts(game))


def test_a_readable_link_and_its_frame():
    table = Yahtzee("Ada, Bo", seed=7, bots={"Bo": "tips"})
    tail = "players=Ada,Bo&bots=Bo:tips&seed=7"
    for site in (SITE, SITE + "index.html", SITE + "play/?x=1", SITE[:-1]):
        assert link(table, site) == f"{SITE}play/?{tail}"
    assert f'src="{SITE}play/?embed=1&{tail}"' in unescape(embed(table, SITE))
    assert embed(Game(['"><script>']), 'https://example.org/"><b>').count("<") == 2


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: link(Game(), "javascript:alert(1)"), "bad_argument"),
        (lambda: link(Game(), "example.org"), "bad_argument"),
        (lambda: link("44425", SITE), "bad_argument"),
        (lambda: link(Exercise.make("ones"), SITE, replay=True), "not_supported"),
    ],
)
def test_what_cannot_be_linked_is_refused(call, code):
    with refused(code):
        call()


@pytest.mark.parametrize(
    ("tail", "cause"),
    [
        ("?players=Ada,Ada", "Two players"),
        ("?player=Ada", "may mean players"),
        ("?seed=1&seed=2", "seed twice"),
        ("?seed=__import__('os')", "A seed is a whole number"),
        ("?game=poker", "no game called"),
        ("?game=triple&target=9", "takes no target"),
        ("?game=daily&date=tomorrow", "Give a date"),
        ("?real_dice=maybe", "1 or 0"),
        ("?bots=You:clever", "no bot called"),
        ("?seed=1#position=AAAA", "don't go together"),
        ("#replay=AAAA", "cut short"),
        ("#quiz=é", "cut short"),
        (f"#position={BOMB}", "over 1 MB"),
        ("?players=" + "A" * 40_000, "over 32,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_says_why_and_falls_back_on_the_game_in_progress(tail, cause):
    mine = play_randomly(Game("Me"), moves=3)
    page, update = open_link(SITE + tail, latest=saves.dumps(mine))
    assert (cause in update["problem"], update["source"]) == (True, "latest")
    assert facts(page.game) == facts(mine)


def test_a_trackers_parameters_are_no_link():
    _, update = open_link(SITE + "?utm_source=mail&fbclid=1&embed=1", latest=saves.dumps(Game()))
    assert (update["source"], update["problem"]) == ("latest", "")


def test_an_early_tap_counts_on_a_new_game_but_not_on_dice_that_were_not_seen():
    roll = {"type": "roll", "revision": 0, "held": [False] * 5}
    for moves in (0, 1):
        open_link(link(play_randomly(Game(), moves), SITE), worker=(worker := Worker()))
        update = tell(worker, action=roll)
        assert (update["summary"]["moves"], update["save"] is None) == (1, moves == 1)


def test_a_link_that_asks_for_names_ignores_an_early_tap_and_keeps_its_dice():
    page, _ = open_link(SITE + "?seed=7&ask=1")
    assert ask(page, "roll", revision=0)["code"] == "stale_action"
    ask(page, "new_game", setup={"game": "classic", "players": ["Ada"]})
    assert (page.game.players, page.game.seed) == (("Ada",), 7)


@pytest.mark.parametrize("tail", ["seed=7", "dice=2", "analyse=1"])
def test_what_is_opened_is_drawn_with_its_controllers_revision(tail):
    opening = {"link": tail, "resumed": None, "latest": None, "revision": 70, "language": "en"}
    update = tell(worker := Worker(), open=opening)
    assert update["traits"]["_state"]["revision"] == worker.controllers["table"].revision >= 70


def test_a_stored_game_that_is_damaged_is_reported():
    _, update = open_link(SITE, resumed='{"format": "yahtzee-widget", "version": 99}')
    assert ("was kept" in update["problem"], update["source"]) == (True, "new")


def test_one_worker_serves_many_controllers_and_sends_only_what_changed():
    worker, exercise = Worker(), Exercise.score("44425", "fours")
    links = {"one": "?seed=7", "two": "?seed=7", "quiz": link(exercise, SITE)}
    opened = {name: open_link(tail, worker=worker, name=name)[1] for name, tail in links.items()}
    assert [u["traits"]["_state"]["kind"] for u in opened.values()] == ["game", "game", "quiz"]
    assert len({update["serial"] for update in opened.values()}) == 3

    rolled = tell(worker, "two", action={"type": "roll", "revision": 0, "held": [False] * 5})
    assert (rolled["id"], set(rolled["traits"])) == (
        "two",
        {"dice", "rolls_left", "_state", "_reply"},
    )
    answered = tell(worker, "quiz", action={"type": "answer", "revision": 0, "answer": 12})
    assert (answered["summary"]["solved"], worker.controllers["one"].game.dice) == ([True], ())
    assert (tell(worker, "two", close=True), [*worker.controllers]) == (None, ["one", "quiz"])


@pytest.mark.parametrize("tail", ["?game=triple&players=A,B&seed=1", "?game=free_for_all&seed=1"])
def test_the_page_always_has_the_games_save(tail):
    chance, worker = random.Random(1), Worker()
    table, update = open_link(tail, worker=worker)
    stored, changes, skips = json.loads(update["save"]), 0, 0
    for _ in range(400):
        kind = chance.choices(
            ["roll", "score", "take", "bust", "undo", "hint", "play_from"], [9, 9, 9, 4, 2, 1, 1]
        )[0]
        wish = {
            "box": chance.choice(list(Box)),
            "slot": chance.randrange(3),
            "at": max(len(table.game.history) - 2, 0),
        }
        action = {"type": kind, "revision": table.revision, "held": [False] * 5} | wish
        if (update := tell(worker, action=action))["save"]:
            saved = json.loads(update["save"])
            saved["moves"][:0] = stored["moves"][: update["skipped_moves"]]
            assert saved != stored
            stored, changes, skips = saved, changes + 1, skips + bool(update["skipped_moves"])
        assert stored == json.loads(saves.dumps(table.game))
    assert changes > 50
    assert skips > changes / 2


@pytest.mark.parametrize("seed", [2**53 - 1, 2**53 + 1, -(10**37) - 1])
def test_a_long_seed_survives_a_page_that_parses_the_save_and_writes_it_again(seed):
    game = play_randomly(Game(seed=seed), moves=3)
    for work in (Yahtzee(game), Quiz.puzzles(seed=seed)):
        stored = work.controller.stored()
        as_in_javascript = json.loads(stored, parse_int=lambda digits: int(float(digits)))
        assert open_link("", resumed=json.dumps(as_in_javascript))[0].stored() == stored
    earlier = saves.document(game)  # Earlier releases wrote any seed as a number.
    earlier["setup"]["seed"] = seed
    assert saves.replay(earlier).seed == seed


def test_a_request_is_refused_as_an_action_is():
    assert answer({"type": "fly"})["code"] == "bad_action"
    refusal = answer({"type": "open_link", "link": "x"})
    assert (refusal["code"], "a quiz" in refusal["error"]) == ("bad_link", True)
