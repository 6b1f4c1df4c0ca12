"""A widget's work in a notebook: what names it, and what our Jupyter extension stores of it."""

import json
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import ClassVar

from ..engine.errors import YahtzeeError
from ..files.documents import parse_text
from ..runtime.controller import Controller
from ..runtime.lesson_protocol import KeepRequest, Place, Work
from ..table.controller import GameController


def work_id(controller: Controller, place: Place) -> str:
    """The same in a notebook and in the build of the lesson's page."""
    facts = [place["source"].strip(), place["twin"], place["ordinal"], controller.origin()]
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


class Keeper:
    """Carries on with one widget's stored work, and reports each change for the page to store.

    A lesson carries on by itself. But a table whose cell is run a second time starts anew, as any
    table outside a lesson does, and the stored game waits under Previous game.
    """

    # The visits and ids under which this kernel's widgets have been shown.
    shown: ClassVar[set[tuple[str, str]]] = set()

    def __init__(self, controller: Controller, request: KeepRequest) -> None:
        self._controller = controller
        self._problem = ""
        self._save: str | None = None
        saves, latest = request["saves"], request["latest"]
        self._id = (
            work_id(controller, request["place"]) if request["is_lesson"] else request["cell"]
        )
        if _shows_same_game(controller, saves.get(latest)):
            self._id = latest  # Its moves since then would give it another id.
        is_rerun = (request["visit"], self._id) in self.shown
        if own := saves.get(self._id):
            is_resumed = request["is_lesson"] and not is_rerun
            self._open(own, controller.restore if is_resumed else controller.inherit)
        is_table = isinstance(controller, GameController)
        if latest != self._id and latest in saves and (is_table or not own):
            # The cell had other code when it was last used, and may have shown something else.
            with suppress(YahtzeeError), controller.quietly():
                if controller.inherit(parse_text(saves[latest])):
                    self._save = controller.autosave()
        self._stored = controller.autosave()

    @staticmethod
    def is_needed(controller: Controller, request: KeepRequest) -> bool:
        """Whoever writes a notebook runs an exercise's cell again to get a blank one."""
        return request["is_lesson"] or isinstance(controller, GameController)

    def show(self, visit: str) -> None:
        self.shown.add((visit, self._id))

    def follow(self, save: str) -> None:
        """Another tab has moved on."""
        self._problem, self._save = "", None
        self._open(save, self._controller.restore)
        self._stored = self._controller.autosave()

    def work(self) -> Work:
        save = self._controller.autosave()
        if self._save or save != self._stored:
            self._save = save
        done = bool(self._controller.is_done)
        return {"id": self._id, "save": self._save, "done": done, "problem": self._problem}

    def _open(self, save: str, use: Callable[[object], object]) -> None:
        try:
            with self._controller.quietly():
                use(parse_text(save))
        except YahtzeeError as error:
            self._problem = self._controller.say(error.message)


def _shows_same_game(controller: Controller, save: str | None) -> bool:
    """As when `Yahtzee(game)` is run again, but not the cell that made the game."""
    if not (save and isinstance(controller, GameController)):
        return False
    with suppress(YahtzeeError):
        saved = parse_text(save)
        return isinstance(saved, dict) and saved.get("id") == controller.game.record.id
    return False
