"""The base of every widget: traits that mirror a controller, and can't be set past its rules."""

import asyncio
import copy
import json
import uuid
import warnings
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

import traitlets

from ..engine.errors import YahtzeeError
from ..engine.values import read_language
from ..i18n import msg
from ..runtime.controller import Host, NotebookController
from ..runtime.protocol import Reply, Words
from ..table.controller import GameController
from .autosave import NotebookAutosave
from .compat import ShownByBundle, TypedTrait
from .myst import PICTURED
from .protocol import AutosaveRequest, Work
from .work_file import AutosaveFile

Value = TypeVar("Value")

# A picture that is sent at once competes with the dice, on their way through the server and page.
_PICTURE_DELAY_SECONDS = 0.05


def script(name: str) -> str:
    """A widget's `_esm`. Given a path, anywidget would keep every widget alive to watch it."""
    return (Path(__file__).parent.parent / "static" / name).read_text("utf-8")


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
                raise TraitRefusalError(error.message, code=error.code) from None


class CopiedTrait(StateTrait[Value]):
    """Gives out copies, so that a value can be read, changed in place and assigned back."""

    if not TYPE_CHECKING:

        def __get__(self, obj: Any, cls: Any = None) -> Any:
            return self if obj is None else copy.deepcopy(self.get(obj, cls))


class SyncedWidget(ShownByBundle, Host):
    """Hosts one controller, whose state its `StateTrait`s follow."""

    # Sent as text, since JupyterLite's kernel drops every None from a dict.
    _state = StateTrait[Mapping[str, Any]]().tag(sync=True, to_json=lambda s, _: json.dumps(s))
    _words = StateTrait[Words]().tag(sync=True)
    # A trait, not a message: a message would overtake the state that it reports on.
    _reply = StateTrait[Reply | None]().tag(sync=True)
    # These two cost a whole document and a whole SVG on each move, so they are set only once our
    # extension has asked. It stores the work, and puts the picture into the saved notebook.
    _work = StateTrait[Work | None]().tag(sync=True)
    _picture = StateTrait[str]().tag(sync=True)
    # What the user should know about the `file`.
    _notice = StateTrait[str]().tag(sync=True)
    # The front end sets this to make marimo rerun the cells that read the widget (marimo.ts).
    _seen = traitlets.Unicode().tag(sync=True)
    # compat/anywidget.ts needs the id of its own model, which anywidget doesn't give it.
    _comm_id = traitlets.Unicode().tag(sync=True)

    _autosave: NotebookAutosave | None = None
    _file: AutosaveFile | None = None
    _sends_picture = False

    def __init__(
        self,
        controller: NotebookController,
        language: str | None,
        file: object = None,
        **options: Any,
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

    def notify_change(self, change: Any) -> None:
        if isinstance(getattr(type(self), change["name"], None), CopiedTrait):
            change["new"] = copy.deepcopy(change["new"])
        super().notify_change(change)

    def _own_traits(self) -> Mapping[str, object]:
        """The values of the traits that the controller doesn't give, which only Python reads."""
        return {}

    def _on_action(self, _widget: object, action: object, _buffers: object) -> None:
        asked = action if isinstance(action, dict) else {}
        with self.controller.locked():
            if asked.get("type") == "keep":
                self._start_autosave(cast(AutosaveRequest, asked))
            elif asked.get("type") == "follow" and self._autosave:
                self._autosave.follow(str(asked.get("save")))
                self._publish()
            else:
                self.controller.answer(action, self._publish)

    def _start_autosave(self, request: AutosaveRequest) -> None:
        """A reloaded page asks again. The kernel's work is then the newest, so it is kept."""
        # Outside a lesson only tables are saved: an author reruns an exercise to clear it.
        is_needed = request["is_lesson"] or isinstance(self.controller, GameController)
        if is_needed and not (self._autosave or self._file):
            self._autosave = NotebookAutosave(self.controller, request)
        if self._autosave:
            self._autosave.mark_shown(request["visit"])
        self._sends_picture = True
        self._publish()

    def _publish(self, reply: Reply | None = None) -> None:
        with self.controller.locked():
            traits = {**self._own_traits(), **self.controller.traits()}
            if reply:
                traits["_reply"] = reply
            if self._autosave:
                traits["_work"] = self._autosave.work()
            if self._file:
                traits["_notice"] = self._save_to(self._file, is_click=bool(reply))
            try:
                self._set_traits(traits, reply)
            finally:
                if self._sends_picture:
                    self._send_picture(delay=_PICTURE_DELAY_SECONDS if reply else 0)

    def _send_picture(self, delay: float = 0) -> None:
        if delay:
            with suppress(RuntimeError):  # Only a kernel has a loop.
                asyncio.get_running_loop().call_later(delay, self._send_picture)
                return
        with self.controller.locked():
            self._set_trait("_picture", self._draw())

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
                        self._set_trait(name, value)
            except Exception as error:
                if reply:  # No cell is running, so the traceback would be shown nowhere.
                    facts = {"kind": type(error).__name__, "problem": str(error)[:200]}
                    warning = msg("An observer raised {kind}: {problem}", **facts)
                    self._set_trait("_reply", {**reply, "warning": self.controller.say(warning)})
                # An observer that raises stops the notifications, which do the sending.
                self.send_state([name for name in traits if name in self.keys])
                raise

    def _set_trait(self, name: str, value: object) -> None:
        """Goes past `StateTrait.set`, which would take the value for a request."""
        trait = getattr(type(self), name)
        if value is not trait.get(self):
            traitlets.TraitType.set(trait, self, value)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Adds a picture, for exports and viewers that have no kernel."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"image/svg+xml": self._draw()}, metadata | {PICTURED: True}

    def _draw(self) -> str:
        footnote = msg("This picture isn't live. Run the notebook to play.")
        with self.controller.locked():
            return self.controller.picture(footnote)
