import re

import pytest

from tests.support import FULL, PAR, all_but, cases, refused
from yahtzee_widget import Game, Roll, Sheet, coach
from yahtzee_widget.coach.advice import upper_bonus_news, why
from yahtzee_widget.coach.choices import percent
from yahtzee_widget.coach.ranking import Decision, Ranking
from yahtzee_widget.games.sheets import alone

CASES = cases("coach")


@pytest.mark.parametrize("case", CASES["start"], ids=lambda case: case["joker"])
def test_the_expected_total_at_the_start(case):
    found = coach.expected_total(Sheet(joker=case["joker"]))
    assert found == pytest.approx(case["expected_total"], abs=0.01)


@pytest.mark.parametrize("case", CASES["advice"])
def test_every_choice_is_within_a_hundredth_of_the_reference(case):
    sheet = Sheet(case["sheet"], case.get("yahtzee_bonuses", 0), case["joker"])
    advice = coach.advise(case["dice"], case["rolls_left"], sheet)
    found = {c.box or "".join(map(str, c.keep)): c.expected for c in advice}
    assert found == pytest.approx(case["boxes"] | case.get("keeps", {}), abs=0.01)
    assert [round(c.expected, 9) for c in advice] == sorted(
        (round(value, 9) for value in found.values()), reverse=True
    )


def test_a_choice_is_a_move_on_the_dice_as_they_lie():
    game = Game()
    game.roll(landed="61616")
    best = coach.advise(game.dice, game.rolls_left, game.sheets[game.player])[0]
    assert (best.move, best.keep, best.box) == (Roll([0, 2, 4]), (6, 6, 6), None)


def test_advice_prints_as_a_table():
    advice = coach.advise("11666")
    assert repr(advice).splitlines()[1].split() == [
        "keep",
        "6-6-6",
        f"{advice[0].expected:.2f}",
        "0.00",
    ]
    assert advice._repr_html_().count("<tr>") == len(advice) + 1


def test_a_full_sheet_has_a_total_and_no_choice():
    assert coach.expected_total(FULL) == Sheet(FULL).total
    with refused("bad_sheet"):
        coach.advise("12345", 1, FULL)
    with refused("bad_sheet"):
        coach.expected_total([Sheet()] * 3)


def reason(dice, rolls_left, boxes):
    ranking = Ranking(Decision(alone(Sheet(boxes)), tuple(map(int, dice)), rolls_left))
    return str(why(ranking, ranking.best))


def test_a_keep_is_explained_by_where_the_turn_ends():
    assert reason("23455", 2, all_but("large_straight")) == (
        "You will most likely end up with large straight (56%) or a 0 (44%)."
    )
    shares = re.findall(r"(\d+)%", reason("66612", 2, {}))
    assert 75 < sum(map(int, shares)) <= 101


def test_the_upper_bonus_comes_up_only_when_the_choice_bears_on_it():
    assert "bonus" not in reason("66612", 2, {}) + reason("11236", 0, {}) + reason("23456", 0, {})
    near = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15}
    assert reason("66123", 2, near).endswith("on track for the bonus. It needs 18 more from 1 box.")
    assert reason("66612", 0, near).endswith("The upper bonus is safe.")


def test_a_box_is_explained_by_what_it_is_better_than():
    assert reason("12345", 2, {}).startswith("It scores 40. Rolling again would lose")
    assert re.match(r"It scores 2\. Chance scores 13 now, but .* lower", reason("11236", 0, {}))
    assert "the only box" in reason("11236", 0, all_but("ones"))


@pytest.mark.parametrize(
    ("boxes", "news"),
    [
        (PAR, "The upper bonus is safe."),
        ({"sixes": 0, "fives": 0, "fours": 0}, "The upper bonus is gone."),
        ({"sixes": 24}, "You are 6 ahead for the bonus. It needs 39 more from 5 boxes."),
        (
            all_but("ones") | {"twos": 4},
            "You are 2 behind for the bonus. It needs 5 more from 1 box.",
        ),
    ],
)
def test_the_upper_bonus_is_safe_in_reach_or_gone(boxes, news):
    assert str(upper_bonus_news(Sheet(boxes))) == news


def test_a_chance_is_never_rounded_to_certain_or_impossible():
    shown = [str(percent(chance)) for chance in (0, 1 / 1296, 0.004, 0.5, 0.99999, 1)]
    assert shown == ["0%", "<0.1%", "0.4%", "50%", "99.9%", "100%"]


def test_a_roll_that_changes_nothing_is_not_said_to_lose_0():
    assert "about as good" in reason("12346", 1, all_but("small_straight"))
