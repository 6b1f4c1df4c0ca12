"""A table: the game on it, the dice in hand, and whose move it is."""

from contextlib import AbstractContextManager
from typing import NamedTuple

from ..engine.dice import DICE_COUNT
from ..engine.errors import IllegalMoveError, UnavailableError, YahtzeeError
from ..engine.games import AnyGame
from ..engine.moves import Correction, Move, Roll
from ..engine.sheets.game import Game
from ..engine.turns import rewound
from ..engine.values import first_items, is_bool, quoted
from ..i18n import ENGLISH, Language, Text, msg, sentences
from ..runtime.controller import Controller
from ..runtime.protocol import Mode
from .presenters import PRESENTERS
from .protocol import HintState
from .sheets import narration
from .standing import Referee

Held = tuple[bool, ...]

MOST_SET_ASIDE = 10

_OFF = {"hints": msg("Hints are off in this game."), "undo": msg("Undo is off in this game.")}


class Retry(NamedTuple):
    """A finished `game`, while a copy tries the move after the first `at` again."""

    game: AnyGame
    at: int


class Table(Controller):
    """The coach is imported where it is first needed, so that a table starts without it."""

    held: Held
    hint: HintState | None
    # Why the bot couldn't move.
    fault: Text | None
    # It lacked a download, so the move is still its own.
    can_retry: bool
    # Said once, in place of what just happened.
    remark: Text | None
    _bot_move: Move | None

    def __init__(self, game: AnyGame, say: Language = ENGLISH, *, ask: bool = False) -> None:
        """With `ask`, the game is a placeholder, and the new-game panel opens first."""
        super().__init__(say)
        self.game = game
        # The games that Previous game brings back, latest last.
        self.set_aside: list[AnyGame] = []
        self.retry: Retry | None = None
        self.referee = Referee()
        # Whatever game comes to this table.
        self.switched_off: frozenset[str] = frozenset()
        # The moves of each undo since the last move, latest last.
        self.undone: list[list[Move | Correction]] = []
        self.shows_odds = self.shows_chances = False
        self.is_placeholder = ask
        # The placeholder's link has settled everything but who plays.
        self.asks_names = False
        # How many changes left the turn in play where it was, as a correction does.
        self.rewrites, self._turn = 0, _turn_in(game)
        self._look_at(game)
        game.record.watch(self._game_changed)

    @property
    def lock(self) -> AbstractContextManager[object]:
        """The game's own, since a cell makes its moves without the table."""
        return self.game.record.lock

    @property
    def mode(self) -> Mode:
        game = self.game
        if self.shown is not game or self.is_retry_judged:
            return "replay"
        if game.player in game.record.bots and (self.can_retry or not self.fault):
            return "bot"
        return "real_dice" if PRESENTERS.of(game).has_real_dice(game) else "play"

    @property
    def is_retry_judged(self) -> bool:
        return self.retry is not None and len(self.game.record.moves) > self.retry.at

    @property
    def moves_to_undo(self) -> int:
        """Back to the last move or correction that a person made. A correction counts as one."""
        record = self.game.record
        since = len(record.moves) - (
            record.corrections[-1].moves_after if record.corrections else 0
        )
        for count in range(1, since + 1):
            if record.played(len(record.moves) - count).player not in record.bots:
                return count
        return since + 1 if record.corrections else 0

    def hold(self, value: object) -> None:
        held = read_held(value)
        if any(held) and held != self.held:
            if not self.shown.dice:
                raise IllegalMoveError(msg("There are no dice to hold. Roll first."))
            if not self.shown.rolls_left:
                raise IllegalMoveError(
                    msg("No rolls are left, so holding does nothing. End the turn.")
                )
        self.held = held
        self.on_change()

    def switch_off(self, names: frozenset[str]) -> None:
        self.switched_off = names
        self.game.record.switched_off |= names

    def check_switched_on(self, name: str) -> None:
        if name in self.game.record.switched_off:
            raise IllegalMoveError(sentences(_OFF[name], msg("Play on from here.")))

    def check_persons_turn(self) -> None:
        if self.mode == "bot":
            raise IllegalMoveError(msg("It is a bot's turn. Wait for it to move."))
        if self.mode == "replay":
            raise IllegalMoveError(msg("This is a replay. Choose Play on to make moves."))

    def undo(self) -> None:
        """Take back the last move or correction that a person made, and the bots' moves since."""
        self.check_switched_on("undo")
        # Shown at the end, they made no game practice.
        self.shows_chances &= not self.game.is_over or self.game.record.ends_in_correction
        if not (count := self.moves_to_undo):
            raise IllegalMoveError(msg("There is no move to undo. Roll to start the game."))
        undone = self.undone
        self.undone = [*undone, [self.game.undo() for _ in range(count)][::-1]]
        if isinstance(self.game, Game):
            self.remark = narration.undone(self.game, self.undone[-1][0])

    def redo(self) -> None:
        if not self.undone:
            raise IllegalMoveError(msg("There is nothing to redo. Play on from here."))
        *earlier, moves = self.undone
        for move in moves:
            self.game.play(move)
        self.undone = earlier
        if isinstance(self.game, Game) and isinstance(moves[0], Correction):
            self.remark = narration.corrected(self.game, moves[0])

    def give_hint(self) -> None:
        from .coaching.hints import hint_state

        self.check_switched_on("hints")
        self.check_persons_turn()
        if not self.game.dice:
            raise IllegalMoveError(msg("There is no choice to make yet. Roll first."))
        if self.hint is None:
            rolls_left = self.game.rolls_left if self.mode == "play" else 0
            self.hint = hint_state(self.game, rolls_left, self.say)
            self.game.record.hints += 1

    def show_chances(self, shown: bool) -> None:
        """While the game is on, they are help."""
        from .coaching.winning import chances_of

        game = self.game
        if shown and not game.is_over:
            self.check_switched_on("hints")
        if shown and chances_of(game) is None:
            if not PRESENTERS.of(game).is_contest(game):
                raise YahtzeeError(msg("There is nothing to win. Add a player, or a target."))
            raise YahtzeeError(msg("The coach has no estimate for this game. Try Show odds."))
        game.record.hints += shown and not game.is_over
        self.shows_chances = shown

    def advance_bot(self) -> None:
        """One step that people can follow: the bot holds its dice, or it moves."""
        from .bot_seats import act, decide, fault_of

        if self.mode != "bot":
            return
        self.fault, self.can_retry = None, False
        try:
            move = self._bot_move or decide(self.game)
            if not self._bot_move and isinstance(move, Roll) and held_by(move) != self.held:
                self._bot_move, self.held = move, held_by(move)
                self.revision += 1
            else:
                act(self.game, move)
        except UnavailableError as error:
            self.fault, self.can_retry = error.message, True
            self.revision += 1
        except YahtzeeError as error:
            self.fault = fault_of(error)
            self.revision += 1

    def step_to(self, count: int | None) -> None:
        """Show the game as it was after this many moves, or as it is."""
        self._look_at(self.game if count is None else self.rewound(count))
        self.revision += 1

    def rewound(self, count: int) -> AnyGame:
        """A copy of the game as it was after this many moves."""
        if not 0 <= count <= len(self.game.record.moves):
            raise YahtzeeError(msg("This game has no move {number}.", number=quoted(count)))
        return rewound(self.game, count)

    def second_go(self, count: int) -> AnyGame:
        """A practice game that goes on from there, so that this one stays as it was played."""
        if not (self.game.is_over or self.retry):
            self.check_switched_on("undo")
        again = self.rewound(count)
        again.record.renew()
        again.record.is_repeat = True
        return again

    def try_again(self, at: int) -> None:
        """It leaves no trace: the finished game stays the one that is stored."""
        game = self.retry.game if self.retry else self.game
        self._switch_to(self.second_go(at))
        self.retry = Retry(game, at)

    def go_back(self) -> None:
        """Asked again and again, it passes through every game that was set aside, in a circle."""
        if self.retry:
            self._switch_to(self.retry.game)
        elif not self.set_aside:
            raise YahtzeeError(msg("There is no earlier game to go back to."))
        else:
            *older, latest = self.set_aside
            self.set_aside = [*_if_begun(self.game), *older]
            self._switch_to(latest)

    def replace(self, game: AnyGame) -> None:
        """Put another game on the table. The old one is set aside, if it had been begun."""
        if game is self.game:
            return
        old = self.retry.game if self.retry else self.game
        self.put_aside([other for other in [*self.set_aside, old] if other is not game])
        self._switch_to(game)

    def put_aside(self, games: list[AnyGame]) -> None:
        """Of too many, a finished game goes before an unfinished one, and an older one first."""
        kept = [begun for game in games for begun in _if_begun(game)]
        while len(kept) > MOST_SET_ASIDE:
            kept.remove(next((game for game in kept[:-1] if game.is_over), kept[0]))
        self.set_aside = kept

    def close(self) -> None:
        self.game.record.unwatch(self._game_changed)

    def _switch_to(self, game: AnyGame) -> None:
        self.game.record.unwatch(self._game_changed)
        with game.record.lock:
            self.game, self.retry, self.shows_chances = game, None, False
            game.record.switched_off |= self.switched_off
            self.referee.meet(game)
            game.record.watch(self._game_changed)
            self._game_changed()

    def _look_at(self, game: AnyGame) -> None:
        self.shown = game
        # Dice stay held from one roll of a turn to the next.
        self.held = held_by(game.record.moves[-1] if game.dice else None)
        self.hint = self.fault = self.remark = self._bot_move = None
        self.can_retry = False

    def _game_changed(self) -> None:
        self._look_at(self.game)
        self.referee.follow(self.game)
        self.undone = []
        self.revision += 1
        before, self._turn = self._turn, _turn_in(self.game)
        self.rewrites += before == self._turn
        self.is_placeholder = self.asks_names = False
        self.on_change()


def _if_begun(game: AnyGame) -> list[AnyGame]:
    return [game] if PRESENTERS.of(game).is_begun(game) else []


def _turn_in(game: AnyGame) -> object:
    return game, game.player, game.turn, game.rolls_left


def read_held(value: object) -> Held:
    flags = first_items(value, DICE_COUNT + 1) or []
    if len(flags) != DICE_COUNT or not all(map(is_bool, flags)):
        raise YahtzeeError(
            msg(
                "held takes five bools, one for each die, like [True, True, False, False, True], "
                "not {value}.",
                value=quoted(value),
            )
        )
    return tuple(map(bool, flags))


def held_by(move: Move | None) -> Held:
    held = move.held if isinstance(move, Roll) else ()
    return tuple(position in held for position in range(DICE_COUNT))
