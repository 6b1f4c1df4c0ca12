"""The requests that make a SCORM package, and those of the package's own page.

Each handler imports only what it needs, since every search for a request loads this module.
"""

from collections.abc import Sequence

from ...runtime.actions import Actions, Page
from .protocol import (
    ScormBeginAnswer,
    ScormKit,
    ScormLesson,
    ScormPart,
    ScormPlanAnswer,
    ScormReportAnswer,
)

REQUESTS = Actions()


@REQUESTS.add()
def scorm_work(page: Page, kit: ScormKit, document: str) -> ScormPlanAnswer:
    from .packages import plan, work_alone

    title, step = work_alone(document, page.say)
    return {"plan": plan(kit, {"title": title, "page": kit["page"], "steps": [step]}, page.say)}


@REQUESTS.add()
def scorm_lesson(page: Page, kit: ScormKit, lesson: ScormLesson) -> ScormPlanAnswer:
    from .packages import plan

    return {"plan": plan(kit, lesson, page.say)}


@REQUESTS.add()
def scorm_begin(
    page: Page,
    id: str,
    version_2_id: str,
    parts: Sequence[ScormPart],
    name: str,
    suspended: str,
    score: str,
    copy: str,
) -> ScormBeginAnswer:
    from .visits import begin

    return begin(
        id, parts, name, suspended, page.say, version_2_id=version_2_id, copy=copy, score=score
    )


@REQUESTS.add()
def scorm_record(
    page: Page, number: int, part: ScormPart, save: str, suspended: str, lowest: str
) -> ScormReportAnswer:
    from .visits import record

    return {"report": record(number, part, save, suspended, page.say, lowest)}
