"""A package's id, by which a pupil's suspended work is known to belong to it."""

import json
import re
from collections.abc import Sequence
from hashlib import sha256

from ...runtime.lesson_protocol import Step
from . import games, quizzes
from .protocol import ScormPart


def package_id(steps: Sequence[Step], parts: Sequence[ScormPart]) -> str:
    """A hash of what is marked, and one of the rest. Titles and explanations are in neither."""
    marked = [_identity(part) for part in parts if part["role"] != "free"]
    free = [[n, step["id"]] for n, step in enumerate(steps) if parts[n]["role"] == "free"]
    return f"{_hash(marked)}-{_hash(free)[:6]}"


def marks_same_work(one: str, other: str) -> bool:
    return one.partition("-")[0] == other.partition("-")[0]


def version_2_id(steps: Sequence[Step], parts: Sequence[ScormPart]) -> str:
    """The id in suspended work of version 2: a hash of whole documents of that version."""
    documents = [_in_version_2(part["document"]) for part in parts]
    return _hash([[step["id"], text] for step, text in zip(steps, documents, strict=True)])


def _in_version_2(document: str) -> str:
    """That version had a space for a teacher's line breaks. An escaped backslash is no break."""
    flat = re.sub(r"(\\\\)|(?:\\n)+", lambda found: found[1] or " ", document)
    return re.sub(r'"version": \d+', '"version": 2', flat)


def _identity(part: ScormPart) -> object:
    if part["role"] == "quiz":
        return [item.identity for item in quizzes.quiz_of(part["document"]).items]
    return games.set_position(games.game_of(part["document"]), part["is_fresh"])


def _hash(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
