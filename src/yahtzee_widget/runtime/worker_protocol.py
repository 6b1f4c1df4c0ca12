"""What a page and its Python worker tell each other. One worker serves many controllers, by id."""

from typing import Literal, TypedDict

from ..analysis.insights.protocol import InsightTerms
from ..analysis.protocol import AnalysisSummary
from ..dice_lab.protocol import DiceSummary
from ..quiz.protocol import QuizSummary
from ..table.protocol import GameSummary, GameTraits
from .lesson_protocol import Staging, Step
from .protocol import Words

Summary = GameSummary | QuizSummary | DiceSummary | AnalysisSummary
Source = Literal["resumed", "link", "latest", "staged", "new"]


class _Staged(TypedDict, total=False):
    staging: Staging
    """On a lesson page: what to show, which `resumed` carries on."""
    orphans: dict[str, str]
    """By id, the lesson's stored documents that no widget has, since their cells have changed."""


class Opening(_Staged):
    """What to show: `resumed`, else the link, else `latest`. Those two are stored documents."""

    link: str
    resumed: str | None
    latest: str | None
    revision: int
    language: str


class SaveCheck(TypedDict):
    """Stored documents. The answer's `problems` has, for each, why it can't be opened, or ""."""

    saves: list[str]
    language: str


class _Asking(TypedDict, total=False):
    open: Opening
    action: dict[str, object]
    close: Literal[True]
    teach: dict[str, object]
    """A request of the teacher's page, with its `language`."""
    check: SaveCheck
    goes: str
    """The games that were begun in this browser, as `Goes` reads them."""


class Request(_Asking):
    """It has one thing to ask. An `open` or an `action` gets an `Update`."""

    id: str


class _Opened(TypedDict, total=False):
    source: Source
    """Only in answer to `open`: what was opened."""
    problem: str
    """With `source`: why anything before it couldn't be."""
    inherited: str
    """With `source`: the orphan that it carries on, or ""."""


class Edit(TypedDict):
    """The stored document is now the first `keep` characters of the last one, and then `add`."""

    keep: int
    add: str


class Update(_Opened):
    id: str
    traits: dict[str, object]
    """All of them in answer to `open`, and afterwards those that have changed."""
    serial: int
    """Changes when other work comes on the table."""
    goes: list[str]
    """Lines to add to those that the page keeps."""
    edit: Edit | None
    """In answer to `open`, and afterwards if the document has changed."""
    summary: Summary
    done: bool


class Download(TypedDict):
    url: str
    bytes: int


class OfflineLanguage(TypedDict):
    pages: list[str]
    catalogue: str


class OfflineList(TypedDict):
    """What the service worker keeps. Addresses are relative to the site."""

    version: str
    pages: list[str]
    """Whatever may change under one name, in English."""
    languages: list[OfflineLanguage]
    python: list[str]
    """The play page's own files, whose names change with them."""
    marks: list[str]
    """Names that this version's play page holds."""


class Runtime(TypedDict):
    """Written into a page by `build-site`. Addresses are relative to the worker."""

    version: str
    worker: str
    """Relative to the page."""
    pyodide: str
    code: str
    downloads: list[Download]
    assets: dict[str, str]
    """By name, the files that Python fetches when it needs one."""


class LessonData(TypedDict):
    """Written into a lesson's page."""

    runtime: Runtime
    root: str
    """The way from the page to the top of the site."""
    path: str
    """The notebook's."""
    words: Words
    steps: list[Step]


class Site(Runtime):
    """Written into the play page."""

    insights: InsightTerms
    placeholder: GameTraits
    """What the table shows until Python has started. Its words are the page's too."""
