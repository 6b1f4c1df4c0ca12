"""Decides whether a game counts towards this browser's records, or is practice or a guest's."""

import time
from hashlib import sha256

from ..games.formats.kinds import kind_of
from ..games.game import AnyGame
from ..games.setups import people_of
from ..games.sheets import has_head_start, rules_in
from ..i18n import Text, msg
from ..runtime.attempt_log import Attempt, AttemptLog
from .protocol import Counting


def dice_of(game: AnyGame) -> str:
    """Identifies a game's dice in the attempt log, without giving the seed away."""
    return sha256(b"%d" % game.seed).hexdigest()[:12]


def practice_reason(game: AnyGame) -> Text | None:
    """Why the game is practice, or None if it isn't."""
    record = game.record
    if record.is_repeat:
        return msg("This is a second try at these dice, so it is practice.")
    if record.hints:
        return msg("The coach has helped, so this game is practice.")
    if has_head_start(game):
        return msg("This game began from a set position, so it is practice.")
    if rules_in(game).real_dice:
        return None  # Real dice are always set by hand, and undoing them reveals no later throw.
    if record.rolls_undone:
        return msg("A roll was undone, so this game is practice.")
    return msg("Some dice were set, so this game is practice.") if game.throws_fixed else None


class AttemptTracker:
    """Logs the games on one table. With no log, as in a notebook, no game is a guest's."""

    def __init__(self) -> None:
        self.log: AttemptLog | None = None
        # The ids of the games that came to the table with no move made, or were claimed.
        self._begun_here: set[str] = set()
        # The ids of the games that are known to be in the log, and need no further look-up.
        self._logged: set[str] = set()

    def use_log(self, log: AttemptLog, game: AnyGame) -> None:
        self.log = log
        self.game_opened(game)

    def game_opened(self, game: AnyGame) -> None:
        if self.log is None:
            return
        record, dice = game.record, dice_of(game)
        is_version_1 = record.started is None
        if is_version_1 and not self.log.has(dice, record.id) and kind_of(game).name != "daily":
            # Such a file has no id, so it is recognised by its dice and its players. That can't
            # work for a daily, whose dice everyone has.
            own = (one.id for one in self.log.on(dice) if list(one.people) == people_of(game))
            record.id = next(own, record.id)
        if not record.moves:
            self._begun_here.add(record.id)
        self._logged.discard(record.id)
        self.game_changed(game)

    def game_changed(self, game: AnyGame) -> None:
        """Marks the game as a repeat if its players have met its dice, and logs its first move."""
        record = game.record
        if self.log is None or record.id in self._logged:
            return
        dice, people = dice_of(game), people_of(game)
        is_in_log = self.log.has(dice, record.id)
        if not (is_in_log or record.id in self._begun_here):
            return
        if not rules_in(game).real_dice:
            record.is_repeat |= self.log.is_repeat(dice, record.id, people)
        if record.moves:
            if not is_in_log:
                self.log.add(Attempt(dice, record.id, 1000 * time.time(), people))
            self._logged.add(record.id)

    def game_renamed(self, game: AnyGame) -> None:
        """The new names have met these dice too, and may have met them before."""
        if self.log and (
            attempt := self.log.renamed(dice_of(game), game.record.id, people_of(game))
        ):
            self.log.add(attempt)
        self._logged.discard(game.record.id)
        self.game_changed(game)

    def is_own_rival(self, game: AnyGame) -> bool:
        """Whether the game is a challenge, and the sender's game was played in this browser."""
        return bool(self._rivals_people(game))

    def own_challenger(self, game: AnyGame) -> str | None:
        """The sender's name, if they played under it here. A link may give any name."""
        rival = game.record.rival
        return rival.players[0] if rival and rival.players[0] in self._rivals_people(game) else None

    def _rivals_people(self, game: AnyGame) -> list[str]:
        rival = game.record.rival
        attempts = self.log.on(dice_of(game)) if self.log and rival else []
        return [
            name for one in attempts if rival and one.id == rival.record.id for name in one.people
        ]

    def claim(self, game: AnyGame) -> None:
        """Treats a game that was begun elsewhere as played by the people at this browser."""
        self._begun_here.add(game.record.id)
        self.game_changed(game)

    def is_guest(self, game: AnyGame) -> bool:
        name = game.record.id
        return self.log is not None and name not in self._logged and name not in self._begun_here

    def counting(self, game: AnyGame) -> Counting:
        return "practice" if practice_reason(game) else "guest" if self.is_guest(game) else "counts"
