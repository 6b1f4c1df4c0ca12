"""Gathers every message into one catalogue, and brings each language's `.po` file up to date."""

import ast
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from ..i18n.catalogue import FRONT_END, TO_YOU
from ..i18n.language import BOX, FOLDER, LESSON, NICKNAMES
from ..installation import PACKAGE
from ..site_builder.notebooks.lessons import BETWEEN_PARAGRAPHS, needs_no_python

_ROOT = PACKAGE.parent.parent
_HEADER = "# yahtzee-widget in {name}. docs/languages.md says how to translate.\n"

_PYTHON = {"msg": None, "msg_in": ((1, "c"), 2), "plural": (1, 2), "refusal": (2,)}
# A table's narration reads the same in English for "You" as for a name, but other languages need a
# second form. Messages with start, win or score already have one for each.
_PLAYER_ACTION = r"\{player\} (?!(start|win|score)s?\b)"
# A folder, its files, Babel's reader for them, the functions that it looks for, and a context.
_SOURCES: list[tuple[str, str, str, Any, str | None]] = [
    ("src", "*.py", "python", _PYTHON, None),
    ("js/src", "*.ts*", "javascript", {"t": None, "plural": (1, 2)}, FRONT_END),
    ("site", "*.html", "jinja2.ext:babel_extract", {"t": None}, None),
]


def extract() -> Catalog:
    catalogue = Catalog()

    def add(english: Any, path: Path, context: str | None) -> None:
        # No line number, so that an edit elsewhere in the file changes no catalogue.
        place: Any = (path.relative_to(_ROOT).as_posix().removeprefix(f"src/{PACKAGE.name}/"), None)
        message = catalogue.add(english, locations=[place], context=context)
        message.flags.clear()  # Babel takes a percent sign for a format.

    for folder, pattern, method, keywords, own_context in _SOURCES:
        for path in sorted((_ROOT / folder).rglob(pattern)):
            found = extract_from_file(method, path, keywords, options={"silent": "false"})
            is_narration = path.is_relative_to(PACKAGE / "table")
            for _, english, _, context in found:
                add(english, path, own_context or context)
                if context == BOX:
                    add(english, path, NICKNAMES)
                if is_narration and re.match(_PLAYER_ACTION, str(english)):
                    add(english, path, TO_YOU)
    for path in sorted((_ROOT / "notebooks").glob("*.ipynb")):
        if needs_no_python(notebook := json.loads(path.read_bytes())):
            for english in _messages_in(notebook):
                add(english, path, LESSON)
    return catalogue


def _messages_in(notebook: dict[str, Any]) -> Iterator[str]:
    """A lesson's paragraphs, and the titles and tasks in its code."""
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            yield from (one for one in source.split(BETWEEN_PARAGRAPHS) if re.search(r"\w", one))
        else:
            yield from _tasks_in(ast.parse(source))


def _tasks_in(code: ast.AST) -> Iterator[str]:
    """String arguments that are a `title` or start like a sentence, unlike any box's name."""
    calls = [node for node in ast.walk(code) if isinstance(node, ast.Call)]
    given = [("", value) for call in calls for value in call.args]
    given += [(keyword.arg or "", keyword.value) for call in calls for keyword in call.keywords]
    for name, value in sorted(given, key=lambda pair: pair[1].lineno):
        text = value.value if isinstance(value, ast.Constant) else None
        if isinstance(text, str) and (name == "title" or re.match(r"[A-Z]\S* ", text)):
            yield text


def update(code: str, template: Catalog) -> int:
    """Update a language's .po file, or create it. Returns how many messages are untranslated."""
    path = FOLDER / f"{code}.po"
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    else:
        header = _HEADER.format(name=Locale.parse(code).english_name)
        catalogue = Catalog(code, project="yahtzee-widget", header_comment=header, fuzzy=False)
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        message.flags &= {"fuzzy"}
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True)
    return sum(not is_translated(message) for message in catalogue if message.id)


def is_translated(message: Any) -> bool:
    forms = message.string if message.pluralizable else [message.string]
    return all(forms) and not message.fuzzy


def main(new: list[str]) -> None:
    template = extract()
    for code in sorted({*new, *(path.stem for path in FOLDER.glob("*.po"))}):
        try:
            left = update(code, template)
        except (UnknownLocaleError, ValueError) as error:
            sys.exit(f"Can't update {code}.po: {error}. A language's code is like sv or pt_BR.")
        print(f"{FOLDER / code}.po: {left} of {len(template)} messages to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
