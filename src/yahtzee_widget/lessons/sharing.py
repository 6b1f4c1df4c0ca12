"""Links and iframes that put a position, an exercise or a quiz on the play page."""

from urllib.parse import urlsplit

from ..engine import saves
from ..engine.errors import YahtzeeError
from ..engine.saved_setup import AnyGame
from ..engine.words import quoted
from ..table.links import frame, packed_tail, setup_tail
from .desk import Desk


def link(subject: object, site: str, *, replay: bool = False) -> str:
    """The address at which a game, a table, an exercise or a quiz runs with no notebook.

    `site` is where `build-site`'s files are hosted. With `replay`, a game is stepped through.
    """
    return _play_page(site) + _tail(subject, replay)


def embed(subject: object, site: str, *, replay: bool = False) -> str:
    """The HTML of an iframe, to paste into a lesson. It takes what `link` takes."""
    return frame(_play_page(site), _tail(subject, replay))


def _play_page(site: object) -> str:
    try:
        parts = urlsplit(site.strip()) if isinstance(site, str) else None
    except ValueError:
        parts = None
    if not parts or parts.scheme not in ("http", "https") or not parts.netloc:
        raise YahtzeeError(
            f'site is where your site is hosted, like "https://example.org/yahtzee/", '
            f"not {quoted(site)}."
        )
    folder = parts.path.removesuffix("index.html").rstrip("/").removesuffix("/play")
    return f"{parts.scheme}://{parts.netloc}{folder}/play/"


def _tail(subject: object, replay: bool) -> str:
    desk, game = getattr(subject, "_desk", None), getattr(subject, "game", subject)
    if isinstance(desk, Desk) and not replay:
        return packed_tail("quiz", desk.paper.blank().document())
    if not isinstance(game, AnyGame):
        kinds = "a game or its table" if replay else "a game, a table, an exercise or a quiz"
        raise YahtzeeError(f"Give {kinds}, not {quoted(subject)}.")
    if not game.history and not replay:
        return setup_tail(game)
    return packed_tail("replay" if replay else "position", saves.document(game))
