"""A stand-in for Moodle: one SCORM activity, its pupils' attempts and their grades.

    with Moodle(package, folder) as moodle:
        frame = moodle.visit(page, "Lovelace, Ada")
        ...
        moodle.leave(page)
        moodle.grade("Lovelace, Ada")

Its runtime is js/test/classroom/moodle.ts.
The settings are Moodle's defaults: Preview is on, attempts are
unlimited, and the highest counts.
"""

import json
import subprocess
import threading
import zipfile
from collections import defaultdict

from playwright.sync_api import expect

from tests.support import ROOT

from .host import Host

ADA = "Lovelace, Ada"
SCORE, STATUS = "cmi.core.score.raw", "cmi.core.lesson_status"

# As in Moodle, a commit waits for its answer, unless the page is closing or the request fails.
_PAGE = """<!doctype html><html lang="en"><title>Course</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0"><script src="runtime.js"></script><script>
const [attempt, launch] = %s;
let isClosing = false;
addEventListener("pagehide", () => (isClosing = true));
window.API = runtime.moodleApi(launch, (values) => {
    const body = JSON.stringify([attempt, values]);
    try {
        if (!isClosing) {
            const request = new XMLHttpRequest();
            request.open("POST", "commit", false);
            request.send(body);
            return request.status === 200 ? "stored" : "refused";
        }
    } catch {}
    navigator.sendBeacon("commit", body);
    return "lost";
});
</script><iframe title="Activity" src="index.html"
style="display: block; width: 100%%; height: 100vh; border: 0"></iframe>"""


class Moodle(Host):
    """While `is_refusing`, commits get an error. `go_offline` cuts off every request."""

    def __init__(self, package, folder):
        super().__init__(folder)
        self.upload(package)
        esbuild = [ROOT / "js/node_modules/.bin/esbuild", ROOT / "js/test/classroom/moodle.ts"]
        options = ["--format=iife", "--global-name=runtime", "--log-level=error"]
        subprocess.run([*esbuild, *options, f"--outfile={folder / 'runtime.js'}"], check=True)
        del self.types[".wasm"]
        self.RequestHandlerClass = type("Requests", (_Commits, self.RequestHandlerClass), {})
        self.is_refusing = False
        self.committed = threading.Event()
        # By pupil, the stored values of each attempt.
        self.attempts = defaultdict(lambda: [{}])

    def upload(self, package):
        """Replaces the package, and keeps the attempts."""
        with zipfile.ZipFile(package) as archive:
            archive.extractall(self.folder)

    def visit(self, page, name=ADA, *, preview=False, new_attempt=False):
        """Returns the package's frame, once it is ready. A completed attempt opens for review."""
        attempts = self.attempts[name]
        if new_attempt and attempts[-1].get(STATUS) == "completed":
            attempts.append({})
        is_done = attempts[-1].get(STATUS) == "completed"
        mode = "browse" if preview else "review" if is_done else "normal"
        launch = attempts[-1] | {
            "cmi.core.student_id": name.lower().replace(", ", "."),
            "cmi.core.student_name": name,
            "cmi.core.lesson_mode": mode,
            "cmi.core.credit": "credit" if mode == "normal" else "no-credit",
        }
        data = json.dumps([[name, len(attempts) - 1], launch]).replace("<", "\\u003c")
        self.pages["course"] = _PAGE % data
        page.goto(self.url + "course")
        frame = page.frame_locator("iframe")
        self.settle(frame)
        return frame

    def settle(self, frame):
        """Waits until the package has marked the latest work and tried to send it."""
        busy = "html[data-work]:not([data-work=marking], [data-work=sending])"
        expect(frame.locator(busy)).to_be_attached(timeout=90_000)

    def leave(self, page):
        """Waits for the commit that ends the visit."""
        self.committed.clear()
        page.goto("about:blank")
        assert self.committed.wait(30)

    def stored(self, name=ADA):
        return self.attempts[name][-1]

    def grade(self, name=ADA):
        """None until there is a score or a completion. Completion alone gives 0."""
        graded = [a for a in self.attempts[name] if SCORE in a or a.get(STATUS) == "completed"]
        return max((round(float(attempt.get(SCORE, 0)), 2) for attempt in graded), default=None)


class _Commits:
    def do_POST(self):  # noqa: N802
        moodle = self.server
        (name, number), values = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if not any(part in self.path for part in moodle.broken):
            if not moodle.is_refusing:
                moodle.attempts[name][number].update(values)
            self.send_response(503 if moodle.is_refusing else 200)
            self.send_header("Content-Length", "0")
            self.end_headers()
        moodle.committed.set()
