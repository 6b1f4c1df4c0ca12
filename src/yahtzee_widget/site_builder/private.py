"""Notebooks of answers and pupils' notebooks, which are published only on request."""

import json
import re
from pathlib import Path

# In English, German, Spanish and French. Moodle, Canvas, Teams and nbgrader use the first line's.
_WORDS = re.compile(
    r"""\b(assignsubmission|submissions?|submitted
    |answers?|answerkeys?|solutions?|key$|hand(ed)?\ ?ins?
    |\w*l(ö|oe)sung(en)?|antworten|abgaben?
    |soluci[oó]n(es)?|respuestas|entregas?
    |corrig[eé]s?|r[eé]ponses|rendus?)\b""",
    re.VERBOSE,
)


def is_private(name: str, path: Path) -> bool:
    """`name` is the notebook's path from the top of the teacher's folder."""
    parts = name.rpartition(".")[0].split("/")
    return any(_WORDS.search(_in_words(part)) for part in parts) or _came_from_a_site(path)


def _in_words(part: str) -> str:
    """For "Week1_AnswerKey" it gives "week answer key"."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", part)
    return " ".join(re.findall(r"[^\W\d_]+", spaced.lower()))


def _came_from_a_site(path: Path) -> bool:
    """Only the build writes this record, so the notebook was downloaded from JupyterLite."""
    try:
        return "shipped" in json.loads(path.read_bytes())["metadata"]["yahtzee_widget"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return False
