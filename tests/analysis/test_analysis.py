"""The analysis board: its link, its ranking, the way to it from a game, and its exercise."""

import pytest

from tests.support import ROOT, answer, play_randomly
from yahtzee_widget import CustomBox, Game, Rules, Sheet, YahtzeeError, coach
from yahtzee_widget.analysis.board import Board, board_tail
from yahtzee_widget.coach.exact import on_demand, tables
from yahtzee_widget.coach.move_values import _values
from yahtzee_widget.engine.errors import UnavailableError
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.pages.worker import from_link
from yahtzee_widget.table.controller import GameController

LINK = "analyse=1&sheet=fours:12,yahtzee:50&bonuses=0&joker=free&rolls_left=1&dice=66654"


def opened(link="analyse=1"):
    return from_link(link.lstrip("?#").replace("#", "&"), ENGLISH)


def ask(controller, kind, **fields):
    replies = []
    controller.answer({"type": kind, "revision": controller.revision, **fields}, replies.append)
    return replies[0]


def state(controller):
    return controller.traits()["_state"]


def test_every_choice_is_ranked_as_the_coach_ranks_it():
    board = opened(LINK)
    advice = coach.advise("66654", 1, Sheet({"fours": 12, "yahtzee": 50}, joker="free"))
    assert (len(state(board)["choices"]), state(board)["choice_count"]) == (5, len(advice))
    ask(board, "rank", shows_all=True)
    rows = state(board)["choices"]
    assert [row["move"].lower() for row in rows] == [str(choice).lower() for choice in advice]
    assert state(board)["verdict"] == f"Best move: {advice[0]}."
    assert rows[0]["cost"] == "best"
    assert rows[-1]["cost"] == f"\u2212{advice[0].expected - advice[-1].expected:.1f}"
    assert all(row["why"] for row in rows)


def test_taps_make_a_readable_link_that_opens_the_same_board():
    board = opened()
    for place, face in enumerate([2, 3, 4, 5, 5]):
        ask(board, "set_die", place=place, face=face)
    ask(board, "set_box", box="yahtzee", points=50)
    ask(board, "set_box", box="ones", points=5)
    ask(board, "set_box", box="chance", points=20)
    ask(board, "set_box", box="chance", points=None)
    ask(board, "set_bonuses", count=1)
    ask(board, "set_joker", rule="free")
    ask(board, "set_rolls_left", count=0)
    tail = state(board)["tail"]
    assert tail == "?analyse=1&sheet=ones:5,yahtzee:50&bonuses=1&joker=free&rolls_left=0&dice=23455"
    assert state(board)["totals"] == "Total 155. Upper boxes 5 of 63."
    assert opened(tail).board == board.board
    assert opened(board.summary()["tail"]).board == board.board


def test_with_a_target_the_gamble_comes_first():
    upper = "ones:3,twos:6,threes:9,fours:12,fives:15,sixes:18"
    lower = "three_of_a_kind:15,four_of_a_kind:14,full_house:25,small_straight:30,large_straight:40"
    board = opened(f"analyse=1&sheet={upper},{lower},yahtzee:0&rolls_left=1&dice=66654")
    assert state(board)["totals"].startswith("Total 222.")
    assert state(board)["verdict"] == "Best move: write chance."
    ask(board, "set_target", text="250")
    assert state(opened(state(board)["tail"]))["verdict"] == "To beat 250, keep 5-6-6-6."
    ask(board, "rank", shows_all=True)
    best, *others = state(board)["choices"]
    assert best["chance"] == "16.7%"
    assert [row["cost"] for row in others if row["move"] == "Write chance"] == ["\u221216.7%"]
    ask(board, "set_target", text="300")
    assert state(board)["verdict"] == (
        "There is next to no chance to beat 300. For the most points, write chance."
    )
    assert [row["is_best"] for row in state(board)["choices"]] == [True, *[False] * 4]
    ask(board, "set_target", text="")
    assert "target" not in state(board)["tail"]
    solo = opened("game=solo&target=240")
    assert "target=240" in ask(solo, "analyse", at=0)["tail"]


def test_an_impossible_sheet_keeps_the_taps_even_through_a_reload():
    board = opened()
    assert "error" not in ask(board, "set_bonuses", count=1)
    assert "needs 50 in the Yahtzee box" in state(board)["problem"]
    assert "needs 50" in ask(board, "exercise")["error"]
    ask(board, "set_box", box="yahtzee", points=50)
    board = opened(state(board)["tail"])
    assert (state(board)["choices"], state(board)["bonuses"]) == ([], 1)
    ask(board, "set_box", box="sixes", points=30)
    assert (state(board)["problem"], len(state(board)["choices"])) == ("", 5)


def test_a_full_sheet_says_so_and_clearing_it_can_be_undone():
    board = opened()
    for box in state(board)["boxes"]:
        ask(board, "set_box", box=box["box"], points=box["possible"][-1])
    full = board.board
    assert "Leave a box open" in state(board)["problem"]
    ask(board, "clear_sheet")
    assert state(board)["tail"] == state(opened())["tail"]
    ask(board, "take_back")
    assert board.board == full


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("set_die", {"place": 5, "face": 1}),
        ("set_die", {"place": 0, "face": 7}),
        ("set_box", {"box": "fours", "points": 13}),
        ("set_rolls_left", {"count": 3}),
        ("set_bonuses", {"count": -1}),
        ("set_joker", {"rule": "wild"}),
        ("set_target", {"text": "lots"}),
        ("take_back", {}),
    ],
)
def test_a_refusal_changes_nothing(kind, fields):
    board = opened(LINK)
    before = state(board)
    assert ask(board, kind, **fields)["error"]
    assert state(board) == before


def test_a_failed_download_keeps_the_board_and_can_be_tried_again(monkeypatch):
    def offline(*_):
        raise UnavailableError("No network.")

    _values.cache_clear()
    with monkeypatch.context() as patch:
        patch.setattr(tables, "load", offline)
        board = opened(LINK)
    assert (state(board)["problem"], state(board)["can_retry"]) == ("No network.", True)
    ask(board, "rank", shows_all=False)
    assert state(board)["choices"] == state(opened(LINK))["choices"] != []


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("analyse=0", "Write analyse=1"),
        ("analyze=1", "may mean analyse"),
        ("analyse=1&rolls=1&rols_left=1&dice=66654", "may mean rolls_left"),
        ("analyse=1&players=Ada&dice=66654", "don't go together"),
        ("analyse=1&rolls_left=3&dice=66654", "from 0 to 2"),
        ("analyse=1&rolls=2&rolls_left=2&dice=66654", "from 0 to 1"),
        ("analyse=1&rolls=9", "from 1 to 5"),
        ("analyse=1&rolls=4&rules=abc", "don't go together"),
        ("analyse=1&game=triple", "no sheet called"),
        ("analyse=1&game=yacht&joker=free&dice=66654", "has no joker"),
        ("analyse=1&sheet=fours:13&dice=66654", "No roll scores 13"),
        ("analyse=1&sheet=fours&dice=66654", "like fours:12"),
        ("analyse=1&sheet=fours:4,fours:8&dice=66654", "each filled box once"),
        ("analyse=1&rivals=fours:13&dice=66654", "No roll scores 13"),
        ("analyse=1&rivals=empty&target=250&dice=66654", "for one player"),
        ("analyse=1&rivals=empty&rival_bonuses=1/0&dice=66654", "for all or for none"),
        (f"analyse=1&rivals={'empty/' * 6}&dice=66654", "at most five"),
        ("analyse=1&played=keep:11&dice=66654", "none showing 1"),
        ("analyse=1&played=keep:66654&dice=66654", "a move in this position"),
        ("analyse=1&played=keep:66&rolls_left=0&dice=66654", "a move in this position"),
        ("analyse=1&sheet=ones:3&played=write:ones&dice=66654", "a move in this position"),
    ],
)
def test_a_bad_link_says_what_is_wrong(link, said):
    with pytest.raises(YahtzeeError, match=said):
        opened(link)


def test_a_link_that_was_cut_short_is_never_another_position():
    for end in range(len("analyse=1&s"), len(LINK)):
        with pytest.raises(YahtzeeError):
            opened(LINK[:end])


def test_a_link_survives_mail_and_leaves_other_links_alone():
    whole = opened(LINK).board
    for link in (LINK.replace("&", "&amp;"), LINK.replace(",", "%2C") + ").", LINK + "&device=x"):
        assert opened(link).board == whole
    assert opened("seed=1&sheet=2").summary()["game"] == "classic"


@pytest.mark.parametrize(("rolls_left", "kind"), [(1, "keep"), (0, "box")])
def test_the_boards_exercise_opens_as_a_quiz_and_as_a_teachers_draft(rolls_left, kind):
    board = opened(LINK)
    ask(board, "set_rolls_left", count=rolls_left)
    tail = ask(board, "exercise")["tail"]
    assert opened(tail).summary()["game"] == "quiz"
    (asked,) = answer({"type": "open_link", "link": tail}, ENGLISH)["draft"]["exercises"]
    sheet = {"boxes": {"fours": 12, "yahtzee": 50}, "yahtzee_bonuses": 0, "joker": "free"}
    assert (asked["kind"], asked["dice"], asked["sheet"]) == (kind, [6, 6, 6, 5, 4], sheet)


def test_any_move_of_a_game_leads_to_its_choice():
    game = Game(["Ada", "Bo"], first="Ada")
    game.roll(landed="44254")
    game.score("fours")
    game.roll(landed="12346")
    game.roll(landed="23456")
    game.score("large straight")
    game.roll(landed="11112")
    table = GameController(game)
    tails = [ask(table, "analyse", at=at)["tail"].removeprefix("?analyse=1&") for at in range(7)]
    assert tails == [
        *["rivals=empty&played=write:fours&rolls_left=2&dice=44254"] * 3,
        "rivals=fours:12&played=keep:none&rolls_left=2&dice=12346",
        *["rivals=fours:12&played=write:large_straight&rolls_left=1&dice=23456"] * 2,
        "sheet=fours:12&rivals=large_straight:40&rolls_left=2&dice=11112",
    ]
    assert "no move 7" in ask(table, "analyse", at=7)["error"]


def test_a_stored_link_has_its_rivals_and_marks_the_move_played_until_an_edit():
    link = (ROOT / "tests" / "stored" / "3" / "board-link.txt").read_text().strip()
    board = opened(link)
    assert (state(board)["tail"], state(board)["rivals"]) == (
        link,
        "Other players' totals: 180 and 0.",
    )
    *best, played = state(board)["choices"]
    assert (played["move"], played["is_played"], len(best)) == ("Keep 4", True, 5)
    ask(board, "leave_out_rivals")
    assert {(row["chance"], row["is_played"]) for row in state(board)["choices"]} == {("", False)}
    ask(board, "take_back")
    assert state(board)["tail"] == link


def test_opening_the_board_is_a_hint_until_the_game_is_over():
    table = GameController(Game(["Ada"]))
    table.game.roll()
    assert not table.game.is_practice
    ask(table, "analyse", at=1)
    assert table.game.is_practice

    table = opened("seed=1&hints=0")
    table.game.roll()
    assert "Hints are off" in ask(table, "analyse", at=1)["error"]
    play_randomly(table.game)
    for at in range(len(table.game.record.moves) + 1):
        assert state(opened(ask(table, "analyse", at=at)["tail"]))["choices"]
    assert table.game.record.hints == 0


def test_real_dice_have_no_rolls_left_and_other_games_no_board():
    table = GameController(Game(["Ada"], rules=Rules(real_dice=True)))
    assert "tail" in ask(table, "analyse", at=0)
    table.game.roll(landed="44254")
    assert ask(table, "analyse", at=1)["tail"] == "?analyse=1&rolls_left=0&dice=44254"
    for link in ("game=triple", "game=free_for_all"):
        assert "one sheet each" in ask(opened(link), "analyse", at=0)["error"]


EVENS = CustomBox("Gerade <ü>", lambda dice: sum(die for die in dice if die % 2 == 0))
TWENTY = ["upper", "lower", *(CustomBox(f"Box {number}", max) for number in range(7))]


def solved(board):
    """Does what the front end does while the board needs solving."""
    while state(board)["needs_solving"]:
        share = ask(board, "rank", shows_all=False).get("solved", 1)
        while share < 1:
            share = ask(board, "solve")["solved"]
    return board


@pytest.mark.parametrize(
    "rules",
    [
        Rules.yacht(),
        Rules.yatzy(boxes=["two pairs", "ones", "chance"], rolls=1),
        Rules(boxes=["sixes", "yahtzee"], rolls=5, joker="free", name="Ours & theirs!"),
        Rules(boxes=["fives", "full house"], points={"full house": 9}, upper_bonus_from=10),
        Rules(boxes=["sixes", EVENS, CustomBox("Chance", min)], rolls=4, target=40),
    ],
    ids=repr,
)
def test_a_games_board_has_its_rules_and_their_advice(rules):
    game = Game(["Ada"], rules=rules)
    game.roll(landed="22446")
    game.score(rules.boxes[1])
    game.roll(landed="24566")
    tail = ask(GameController(game), "analyse", at=3)["tail"]
    board = solved(opened(tail))
    (sheet,) = game.sheets["Ada"]
    assert (board.board.sheet(), board.board.target) == (sheet, rules.target)
    assert state(board)["rolls_left"] == state(board)["most_rolls_left"] == rules.rolls - 1
    assert state(board)["tail"] == tail
    best = coach.advise("24566", rules.rolls - 1, sheet, target=rules.target)[0]
    assert state(board)["choices"][0]["move"].lower() == str(best).lower()
    assert f"{best.expected:.1f}" == state(board)["choices"][0]["total"]
    for end in range(tail.index("rolls_left"), len(tail)):
        with pytest.raises(YahtzeeError):
            opened(tail[:end])


def test_only_an_action_solves_the_rules_and_it_can_be_stopped(monkeypatch):
    monkeypatch.setattr(on_demand, "STEP_SECONDS", 0)
    board = opened("analyse=1&boxes=ones,twos,chance&rolls=2")
    assert "error" not in ask(board, "set_die", place=0, face=2)
    before = state(board)
    assert (before["needs_solving"], before["choices"], before["problem"]) == (True, [], "")
    assert ask(board, "rank", shows_all=False)["solved"] < 1
    assert state(board) == before

    ask(board, "rank", shows_all=False, skip=True)
    ask(board, "set_die", place=0, face=3)
    assert (state(board)["needs_solving"], state(board)["can_retry"]) == (False, True)
    while "solved" in ask(board, "rank", shows_all=False):
        ask(board, "solve")
    assert (state(board)["problem"], len(state(board)["choices"])) == ("", 5)


def test_rules_that_cannot_be_solved_say_how_to_get_advice(monkeypatch):
    table = GameController(Game(["Ada"], rules=Rules(boxes=TWENTY)))
    table.game.roll()
    assert "leave out some boxes" in ask(table, "analyse", at=1)["error"]
    assert not table.game.is_practice

    board = opened(board_tail(Board(layout=table.game.rules.layout)))
    assert "error" not in ask(board, "set_bonuses", count=19)
    assert "error" in ask(board, "set_bonuses", count=20)

    monkeypatch.setattr(on_demand, "_has_numpy", lambda: False)
    shown = state(opened("analyse=1&rolls=5&upper_bonus=36"))
    assert "pip install numpy" in shown["problem"]
    assert (shown["choices"], shown["needs_solving"], shown["can_retry"]) == ([], False, False)


def test_house_rules_stay_in_the_menu_of_games():
    board = opened("analyse=1&boxes=sixes,chance&rolls=5&rules_name=Ours")
    assert (
        state(board)["rules"]
        == "House rules, Ours: only sixes and chance, 5 rolls and no upper bonus."
    )
    assert state(board)["totals"] == "Total 0."
    ask(board, "set_layout", name="classic")
    assert state(board)["tail"] == state(opened())["tail"]
    (ours,) = (one["name"] for one in state(board)["layouts"] if one["label"] == "Ours")
    ask(board, "set_layout", name=ours)
    assert [box["box"] for box in state(board)["boxes"]] == ["sixes", "chance"]


def test_a_target_counts_once_the_coach_knows_the_chances():
    board = solved(opened("analyse=1&boxes=ones,sixes,chance"))
    assert "from 0 to 64" in ask(board, "set_target", text="250")["error"]
    ask(board, "set_target", text="45")
    assert state(board)["verdict"].startswith("Best move:")
    assert "ranks the choices by points" in state(board)["target_note"]
    ask(board, "set_box", box="ones", points=2)
    assert state(board)["verdict"].startswith("To beat 45")
    assert state(board)["target_note"] == ""
