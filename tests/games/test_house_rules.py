"""House rules in links, saves, challenges, pictures and printed sheets."""

import json
from html import escape
from xml.etree import ElementTree

import pytest

from tests.house_rules import CUSTOM, EVENS, random_rules
from tests.support import ROOT, facts, open_link, play_randomly, refused
from yahtzee_widget import Box, Game, Rules, link, picture, score_sheet
from yahtzee_widget.engine.house_rules import changes_in_words
from yahtzee_widget.games import challenges, saves
from yahtzee_widget.games.links import packed_tail
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.table.how_to_play import rules_in_words

SITE = "https://example.org/"


def opened(address):
    table, update = open_link(address)
    assert update["problem"] == ""
    return table.game


@pytest.mark.parametrize(
    ("query", "rules"),
    [
        ("rolls=4&game=classic", Rules(rolls=4)),
        ("game=yacht", Rules.yacht()),
        ("boxes=upper&game=triple", Rules.triple(boxes="upper")),
        ("boxes=chance,sixes&target=30&game=solo", Rules(target=30, boxes=["chance", "sixes"])),
        (
            "points=small_straight:20,yahtzee:75&upper_bonus=0&rules_name=Gran%27s%21&game=yatzy",
            Rules.yatzy(points={"SS": 20, "yatzy": 75}, upper_bonus=0, name="Gran's!"),
        ),
    ],
)
def test_a_link_to_rules_is_readable(query, rules):
    assert link(rules, SITE) == f"{SITE}play/?{query}"
    assert opened(f"?{query}").rules == rules


@pytest.mark.parametrize(
    "query",
    [
        "Rolls=4&points=Full+House:30",
        "rolls=4&amp;points=FH:30).",
        "points=full_house:30&rolls=4&utm_source=dice&fbclid=1&sandbox=1&name=Week+1",
    ],
)
def test_a_link_as_people_type_and_send_it(query):
    assert opened(f"?{query}").rules == Rules(rolls=4, points={"full house": 30})


@pytest.mark.parametrize(
    ("tail", "words"),
    [
        ("?rolls=9", "rolls takes a whole number from 1 to 5"),
        ("?rolls=", "rolls takes"),
        ("?roll=4", "may mean rolls"),
        ("?yahtzee_bonus=50", "doesn't know, 'yahtzee_bonus'"),
        ("?seed=1&sixesWild=1", "doesn't know, 'sixesWild'"),
        ("?full_house=30", "doesn't know"),
        ("?rerolls=1", "rolls"),
        ("?boxes=sixes,evens", "no box called 'evens'"),
        ("?points=30", "like full_house:30"),
        ("?points=yahtzee:60,yahtzee:70", "each box once"),
        ("?game=daily&rolls=4", "takes no rolls"),
        ("?game=free_for_all&boxes=upper", "takes no boxes"),
        ("?game=yacht&joker=free", "takes no joker"),
        (packed_tail("rules", {"game": "classic", "layout": {"dice": 6}}), "doesn't know, 'dice'"),
        (packed_tail("rules", {"game": "yacht", "layout": {"rolls": 2}}), "are for Classic"),
        (packed_tail("rules", {"game": "classic", "layout": {"boxes": [{}]}}), "custom box"),
    ],
)
def test_a_link_with_a_rule_that_we_dont_know_is_refused(tail, words):
    assert words in open_link(tail)[1]["problem"]


def test_a_link_to_rules_gives_each_visitor_their_own_dice():
    for rules in (Rules(rolls=4), Rules(boxes=[EVENS])):
        assert len({opened(link(rules, SITE)).seed for _ in range(3)}) == 3


@pytest.mark.parametrize("seed", range(40))
def test_random_rules_survive_every_kind_of_link(seed):
    rules = random_rules(seed, maker=Rules.triple if seed % 5 == 0 else None)
    game = Game(["Ada"], seed=seed, rules=rules)
    assert opened(link(rules, SITE)).rules == rules
    assert facts(opened(link(game, SITE))) == facts(game)
    assert facts(opened(link(play_randomly(game, 4), SITE))) == facts(game)
    challenge = packed_tail("challenge", challenges.write_challenge(play_randomly(game)))
    assert facts(opened(challenge).record.rival) == facts(game)


def test_a_save_holds_points_and_no_code():
    saved = saves.document(Game(rules=Rules.yacht(boxes=["sixes", EVENS], rolls=2)))
    layout = saved["setup"]["rules"]["layout"]
    points = layout["boxes"][1].pop("points")
    assert layout == {
        "base": "yacht",
        "boxes": ["sixes", {"name": "Evens", "text": "Add the even dice"}],
        "rolls": 2,
    }
    assert (len(points), points[:4], points[-1]) == (252, [0, 2, 0, 4], 30)


@pytest.mark.parametrize("points", [[1] * 251, [1000] * 252, ["1"] * 252, [None] * 252, "x" * 252])
def test_a_damaged_custom_box_is_refused(points):
    saved = saves.document(Game(rules=Rules(boxes=[EVENS])))
    saved["setup"]["rules"]["layout"]["boxes"][0]["points"] = points
    with refused("damaged"):
        saves.loads(json.dumps(saved).encode(), "it")


def test_the_stored_samples_open():
    folder = ROOT / "tests" / "stored" / "3"
    game = Game.load(folder / "house-rules.json")
    assert saves.document(game) == json.loads((folder / "house-rules.json").read_text())
    assert (game.rules.name, game.rules.boxes[2:4]) == ("Ours", ("evens", "trips"))
    assert game.rules.layout.fingerprint == "cf1741fd3e5584b40249"
    rules, challenge = (folder / "house-rules-links.txt").read_text().split()
    assert opened(rules).rules == game.rules
    assert opened(challenge).record.rival.totals == game.totals == {"Ada": 23}


def test_pictures_have_the_boxes_in_order_and_only_the_bonuses_in_force():
    def labels(rules):
        return [
            line.rsplit(None, 1)[0]
            for line in str(Game(rules=rules).view().sheets["Player 1"][0]).splitlines()
        ]

    boxes = ["chance", "sixes", EVENS]
    assert labels(Rules(boxes=boxes)) == ["Chance", "Sixes", "Evens", "Total"]
    with_bonuses = labels(Rules(boxes=[*boxes, "yahtzee"], upper_bonus_from=18))
    assert with_bonuses[2:] == ["Upper bonus", "Evens", "Yahtzee", "Yahtzee bonus", "Total"]


def test_a_printed_sheet_has_the_rules_in_force():
    page = str(score_sheet(Rules(rolls=4, upper_bonus=50, upper_bonus_from=56, points={"FH": 31})))
    assert all(words in page for words in ("up to 4 times", "50 for 56 or more", "pair: 31"))
    page = str(score_sheet(Rules.yacht()))
    assert ("Yacht score sheet" in page, "Upper" in page, "Yahtzee" in page) == (True, False, False)


def test_users_words_stay_text():
    odd = CUSTOM[2]
    game = Game(rules=Rules(boxes=[odd], name="<u>{us}</u>"))
    assert odd.name in "".join(ElementTree.fromstring(str(picture(game))).itertext())
    for language in ("en", "de"):
        page = str(score_sheet(game, language=language))
        assert all(escape(words) in page for words in (odd.name, odd.text, game.rules.name))
        assert not any(tag in page for tag in ("<b>", "<i>", "<u>"))


@pytest.mark.parametrize(
    ("boxes", "words"),
    [
        ("lower", ["lower boxes only"]),
        (["chance", EVENS], ["only chance and Evens"]),
        ([*list(Box)[:-1], EVENS, "pair"], ["with Evens and one pair", "without chance"]),
        (list(Box)[::-1], ["the boxes in another order"]),
        (["upper", "yahtzee"], ["7 boxes"]),
    ],
)
def test_a_changed_sheet_in_a_few_words(boxes, words):
    assert list(map(str, changes_in_words(Rules(boxes=boxes).layout))) == words


def test_how_to_play_follows_the_rules():
    def how(rules):
        return " ".join(map(ENGLISH, rules_in_words(Game(rules=rules))))

    words = how(Rules(boxes=["sixes", "FH", EVENS], rolls=5, points={"FH": 31}, name="Ours"))
    for part in ("Ours", "5 times", "3 boxes", "scores 31", "even dice", "no upper bonus"):
        assert part in words
    assert "Yahtzee" not in words + how(Rules.yacht())
    assert "bonus of 50 once they total 56" in how(Rules(upper_bonus=50, upper_bonus_from=56))
    assert "upper box" not in how(Rules.triple(boxes="lower", rolls=1))
