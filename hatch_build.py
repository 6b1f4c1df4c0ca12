"""Compiles each language's `.po` file as the package is built, so that running needs no Babel."""

import json
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FOLDER = Path(__file__).parent / "src" / "yahtzee_widget" / "i18n"
# As i18n/language.py names them, which can't be imported before the build.
_NAMING_A_BOX = ("a box", "other names for a box")


def compile_languages(folder: Path = FOLDER) -> None:
    """Beside the catalogues goes an index, for what must be known without loading any."""
    for old in folder.glob("*.mo"):
        old.unlink()
    index = {}
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
        with path.with_suffix(".mo").open("wb") as file:
            write_mo(file, catalogue)
        boxes: dict[str, list[str]] = {}
        for message in catalogue:
            if message.context in _NAMING_A_BOX and message.string and not message.fuzzy:
                boxes.setdefault(str(message.id), []).extend(str(message.string).split(", "))
        name = Locale.parse(path.stem).get_display_name() or path.stem
        index[path.stem] = {"name": name[0].upper() + name[1:], "boxes": boxes}
    (folder / "languages.json").write_text(json.dumps(index))


class Languages(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_languages()


if __name__ == "__main__":
    compile_languages()
