"""Players' names."""

import unicodedata

from .errors import YahtzeeError
from .values import first_items
from .words import listed, nearest, quoted

MOST_PLAYERS = 6
LONGEST_NAME = 100

_EXAMPLE = 'Give a list of names, like ["Ada", "Bo"].'


def read_players(value: object) -> tuple[str, ...]:
    """One to six different names, in seating order, from a list or from "Ada, Bo"."""
    if isinstance(value, str):
        value = value.split(",")
    given = first_items(value, MOST_PLAYERS + 1)
    # A set has no order, so the same seed would seat people differently from run to run.
    if given is None or isinstance(value, set | frozenset):
        raise YahtzeeError(f"Can't seat {quoted(value)} in order. {_EXAMPLE}")
    if not given:
        raise YahtzeeError(f"A game needs at least one player. {_EXAMPLE}")
    if len(given) > MOST_PLAYERS:
        raise YahtzeeError("A game seats at most six players. Split a larger group into two games.")
    names = tuple(_read_name(name, number) for number, name in enumerate(given, 1))
    seen: set[str] = set()
    for name in names:
        if identity(name) in seen:
            raise YahtzeeError(
                f"Two players are called {quoted(name)}. Give each a different name."
            )
        seen.add(identity(name))
    return names


def seat_of(name: object, players: tuple[str, ...]) -> int:
    """The seat of a player, whatever the case or spacing of the name."""
    guess = None
    if isinstance(name, str):
        for seat, player in enumerate(players):
            if identity(player) == identity(name):
                return seat
        guess = nearest(name, players)
    remedy = f"Did you mean {guess!r}?" if guess else f"Choose {listed(map(repr, players), 'or')}."
    raise YahtzeeError(f"No player is called {quoted(name)}. {remedy}")


def _read_name(value: object, number: int) -> str:
    if not isinstance(value, str):
        raise YahtzeeError(f"Player {number}'s name must be text, not {quoted(value)}. {_EXAMPLE}")
    name = unicodedata.normalize("NFC", " ".join(value.split()))
    if not identity(name):
        raise YahtzeeError(f"Player {number}'s name is blank. Type a name, or remove that player.")
    if len(name) > LONGEST_NAME:
        raise YahtzeeError(
            f"Player {number}'s name has {len(name)} characters. Shorten it to {LONGEST_NAME}."
        )
    # These can't be written in XML or UTF-8, or would act on a terminal.
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" for c in name):
        raise YahtzeeError(
            f"Player {number}'s name, {quoted(name)}, holds a control character. Type it again."
        )
    return name


def identity(name: str) -> str:
    """What a reader sees of a name: two that differ only in case or hidden marks are one."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())
