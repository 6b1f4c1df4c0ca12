"""Work that was suspended in a released package of one of our lessons, in today's package.

This needs the built site, but no browser.
"""

import json

import pytest

from tests.classroom import visits
from tests.support import cases
from yahtzee_widget.classroom.scorm.packages import plan
from yahtzee_widget.classroom.scorm.progress import read_progress
from yahtzee_widget.i18n import ENGLISH

# Made by the last release that wrote version 2.
OLD = cases("scorm_lessons_version_2")


@pytest.mark.parametrize("name", OLD)
def test_it_carries_on_with_its_marks(site, name):
    kit = json.loads((site / "scorm/kit.json").read_text())
    (file,) = (one["file"] for one in kit["lessons"] if one["page"] == f"learn/{name}/")
    page = plan(kit, json.loads((site / "scorm" / file).read_bytes()), ENGLISH)["texts"][
        "index.html"
    ]
    data = json.loads(page.rpartition('application/json">')[2].partition("</script>")[0])
    old = OLD[name]["suspended"]
    report = visits.begin(data["id"], data["parts"], "Ada", old, data["version_2_id"])["report"]
    assert report["note"] == ""
    assert read_progress(report["suspended"]).marks == read_progress(old).marks
    assert report["values"]["cmi.core.score.raw"] == OLD[name]["score"]
