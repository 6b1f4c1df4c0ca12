"""Which words of a notebook are in the catalogue, and that notebook in another language.

Its prose is translated a paragraph at a time. Its code stays as it is, so that work and results
are the same in every language: a quiz looks up its titles and tasks as it shows them.
"""

import ast
import re
from collections.abc import Iterator, Mapping
from typing import Any

from ..i18n import Language
from ..i18n.language import VARIABLE

Notebook = Mapping[str, Any]

_BETWEEN_PARAGRAPHS = "\n\n"


def needs_no_python(notebook: Notebook) -> bool:
    """Whether it hides all its code. Those are the lessons of ours that are translated."""
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    return all(cell["metadata"].get("jupyter", {}).get("source_hidden") for cell in code)


def messages_in(notebook: Notebook) -> Iterator[str]:
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            yield from (one for one in source.split(_BETWEEN_PARAGRAPHS) if re.search(r"\w", one))
        else:
            yield from _tasks_in(ast.parse(source))


def translated_prose(source: str, say: Language) -> str:
    return _BETWEEN_PARAGRAPHS.join(map(say.from_lesson, source.split(_BETWEEN_PARAGRAPHS)))


def language_cell(say: Language) -> dict[str, Any]:
    """For the top of a translated notebook, so that its tables speak that language too."""
    return {
        "cell_type": "code",
        "id": "language",
        "metadata": {"jupyter": {"source_hidden": True}},
        "source": f'# {say.name}\nimport os\n\nos.environ["{VARIABLE}"] = "{say.code}"',
        "outputs": [],
        "execution_count": None,
    }


def _tasks_in(code: ast.AST) -> Iterator[str]:
    """Arguments that are a title, or that start a sentence, as no box's or player's name does."""
    calls = [node for node in ast.walk(code) if isinstance(node, ast.Call)]
    given = [("", value) for call in calls for value in call.args]
    given += [(keyword.arg or "", keyword.value) for call in calls for keyword in call.keywords]
    for name, value in sorted(given, key=lambda pair: pair[1].lineno):
        text = value.value if isinstance(value, ast.Constant) else None
        if isinstance(text, str) and (name == "title" or re.match(r"[A-Z]\S* ", text)):
            yield text
