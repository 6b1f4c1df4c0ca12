"""`Game` and `FreeForAll`: the games that users hold, and their views."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, SupportsIndex, TypeVar, cast

from ..engine.boxes import Box
from ..engine.dice import fork_seed
from ..engine.errors import IllegalMoveError, SaveError, refusal
from ..engine.free_for_all import BaseMatView, MatTurns
from ..engine.mat import Card, Home, Mat
from ..engine.moves import Bust, Correction, Roll, Score, Steal, Take, Typed
from ..engine.players import seat_of
from ..engine.rules import Rules
from ..engine.sheet import read_filled
from ..engine.turns import Board, TurnView
from ..files.disk import read_file, read_path, save_text
from ..i18n import msg, sentences
from .corrections import filled_place, make_correction, preview, was_extra_yahtzee
from .decks import DeckLike, start_on_mat
from .formats.moves import history_frame
from .formats.save_file import dumps, read_save_file
from .pictures.boards import game_headline, game_picture, game_text
from .record import AnyRecord, GameRecord, TurnGame, locked
from .sheets import (
    BaseView,
    Pads,
    Players,
    Sheet,
    has_head_start,
    pad_in_hand,
    rules_in,
    start_on_sheets,
)

SomePublicGame = TypeVar("SomePublicGame", bound="_PublicGame[Any]")


class _PublicGame(TurnGame[Board]):
    """Adds files, text, pictures and pandas to a game."""

    @locked
    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game as JSON to `path`: whole, or not at all, with a `SaveError`.

        Later versions open a save. They need not open a pickle.

        >>> Game(["Ada"]).save("ada.json")
        """
        save_text(path, dumps(self))

    @classmethod
    def load(cls: type[SomePublicGame], path: str | os.PathLike[str]) -> SomePublicGame:
        """Open the game saved at `path`, checking every move, or raise `SaveError`.

        >>> Game(["Ada"]).save("ada.json")
        >>> Game.load("ada.json").players
        ('Ada',)
        """
        game = game_with(read_save_file(read_file(path), str(read_path(path))))
        if not isinstance(game, cls):
            raise SaveError(
                msg(
                    "Can't open {file} as a {wanted}. Open it with {found}.load.",
                    file=str(path),
                    wanted=cls.__name__,
                    found=type(game).__name__,
                ),
                code="wrong_kind",
            )
        return game

    @locked
    def to_pandas(self) -> Any:
        """A pandas `DataFrame` with a row for each move. Raises `YahtzeeError` without pandas.

        >>> game = Game(["Ada"])
        >>> dice, points = game.roll(landed="44254"), game.score("fours")
        >>> game.to_pandas()[["move", "die_1", "total"]].values.tolist()
        [['roll', 4, 0], ['score', 4, 12]]
        """
        return history_frame(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {game_headline(self)}>"

    @locked
    def __str__(self) -> str:
        return game_text(self)

    @locked
    def _repr_svg_(self) -> str:
        return game_picture(self)


class Game(_PublicGame[Pads]):
    """A game of Yahtzee for one to six players: classic, unless `rules` says otherwise.

    `players` lists names in seating order, or maps each name to the `Sheet` that it starts
    from, or to three for Triple. One `seed` always gives the same dice. `first` names who
    starts, with no roll-off.

    >>> game = Game(["Ada", "Bo"], first="Ada")
    >>> game.roll(landed="44254")
    (4, 4, 2, 5, 4)
    >>> game.score("fours")
    12
    >>> game.player
    'Bo'
    """

    def __init__(
        self,
        players: Players = ("Player 1",),
        *,
        seed: SupportsIndex | None = None,
        rules: Rules | None = None,
        first: str | None = None,
    ) -> None:
        super().__init__(start_on_sheets(players, seed, rules, first))

    @property
    def rules(self) -> Rules:
        """The house rules that the game is played by."""
        return rules_in(self)

    @property
    def sheets(self) -> dict[str, tuple[Sheet, ...]]:
        """Each player's sheets: one, or three in Triple."""
        return self.record.by_name([pad.sheets for pad in self.record.now.board])

    @property
    def is_practice(self) -> bool:
        """Whether there was help, as in any game, or a head start, or real dice."""
        is_typed = self.rules.real_dice and any(isinstance(m, Typed) for m in self.record.moves)
        return super().is_practice or is_typed or has_head_start(self)

    def options(self, sheet: SupportsIndex | None = None) -> dict[Box, int]:
        """The boxes that the dice may go in, and their points there. Empty before a roll.

        In Triple they are the boxes of one `sheet`, counted from 0, or else of any.

        >>> game = Game()
        >>> dice = game.roll(landed="44254")
        >>> game.options()[Box.THREE_OF_A_KIND]
        19
        """
        return pad_in_hand(self).options(self.dice, sheet)

    @locked
    def score(self, box: Box | str, sheet: SupportsIndex | None = None) -> int:
        """Write the dice in a `box` and end the turn. Returns the box's points, without bonuses.

        In Triple, with no `sheet`, it is the first one in play that has the box open. Raises
        `IllegalMoveError` before a roll, or if the box is filled or barred.

        >>> game = Game()
        >>> dice = game.roll(landed="33355")
        >>> game.score("full house")
        25
        """
        move, options = Score(self.rules.layout.read_box(box), sheet), self.options()
        self.play(move)
        return options[move.box]

    @locked
    def correct(
        self, player: str, box: Box | str, points: SupportsIndex, sheet: SupportsIndex | None = None
    ) -> None:
        """With real dice, put other `points` in a `box` that a `player` filled, and keep the rest.

        In Triple, `sheet` counts from 0. If later moves would score otherwise, as a Yahtzee bonus
        may, it raises `IllegalMoveError`, names them and changes nothing. `undo` takes it back.

        >>> game = Game(["Ada"], rules=Rules(real_dice=True))
        >>> game.roll(landed="44254"), game.score("fours")
        ((4, 4, 2, 5, 4), 12)
        >>> game.correct("Ada", "fours", 16)
        >>> game.totals
        {'Ada': 16}
        """
        seat = seat_of(player, self.players)
        place = filled_place(self, seat, Score(self.rules.layout.read_box(box), sheet))
        if (value := read_filled(self.rules.layout, {place.box: points}).get(place.box)) is None:
            raise refusal("bad_points", "A correction needs points. Give 0 to scratch the box.")
        fix = Typed(place.box, place.sheet, value, was_extra_yahtzee(self, seat, place))
        after = preview(self, Correction(player, place, fix))
        if after.changed:
            remedy = msg("Undo back to them, or tap the box on a table and change them too.")
            raise IllegalMoveError(sentences(after.warning, remedy), code="cannot_correct")
        after.apply_to(self)

    def view(self) -> "View":
        """What the player to move can see. It doesn't change as the game goes on.

        >>> Game(["Ada"]).view().player
        'Ada'
        """
        now = self.record.positions[-1]
        return View(self.players, self.player, now.turn, now.dice, now.rolls_left, now.board)

    def _correct(self, correction: Correction) -> None:
        make_correction(self, correction)


class FreeForAll(_PublicGame[Mat]):
    """A game of Free for All for two to six `players`, who win cards and steal each other's.

    `seed` settles the dice and the shuffle. `first` names who starts, with no roll-off. `deck`
    replaces our cards with a list of `{"box": ..., "points": ..., "copies": ...}`, or with a JSON
    file that holds one.

    >>> mat = FreeForAll(["Ada", "Bo"], first="Ada", deck=[{"box": "6", "points": 4, "copies": 5}])
    >>> mat.roll(landed="66123")
    (6, 6, 1, 2, 3)
    >>> mat.take("sixes")
    >>> print(mat.homes["Ada"].card)
    sixes (4)
    """

    def __init__(
        self,
        players: str | Iterable[str] = ("Player 1", "Player 2"),
        *,
        seed: SupportsIndex | None = None,
        first: str | None = None,
        deck: DeckLike | None = None,
    ) -> None:
        super().__init__(start_on_mat(players, seed, first, deck))

    @property
    def centre(self) -> tuple[Card, ...]:
        """The cards that can be taken, left to right: three, until the deck runs out."""
        return self._mat.centre

    @property
    def homes(self) -> dict[str, Home | None]:
        """What lies on each home: a `.card` and its `.mark`, or None."""
        return self.record.by_name(self._mat.homes)

    @property
    def banked(self) -> dict[str, tuple[Card, ...]]:
        """The cards that each player has banked, which can't be stolen."""
        return self.record.by_name(self._mat.banked)

    @property
    def chips(self) -> dict[str, int]:
        """How many chips each player has won. Each is worth 1."""
        return self.record.by_name(self._mat.chips)

    @property
    def chips_left(self) -> int:
        """How many chips the supply still holds. The game ends when it has none."""
        return self._mat.chips_left

    @property
    def cards_left(self) -> int:
        """How many cards the deck still holds."""
        return len(self._mat.deck)

    def take(self, card: SupportsIndex | Box | str) -> None:
        """Take a centre `card`, by its slot from 0 or its box: of two, the one with more chips.

        Raises `IllegalMoveError` unless the dice fit it.

        >>> mat = FreeForAll(["Ada", "Bo"], seed=8676, first="Ada")
        >>> dice = mat.roll(landed="12345")
        >>> mat.take("large straight")
        """
        self.play(Take(card))

    def steal(self, player: str) -> None:
        """Take the card from another `player`'s home, or raise `IllegalMoveError`.

        The dice must beat its mark.

        >>> mat = FreeForAll(["Ada", "Bo"], seed=8676, first="Ada")
        >>> _ = mat.roll(landed="12345"), mat.take("large straight"), mat.roll(landed="23456")
        >>> mat.steal("Ada")
        """
        self.play(Steal(player))

    def bust(self) -> None:
        """End a turn whose third roll wins nothing. At any other time, `IllegalMoveError`.

        >>> mat = FreeForAll(deck=[{"box": "sixes", "points": 4, "copies": 3}])
        >>> _ = [mat.roll(landed="11223") for _ in range(3)]
        >>> mat.bust()
        """
        self.play(Bust())

    def view(self) -> "MatView":
        """What the player to move can see. It doesn't change as the game goes on.

        >>> FreeForAll().view().chips_left
        36
        """
        mat = self._mat
        turn = (self.players, self.player, self.turn, self.dice, self.rolls_left)
        supply = (mat.chips_left, len(mat.deck), mat.yahtzee_cards)
        return MatView(*turn, mat.centre, *supply, mat.as_seen())

    @property
    def _mat(self) -> Mat:
        return self.record.positions[-1].board


@dataclass(frozen=True)
class View(BaseView):
    """What a strategy is given: a frozen copy of a game with sheets, without its seed.

    Get one from `game.view()`. Its `players`, `player`, `turn`, `dice` and `rolls_left` are the
    game's. To look ahead, play on from `fork`. A strategy returns one of its moves:

    >>> from yahtzee_widget import Game, Score, View
    >>> def hasty(view: View) -> Score:
    ...     options = view.options()
    ...     return view.score(max(options, key=lambda box: options[box]))
    >>> game = Game()
    >>> dice = game.roll(landed="23456")
    >>> hasty(game.view())
    Score('large_straight')
    """

    def fork(self, seed: SupportsIndex | None = None) -> Game:
        """A new game at this position, with other dice to come. A copy of a game has the same ones.

        Forks of one view with the same `seed` have the same dice. With none, each has its own.

        >>> game = Game()
        >>> dice = game.roll()
        >>> fork = game.view().fork()
        >>> fork.dice == dice, fork.rolls_left
        (True, 2)
        """
        seed = fork_seed(seed, self.turn, self.rolls_left)
        return _caught_up(Game(self.sheets, seed=seed, rules=self.rules, first=self.player), self)


@dataclass(frozen=True)
class MatView(BaseMatView):
    """What a strategy is given in Free for All. It shows neither the seed nor the deck's order.

    Its `players`, `player`, `turn`, `dice`, `rolls_left`, `centre`, `chips_left` and `cards_left`
    are the game's. `yahtzee_cards` are those still to be won, the next one last.

    >>> view = FreeForAll().view()
    >>> len(view.centre), view.cards_left, len(view.yahtzee_cards)
    (3, 27, 6)
    """

    def fork(self, seed: SupportsIndex | None = None) -> FreeForAll:
        """A new game at this position, with other dice to come, and the deck shuffled again.

        `seed` is as for `View.fork`. This game can be played on, but not saved.

        >>> mat = FreeForAll()
        >>> mat.view().fork().centre == mat.centre
        True
        """
        seed = fork_seed(seed, self.turn, self.rolls_left)
        record = GameRecord.start(MatTurns(self.players), self._mat.reshuffled, seed, self.player)
        record.is_mat_fork = True
        return _caught_up(cast(FreeForAll, game_with(record)), self)


def _caught_up(fork: SomePublicGame, view: TurnView) -> SomePublicGame:
    """Brings a game from the start of the view's turn to its dice, by fixed throws."""
    for _ in range(fork.rolls_left - view.rolls_left):
        fork.play(Roll(landed=view.dice))
    return fork


AnyGame = Game | FreeForAll
AnyView = View | MatView


def game_with(record: AnyRecord) -> AnyGame:
    """The public game for a record that was built from a setup, a save or a link."""
    # The constructors would start a new record, so they are bypassed.
    game = object.__new__(FreeForAll) if isinstance(record.now.board, Mat) else object.__new__(Game)
    game.record = record
    if record.rival is not None:
        record.rival = game_with(record.rival.record)
    return game
