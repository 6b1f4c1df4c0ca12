"""What the teacher's page and a package's page ask. Each imports only what it needs."""

from collections.abc import Sequence

from ...i18n import Language
from ...runtime.actions import Actions
from .protocol import (
    ScormBeginAnswer,
    ScormKit,
    ScormLesson,
    ScormPart,
    ScormPlanAnswer,
    ScormReportAnswer,
)

REQUESTS = Actions[Language]()


@REQUESTS.add("reading")
def scorm_work(say: Language, kit: ScormKit, document: str) -> ScormPlanAnswer:
    from .packages import plan, work_alone

    title, step = work_alone(document, say)
    return {"plan": plan(kit, {"title": title, "page": kit["page"], "steps": [step]}, say)}


@REQUESTS.add("reading")
def scorm_lesson(say: Language, kit: ScormKit, lesson: ScormLesson) -> ScormPlanAnswer:
    from .packages import plan

    return {"plan": plan(kit, lesson, say)}


@REQUESTS.add("reading")
def scorm_begin(
    say: Language,
    id: str,
    version_2_id: str,
    parts: Sequence[ScormPart],
    name: str,
    suspended: str,
    score: str,
    copy: str,
) -> ScormBeginAnswer:
    from .visits import begin

    return begin(id, parts, name, suspended, say, version_2_id=version_2_id, copy=copy, score=score)


@REQUESTS.add("reading")
def scorm_record(
    say: Language, number: int, part: ScormPart, save: str, suspended: str, lowest: str
) -> ScormReportAnswer:
    from .visits import record

    return {"report": record(number, part, save, suspended, say, lowest)}
