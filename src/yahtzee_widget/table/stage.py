"""What a host needs of anything that it shows: a state to draw, and an answer to each intention."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ..engine.errors import YahtzeeError
from ..engine.words import quoted

Intention = dict[str, Any]
Reply = dict[str, Any]

Shown = TypeVar("Shown", bound="Stage")
Handlers = Mapping[str, Callable[[Shown, Intention], Reply | None]]

# These don't depend on the position that was on screen, so any revision will do.
_READINGS = ("odds", "review", "download", "score_sheet", "read_deck", "links", "history")


class Stage(ABC):
    """Calls `on_change` whenever `state()` has changed, other than through `answer`."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.revision = 0
        self._on_change = on_change

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """The value of every trait that the front end draws from."""

    def answer(
        self: Shown, handlers: Handlers[Shown], intention: object, send: Callable[[Reply], None]
    ) -> None:
        """Carry out an intention or refuse it, and `send` a reply with its `id` and any `error`.

        The reply travels with the new state, so `send` is called in place of `on_change`.
        """
        asked: Intention = intention if isinstance(intention, dict) else {}
        reply: Reply = {"id": asked["id"] if isinstance(asked.get("id"), str) else None}
        on_change, self._on_change = self._on_change, lambda: None
        try:
            kind = asked.get("type")
            if not isinstance(kind, str) or kind not in handlers:
                raise YahtzeeError(f"The table can't do {quoted(kind)}. Reload the page.")
            if kind not in _READINGS and asked.get("revision") != self.revision:
                reply["stale"] = True
                raise YahtzeeError(
                    "The game had moved on, so that click was skipped. Play on from here."
                )
            reply |= handlers[kind](self, asked) or {}
        except YahtzeeError as error:
            reply["error"] = str(error)
        except Exception as error:
            reply["error"] = f"Python raised {type(error).__name__}: {error}"
            raise
        finally:
            self._on_change = on_change
            send(reply)  # The front end waits for this, whatever happened.
