"""Reads, compares and shortens players' names."""

import unicodedata

from ..i18n import either, msg, sentences
from .errors import YahtzeeError, refusal
from .values import (
    LONGEST_TYPED,
    check_length,
    first_items,
    has_control_character,
    nearest,
    on_one_line,
    quoted,
)

MOST_PLAYERS = 6
LONGEST_NAME = 100

_EXAMPLE = msg('Give a list of names, like ["Ada", "Bo"].')


def read_players(value: object) -> tuple[str, ...]:
    """One to six different names, in seating order, from a list or from "Ada, Bo"."""
    if isinstance(value, str):
        value = value.split(",", MOST_PLAYERS)
    given = first_items(value, MOST_PLAYERS + 1)
    # A set has no order, so the same seed would seat people differently from run to run.
    if given is None or isinstance(value, set | frozenset):
        cause = msg("Can't seat {value} in order.", value=quoted(value))
        raise YahtzeeError(sentences(cause, _EXAMPLE), code="bad_player")
    if not given:
        raise YahtzeeError(
            sentences(msg("A game needs at least one player."), _EXAMPLE), code="bad_player"
        )
    if len(given) > MOST_PLAYERS:
        raise refusal(
            "bad_player", "A game has at most six players. Split a larger group into two games."
        )
    names = tuple(_read_name(name, number) for number, name in enumerate(given, 1))
    seen: set[str] = set()
    for name in names:
        if identity(name) in seen:
            raise refusal(
                "bad_player",
                "Two players are called {name}. Give each a different name.",
                name=quoted(name),
            )
        seen.add(identity(name))
    return names


def seat_of(name: object, players: tuple[str, ...]) -> int:
    """The seat of a player, whatever the case or spacing of the name."""
    guess = None
    if isinstance(name, str):
        check_length(name)
        for seat, player in enumerate(players):
            if identity(player) == identity(name):
                return seat
        guess = nearest(name, players)
    remedy = msg("Choose {choices}.", choices=either(map(repr, players)))
    if guess:
        remedy = msg("Did you mean {name}?", name=repr(guess))
    raise YahtzeeError(
        sentences(msg("No player is called {name}.", name=quoted(name)), remedy), code="bad_player"
    )


def brief(name: str, most: int = 24) -> str:
    """A name for use in a sentence: shortened, and isolated if it is written right to left."""
    short = name if len(name) <= most else f"{name[: most - 1]}…"
    is_right_to_left = any(
        unicodedata.bidirectional(c) in ("R", "AL", "RLE", "RLO", "RLI") for c in short
    )
    return f"\u2068{short}\u2069" if is_right_to_left else short


def is_pronoun(name: str) -> bool:
    """Whether a verb agrees with the name as in "You win", not as in "Ada wins"."""
    return name.casefold() in ("you", "i", "we")


def _read_name(value: object, number: int) -> str:
    if not isinstance(value, str):
        cause = msg(
            "Player {number}'s name must be text, not {value}.", number=number, value=quoted(value)
        )
        raise YahtzeeError(sentences(cause, _EXAMPLE), code="bad_player")
    name = on_one_line(value)
    if not identity(name):
        raise refusal(
            "bad_player",
            "Player {number}'s name is blank. Type a name, or remove that player.",
            number=number,
        )
    if len(name) > LONGEST_NAME:
        raise refusal(
            "bad_player",
            "Player {number}'s name has {length} characters. Shorten it to {most}.",
            number=number,
            length=len(name),
            most=LONGEST_NAME,
        )
    if has_control_character(name):
        raise refusal(
            "bad_player",
            "Player {number}'s name, {name}, holds a control character. Type it again.",
            number=number,
            name=quoted(name),
        )
    return name


def identity(name: str) -> str:
    """A key for comparing names, which ignores case, spacing and invisible marks."""
    # Any cell of a class list may come here, so only the start of a huge text is compared.
    folded = unicodedata.normalize("NFKC", name[:LONGEST_TYPED]).casefold()
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())
