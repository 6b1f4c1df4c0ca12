"""The errors that the package raises. After any of them, the game is as it was."""


class YahtzeeError(ValueError):
    """A refusal. The message names the cause and what to do instead."""


class IllegalMoveError(YahtzeeError):
    """A move that makes sense, but that the rules don't allow now."""


class SaveError(YahtzeeError):
    """A file that can't be saved or opened."""
