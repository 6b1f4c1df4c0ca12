"""Comparing people's names."""

import re
import unicodedata
from functools import lru_cache

from ...engine.players import identity

# More than any name has. A class list's cell may hold anything.
_MOST_WORDS = 20


@lru_cache(4096)
def words_in(name: str) -> tuple[str, ...]:
    """With no case, accents or punctuation. A name of signs alone is one word."""
    bare = "".join(
        c for c in unicodedata.normalize("NFD", identity(name)) if not "\u0300" <= c <= "\u036f"
    )
    words = (re.sub(r"['\u2019.]", "", word) for word in re.split(r"[\s,_-]+", bare))
    return tuple(filter(None, words)) or (identity(name),)


def in_any_order(name: str) -> str:
    """The same for "Zoé Dupont" and "DUPONT, Zoe"."""
    return " ".join(sorted(words_in(name)))


def could_be(part: str, name: str) -> bool:
    """Whether each word of `part` begins a word of `name`, as "Sam S" does "Samantha Smith".

    The longest words go first, so that an initial never takes the word that another needs.
    """
    unused = sorted(words_in(name), key=len)
    for word in sorted(words_in(part), key=len, reverse=True):
        match = next((whole for whole in unused if whole.startswith(word)), None)
        if match is None:
            return False
        unused.remove(match)
    return True


def canvas_words(name: str) -> list[tuple[str, ...]]:
    """Its words as Canvas may spell them: without accents, or without the accented letters."""
    only_ascii = identity(name).encode("ascii", "ignore").decode()
    return [words for words in (words_in(name), (*re.findall(r"[a-z0-9]+", only_ascii),)) if words]


def canvas_names(name: str) -> set[str]:
    """What Canvas may make of it: the family name and the given name, with nothing between."""
    ways = canvas_words(name)
    return {
        "".join(words[n:] + words[:n]) for words in ways for n in range(len(words[:_MOST_WORDS]))
    }
