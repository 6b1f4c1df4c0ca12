"""Playing at a table: the game on it, the dice in hand, and the actions that change them.

The coach and other rarely used code are imported where they are needed, to keep the start quick.
"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import NamedTuple

from ..engine.dice import DICE_COUNT, read_dice
from ..engine.errors import IllegalMoveError, YahtzeeError, refusal
from ..engine.moves import Bust, Correction, Move, Roll, Score, Steal, Take, Typed
from ..engine.values import first_items, is_bool, quoted
from ..files.documents import checked
from ..games.corrections import preview, undo_roll
from ..games.formats.kinds import SOLO_NAME, Fields, Setup, kind_of, setup_of
from ..games.game import AnyGame, Game
from ..games.parameters import Show
from ..games.record import rewound
from ..games.setups import (
    afresh,
    is_nobody,
    is_unnamed,
    new_game,
    people_of,
    players_for,
    rename,
    renamed,
    with_people,
)
from ..games.sheets import has_head_start, rules_in
from ..i18n import ENGLISH, Language, Text, msg, sentences
from ..long_work import at_pace, pace
from ..runtime.actions import Actions
from ..runtime.controller import NotebookController
from .attempts import AttemptTracker
from .pad import correction_remark, undo_remark
from .presenters import can_review, is_contest
from .protocol import GameAnswer, HintState, Mode, Seating

Held = tuple[bool, ...]

ACTIONS = Actions()
MOST_PREVIOUS_GAMES = 10

# What the tables on one game have in common, besides the game. A change in the second group
# makes earlier clicks stale.
_SHARED = ("held", "undone", "remark", "shows_odds", "shows_chances", "estimating")
_SHARED_POSITION = ("shown", "retry", "fault", "_bot_move", "_bots_skip_solving", "weakened")

_OFF = {"hints": msg("Hints are off in this game."), "undo": msg("Undo is off in this game.")}
_NO_REVIEW = msg("A review comes at the end of a game with one sheet each.")


class Retry(NamedTuple):
    """A finished `game`, which waits while a copy tries again after the first `at` moves."""

    game: AnyGame
    at: int


class Table(NotebookController):
    """`GameController` adds storing and sharing to this."""

    actions = ACTIONS

    # The game, or during a replay a copy of it with fewer moves.
    shown: AnyGame
    held: Held
    hint: HintState | None
    # Why the bot couldn't move.
    fault: Text | None
    # Shown until the next change, in place of the report of the last turn.
    remark: Text | None
    # The roll that a bot has held its dice for.
    _bot_move: Move | None

    def __init__(self, game: AnyGame, say: Language = ENGLISH, *, ask: bool = False) -> None:
        """With `ask`, the game is a placeholder, and the new-game panel opens first."""
        super().__init__(say)
        self.game = game
        self.show: Show = "all"
        # The games that the menu's Previous game brings back, latest last.
        self.previous_games: list[AnyGame] = []
        self.retry: Retry | None = None
        self.attempts = AttemptTracker()
        # Which of "hints" and "undo" are off for every game that comes to this table.
        self.switched_off: frozenset[str] = frozenset()
        # For Redo: the moves that each Undo took back, latest last.
        self.undone: list[list[Move | Correction]] = []
        self.shows_odds = self.shows_chances = False
        # A player stopped the solver on a bot's turn, so in this game no bot waits for it again.
        self._bots_skip_solving = False
        # The bots that made their last move with no strategy table.
        self.estimating: set[str | None] = set()
        # The bots that play this game at a lower level, since a table of theirs didn't download.
        self.weakened: dict[str | None, str] = {}
        # On the play page, the player whom the browser remembers.
        self.owner = SOLO_NAME
        self.is_placeholder = ask
        # The placeholder's link has settled everything but who plays.
        self.asks_names = False
        # How many changes left the current turn where it was, as a correction does.
        self.rewrites, self._turn = 0, _turn_in(game)
        self._show(game)
        game.record.watch(self._game_changed)

    def close(self) -> None:
        self.game.record.unwatch(self._game_changed)

    @property
    def lock(self) -> AbstractContextManager[object]:
        """The game's own lock, since a cell makes its moves without going through the table."""
        return self.game.record.lock

    @property
    def work(self) -> AnyGame:
        """The game to store. A retry leaves no trace, so during one this is the finished game."""
        return self.retry.game if self.retry else self.game

    @property
    def mode(self) -> Mode:
        game = self.game
        if self.shown is not game or self.is_retry_judged:
            return "replay"
        if game.player in game.record.bots and not self.fault:
            return "bot"
        return "real_dice" if rules_in(game).real_dice else "play"

    @property
    def is_retry_judged(self) -> bool:
        return self.retry is not None and len(self.game.record.moves) > self.retry.at

    @property
    def seating(self) -> Seating:
        """A class game's names say whose mark it is, and a guest's game is someone else's."""
        game, record = self.game, self.game.record
        is_set = (
            record.set_by == "class_link" or self.is_placeholder or self.attempts.is_guest(game)
        )
        if is_set or self.retry or self.shown is not game:
            return "fixed"
        return "names" if _is_begun(game) or record.rival else "open"

    @property
    def next_players(self) -> list[str]:
        """Who plays the next game. It is never recorded under a guest's name."""
        game, people = self.work, people_of(self.work)
        if self.attempts.is_guest(game):
            sender = self.attempts.own_challenger(game)
            return [sender] if sender else players_for(game, self.owner)
        is_anyone = len(people) == 1 and is_unnamed(people[0]) and not is_unnamed(self.owner)
        return players_for(game, self.owner) if is_anyone else list(game.players)

    def rename(self, names: Sequence[str]) -> None:
        """Gives each seat its new name. It stays the same game."""
        before = self.game.players
        rename(self.game, names)
        new = dict(zip(before, self.game.players, strict=True))
        self.undone = [[renamed(step, new) for step in steps] for steps in self.undone]
        self.remark = None
        self.attempts.game_renamed(self.game)

    def switch_off(self, names: frozenset[str]) -> None:
        self.switched_off = names
        self.game.record.switched_off |= names

    # Several tables on one game

    @property
    def partners(self) -> list["Table"]:
        """The other tables that have this game."""
        watchers = (getattr(ref(), "__self__", None) for ref in self.game.record.watchers)
        return [one for one in watchers if isinstance(one, Table) and one is not self]

    @property
    def has_other_part(self) -> bool:
        """Whether a partner draws another part of the table."""
        return any(partner.show != self.show for partner in self.partners)

    def join_partners(self) -> None:
        """Takes the dice that they hold. They start afresh too, as after a bot's fault."""
        with self.locked(), self.changing():
            for partner in self.partners:
                if partner.mode == "play" and partner.shown is self.shown:
                    self.held = partner.held
                self.shows_odds, self.shows_chances = partner.shows_odds, partner.shows_chances
                self.undone, self.retry = partner.undone, partner.retry

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Afterwards the partners follow this table, even to another game, and tell their hosts."""
        partners = self.partners
        # The stacks run every callback, even after one has raised.
        with ExitStack() as telling, ExitStack() as following:
            for table in (self, *partners):
                following.enter_context(NotebookController.quietly(table))
            for partner in partners:
                following.callback(partner.follow, self)
                telling.callback(partner.tell_host)
            yield

    @contextmanager
    def changing(self) -> Iterator[None]:
        """As `quietly`, for a change that no action made, which this table's host must hear of."""
        try:
            with self.quietly():
                yield
        finally:
            self.on_change()

    def follow(self, leader: "Table") -> None:
        if self.game is not leader.game:
            known = {game.record.id for game in [*leader.previous_games, leader.work]}
            own = [game for game in self.previous_games if game.record.id not in known]
            self._set_previous_games([*own, *leader.previous_games])
            self._switch_to(leader.game)
        self.revision += any(getattr(self, n) != getattr(leader, n) for n in _SHARED_POSITION)
        for name in (*_SHARED, *_SHARED_POSITION):
            setattr(self, name, getattr(leader, name))
        if self.say is leader.say:  # A hint is already in words.
            self.hint = leader.hint

    def tell_host(self) -> None:
        self.on_change()

    # A turn

    @ACTIONS.add("move")
    def roll(self, held: Sequence[bool], landed: Sequence[int] | None) -> None:
        if self._check_persons_turn() == "play":
            self.game.play(Roll(place for place, is_held in enumerate(_read_held(held)) if is_held))
        elif self.game.dice:
            raise refusal(
                "illegal_move", "The dice are entered. Choose a box, or Undo to change them."
            )
        elif landed is None:
            raise IllegalMoveError(
                msg("This game uses real dice. Tap in the five that you rolled."), code="bad_dice"
            )
        else:
            self.game.play(Roll(landed=read_dice(landed)))

    @ACTIONS.add("view")
    def hold(self, held: Sequence[bool]) -> None:
        self._check_persons_turn()
        self.set_held(held)

    def set_held(self, value: object) -> None:
        held = _read_held(value)
        if any(held) and held != self.held:
            if not self.shown.dice:
                raise refusal("roll_first", "There are no dice to hold. Roll first.")
            if not self.shown.rolls_left:
                raise refusal(
                    "no_rolls_left", "No rolls are left, so holding does nothing. End the turn."
                )
        with self.changing():
            self.held = held

    def set_scores(self, value: object) -> None:
        """Makes the move that gives these scores, if a click could make it."""
        from .assigned_scores import move_for

        try:
            if move := move_for(self.shown, value):
                self._check_persons_turn()
        except YahtzeeError as error:
            cause = sentences(msg("scores can't be set to that."), error.message)
            raise YahtzeeError(cause, code="read_only") from None
        if move:
            self.game.play(move)

    @ACTIONS.add("move")
    def score(self, box: str, sheet: int | None, points: int | None, extra: bool | None) -> None:
        """With real dice, a player may type the `points` instead of entering the dice."""
        self._check_persons_turn()
        move = Score(box, sheet) if points is None else Typed(box, sheet, points, bool(extra))
        self.game.play(move)

    @ACTIONS.add("move")
    def take(self, slot: int) -> None:
        self._check_persons_turn()
        self.game.play(Take(slot))

    @ACTIONS.add("move")
    def steal(self, player: str) -> None:
        self._check_persons_turn()
        self.game.play(Steal(player))

    @ACTIONS.add("move")
    def bust(self) -> None:
        self._check_persons_turn()
        self.game.play(Bust())

    @ACTIONS.add("change", "bot")
    def advance_bot(self) -> None:
        """One step that people can follow: the bot holds its dice, or it moves."""
        from .bot_seats import act, decide, fault_of, plays_by_estimate

        # A move would begin the game, and so close the form that asks for the names.
        if self.mode != "bot" or self.asks_names:
            return
        try:
            self._bots_skip_solving |= pace() == "skip"
            with at_pace("skip" if self._bots_skip_solving else pace()):
                move = self._bot_move or decide(self.game, self.weakened)
                self.estimating.discard(self.game.player)
                if self.game.player not in self.weakened and plays_by_estimate(self.game):
                    self.estimating.add(self.game.player)
            if not self._bot_move and isinstance(move, Roll) and held_by(move) != self.held:
                self._bot_move, self.held = move, held_by(move)
                self.revision += 1
            else:
                act(self.game, move)
        except YahtzeeError as error:
            self.fault = fault_of(error)
            self.revision += 1

    # Undoing and correcting

    @property
    def moves_to_undo(self) -> int:
        """Back to the last move or correction that a person made. A correction counts as one."""
        record = self.game.record
        corrected_at = record.corrections[-1].moves_after if record.corrections else 0
        since = len(record.moves) - corrected_at
        for count in range(1, since + 1):
            if record.played(len(record.moves) - count).player not in record.bots:
                return count
        return since + 1 if record.corrections else 0

    @ACTIONS.add("change")
    def undo(self) -> None:
        """Takes back the last move or correction that a person made, and the bots' moves since."""
        self._check_switched_on("undo")
        # Chances that were shown only after the end didn't count as help, so play can't go on
        # with them showing.
        self.shows_chances &= not self.game.is_over or self.game.record.ends_in_correction
        if not (count := self.moves_to_undo):
            raise refusal("nothing_to_undo", "There is no move to undo. Roll to start the game.")
        earlier = self.undone  # Each `game.undo()` clears the attribute.
        self.undone = [*earlier, [self.game.undo() for _ in range(count)][::-1]]
        if isinstance(self.game, Game):
            self.remark = undo_remark(self.game, self.undone[-1][0])

    @ACTIONS.add("change")
    def redo(self) -> None:
        if not self.undone:
            raise refusal("nothing_to_undo", "There is nothing to redo. Play on from here.")
        *earlier, moves = self.undone
        for move in moves:
            self.game.play(move)
        self.undone = earlier
        if isinstance(self.game, Game) and isinstance(moves[0], Correction):
            self.remark = correction_remark(self.game, moves[0])

    @ACTIONS.add("change")
    def other_dice(self) -> None:
        """Takes back real dice so that they can be entered again, even where Undo is off."""
        if self.mode != "real_dice" or not (isinstance(self.game, Game) and self.game.dice):
            raise refusal("nothing_to_undo", "There are no real dice to take back.")
        undo_roll(self.game)

    @ACTIONS.add()
    def filling(self, seat: int, box: str, sheet: int) -> GameAnswer:
        from . import real_dice

        game = real_dice.with_real_dice(self.game, seat)
        return {"filling": real_dice.filling(game, seat, Score(box, sheet), self.say)}

    @ACTIONS.add("change")
    def correct(
        self,
        seat: int,
        box: str,
        sheet: int,
        to_box: str,
        to_sheet: int,
        points: int,
        extra: bool,
        is_sure: bool,
    ) -> GameAnswer:
        from . import real_dice

        self._check_switched_on("undo")
        game, to = real_dice.with_real_dice(self.game, seat), Typed(to_box, to_sheet, points, extra)
        after = preview(game, Correction(game.players[seat], Score(box, sheet), to))
        if after.changed and not is_sure:
            self.remark = None
            return {"question": self.say(after.warning)}
        after.apply_to(game)
        self.remark = correction_remark(game, after.correction)
        return {"question": ""}

    # The coach

    @ACTIONS.add("change", "hint")
    def give_hint(self) -> None:
        from .coaching import hint_state

        self._check_switched_on("hints")
        mode = self._check_persons_turn()
        if not self.game.dice:
            raise refusal("roll_first", "There is no choice to make yet. Roll first.")
        if self.hint is None:
            rolls_left = self.game.rolls_left if mode == "play" else 0
            self.hint = hint_state(self.game, rolls_left, self.say)
            self.game.record.hints += 1

    @ACTIONS.add("anytime", "odds")
    def show_odds(self, shown: bool) -> None:
        if shown:
            self._check_switched_on("hints")
        self.shows_odds = shown

    @ACTIONS.add("view", "chances")
    def show_chances(self, shown: bool) -> None:
        """Before the game is over, showing the chances to win counts as a hint."""
        from ..coach.advisers import chances_of

        game = self.game
        if shown and not game.is_over:
            self._check_switched_on("hints")
        if shown and chances_of(game) is None:
            why = msg("The coach has no estimate for this game. Try Show odds.")
            if not is_contest(game):
                why = msg("There is nothing to win. Add a player, or a target.")
            raise YahtzeeError(why, code="not_supported")
        game.record.hints += shown and not game.is_over
        self.shows_chances = shown

    @ACTIONS.add()
    def review(self) -> GameAnswer:
        from .coaching import review_state

        if not self.game.is_over or not (found := review_state(self.game, self.say)):
            raise YahtzeeError(_NO_REVIEW, code="not_supported")
        return {"review": found}

    # Replays

    @ACTIONS.add("change", "step")
    def step_to(self, to: int | None) -> None:
        """Shows the game as it was after this many moves, or with None as it is."""
        self._show(self.game if to is None else self._rewound(to))
        self.revision += 1

    @ACTIONS.add("change")
    def play_from(self, at: int) -> None:
        if at == len(self.game.record.moves) and not self.retry:
            self.step_to(None)
        else:
            again = self._practice_copy(at)
            if not (at or again.record.rival):  # From its start, a guest's game becomes one's own.
                rename(again, self.next_players)
            self.replace(again)

    @ACTIONS.add("change")
    def try_again(self, at: int) -> None:
        """Offers another try at one move of the review."""
        game = self.work
        if not (game.is_over and can_review(game)):
            raise YahtzeeError(_NO_REVIEW, code="not_supported")
        self._switch_to(self._practice_copy(at))
        self.retry = Retry(game, at)

    def _rewound(self, count: int) -> AnyGame:
        check_move_count(self.game, count)
        return rewound(self.game, count)

    def _practice_copy(self, count: int) -> AnyGame:
        """A separate game that goes on after `count` moves, so the original stays as played."""
        if not (self.game.is_over or self.retry):
            self._check_switched_on("undo")
        again = self._rewound(count)
        again.record.renew()
        again.record.is_repeat = True
        return again

    # Other games

    @ACTIONS.add("change", "new_game")
    def start_game(self, setup: Setup | None) -> None:
        """With no `setup`, it is the same game again on other dice."""
        if setup is None:
            again = afresh(self.game)
            rename(again, self.next_players)
            self.replace(again)
        elif self.asks_names:
            self.replace(_with_names(self.game, setup.get("players")))
        else:
            settled = _settled_by(self.game, setup) if self.is_placeholder else {}
            self.replace(new_game({**setup, **settled}))

    @ACTIONS.add("change")
    def go_back(self) -> None:
        """Ends a retry, or brings back the previous game. Repeating this cycles through them."""
        if self.retry:
            self._switch_to(self.retry.game)
        elif not self.previous_games:
            raise refusal("nothing_to_undo", "There is no earlier game to go back to.")
        else:
            *older, latest = self.previous_games
            self.previous_games = [*filter(_is_begun, [self.game]), *older]
            self._switch_to(latest)

    def replace(self, game: AnyGame) -> None:
        """Puts another game on the table. The old one joins the previous games."""
        if game is not self.game:
            others = [*self.previous_games, self.work]
            self._set_previous_games([other for other in others if other is not game])
            self._switch_to(game)

    def _set_previous_games(self, games: list[AnyGame]) -> None:
        """If there are too many, finished games are dropped first, and then the oldest."""
        kept = list(filter(_is_begun, games))
        while len(kept) > MOST_PREVIOUS_GAMES:
            kept.remove(next((game for game in kept[:-1] if game.is_over), kept[0]))
        self.previous_games = kept

    def _switch_to(self, game: AnyGame) -> None:
        self.game.record.unwatch(self._game_changed)
        with game.record.lock:
            self.game, self.retry, self.shows_chances = game, None, False
            self._bots_skip_solving, self.estimating, self.weakened = False, set(), {}
            game.record.switched_off |= self.switched_off
            self.attempts.game_opened(game)
            game.record.watch(self._game_changed)
            self._game_changed()

    # Following the game

    def _game_changed(self) -> None:
        """Called by the game after each move or undo, whether a click or a cell made it."""
        self._show(self.game)
        self.attempts.game_changed(self.game)
        self.undone = []
        self.revision += 1
        before, self._turn = self._turn, _turn_in(self.game)
        self.rewrites += before == self._turn
        self.is_placeholder = self.asks_names = False
        self.on_change()

    def _show(self, game: AnyGame) -> None:
        self.shown = game
        # Dice stay held from one roll of a turn to the next.
        self.held = held_by(game.record.moves[-1] if game.dice else None)
        self.hint = self.fault = self.remark = self._bot_move = None

    def _check_switched_on(self, name: str) -> None:
        if name in self.game.record.switched_off:
            raise IllegalMoveError(
                sentences(_OFF[name], msg("Play on from here.")), code="not_supported"
            )

    def _check_persons_turn(self) -> Mode:
        """Returns the mode, which is then "play" or "real_dice"."""
        if (mode := self.mode) == "bot":
            raise refusal("not_your_turn", "It is a bot's turn. Wait for it to move.")
        if mode == "replay":
            raise refusal("not_your_turn", "This is a replay. Choose Play on to make moves.")
        return mode


def held_by(move: Move | None) -> Held:
    held = move.held if isinstance(move, Roll) else ()
    return tuple(position in held for position in range(DICE_COUNT))


def check_move_count(game: AnyGame, count: int) -> None:
    if not 0 <= count <= len(game.record.moves):
        raise refusal("bad_argument", "This game has no move {number}.", number=quoted(count))


def _read_held(value: object) -> Held:
    flags = first_items(value, DICE_COUNT + 1) or []
    if len(flags) != DICE_COUNT or not all(map(is_bool, flags)):
        raise refusal(
            "bad_argument",
            "held takes five bools, one for each die, like [True, True, False, False, True], "
            "not {value}.",
            value=quoted(value),
        )
    return tuple(map(bool, flags))


def _is_begun(game: AnyGame) -> bool:
    return bool(game.record.moves) or has_head_start(game)


def _turn_in(game: AnyGame) -> object:
    return game, game.player, game.turn, game.rolls_left


def _settled_by(placeholder: AnyGame, setup: Setup) -> Fields:
    """What a notebook or a link has already chosen, which outranks the new-game panel's `setup`."""
    given: Fields = setup_of(placeholder)
    if setup.get("game") != given["game"]:
        return {}
    record, names = placeholder.record, setup.get("players")
    dice_options = {"seed", "date"} & {*kind_of(placeholder).options} if record.is_seeded else ()
    settled = {name: given[name] for name in dice_options}
    if record.first and isinstance(names, list) and record.first < len(names):
        settled["first"] = names[record.first]
    return settled


def _with_names(placeholder: AnyGame, given: object) -> AnyGame:
    """A link's game for these players. `given` names every seat, but a bot keeps its own name."""
    record, names = placeholder.record, checked(given, list, "'players'")
    if len(names) != len(record.players):
        raise refusal("bad_player", "This link has set who plays. Give a name for each player.")
    seats = zip(record.players, names, strict=True)
    people = [checked(name, str, "'players'") for old, name in seats if old not in record.bots]
    if record.set_by == "class_link" and any(is_nobody(name) for name in people):
        raise refusal(
            "bad_player", "Type your name first, so that your teacher knows whose this is."
        )
    game = with_people(placeholder, people)
    game.record.set_by = record.set_by
    return game
