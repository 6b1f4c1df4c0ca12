"""Traits that show a table's state, and can't be made to differ from it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import anywidget
import traitlets

from ..engine.errors import YahtzeeError

Value = TypeVar("Value")


class TraitRefusalError(YahtzeeError, traitlets.TraitError):
    """A refused assignment, which code written for any widget would catch as a TraitError."""


class Shown(traitlets.TraitType[Value, Any]):
    """Hands an assignment to its widget as a request. Only `Mirror._show` changes the value.

    `read_only` would not do: `set_trait` and updates from the front end both get past it.
    """

    allow_none = True
    default_value = None

    def set(self, obj: Any, value: Any) -> None:
        if value is not self.get(obj):
            try:
                obj._assign(self.name, value)
            except YahtzeeError as error:
                raise TraitRefusalError(error) from None


class Mirror(anywidget.AnyWidget):
    """A widget whose `Shown` traits mirror state that lives elsewhere."""

    # As text: given a path, anywidget keeps every instance alive to tell it of edits to the file.
    _esm = (Path(__file__).parent.parent / "static" / "widget.js").read_text("utf-8")

    def _assign(self, name: str, value: object) -> None:
        """Act on a request to set a trait, or raise `YahtzeeError`."""
        raise NotImplementedError

    def _show(self, state: Mapping[str, object]) -> None:
        """Set every trait before any observer runs, and send them as one message."""
        with self.hold_sync():
            try:
                with self.hold_trait_notifications():
                    for name, value in state.items():
                        traitlets.TraitType.set(getattr(type(self), name), self, value)
            except Exception:
                # An observer that raises stops the notifications, which do the sending.
                self.send_state([name for name in state if name in self.keys])
                raise

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Treat an update from the front end as a request, and send the true state back."""
        shown = [name for name in sync_data if isinstance(getattr(type(self), name, None), Shown)]
        super().set_state({name: value for name, value in sync_data.items() if name not in shown})
        synced = [name for name in shown if name in self.keys]
        for name in synced:
            try:
                self._assign(name, sync_data[name])
            except YahtzeeError as error:
                self.log.info("Refused an update of %s: %s", name, error)
        self.send_state(synced)
