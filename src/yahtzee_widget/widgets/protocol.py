"""What a widget and our Jupyter extension tell each other in order to autosave its work.

JupyterLab and its kernel may have different releases of this package, so these fields and the
messages' types, "keep" and "follow", keep their names.
"""

from typing import TypedDict


class Place(TypedDict):
    """Where a widget is in its notebook. Adding other cells doesn't change this."""

    source: str
    """The text of the widget's cell."""
    twin: int
    """How many cells above have the same text."""
    ordinal: int
    """How many of our widgets the cell shows before this one."""


class _Named(TypedDict, total=False):
    learner: str
    """The name for a game of one person who has none, or "". Older extensions leave it out."""


class AutosaveRequest(_Named):
    """The message "keep". From then on, the widget reports its `Work` to the extension."""

    place: Place
    cell: str
    """Identifies the cell and the widget's place in it, even once the cell's text has changed."""
    visit: str
    """New each time that the notebook is opened."""
    is_lesson: bool
    saves: dict[str, str]
    """The notebook's stored documents, by id."""
    latest: str
    """The id of the work that was last stored for this `cell`, or ""."""


class Work(TypedDict):
    """The trait `_work`: what the extension should store."""

    id: str
    save: str | None
    """Null until something has changed."""
    done: bool
    problem: str
    """Why the stored work didn't open."""
