"""The errors that the package raises. After any of them, the game is as it was."""

from ..i18n import Text, joined
from .tracebacks import ShortTraceback


class YahtzeeError(ShortTraceback, ValueError):
    """A refusal, which names the cause and what to do instead. It is a `ValueError`.

    `str(error)` is in English. `error.message` is the same text with its arguments, which a
    table says in its own language.

    >>> from yahtzee_widget import score
    >>> try:
    ...     score("4444", "fours")
    ... except YahtzeeError as error:
    ...     print(error)
    A roll has five dice, but this has 4 dice. Write dice like [4, 4, 2, 5, 4] or "44254".
    """

    def __init__(self, *args: object) -> None:
        super().__init__(*(str(arg) if isinstance(arg, Text) else arg for arg in args))
        self.message = args[0] if args and isinstance(args[0], Text) else joined([str(self)])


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
    """Internal: a file that is needed didn't download. Trying again may well work."""
