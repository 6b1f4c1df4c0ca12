"""`teach/`: a teacher's page, on the play page's Python."""

from pathlib import Path

from ..classroom.teach.offerings import offerings
from ..classroom.teach.protocol import TeachData
from ..i18n import Language
from ..runtime.controller import words_of
from ..runtime.worker_protocol import Runtime
from .browsers import browser_check
from .installation import STATIC
from .parts import render, write_page, write_versioned
from .python.kernel import class_list_readers


def write_teach(site: Path, runtime: Runtime, say: Language) -> None:
    script = write_versioned(site / "play", "teach.js", (STATIC / "play/teach.js").read_bytes())
    readers = {name: f"../{path}" for name, path in class_list_readers(site).items()}
    worker = f"../play/{runtime['worker']}"
    data: TeachData = {
        "runtime": {**runtime, "worker": worker, "assets": runtime["assets"] | readers},
        "words": words_of(say),
        "offerings": offerings(say),
    }
    check = browser_check(say, "../")
    values = {"data": data, "script": f"../play/{script}", "browser_check": check}
    write_page(site / "teach", render("teach.html", say, root="../", **values), say)
