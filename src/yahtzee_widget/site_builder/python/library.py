"""Builds the pages' Python: our code and the standard modules that it imports, as bytecode."""

import zipfile
from collections.abc import Iterable, Mapping

from ...runtime.left_out import CLASS_LIST_READERS, CLASSROOM, LISTS, MATHS, WHOLE
from ..compat import source_of
from ..compat.latex2mathml import with_lean_maths
from ..compat.pyodide import with_lean_start, without_console_work
from ..shipping import page_files
from .cache import archive, cached, unzipped
from .downloads import wheels
from .imports import imports_in
from .runtime import compiled, imported_by, module_name, standard_library

# Python imports these itself on first use, so no import statement names them.
_IMPLICIT = [f"encodings.{codec}" for codec in ("ascii", "latin_1", "utf_8_sig", "unicode_escape")]
_IMPLICIT += [f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_le", "_be")]
_IMPLICIT_IN_CLASSROOM = [f"encodings.{codec}" for codec in ("cp437", "cp1252", "mac_roman")]
_IMPLICIT_IN_CLASSROOM += ["importlib.readers", "importlib.resources._adapters"]
# Our code imports these only in functions that no page calls.
_ONLY_IN_NOTEBOOKS = {"pandas", "traceback"}
_MATHS_MODULE = "latex2mathml.converter"

# The page library, which a page loads in place of Pyodide's standard library.
MAIN = "library.zip"


def libraries() -> dict[str, bytes]:
    """The page library, and the zips that runtime/left_out.py adds to it on demand, by name."""
    return cached("library", _build)


def _build() -> dict[str, bytes]:
    ours, for_teachers = page_files()
    standard, maths = standard_library(), with_lean_maths(_wheel_files("latex2mathml"))
    # These are shipped as wheels, but the standard modules that they import go in our zips.
    readers = _wheel_files(*CLASS_LIST_READERS)
    importable = ours | for_teachers | maths | readers

    at_start = [*_IMPLICIT, *_modules_used_by(ours)]
    patch = {"sitecustomize.py": source_of("read_once")}
    first = {*ours, *patch, *imported_by(importable, at_start)}
    in_classroom = [*at_start, *_IMPLICIT_IN_CLASSROOM, *_modules_used_by(for_teachers)]
    later = {
        CLASSROOM: {*for_teachers, *imported_by(importable, in_classroom)} - first,
        MATHS: {*maths, *imported_by(importable, [_MATHS_MODULE])} - first,
    }
    used = {name: standard[name] for name in standard.keys() & first.union(*later.values())}
    files = ours | for_teachers | maths | patch | without_console_work(with_lean_start(used))
    code = compiled({name: files[name] for name in _sources(files)}, is_lean=True)

    def contents(names: set[str]) -> dict[str, bytes]:
        bytecode = {f"{name}c": code[name] for name in names & code.keys()}
        return bytecode | {name: files[name] for name in names if not name.endswith(".py")}

    main = contents(first)
    for bundle, names in (later | {WHOLE: standard.keys() - files.keys()}).items():
        main[LISTS[bundle]] = " ".join(sorted(map(module_name, _sources(names)))).encode()
    zips = {bundle: archive(contents(later[bundle]), zipfile.ZIP_DEFLATED) for bundle in later}
    # The page library is gzipped whole, which makes it smaller than compressing each file.
    return zips | {MAIN: archive(main)}


def _wheel_files(*packages: str) -> dict[str, bytes]:
    pinned = wheels()
    return {
        name: data
        for package in packages
        for name, data in unzipped(pinned[package].read_bytes()).items()
        if ".dist-info/" not in name
    }


def _sources(names: Iterable[str]) -> list[str]:
    return [name for name in names if name.endswith(".py")]


def _modules_used_by(files: Mapping[str, bytes]) -> list[str]:
    """The modules in `files`, and those that they import by an absolute name, except the maths."""
    sources = _sources(files)
    imports = (one for name in sources for one in imports_in(files[name]) if not one.is_for_types)
    absolute = {one.module for one in imports if not one.module.startswith(".")}
    return sorted({*map(module_name, sources), *absolute} - _ONLY_IN_NOTEBOOKS - {_MATHS_MODULE})
