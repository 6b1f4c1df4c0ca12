"""Widgets whose traits show a stage's state, and can't be made to differ from it."""

import json
import uuid
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import anywidget
import traitlets

from ..engine.errors import YahtzeeError
from ..table.stage import Reply

Value = TypeVar("Value")

_NOT_LIVE = "This picture isn't live. Run the notebook to play."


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

    # Sent as text, since JupyterLite's kernel drops every None on the way.
    _scene = Shown[dict[str, Any]]().tag(sync=True, to_json=lambda scene, _: json.dumps(scene))
    # A trait, not a message: a message would overtake the state that it reports on.
    _reply = Shown[Reply | None]().tag(sync=True)
    # anywidget doesn't tell the front end which model is its own, and lateStart.ts must know.
    _comm_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, **options: Any) -> None:
        """Call `_publish` first, so that the comm opens on something to draw."""
        self._comm_id = uuid.uuid4().hex
        super().__init__(model_id=self._comm_id, **options)
        self.on_msg(self._on_intention)

    def _publish(self, **extra: object) -> None:
        """`_show` the state, and any `extra` traits."""
        raise NotImplementedError

    def _answer(self, intention: object, send: Callable[[Reply], None]) -> None:
        raise NotImplementedError

    def _picture(self, footnote: str) -> str:
        raise NotImplementedError

    def _assign(self, name: str, value: object) -> None:
        """Act on a request to set a trait, or raise `YahtzeeError`."""
        raise NotImplementedError

    def _check_options(self, options: Mapping[str, object], own: str) -> None:
        for name in options.keys() - set(anywidget.AnyWidget.class_trait_names()):
            raise YahtzeeError(f"{type(self).__name__} takes no argument {name!r}. It takes {own}.")

    def _on_intention(self, _widget: object, intention: object, _buffers: object) -> None:
        self._answer(intention, lambda reply: self._publish(_reply=reply))

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Adds a picture, for exports and viewers that have no kernel."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"image/svg+xml": self._picture(_NOT_LIVE)}, metadata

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
