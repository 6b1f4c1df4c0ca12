"""The types for making a SCORM package, and for what its page and its Python exchange."""

from typing import Literal, TypedDict

from ...runtime.protocol import Runtime, Step, Words


class ScormLesson(TypedDict):
    """A lesson, ready to be packaged."""

    title: str
    page: str
    """The lesson's HTML, with gaps for the title and the data."""
    steps: list[Step]
    unmarked: int
    """How many code exercises were left out of the `steps`."""


class ScormListing(TypedDict):
    title: str
    aim: str
    page: str
    """The path of the lesson's page, from the top of the site."""
    file: str
    """The file that holds the `ScormLesson`, in the same folder as the kit."""


class ScormKit(TypedDict):
    """What every package is made from."""

    runtime: Runtime
    files: list[str]
    """The files that every package needs. Each has the same path in the site and in a package."""
    page: str
    """The HTML for a quiz or a game alone, with gaps for the title and the data."""
    lessons: list[ScormListing]


class ScormPlan(TypedDict):
    """All that goes into the zip."""

    title: str
    texts: dict[str, str]
    """The contents of the files that are written for this package, by path."""
    files: list[str]
    """The paths to copy from the site."""
    marking: str
    """For the teacher: how the score is worked out."""


class ScormPlanAnswer(TypedDict):
    plan: ScormPlan


class ScormPart(TypedDict):
    """A widget in a package. One whose role is "free" isn't marked."""

    role: Literal["quiz", "game", "free"]
    document: str
    is_fresh: bool
    """Whether each pupil gets a seed of their own."""


class ScormData(TypedDict):
    """Written into a package's page. It has a part for each step."""

    id: str
    version_2_id: str
    """The package's id in work that version 2 suspended."""
    runtime: Runtime
    words: Words
    steps: list[Step]
    parts: list[ScormPart]


class ScormReport(TypedDict):
    suspended: str
    """The packed progress. The page sends it back with its next request."""
    lowest: str
    """The lowest score that this visit may report. The page sends this back too."""
    values: dict[str, str]
    """To set on the platform, in this order."""
    status: str
    """For the pupil: how far they are, and their score."""
    note: str
    is_other_game: bool
    """The game on the table is not the one that was set."""
    is_finished: bool
    """Every question has been tried or handed in, or the set game is over."""
    may_wait: bool
    """Only a test's answers have changed, which they do at each key, so sending may pause."""


class ScormReportAnswer(TypedDict):
    report: ScormReport


class ScormBeginAnswer(ScormReportAnswer):
    saves: list[str | None]
    """For each part, the document to carry on with."""
