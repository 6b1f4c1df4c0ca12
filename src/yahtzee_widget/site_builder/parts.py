"""What every part of the site is made with: templates, and names that change with the content."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from ..coach.on_request import ON_REQUEST
from ..i18n import ENGLISH, Language, Message, language
from .installation import PACKAGE, STATIC, shipped

_title = ContextVar("title", default="")


@contextmanager
def titled(title: str) -> Iterator[None]:
    """Within this, every page that is rendered is of a site with that title."""
    token = _title.set(title)
    try:
        yield
    finally:
        _title.reset(token)


def site_title() -> str:
    """The teacher's own, or nothing."""
    return _title.get()


@cache
def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(shipped("site")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    # Jinja would sort the keys, and a page shows some things in their order.
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def render(template: str, say: Language, **values: object) -> str:
    """In a template, `t` says a message. Its arguments may be markup, and *stars* are emphasis."""

    def translate(english: str, /, **arguments: object) -> Markup:
        # Said with its arguments still to come, so that only the words themselves are escaped.
        words = escape(say(Message(english, {name: f"{{{name}}}" for name in arguments})))
        return Markup(re.sub(r"\*([^*]+)\*", r"<em>\1</em>", str(words))).format(**arguments)

    return (
        _templates()
        .get_template(template)
        .render(
            values,
            say=say,
            t=translate,
            site_title=site_title(),
            languages=language.all_languages(),
            language_script=Markup((STATIC / "language.js").read_text("utf-8")),
            translated=lambda name: name_in(name, say),
        )
    )


def name_in(name: str, say: Language) -> str:
    """A translation stands beside its English, so that the same relative addresses serve both."""
    return name if say is ENGLISH else name.replace(".", f".{say.tag}.", 1)


def write_page(folder: Path, html: str, say: Language) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name_in("index.html", say)).write_text(html, "utf-8")


def catalogues() -> list[Path]:
    return sorted(language.FOLDER.glob("*.mo"))


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def versioned_name(name: str, data: bytes) -> str:
    """One that has the content's hash, so that no cache can serve an old one."""
    stem, _, ending = name.partition(".")
    return f"{stem}-{digest(data)}.{ending}"


def on_request() -> dict[str, str]:
    """By name, where the site has each file that is too large to send to anyone unasked."""
    paths = [*ON_REQUEST, *catalogues()]
    return {path.name: f"play/{versioned_name(path.name, path.read_bytes())}" for path in paths}


def write_versioned(folder: Path, name: str, data: bytes) -> str:
    versioned = versioned_name(name, data)
    (folder / versioned).write_bytes(data)
    return versioned


def package_files(*left_out: str) -> Iterator[tuple[str, Path]]:
    """The files that a browser starts with, but for some rooms, by their names in an archive."""
    only_here = {"__main__.py", "cli.py", "lab.py", "site_builder", "tools", *left_out}
    only_here |= {"notebooks", "site", "static"}
    rooms = [path for path in PACKAGE.iterdir() if path.name not in only_here]
    paths = [path for room in rooms for path in (room, *room.rglob("*"))]
    for path in sorted(paths):
        is_fetched = path in ON_REQUEST or path.suffix in (".po", ".mo")
        if path.is_file() and "__pycache__" not in path.parts and not is_fetched:
            yield path.relative_to(PACKAGE.parent).as_posix(), path
