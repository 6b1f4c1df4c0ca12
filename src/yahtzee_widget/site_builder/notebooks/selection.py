"""Chooses which files of a teacher's folder are published, and reports on the rest.

A file's name here is its path from the top of that folder, with slashes, in Unicode's NFC form.
"""

import glob
import os
import posixpath
import shlex
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path, PurePath, PurePosixPath

from ...engine.errors import YahtzeeError
from ..folder import SYSTEM_FILES
from .course import course_files
from .dependencies import imported_by_cell, linked_files, module_files
from .file_names import is_private, printable, published
from .lessons import prepared
from .solutions import cleared_file

_MOST_ALIKE = 4
_MOST_LINES = 15


class Selection:
    """The notebooks, what they import and link to, and what the `include` patterns name."""

    def __init__(self, folder: Path, include: Sequence[str] = (), only_mine: bool = False) -> None:
        if not folder.is_dir():
            raise YahtzeeError(
                f"There is no folder {folder}. Name the one that holds your notebooks.",
                code="cannot_read",
            )
        self.folder = folder.resolve()
        self._course = {} if only_mine else course_files()
        # Keyed by the names on disk, since two may differ only in how an accent is encoded.
        paths = _walk(self.folder, [self.folder])
        self._found = {path.relative_to(self.folder).as_posix(): path for path in paths}
        self._allowed = {
            composed(name): path
            for name, path in self._found.items()
            if not why_barred(self.folder, name)
        }
        self._imports: dict[str, set[str]] = {}
        self.files: dict[str, Path] = {}

        notebooks = [
            name
            for name, path in self._allowed.items()
            # Skip symbolic links to folders, which would give each notebook there a second page.
            if name.lower().endswith(".ipynb") and path.parent.resolve() == path.parent
        ]
        if not notebooks:
            linked = [name for name in self._found if name.endswith(".ipynb")]
            raise YahtzeeError(
                f"{linked[0]} {why_barred(self.folder, linked[0])}"
                if linked
                else f"{folder} has no .ipynb files. Name the folder that holds them.",
                code="bad_argument",
            )
        self.private = {name for name in notebooks if is_private(name, self._allowed[name])}
        included = (name for one in include for name in self._included(one))
        self._add([*(name for name in notebooks if name not in self.private), *included])
        if self.files.keys().isdisjoint(notebooks):
            first = printable(notebooks[0])
            raise YahtzeeError(
                f"Each notebook in {folder} looks like answers or a pupil's work. To publish "
                f"{first}, for anyone to read, add: --include {shlex.quote(first)}",
                code="bad_argument",
            )
        while unread := [n for n in self.files if n.endswith(".ipynb") and n not in self._imports]:
            for notebook in unread:
                self._read(notebook)

    @property
    def left_out(self) -> list[str]:
        """The unpublished files, except hidden ones, which nobody expects on a site."""
        return [name for name in map(composed, self._found) if name not in self.files]

    def left_out_modules(self) -> dict[str, str]:
        """Maps each module name that could mean a left-out file to its --include pattern."""
        found: dict[str, str] = {}
        for file in (PurePosixPath(name) for name in self.left_out if name.endswith(".py")):
            found.setdefault(file.stem, str(file))
            for package in file.parents[:-1]:
                found.setdefault(package.name, f"{package}/**/*.py")
        return found

    def add_modules(
        self, notebook: str, search_path: Sequence[str], modules: Iterable[str] = ()
    ) -> dict[str, Path]:
        """Publish the notebook's imports and `modules` from `search_path`. Returns new files."""

        def read(name: str) -> bytes | None:
            if name in self._allowed:
                return cleared_file(name, self._allowed[name].read_bytes())
            if reason := why_barred(self.folder, name):
                raise YahtzeeError(
                    f"{notebook} imports {name}, which {reason}", code="build_failed"
                )
            return None

        found = module_files({*self._imports[notebook], *modules}, search_path, read)
        new = {name: self._allowed[name] for name in found - self.files.keys()}
        self._add(new)
        return new

    def matching(self, pattern: str) -> list[str]:
        """The files and folders that a glob pattern matches, published or not."""
        # A recursive glob would follow circular links, so "**" is matched against our own list.
        # glob still runs without the "**", to find where a pattern leaves the folder.
        parts = pattern.split("/")
        found = glob.glob("/".join(part for part in parts if part != "**"), root_dir=self.folder)
        if "**" in parts:
            found += [name for name in self._found if _fits(composed(name).split("/"), parts)]
        names = {composed(PurePath(name).as_posix()) for name in found}
        return sorted(name for name in names if not _is_clutter(name))

    def files_in(self, name: str) -> list[str]:
        """The publishable files that `name` stands for: one file, or all those in a folder."""
        if name in self._allowed:
            return [name]
        return [one for one in self._allowed if name == "." or one.startswith(f"{name}/")]

    def _read(self, notebook: str) -> None:
        cells = prepared(self.files[notebook])["cells"]
        code = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
        self._imports[notebook] = {name for cell in code for name in imported_by_cell(cell)}
        self.add_modules(notebook, [posixpath.dirname(notebook)])
        linked = {composed(name) for cell in cells for name in linked_files(cell, notebook)}
        self._add(linked & self._allowed.keys())

    def _included(self, pattern: str) -> list[str]:
        name = composed(posixpath.normpath(PurePath(pattern).as_posix()))
        if not pattern.strip() or PurePath(pattern).anchor or name.split("/")[0] == "..":
            raise YahtzeeError(
                f'--include "{pattern}" must name files inside {self.folder}, by their path from '
                'there, like data.csv or "pictures/*.png".',
                code="bad_argument",
            )
        # Try the pattern as a plain name first, since a name may hold brackets.
        found = self.files_in(name) or [one for one in self.matching(name) if one in self._allowed]
        if found:
            return found
        for one in self.matching(name):
            if reason := why_barred(self.folder, one):
                raise YahtzeeError(
                    f'--include "{pattern}" names {one}, which {reason}', code="bad_argument"
                )
        raise YahtzeeError(
            f'--include "{pattern}" matches no file in {self.folder}. Give the path from there, '
            'like data.csv, "pictures/*.png" or "**/*.csv".',
            code="bad_argument",
        )

    def _add(self, names: Iterable[str]) -> None:
        if new := set(names) - self.files.keys():
            chosen = new | self.files.keys()
            stored = {name: path for name, path in self._found.items() if composed(name) in chosen}
            self.files = published(stored, self._course)


def why_barred(folder: Path, name: str) -> str | None:
    """Why a file can never be published, with the remedy. None if it can be, or is absent."""
    if not os.path.exists(folder / name):
        return None
    top, real = folder.resolve(), (folder / name).resolve()
    if name.split("/")[0] == "..":
        return "is outside the folder, so it is never published. Copy it in, and use the copy."
    if not real.is_relative_to(top):
        return "is a link out of the folder, so it is never published. Put a copy in its place."
    if any(part.startswith(".") for part in PurePosixPath(name).parts):
        return "is hidden, so it is never published. Rename it without the leading dot."
    if any(part.startswith(".") for part in real.relative_to(top).parts):
        return "is a link to a hidden file, so it is never published. Put a copy in its place."
    return None


def composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _walk(folder: Path, above: list[Path]) -> Iterator[Path]:
    """The files in `folder`. A barred folder counts as one file.

    `above` has the real paths from the top down to `folder`, so that a circular link is skipped.
    """
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or _is_clutter(path.name):
            continue
        if os.path.isfile(path):
            yield path
        elif os.path.isdir(path) and path.resolve() not in above:
            if why_barred(above[0], path.relative_to(above[0]).as_posix()):
                yield path
            elif os.access(path, os.R_OK):
                yield from _walk(path, [*above, path.resolve()])


def _fits(name: list[str], pattern: list[str]) -> bool:
    """Whether a path's parts match a glob pattern's, where "**" is any number of folders."""
    if not pattern:
        return not name
    if pattern[0] == "**":
        return any(_fits(name[skipped:], pattern[1:]) for skipped in range(len(name) + 1))
    return bool(name) and fnmatch(name[0], pattern[0]) and _fits(name[1:], pattern[1:])


def _is_clutter(name: str) -> bool:
    return not {"__pycache__", *SYSTEM_FILES}.isdisjoint(name.split("/"))


def report(selection: Selection) -> str:
    """The teacher's summary. It names every published file, so that a private one stands out."""
    lines = [f"Published from {selection.folder}, for anyone to read:"]
    lines += [f"  {name}" for name in selection.files]
    left_out = selection.left_out
    barred = {name for name in left_out if why_barred(selection.folder, name)}
    private = selection.private.intersection(left_out)
    for heading, names in [
        ("Left out, as they look like answers or pupils' work (--include NAME adds one):", private),
        ("Left out (--include PATTERN adds files):", {*left_out} - barred - private),
        ("Left out, as links that lead out of the folder or to a hidden file:", barred),
    ]:
        if names:
            lines += [heading, *(f"  {line}" for line in shortened(names))]
    return "\n".join(lines)


def shortened(names: Iterable[str]) -> list[str]:
    """Lines that list the files. Many in one folder, or of one type at the top, share a line."""
    groups = defaultdict(list)
    for name in sorted(names, key=lambda name: ("/" in name, name)):
        top, slash, _ = name.partition("/")
        groups[f"{top}/" if slash else f"*{PurePosixPath(name).suffix}"].append(name)
    lines: list[tuple[str, int]] = []
    for group, alike in groups.items():
        if len(alike) <= _MOST_ALIKE:
            lines += [(printable(name), 1) for name in alike]
        else:
            line = f"{printable(group)} ({len(alike)} files, such as {printable(alike[0])})"
            lines.append((line, len(alike)))
    if lines[_MOST_LINES + 1 :]:
        more = sum(count for _, count in lines[_MOST_LINES:])
        lines[_MOST_LINES:] = [(f"and {more} more files", more)]
    return [line for line, _ in lines]
