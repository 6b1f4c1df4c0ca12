"""What a page and its Python worker tell each other, and what `build-site` writes into a page."""

from typing import Literal, TypedDict

from ..analysis.insights.protocol import InsightTerms
from ..analysis.protocol import AnalysisSummary
from ..dice_lab.protocol import DiceSummary
from ..quiz.protocol import QuizSummary
from ..runtime.protocol import Refusal, Runtime, Staging, Step, Words
from ..table.protocol import GameSummary, GameTraits, Remembered

Summary = GameSummary | QuizSummary | DiceSummary | AnalysisSummary
Source = Literal["resumed", "link", "latest", "staged", "new"]


class _Optional(TypedDict, total=False):
    remembered: Remembered
    """On the play page, unless it is in a frame."""
    staging: Staging
    """On a lesson's page: the widget to show. `resumed` is then the learner's work on it."""
    orphans: dict[str, str]
    """The lesson's stored documents whose cells have changed, so that no widget has their id."""


class Opening(_Optional):
    """What to show: the stored document `resumed`, else the link, else the document `latest`."""

    link: str
    resumed: str | None
    latest: str | None
    revision: int
    language: str


class _Contents(TypedDict, total=False):
    open: Opening
    """Opens a controller under this id. The worker responds with an `Update`."""
    action: dict[str, object]
    """For the controller with this id. The worker responds with an `Update`."""
    close: Literal[True]
    """Frees the controller with this id. There is no response."""
    request: dict[str, object]
    """An action that needs no controller, with its `language`. It gets an `Answered`."""


class WorkerMessage(_Contents):
    """What a page sends: an id, and one other field."""

    id: str


class Answered(TypedDict):
    id: str
    reply: Refusal
    """The reply also has whatever the request returns."""


class _Opened(TypedDict, total=False):
    source: Source
    """Only in response to `open`: what was opened."""
    problem: str
    """With `source`: why an earlier choice couldn't be opened."""
    inherited: str
    """With `source`: the id of the orphan whose work is carried on, or ""."""


class Update(_Opened):
    id: str
    traits: dict[str, object]
    """Every trait in response to `open`, and afterwards those that have changed."""
    save: str | None
    """The document to store. Null if it hasn't changed since the last update."""
    skipped_moves: int
    """How many of a game's first moves `save` leaves out, since the last document had them."""
    serial: int
    """Changes when the controller turns to other work, such as a new game."""
    attempts: list[str]
    """Lines for the page to add to its attempt log."""
    summary: Summary
    done: bool


class Site(Runtime):
    """Written into the play page."""

    insights: InsightTerms
    placeholder: GameTraits
    """What the table shows until Python has started. Its words are the page's too."""


class LessonData(TypedDict):
    """Written into a lesson's page."""

    runtime: Runtime
    root: str
    """The relative address of the top of the site."""
    path: str
    """The notebook's path."""
    words: Words
    steps: list[Step]
    hides_code: bool
    """No code on show refers to a player by name, so its games may take the learner's."""


class OfflineLanguage(TypedDict):
    pages: list[str]
    catalogue: str


class OfflineList(TypedDict):
    """What the service worker caches. Addresses are relative to the site."""

    version: str
    pages: list[str]
    """The English files whose contents may change under the same name."""
    languages: list[OfflineLanguage]
    python: list[str]
    """The play page's own files, whose names change with their contents."""
    marks: list[str]
    """Names that occur in this version's play page, by which the page is recognised."""
