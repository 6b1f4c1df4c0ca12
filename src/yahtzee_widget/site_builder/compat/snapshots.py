"""Runs in JupyterLite's kernel: makes up for the files that a snapshot of its memory leaves out.

Fault: Pyodide's snapshots hold no part of its file system.
Guard: tests/browser/test_lite_start.py uses a kernel that was restored from one.
Can go: when a snapshot holds files too.
"""

import os
from typing import Any

# The three standard streams, and the listing itself.
_ALWAYS_OPEN = 4


def check_no_file_is_open() -> None:
    """In the restored kernel, an open file's number would come to mean one of the learner's."""
    if len(os.listdir("/proc/self/fd")) > _ALWAYS_OPEN:
        raise OSError("A file is open, so this Python can't be restored.")


def make_folders(lite: Any) -> None:
    """Make again the folders that IPython made as it started. `lite` is `pyodide_kernel`."""
    os.makedirs(lite.ipython_shell.db.root, exist_ok=True)
    lite.ipython_shell.profile_dir.check_dirs()
