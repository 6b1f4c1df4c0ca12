"""Writes `wheels/`: the Python of JupyterLite's kernel, with bytecode for what lessons import."""

import gzip
import hashlib
import json
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ... import __version__
from ...installation import STATIC, WIDGET_SCRIPTS, shipped
from ...runtime.left_out import CLASS_LIST_READERS
from .. import compat
from ..compat.jupyterlite import loaded_once, with_late_imports, without_unused_stubs
from ..compat.latex2mathml import with_lean_maths
from ..compat.pyodide import with_quick_metadata
from ..shipping import RARE_TABLES, Tables, digest, on_request, package_files, write_versioned
from . import runtime
from .cache import archive, cached, unzipped
from .downloads import PYODIDE
from .packages import Package, with_dependencies

FOLDER = "wheels"
_TAG = PYODIDE["python"].replace(".", "")
_LIBRARY = "library.zip"
# The packages that every kernel imports, as gzipped zips. The browser unpacks these much sooner
# than Pyodide would install their wheels. Ours is apart, since it changes more often.
_THEIRS, _OURS = "packages.bin", "yahtzee_widget.bin"
# Where Pyodide puts the standard library and the wheels. Tracebacks show these paths.
_LIBRARY_PATH = f"/lib/python{_TAG}.zip"
_SITE_PACKAGES = f"/lib/python{PYODIDE['python']}/site-packages"
# Only completion, %pip, the debugger, maths in a quiz and class lists use these, so
# compat/on_demand.py installs each when it is first imported.
_ON_DEMAND = ["jedi", "latex2mathml", "micropip", "parso", "prompt_toolkit", "wcwidth"]
_ON_DEMAND += CLASS_LIST_READERS
# A wheel that we split off Pygments: hundreds of lexers that only `IPython.display.Code` uses.
_LEXERS = "pygments_lexers"


class _Wheel(NamedTuple):
    stem: str
    version: str
    files: dict[str, bytes]


def write_python(
    site: Path, carried: list[Path], added: Sequence[Package], tables: Tables
) -> dict[str, Any]:
    """Write the `carried` wheels, ours, and the teacher's `added` packages.

    Returns the settings of js/src/jupyter/site/python.ts, with paths from the site's top.
    """
    folder = site / FOLDER
    folder.mkdir()
    scripts = {name: (STATIC / name).read_bytes() for name in WIDGET_SCRIPTS}
    zips = cached("wheels", lambda: _build(carried, scripts), b"".join(scripts.values()))
    library = write_versioned(folder, _LIBRARY, zips.pop(_LIBRARY))
    at_start = [write_versioned(folder, name, zips.pop(name)) for name in (_THEIRS, _OURS)]
    packages = {}
    for name, data in sorted(zips.items()):
        stem, version = name.split("-")
        # The hash goes in the wheel's build tag, which must start with a digit.
        file = f"{name}-0{digest(data)}-py3-none-any.whl"
        packages[stem] = _write_package(folder, file, data, stem.replace("_", "-").lower(), version)
    late = {stem: packages[stem] for stem in _ON_DEMAND} | {"pygments": packages[_LEXERS]}
    on_demand = {module: [entry["file_name"]] for module, entry in late.items()}
    entries = {entry["name"]: entry for entry in packages.values()}
    for one in added:  # Unchanged, in a folder named by its hash.
        data = one.path.read_bytes()
        entry = _write_package(
            folder, f"{digest(data)}/{one.path.name}", data, one.name, one.version
        )
        entries[one.name] = entry | {"depends": one.depends}
    for one in added:
        needed = reversed(with_dependencies(one, list(added)))
        files = [entries[other.name]["file_name"] for other in needed]
        for module in one.imports:  # Several packages may share a namespace.
            on_demand.setdefault(module, []).extend(files)
    return {
        "pyodide": f"{runtime.FOLDER}/",
        "wheels": f"{FOLDER}/",
        "library": library,
        "lock": json.loads((site / runtime.FOLDER / runtime.LOCK).read_text())
        | {"packages": entries},
        "atStart": at_start,
        "onDemand": on_demand,
        "onRequest": on_request({path.name: path.read_bytes() for path in RARE_TABLES} | tables),
    }


def class_list_readers(site: Path) -> dict[str, str]:
    """The site path of each wheel that `teach/` shares with JupyterLite, by its plain name."""
    found = (
        (name, path) for name in CLASS_LIST_READERS for path in site.glob(f"{FOLDER}/{name}-*")
    )
    return {f"{name}.whl": f"{FOLDER}/{path.name}" for name, path in found}


def _build(carried: list[Path], scripts: dict[str, bytes]) -> dict[str, bytes]:
    """The library, the packages for the start, and each other wheel, as "stem-version"."""
    library = with_quick_metadata(runtime.standard_library())
    library["sitecustomize.py"] = compat.source_of("read_once")
    for name in ("on_demand", "output_limit", "snapshots"):
        library[f"yahtzee_{name}.py"] = compat.source_of(name)
    # An installed package has no wheel to copy, so ours is made from its files.
    ours = package_files() | {
        f"yahtzee_widget/static/{name}": loaded_once(script) for name, script in scripts.items()
    }
    wheels = [*_patched(carried), _new_wheel("yahtzee_widget", __version__, ours)]

    sources = {f"{_LIBRARY_PATH}/{name}": data for name, data in library.items()}
    for wheel in wheels:
        sources |= {f"{_SITE_PACKAGES}/{name}": data for name, data in wheel.files.items()}
    code = runtime.compiled(_to_precompile(sources))

    # The source stays beside the bytecode, for tracebacks, `??` and completion.
    library |= {f"{name}c": pyc for name in library if (pyc := code.get(f"{_LIBRARY_PATH}/{name}"))}
    zips = {_LIBRARY: archive(library, zipfile.ZIP_DEFLATED)}
    at_start: dict[str, dict[str, bytes]] = {_THEIRS: {}, _OURS: {}}
    for stem, version, files in wheels:
        files |= {_pyc_path(n): pyc for n in files if (pyc := code.get(f"{_SITE_PACKAGES}/{n}"))}
        # Pyodide checks the whole wheel by the lock file's hash, and reads no hash from RECORD.
        info = f"{stem}-{version}.dist-info"
        record = f"{info}/RECORD"
        files[record] = "\n".join(f"{name},," for name in sorted({*files, record})).encode()
        if stem in (*_ON_DEMAND, _LEXERS):
            zips[f"{stem}-{version}"] = archive(files, zipfile.ZIP_DEFLATED)
        else:
            files[f"{info}/PYODIDE_SOURCE"] = b"pyodide"  # Or `micropip.list` would leave it out.
            at_start[_OURS if stem == "yahtzee_widget" else _THEIRS] |= files
    return zips | {name: gzip.compress(archive(one), mtime=0) for name, one in at_start.items()}


def _to_precompile(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Our own modules, and those that site/precompiled.txt names."""
    lines = (shipped("site") / "precompiled.txt").read_text().splitlines()
    listed = {name for line in lines if not line.startswith("#") for name in line.split()}

    def is_wanted(path: str) -> bool:
        file = path.removeprefix(f"{_LIBRARY_PATH}/").removeprefix(f"{_SITE_PACKAGES}/")
        return runtime.module_name(file) in listed or file.startswith(("yahtzee_", "sitecustomize"))

    return {
        path: data for path, data in sources.items() if path.endswith(".py") and is_wanted(path)
    }


def _pyc_path(source: str) -> str:
    folder, slash, name = source.rpartition("/")
    return f"{folder}{slash}__pycache__/{name.removesuffix('.py')}.cpython-{_TAG}.pyc"


def _patched(carried: list[Path]) -> list[_Wheel]:
    """Other projects' wheels with our patches, and with the spare lexers in a wheel apart."""
    stock = [_read_wheel(path) for path in carried]
    files = {name: data for wheel in stock for name, data in wheel.files.items()}
    files = without_unused_stubs(with_late_imports(with_lean_maths(files)))
    used = [f"pygments/lexers/{name}.py" for name in ("__init__", "_mapping", "python")]
    spare = [name for name in files if name.startswith("pygments/lexers/") and name not in used]
    if not spare:
        raise compat.outdated_patch("Pygments no longer has pygments/lexers/")
    pygments = next(wheel for wheel in stock if wheel.stem == "pygments")
    lexers = _new_wheel(_LEXERS, pygments.version, {name: files.pop(name) for name in spare})
    wheels = [one._replace(files={n: files[n] for n in one.files if n in files}) for one in stock]
    return [*wheels, lexers]


def _read_wheel(path: Path) -> _Wheel:
    """Leaves out the wheel's Jupyter extensions, which the page loads from `lite/`."""
    stem, version, *_ = path.name.split("-")
    left_out = (f"{stem}-{version}.data/", f"{stem}/labextension/", f"{stem}/nbextension/")
    files = unzipped(path.read_bytes())
    return _Wheel(
        stem, version, {n: data for n, data in files.items() if not n.startswith(left_out)}
    )


def _new_wheel(stem: str, version: str, files: dict[str, bytes]) -> _Wheel:
    info = f"{stem}-{version}.dist-info"
    about = f"Metadata-Version: 2.1\nName: {stem.replace('_', '-')}\nVersion: {version}\n"
    tags = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    described = files | {f"{info}/METADATA": about.encode(), f"{info}/WHEEL": tags}
    return _Wheel(stem, version, described)


def _write_package(folder: Path, file: str, data: bytes, name: str, version: str) -> dict[str, Any]:
    """Write a wheel, or a shared library's zip. Returns its entry for Pyodide's lock file."""
    runtime.write_files(folder, {file: data})
    is_wheel = file.endswith(".whl")
    return {
        "name": name,
        "version": version,
        "file_name": file,
        "sha256": hashlib.sha256(data).hexdigest(),
        "install_dir": "site" if is_wheel else "dynlib",
        "package_type": "package" if is_wheel else "shared_library",
        "depends": [],
        "imports": [],
    }
