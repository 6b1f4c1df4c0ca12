"""What every part of the site is made with: templates, and names that change with the content."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

import jinja2

from ..installation import PACKAGE, shipped


def render(template: str, **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(shipped("site")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    return environment.get_template(template).render(values)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def write_versioned(folder: Path, name: str, data: bytes) -> str:
    """Under a name that has the content's hash, so that no cache can serve an old one."""
    stem, _, ending = name.partition(".")
    versioned = f"{stem}-{digest(data)}.{ending}"
    (folder / versioned).write_bytes(data)
    return versioned


def package_files(*rooms: str) -> Iterator[tuple[str, Path]]:
    """The installed files of these parts of the package, by their names in an archive."""
    paths = [PACKAGE / "__init__.py"]
    for room in rooms:
        paths += [PACKAGE / room, *(PACKAGE / room).rglob("*")]
    for path in sorted(paths):
        if path.is_file() and "__pycache__" not in path.parts:
            yield path.relative_to(PACKAGE.parent).as_posix(), path
