"""How a notebook's widgets travel to a lesson page, and how their work is kept."""

from typing import TypedDict


class Staging(TypedDict):
    """A widget as its notebook left it."""

    document: str
    fresh: list[int]
    """Which of its games had no seed, and so get other dice for each visitor."""
    ask: bool
    """It opens on the new-game panel."""


class Step(TypedDict):
    """One widget on a lesson page."""

    id: str
    """Names its work. It changes with the cell's text, and with what the cell stages."""
    is_task: bool
    """It can be done, as an exercise can and a table can't."""
    staging: Staging
    look: dict[str, object]
    """Its traits, to draw before Python has started. `_words` is left out if it is the page's."""


class Place(TypedDict):
    """Where a widget is in its notebook, whatever is added around it."""

    source: str
    """The text of its cell."""
    twin: int
    """How many cells above have the same text."""
    ordinal: int
    """How many of our widgets its cell shows before it."""


class KeepRequest(TypedDict):
    """Sent by our Jupyter extension to a widget on screen, which then reports its work."""

    place: Place
    cell: str
    """Names its cell and its place there, even once the cell's text has changed."""
    visit: str
    """New each time that the notebook is opened."""
    is_lesson: bool
    saves: dict[str, str]
    """The notebook's stored documents, by id."""
    latest: str
    """The id of the work that was last stored for this `cell`, or ""."""


class Work(TypedDict):
    """The trait `_work`."""

    id: str
    save: str | None
    """Null until something has changed."""
    done: bool
    problem: str
    """Why the stored work didn't open."""


class LessonCard(TypedDict):
    """What the home page knows of a lesson."""

    path: str
    tasks: list[str]
