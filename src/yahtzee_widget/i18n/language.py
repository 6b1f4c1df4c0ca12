"""A language, which turns texts into strings. Each table has its own, so none is global."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

from .. import assets

if TYPE_CHECKING:
    from .catalogue import Catalogue

FOLDER = Path(__file__).parent
# The environment variable that names the language of whatever isn't given one.
VARIABLE = "YAHTZEE_WIDGET_LANGUAGE"
# Contexts in the catalogue.
BOX, NICKNAMES, LESSON = "a box", "other names for a box", "lesson"


class Listing(TypedDict):
    name: str
    boxes: dict[str, list[str]]
    """By a box's English name, what people call it."""


@cache
def translations() -> dict[str, Listing]:
    """Every language but English, by its code. hatch_build.py writes this index."""
    found: dict[str, Listing] = json.loads(assets.read(FOLDER / "languages.json"))
    return found


class Text(ABC):
    """Words that are in no language yet. `str` gives the English."""

    __slots__ = ()

    @abstractmethod
    def said_in(self, language: Language) -> str: ...

    def __str__(self) -> str:
        return self.said_in(ENGLISH)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self}>"


class Language:
    """Call it on a `Text` to translate that. Of plain strings, only default names change."""

    def __init__(self, code: str, catalogue: Catalogue | None = None) -> None:
        self.code, self.catalogue = code, catalogue

    def __call__(self, text: object) -> str:
        if type(text) is str:
            return text if self.catalogue is None else self.catalogue.player(text)
        return text.said_in(self) if isinstance(text, Text) else str(text)

    @property
    def name(self) -> str:
        """The language's name in that language."""
        return translations()[self.code]["name"] if self.catalogue else "English"

    @property
    def tag(self) -> str:
        """The language's code as HTML and links take it, like pt-BR."""
        return self.code.replace("_", "-")

    def from_lesson(self, text: str) -> str:
        """Words from a notebook: translated if they are from our course, and else as they are."""
        return self.catalogue.pgettext(LESSON, text) if self.catalogue and text else text

    @staticmethod
    @cache
    def load(code: str) -> Language:
        """From the compiled catalogue `<code>.mo`. Raises `OSError` if there is none."""
        if code == ENGLISH.code:
            return ENGLISH
        from .catalogue import Catalogue  # English starts without gettext.

        return Language(code, Catalogue(assets.read(FOLDER / f"{code}.mo")))


ENGLISH = Language("en")


def all_languages() -> list[Language]:
    return [ENGLISH, *map(Language.load, translations())]
