"""Which of the package's files the site ships, and their content-hashed names there."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from ..coach.exact.tables import path_of
from ..coach.large_tables import ON_REQUEST
from ..engine.boxes import CLASSIC
from ..engine.errors import YahtzeeError
from ..i18n import language
from ..installation import PACKAGE, STATIC, shipped

# Strategy tables for house rules, by the file names under which the coach asks a site for them.
Tables = dict[str, bytes]

# Paths here are relative to the package. Any file that no list names is shipped.
# The commands and the tools for developers never run in a browser.
_NOT_IN_BROWSERS = ("__main__.py", "cli.py", "installation.py", "lab.py", "site_builder", "tools")
# Only JupyterLite gets these, since they serve notebooks, need NumPy or run a user's code.
_NOT_ON_PAGES = (
    "widgets",
    "coach/solver.py",
    "coach/cores.py",
    "coach/simulation.py",
    "coach/solo_games.py",
    "coach/exact/perfect_games.py",
    "coach/exact/solver.py",
    "coach/exact/state_arrays.py",
    "coach/exact/totals.py",
    "coach/exact/turn_arrays.py",
    "coach/winning/solver.py",
    "coach/tournaments",
    "quiz/checking",
    "classroom/results/details.py",
    "classroom/results/results.py",
)
# JupyterLite doesn't get these, since no public name leads to them.
_ONLY_ON_PAGES = ("analysis", "classroom/scorm", "classroom/teach", "pages")
# The code that reads a class's files is a second download, except for what every page imports.
_CLASS_RESULTS = ("classroom/results",)
_FIRST_DOWNLOAD = ("classroom/results/__init__.py", "classroom/results/protocol.py")
# Few notebooks change the joker rule, so JupyterLite downloads the play page's copies of these.
RARE_TABLES = (path_of(CLASSIC, "free"), path_of(CLASSIC, "none"))


def package_files() -> dict[str, bytes]:
    """The files of our package that JupyterLite gets, by their names in an archive."""
    return _browser_files(_ONLY_ON_PAGES)


def _browser_files(but: Iterable[str]) -> dict[str, bytes]:
    left_out = _existing([*_NOT_IN_BROWSERS, *but])
    left_out += [STATIC, shipped("notebooks"), shipped("site")]
    return {
        name: path.read_bytes()
        for name, path in files_under([PACKAGE], left_out).items()
        if path not in (*ON_REQUEST, *RARE_TABLES) and path.suffix not in (".po", ".mo")
    }


def page_files() -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The files of our package that every page gets, and those that only `teach/` adds."""
    for_teachers = files_under(_existing(_CLASS_RESULTS), _existing(_FIRST_DOWNLOAD))
    files = {
        name: data
        for name, data in _browser_files(_NOT_ON_PAGES).items()
        if name.endswith((".py", ".json"))
    }
    second = {name: files.pop(name) for name in for_teachers if name in files}
    return files, second


def files_under(tops: Iterable[Path], left_out: Iterable[Path] = ()) -> dict[str, Path]:
    """The files at or below `tops` in the package, but not `left_out`, by their archive names."""

    def expanded(paths: Iterable[Path]) -> set[Path]:
        return {path for top in paths for path in (top, *top.rglob("*"))}

    return {
        path.relative_to(PACKAGE.parent).as_posix(): path
        for path in sorted(expanded(tops) - expanded(left_out))
        if path.is_file() and "__pycache__" not in path.parts
    }


def _existing(names: Iterable[str]) -> list[Path]:
    """A list that names a moved file would silently ship it to the wrong place, so that fails."""
    paths = [PACKAGE / name for name in names]
    for path in paths:
        # A folder that has moved can leave its __pycache__ behind.
        if not files_under([path]):
            raise YahtzeeError(f"{path} is missing. Update {__name__}.", code="build_failed")
    return paths


def catalogues() -> list[Path]:
    return sorted(language.FOLDER.glob("*.mo"))


def on_request(tables: Tables | None = None) -> dict[str, str]:
    """The site path of each file that a page downloads only when it needs it, by file name."""
    files = {path.name: path.read_bytes() for path in (*ON_REQUEST, *catalogues())}
    files |= tables or {}
    return {name: f"play/{_versioned_name(name, data)}" for name, data in files.items()}


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def write_versioned(folder: Path, name: str, data: bytes) -> str:
    """Write a file with its hash in its name, so that no cache is ever stale. Returns the name."""
    versioned = _versioned_name(name, data)
    (folder / versioned).write_bytes(data)
    return versioned


def _versioned_name(name: str, data: bytes) -> str:
    stem, _, ending = name.partition(".")
    return f"{stem}-{digest(data)}.{ending}"
