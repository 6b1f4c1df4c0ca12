"""How the front end asks Python for anything: by name, with fields, for exactly one reply.

A handler's signature declares its action, and the front end's types are generated from it. The
handler's first argument is the subject: a controller, or a `Page` for a request that needs none.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, cast, get_args, get_origin

from ..engine.errors import YahtzeeError, refusal
from ..engine.values import quoted
from ..files.documents import checked
from ..i18n import Language, Text
from .attempt_log import AttemptLog
from .protocol import Refusal, Timing

Handler = TypeVar("Handler", bound=Callable[..., Any])


class Page(NamedTuple):
    """The page that sends a request: its language, and its browser's log of attempts."""

    say: Language
    attempts: AttemptLog


class Action(NamedTuple):
    timing: Timing
    # The handler's annotations: the type of each field, and of what it returns.
    fields: Mapping[str, Any]
    returns: Any
    handler: Callable[..., Mapping[str, object] | None]

    def run(self, subject: object, asked: Mapping[str, object]) -> Mapping[str, object]:
        values = {name: _read(asked.get(name), hint, name) for name, hint in self.fields.items()}
        return self.handler(subject, **values) or {}


class Actions(dict[str, Action]):
    """The actions that one kind of subject takes, by name."""

    def add(self, timing: Timing = "anytime", name: str = "") -> Callable[[Handler], Handler]:
        """Declares a function or a method as an action, by default under its own name."""

        def register(handler: Handler) -> Handler:
            code, hints = handler.__code__, handler.__annotations__
            fields = {field: hints[field] for field in code.co_varnames[1 : code.co_argcount]}
            self[name or handler.__name__] = Action(timing, fields, hints["return"], handler)
            return handler

        return register

    def answer(
        self, subject: object, asked: Mapping[str, object], say: Language, revision: int = 0
    ) -> Refusal:
        """What the action returns, or the `error` and `code` of its refusal."""
        name = asked.get("type")
        try:
            if not isinstance(name, str) or name not in self:
                raise refusal(
                    "bad_action",
                    "The table can't do {action}. Reload the page.",
                    action=quoted(name),
                )
            if self[name].timing != "anytime" and asked.get("revision") != revision:
                raise refusal(
                    "stale_action",
                    "The game had moved on, so that click was skipped. Play on from here.",
                )
            return cast(Refusal, self[name].run(subject, asked))
        except YahtzeeError as error:
            return {"error": say(error.message), "code": error.code}


@contextmanager
def refusing_damage(message: Text) -> Iterator[None]:
    """Turns a crash into a refusal, while reading browser-stored data of an unchecked shape."""
    try:
        yield
    except YahtzeeError:
        raise
    except (LookupError, TypeError, AttributeError, ValueError, OverflowError, RecursionError):
        raise YahtzeeError(message, code="damaged") from None


def _read(value: object, hint: Any, name: str) -> object:
    """Checks a field's outer type. The handler checks the contents of a list, dict or union."""
    kinds = set(get_args(hint)) if isinstance(hint, UnionType) else {hint}
    if (value is None and NoneType in kinds) or len(kinds := kinds - {NoneType}) > 1:
        return value
    (kind,) = kinds
    if get_origin(kind) in (list, Sequence):
        return checked(list(value) if isinstance(value, tuple) else value, list, repr(name))
    return checked(value, kind if kind in (bool, int, str) else dict, repr(name))
