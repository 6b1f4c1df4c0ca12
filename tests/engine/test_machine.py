"""Random play, with undo, saving and illegal moves mixed in."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.support import FULL, all_but, facts
from yahtzee_widget import Box, Game, Roll, Rules, Score, YahtzeeError
from yahtzee_widget.games import saves

STARTS = st.sampled_from(
    [{}, {"yahtzee": 50}, {"yahtzee": 0, "fours": 8}, all_but("ones", "chance")]
)
ANY_MOVE = st.builds(Score, st.sampled_from(list(Box)), st.integers(0, 2)) | st.builds(
    Roll, st.sets(st.integers(0, 4))
)


class Playing(RuleBasedStateMachine):
    @initialize(
        starts=st.lists(STARTS, min_size=1, max_size=6),
        joker=st.sampled_from(["forced", "free", "none"]),
        seed=st.integers(0, 10**6),
        kind=st.sampled_from(["classic", "together", "in order"]),
    )
    def start(self, starts, joker, seed, kind):
        rules = Rules(joker)
        if kind != "classic":
            rules = Rules.triple(kind == "together", (1, 2, 3), joker)
            starts = [[start] * 3 if rules.together else [FULL, start, {}] for start in starts]
        self.game = Game(dict(zip("ABCDEF", starts, strict=False)), rules=rules, seed=seed)
        self.earlier = []

    def play(self, move):
        self.earlier.append(facts(self.game))
        self.game.play(move)

    @precondition(lambda self: not self.game.is_over)
    @rule(pick=st.integers(0, 43))
    def legal_move(self, pick):
        moves = self.game.moves()[::-1]
        self.play(moves[pick % len(moves)])

    @precondition(lambda self: self.game.rolls_left)
    @rule(face=st.integers(1, 6), pick=st.integers(0, 12))
    def score_five_alike(self, face, pick):
        self.play(Roll(landed=[face] * 5))
        boxes = list(self.game.options())
        self.play(Score(boxes[pick % len(boxes)]))

    @rule(move=ANY_MOVE)
    def any_move_is_legal_or_changes_nothing(self, move):
        if isinstance(move, Score) and move.sheet == 0 and len(self.game.rules.multipliers) == 1:
            move = Score(move.box)
        if move in self.game.moves():
            self.play(move)
            return
        before = facts(self.game)
        with pytest.raises(YahtzeeError):
            self.game.play(move)
        assert facts(self.game) == before

    @precondition(lambda self: self.earlier)
    @rule()
    def undo_restores(self):
        self.game.undo()
        assert facts(self.game) == self.earlier.pop()

    @rule()
    def a_save_round_trips(self):
        loaded = saves.loads(saves.dumps(self.game).encode(), "the save")
        assert facts(loaded) == facts(self.game)
        assert loaded.rolls_undone == self.game.rolls_undone
        self.game = loaded

    @invariant()
    def totals_add_up(self):
        for name, sheets in self.game.sheets.items():
            total = 0
            for multiplier, sheet in enumerate(sheets, 1):
                points = [sheet[box] or 0 for box in Box]
                bonuses = 35 * (sum(points[:6]) >= 63) + 100 * sheet.yahtzee_bonuses
                total += multiplier * (sum(points) + bonuses)
            assert self.game.totals[name] == total

    @invariant()
    def the_position_can_start_another_game(self):
        assert Game(self.game.sheets, rules=self.game.rules).totals == self.game.totals

    @invariant()
    def there_is_a_move_until_the_end(self):
        assert self.game.moves() == self.game.view().moves()
        all_full = not any(s.open_boxes for pad in self.game.sheets.values() for s in pad)
        assert self.game.is_over == all_full == (not self.game.moves())


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(max_examples=60, stateful_step_count=60)
