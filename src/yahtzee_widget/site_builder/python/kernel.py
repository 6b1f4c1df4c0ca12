"""`wheels/`: the Python of a notebook, with bytecode for what the lessons import."""

import base64
import hashlib
import json
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ... import __version__
from ...runtime.left_out import CLASS_LIST_READERS
from ..installation import STATIC, shipped
from ..parts import digest, on_request, package_files, write_versioned
from . import runtime
from .bytecode import archive, compiled, unzipped
from .downloads import PYODIDE
from .late_imports import with_late_imports
from .packages import Package, with_dependencies

FOLDER = "wheels"
_TAG = PYODIDE["python"].replace(".", "")
_LIBRARY = f"/lib/python{_TAG}.zip"
_SITE_PACKAGES = f"/lib/python{PYODIDE['python']}/site-packages"
# For completion, %pip, the debugger and class lists. on_demand.py gets each when it is imported.
_ON_DEMAND = ("jedi", "micropip", "parso", "prompt_toolkit", "wcwidth", *CLASS_LIST_READERS)
_LEXERS = "pygments_lexers"


class _Wheel(NamedTuple):
    stem: str
    version: str
    files: dict[str, bytes]


def write_python(site: Path, carried: list[Path], added: Sequence[Package] = ()) -> dict[str, Any]:
    """Returns the settings of js/src/jupyter/site/python.ts, with paths from the site's top."""
    folder = site / FOLDER
    folder.mkdir()
    library = runtime.standard_library()
    for name in ("on_demand.py", "output_limit.py"):
        library[f"yahtzee_{name}"] = Path(__file__).with_name(name).read_bytes()
    wheels = [*map(_read, carried), _spare_lexers(carried), _ours()]
    used = set(precompiled_modules())
    sources = {f"{_LIBRARY}/{n}": data for n, data in library.items() if _is_used(n, used)}
    for wheel in wheels:
        sources |= {f"{_SITE_PACKAGES}/{n}": d for n, d in wheel.files.items() if _is_used(n, used)}
    code = compiled(sources)

    # The source stays beside the bytecode, for tracebacks, `??` and completion.
    library |= {f"{n}c": code[f"{_LIBRARY}/{n}"] for n in library if _is_used(n, used)}
    for wheel in wheels:
        names = [name for name in wheel.files if _is_used(name, used)]
        wheel.files.update({_cached(name): code[f"{_SITE_PACKAGES}/{name}"] for name in names})
    packages = {wheel.stem: _write_wheel(folder, wheel) for wheel in wheels}
    late = {stem: packages[stem] for stem in _ON_DEMAND} | {"pygments": packages[_LEXERS]}
    lock = json.loads((site / runtime.FOLDER / runtime.LOCK).read_text())
    lock["packages"] = {entry["name"]: entry for entry in packages.values()}
    on_demand = {stem: [entry["file_name"]] for stem, entry in late.items()}
    lock["packages"] |= {one.name: _write_added(folder, one) for one in added}
    for one in added:
        needed = reversed(with_dependencies(one, list(added)))
        files = [lock["packages"][other.name]["file_name"] for other in needed]
        for module in one.imports:  # Several may share a namespace.
            on_demand.setdefault(module, []).extend(files)
    return {
        "pyodide": f"{runtime.FOLDER}/",
        "wheels": f"{FOLDER}/",
        "library": write_versioned(folder, "library.zip", _zipped(library)),
        "lock": lock,
        "atStart": sorted(p["name"] for p in packages.values() if p not in late.values()),
        "onDemand": on_demand,
        "onRequest": on_request(),
    }


def class_list_readers(site: Path) -> dict[str, str]:
    """By name, the paths in the site of the wheels that the teacher's page shares."""
    found = (
        (name, path) for name in CLASS_LIST_READERS for path in site.glob(f"{FOLDER}/{name}-*")
    )
    return {f"{name}.whl": f"{FOLDER}/{path.name}" for name, path in found}


def precompiled_modules() -> list[str]:
    lines = (shipped("site") / "precompiled.txt").read_text().splitlines()
    return [name for line in lines if not line.startswith("#") for name in line.split()]


def _is_used(file: str, used: set[str]) -> bool:
    module = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    return file.endswith(".py") and (module in used or module.startswith("yahtzee_"))


def _cached(source: str) -> str:
    folder, slash, name = source.rpartition("/")
    return f"{folder}{slash}__pycache__/{name.removesuffix('.py')}.cpython-{_TAG}.pyc"


def _is_spare_lexer(name: str) -> bool:
    """Hundreds of languages that only `IPython.display.Code` may ask for."""
    folder, _, file = name.rpartition("/")
    return folder == "pygments/lexers" and file not in ("__init__.py", "_mapping.py", "python.py")


def _is_unused_stub(name: str) -> bool:
    """Over half of Jedi is type stubs for Python 2, and for packages that no site has."""
    folders = ("django-stubs", "typeshed/third_party", "typeshed/stdlib/2")
    is_spare = name.startswith(tuple(f"jedi/third_party/{folder}/" for folder in folders))
    # The standard library's stubs import this one, and Jedi fails without its folder.
    return is_spare and not name.endswith("/typing_extensions.pyi")


def _read(path: Path) -> _Wheel:
    """Without its Jupyter extensions, which the page loads from `lite/`."""
    stem, version, *_ = path.name.split("-")
    left_out = (f"{stem}-{version}.data/", f"{stem}/labextension/", f"{stem}/nbextension/")
    files = {
        name: data
        for name, data in unzipped(path.read_bytes()).items()
        if not (name.startswith(left_out) or _is_unused_stub(name) or _is_spare_lexer(name))
    }
    return _Wheel(stem, version, with_late_imports(files))


def _spare_lexers(carried: list[Path]) -> _Wheel:
    pygments = next(path for path in carried if path.name.startswith("pygments-"))
    files = {n: data for n, data in unzipped(pygments.read_bytes()).items() if _is_spare_lexer(n)}
    return _new(_LEXERS, pygments.name.split("-")[1], files)


def _ours() -> _Wheel:
    """From the installed files, since an installed package has no wheel to copy."""
    files = {name: path.read_bytes() for name, path in package_files()}
    files["yahtzee_widget/static/widget.js"] = (STATIC / "widget.js").read_bytes()
    return _new("yahtzee_widget", __version__, files)


def _new(stem: str, version: str, files: dict[str, bytes]) -> _Wheel:
    info = f"{stem}-{version}.dist-info"
    about = f"Metadata-Version: 2.1\nName: {stem.replace('_', '-')}\nVersion: {version}\n"
    tags = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    described = files | {f"{info}/METADATA": about.encode(), f"{info}/WHEEL": tags}
    return _Wheel(stem, version, described)


def _write_wheel(folder: Path, wheel: _Wheel) -> dict[str, Any]:
    """Returns its entry in the lock file. What it needs is there by then, so none is listed."""
    record = f"{wheel.stem}-{wheel.version}.dist-info/RECORD"
    files = {name: data for name, data in wheel.files.items() if name != record}
    lines = [f"{name},sha256={_record_hash(data)},{len(data)}" for name, data in files.items()]
    data = _zipped(files | {record: "\n".join([*lines, f"{record},,"]).encode()})
    # The build tag, which must start with a digit, keeps a cached wheel from passing for this one.
    name = f"{wheel.stem}-{wheel.version}-0{digest(data)}-py3-none-any.whl"
    (folder / name).write_bytes(data)
    return {
        "name": wheel.stem.replace("_", "-").lower(),
        "version": wheel.version,
        "file_name": name,
        "sha256": hashlib.sha256(data).hexdigest(),
        "install_dir": "site",
        "package_type": "package",
        "depends": [],
        "imports": [],
    }


def _write_added(folder: Path, package: Package) -> dict[str, Any]:
    """Byte for byte, in a folder named by its hash. Its entry is there for %pip."""
    data = package.path.read_bytes()
    name = f"{digest(data)}/{package.path.name}"
    (folder / name).parent.mkdir()
    (folder / name).write_bytes(data)
    is_wheel = name.endswith(".whl")
    return {
        "name": package.name,
        "version": package.version,
        "file_name": name,
        "sha256": hashlib.sha256(data).hexdigest(),
        "install_dir": "site" if is_wheel else "dynlib",
        "package_type": "package" if is_wheel else "shared_library",
        "depends": package.depends,
        "imports": [],
    }


def _record_hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()


def _zipped(files: dict[str, bytes]) -> bytes:
    return archive(files, zipfile.ZIP_DEFLATED)
