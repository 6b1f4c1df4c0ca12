"""The pupils in a folder, and each one's files."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ...files.disk import read_start
from ...files.platforms import CANVAS_NAME, MOODLE_NAME

_SYSTEM_FILES = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")
_RESULTS_HEADING = '\ufeff"rank","name","mean","low","high","problem"'.encode()

# Where each file is now, by the path that the pupil gave it.
Files = dict[PurePosixPath, Path]


@dataclass
class Submission:
    name: str
    # Distinguishes two pupils of one name: the platform's id, or else its path.
    id: str
    # The folder that holds other pupils' files too, if the pupil has no folder of their own.
    shared_folder: Path | None
    files: Files = field(default_factory=dict)

    def add(self, entry: Path, name: str) -> None:
        files = files_of(entry, name)
        # Two uploads may have had one name. Neither may hide the other.
        self.files |= files_of(entry, entry.name) if files.keys() & self.files.keys() else files


def submissions_in(folder: Path) -> dict[str, Submission]:
    """The pupils by name. Each file or folder is a pupil's, unless it starts with "_"."""
    found: dict[tuple[str, str], Submission] = {}
    for submission, entry, name in _entries(folder, folder):
        found.setdefault((submission.name, submission.id), submission).add(entry, name)
    counts = Counter(name for name, _ in found)
    named: dict[str, Submission] = {}
    for (name, id_), submission in found.items():
        unique = name if counts[name] == 1 else f"{name} ({id_})"
        while unique != name and (unique in counts or unique in named):
            unique += f" ({id_})"
        named[unique] = submission
    return named


def files_of(entry: Path, name: str) -> Files:
    """A file under this `name`, or the files of a folder below it."""
    if not os.path.isdir(entry):
        return {PurePosixPath(name or entry.name): entry}
    files: Files = {}
    for child in visible_in(entry):
        if not (os.path.islink(child) and os.path.isdir(child)):  # A link may form a loop.
            files |= files_of(child, str(PurePosixPath(name, child.name)))
    return files


def visible_in(folder: Path) -> list[Path]:
    """A folder's entries, less those of a system or an editor. Empty if it can't be read."""
    try:
        return [
            entry
            for entry in sorted(folder.iterdir())
            if not entry.name.startswith(".")
            and entry.name.casefold() not in _SYSTEM_FILES
            and not os.path.exists(entry / "pyvenv.cfg")
        ]
    except OSError:
        return []


def _entries(top: Path, folder: Path) -> Iterator[tuple[Submission, Path, str]]:
    """Each file or folder, with its pupil and the name that the pupil gave it."""
    by_stem: dict[str, list[Path]] = defaultdict(list)
    for entry in visible_in(folder):
        if moodle := MOODLE_NAME.fullmatch(entry.name):
            yield Submission(moodle["name"], moodle["id"], folder), entry, moodle["file"]
        elif not entry.name.startswith("_") and _is_moodle_download(entry):
            yield from _entries(top, entry)
        elif not _is_earlier_result(entry):
            by_stem[_stem(entry)].append(entry)
    # Canvas gives only files, and no two of them have one upload number.
    on_canvas = {
        stem: match
        for stem, entries in by_stem.items()
        if (match := CANVAS_NAME.fullmatch(stem)) and not all(map(os.path.isdir, entries))
    }
    uploads = Counter(match["upload"] for match in on_canvas.values())
    for stem, entries in by_stem.items():
        canvas = on_canvas.get(stem)
        for entry in entries:
            if canvas and uploads[canvas["upload"]] == 1:
                pupil = Submission(canvas["name"] or canvas["id"], canvas["id"], folder)
                yield pupil, entry, entry.name[canvas.start("file") :]
            elif not stem.startswith("_"):
                path = (folder / stem).relative_to(top).as_posix()
                yield Submission(stem, path, folder), entry, entry.name


def _stem(entry: Path) -> str:
    """Ada.py, Ada.py.txt, Ada.zip and the folder Ada are all Ada's."""
    return entry.name if os.path.isdir(entry) else entry.stem.removesuffix(".py")


def _is_moodle_download(entry: Path) -> bool:
    return any(MOODLE_NAME.fullmatch(child.name) for child in visible_in(entry))


def _is_earlier_result(entry: Path) -> bool:
    try:
        return entry.is_file() and read_start(entry, len(_RESULTS_HEADING)) == _RESULTS_HEADING
    except OSError:
        return False
