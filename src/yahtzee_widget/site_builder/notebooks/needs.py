"""Stops the build if a teacher's notebook looked for a file that was left out of the site.

watcher.py logs what the kernel looks for, and this module reads that log after each cell.
"""

import glob
import json
import os
import shlex
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple

from ...engine.errors import YahtzeeError
from .dependencies import linked_files
from .file_names import printable
from .lessons import SKIPPED, Cell
from .selection import Selection, composed, shortened, why_barred

_MOST_LISTED = 10
_FULL_PATH = "it opens by a full path. Use its path from the notebook, and --include it."


class Need(NamedTuple):
    # As in "Cell 2 of a.ipynb".
    cell: str
    # The name or pattern that the cell looked for, and the left-out files that match it.
    sought: str
    files: list[str]
    # Why --include wouldn't help, if it wouldn't.
    reason: str | None = None


class Needs:
    """Collects what notebooks look for in `copy`, which has only the published files."""

    def __init__(self, selection: Selection, copy: Path, log: Path) -> None:
        self._selection, self._copy, self._log = selection, copy, log
        self._logged = 0
        self._present = {"."} | {_name(path, copy) for path in copy.rglob("*")}
        self._sought: dict[tuple[str, str], str] = {}
        self._modules: set[str] = set()
        self._search_paths: list[list[str]] = []
        log.touch()

    def setup_code(self) -> str:
        """The code that starts the watcher, to run in the kernel before the first cell."""
        watcher = f"__import__('runpy').run_path({str(Path(__file__).with_name('watcher.py'))!r})"
        arguments = str(self._log), str(self._selection.folder)
        return f"{watcher}['Watcher']{arguments!r}.start(get_ipython())"

    def after_cell(self, cell: Cell, which: str, notebook: str) -> None:
        """Read the new lines of the log. Call it after each cell, even one that failed."""
        for name in linked_files(cell, notebook):
            self._sought.setdefault(("link", composed(name)), which)
        with self._log.open("rb") as log:
            log.seek(self._logged)
            lines = [line for line in log if line.endswith(b"\n")]
        self._logged += sum(map(len, lines))
        for kind, text in map(json.loads, lines):
            self._note(kind, text, which)

    def add_modules(self, notebook: str) -> dict[str, Path]:
        """Publish the modules that a run imported by a computed name or its own `sys.path`."""
        added: dict[str, Path] = {}
        for search_path in self._search_paths:
            added |= self._selection.add_modules(notebook, search_path, self._modules)
        self._search_paths, self._modules = [], set()
        return added

    def unmet(self) -> list[Need]:
        found = [need for key, cell in self._sought.items() if (need := self._need(*key, cell))]
        # A notebook that checks for a folder and opens one file in it needs only that file.
        folders = {str(one) for need in found for one in PurePosixPath(need.sought).parents}
        return [*{need.sought: need for need in found if need.sought not in folders}.values()]

    def check(self, failure: YahtzeeError | None) -> None:
        """Raise for any missing file, or else raise `failure`. A missing file often causes that."""
        if unmet := self.unmet():
            raise YahtzeeError(
                _explained(unmet) + (f"\n\n{_cause(failure)}" if failure else ""),
                code="build_failed",
            )
        if failure and (left_out := self._selection.left_out):
            # The watcher can't see files that compiled code or another program opens.
            hint = "If it needs one of these files, which were left out, add it with --include:"
            raise YahtzeeError(
                "\n  ".join([f"{failure}\n{hint}", *shortened(left_out)]), code=failure.code
            )
        if failure:
            raise failure

    def _note(self, kind: str, text: str, which: str) -> None:
        if kind == "module":
            self._modules.add(text)
        elif kind == "search path":
            self._search_paths.append([*filter(None, map(self._name_in_copy, text.split("\0")))])
        elif (name := self._name_in_copy(text)) and kind == "made":
            self._present.add(name)
        elif name:
            self._sought.setdefault((kind, name), which)
        elif kind == "file" and Path(text).is_relative_to(self._selection.folder):
            self._sought.setdefault(("full path", _name(Path(text), self._selection.folder)), which)

    def _name_in_copy(self, text: str) -> str | None:
        """A logged path relative to the copy, perhaps with "../". None if it is far outside."""
        path = Path(os.path.normpath(text))
        return _name(path, self._copy) if path.is_relative_to(self._log.parent) else None

    def _need(self, kind: str, sought: str, cell: str) -> Need | None:
        selection = self._selection
        if kind == "full path":
            if sought not in selection.left_out:
                return None
            return Need(cell, sought, [sought], _FULL_PATH)
        if kind == "link" and os.path.isdir(selection.folder / sought):
            return None  # A link to a folder publishes nothing in it.
        names = selection.matching(sought if kind == "pattern" else glob.escape(sought))
        # What a cell wrote counts as present, even if the cell looked for it first.
        missing = [name for name in names or [sought] if name not in self._present]
        files = [file for name in missing for file in selection.files_in(name)]
        if files:
            return Need(cell, sought, files)
        for name in missing if names else []:
            if reason := why_barred(selection.folder, name):
                return Need(cell, name, [name], reason)
        return None


def _name(path: Path, folder: Path) -> str:
    return composed(PurePath(os.path.relpath(path, folder)).as_posix())


def _cause(failure: YahtzeeError) -> str:
    """A failure's message, without its last line of advice on fixing the cell."""
    return str(failure).rpartition("\n")[0]


def _explained(unmet: list[Need]) -> str:
    lines = ["Your notebooks need files that were left out of the site:"]
    for cell, sought, files, reason in unmet[:_MOST_LISTED]:
        if reason:
            lines.append(f"  {cell} needs {printable(sought)}, which {reason}")
        elif files == [sought]:
            lines.append(f"  {cell} needs {printable(sought)}.")
        else:
            lines.append(f"  {cell} looks for {printable(sought)}, and would have found:")
            lines += [f"    {line}" for line in shortened(files)]
    if more := unmet[_MOST_LISTED:]:
        lines.append(f"  and {len(more)} more")
    patterns = {one: None for need in unmet[:_MOST_LISTED] for one in _patterns(need)}
    if patterns:
        options = " ".join(f"--include {shlex.quote(printable(one))}" for one in patterns)
        lines.append(f"To publish them, for anyone to read, add: {options}")
    lines.append(
        "If they are private, move the notebook out of the folder, or change the cell, or give it "
        f'the tag "{SKIPPED}".'
    )
    return "\n".join(lines)


def _patterns(need: Need) -> list[str]:
    """The --include patterns that would publish exactly the needed files."""
    if need.reason:
        return []
    if len(need.files) == 1:
        return need.files
    # A pattern matches files alone, so each folder that it found is named beside it.
    depth = len(PurePosixPath(need.sought).parts)
    if "**" in need.sought:
        return [need.sought]
    tops = {"/".join(file.split("/")[:depth]) for file in need.files}
    if tops == {need.sought} or tops == {*need.files}:
        return [need.sought]
    return sorted(tops) if len(tops) <= _MOST_LISTED else [need.sought, f"{need.sought}/**"]
