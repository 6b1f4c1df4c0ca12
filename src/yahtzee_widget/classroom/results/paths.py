"""What a file's path says about who sent it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+")
# Canvas names files, never folders. A pupil's upload may be a zip.
_CANVAS = re.compile(r"(?P<name>[^_\sA-Z]+)(?:_LATE|_late)?_(?P<id>\d+)_(?P<upload>\d{1,30})_.")
_COPY = re.compile(r"(?:\s*\((\d{1,6})\)|[ _-]+copy(?: (\d{1,6}))?)$", re.IGNORECASE)


class Sender(NamedTuple):
    """The name that a file came under. On Moodle that may be a group's, or "Participant"."""

    source: Literal["moodle", "canvas", "folder"]
    name: str
    id: str = ""
    # The folder of the download. Moodle's ids differ from one assignment to the next.
    download: str = ""


def platform_senders(paths: Iterable[str]) -> dict[str, Sender]:
    """By path, for the files that Moodle or Canvas named."""
    found = {}
    # In Canvas an id has one name and an upload is one file. Lookalikes, such as dates, break that.
    names, uploads = defaultdict(set), defaultdict(set)
    for path in paths:
        parts = path.split("/")
        for depth, part in enumerate(parts):
            download = "/".join(parts[:depth])
            is_file = depth == len(parts) - 1 or part.casefold().endswith(".zip")
            if match := _MOODLE.match(part):
                name = " ".join(match["name"].split())
                found[path] = Sender("moodle", name, match["id"], download), ""
                break
            if is_file and (match := _CANVAS.match(part)):
                upload = f"{download}/{match['id']}/{match['upload']}"
                found[path] = Sender("canvas", match["name"], match["id"], download), upload
                names[download, match["id"]].add(match["name"])
                uploads[upload].add(part)
                break
    return {
        path: sender
        for path, (sender, upload) in found.items()
        if not upload or len(names[sender.download, sender.id]) == len(uploads[upload]) == 1
    }


def folders_of(path: str) -> list[str]:
    """The whole path of each folder that holds it, innermost first."""
    parts = path.split("/")
    return ["/".join(parts[:depth]) for depth in range(len(parts) - 1, 0, -1)]


def last_part(path: str) -> str:
    return path.rpartition("/")[2]


def stem_of(path: str) -> str:
    """The whole path, less its ending."""
    return re.sub(r"(?<=[^/])\.[^./]*$", "", path)


def names_in(path: str) -> list[str]:
    """The names of the file and its folders, innermost first. "Ada (2).json" gives "Ada"."""
    return [_COPY.sub("", last_part(stem_of(path))), *map(last_part, folders_of(path))]


def copy_number(path: str) -> int:
    """Of "ada (2).json", as a browser numbers a second download."""
    found = _COPY.search(stem_of(path))
    return int(found[1] or found[2] or 1) if found else 0
