"""A controller is anything that a page shows. This is all that a host knows of one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from typing import Any, ClassVar, Literal, TypeVar

from ..engine.errors import YahtzeeError
from ..engine.record import Lock
from ..engine.values import quoted
from ..i18n import ENGLISH, Language, Text, msg
from .actions import Actions
from .attempt_log import Goes
from .lesson_protocol import Staging
from .protocol import Reply, Words
from .worker_protocol import Summary

Same = TypeVar("Same", bound="Controller")


class Controller(ABC):
    actions: ClassVar[Actions[Any]]
    # What a user may have written, that only their notebook can run.
    own_code: ClassVar[Literal["bot", "measure"]] = "bot"

    def __init__(self, say: Language = ENGLISH) -> None:
        self.say = say
        # The one that its author asked for. Without one, its links and pages follow their visitor.
        self.own_language: Language | None = None
        # Goes up with every change. An action names the one that it was made on.
        self.revision = 0
        # A host sets this, to hear of changes other than through `answer`.
        self.on_change: Callable[[], None] = _nothing
        self._lock = Lock()

    @classmethod
    @abstractmethod
    def from_document(cls: type[Same], saved: object, say: Language) -> Same:
        """Carries on with what `stored` gave, once that is parsed."""

    @classmethod
    @abstractmethod
    def from_link(cls: type[Same], parameters: dict[str, str], say: Language) -> Same: ...

    @abstractmethod
    def traits(self) -> Mapping[str, object]:
        """The value of every trait that the front end draws from."""

    @abstractmethod
    def stored(self) -> str:
        """Its work as a document."""

    @abstractmethod
    def summary(self) -> Summary: ...

    @abstractmethod
    def link_tail(self, replay: bool) -> str:
        """The end of a link that opens it on the play page."""

    @abstractmethod
    def picture(self, footnote: Text) -> str:
        """As SVG, for where it can't be live."""

    @abstractmethod
    def assign(self, name: str, value: object) -> None:
        """Act on a request to set a trait, or raise `YahtzeeError`."""

    @abstractmethod
    def origin(self) -> object:
        """As JSON, what a notebook staged: the same on every run of an unchanged cell."""

    @abstractmethod
    def staging(self) -> Staging | None:
        """What a lesson page needs in order to show it, or None if it needs the notebook."""

    @abstractmethod
    def take_stage(self, staging: Staging) -> bool:
        """Once opened from that staging's document. Says whether it still looks as it did."""

    @abstractmethod
    def restore(self, saved: object) -> None:
        """Carry on from what `autosave` once gave, or raise `YahtzeeError` and change nothing."""

    def autosave(self) -> str:
        """As `stored`, with any earlier work too, for a host that has no history to keep it in."""
        return self.stored()

    def resume(self, saved: object) -> None:
        """As `restore`, from a file that the user named, which may hold anything."""
        self.restore(saved)

    def inherit(self, saved: object) -> bool:
        """Take what it can of a replaced widget's `autosave`. Says whether it now shows that work.

        Raises `YahtzeeError`, and changes nothing, if that is other work.
        """
        self.resume(saved)
        return True

    @property
    def lock(self) -> AbstractContextManager[object]:
        return self._lock

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other threads out. A table's lock changes with its game, even during the wait."""
        while True:
            with (lock := self.lock):
                if lock is self.lock:
                    yield
                    return

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """The host hears of no change meanwhile, so that it can report them all at once."""
        on_change, self.on_change = self.on_change, _nothing
        try:
            yield
        finally:
            self.on_change = on_change

    @property
    def is_done(self) -> bool | None:
        """Whether the learner has finished it, or None if it isn't that kind of thing."""
        return None

    @property
    def work(self) -> object:
        """The thing that is stored. When it is another object, that is other work."""
        return self

    @property
    def takes_early_taps(self) -> bool:
        """Whether a tap on a page's placeholder, made before this opened, means the same here."""
        return True

    def join(self, goes: Goes) -> None:  # noqa: B027
        """A page that keeps a history says what has been played there."""

    def close(self) -> None:  # noqa: B027
        """Stop following anything that outlives it."""

    def answer(self, action: object, send: Callable[[Reply], None]) -> None:
        """Carry out an action or refuse it, and `send` a reply with its `id` and any `error`.

        The reply travels with the new state, so `send` is called in place of `on_change`.
        """
        asked = action if isinstance(action, dict) else {}
        reply: Reply = {"id": asked["id"] if isinstance(asked.get("id"), str) else None}
        on_change, self.on_change = self.on_change, _nothing
        try:
            name = asked.get("type")
            if not isinstance(name, str) or name not in self.actions:
                raise YahtzeeError(
                    msg("The table can't do {action}. Reload the page.", action=quoted(name))
                )
            known = self.actions[name]
            if known.timing != "reading" and asked.get("revision") != self.revision:
                reply["stale"] = True
                raise YahtzeeError(
                    msg("The game had moved on, so that click was skipped. Play on from here.")
                )
            reply.update(known.carry_out(self, asked))  # type: ignore[typeddict-item]
        except YahtzeeError as error:
            reply["error"] = self.say(error.message)
        except Exception as error:
            facts = {"kind": type(error).__name__, "problem": str(error)}
            reply["error"] = self.say(msg("Python raised {kind}: {problem}", **facts))
            raise
        finally:
            self.on_change = on_change
            send(reply)  # The front end waits for this, whatever happened.


class Host:
    """Something that shows one controller, as a widget does."""

    controller: Controller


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
