"""Exports a notebook's widgets for its lesson page. `build-site` runs this in the kernel."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Literal, TypedDict

import ipywidgets  # type: ignore[import-untyped]
from IPython.display import publish_display_data

from ..i18n import msg
from ..i18n.language import Language, all_languages
from ..quiz.controller import QuizController
from ..runtime.protocol import Step
from ..table.controller import GameController
from .autosave import work_id
from .compat import has_observers
from .dice import Dice
from .protocol import Place
from .synced import SyncedWidget


class Exported(TypedDict):
    step: Step | None
    picture: str | None
    """Shown if there is no step."""
    needs: Literal["bot", "code", "measure", "observer", "widget"] | None
    """What the widget has that only the notebook's own Python can run."""


def describe(cells: Sequence[tuple[str, int, Sequence[str]]]) -> None:
    """Displays, for each model, a list of `Exported` widgets for each language's page.

    Each of the `cells` is its text, how many cells above have that text, and its model ids.
    It also displays every widget's stored work, including those that play only in the notebook.
    """
    found, saves = [], []
    for source, duplicates, model_ids in cells:
        ordinals = count()
        for model_id in model_ids:
            widget = ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model_id}", None)
            pages: dict[str, list[Exported]] = {say.code: [] for say in all_languages()}
            for leaf in _leaves(widget):
                ordinal = next(ordinals) if isinstance(leaf, SyncedWidget) else 0
                place: Place = {"source": source, "twin": duplicates, "ordinal": ordinal}
                if isinstance(leaf, SyncedWidget):
                    saves.append(leaf.controller.stored())
                for say in all_languages():
                    pages[say.code].append(_exported(leaf, place, say))
            found.append(pages)
    publish_display_data({"application/json": {"widgets": found, "saves": saves}})  # type: ignore[no-untyped-call]


def _leaves(widget: object) -> Iterator[object]:
    if isinstance(widget, ipywidgets.Box):
        for child in widget.children:
            yield from _leaves(child)
    elif isinstance(widget, ipywidgets.Widget):  # A closed widget comes back as its id, a string.
        yield widget


def _exported(widget: object, place: Place, page: Language) -> Exported:
    if not isinstance(widget, SyncedWidget):
        return {"step": None, "picture": None, "needs": "widget"}
    controller = widget.controller
    if isinstance(controller, QuizController) and controller.has_code:
        # What the notebook's own code scored is no pupil's result.
        controller = QuizController.from_document(controller.record.blank().document(), page)
        controller.own_language = widget.controller.own_language
    controller.say = controller.own_language or page
    if (staging := controller.staging()) is None:
        picture = controller.picture(msg("This picture isn't live."))
        is_part = isinstance(controller, GameController) and controller.has_other_part
        return {
            "step": None,
            "picture": picture,
            "needs": "measure" if isinstance(widget, Dice) else "widget" if is_part else "bot",
        }
    preview = {
        **(controller.preview() if isinstance(controller, QuizController) else controller.traits())
    }
    if controller.say is page:
        del preview["_words"]
    step: Step = {
        "id": work_id(controller, place),
        "is_task": controller.is_done is not None,
        "staging": staging,
        "preview": preview,
    }
    if controller.has_code:
        return {"step": step, "picture": None, "needs": "code"}
    return {"step": step, "picture": None, "needs": "observer" if has_observers(widget) else None}
