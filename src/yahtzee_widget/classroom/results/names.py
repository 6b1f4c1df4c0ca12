"""Compares people's names, and finds them in the paths of the files that they sent."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from ...engine.players import identity
from ...files.platforms import CANVAS_NAME, MOODLE_NAME

# More words than any name has. It limits the work on a cell that holds a long text.
_MOST_WORDS = 20


@lru_cache(4096)
def words_in(name: str) -> tuple[str, ...]:
    """A name's words, with no case, accents or punctuation. A name of signs alone is one word."""
    bare = "".join(
        c for c in unicodedata.normalize("NFD", identity(name)) if not "\u0300" <= c <= "\u036f"
    )
    words = (re.sub(r"['\u2019.]", "", word) for word in re.split(r"[\s,_-]+", bare))
    return tuple(filter(None, words)) or (identity(name),)


def in_any_order(name: str) -> str:
    """A key that is the same for "Zoé Dupont" and "DUPONT, Zoe"."""
    return " ".join(sorted(words_in(name)))


def could_be(part: str, name: str) -> bool:
    """Whether each word of `part` begins a word of `name`, as "Sam S" does "Samantha Smith".

    The longest words go first, so that an initial never takes the word that another needs.
    """
    unused = sorted(words_in(name), key=len)
    for word in sorted(words_in(part), key=len, reverse=True):
        match = next((whole for whole in unused if whole.startswith(word)), None)
        if match is None:
            return False
        unused.remove(match)
    return True


def canvas_words(name: str) -> list[tuple[str, ...]]:
    """A name's words as Canvas may spell them: without accents, or without accented letters."""
    only_ascii = identity(name).encode("ascii", "ignore").decode()
    return [words for words in (words_in(name), (*re.findall(r"[a-z0-9]+", only_ascii),)) if words]


def canvas_names(name: str) -> set[str]:
    """How Canvas may write a name: the family name and the given name, with nothing between."""
    ways = canvas_words(name)
    return {
        "".join(words[n:] + words[:n]) for words in ways for n in range(len(words[:_MOST_WORDS]))
    }


_COPY = re.compile(r"(?:\s*\((\d{1,6})\)|[ _-]+copy(?: (\d{1,6}))?)$", re.IGNORECASE)


class Sender(NamedTuple):
    """The name that a file came under. On Moodle that may be a group's, or "Participant"."""

    source: Literal["moodle", "canvas", "form", "folder"]
    name: str
    id: str = ""
    # The folder of the download. Moodle's ids differ from one assignment to the next.
    download: str = ""


def platform_senders(paths: Iterable[str]) -> dict[str, Sender]:
    """The sender of each file that Moodle or Canvas named, by the file's path."""
    found = {}
    # On Canvas an id has one name and an upload is one file. Otherwise it only looks alike.
    names, uploads = defaultdict(set), defaultdict(set)
    for path in paths:
        parts = path.split("/")
        for depth, part in enumerate(parts):
            download = "/".join(parts[:depth])
            is_file = depth == len(parts) - 1 or part.casefold().endswith(".zip")
            if match := MOODLE_NAME.match(part):
                name = " ".join(match["name"].split())
                found[path] = Sender("moodle", name, match["id"], download), ""
                break
            if is_file and (match := CANVAS_NAME.match(part)) and match["name"]:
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
    """The whole path of each folder that holds a file, innermost first."""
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
    """The 2 of "ada (2).json", as a browser numbers a second download. Otherwise 0."""
    found = _COPY.search(stem_of(path))
    return int(found[1] or found[2] or 1) if found else 0
