"""Opens what a visit asks for, answers intentions, and says what to store.

js/src/play/messages.ts has the types. Links, quizzes and the coach are imported only when used.
"""

from __future__ import annotations

import json
from itertools import count
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from ..engine import saves
from ..engine.documents import parse
from ..engine.errors import YahtzeeError
from ..engine.game import Game
from ..table.legend import legend
from ..table.setups import SOLO_NAME
from ..table.stage import Reply
from ..table.table import Table
from .intentions import HANDLERS
from .summary import game_summary, quiz_summary

if TYPE_CHECKING:
    from ..lessons.desk import Desk


class Page:
    def __init__(self) -> None:
        self._stage: Table | Desk = _table(Game([SOLO_NAME]))
        self._serials: WeakKeyDictionary[object, int] = WeakKeyDictionary()
        self._counter = count()
        self._stored = ""

    def receive(self, text: str) -> str:
        message = json.loads(text)
        if "open" in message:
            update = self._open(**message["open"])
            traits = {"_legend": legend()}
        else:
            update, traits = {}, {"_reply": self._answer(message["intention"])}
        save = self._save()
        # Opening stores nothing: only a change does.
        is_changed = "open" not in message and save != self._stored
        self._stored = save
        update |= {
            "traits": self._stage.state() | traits,
            "serial": self._serial(),
            "save": save if is_changed else None,
            "summary": self._summary(),
        }
        return json.dumps(update)

    def _open(
        self, link: str, resumed: str | None, latest: str | None, revision: int
    ) -> dict[str, Any]:
        """The stored work that this visit is for, else its link, else the latest game."""
        problems, source = [], "new"
        for name, text in [("resumed", resumed), ("link", link), ("latest", latest)]:
            try:
                stage = self._follow(text) if name == "link" and text else text and _load(text)
            except YahtzeeError as error:
                what = "This link" if name == "link" else "Your stored game was kept, but"
                problems.append(f"{what} can't be opened. {error}")
                continue
            if stage:
                self._stage, source = stage, name
                break
        stage = self._stage
        # A tap made while Python started counts only if the page showed much this position.
        is_other = isinstance(stage, Table) and (stage.game.dice or stage.is_placeholder)
        is_unseen = source != "resumed" and is_other
        stage.revision = revision + bool(problems or is_unseen)
        return {"source": source, "problem": " ".join(problems)}

    def _follow(self, link: str) -> Table | Desk | None:
        from ..table import links

        parameters = links.read_parameters(link)
        if "quiz" in parameters:
            return _desk(links.unpack(parameters["quiz"]))
        if not parameters:
            return None
        table = _table(links.game_of(parameters), ask=links.read_flag(parameters, "ask"))
        if "replay" in parameters:
            table.step_to(0)
        return table

    def _answer(self, intention: object) -> Reply:
        replies: list[Reply] = []
        if isinstance(self._stage, Table):
            self._stage.answer(HANDLERS, intention, replies.append)
        else:
            from ..lessons import desk

            self._stage.answer(desk.HANDLERS, intention, replies.append)
        return replies[0]

    def _save(self) -> str:
        if not isinstance(self._stage, Table):
            return self._stage.paper.dumps()
        return json.dumps(saves.document(self._stage.game), separators=(",", ":"))

    def _serial(self) -> int:
        """A number for each game that has been on the table, so that each is stored apart."""
        work = self._stage.game if isinstance(self._stage, Table) else self._stage
        return self._serials.setdefault(work, next(self._counter))

    def _summary(self) -> dict[str, Any]:
        stage = self._stage
        return game_summary(stage.game) if isinstance(stage, Table) else quiz_summary(stage)


def _table(game: Any, ask: bool = False) -> Table:
    return Table(game, lambda: None, ask=ask)


def _desk(saved: object) -> Desk:
    from ..lessons.desk import Desk
    from ..lessons.quiz import read_paper

    return Desk(read_paper(saved), lambda: None)


def _load(text: str) -> Table | Desk:
    saved = parse(text.encode(errors="replace"))
    is_quiz = isinstance(saved, dict) and "exercises" in saved
    return _desk(saved) if is_quiz else _table(saves.replay(saved))
