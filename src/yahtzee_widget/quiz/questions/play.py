"""The question that is a task at a table: a position, and a move to make in that turn."""

from collections.abc import Sequence
from contextlib import suppress

from ...engine.boxes import CLASSIC, YATZY
from ...engine.dice import spelled
from ...engine.errors import YahtzeeError, refusal
from ...engine.moves import Move, Roll, Score, Take, in_words
from ...engine.values import quoted
from ...games import saves
from ...games.formats.kinds import Fields, named_layout
from ...games.formats.moves import read_moves, write_plain
from ...games.game import AnyGame, FreeForAll, Game
from ...games.record import rewound
from ...games.setups import origin_of, with_fresh_seed
from ...games.sheets import pad_in_hand, rules_in
from ...i18n import Text, capitalised, either, msg, sentences
from ...table.presenters import last_roll, last_turn_in_words, looks_alike
from ...table.rules_summary import has_house_rules
from .house_rules import sheet_notes
from .question import Question, Verdict
from .wrong_moves import wrong_ending, wrong_hold

Moves = tuple[Move, ...]
# On a sheet, a first roll and one more to escape a joker reach any box that can be reached.
_ROLLS_TO_A_BOX = 2


class PlayQuestion(Question):
    """An answer is the moves from the position up to the move that ends the try."""

    KIND, INPUT = "play", "table"
    TEXT_IS_TASK = True

    def __init__(self, game: object, goal: object) -> None:
        self.game = _read_game(game)
        self.layout = rules_in(self.game).layout
        self.goal = tuple(dict.fromkeys(self.read_moves(goal)))
        if not self.goal:
            raise refusal("bad_question", 'A task needs a goal, such as Score("fours").')
        self.dice, self.is_seeded = self.game.dice, self.game.record.is_seeded
        self.needs_board = not all(isinstance(move, Roll) for move in self.goal)
        self._solution = min(map(self._way_to, self.goal), key=len)
        self.task = msg("Your task: {moves}.", moves=either(map(self.named, self.goal)))

    def arguments(self) -> Fields:
        return {"game": saves.template(self.game), "goal": self.write_answer(self.goal)}

    def origin(self) -> object:
        return [origin_of(self.game), self.write_answer(self.goal)]

    def identity(self) -> object:
        """Leaves out the seed, since a lesson gives each pupil their own dice for later rolls."""
        asked = [self.game.players, self.dice, self.game.totals, self.write_answer(self.goal)]
        # SCORM packages hold identities for these two sheets that don't name them.
        return asked if self.layout in (CLASSIC, YATZY) else [*asked, named_layout(self.layout)]

    def notes(self) -> list[Text]:
        game = self.game
        if not (isinstance(game, Game) and self.needs_board):
            return []
        boxes = dict.fromkeys(pad_in_hand(game).open_boxes)
        return sheet_notes(self.layout, game.rules.joker, boxes)

    def notes_on_screen(self) -> list[Text]:
        """The pad says how a named game's boxes score, and a phone has no line to spare."""
        return self.notes() if has_house_rules(rules_in(self.game)) else []

    def check_for_test(self) -> None:
        """Among such goals, only a right roll would end the try, and so give itself away."""
        if self.needs_board and any(isinstance(move, Roll) for move in self.goal):
            raise refusal(
                "not_supported",
                "In a test, a task's goals must all be rolls, or all end the turn. "
                "Make two tasks of it.",
            )

    def with_fresh_dice(self) -> Question:
        other = with_fresh_seed(self.game)
        with suppress(YahtzeeError):  # Other dice may put the goal out of reach.
            if looks_alike(other, self.game):
                return PlayQuestion(other, self.goal)
        return self

    def read_moves(self, value: object) -> Moves:
        """Only the sheet can tell whether a name such as "Trips" is a custom box's."""
        return tuple(m.on(self.layout) if isinstance(m, Score) else m for m in read_moves(value))

    def read_answer(self, value: object) -> Moves:
        moves = self.read_moves(value)
        if not self.is_settled_by(moves):
            raise refusal("bad_answer", "The turn isn't over yet. Play on.")
        return moves

    def write_answer(self, answer: Sequence[Move]) -> list[Fields]:
        return list(map(write_plain, answer))

    def solution(self) -> Moves:
        return self._solution

    def solution_in_words(self) -> Text:
        return capitalised(either(map(self.named, self.goal)))

    def judge(self, answer: Moves) -> Verdict:
        before, after = self.after(answer[:-1]), self.after(answer)
        is_right = any(_is_same(goal, after, before) for goal in self.goal)
        why = None if is_right else self._why_wrong(before, after)
        if after.dice:
            return Verdict(is_right, sentences(last_roll(after), why))
        old, new = (game.totals[self.game.player or ""] for game in (before, after))
        change = msg("The total goes from {old} to {new}.", old=old, new=new)
        deed = last_turn_in_words(after)
        return Verdict(is_right, sentences(deed, why or (change if 0 < old < new else None)))

    def after(self, moves: Sequence[Move]) -> AnyGame:
        """A copy of the task's game, with these moves made."""
        game = _copy(self.game)
        for move in moves:
            game.play(move)
        return game

    def is_settled_by(self, moves: Sequence[Move]) -> bool:
        """Whether the last move ends the try: it is a goal, or it rules the goals out."""
        is_settled = False
        for count in range(len(moves)):
            if is_settled:
                raise refusal("bad_answer", "The moves go on after the task has ended.")
            before, after = self.after(moves[:count]), self.after(moves[: count + 1])
            is_settled = (
                not after.dice
                or (bool(before.dice) and not self.needs_board)
                or any(_is_same(goal, after, before) for goal in self.goal)
            )
        return is_settled

    def _why_wrong(self, before: AnyGame, after: AnyGame) -> Text:
        move = after.record.moves[-1]
        if isinstance(move, Roll):
            holds = [goal for goal in self.goal if isinstance(goal, Roll)]
            if holds and before.dice:
                return wrong_hold(
                    before.dice, move, holds, after.dice or after.record.now.last_dice
                )
            return msg("Five alike ends the turn at once, so the task can't be finished.")
        right = [
            one
            for one in before.moves()
            if not isinstance(one, Roll)
            and any(_is_same(goal, _played(before, one), before) for goal in self.goal)
        ]
        return wrong_ending(before, move, right)

    def _way_to(self, goal: Move) -> Moves:
        """The shortest series of moves that ends in this goal, by a breadth-first search."""
        can_roll = not rules_in(self.game).real_dice
        ways: list[Moves] = [()]
        for way in ways:
            before = self.after(way)
            for move in before.moves():
                is_roll = isinstance(move, Roll)
                if (is_roll and not can_roll) or not (is_roll or type(move) is type(goal)):
                    continue
                after = _played(before, move)
                if _is_same(goal, after, before):
                    return (*way, move)
                is_far = isinstance(after, Game) and len(way) == _ROLLS_TO_A_BOX
                if after.dice and not (is_far or (before.dice and isinstance(goal, Roll))):
                    ways.append((*way, move))
        raise refusal(
            "bad_question",
            "Nobody can {move} in this turn. Set up other dice, or choose another goal.",
            move=in_words(goal, self.layout),
        )

    def named(self, move: Move) -> Text:
        if isinstance(move, Roll) and move.held and self.dice:
            return msg("hold {dice} and roll", dice=spelled(self.dice[n] for n in move.held))
        return in_words(move, self.layout)


def _read_game(value: object) -> AnyGame:
    """Copies the game, so that the teacher's can go on. The learner plays whoever is to move."""
    if isinstance(value, dict) and "format" in value:
        value = saves.replay(value)
    if not isinstance(value, AnyGame):
        raise refusal(
            "bad_question",
            "A task starts from a Game or a FreeForAll, not {value}.",
            value=quoted(value),
        )
    if value.is_over:
        raise refusal("bad_question", "This game is over. A task needs one with a move to make.")
    game = _copy(value)
    game.record.bots = {}
    return game


def _copy(game: AnyGame) -> AnyGame:
    return rewound(game, len(game.record.moves))


def _played(game: AnyGame, move: Move) -> AnyGame:
    after = _copy(game)
    after.play(move)
    return after


def _is_same(goal: Move, after: AnyGame, before: AnyGame) -> bool:
    """Whether the move between two positions is the goal. Equal faces or cards are equivalent."""
    move = after.record.moves[-1]
    if isinstance(goal, Roll):
        if not (isinstance(move, Roll) and before.dice):
            return move == goal
        return sorted(before.dice[n] for n in goal.held) == sorted(
            before.dice[n] for n in move.held
        )
    if isinstance(goal, Score) and goal.sheet is None:
        return isinstance(move, Score) and move.box is goal.box
    if type(move) is not type(goal):
        return False
    try:
        # Playing the goal gives it the form in which moves are recorded.
        wanted = _played(before, goal).record.moves[-1]
    except YahtzeeError:
        return False
    if isinstance(before, FreeForAll) and isinstance(move, Take) and isinstance(wanted, Take):
        return before.centre[int(move.card)] == before.centre[int(wanted.card)]
    return wanted == move
