"""What the front end may ask of a controller. A handler's signature declares its action."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import NoneType, UnionType
from typing import Any, Generic, NamedTuple, TypeVar, get_args, get_origin

from ..engine.errors import YahtzeeError
from ..files.documents import checked
from ..i18n import Text
from .protocol import Timing

Subject = TypeVar("Subject")
Handler = TypeVar("Handler", bound=Callable[..., Any])


class Action(NamedTuple):
    timing: Timing
    # The type of each field, and of what the reply carries.
    fields: Mapping[str, Any]
    answer: Any
    # Takes the controller, and the fields by name.
    handler: Callable[..., Mapping[str, object] | None]

    def carry_out(self, controller: object, asked: Mapping[str, object]) -> Mapping[str, object]:
        values = {name: _read(asked.get(name), hint, name) for name, hint in self.fields.items()}
        return self.handler(controller, **values) or {}


class Actions(dict[str, Action], Generic[Subject]):
    """By name."""

    def add(self, timing: Timing, name: str = "") -> Callable[[Handler], Handler]:
        """Declares a function of the controller and some fields. It gives the name too."""

        def register(handler: Handler) -> Handler:
            _, *fields, (_, answer) = handler.__annotations__.items()
            self[name or handler.__name__] = Action(timing, dict(fields), answer, handler)
            return handler

        return register


@contextmanager
def refusing_damage(refusal: Text) -> Iterator[None]:
    """Around the use of what a page stored for us, whose shape nothing has checked."""
    try:
        yield
    except YahtzeeError:
        raise
    except (LookupError, TypeError, AttributeError, ValueError, OverflowError, RecursionError):
        raise YahtzeeError(refusal) from None


def _read(value: object, hint: Any, name: str) -> object:
    """Checks a field's own kind. What a list or an object holds is for its reader to check."""
    kinds = set(get_args(hint)) if isinstance(hint, UnionType) else {hint}
    if (value is None and NoneType in kinds) or len(kinds := kinds - {NoneType}) > 1:
        return value
    (kind,) = kinds
    if get_origin(kind) in (list, Sequence):
        return checked(list(value) if isinstance(value, tuple) else value, list, repr(name))
    return checked(value, kind if kind in (bool, int, str) else dict, repr(name))
