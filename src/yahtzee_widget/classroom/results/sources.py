"""The files in a folder or a zip. Nothing is unpacked to disk."""

import io
import struct
import zipfile
import zlib
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...engine.errors import YahtzeeError, refusal
from ...files.disk import read_file
from ...files.documents import MOST_BYTES
from ...i18n import Text, msg

MOST_FILES = 20_000
MOST_UNPACKED = 2_000_000_000
# Limits for a zip inside a zip, such as one pupil's, which is held in memory.
_LARGEST_INNER, _DEEPEST = 100_000_000, 3
_END_RECORD = b"PK\x05\x06"
_SYSTEM_FILES = (".ds_store", "thumbs.db", "desktop.ini")
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    OSError,
    EOFError,
    ValueError,
    RuntimeError,
    OverflowError,
    struct.error,
)


class File(NamedTuple):
    path: str
    # Gives no more bytes than a document may hold, or raises `YahtzeeError`.
    read: Callable[[], bytes]
    changed: tuple[float, ...] = ()


class TooMuchError(YahtzeeError):
    """The folder or zip is refused as a whole, and not just one of its files."""


class Listing:
    """Lists first and reads later, so that a zip bomb is refused before any work is done."""

    def __init__(self) -> None:
        self.files: dict[str, File] = {}
        self._unpacked = 0

    def add_folder(self, top: Path, but: Collection[Path] = ()) -> None:
        """`but` has resolved paths to leave out."""
        for path in sorted(top.rglob("*")):
            name = path.relative_to(top).as_posix()
            if not (path.is_dir() or _is_system_file(name) or (but and path.resolve() in but)):
                self.add_path(name, path)

    def add_path(self, name: str, path: Path, is_top: bool = False) -> None:
        if not path.is_file():
            self._add_unreadable(name, msg("It is not an ordinary file."))
        elif name.casefold().endswith(".zip") or (is_top and zipfile.is_zipfile(path)):
            try:
                self._add_zip(name, _whole(path), is_top, 1)
            except OSError:
                self._add(File(name, partial(read_file, path)))
        else:
            self._add(File(name, partial(read_file, path), (path.stat().st_mtime,)))

    def add_bytes(self, name: str, data: bytes, is_top: bool = False) -> None:
        if name.casefold().endswith(".zip"):
            self._add_zip(name, data, is_top, 1)
        elif not _is_system_file(name):
            self._add(File(name, lambda: data))

    def _add(self, file: File) -> None:
        path, number = file.path, 1
        while path in self.files:  # A zip may hold one name twice.
            path = f"{file.path} ({(number := number + 1)})"
        self.files[path] = file._replace(path=path)
        self._check_limits()

    def _add_unreadable(self, name: str, why: Text) -> None:
        def refuse() -> bytes:
            raise YahtzeeError(why, code="cannot_read")

        self._add(File(name, refuse))

    def _check_limits(self, files_to_come: int = 0) -> None:
        if len(self.files) + files_to_come > MOST_FILES or self._unpacked > MOST_UNPACKED:
            raise TooMuchError(
                msg(
                    "That is over {files:,} files or {size} GB unpacked, far more than a school "
                    "hands in. Nothing was read. Give one class at a time.",
                    files=MOST_FILES,
                    size=MOST_UNPACKED // 10**9,
                ),
                code="too_large",
            )

    def _add_zip(self, name: str, data: bytes, is_top: bool, depth: int) -> None:
        try:
            archive = _opened(data)
        except _ZIP_FAULTS:
            damaged = msg("This zip is damaged or cut short. Download it again.")
            if is_top:
                raise YahtzeeError(damaged, code="damaged") from None
            self._add_unreadable(name, damaged)
            return
        members = [member for member in archive.infolist() if not _is_folder(member)]
        self._unpacked += sum(member.file_size for member in members)
        self._check_limits(len(members))
        if not members and not is_top:
            self._add_unreadable(name, msg("It is empty."))
        for member in members:
            path = ("" if is_top else f"{name}/") + _name_of(member)
            if _is_system_file(path):
                continue
            is_zip = path.casefold().endswith(".zip")
            if is_zip and depth < _DEEPEST and member.file_size <= _LARGEST_INNER:
                try:
                    inner = _unpack(archive, member, _LARGEST_INNER)
                except YahtzeeError as error:
                    self._add_unreadable(path, error.message)
                else:
                    self._add_zip(path, inner, False, depth + 1)
            else:
                read = partial(_unpack, archive, member, MOST_BYTES + 1)
                self._add(File(path, read, member.date_time))


def _whole(path: Path) -> bytes:
    if path.stat().st_size > MOST_UNPACKED:
        raise TooMuchError(
            msg(
                "{file} is over {size} GB. Nothing was read. Give one class at a time.",
                file=path.name,
                size=MOST_UNPACKED // 10**9,
            ),
            code="too_large",
        )
    return path.read_bytes()


def _opened(data: bytes) -> zipfile.ZipFile:
    """Python lists a damaged zip as far as it can, and says nothing of the files that it missed."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    (count,) = struct.unpack_from("<H", data, data.rfind(_END_RECORD) + 10)
    if len(archive.infolist()) < count < 0xFFFF:  # 0xFFFF means that ZIP64 has the count.
        raise zipfile.BadZipFile
    return archive


def _is_folder(member: zipfile.ZipInfo) -> bool:
    """`is_dir` raises for an empty name, and misses the backslash that some Windows tools write."""
    return member.filename.endswith(("/", "\\")) and not member.file_size


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> bytes:
    if member.flag_bits & 1:
        raise refusal(
            "cannot_read", "It is locked with a password. Unpack the zip, and give the folder."
        )
    # Python unpacks the other methods without a bound.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise refusal(
            "cannot_read", "It is packed in an unusual way. Unpack the zip, and give the folder."
        )
    try:
        with archive.open(member) as file:
            return file.read(most)
    except _ZIP_FAULTS:
        raise refusal("damaged", "It is damaged inside the zip. Download the zip again.") from None


def _name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & 0x800:  # Some tools write UTF-8, and don't say so.
        name = name.encode("cp437", "replace").decode("utf-8", "replace")
        name = member.filename if "\ufffd" in name else name
    return name.replace("\\", "/").lstrip("/")


def _is_system_file(path: str) -> bool:
    """Whether an operating system or an editor left this file behind."""
    *folders, name = path.casefold().split("/")
    is_hidden = any(part.startswith((".", "__macosx")) and part.strip(".") for part in folders)
    return is_hidden or name in _SYSTEM_FILES or name.startswith(("._", "~$", ".~lock."))
