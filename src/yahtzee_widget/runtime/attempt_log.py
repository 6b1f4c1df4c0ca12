"""The games that were begun in one browser. It outlives them, so deleting one undoes nothing."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.players import identity
from ..games.formats.setups import is_unnamed

# After this many, it is a whole history that is being gone through.
_MOST_SEARCHES = 50


class Go(NamedTuple):
    # What `GameSummary` calls them.
    dice: str
    id: str
    # When its first move was made, in milliseconds.
    time: float
    people: Sequence[str]


class Goes:
    """The page stores them as a line of JSON each. A line is parsed only when it is needed."""

    def __init__(self) -> None:
        self._lines: defaultdict[str, set[str]] = defaultdict(set)
        self._unsent: list[str] = []
        # Not yet in `_lines`. A visit mostly asks about one game, and searching is quicker.
        self._text = ""
        self._searches = 0

    def read(self, text: str) -> None:
        """Adds those that it lacks."""
        self._text += f"\n{text}"

    def take_unsent(self) -> list[str]:
        """The lines that the page has yet to store."""
        lines, self._unsent = self._unsent, []
        return lines

    def on(self, dice: str) -> list[Go]:
        """Earliest first. A damaged line is passed over."""
        found = []
        for line in self._lines_on(dice):
            try:
                _, name, time, people = json.loads(line)
                found.append(Go(dice, str(name), float(time), list(map(str, people))))
            except (ValueError, TypeError):
                continue
        return sorted(found, key=lambda go: (go.time, go.id))

    def has(self, dice: str, name: str) -> bool:
        return any(go.id == name for go in self.on(dice))

    def is_repeat(self, dice: str, name: str, people: Sequence[str]) -> bool:
        """Whether one of the people had these dice before. Someone unnamed may be anyone."""
        for go in self.on(dice):
            if go.id == name:
                break
            is_anyone = any(map(is_unnamed, [*people, *go.people]))
            if is_anyone or {*map(identity, people)} & {*map(identity, go.people)}:
                return True
        return False

    def add(self, go: Go) -> None:
        line = json.dumps(go, separators=(",", ":"))
        self._lines[go.dice].add(line)
        self._unsent.append(line)

    def _lines_on(self, dice: str) -> set[str]:
        self._searches += 1
        if self._text and self._searches > _MOST_SEARCHES:
            for line in self._text.split("\n"):
                self._lines[line[2 : line.find('"', 2)]].add(line)
            self._text = ""
        found, opening = {*self._lines.get(dice, ())}, f'\n["{dice}"'
        for rest in self._text.split(opening)[1:]:
            found.add(opening[1:] + rest.partition("\n")[0])
        return found
