"""`yahtzee-widget build-site`: checks the options, and takes the build's steps in order."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .. import __version__
from ..engine.errors import YahtzeeError
from ..i18n.language import all_languages
from ..installation import STATIC
from .folder import replacing
from .lite import write_lite
from .notebooks.dependencies import check_imports
from .notebooks.lessons import write_lessons
from .notebooks.running import run_lessons
from .notebooks.selection import Selection, report
from .pages import (
    titled,
    write_home,
    write_offline,
    write_pages,
    write_play,
    write_rules,
    write_teach,
)
from .python import downloads
from .python.packages import Package, gather, modules_in, read_requirements
from .python.runtime import write_pyodide
from .scorm import write_scorm

_STEPS = 6
_LONGEST_TITLE = 80
# JupyterLite's kernel provides substitutes for these, so --with mustn't add the real ones.
_STAND_INS = {"ipykernel": "6.9.2", "piplite": "0.8.8", "widgetsnbextension": "4.0.15"}


def build_site(
    out: Path,
    notebooks: Path | None = None,
    *,
    title: str | None = None,
    only_mine: bool = False,
    packages: Sequence[str] = (),
    include: Sequence[str] = (),
) -> None:
    out = out.expanduser().resolve()
    notebooks = notebooks and notebooks.expanduser().resolve()
    if notebooks and (out.is_relative_to(notebooks) or notebooks.is_relative_to(out)):
        raise YahtzeeError(
            "The site and your notebooks need folders that aren't in each other.",
            code="bad_argument",
        )
    if only_mine and not notebooks:
        raise YahtzeeError(
            "--only-mine leaves out our course, so name yours with --notebooks DIR.",
            code="bad_argument",
        )
    if include and not notebooks:
        raise YahtzeeError(
            "--include names files in your folder, so add --notebooks DIR.", code="bad_argument"
        )
    title, wanted = _read_title(title), read_requirements(packages)
    try:
        own = Selection(notebooks, include, only_mine) if notebooks else None
        with titled(title), replacing(out, bool(own), bool(title or wanted)) as (site, work):
            for number, step in enumerate(_build(site, work, own, only_mine, wanted), 1):
                print(f"[{number}/{_STEPS}] {step}", flush=True)
    except OSError as error:
        raise YahtzeeError(
            f"Can't build the site: {error.strerror or error} ({error.filename or out}). Any "
            "earlier site is unchanged. Check that the folder is writable and has space.",
            code="cannot_write",
        ) from error
    size = sum(path.stat().st_size for path in out.rglob("*") if path.is_file())
    if own:
        print(report(own))
    print(f"The site is in {out} ({size / 1e6:.0f} MB).", flush=True)


def _read_title(given: str | None) -> str:
    title = " ".join((given or "").split())
    # Bytes that the terminal couldn't decode arrive as surrogates.
    is_text = not any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in title)
    if given is not None and not (is_text and 0 < len(title) <= _LONGEST_TITLE):
        raise YahtzeeError(
            f'--title takes 1 to {_LONGEST_TITLE} characters of text, like "Year 9 probability".',
            code="bad_argument",
        )
    return title


def _build(
    site: Path,
    work: Path,
    own: Selection | None,
    only_mine: bool,
    wanted: list[Requirement],
) -> Iterator[str]:
    """Build into `site`, yielding each step's name before taking it."""
    yield "Reading the lessons"
    lessons = write_lessons(own.files if own else {}, work / "files", only_mine)
    yield "Getting Pyodide, through npm or from the cache"
    write_pyodide(site)
    yield "Getting the wheels, through pip or from the cache"
    wheels = downloads.wheels()
    added, modules, packages = _add_packages(wanted, wheels)
    # Fail early, before the slow run. Modules that were left out pass for now, since only the run
    # shows which of them the notebooks reach.
    if own:
        check_imports(work / "files", own.files, modules | {*own.left_out_modules()}, packages)
    yield "Running the lessons, for their pages"
    paged = [lesson for lesson in lessons if not lesson.is_play]
    runs = run_lessons(paged, work / "files", work / "run", own)
    if own:
        check_imports(work / "files", own.files, modules, packages, own.left_out_modules())
    for remark in (remark for run in runs.values() for remark in run.remarks):
        print(f"      {remark}", flush=True)
    tables = {name: data for run in runs.values() for name, data in run.tables.items()}
    yield "Building JupyterLite"
    write_lite(site, work, wheels, lessons, own.files if own else {}, added, tables)
    yield "Writing the pages: home, rules, play, teach and the lessons"
    runtime = write_play(site, tables)
    play_notebook = next((lesson for lesson in lessons if lesson.is_play), None)
    for say in all_languages():
        cards = write_pages(site, runs, work / "files", runtime, say)
        write_home(site, cards, say, play_notebook)
        write_rules(site, say)
        write_teach(site, runtime, say)
        write_scorm(site, runs, work / "files", runtime, say)
    # Other people's pages link to embed.js, so its name has no hash.
    (site / "embed.js").write_bytes((STATIC / "embed.js").read_bytes())
    write_offline(site, tables)
    (site / ".nojekyll").touch()  # GitHub Pages would leave out names that start with "_".


def _add_packages(
    wanted: list[Requirement], wheels: dict[str, Path]
) -> tuple[list[Package], set[str], set[str]]:
    """Fetch the --with packages. Also returns the names of all the site's modules and packages."""
    carried = {str(canonicalize_name(n)): path.name.split("-")[1] for n, path in wheels.items()}
    carried |= _STAND_INS | {"yahtzee-widget": __version__}
    added = gather(wanted, carried)
    for one in added:
        size = one.path.stat().st_size / 1e6
        print(f"      {one.name} {one.version}, from {one.source} ({size:.1f} MB)", flush=True)
    modules = {module for path in wheels.values() for module in modules_in(path)}
    modules |= {module for one in added for module in one.imports}
    return added, modules, {*carried, *(one.name for one in added)}
