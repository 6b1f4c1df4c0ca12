"""The types that every feature and host shares with the front end."""

from typing import Literal, TypedDict

from ..engine.errors import Code

# How an action is ordered among the others:
# - "move" is a player's move, and "change" is any other change to the work. The front end sends
#   one of these at a time, and Python refuses one that was made on an earlier revision.
# - "view" changes only what is shown. It never waits, but is refused on an earlier revision too.
# - "anytime" never waits, and means the same on any revision.
Timing = Literal["move", "change", "view", "anytime"]


class Words(TypedDict):
    """The front end's part of the catalogue. English needs no messages."""

    language: str
    messages: dict[str, list[str]]
    """Each message's forms, by its English."""
    plural_forms: list[int]
    """Which form each count below 200 takes. A larger count n takes that of 100 + n % 100."""


class Refusal(TypedDict, total=False):
    """Why an action or a request was refused. Neither field is there if it was carried out."""

    error: str
    code: Code


class _Outcome(Refusal, total=False):
    warning: str
    """The action was carried out, but one of the user's observers raised."""
    solved: float
    """The action wasn't carried out, since the coach has solved only this share of the rules.

    Send `{type: "solve"}` until it is 1, and then the action again. To do without the solution,
    add `skip: true` to the action.
    """


class Reply(_Outcome):
    """The outcome of a controller's action. It also has whatever the action returns."""

    id: str | None


class FileAnswer(TypedDict):
    file: str


# A notebook's widgets on a lesson's page


class Staging(TypedDict):
    """A widget's position, as its notebook set it up."""

    document: str
    fresh: list[int]
    """Which of the document's games had no seed, and so get other dice for each visitor."""
    ask: bool
    """The table opens on the new-game panel."""


class Step(TypedDict):
    """One widget on a lesson's page."""

    id: str
    """The key of its stored work. It changes with the cell's text, and with what that sets up."""
    is_task: bool
    """The learner can finish it: true of an exercise, but not of a table."""
    staging: Staging
    preview: dict[str, object]
    """Its traits, to draw before Python has started. `_words` is left out if it is the page's."""


class LessonCard(TypedDict):
    """What the home page knows of a lesson."""

    path: str
    tasks: list[str]


# Starting Python on a page


class Download(TypedDict):
    url: str
    bytes: int


class Runtime(TypedDict):
    """Written into a page by `build-site`. Addresses are relative to the worker."""

    version: str
    worker: str
    """Relative to the page."""
    pyodide: str
    code: str
    downloads: list[Download]
    assets: dict[str, str]
    """The files that Python fetches on first use, by name."""
