"""The interface between a controller (a game, quiz, dice lab or board) and whatever shows it.

A host, which is the pages' worker or a Jupyter widget, passes actions to `answer`, draws `traits`
and stores `document`. What a notebook can show needs a little more: see `NotebookController`.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from typing import ClassVar

from ..engine.errors import refusal
from ..games.record import Lock
from ..i18n import ENGLISH, Language, Text, msg
from ..long_work import STEP_SECONDS, Unfinished, Work, at_pace
from .actions import Actions
from .protocol import Reply, Staging, Words

compact_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Controller(ABC):
    actions: ClassVar[Actions]

    def __init__(self, say: Language = ENGLISH) -> None:
        self.say = say
        # Goes up with every change. An action names the revision that it was made on.
        self.revision = 0
        # A host sets this to hear of changes that no action caused, such as a cell's move.
        self.on_change: Callable[[], None] = _nothing
        # What the last unfinished action is waiting for.
        self._waiting_for: Work | None = None

    @abstractmethod
    def traits(self) -> Mapping[str, object]:
        """Everything that the front end draws, by the name of its trait."""

    @abstractmethod
    def document(self) -> Mapping[str, object]:
        """The work so far, as plain data in its stored format."""

    @abstractmethod
    def summary(self) -> Mapping[str, object]:
        """The work in brief, for the history and for a page that embeds ours."""

    def stored(self) -> str:
        return compact_json(self.document())

    @property
    def work(self) -> object:
        """What `document` describes. When this is another object, a page starts a new entry."""
        return self

    @property
    def takes_early_taps(self) -> bool:
        """Whether to honour a tap that was made on the page's preview while Python was starting."""
        return False

    def close(self) -> None:  # noqa: B027
        """Stops watching any object that outlives the controller."""

    def answer(self, action: object, send: Callable[[Reply], None]) -> None:
        """Carries out an action or refuses it, and calls `send` with the reply.

        The host sends the reply together with the new state, so `on_change` isn't called.
        """
        asked = action if isinstance(action, dict) else {}
        reply: Reply = {"id": asked["id"] if isinstance(asked.get("id"), str) else None}
        try:
            if asked.get("type") == "solve":
                work = self._waiting_for
                reply["solved"] = work.advance(STEP_SECONDS) if work else 1
                return
            with self.quietly(), at_pace("skip" if asked.get("skip") else "steps"):
                outcome = self.actions.answer(self, asked, self.say, self.revision)
            reply = {**reply, **outcome}
        except Unfinished as unfinished:
            self._waiting_for, reply["solved"] = unfinished.work, unfinished.share
        except Exception as error:
            facts = {"kind": type(error).__name__, "problem": str(error)}
            reply["error"] = self.say(msg("Something went wrong ({kind}): {problem}", **facts))
            raise
        finally:
            send(reply)  # The front end waits for a reply, whatever happened.

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Suspends `on_change`, so that the host can report several changes at once."""
        on_change, self.on_change = self.on_change, _nothing
        try:
            yield
        finally:
            self.on_change = on_change


class NotebookController(Controller):
    """A controller that a widget can show, and that a lesson's page can take over from it."""

    def __init__(self, say: Language = ENGLISH) -> None:
        super().__init__(say)
        # The language that the author asked for. With none, links and pages use the visitor's.
        self.own_language: Language | None = None
        self._lock = Lock()

    @abstractmethod
    def picture(self, footnote: Text) -> str:
        """An SVG, for viewers that have no kernel."""

    @abstractmethod
    def link_tail(self, replay: bool) -> str:
        """The end of a link that opens this work on the play page."""

    @abstractmethod
    def origin(self) -> object:
        """What the cell set up, as plain data: the same on every run of an unchanged cell.

        The id of a lesson's stored work is a hash of this, so its form must never change.
        """

    @abstractmethod
    def staging(self) -> Staging | None:
        """What a lesson's page needs to show this, or None if it runs the notebook's own code."""

    @abstractmethod
    def start_from(self, staging: Staging) -> bool:
        """Draws a visitor's own dice, after the controller was opened from `staging`'s document.

        Returns whether it still looks like the page's preview.
        """

    @abstractmethod
    def restore(self, saved: object) -> None:
        """Carries on from this widget's own `autosave`, or raises and changes nothing."""

    def resume(self, saved: object) -> None:
        """As `restore`, but from a file that the user named, which may hold other work."""
        self.restore(saved)

    def inherit(self, saved: object) -> bool:
        """Takes what it can from the `autosave` of a widget whose cell has been run again.

        Returns whether that work is now on screen. Raises, and changes nothing, if it doesn't fit.
        """
        self.resume(saved)
        return True

    def autosave(self) -> str:
        """As `stored`, plus any earlier work, since notebooks and lessons have no history."""
        return self.stored()

    def assign(self, name: str, value: object) -> None:
        """Acts on an assignment to the widget's trait, or refuses it."""
        raise refusal(
            "read_only", "{name} follows what the learner does, and can't be set.", name=name
        )

    @property
    def is_done(self) -> bool | None:
        """Whether the learner has finished this task, or None if it is no task."""
        return None

    @property
    def has_code(self) -> bool:
        """Whether the learner answers it by writing code in the notebook."""
        return False

    @property
    def has_checked_code(self) -> bool:
        """Whether running its cell gave a result, which is work to store."""
        return False

    @property
    def lock(self) -> AbstractContextManager[object]:
        return self._lock

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other threads out: ipykernel 7 handles clicks while a cell is running."""
        while True:
            with (lock := self.lock):
                # A table's lock is its game's, and the game may have been replaced during the wait.
                if lock is self.lock:
                    yield
                    return


class Host:
    """A widget, for code that must recognise one without importing Jupyter."""

    controller: NotebookController


@cache
def words_of(language: Language) -> Words:
    if (catalogue := language.catalogue) is None:
        return {"language": language.code, "messages": {}, "plural_forms": []}
    return {
        "language": language.code,
        "messages": catalogue.front_end_messages(),
        "plural_forms": catalogue.plural_forms(),
    }


def _nothing() -> None:
    pass
