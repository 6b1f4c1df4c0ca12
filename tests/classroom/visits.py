"""The two requests of a SCORM package's page, sent through the worker as the page sends them."""

from tests.support import answer


def begin(package_id, parts, name, suspended, version_2_id="", copy="", score=""):
    package = {"id": package_id, "version_2_id": version_2_id, "parts": parts}
    pupil = {"name": name, "suspended": suspended, "score": score, "copy": copy}
    return answer({"type": "scorm_begin", **package, **pupil})


def record(number, part, save, suspended, lowest=""):
    change = {"number": number, "part": part, "save": save}
    reply = answer({"type": "scorm_record", **change, "suspended": suspended, "lowest": lowest})
    return reply["report"]
