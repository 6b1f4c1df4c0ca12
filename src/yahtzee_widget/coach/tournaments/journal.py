"""The moves that a bot writes down as it plays, and the totals that come from replaying them."""

import json
from functools import lru_cache

from ...engine.moves import Move, Roll, Score
from ...engine.sheets.game import Game
from ...i18n import msg
from .heats import Heat, Outcome, blame

# The files in a heat's folder. Deleting the job tells the bot's supervisor to stop it.
JOB, JOURNAL, DUMP = "job", "journal", "dump"


def entry(kind: str, *facts: object) -> bytes:
    """`kind` is "begun", "loaded", "roll", "score" or "failed"."""
    return f"{json.dumps([kind, *facts])}\n".encode()


def move_entry(move: Move) -> bytes:
    if isinstance(move, Score):
        return entry("score", move.box, move.sheet)
    assert isinstance(move, Roll)
    return entry("roll", *move.held)


class Journal:
    """Replays the entries on dice of its own. The bot may have changed the engine that it used."""

    def __init__(self, heat: Heat) -> None:
        self.outcome = Outcome()
        self.has_begun = self.has_loaded = False
        # The game that is being played.
        self.game = Game(seed=heat.seeds[0], rules=heat.rules)
        self._heat, self._unfinished = heat, b""

    @property
    def has_ended(self) -> bool:
        return self.outcome.problem is not None or self.game.is_over

    def read(self, data: bytes) -> None:
        *lines, self._unfinished = (self._unfinished + data).split(b"\n")
        for line in lines:
            if self.has_ended:
                return
            try:
                self._replay(_parsed(line))
            except (ValueError, TypeError, RecursionError):  # An illegal move is a ValueError.
                self.reject()

    def reject(self) -> None:
        problem = msg(
            "The moves of {name} don't fit the tournament's dice and rules. "
            "Take out any code that changes the game or the package.",
            name=self._heat.name,
        )
        self.outcome.problem = blame(problem, self.game.seed, None)

    def _replay(self, item: Move | tuple[object, ...]) -> None:
        match item:
            case Roll() | Score():
                self.game.play(item)
                if self.game.is_over:
                    totals, seeds = self.outcome.totals, self._heat.seeds
                    totals += self.game.totals.values()
                    if len(totals) < len(seeds):
                        self.game = Game(seed=seeds[len(totals)], rules=self._heat.rules)
            case ("begun",):
                self.has_begun = True
            case ("loaded",):
                self.has_loaded = True
            case ("failed", str(problem)):
                self.outcome.problem = problem
            case _:
                self.reject()


@lru_cache(maxsize=256)  # There are only so many different moves.
def _parsed(line: bytes) -> Move | tuple[object, ...]:
    kind, *facts = json.loads(line)
    if kind == "roll":
        return Roll(facts)
    return Score(*facts) if kind == "score" else (kind, *facts)
