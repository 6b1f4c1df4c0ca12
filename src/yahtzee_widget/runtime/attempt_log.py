"""The log of every game that was begun in one browser, which shows who has met which dice.

The log is stored apart from the games, so deleting a game doesn't make its dice count again.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.players import identity
from ..games.setups import is_unnamed

# A visit mostly looks up one game, and searching the text is then quicker than indexing it. More
# searches than this mean that the whole history is being judged, so the index pays off.
_MOST_SEARCHES = 50


class Attempt(NamedTuple):
    """One game that was begun. It is stored as a JSON list, so keep the order of the fields."""

    # A hash of the game's seed.
    dice: str
    id: str
    # When the first move was made, in milliseconds.
    time: float
    people: Sequence[str]

    @property
    def line(self) -> str:
        return json.dumps(self, separators=(",", ":"))


class AttemptLog:
    """The page stores each attempt as a line of JSON. A line is parsed only when it is needed."""

    def __init__(self) -> None:
        # False on a page that keeps no history, and so never sends any lines.
        self.is_loaded = False
        self._lines_by_dice: defaultdict[str, set[str]] = defaultdict(set)
        self._unindexed = ""
        self._searches = 0
        self._unsent: list[str] = []

    def load(self, lines: str) -> None:
        """Takes in lines that the page has stored. Repeats do no harm."""
        self.is_loaded = True
        self._unindexed += f"\n{lines}"

    def add(self, attempt: Attempt) -> None:
        self._lines_by_dice[attempt.dice].add(attempt.line)
        self._unsent.append(attempt.line)

    def take_unsent(self) -> list[str]:
        """The lines that the page has yet to store."""
        lines, self._unsent = self._unsent, []
        return lines

    def on(self, dice: str) -> list[Attempt]:
        """The attempts on these dice, earliest first. A damaged line is skipped."""
        found = []
        for line in self._lines_on(dice):
            try:
                _, game_id, time, people = json.loads(line)
                found.append(Attempt(dice, str(game_id), float(time), list(map(str, people))))
            except (ValueError, TypeError):
                continue
        return sorted(found, key=lambda attempt: (attempt.time, attempt.id))

    def has(self, dice: str, game_id: str) -> bool:
        return any(attempt.id == game_id for attempt in self.on(dice))

    def renamed(self, dice: str, game_id: str, people: Sequence[str]) -> Attempt | None:
        """A logged game's attempt under other names. The log keeps the old names as well."""
        own = [attempt for attempt in self.on(dice) if attempt.id == game_id]
        is_new = own and all(list(attempt.people) != list(people) for attempt in own)
        return own[0]._replace(people=people) if is_new else None

    def is_repeat(self, dice: str, game_id: str, people: Sequence[str]) -> bool:
        """Whether any of the people had these dice earlier. An unnamed player may be anyone."""
        for attempt in self.on(dice):
            if attempt.id == game_id:
                break
            is_anyone = any(map(is_unnamed, [*people, *attempt.people]))
            if is_anyone or {*map(identity, people)} & {*map(identity, attempt.people)}:
                return True
        return False

    def _lines_on(self, dice: str) -> set[str]:
        self._searches += 1
        if self._unindexed and self._searches > _MOST_SEARCHES:
            for line in self._unindexed.split("\n"):
                self._lines_by_dice[line[2 : line.find('"', 2)]].add(line)
            self._unindexed = ""
        found, opening = {*self._lines_by_dice.get(dice, ())}, f'\n["{dice}"'
        for rest in self._unindexed.split(opening)[1:]:
            found.add(opening[1:] + rest.partition("\n")[0])
        return found
