"""`yahtzee-widget lab`: the lessons in JupyterLab."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from .engine.errors import YahtzeeError
from .site_builder.course import copy_lessons
from .site_builder.installation import STATIC, require_extra, shipped

# Where the lessons keep their games and answers: js/src/jupyter/workFile.ts.
WORK_FOLDER = "saved-work"


def open_lab(folder: Path, port: int | None, browser: bool, extra: Sequence[str]) -> None:
    require_extra("lab", "jupyterlab")
    folder = folder.expanduser().resolve()
    try:
        as_shipped = copy_lessons(shipped("notebooks"), folder)
        with suppress(OSError):  # The lessons still open, and say that nothing is being saved.
            (folder / WORK_FOLDER).mkdir(exist_ok=True)
    except OSError as error:
        raise YahtzeeError(
            f"Can't copy the lessons to {folder}: {error.strerror}. "
            "Name a folder that you can write to."
        ) from error
    print(f"The lessons are in {folder}", flush=True)
    for name in (name for name, is_ours in as_shipped.items() if not is_ours):
        print(
            f"Kept your edits to {name}. For a fresh copy, rename it and start again.", flush=True
        )

    arguments = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{next(iter(as_shipped))}",
        f"--LabApp.extra_labextensions_path={STATIC / 'labextensions'}",
    ]
    if port is not None:
        arguments.append(f"--port={port}")
    if not browser:
        arguments.append("--no-browser")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        arguments.append("--allow-root")
    # Otherwise a "python3" kernel in the user's home, without this package, could win.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")

    from jupyterlab.labapp import LabApp

    server = LabApp.initialize_server([*arguments, *extra])  # type: ignore[no-untyped-call]
    # Only lessons that are as we wrote them run by themselves. The others offer to.
    page = server.web_app.settings["page_config_data"]
    page["yahtzeeLessons"] = [name for name, is_ours in as_shipped.items() if is_ours]
    page["yahtzeeEdited"] = [name for name, is_ours in as_shipped.items() if not is_ours]
    server.start()
