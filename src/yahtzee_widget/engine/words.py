"""Small pieces of English for messages."""

import reprlib
import unicodedata
from collections.abc import Iterable

ORDINALS = ("first", "second", "third")

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60
_BRIEF.maxlevel = 2


def quoted(value: object) -> str:
    """A repr short enough for a message, whatever was passed."""
    try:
        return _BRIEF.repr(value)
    except ValueError:  # Python declines to print an integer of thousands of digits.
        return "a huge number"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join as in "1, 2 and 3"."""
    *most, final = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, one: str, many: str = "") -> str:
    """A number with its noun, as in "1 die" or "2 dice"."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def on_sheet(index: int | None) -> str:
    """The end of a phrase about a box. Only Triple has a sheet to name."""
    return "" if index is None else f" on the {ORDINALS[index]} sheet"


def brief(name: str, most: int = 24) -> str:
    """A name fit to stand in a sentence: short, and never turning the words around it."""
    short = name if len(name) <= most else f"{name[: most - 1]}…"
    turns = any(unicodedata.bidirectional(c) in ("R", "AL", "RLE", "RLO", "RLI") for c in short)
    return f"\u2068{short}\u2069" if turns else short


def does(name: str, verb: str) -> str:
    """A player with a regular verb: "Ada wins", but "You win"."""
    return f"{name} {verb}" if name.casefold() in ("you", "i", "we") else f"{name} {verb}s"


def nearest(typed: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `typed` is most likely a slip for, if any is close."""
    import difflib  # Only a slip needs it, and each import slows the play page's start.

    by_folded = {word.casefold(): word for word in known}
    matches = difflib.get_close_matches(typed[:100].casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None
