import random
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import FOURS, facts
from yahtzee_widget import Bust, FreeForAll, Roll, Sheet, Steal, Take, YahtzeeError
from yahtzee_widget.games import saves
from yahtzee_widget.games.decks import our_deck


@given(st.sampled_from(["forced", "free", "none"]), st.data())
def test_every_sheet_that_play_reaches_is_accepted(joker, data):
    rolls = st.integers(1, 6).map(lambda face: [face] * 5) | st.sampled_from(["12345", "22336"])
    sheet = Sheet(joker=joker).write("yahtzee", FOURS)
    while sheet.open_boxes:
        dice = data.draw(rolls)
        sheet = sheet.write(data.draw(st.sampled_from([*sheet.options(dice)])), dice)
        assert Sheet(sheet.boxes, sheet.yahtzee_bonuses, joker) == sheet


ANY_MOVE = [Bust(), Roll(), Roll([0]), *map(Take, range(3)), *map(Steal, "AB"), Take("chance")]


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(2, 6))
def test_random_play_keeps_every_card_and_chip_and_ends(seed, count):
    mat, chance = FreeForAll(list("ABCDEF"[:count]), seed=seed), random.Random(seed)
    for _ in range(4 * (30 + 36) + 1):  # Each turn uses up a card or a chip.
        board = mat.record.now.board
        cards = [*board.deck, *mat.centre, *board.yahtzee_cards, *sum(mat.banked.values(), ())]
        cards += [home.card for home in mat.homes.values() if home]
        assert Counter((c.box, c.points) for c in cards) == Counter(
            (c.box, c.points) for c in our_deck()
        )
        assert mat.chips_left + sum(mat.chips.values()) + sum(c.chips for c in cards) == 36
        assert mat.moves() == mat.view().moves()
        if mat.is_over:
            break
        before, move = (mat.view(), len(mat.record.moves)), chance.choice(ANY_MOVE)
        try:
            mat.play(move)
        except YahtzeeError:
            assert move not in mat.moves()
        else:
            assert mat.undo() in mat.moves()
        assert (mat.view(), len(mat.record.moves)) == before
        is_lucky = not mat.dice and chance.random() < 0.15
        mat.play(Roll(landed="33333") if is_lucky else chance.choice(mat.moves()))
    assert (mat.is_over, mat.moves(), any(mat.homes.values())) == (True, [], False)
    assert facts(saves.loads(saves.dumps(mat).encode(), "it")) == facts(mat)
