"""Reading and writing small files safely."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from .errors import SaveError
from .words import quoted


def read_path(path: object) -> Path:
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or not name.strip() or "\0" in name:
        raise SaveError(f'{quoted(path)} is not a file name. Give one like "game.json".')
    return Path(os.path.expanduser(name))


def save_text(path: object, text: str) -> None:
    target = read_path(path)
    try:
        write_atomically(target, text.encode())
    except OSError as error:
        raise SaveError(
            f"Can't save to {target}: {error.strerror}. Nothing was changed. "
            "Choose a file in a folder that exists, has room and can be written to."
        ) from error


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
