"""Reading and writing small files safely."""

import base64
import errno
import os
import re
import secrets
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..engine.errors import SaveError, YahtzeeError
from ..engine.values import check_length, quoted
from ..i18n import Text, msg, sentences
from .documents import MOST_BYTES

# As on Linux, which allows the most by default.
_LONGEST_PATH = 4096
# Other programs would take a file with one of these names for a damaged one.
_OTHER_FORMATS = (
    ".png .jpg .jpeg .gif .webp .avif .bmp .tif .tiff .heic .ico .svgz .pdf .eps .ps "
    ".doc .docx .odt .rtf .ppt .pptx .xls .xlsx .ods .parquet .feather .zip .gz .ipynb .py"
)
_OURS = (".svg", ".html", ".htm", ".csv", ".json")
# Other endings that each format may have: a browser shows SVG as a page, and a game opens from any.
_ALSO_FITS = {".svg": (".html", ".htm"), ".html": (".htm",), ".json": _OURS}
# How this package starts a file of each format, to recognise one under another name.
_STARTS = {
    ".svg": rb"<svg ",
    ".html": rb"<!doctype html>",
    ".csv": rb'\xef\xbb\xbf"',
    ".json": rb'\{\s*"format": ?"yahtzee-widget',
}


class ReadOnlyError(PermissionError):
    """The file is protected, though its folder would let it be replaced."""


def read_path(path: object) -> Path:
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or not name.strip() or "\0" in name:
        raise SaveError(
            msg('{value} is not a file name. Give one like "game.json".', value=quoted(path)),
            code="bad_argument",
        )
    try:
        return Path(os.path.expanduser(check_length(name, _LONGEST_PATH)))
    except YahtzeeError as error:
        raise SaveError(error.message, code=error.code) from None


def save_text(
    path: object,
    text: str,
    suffix: str = ".json",
    how: Text | None = None,
    *,
    inputs: Iterable[Path] = (),
) -> None:
    """Write `text`, but never over a file of another format, or over one of the `inputs`.

    `suffix` is that of the text's format, and `how` says how to get another from it.
    `inputs` are the files that the text was made from.
    """
    target = read_path(path)
    if any(_is_same_file(target, source) for source in inputs):
        raise SaveError(
            msg(
                "Can't save to {file}: these results were made from that file. "
                "Nothing was changed. Choose another name.",
                file=target,
            ),
            code="cannot_write",
        )
    with _saving(target, suffix, how):
        write_atomically(target, text.encode())


def check_can_save(target: Path) -> None:
    """Raise what `save_text` would for a JSON document, but leave the file as it is."""
    with _saving(target, ".json", None):
        if is_read_only(target):
            raise ReadOnlyError
        temporary = _temporary_beside(target)
        temporary.touch()
        temporary.unlink()


@contextmanager
def _saving(target: Path, suffix: str, how: Text | None) -> Iterator[None]:
    """Refuses a file of another format, and explains any failure to write."""
    given = target.suffix.casefold()
    if given in (*_OTHER_FORMATS.split(), *_OURS) and given not in (
        suffix,
        *_ALSO_FITS.get(suffix, ()),
    ):
        cause = msg(
            "Can't save to {file}: this is written as {format}, not {other}. Save it as {better}.",
            file=target,
            format=suffix[1:].upper(),
            other=given[1:].upper(),
            better=target.with_suffix(suffix).name,
        )
        raise SaveError(sentences(cause, how), code="wrong_kind")
    try:
        if _holds_another_format(target, suffix):
            raise SaveError(
                msg(
                    "Can't save to {file}: that would replace a file of another kind with "
                    "{format}. Nothing was changed. Choose another name.",
                    file=target,
                    format=suffix[1:].upper(),
                ),
                code="wrong_kind",
            )
        yield
    except ReadOnlyError as error:
        raise SaveError(
            msg(
                "Can't save to {file}: it is read-only. Nothing was changed. "
                "Choose another name, or make that file writable.",
                file=target,
            ),
            code="cannot_write",
        ) from error
    except OSError as error:
        raise SaveError(
            msg(
                "Can't save to {file}: {reason}. Nothing was changed. "
                "Choose a file in a folder that exists, has room and can be written to.",
                file=target,
                reason=error.strerror,
            ),
            code="cannot_write",
        ) from error


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # One of them doesn't exist.
        return False


def _holds_another_format(path: Path, suffix: str) -> bool:
    """Whether a file is there that neither its name nor its first bytes show to be a `suffix`."""
    real = Path(os.path.realpath(path))  # A link's name says nothing about what it leads to.
    if not real.exists() or real.is_dir():
        return False
    if not real.is_file():  # A device or a pipe.
        return True
    if real.suffix.casefold() == suffix:
        return False
    start = read_start(real, 100)
    return bool(start) and not re.match(_STARTS[suffix], start)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file whole. If anything fails, what was there stays."""
    target = Path(os.path.realpath(path))  # Write through a symbolic link, not over it.
    if is_read_only(target):
        raise ReadOnlyError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    temporary = _temporary_beside(target)
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no old file, or no such thing as modes.
            temporary.chmod(stat.S_IMODE(target.stat().st_mode))
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _temporary_beside(target: Path) -> Path:
    return target.parent / f".yahtzee-{secrets.token_hex(6)}.tmp"


def is_read_only(path: Path) -> bool:
    """Checks the file's mode too, since the superuser has access to everything."""
    return path.is_file() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))


def read_file(path: object) -> bytes:
    """Enough of a document for `parse` to read it, or to see that it is too large."""
    source = read_path(path)
    try:
        return read_start(source, MOST_BYTES + 1)
    except OSError as error:
        raise SaveError(
            msg(
                "Can't open {file}: {reason}. Check the name and the folder.",
                file=source,
                reason=error.strerror,
            ),
            code="cannot_read",
        ) from error


def read_start(path: Path, most: int) -> bytes:
    """No more than `most` bytes, so that a huge file costs nothing."""
    with path.open("rb") as file:
        return file.read(most)


def decoded_file(name: str, data: str) -> tuple[bytes, str]:
    """A file that a page has sent in base64, and its name."""
    name = name[:100]
    try:
        return base64.b64decode(data, validate=True), name
    except ValueError:
        raise SaveError(
            msg("{file} was damaged on its way here. Open it again.", file=name), code="damaged"
        ) from None
