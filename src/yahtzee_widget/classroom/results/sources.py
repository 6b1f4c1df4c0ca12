"""The files in a folder or a zip. Nothing is unpacked to disk."""

import io
import struct
import zipfile
import zlib
from collections.abc import Callable, Collection
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from ...engine.errors import YahtzeeError, refusal
from ...files.disk import read_file, read_start
from ...files.documents import MOST_BYTES
from ...i18n import Text, msg
from .spreadsheets import ENDINGS

MOST_FILES = 20_000
MOST_UNPACKED = 2_000_000_000
# For a file that may hold a whole school's codes. classReader.ts has the same size and endings.
MOST_TEXT = 20_000_000
_TEXT_ENDINGS = (*ENDINGS, ".txt", ".html", ".htm")
# Limits for a zip inside a zip, such as one pupil's, which is held in memory.
_LARGEST_INNER, _DEEPEST = 100_000_000, 3
_END_RECORD = b"PK\x05\x06"
_SYSTEM_FILES = (".ds_store", "thumbs.db", "desktop.ini")
ZIP_FAULTS = (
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
    # Gives at most one byte more than `most_bytes_of` its path, or raises `YahtzeeError`.
    read: Callable[[], bytes]
    changed: tuple[float, ...] = ()
    # Only for a code in a form's answers: who sent it, if the form says.
    sender: str = ""
    email: str = ""


def most_bytes_of(path: str) -> int:
    return MOST_TEXT if path.casefold().endswith(_TEXT_ENDINGS) else MOST_BYTES


def unused_path(path: str, used: Collection[str]) -> str:
    """A zip may hold one name twice, and a line may hold two codes."""
    numbered = (f"{path} ({number})" for number in count(2))
    return next(one for one in chain([path], numbered) if one not in used)


class TooMuchError(YahtzeeError):
    """The folder or zip is refused as a whole, and not just one of its files."""


class Listing:
    """Lists first and reads later, so that a zip bomb is refused before any work is done."""

    def __init__(self) -> None:
        self.files: dict[str, File] = {}
        self._unpacked = 0

    def add_folder(self, top: Path) -> None:
        for path in sorted(top.rglob("*")):
            name = path.relative_to(top).as_posix()
            if not (path.is_dir() or _is_system_file(name)):
                self.add_path(name, path)

    def add_path(self, name: str, path: Path, is_top: bool = False) -> None:
        if not path.is_file():
            self._add_unreadable(name, msg("It is not an ordinary file."))
        elif name.casefold().endswith(".zip") or (is_top and _is_renamed_zip(path)):
            try:
                self._add_zip(name, _whole(path), is_top, 1)
            except OSError:
                self._add(File(name, partial(read_file, path)))
        else:
            self._add(File(name, partial(_read, path), (path.stat().st_mtime,)))

    def add_bytes(self, name: str, data: bytes, is_top: bool = False) -> None:
        if name.casefold().endswith(".zip"):
            self._add_zip(name, data, is_top, 1)
        elif not _is_system_file(name):
            self._add(File(name, lambda: data))

    def _add(self, file: File) -> None:
        path = unused_path(file.path, self.files)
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
        except ZIP_FAULTS:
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
                    inner = unpack(archive, member, _LARGEST_INNER)
                except YahtzeeError as error:
                    self._add_unreadable(path, error.message)
                else:
                    self._add_zip(path, inner, False, depth + 1)
            else:
                read = partial(unpack, archive, member, most_bytes_of(path) + 1)
                self._add(File(path, read, member.date_time))


def _is_renamed_zip(path: Path) -> bool:
    """A workbook or a Word document is a zip too, but is read as one file."""
    is_document = path.name.casefold().endswith((*ENDINGS, ".docx", ".odt"))
    return not is_document and zipfile.is_zipfile(path)


def _read(path: Path) -> bytes:
    start = read_file(path)  # This explains any failure to open it.
    return start if len(start) <= MOST_BYTES else read_start(path, most_bytes_of(path.name) + 1)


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
    (listed,) = struct.unpack_from("<H", data, data.rfind(_END_RECORD) + 10)
    if len(archive.infolist()) < listed < 0xFFFF:  # 0xFFFF means that ZIP64 has the count.
        raise zipfile.BadZipFile
    return archive


def _is_folder(member: zipfile.ZipInfo) -> bool:
    """`is_dir` raises for an empty name, and misses the backslash that some Windows tools write."""
    return member.filename.endswith(("/", "\\")) and not member.file_size


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> bytes:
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
    except ZIP_FAULTS:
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
