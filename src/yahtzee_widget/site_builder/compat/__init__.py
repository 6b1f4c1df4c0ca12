"""The site's patches to other projects' Python and files. js/src/compat/ has the TypeScript ones.

Each patch says what fault it works round, what guards it, and when it can go. A patch that edits
a file stops the build if the file has changed. tests/site_builder/test_patches.py checks the rest.
"""

from collections.abc import Mapping
from pathlib import Path

from ...engine.errors import YahtzeeError


def edited(name: str, files: Mapping[str, bytes], edits: Mapping[str, str]) -> bytes:
    """The file `name` with each old text replaced by its new one. Each must occur exactly once."""
    data = files.get(name, b"")
    for old, new in edits.items():
        if data.count(old.encode()) != 1:
            raise outdated_patch(f"{name} no longer has {old!r} exactly once")
        data = data.replace(old.encode(), new.encode())
    return data


def source_of(module: str) -> bytes:
    """One of this folder's modules that run in the browser."""
    return Path(__file__).with_name(f"{module}.py").read_bytes()


def outdated_patch(cause: str) -> YahtzeeError:
    return YahtzeeError(
        f"A patch no longer applies: {cause}. Update it in yahtzee_widget/site_builder/compat/.",
        code="build_failed",
    )
