"""Pictures for slides and worksheets, and score sheets to print."""

import os
from dataclasses import dataclass
from html import escape

from ..engine.dice import DiceLike, read_faces
from ..engine.errors import YahtzeeError
from ..engine.files import save_text
from ..engine.free_for_all import FreeForAll
from ..engine.game import Game
from ..engine.rules import Rules
from ..engine.sheet import Sheet
from ..engine.svg import dice_picture
from ..engine.words import quoted
from .printable import page


@dataclass(frozen=True, repr=False)
class Export:
    """A document that shows in a notebook. `str()` gives its source."""

    _source: str

    def save(self, path: str | os.PathLike[str]) -> None:
        save_text(path, self._source)

    def __str__(self) -> str:
        return self._source

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: use .save(path)>"


class Picture(Export):
    def _repr_svg_(self) -> str:
        return self._source


class ScoreSheet(Export):
    def _repr_html_(self) -> str:
        """In a frame, so that its styles stay out of the notebook."""
        size = "width: 100%; height: 640px; border: 0"
        return (
            f'<iframe title="Score sheet" style="{size}" srcdoc="{escape(self._source)}"></iframe>'
        )


def picture(subject: DiceLike | Sheet | Game | FreeForAll) -> Picture:
    """Dice, a sheet, a game or the Free for All mat as SVG."""
    if isinstance(subject, Sheet | Game | FreeForAll):
        return Picture(subject._repr_svg_())
    if not (faces := read_faces(subject)):
        raise YahtzeeError('There are no dice to draw. Give some, like "44254".')
    return Picture(dice_picture(faces))


def score_sheet(source: Game | Rules | None = None) -> ScoreSheet:
    """One page of HTML to print: blank for some rules, or filled in from a game."""
    if source is not None and not isinstance(source, Game | Rules):
        raise YahtzeeError(
            f"A score sheet comes from a Game or from Rules, not from {quoted(source)}. "
            "Give nothing for a blank classic sheet."
        )
    return ScoreSheet(page(source or Rules()))
