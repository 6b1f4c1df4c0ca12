"""`Exercise.play`, and going back to an exercise of a quiz."""

import json
from itertools import count

import pytest

from tests.support import all_but, ask
from yahtzee_widget import (
    Bust,
    Exercise,
    FreeForAll,
    Game,
    Quiz,
    Roll,
    Rules,
    Score,
    Steal,
    Take,
    YahtzeeError,
    read_class,
)
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.quiz.controller import QuizController


def rolled(dice, game=None):
    game = game or Game(["You"], seed=7)
    game.roll(landed=dice)
    return game


def play(widget, kind, **fields):
    reply = ask(widget.controller, "play", action={"type": kind, "held": [False] * 5, **fields})
    widget.controller.on_change()
    return reply


def state(widget):
    return widget.controller.traits()["_state"]["exercise"]


def held(*places):
    return [place in places for place in range(5)]


def test_another_move_says_what_it_did_and_the_next_try_starts_from_the_position():
    game = rolled("44425")
    task = Exercise.play(game, goal=Score("fours"))
    play(task, "score", box="chance", sheet=0)
    assert (task.solved, task.attempts, task.answer) == (False, 1, (Score("chance"),))
    assert state(task)["reason"] == (
        "You wrote 19 in chance. Chance could score up to 30 later. Another box has less to lose."
    )
    assert state(task)["table"]["traits"]["_state"]["lying"] == (4, 4, 4, 2, 5)
    assert "Try again" in play(task, "score", box="fours", sheet=0)["error"]
    ask(task.controller, "retry")
    assert state(task)["table"]["traits"]["scores"] == {"You": [{}]}
    play(task, "score", box="fours", sheet=0)
    assert (task.solved, task.attempts, len(game.history)) == (True, 2, 1)
    assert "done" in ask(task.controller, "retry")["error"]


def test_rolls_and_refusals_on_the_way_are_no_tries():
    task = Exercise.play(Game(["You"], seed=1080987), [Score("4 of a kind"), Score("fours")])
    assert "Roll first" in play(task, "score", box="fours", sheet=0)["error"]
    play(task, "roll")
    play(task, "hold", held=held(0, 1, 4))
    assert state(task)["table"]["traits"]["held"] == tuple(held(0, 1, 4))
    play(task, "roll", held=held(0, 1, 4))
    for other in ("undo", "hint", "new_game", None, []):
        assert "only moves" in play(task, other)["error"]
    assert task.attempts == 0
    play(task, "score", box="fours", sheet=0)
    assert (task.solved, task.answer) == (True, (Roll(), Roll([0, 1, 4]), Score("fours")))


@pytest.mark.parametrize(("places", "is_right"), [((0, 1), True), ((1, 2), True), ((0, 3), False)])
def test_a_goal_to_hold_takes_any_dice_that_show_the_same(places, is_right):
    task = Exercise.play(rolled("44425"), Roll([0, 1]))
    assert (state(task)["task"], state(task)["table"]["focus"]) == (
        "Your task: hold 4-4 and roll.",
        None,
    )
    play(task, "roll", held=held(*places))
    assert (task.solved, task.attempts) == (is_right, 1)


def test_triple_takes_the_sheet_that_is_named_or_any():
    for goal, is_right in [(Score("fours"), True), (Score("fours", sheet=2), False)]:
        task = Exercise.play(rolled("44425", Game(["You"], rules=Rules.triple())), goal)
        play(task, "score", box="fours", sheet=1)
        assert task.solved is is_right


def test_free_for_all_knows_a_card_by_its_box_or_its_slot():
    def mat():
        return rolled("55333", FreeForAll(["You", "Bo"], first="You", seed=29304))

    slot = [card.box for card in mat().centre].index("full_house")
    for goal in (Take("full house"), Take(slot)):
        task = Exercise.play(mat(), goal)
        play(task, "take", slot=slot)
        assert (task.solved, state(task)["reason"]) == (True, "You took Full house.")


def test_twin_cards_are_equally_right_also_in_a_file_from_when_one_was_refused():
    mats = (FreeForAll(["You", "Bo"], first="You", seed=seed) for seed in count())
    mat = next(
        mat for mat in mats if mat.centre[0] == mat.centre[1] and mat.centre[0].box == "ones"
    )
    saved = json.loads(Exercise.play(rolled("11246", mat), Take("ones")).controller.stored())
    saved["exercises"][0] |= {"answers": [[{"take": 1}], [{"take": 0}]], "moves": [{"take": 0}]}
    assert QuizController.from_document(saved, ENGLISH).item.is_right_first_time


def stealable():
    mat = rolled("12345", FreeForAll(["You", "Bo"], first="Bo", seed=8676))
    mat.take("large straight")
    return rolled("23456", mat)


def triple(dice, **rules):
    return rolled(dice, Game(["You"], rules=Rules.triple(**rules)))


def only(dice, *boxes):
    return rolled(dice, Game({"You": all_but(*boxes)}))


NEAR_BONUS = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15}


@pytest.mark.parametrize(
    ("game", "goal", "move", "why"),
    [
        (rolled("44425"), Roll([0, 1, 2]), Roll(), "Nothing was held"),
        (rolled("44425"), Roll([0, 1, 2]), Roll([0, 1]), "threw away 1 die"),
        (rolled("44425"), Roll([0, 1, 2]), Roll([0, 1, 2, 3]), "don't all match"),
        (rolled("23455"), Roll([0, 1, 2]), Roll([0, 1, 2, 3]), "Holding 5 doesn't help"),
        (rolled("44425"), Roll([0, 1, 2]), Score("fours"), "too soon"),
        (rolled("44425"), Score("fours"), Score("ones"), "No die shows 1"),
        (rolled("44425"), Score("fours"), Score("fives"), "gains 5, and another box gains 12"),
        (rolled("44425"), Score("chance"), Score("3 of a kind"), "about another box"),
        (rolled("66621", Game({"You": NEAR_BONUS})), Score("sixes"), Score("chance"), "at 45"),
        (only("23366", "ones", "fours"), Score("ones"), Score("fours"), "up to 20 later"),
        (only("23366", "yahtzee", "full_house"), Score("yahtzee"), Score("fh"), "easier to roll"),
        (triple("23456", multipliers=(1, 2, 3)), Score("twos", 1), Score("twos", 0), "counts more"),
        (triple("23456", multipliers=(1, 2, 3)), Score("twos", 1), Score("twos", 2), "save it"),
        (triple("23456"), Score("twos", 1), Score("twos", 2), "another sheet"),
        (stealable(), Steal("Bo"), Take("fives"), "worth 4, and these dice can win one worth 9"),
        (stealable(), Take("fives"), Steal("Bo"), "about another card"),
    ],
)
def test_a_wrong_move_is_told_what_it_missed(game, goal, move, why):
    task = Exercise.play(game, goal, "Find it.")
    verdict = task.controller.item.try_answer([move])
    assert (verdict.is_right, why in str(verdict.reason)) == (False, True)


def test_answers_outlive_new_words_and_more_goals_but_not_another_task():
    def quiz(goal, text, dice="44425"):
        return Quiz(
            [Exercise.play(rolled(dice), goal, text), Exercise.make("fives", 15, text=text)]
        )

    old = quiz(Score("fours"), "Old words.")
    play(old, "score", box="chance", sheet=0), ask(old.controller, "retry")
    play(old, "score", box="fours", sheet=0), ask(old.controller, "next")
    ask(old.controller, "answer", answer=[5, 5, 5, 1, 2])
    saved = json.loads(old.controller.autosave())

    new = quiz([Score("fours"), Score("chance")], "New words.").controller
    assert new.inherit(saved)
    found = [(item.text, item.is_right_first_time) for item in new.record.items]
    assert found == [("New words.", True)] * 2
    for other in (quiz(Score("chance"), "New words."), quiz(Score("fours"), "New words.", "44426")):
        with pytest.raises(YahtzeeError, match="another quiz"):
            other.controller.inherit(saved)


def test_a_summary_gives_each_answer_apart_from_the_dice_that_were_asked_about():
    choice = Exercise.choice("Which?", ["This", "That"], "That")
    asked = [Exercise.make("full house"), Exercise.keep("22266"), choice, Exercise.box("11236")]
    quiz = Quiz(asked).controller
    for answer in ([6, 6, 1, 1, 1], [2, 2, 2], [1]):
        ask(quiz, "answer", answer=answer), ask(quiz, "next")
    ask(quiz, "finish")
    assert [(line["dice"], line["answer"]) for line in quiz.traits()["_state"]["summary"]] == [
        ((), [{"dice": (6, 6, 1, 1, 1)}]),
        ((2, 2, 2, 6, 6), [{"dice": (2, 2, 2)}]),
        ((), "That"),
        ((1, 1, 2, 3, 6), ""),
    ]


def test_a_task_shows_only_what_the_turn_needs_and_a_text_hides_the_goal():
    game = rolled("44444", Game({"You": all_but("ones", "chance")}))
    found = state(Exercise.play(game, Score("chance"), "Use the joker."))
    assert (found["text"], found["task"]) == ("", "Use the joker.")
    assert found["table"]["focus"]["boxes"] == ["ones", "fours", "yahtzee", "chance"]
    assert "seed" not in json.dumps(found["table"]["traits"]["_state"])


def test_show_me_makes_the_move():
    task = Exercise.play(Game(["You"], seed=1080987), Score("fours"))
    play(task, "roll"), play(task, "score", box="twos", sheet=0), ask(task.controller, "show")
    assert (state(task)["reason"], task.solved) == ("You wrote 12 in fours.", False)


@pytest.mark.parametrize(
    ("game", "goal", "words"),
    [
        ("44425", Score("fours"), "starts from a Game"),
        (Game({"You": all_but()}), Score("fours"), "is over"),
        (Game(), [], "needs a goal"),
        (Game(), "fours", "is not a move"),
        (Game(), Roll(landed="12345"), "can't fix its dice"),
        (Game(), Steal("Bo"), "Nobody can steal from Bo"),
        (Game(), [Score("ones"), Bust()], "Nobody can bust"),
        (Game({"You": {"fours": 12}}), Score("fours"), "Nobody can score fours"),
        (Game(rules=Rules(real_dice=True)), Score("fours"), "Nobody can"),
    ],
)
def test_a_task_that_cant_be_done_is_refused(game, goal, words):
    with pytest.raises(YahtzeeError, match=words):
        Exercise.play(game, goal)


def test_a_half_made_turn_is_stored_and_a_file_cant_claim_more_than_its_moves(tmp_path):
    quiz = Quiz([Exercise.play(Game(["You"], seed=7), Score("sixes"))] * 2)
    play(quiz, "roll"), play(quiz, "score", box="sixes", sheet=0), ask(quiz.controller, "next")
    play(quiz, "roll")
    saved = json.loads(quiz.controller.stored())
    again = QuizController.from_document(saved, ENGLISH)
    again.revision = quiz.controller.revision
    assert again.traits() == quiz.controller.traits()
    quiz.save(tmp_path / "ada.json", "Ada")
    assert [row["right"] for row in read_class(tmp_path).rows] == [1]

    first = saved["exercises"][0]
    for change in [{"answers": [[{"roll": []}]]}, {"answers": []}, {"answers": [[{"bust": True}]]}]:
        with pytest.raises(YahtzeeError, match="Exercise 1 is wrong"):
            QuizController.from_document(saved | {"exercises": [first | change]}, ENGLISH)


def test_a_skipped_exercise_can_be_gone_back_to_and_leads_on_to_the_next_one_open():
    quiz = Quiz([Exercise.score("44425", box) for box in ("fours", "twos", "fives")]).controller
    ask(quiz, "next"), ask(quiz, "answer", answer=2), ask(quiz, "next"), ask(quiz, "next")
    assert [line["open"] for line in quiz.traits()["_state"]["summary"]] == [True, False, True]
    assert "no such exercise" in ask(quiz, "visit", place=3)["error"]
    ask(quiz, "visit", place=0), ask(quiz, "answer", answer=12), ask(quiz, "next")
    assert (quiz.place, quiz.is_done) == (2, False)
    ask(quiz, "answer", answer=5)
    assert quiz.is_done
