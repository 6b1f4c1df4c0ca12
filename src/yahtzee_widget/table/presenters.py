"""What a table needs to know about each kind of game, and the wording that all kinds share."""

from collections.abc import Sequence
from typing import Any, Protocol

from ..engine.boxes import BoxRule, Layout
from ..engine.dice import spelled
from ..engine.moves import Move, Roll
from ..engine.players import brief
from ..games.formats.kinds import Kind
from ..games.game import AnyGame, ByGame
from ..i18n import ENGLISH, Language, Text, msg
from .mat import MatPresenter
from .pad import PadPresenter
from .protocol import BoardState, BoxLabel, Focus, Mode, Terms


class Presenter(Protocol):
    """Each method takes a game of a class that the presenter `serves`."""

    @property
    def serves(self) -> tuple[type, ...]: ...

    def board(self, game: Any, say: Language) -> BoardState:
        """What to draw beside the dice."""

    def scores(self, game: Any) -> dict[str, list[dict[str, int]]]:
        """The `scores` trait."""

    def next_step(self, game: Any, mode: Mode) -> Text:
        """What to do with the dice on the table."""

    def last_turn(self, game: Any) -> Text | None:
        """What has just happened."""

    def turn(self, game: Any) -> Text:
        """Which turn it is."""

    def target(self, game: Any, move: Move) -> str:
        """The front end's name for the control that makes a move, or ""."""

    def odds_target(self, game: Any, move: Move) -> str:
        """The front end's name for the place where a move's odds are shown."""

    def score_sheet(self, game: Any, is_blank: bool, say: Language) -> str:
        """A page to print. Raises if the game has no score sheet."""

    def how_to_play(self, game: Any) -> list[Text]:
        """The rules with this game's options, in a few short paragraphs."""

    def focus(self, game: Any) -> Focus:
        """The part of the board that matters for this turn."""

    def layout(self, game: Any) -> Layout:
        """The boxes that the front end needs labels for."""

    def terms(self, game: Any) -> Terms: ...

    def has_real_dice(self, game: Any) -> bool: ...

    def can_review(self, game: Any) -> bool:
        """Whether the coach can review this game. Asking the coach itself would import it."""

    def has_head_start(self, game: Any) -> bool:
        """Whether the game began with some boxes filled."""

    def is_contest(self, game: Any) -> bool:
        """Whether the game can be won or lost."""


PRESENTERS = ByGame[Presenter](PadPresenter(), MatPresenter())


def looks_alike(one: AnyGame, other: AnyGame) -> bool:
    """Whether the same player would see the same dice and board."""
    first, second = (
        (game.player, game.dice, PRESENTERS.of(game).board(game, ENGLISH)) for game in (one, other)
    )
    return first == second


def last_roll(game: AnyGame) -> Text:
    last = game.record.last_played
    assert last is not None  # Callers have checked that there are dice.
    held = last.move.held if isinstance(last.move, Roll) else ()
    thrown = spelled(face for place, face in enumerate(last.dice) if place not in held)
    facts = {"player": brief(last.player), "thrown": thrown}
    if not held:
        return msg("{player} rolled {thrown}.", **facts)
    kept = spelled(last.dice[place] for place in held)
    return msg("{player} kept {kept} and rolled {thrown}.", kept=kept, **facts)


def game_label(kind: Kind, multipliers: Sequence[int], real_dice: bool) -> Text:
    label = kind.label
    if multipliers:
        times = " ".join(f"\u00d7{times}" for times in multipliers)
        label = msg("{game} {multipliers}", game=label, multipliers=times)
    return msg("{game}, real dice", game=label) if real_dice else label


def box_label(rule: BoxRule, say: Language) -> BoxLabel:
    return {
        "box": rule.box.value,
        "upper": rule.face is not None,
        "label": say(rule.label),
        "short": say(rule.short or rule.label),
        "rule": say(rule.summary),
    }
