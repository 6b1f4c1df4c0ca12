"""At the table, the coach plays to win."""

import pytest

from tests.support import all_but, ask
from yahtzee_widget import FreeForAll, Game, Rules, coach
from yahtzee_widget.table.controller import GameController

# 222 points, with only chance open.
SHEET = all_but("chance") | {"yahtzee": 0, "three_of_a_kind": 7}


def last_chance(target=250):
    game = Game({"Ada": SHEET}, rules=Rules(target=target))
    game.roll(landed="22111")
    game.roll(landed="66654")
    assert game.totals == {"Ada": 222}
    return GameController(game)


def state(table):
    return table.traits()["_state"]


def test_a_hint_goes_for_the_win_only_where_that_differs():
    table, easy = last_chance(), last_chance(target=200)
    for one in (table, easy):
        ask(one, "hint")
    assert (table.hint["title"], easy.hint["title"]) == ("Keep 5-6-6-6", "Write chance")
    assert table.hint["why"] == (
        "This wins 16.7% of the time. For the most points you would write chance, but that "
        "wins only 0%."
    )


def test_the_bar_makes_a_game_practice_but_not_one_that_is_over():
    table = GameController(Game({"Ada": {}, "Bo": {}}, seed=1))
    ask(table, "chances", shown=True)
    assert sum(one["share"] for one in state(table)["chances"]) == pytest.approx(1)
    assert state(table)["tag"] == "Practice"
    ask(table, "new_game")
    assert (state(table)["chances"], table.game.is_practice) == (None, False)
    assert "nothing to win" in ask(GameController(Game()), "chances", shown=True)["error"]

    over = last_chance()
    over.game.score("chance")
    ask(over, "chances", shown=True)
    assert (state(over)["chances"][0]["figure"], over.game.record.hints) == ("0%", 0)


def test_a_game_with_no_estimate_says_so_and_stays_as_it_was():
    table = GameController(FreeForAll(seed=1))
    assert "no estimate" in ask(table, "chances", shown=True)["error"]
    assert (state(table)["chances"], table.game.is_practice) == (None, False)


@pytest.mark.parametrize(
    "game",
    [
        Game(),
        Game(["Ada", "Bo"]),
        Game(rules=Rules(target=250)),
        Game(["Ada", "Bo"], rules=Rules.triple()),
        Game(["Ada", "Bo"], rules=Rules.yatzy()),
        Game(["Ada", "Bo"], rules=Rules("none")),
        Game({"Ada": SHEET, "Bo": SHEET}, rules=Rules("none")),
        FreeForAll(),
    ],
)
def test_who_is_winning_is_offered_only_where_it_has_an_answer(game):
    table = GameController(game)
    assert state(table)["knows_chances"] == ("error" not in ask(table, "chances", shown=True))


def test_a_right_gamble_is_no_mistake_and_a_sure_loss_is_one():
    bold, safe = last_chance(), last_chance()
    bold.game.roll(keep="6665", landed="6")
    for table in (bold, safe):
        table.game.score("chance")
    won, lost = (ask(table, "review")["review"] for table in (bold, safe))
    (player,) = won["players"]
    assert (player["gambled"], [m for m in player["mistakes"] if m["at"] == 2]) == (0.5, [])
    assert won["winning"][0]["turning_point"].endswith(
        "Ada, the chance to win went from 17% to 100%."
    )
    mistake = next(m for m in lost["players"][0]["mistakes"] if m["at"] == 2)
    assert (mistake["best"], mistake["cost"]) == ("keep 5-6-6-6", "16.7%")
    assert "16.67" in repr(coach.review(safe.game))
    ask(safe, "try_again", at=2)
    safe.game.roll(keep="6665")
    assert state(safe)["prompt"].startswith("Right: it gives up some points")
