"""Runs as `sitecustomize` in the site's Python: reads each module of a zip once, not twice.

Fault: `zipimport` reads and unmarshals a module just to learn its file name, and then again to run
it. Python 3.14's standard library is a zip in Pyodide, and the second reading slows every start.
Guard: tests/site_builder/test_patches.py looks for the fault, and counts the readings.
Can go: when `zipimporter.get_filename` no longer loads the module.
"""

from types import CodeType
from zipimport import _get_module_code, zipimporter  # type: ignore[attr-defined]

# The code of the module that was last looked for, which is nearly always the next to run.
_last: dict[tuple[zipimporter, str], CodeType] = {}


def get_filename(importer: zipimporter, fullname: str) -> str:
    _last.clear()
    path: str
    _last[importer, fullname], _, path = _get_module_code(importer, fullname)
    return path


def get_code(importer: zipimporter, fullname: str) -> CodeType:
    return _last.pop((importer, fullname), None) or _get_module_code(importer, fullname)[0]


if __name__ == "sitecustomize":
    zipimporter.get_filename = get_filename  # type: ignore[method-assign, assignment]
    zipimporter.get_code = get_code  # type: ignore[method-assign, assignment]
