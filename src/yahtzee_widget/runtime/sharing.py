"""Links and iframes that put a position, an exercise or a quiz on the play page."""

import os
import re
import warnings
from urllib.parse import SplitResult, urlsplit

from ..engine.errors import refusal
from ..engine.rules import Rules
from ..engine.values import check_length, quoted, read_language
from ..games.game import AnyGame
from ..games.links import frame, game_tail, rules_tail, with_language, with_part
from ..games.parameters import Show, read_show
from ..i18n import listed, plural
from .controller import Host


class Frame(str):
    """An iframe's HTML, which a notebook shows live."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        # Jupyter would resolve a relative address among its own files. Our JupyterLite sets this
        # variable to the site's address, so there the frame can be made to work.
        if site := os.environ.get("YAHTZEE_WIDGET_SITE"):
            relative = r'(?<=src=")(?!https?:|/)[^"?]*(?=play/\?)'
            return re.sub(relative, lambda _: site.replace("&", "&amp;"), str(self), count=1)
        return str(self)


def link(
    subject: object,
    site: str,
    *,
    replay: bool = False,
    language: str | None = None,
    show: Show | None = None,
) -> str:
    """The address at which a `subject` runs with no notebook: a game, table, exercise, quiz or lab.

    For `Rules`, it starts a game by them, on dice of the visitor's own.
    `site` is where `build-site`'s files are hosted: a whole address, or the way there from the page
    that will hold the link, like `"../yahtzee/"`. With `replay`, a game is stepped through.
    A link holds no code, so a bot of your own becomes a person's seat, with a warning. It opens in
    the `language`, or else in the widget's if that was given one, or else in the visitor's.
    `show` is "all", "dice" or "pad", as for `Yahtzee`. Without it, a table's own applies.

    >>> from yahtzee_widget import Game
    >>> link(Game(["Ada", "Bo"], seed=7), "https://example.org/yahtzee/")
    'https://example.org/yahtzee/play/?players=Ada,Bo&seed=7'
    """
    page, tail = _play_page(site), _tail(subject, replay)
    return page + _as_shown(tail, subject, language, _part_of(subject, show))


def embed(
    subject: object,
    site: str,
    *,
    replay: bool = False,
    language: str | None = None,
    show: Show | None = None,
) -> str:
    """The HTML of an iframe, to paste into a lesson.

    `subject`, `site`, `replay`, `language` and `show` are as for `link`.
    It is a string, and as a cell's result it shows as the live frame. `print` shows its text.

    >>> from yahtzee_widget import Game
    >>> embed(Game(["Ada"], seed=7), "https://example.org/")
    '<iframe src="https://example.org/play/?embed=1&amp;players=Ada&amp;seed=7" ...></iframe>'
    >>> embed(Game(["Ada"], seed=7), "../yahtzee/")
    '<iframe src="../yahtzee/play/?embed=1&amp;players=Ada&amp;seed=7" ...></iframe>'
    """
    page, part = _play_page(site), _part_of(subject, show)
    return Frame(frame(page, _as_shown(_tail(subject, replay), subject, language, part), part))


def _play_page(site: object) -> str:
    if isinstance(site, str):
        check_length(site)
    try:
        parts = urlsplit(site.strip()) if isinstance(site, str) else None
    except ValueError:
        parts = None
    is_whole = parts and parts.scheme in ("http", "https") and parts.netloc
    if not parts or not (is_whole or _is_relative(parts)):
        raise refusal(
            "bad_argument",
            'site is where your site is hosted, like "https://example.org/yahtzee/", or the '
            'way there from your page, like "../yahtzee/", not {value}.',
            value=quoted(site),
        )
    folder = re.sub(r"(^|/)play$", "", parts.path.removesuffix("index.html").rstrip("/"))
    if is_whole:
        return f"{parts.scheme}://{parts.netloc}{folder}/play/"
    return f"{folder}/play/" if folder or parts.path.startswith("/") else "play/"


def _is_relative(parts: SplitResult) -> bool:
    """False for "example.org/yahtzee", which has lost its https://, and for a Windows path."""
    first = parts.path.partition("/")[0]
    is_host = parts.path.startswith("//") or (first.strip(".") and re.search("[.:]", first))
    return bool(parts.path) and not (parts.scheme or parts.netloc or is_host or "\\" in parts.path)


def _warn_of_own_bots(game: AnyGame) -> None:
    if seats := [name for name in game.record.bots if name not in game.record.bot_levels]:
        words = plural(
            "A link can't hold your own bot, so a person will play for {players}. "
            "For a bot there, use coach.beginner, coach.tips, coach.strongest or coach.champion.",
            "A link can't hold your own bots, so people will play for {players}. "
            "For bots there, use coach.beginner, coach.tips, coach.strongest or coach.champion.",
            count=len(seats),
            players=listed(seats),
        )
        warnings.warn(str(words), stacklevel=4)


def _tail(subject: object, replay: bool) -> str:
    game = getattr(subject.controller, "game", None) if isinstance(subject, Host) else subject
    if isinstance(game, AnyGame) and not (replay or game.is_over):
        _warn_of_own_bots(game)
    if isinstance(subject, Host):
        return subject.controller.link_tail(replay)
    if isinstance(subject, Rules):
        return rules_tail(subject)
    if not isinstance(subject, AnyGame):
        raise refusal(
            "bad_argument",
            "Give rules, or a game, table, exercise, quiz or lab, not {value}.",
            value=quoted(subject),
        )
    return game_tail(subject, replay)


def _part_of(subject: object, show: object) -> Show:
    own = getattr(subject.controller, "show", None) if isinstance(subject, Host) else "all"
    part = read_show((own or "all") if show is None else show)
    if own is None and part != "all":
        raise refusal("not_supported", "Only a game has parts to show. Leave out show.")
    return part


def _as_shown(tail: str, subject: object, language: str | None, show: Show) -> str:
    """The tail with the page's own parameters: which part it shows, and in which language."""
    if show != "all":
        tail = with_part(tail, "show", show)
    own = subject.controller.own_language if isinstance(subject, Host) else None
    say = own if language is None else read_language(language)
    return with_language(tail, say) if say else tail
