"""The errors that the package raises. None of them leaves a game half changed."""

from typing import Literal, get_args

from ..i18n import Text, joined, msg
from .tracebacks import ShortTraceback

# Programs rely on these, so a code is never renamed. docs/python.md says what each means.
MoveCode = Literal[
    "game_over",
    "roll_first",
    "no_rolls_left",
    "all_dice_held",
    "box_filled",
    "box_not_allowed",
    "card_not_won",
    "nothing_to_undo",
    "cannot_correct",
    "not_your_turn",
    "illegal_move",
]
Code = Literal[
    MoveCode,
    # Arguments
    "bad_dice",
    "bad_box",
    "bad_points",
    "bad_player",
    "bad_seed",
    "bad_rules",
    "bad_sheet",
    "bad_deck",
    "bad_language",
    "bad_question",
    "bad_answer",
    "bad_argument",
    "too_large",
    "read_only",
    "not_supported",
    # Files and links
    "cannot_read",
    "cannot_write",
    "damaged",
    "wrong_kind",
    "newer_version",
    "bad_link",
    "bad_class_list",
    "download_failed",
    "missing_package",
    # Users' code
    "user_code_failed",
    "timed_out",
    # The front end and the commands
    "stale_action",
    "bad_action",
    "build_failed",
    "other",
]


class YahtzeeError(ShortTraceback, ValueError):
    """A refusal, which names the cause and what to do instead. It is a `ValueError`.

    `error.code` names the cause for programs, and stays the same between releases. `str(error)`
    is in English. `error.message` is that text with its arguments, ready to be translated.

    >>> from yahtzee_widget import score
    >>> try:
    ...     score("4444", "fours")
    ... except YahtzeeError as error:
    ...     print(error)
    A roll has five dice, but this has 4 dice. Write dice like [4, 4, 2, 5, 4] or "44254".
    """

    def __init__(self, *args: object, code: Code = "other") -> None:
        super().__init__(*(str(arg) if isinstance(arg, Text) else arg for arg in args))
        self.message = args[0] if args and isinstance(args[0], Text) else joined([str(self)])
        self.code = code


class IllegalMoveError(YahtzeeError):
    """A `YahtzeeError` for a move that makes sense, but that the rules don't allow now.

    >>> from yahtzee_widget import Game
    >>> Game().score("chance")
    Traceback (most recent call last):
    yahtzee_widget.engine.errors.IllegalMoveError: Can't score chance before there are dice. ...
    """


class SaveError(YahtzeeError):
    """A `YahtzeeError` for a file that can't be saved or opened.

    >>> from yahtzee_widget import Game
    >>> Game.load("missing.json")
    Traceback (most recent call last):
    yahtzee_widget.engine.errors.SaveError: Can't open missing.json: ...
    """


class UnavailableError(YahtzeeError):
    """Internal: a page couldn't download a file that it needs. Trying again may work."""


def refusal(code: Code, english: str, /, **arguments: object) -> YahtzeeError:
    """An error with a message to translate. `english` must be a literal, as for `msg`.

    For a `MoveCode` it is an `IllegalMoveError`.
    """
    kind = IllegalMoveError if code in get_args(MoveCode) else YahtzeeError
    return kind(msg(english, **arguments), code=code)
