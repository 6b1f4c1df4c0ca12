"""Whether a game counts towards this browser's records. Nothing else decides that."""

import time
from hashlib import sha256

from ..engine.games import AnyGame
from ..games.formats.setups import kind_of
from ..games.formats.staging import people_of
from ..i18n import Text, msg
from ..runtime.attempt_log import Go, Goes
from .presenters import PRESENTERS
from .protocol import Counting, GameSummary


def dice_of(game: AnyGame) -> str:
    """It tells a second go at the same dice, without giving the seed away."""
    return sha256(b"%d" % game.seed).hexdigest()[:12]


def practice_reason(game: AnyGame) -> Text | None:
    """Real dice are always fixed throws, and entering them again shows nothing to come."""
    record, presenter = game.record, PRESENTERS.of(game)
    if record.is_repeat:
        return msg("This is a second go at these dice, so it is practice.")
    if record.hints:
        return msg("The coach has helped, so this game is practice.")
    if presenter.has_head_start(game):
        return msg("This game began from a set position, so it is practice.")
    if presenter.has_real_dice(game):
        return None
    if record.rolls_undone:
        return msg("A roll was undone, so this game is practice.")
    return msg("Some dice were set, so this game is practice.") if game.throws_fixed else None


class Referee:
    """Follows the games on one table. In a notebook it has no goes, and all games are one's own."""

    def __init__(self) -> None:
        self.goes: Goes | None = None
        # The ids of the games that came to the table with no move made.
        self._begun_here: set[str] = set()
        self._known: set[str] = set()

    def meet(self, game: AnyGame) -> None:
        """A game has come to the table."""
        if self.goes is None:
            return
        record, dice = game.record, dice_of(game)
        if record.started is None and not self.goes.has(dice, record.id):
            # A version-1 file has no id, so it is told by its dice and its players.
            own = (go.id for go in self.goes.on(dice) if list(go.people) == people_of(game))
            record.id = record.id if kind_of(game).name == "daily" else next(own, record.id)
        if not record.moves:
            self._begun_here.add(record.id)
        self._known.discard(record.id)
        self.follow(game)

    def follow(self, game: AnyGame) -> None:
        """A game has changed."""
        record = game.record
        if self.goes is None or record.id in self._known:
            return
        dice, people = dice_of(game), people_of(game)
        is_noted = self.goes.has(dice, record.id)
        if not (is_noted or record.id in self._begun_here):
            return
        if not PRESENTERS.of(game).has_real_dice(game):
            record.is_repeat |= self.goes.is_repeat(dice, record.id, people)
        if record.moves and not is_noted:
            self.goes.add(Go(dice, record.id, 1000 * time.time(), people))
        if record.moves:
            self._known.add(record.id)

    def claim(self, game: AnyGame) -> None:
        """It was begun elsewhere, but by the people here."""
        self._begun_here.add(game.record.id)
        self.follow(game)

    def is_guest(self, game: AnyGame) -> bool:
        name = game.record.id
        return self.goes is not None and name not in self._known and name not in self._begun_here

    def counting(self, game: AnyGame) -> Counting:
        return "practice" if practice_reason(game) else "guest" if self.is_guest(game) else "counts"

    def recount(self, summary: GameSummary) -> Counting:
        """For a stored game. A backup may since have brought in an earlier go at its dice."""
        dice, name = summary["dice"], summary["id"]
        if summary["counting"] == "practice" or self.goes is None:
            return summary["counting"]
        if not (goes := self.goes.on(dice)) or all(go.id != name for go in goes):
            return "guest"
        if len(goes) == 1 or summary["real_dice"]:
            return "counts"
        people = [player["name"] for player in summary["players"] if not player["bot"]]
        return "practice" if self.goes.is_repeat(dice, name, people) else "counts"
