"""A pupil's marks and work, packed into cmi.suspend_data. docs/gradebook.md has the format."""

import base64
import json
import zlib
from dataclasses import dataclass
from typing import Any

from ...engine.errors import YahtzeeError
from ...games.links import unpack
from ...quiz.protocol import Outcome

VERSION = 3
# SCORM 1.2's limit for cmi.suspend_data, in characters.
SUSPEND_LIMIT = 4096
# Many platforms keep no more interactions than this.
MOST_QUESTIONS = 250

# A question's mark is its `Item.outcome`, in one character.
UNTRIED, WRONG, FIRST, LATER, SHOWN = ".", "x", "1", "2", "s"
MARKS: dict[Outcome, str] = {
    "open": UNTRIED,
    "wrong": WRONG,
    "first": FIRST,
    "later": LATER,
    "shown": SHOWN,
}
# The mark of each question of a test, until it is handed in.
IN_TEST = "t"
# The mark of the game that the teacher set.
PLAYING, OVER = "g", "G"
_UNMARKED = str.maketrans(WRONG + FIRST + LATER + SHOWN + IN_TEST + OVER, UNTRIED * 5 + PLAYING)


@dataclass
class Progress:
    package: str
    # For each part, a character for each of its questions, or one for a set game.
    marks: list[str]
    # For each part, the short form of its work (see parts.py), or None.
    work: list[Any]
    # Once the set game is over: the score, then (since version 3) the pupil's and bot's points.
    game_result: list[int]
    # How many changes the pupil has made, which shows the later of two copies.
    changes: int = 0
    version: int = VERSION

    @property
    def all_marks(self) -> str:
        return "".join(self.marks)

    @property
    def is_complete(self) -> bool:
        return not {UNTRIED, IN_TEST, PLAYING} & set(self.all_marks)

    @property
    def awaits_hand_in(self) -> bool:
        return IN_TEST in self.all_marks

    @property
    def is_game(self) -> bool:
        return self.all_marks in (PLAYING, OVER)

    @property
    def score(self) -> float | None:
        """From 0 to 100, or None until there is something to mark."""
        marks = self.all_marks
        if not marks:
            return 100  # Moodle grades completion with no score as 0.
        if self.awaits_hand_in:
            return None
        if self.is_game:
            return next(iter(self.game_result), None)
        return round(100 * marks.count(FIRST) / len(marks), 2) if marks.strip(UNTRIED) else None

    @property
    def fits(self) -> bool:
        """Leaves room for one character, which the page adds to make a platform send it again."""
        return len(self.packed()) < SUSPEND_LIMIT

    def has_shape_of(self, blank: "Progress") -> bool:
        """Whether each part has as many marks, of the same kind, as in a `blank` start."""
        ours, blanks = (
            [marks.translate(_UNMARKED) for marks in one.marks] for one in (self, blank)
        )
        return ours == blanks

    def with_free_parts_of(self, blank: "Progress") -> "Progress":
        """Moves the marked parts' work into a package whose unmarked parts have changed."""
        marked = [(marks, work) for marks, work in zip(self.marks, self.work, strict=True) if marks]
        for number, marks in enumerate(blank.marks):
            if not marks:
                marked.insert(number, ("", None))
        all_marks, all_work = [pair[0] for pair in marked], [pair[1] for pair in marked]
        return Progress(blank.package, all_marks, all_work, self.game_result, self.changes)

    def packed(self) -> str:
        """The text for cmi.suspend_data. It may be too long: see `fits`."""
        return pack([VERSION, self.package, self.marks, self.work, self.game_result, self.changes])


def pack(value: object) -> str:
    """Compressed JSON, in characters that no platform lengthens by escaping them."""
    text = json.dumps(value, separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def read_progress(text: str) -> Progress | None:
    """None if the text is damaged, or was written by another program."""
    try:
        found = unpack(text.strip())
    except YahtzeeError:
        return None
    match found:
        case [2, str(package), list(marks), list(work), int() | None as score]:
            progress = Progress(package, marks, work, [] if score is None else [score], version=2)
        case [3, str(package), list(marks), list(work), list(result), int(changes)]:
            progress = Progress(package, marks, work, result, changes)
        case _:
            return None
    result = progress.game_result
    is_sound = (
        len(marks) == len(work)
        and all(isinstance(one, str) for one in marks)
        and all(type(one) is int for one in result)
        and len(result) in ((1, 3) if OVER in marks else (0,))
        and all(0 <= score <= 100 for score in result[:1])
    )
    return progress if is_sound else None
