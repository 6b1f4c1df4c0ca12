"""How a SCORM package is made, and what its page and its Python tell each other."""

from typing import Literal, TypedDict

from ...runtime.lesson_protocol import Step
from ...runtime.protocol import Words
from ...runtime.worker_protocol import Runtime


class ScormLesson(TypedDict):
    """A lesson, ready to be packaged."""

    title: str
    page: str
    """Its HTML, with gaps for the title and the data."""
    steps: list[Step]


class ScormListing(TypedDict):
    title: str
    aim: str
    page: str
    """Its own page, from the top of the site."""
    file: str
    """Holds its `ScormLesson`. It is beside the kit."""


class ScormKit(TypedDict):
    """What every package is made from."""

    runtime: Runtime
    files: list[str]
    """They have the same path in the site and in a package."""
    page: str
    """The HTML for a quiz or a game alone, with gaps for the title and the data."""
    lessons: list[ScormListing]


class ScormPlan(TypedDict):
    """All that goes into the zip."""

    title: str
    texts: dict[str, str]
    """By path."""
    files: list[str]
    """To copy from the site."""
    marking: str
    """For the teacher: how the score is worked out."""


class ScormPlanAnswer(TypedDict):
    plan: ScormPlan


class ScormPart(TypedDict):
    """A widget in a package. A free one isn't marked."""

    role: Literal["quiz", "game", "free"]
    document: str
    is_fresh: bool
    """Each pupil gets other dice."""


class ScormData(TypedDict):
    """Written into a package's page. It has a part for each step."""

    id: str
    version_2_id: str
    """Its id in suspended work of that version."""
    runtime: Runtime
    words: Words
    steps: list[Step]
    parts: list[ScormPart]


class ScormReport(TypedDict):
    suspended: str
    """What to give Python with the next request."""
    lowest: str
    """Likewise: the least score that this visit may report."""
    values: dict[str, str]
    """To set on the platform, in this order."""
    standing: str
    """For the pupil: how far they are, and their score."""
    note: str
    is_aside: bool
    """The game on the table is not the one that was set."""
    is_finished: bool
    """Every question has been tried, or the set game is over."""


class ScormReportAnswer(TypedDict):
    report: ScormReport


class ScormBeginAnswer(TypedDict):
    report: ScormReport
    saves: list[str | None]
    """For each part, the document to carry on with."""
