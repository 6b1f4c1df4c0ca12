"""Workarounds that rely on the internals of ipywidgets and traitlets.

They are all subclasses and helpers: nothing here changes those packages. For each one,
tests/widgets/test_compat.py has a test that fails when it stops working or is no longer needed.
js/src/compat/ has the front end's workarounds.
"""

from typing import TYPE_CHECKING, Any, Generic, TypeVar

import anywidget
import ipywidgets  # type: ignore[import-untyped]
import traitlets

from ..engine.errors import refusal

Value = TypeVar("Value")

# `TraitType[...]` raises before traitlets 5.10. This can go when we require that version.
if TYPE_CHECKING:

    class TypedTrait(traitlets.TraitType[Value, Any]): ...

else:

    class TypedTrait(traitlets.TraitType, Generic[Value]): ...


class ShownByBundle(anywidget.AnyWidget):
    """A widget that IPython displays through `_repr_mimebundle_`, even with ipywidgets 7.

    ipywidgets 7 defines `_ipython_display_`, which IPython prefers. That method leaves out our
    picture, and never asks for `model_id`. This class can go when we require ipywidgets 8.
    """

    if hasattr(ipywidgets.Widget, "_ipython_display_"):

        def _ipython_display_(self, **options: Any) -> None:
            from IPython.display import publish_display_data

            data, metadata = self._repr_mimebundle_() or ({}, {})
            publish_display_data(data, metadata)  # type: ignore[no-untyped-call]
            self._handle_displayed(**options)


class OpenedWhenShown(anywidget.AnyWidget):
    """A widget that opens its comm only when it is displayed, or put in a box.

    ipywidgets opens a comm as each widget is made, and anywidget sends the whole front end through
    it. Most exercises only go into a quiz or a worksheet, and need no comm. An exercise must still
    be a `Widget`, since `VBox` and marimo take nothing else.

    This relies on `Widget.__init__` calling `open`, and on displays and boxes asking for
    `model_id`. It can go when ipywidgets opens comms on demand.
    """

    _is_constructed = False
    _is_waiting = False

    def open(self) -> None:
        self._is_waiting, self._is_constructed = not self._is_constructed, True
        if not self._is_waiting:
            super().open()

    def close(self) -> None:
        self._is_waiting = False
        super().close()

    @property
    def model_id(self) -> str | None:
        if self._is_waiting:
            self.open()
        found: str | None = super().model_id
        return found

    def get_view_spec(self) -> Any:
        """`ipywidgets.embed` calls this after it has gathered the state of the open widgets.

        It is too late to open the comm by then, and the exported page would be blank.
        """
        if self._is_waiting:
            raise refusal(
                "not_supported",
                "This exercise hasn't been shown, so ipywidgets can't export it. "
                "Display it first, or export {example}.",
                example="ipywidgets.VBox([exercise])",
            )
        return super().get_view_spec()


def has_observers(widget: traitlets.HasTraits) -> bool:
    """Whether a user's code observes the widget's traits. traitlets has no public way to ask."""
    return any(
        not isinstance(handler, traitlets.EventHandler)
        for by_type in widget._trait_notifiers.values()  # noqa: SLF001
        for handlers in by_type.values()
        for handler in handlers
    )
