"""Downloads a module that the pages' trimmed library lacks, when something imports it.

The readers of a class's files, and the library that draws maths, are meant to come this way. For
any other module this is a safety net for visitors, and the tests fail if it is ever used.
"""

import sys
import zipimport
from importlib.machinery import ModuleSpec
from pathlib import Path

from .. import assets

CLASSROOM, MATHS, WHOLE = "classroom.zip", "maths.zip", "python_stdlib.zip"
# For each zip, the file in the trimmed library that lists its modules. The site's build writes it.
LISTS = {name: f"yahtzee_widget/runtime/{name}.txt" for name in (CLASSROOM, MATHS, WHOLE)}
# `teach/` downloads each of these as a wheel, when it first reads a class list.
CLASS_LIST_READERS = ("chardet", "et_xmlfile", "openpyxl")

_DOWNLOADS = Path("/tmp")


class _Finder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name in CLASS_LIST_READERS:
            return _find_in(f"{name}.whl", name)
        # A standard module may be in two zips, so one that has been downloaded comes first.
        for bundle in sorted(LISTS, key=lambda bundle: not (_DOWNLOADS / bundle).exists()):
            listing = Path(__file__).with_name(Path(LISTS[bundle]).name)
            if name in assets.read(listing).decode().split():
                return _find_in(bundle, name)
        return None  # Python also tries to import modules that no Pyodide has.


def _find_in(bundle: str, name: str) -> ModuleSpec | None:
    if not (path := _DOWNLOADS / bundle).exists():
        path.write_bytes(assets.read(path))
    folder = path.joinpath(*name.split(".")[:-1])
    return zipimport.zipimporter(str(folder)).find_spec(name)


def fetch_when_missed() -> None:
    sys.meta_path.append(_Finder())
