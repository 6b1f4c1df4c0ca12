"""The play page has a trimmed standard library. If it lacks a module, this fetches the rest.

What reads a class's files comes that way by design. For any other module that only spares a
visitor, and the tests fail if it is ever needed.
"""

import sys
import zipimport
from importlib.machinery import ModuleSpec
from pathlib import Path

from .. import assets

# By bundle, the file that names its modules. Only the teacher's page needs the first.
CLASSROOM, WHOLE = "classroom.zip", "python_stdlib.zip"
LISTS = {
    CLASSROOM: "yahtzee_widget/runtime/classroom.txt",
    WHOLE: "yahtzee_widget/runtime/left_out.txt",
}
LIST = LISTS[WHOLE]
# Each comes in a wheel of its own, when the teacher's page first reads a class list.
CLASS_LIST_READERS = ("chardet", "et_xmlfile", "openpyxl")


class _Finder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name in CLASS_LIST_READERS:
            return _find_in(f"{name}.whl", name)
        # Python also tries for modules that no Pyodide has.
        for bundle, names in LISTS.items():
            if name in assets.read(Path(__file__).with_name(Path(names).name)).decode().split():
                return _find_in(bundle, name)
        return None


def _find_in(bundle: str, name: str) -> ModuleSpec | None:
    if not (kept := Path("/tmp", bundle)).exists():
        kept.write_bytes(assets.read(kept))
    folder = kept.joinpath(*name.split(".")[:-1])
    return zipimport.zipimporter(str(folder)).find_spec(name)


def fetch_when_missed() -> None:
    sys.meta_path.append(_Finder())
