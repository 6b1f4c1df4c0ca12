"""A challenge between friends, from the sender's link to the one that comes back."""

import json

import pytest

from tests.support import ROOT, SIX, open_link, play_randomly
from tests.table.test_attempts import DAILY, Browser
from yahtzee_widget import Game, Rules, coach
from yahtzee_widget.games import saves
from yahtzee_widget.games.links import packed_tail, unpack
from yahtzee_widget.games.sheets import Sheet

PLAY = "https://example.org/play/"
STORED = ROOT / "tests" / "stored" / "2"


def sent(browser, seat=0, name=None):
    return browser.ask("send_challenge", address=PLAY, seat=seat, name=name)["sending"]


def link_from(start="?players=Ada&seed=7", seat=0):
    sender = Browser().visit(start).play()
    return sender, sent(sender, seat)["link"]


def accepted(link, name="Cy", browser=None):
    friend = (browser or Browser()).visit(link)
    assert friend.state["ask"]
    assert "error" not in friend.ask("accept_challenge", name=name)
    return friend


def compared(browser):
    return browser.ask("compare", address=PLAY)["comparison"]


@pytest.mark.parametrize(
    ("start", "seat"),
    [
        ("?players=Ada,Bo,Di&seed=7&joker=free", 2),
        ("?game=triple&players=Ada,Bo&multipliers=1,2,3&seed=8", 1),
        ("?game=triple&players=Ada&together=0&seed=9&undo=0", 0),
        ("?players=Ada&target=200&seed=10", 0),
        ("?game=yatzy&players=Ada,Bo&seed=11", 1),
    ],
)
def test_the_same_choices_meet_the_same_dice_from_any_seat(start, seat):
    sender, link = link_from(start, seat)
    theirs = sender.table.game
    friend = accepted(link)
    game = friend.table.game
    assert (game.rules, game.record.switched_off) == (theirs.rules, theirs.record.switched_off)
    for played in theirs.history:
        if played.player == theirs.players[seat]:
            game.play(played.move)
            assert game.history[-1].dice == played.dice
    assert friend.state["prompt"].startswith("It is a tie")
    assert saves.replay(json.loads(friend.ask("download")["file"])).history == game.history
    # A challenge that is passed on still has that seat's dice.
    third = accepted(sent(friend)["link"], "Eve").table.game
    assert third.roll() == game.history[0].dice


def test_a_link_fits_an_easy_qr_code():
    game = Game(["Alexandra"], seed=987654321012)
    while not game.is_over:
        game.play(coach.strongest(game.view()))
    sender = Browser().visit().open(saves.dumps(game))
    assert len(sent(sender)["link"]) <= 230  # That fits a QR code of version 9, 53 squares a side.


def test_the_state_holds_nothing_ahead():
    """Two senders whose games differ only on the last turn look the same until then."""
    one = play_randomly(Game(["Ada"], seed=7))
    other = Game(["Ada"], seed=7)
    for played in one.history:
        if played.turn < 13:
            other.play(played.move)
    play_randomly(other, seed=5)
    other.record.id = one.record.id
    assert one.totals != other.totals
    friends = [
        Browser().visit(sent(Browser().visit().open(saves.dumps(g)))["link"]) for g in (one, other)
    ]
    assert friends[0].ask("invitation") == friends[1].ask("invitation")
    for friend in friends:
        friend.ask("accept_challenge", name="Cy")
    while not (game := friends[0].table.game).is_over:
        assert friends[0].table.traits() == friends[1].table.traits()
        assert len(friends[0].state["board"]["rival"]["scores"]["Ada"][0]) == game.turn - 1
        assert "at the end" in friends[0].ask("compare", address=PLAY)["error"]
        for friend in friends:
            friend.play(1)
    assert friends[0].state["board"]["rival"]["totals"]["Ada"] == one.totals["Ada"]


def test_it_counts_survives_a_reload_and_comes_back():
    sender, link = link_from()
    friend = accepted(link).play(9)
    before = friend.state["board"]
    friend.visit(link, resumed=friend.table.stored())
    assert (friend.state["board"], friend.state["ask"]) == (before, False)
    found = compared(friend.play())
    assert (friend.counting, found["is_own"]) == ("counts", True)
    review = coach.review(sender.table.game)["Ada"]
    cy, ada = found["sides"]
    assert (ada["review"]["luck"], ada["review"]["cost"]) == (review.luck, review.cost)
    assert [sum(turn["points"] for turn in s["turns"]) for s in (cy, ada)] == [
        friend.table.game.totals["Cy"],
        sender.table.game.totals["Ada"],
    ]
    first = friend.state["standings"][0]["seat"]
    assert found["outcome"].startswith(f"{found['sides'][first]['name']} beat")

    attempts = [*sender.attempts]
    back = compared(sender.visit(found["link"]))
    assert (back["sides"], back["is_own"]) == (found["sides"], False)
    assert (sender.state["ask"], sender.counting, sender.attempts) == (False, "guest", attempts)
    assert sender.table.game.record.id != friend.table.game.record.id


def test_only_a_persons_first_attempt_counts():
    sender, link = link_from()
    assert sender.visit(link).ask("invitation")["invitation"]["is_own"]
    assert "Ada too" in sender.ask("accept_challenge", name="ADA")["error"]
    assert "Type your name" in sender.ask("accept_challenge", name=" ")["error"]
    assert accepted(link, "Cy", sender).play(1).counting == "counts"
    assert accepted(link, "Cy", sender).counting == "practice"
    assert accepted(link, "Di", sender).counting == "counts"
    assert not Browser().visit(link).ask("invitation")["invitation"]["is_own"]


def test_rolling_on_after_seeing_the_senders_box_is_practice():
    friend = accepted(link_from()[1])
    for kind in ("roll", "score", "undo", "score", "undo"):
        friend.ask(kind, box="chance")
    friend.visit(resumed=friend.table.stored())
    assert friend.counting == "counts"
    friend.ask("roll")
    assert friend.counting == "practice"


def test_practice_is_told_both_ways():
    sender = Browser().visit("?players=Ada&seed=7").play(1)
    sender.ask("hint")
    found = sent(sender.play())
    assert "was practice" in found["about"]
    friend = Browser().visit(found["link"])
    assert "a hint was used" in friend.ask("invitation")["invitation"]["about"][1]
    friend.ask("accept_challenge", name="Cy")
    assert friend.play(1).counting == "counts"
    friend.ask("undo")
    cy, ada = compared(Browser().visit(compared(friend.play())["link"]))["sides"]
    assert ("a roll was undone" in cy["practice"], "a hint" in ada["practice"]) == (True, True)


def test_an_unnamed_sender_gives_a_name_and_a_daily_stays_one():
    sender = Browser().visit(DAILY).play()
    assert sent(sender)["link"] == ""
    for name in SIX:
        friend = accepted(sent(sender, name=name)["link"])
        assert friend.state["board"]["rival"]["players"] == ["Cy", name.strip()]
    assert friend.table.summary()["day"] == "2026-12-25"


def test_a_new_game_leaves_the_rival_and_the_seat_behind():
    friend = accepted(link_from("?players=Ada,Bo&seed=7", 1)[1]).play()
    same_dice = friend.ask("links", address=PLAY)["links"][0]["link"]
    assert open_link(same_dice)[0].game.roll() == friend.table.game.history[0].dice
    friend.ask("new_game")
    assert (friend.state["board"]["rival"], friend.table.game.record.dice_seat) == (None, 0)


def test_a_game_that_cant_be_repeated_is_refused():
    fixed = Game(["Ada"])
    fixed.roll(landed="66666")
    position = Game({"Ada": Sheet({"ones": 3})})
    cases = [
        (Browser().visit("?game=free_for_all"), "can't be played alone"),
        (
            Browser().visit().open(saves.dumps(Game(rules=Rules(real_dice=True)))),
            "these dice again",
        ),
        (Browser().visit().open(saves.dumps(play_randomly(fixed))), "these dice again"),
        (Browser().visit().open(saves.dumps(play_randomly(position))), "set position"),
        (Browser().visit().play(3), "Finish this game first"),
    ]
    for browser, words in cases:
        assert (words in sent(browser)["refusal"], sent(browser)["link"]) == (True, "")


@pytest.mark.parametrize(
    ("top", "game", "words"),
    [
        ({"version": 99}, {}, "newer version"),
        ({"games": []}, {}, "holds one game"),
        ({"dice_seat": 6}, {}, "dice_seat"),
        ({"seed": None}, {}, "'seed'"),
        ({}, {"turns": "ABC"}, "whole game"),
        ({}, {"turns": "ABCDEFGHIJKLM?"}, "whole game"),
        ({}, {"turns": "AA"}, "already"),
        ({}, {"name": 7}, "must be text"),
    ],
)
def test_a_damaged_link_says_what_is_wrong(top, game, words):
    whole = unpack(link_from()[1].partition("=")[2])
    damaged = whole | {"games": [whole["games"][0] | game]} | top
    assert words in open_link(packed_tail("challenge", damaged))[1]["problem"]


def test_stored_challenges_open():
    stored = json.loads((STORED / "challenge.json").read_bytes())
    assert saves.document(saves.replay(stored["save"])) == stored["save"] | {"version": 3}
    assert accepted(stored["link"]).table.game.record.rival.totals == {"Bo": stored["totals"][1]}
    sides = compared(Browser().visit(stored["reply"]))["sides"]
    assert [side["total"] for side in sides] == stored["totals"]
