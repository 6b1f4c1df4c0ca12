"""Which files of a teacher's folder are published, and why the others aren't.

A file's name here is its path from the top of that folder, with slashes and composed accents.
"""

import glob
import os
import posixpath
import shlex
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path, PurePath, PurePosixPath

from ..engine.errors import YahtzeeError
from .folder import LITTER
from .lessons import course_files, prepared
from .links import linked_files
from .modules import imported_by_cell, module_files
from .names import published, shown
from .private import is_private


class Selection:
    """The lessons, what they import and link to, and what the `include` patterns name."""

    def __init__(self, folder: Path, include: Sequence[str] = (), only_mine: bool = False) -> None:
        if not folder.is_dir():
            raise YahtzeeError(
                f"There is no folder {folder}. Name the one that holds your notebooks."
            )
        self.folder = folder.resolve()
        self._course = {} if only_mine else course_files()
        # By their names as stored, since two may differ only in how an accent is stored.
        self._found = {self._stored(path): path for path in _walk(self.folder, [self.folder])}
        self._allowed = {
            composed(name): path
            for name, path in self._found.items()
            if not why_barred(self.folder, name)
        }
        self._chosen: set[str] = set()
        self._imports: dict[str, set[str]] = {}
        self.files: dict[str, Path] = {}

        notebooks = [
            name
            for name, path in self._allowed.items()
            # A link to one of its own folders would give each notebook there a second page.
            if name.lower().endswith(".ipynb") and path.parent.resolve() == path.parent
        ]
        if not notebooks:
            linked = [name for name in self._found if name.endswith(".ipynb")]
            raise YahtzeeError(
                f"{linked[0]} {why_barred(self.folder, linked[0])}"
                if linked
                else f"{folder} has no .ipynb files. Name the folder that holds them."
            )
        self.private = {name for name in notebooks if is_private(name, self._allowed[name])}
        included = (name for one in include for name in self._included(one))
        self._add([*(name for name in notebooks if name not in self.private), *included])
        if self.files.keys().isdisjoint(notebooks):
            first = shown(notebooks[0])
            raise YahtzeeError(
                f"Each notebook in {folder} looks like answers or a pupil's work. To publish "
                f"{first}, for anyone to read, add: --include {shlex.quote(first)}"
            )
        while unread := [n for n in self.files if n.endswith(".ipynb") and n not in self._imports]:
            for notebook in unread:
                self._read(notebook)

    @property
    def left_out(self) -> list[str]:
        """But for hidden files, which nobody expects on a site."""
        return [name for name in map(composed, self._found) if name not in self.files]

    def left_out_modules(self) -> dict[str, str]:
        """Each name that could import something left out, given the right `sys.path`, and what."""
        found: dict[str, str] = {}
        for file in (PurePosixPath(name) for name in self.left_out if name.endswith(".py")):
            found.setdefault(file.stem, str(file))
            for package in file.parents[:-1]:
                found.setdefault(package.name, f"{package}/**/*.py")
        return found

    def add_modules(
        self, notebook: str, search_path: Sequence[str], modules: Iterable[str] = ()
    ) -> dict[str, Path]:
        """Those in these folders that it imports, and any of `modules`. Returns what is new."""

        def read(name: str) -> bytes | None:
            if name in self._allowed:
                return self._allowed[name].read_bytes()
            if reason := why_barred(self.folder, name):
                raise YahtzeeError(f"{notebook} imports {name}, which {reason}")
            return None

        found = module_files({*self._imports[notebook], *modules}, search_path, read)
        new = {name: self._allowed[name] for name in found - self._chosen}
        self._add(new)
        return new

    def matching(self, pattern: str) -> list[str]:
        """Files and folders, published or not."""
        # A recursive glob would follow links round in circles, so "**" goes by our own list.
        # Without the "**", glob still finds where a pattern leaves the folder.
        parts = pattern.split("/")
        found = glob.glob("/".join(part for part in parts if part != "**"), root_dir=self.folder)
        if "**" in parts:
            found += [name for name in self._found if _fits(composed(name).split("/"), parts)]
        names = {composed(PurePath(name).as_posix()) for name in found}
        return sorted(name for name in names if not _is_clutter(name))

    def files_in(self, name: str) -> list[str]:
        """Those that could be published: the file itself, or all that a folder holds."""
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
                'there, like data.csv or "pictures/*.png".'
            )
        # A file's own name comes first, since it may hold brackets.
        found = self.files_in(name) or [one for one in self.matching(name) if one in self._allowed]
        if found:
            return found
        for one in self.matching(name):
            if reason := why_barred(self.folder, one):
                raise YahtzeeError(f'--include "{pattern}" names {one}, which {reason}')
        raise YahtzeeError(
            f'--include "{pattern}" matches no file in {self.folder}. Give the path from there, '
            'like data.csv, "pictures/*.png" or "**/*.csv".'
        )

    def _add(self, names: Iterable[str]) -> None:
        if new := set(names) - self._chosen:
            self._chosen |= new
            stored = {n: path for n, path in self._found.items() if composed(n) in self._chosen}
            self.files = published(stored, self._course)

    def _stored(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()


def why_barred(folder: Path, name: str) -> str | None:
    """Why no option publishes it, and the remedy. None if it may be published, or is absent."""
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
    """`above` has the real paths from the top down to here. A barred folder counts as a file."""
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
    if not pattern:
        return not name
    if pattern[0] == "**":
        return any(_fits(name[skipped:], pattern[1:]) for skipped in range(len(name) + 1))
    return bool(name) and fnmatch(name[0], pattern[0]) and _fits(name[1:], pattern[1:])


def _is_clutter(name: str) -> bool:
    return not {"__pycache__", *LITTER}.isdisjoint(name.split("/"))
