"""Run in a notebook's kernel as its page is built: what each widget that it showed becomes."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Literal, TypedDict

import ipywidgets  # type: ignore[import-untyped]
from IPython.display import publish_display_data

from ..i18n import msg
from ..i18n.language import Language, all_languages
from ..runtime.lesson_protocol import Place, Step
from .autosave import work_id
from .compat import has_observers
from .synced import SyncedWidget


class Travelled(TypedDict):
    step: Step | None
    picture: str | None
    """In place of a step."""
    left: Literal["bot", "measure", "observer", "widget"] | None
    """What needs the notebook's own Python."""


def describe(cells: Sequence[tuple[str, int, Sequence[str]]]) -> None:
    """Given each cell's text, twin number and model ids, displays what each model becomes.

    That is a list of `Travelled` for the page in each language.
    """
    found = []
    for source, twin, model_ids in cells:
        ordinals = count()
        for widget in map(_widget, model_ids):
            leaves = [(leaf, _place(leaf, source, twin, ordinals)) for leaf in _leaves(widget)]
            found.append(
                {say.code: [_travelled(*leaf, say) for leaf in leaves] for say in all_languages()}
            )
    publish_display_data({"application/json": {"widgets": found}})  # type: ignore[no-untyped-call]


def _widget(model_id: str) -> object:
    return ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model_id}", None)


def _leaves(widget: object) -> Iterator[object]:
    if isinstance(widget, ipywidgets.Box):
        for child in widget.children:
            yield from _leaves(child)
    elif isinstance(widget, ipywidgets.Widget):  # A closed one isn't found.
        yield widget


def _place(widget: object, source: str, twin: int, ordinals: Iterator[int]) -> Place:
    ordinal = next(ordinals) if isinstance(widget, SyncedWidget) else 0
    return {"source": source, "twin": twin, "ordinal": ordinal}


def _travelled(widget: object, place: Place, page: Language) -> Travelled:
    if not isinstance(widget, SyncedWidget):
        return {"step": None, "picture": None, "left": "widget"}
    controller = widget.controller
    controller.say = controller.own_language or page
    if (staging := controller.staging()) is None:
        picture = controller.picture(msg("This picture isn't live."))
        return {"step": None, "picture": picture, "left": controller.own_code}
    look = {**controller.traits()}
    if controller.say is page:
        del look["_words"]
    step: Step = {
        "id": work_id(controller, place),
        "is_task": controller.is_done is not None,
        "staging": staging,
        "look": look,
    }
    return {"step": step, "picture": None, "left": "observer" if has_observers(widget) else None}
