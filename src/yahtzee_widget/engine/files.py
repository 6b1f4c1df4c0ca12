"""Reading and writing small files safely."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file whole. If anything fails, what was there stays."""
    target = Path(os.path.realpath(path))  # Write through a symbolic link, not over it.
    draft = target.parent / f".yahtzee-{secrets.token_hex(6)}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no old file, or no such thing as modes.
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def read_start(path: Path, most: int) -> bytes:
    """No more than `most` bytes, so that a huge file costs nothing."""
    with path.open("rb") as file:
        return file.read(most)
