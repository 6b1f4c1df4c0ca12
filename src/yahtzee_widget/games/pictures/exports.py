"""Pictures for slides and worksheets, and score sheets to print."""

import os
from dataclasses import dataclass
from html import escape
from typing import ClassVar

from ...engine.dice import DiceLike, read_faces
from ...engine.errors import YahtzeeError
from ...engine.games import AnyGame
from ...engine.languages import read_language
from ...engine.sheets.game import Game
from ...engine.sheets.rules import Rules
from ...engine.sheets.sheet import Sheet
from ...engine.values import quoted
from ...files.disk import save_text
from ...i18n import Text, msg
from .games import PAINTERS
from .printable import page
from .sheets import sheet_picture
from .svg import dice_picture


@dataclass(frozen=True, repr=False)
class Export:
    """A document that shows in a notebook. `str()` gives its source."""

    _source: str
    _SUFFIX: ClassVar[str]
    _OTHER_FORMATS: ClassVar[Text]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it to `path`: whole, or not at all, with a `SaveError`.

        A name that promises another format, such as "dice.png", is refused.

        >>> picture("44254").save("dice.svg")
        """
        save_text(path, self._source, self._SUFFIX, self._OTHER_FORMATS)

    def __str__(self) -> str:
        return self._source

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: use .save(path)>"


class Picture(Export):
    _SUFFIX = ".svg"
    _OTHER_FORMATS = msg("Slides and browsers take SVG, and a drawing program can convert it.")

    def _repr_svg_(self) -> str:
        return self._source


class _Page(Export):
    _TITLE: ClassVar[Text]
    _SUFFIX = ".html"
    _OTHER_FORMATS = msg("For a PDF, open that in a browser and print it.")

    def _repr_html_(self) -> str:
        """In a frame, so that its styles stay out of the notebook."""
        size = "width: 100%; height: 640px; border: 0"
        title = self._TITLE
        return f'<iframe title="{title}" style="{size}" srcdoc="{escape(self._source)}"></iframe>'


class ScoreSheet(_Page):
    _TITLE = msg("Score sheet")


class Worksheet(_Page):
    _TITLE = msg("Worksheet")


def picture(subject: DiceLike | Sheet | AnyGame, *, language: str | None = None) -> Picture:
    """The `subject` as SVG: any number of dice, a sheet, a game or the Free for All mat.

    It is in the `language`, like "de". The result shows in a notebook, and has `.save(path)`.

    >>> str(picture("44254"))
    '<svg ...<title>4-4-2-5-4</title>...</svg>'
    """
    say = read_language(language)
    if isinstance(subject, Sheet):
        return Picture(sheet_picture(subject, say))
    if isinstance(subject, AnyGame):
        return Picture(PAINTERS.of(subject).svg(subject, say))
    if not (faces := read_faces(subject)):
        raise YahtzeeError(msg('There are no dice to draw. Give some, like "44254".'))
    return Picture(dice_picture(faces))


def score_sheet(source: Game | Rules | None = None, *, language: str | None = None) -> ScoreSheet:
    """One page of HTML to print: blank if `source` is some `Rules`, or filled in from a `Game`.

    It is in the `language`, like "de". The result shows in a notebook, and has `.save(path)`.

    >>> score_sheet(Rules.triple()).save("triple.html")
    """
    if source is not None and not isinstance(source, Game | Rules):
        raise YahtzeeError(
            msg(
                "A score sheet comes from a Game or from Rules, not from {value}. "
                "Give nothing for a blank classic sheet.",
                value=quoted(source),
            )
        )
    return ScoreSheet(page(source or Rules(), read_language(language)))
