"""`--with`: fetches a teacher's packages and their dependencies, for the site's Python."""

import email
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from ...engine.errors import YahtzeeError
from . import downloads, runtime


class Package(NamedTuple):
    name: str
    version: str
    path: Path
    source: str
    imports: list[str]
    depends: list[str]


def read_requirements(texts: Iterable[str]) -> list[Requirement]:
    """Split each text at its commas, except those inside extras or between version limits."""
    found: list[Requirement] = []
    for text in texts:
        parts = [part for part in re.split(r",(?![^\[]*\]|\s*[<>=!~])", text) if part.strip()]
        found += map(_requirement, parts or [text])
    return found


def _requirement(text: str) -> Requirement:
    try:
        wanted = Requirement(text.strip())
    except InvalidRequirement:
        wanted = None
    if not wanted or wanted.url or wanted.marker or wanted.name.endswith(".whl"):
        raise YahtzeeError(
            f"--with takes names of packages, like numpy,pandas or tabulate==0.9.0, not {text!r}.",
            code="bad_argument",
        )
    return wanted


def gather(wanted: list[Requirement], carried: Mapping[str, str]) -> list[Package]:
    """Resolve and fetch `wanted`. `carried` has the fixed versions of what every site holds.

    pip can't do the resolving: it knows nothing of Pyodide's builds, and it evaluates a package's
    environment markers for this machine rather than for the browser.
    """
    if not wanted:
        return []
    lock = runtime.stock_lock()
    builds = {str(canonicalize_name(name)): entry for name, entry in lock["packages"].items()}
    platform = f"pyemscripten_{lock['info']['abi_version']}_wasm32"
    found: dict[str, Package] = {}
    seen: set[tuple[str, str]] = set()
    queue = [(one, "--with") for one in wanted]
    for one, needed_by in queue:  # The loop appends to this list.
        name = str(canonicalize_name(one.name))
        if name not in carried and name not in found:
            found[name] = _get(one, needed_by, builds.get(name), platform)
        version = carried.get(name) or found[name].version
        if not one.specifier.contains(version, prereleases=True):
            remedy = (
                "Every site has that version, so ask for what suits it."
                if name in carried
                else f"Give --with a version of {name} that suits both."
            )
            raise YahtzeeError(
                f"{needed_by} needs {one}, but the site has {name} {version}. {remedy}",
                code="bad_argument",
            )
        for extra in ["", *sorted(one.extras)]:
            if name in found and (name, extra) not in seen:
                seen.add((name, extra))
                needs = list(_needs(found[name], extra, builds))
                found[name].depends.extend(canonicalize_name(need.name) for need in needs)
                queue += [(need, name) for need in needs]
    return [
        package._replace(depends=sorted(found.keys() & set(package.depends) - {name}))
        for name, package in sorted(found.items())
    ]


def _get(
    wanted: Requirement, needed_by: str, build: dict[str, Any] | None, platform: str
) -> Package:
    """Prefer Pyodide's own build of a package to PyPI's, since those builds are tested together."""
    name, trouble = str(canonicalize_name(wanted.name)), ""
    if build and wanted.specifier.contains(build["version"], prereleases=True):
        try:
            path = downloads.pyodide_build(build["file_name"], build["sha256"])
            return Package(name, build["version"], path, "Pyodide", modules_in(path), [])
        except downloads.UnreachableError as error:
            trouble = f"{error}\n"
    needed = "" if needed_by == "--with" else f" (which {needed_by} needs)"
    source = "PyPI, since Pyodide's own build didn't download" if trouble else "PyPI"
    trouble += (
        f"pip found no wheel of {wanted}{needed} that runs in a browser. It must be pure Python, "
        "or built for Pyodide. Check the name and the network."
    )
    path = downloads.index_wheel(f"{name}{wanted.specifier}", platform, trouble)
    return Package(name, path.name.split("-")[1], path, source, modules_in(path), [])


def _needs(package: Package, extra: str, builds: Mapping[str, Any]) -> Iterator[Requirement]:
    """The dependencies that a package, or one of its extras, has in a browser."""
    if package.source == "Pyodide" and not extra:
        yield from map(Requirement, builds[package.name]["depends"])
        return
    with zipfile.ZipFile(package.path) as wheel:
        about = [name for name in wheel.namelist() if name.endswith(".dist-info/METADATA")]
        text = wheel.read(min(about, key=len)) if about else b""
    python = downloads.PYODIDE["python"]
    browser = {
        "extra": extra,
        "implementation_name": "cpython",
        "os_name": "posix",
        "platform_machine": "wasm32",
        "platform_python_implementation": "CPython",
        "platform_system": "Emscripten",
        "python_full_version": f"{python}.0",
        "python_version": python,
        "sys_platform": "emscripten",
    }
    for need in map(Requirement, email.message_from_bytes(text).get_all("Requires-Dist", [])):
        if not need.marker or need.marker.evaluate(browser):
            need.marker = None
            yield need


def modules_in(wheel: Path) -> list[str]:
    """The top-level modules of a wheel. A shared library's zip has none."""
    if wheel.suffix != ".whl":
        return []
    with zipfile.ZipFile(wheel) as zipped:
        return sorted(top_modules(zipped.namelist()))


def top_modules(files: Iterable[str]) -> set[str]:
    tops = (name.partition("/") for name in files if name.endswith((".py", ".so")))
    names = {top if slash else top.partition(".")[0] for top, slash, _ in tops}
    return {name for name in names if name.isidentifier()}


def with_dependencies(package: Package, packages: list[Package]) -> list[Package]:
    by_name, found = {one.name: one for one in packages}, [package]
    for one in found:  # The loop appends to this list.
        found += [by_name[name] for name in one.depends if by_name[name] not in found]
    return found
