"""Widgets whose traits show a controller's state, and can't be made to differ from it."""

import json
import uuid
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar, cast

import traitlets

from ..engine.errors import YahtzeeError
from ..engine.languages import read_language
from ..i18n import Text, msg
from ..runtime.controller import Controller, Host
from ..runtime.lesson_protocol import KeepRequest, Work
from ..runtime.protocol import Reply, Words
from .autosave import Keeper
from .compat import ShownByBundle, TypedTrait
from .myst import PICTURED
from .work_file import AutosaveFile

Value = TypeVar("Value")


class TraitRefusalError(YahtzeeError, traitlets.TraitError):
    """A refused assignment, which code written for any widget would catch as a TraitError."""


class StateTrait(TypedTrait[Value]):
    """Hands an assignment to the controller as a request. Only its widget changes the value.

    `read_only` would not do: `set_trait` and updates from the front end both get past it.
    """

    allow_none = True
    default_value = None

    def set(self, obj: Any, value: Any) -> None:
        if value is not self.get(obj):
            try:
                with obj.controller.locked():
                    obj.controller.assign(self.name, value)
            except YahtzeeError as error:
                raise TraitRefusalError(error.message) from None


class SyncedWidget(ShownByBundle, Host):
    """Hosts one controller, whose state its `StateTrait`s follow."""

    # As text: given a path, anywidget keeps every instance alive to tell it of edits to the file.
    _esm = (Path(__file__).parent.parent / "static" / "widget.js").read_text("utf-8")

    # Sent as text, since JupyterLite's kernel drops every None on the way.
    _state = StateTrait[Mapping[str, Any]]().tag(sync=True, to_json=lambda s, _: json.dumps(s))
    _words = StateTrait[Words]().tag(sync=True)
    # A trait, not a message: a message would overtake the state that it reports on.
    _reply = StateTrait[Reply | None]().tag(sync=True)
    # Only where the page stores work, since it costs a whole document each move.
    _work = StateTrait[Work | None]().tag(sync=True)
    # Only where the page puts it into the notebook as that is saved.
    _picture = StateTrait[str]().tag(sync=True)
    # What the user should know about the `file`.
    _notice = StateTrait[str]().tag(sync=True)
    # The front end sets it to make marimo run the cells that read the widget: compat/marimo.ts.
    _seen = traitlets.Unicode().tag(sync=True)
    # anywidget doesn't tell the front end which model is its own, and lateStart.ts must know.
    _comm_id = traitlets.Unicode().tag(sync=True)

    _keeper: Keeper | None = None
    _file: AutosaveFile | None = None
    _sends_picture = False

    def __init__(
        self, controller: Controller, language: str | None, file: object = None, **options: Any
    ) -> None:
        controller.say = read_language(language)
        controller.own_language = None if language is None else controller.say
        self.controller = controller
        if file is not None:
            with controller.locked():
                self._file = AutosaveFile(controller, file)
        self._publish()  # So that the comm opens on something to draw.
        self._comm_id = uuid.uuid4().hex
        super().__init__(model_id=self._comm_id, **options)
        controller.on_change = self._publish
        self.on_msg(self._on_action)

    def close(self) -> None:
        """Remove the widget from the page. Its game can still be played."""
        if hasattr(self, "controller"):  # Also called on a widget whose arguments were refused.
            self.controller.close()
        super().close()

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Treat an update from the front end as a request, and send the true state back."""
        ours = [n for n in sync_data if isinstance(getattr(type(self), n, None), StateTrait)]
        super().set_state({name: value for name, value in sync_data.items() if name not in ours})
        synced = [name for name in ours if name in self.keys]
        for name in synced:
            try:
                with self.controller.locked():
                    self.controller.assign(name, sync_data[name])
            except YahtzeeError as error:
                self.log.info("Refused an update of %s: %s", name, error)
        self.send_state(synced)

    def _own_traits(self) -> Mapping[str, object]:
        """Those that are for Python alone."""
        return {}

    def _on_action(self, _widget: object, action: object, _buffers: object) -> None:
        asked = action if isinstance(action, dict) else {}
        with self.controller.locked():
            if asked.get("type") == "keep":
                self._keep(cast(KeepRequest, asked))
            elif asked.get("type") == "follow" and self._keeper:
                self._keeper.follow(str(asked.get("save")))
                self._publish()
            else:
                self.controller.answer(action, self._publish)

    def _keep(self, request: KeepRequest) -> None:
        """After a reload it is asked again, and what the kernel has is then the latest."""
        if not (self._keeper or self._file) and Keeper.is_needed(self.controller, request):
            self._keeper = Keeper(self.controller, request)
        if self._keeper:
            self._keeper.show(request["visit"])
        self._sends_picture = True
        self._publish()

    def _publish(self, reply: Reply | None = None) -> None:
        with self.controller.locked():
            traits = {**self._own_traits(), **self.controller.traits()}
            if reply:
                traits["_reply"] = reply
            if self._keeper:
                traits["_work"] = self._keeper.work()
            if self._file:
                traits["_notice"] = self._save_to(self._file, is_click=bool(reply))
            try:
                self._set_traits(traits, reply)
            finally:
                if self._sends_picture:  # Afterwards, so that the dice don't wait for it.
                    traitlets.TraitType.set(type(self)._picture, self, self._draw())  # noqa: SLF001

    def _save_to(self, file: AutosaveFile, is_click: bool) -> str:
        file.save()
        notice = self.controller.say(file.notice or "")
        if notice and notice != self._notice and not is_click:  # The widget may not be on screen.
            warnings.warn(notice, stacklevel=1)
        return notice

    def _set_traits(self, traits: Mapping[str, object], reply: Reply | None) -> None:
        """Set every trait before any observer runs, and send them as one message."""
        with self.hold_sync():
            try:
                with self.hold_trait_notifications():
                    for name, value in traits.items():
                        trait = getattr(type(self), name)
                        if value is not trait.get(self):
                            traitlets.TraitType.set(trait, self, value)
            except Exception as error:
                if reply:  # No cell is running, so no cell would show it.
                    warned = {**reply, "warning": self.controller.say(_observer_fault(error))}
                    traitlets.TraitType.set(type(self)._reply, self, warned)  # noqa: SLF001
                # An observer that raises stops the notifications, which do the sending.
                self.send_state([name for name in traits if name in self.keys])
                raise

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Adds a picture, for exports and viewers that have no kernel."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"image/svg+xml": self._draw()}, metadata | {PICTURED: True}

    def _draw(self) -> str:
        footnote = msg("This picture isn't live. Run the notebook to play.")
        with self.controller.locked():
            return self.controller.picture(footnote)


def _observer_fault(error: Exception) -> Text:
    facts = {"kind": type(error).__name__, "problem": str(error)[:200]}
    return msg("An observer raised {kind}: {problem}", **facts)
