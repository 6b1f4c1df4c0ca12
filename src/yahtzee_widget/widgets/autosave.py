"""Autosaving a widget through our Jupyter extension: its work's id, and which work it resumes."""

import json
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import ClassVar

from ..engine.errors import YahtzeeError
from ..files.documents import parse_text
from ..runtime.controller import NotebookController
from ..table.controller import GameController
from ..table.learner import name_learner
from .protocol import AutosaveRequest, Place, Work


def work_id(controller: NotebookController, place: Place) -> str:
    """The key of a lesson's stored work. A notebook and its page share it, and so the work."""
    facts = [place["source"].strip(), place["twin"], place["ordinal"], controller.origin()]
    if controller.has_code:
        facts = facts[-1:]  # Pupils write their code in that very cell.
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


class NotebookAutosave:
    """Gives one widget its stored work, and reports each change for the extension to store.

    In a lesson, a widget resumes its work. A table starts anew if it is outside a lesson, or if its
    cell is run a second time, and the stored game then waits under Previous game.
    """

    # The (visit, id) of every widget that this kernel has shown, to detect a cell being run again.
    shown: ClassVar[set[tuple[str, str]]] = set()

    def __init__(self, controller: NotebookController, request: AutosaveRequest) -> None:
        self._controller = controller
        self._problem = ""
        self._save: str | None = None
        saves, latest = request["saves"], request["latest"]
        self._id = (
            work_id(controller, request["place"]) if request["is_lesson"] else request["cell"]
        )
        if is_same_game := _shows_same_game(controller, saves.get(latest)):
            self._id = latest  # The moves made since would otherwise change the game's id.
        # Another table may have resumed the game and played on, and this save is then the older.
        is_shared = is_same_game and isinstance(controller, GameController) and controller.partners
        is_rerun = is_shared or (request["visit"], self._id) in self.shown
        if own := saves.get(self._id):
            is_resumed = request["is_lesson"] and not is_rerun
            self._open(own, controller.restore if is_resumed else controller.inherit)
        is_table = isinstance(controller, GameController)
        if latest != self._id and latest in saves and (is_table or not own):
            # The cell had other code when it was last used, and may have shown something else.
            with suppress(YahtzeeError), controller.quietly():
                if controller.inherit(parse_text(saves[latest])):
                    self._save = controller.autosave()
        if isinstance(controller, GameController):
            name_learner(controller, request.get("learner", ""))
        if controller.has_checked_code:
            self._save = controller.autosave()
        self._unchanged = controller.autosave()

    def mark_shown(self, visit: str) -> None:
        self.shown.add((visit, self._id))

    def follow(self, save: str) -> None:
        """Takes over the newer work that another tab has stored."""
        self._problem, self._save = "", None
        self._open(save, self._controller.restore)
        self._unchanged = self._controller.autosave()

    def work(self) -> Work:
        save = self._controller.autosave()
        if self._save or save != self._unchanged:
            self._save = save
        done = bool(self._controller.is_done)
        return {"id": self._id, "save": self._save, "done": done, "problem": self._problem}

    def _open(self, save: str, use: Callable[[object], object]) -> None:
        try:
            with self._controller.quietly():
                use(parse_text(save))
        except YahtzeeError as error:
            self._problem = self._controller.say(error.message)


def _shows_same_game(controller: NotebookController, save: str | None) -> bool:
    """True when `Yahtzee(game)` is run again, without the cell that made the game."""
    if not (save and isinstance(controller, GameController)):
        return False
    with suppress(YahtzeeError):
        saved = parse_text(save)
        return isinstance(saved, dict) and saved.get("id") == controller.game.record.id
    return False
