"""The table inside an exercise that is answered by playing: what it shows, and its moves."""

from collections.abc import Mapping

from ..engine.errors import refusal
from ..engine.values import quoted
from ..i18n import Language
from ..table.controller import GameController
from ..table.presenters import focus_of
from ..table.table import Held
from .protocol import TaskState
from .questions.play import PlayQuestion
from .record import Item


class Task:
    """Rebuilt from the item on every use, so that the table can't drift from the stored moves."""

    def __init__(self, item: Item, held: Held | None, say: Language) -> None:
        if not isinstance(item.question, PlayQuestion):
            raise refusal("bad_action", "This exercise has no table to play at.")
        self.item, self.question = item, item.question
        moves = self.question.solution() if item.is_shown and not item.is_solved else item.moves
        self.is_settled = self.question.is_settled_by(moves)
        self.table = GameController(self.question.after(moves), say)
        if held is not None:
            self.table.held = held

    def state(self, revision: int) -> TaskState:
        start, game = self.question.game, self.table.game
        self.table.revision = revision
        traits = self.table.traits()
        if self.is_settled:  # The learner's dice stay in sight, beside what they did.
            lying = game.dice or game.record.now.last_dice
            traits["_state"].update(
                {"lying": lying, "can_hold": False, "seat": start.record.now.seat}
            )
        # The front end has the translations from the quiz's own traits.
        traits["_words"] = {**traits["_words"], "messages": {}}
        return {
            "traits": traits,
            "settled": self.is_settled,
            "focus": focus_of(start) if self.question.needs_board else None,
        }

    def act(self, action: Mapping[str, object]) -> bool:
        """Carries out a table's hold or move. Returns whether it was a move."""
        if self.is_settled:
            raise refusal("bad_action", "That try is over. Choose Try again, or go on.")
        name = action.get("type")
        known = self.table.actions.get(name) if isinstance(name, str) else None
        if known is None or not (known.timing == "move" or name == "hold"):
            raise refusal("bad_action", "A task takes only moves, not {value}.", value=quoted(name))
        known.run(self.table, action)
        if name == "hold":
            return False
        moves = (*self.item.moves, *self.question.read_moves(self.table.game.record.moves[-1]))
        if self.question.is_settled_by(moves):
            if self.item.stage == "test":
                self.item.draft = moves
            else:
                self.item.try_answer(moves)
        self.item.moves = moves
        return True
