"""The package's data files. A site's pages fetch the large ones only when it needs one."""

import sys
from pathlib import Path

# The module that js/src/runtime/loader.ts registers in Pyodide.
_PAGE = "yahtzee_page"


class DownloadError(OSError):
    """A page couldn't fetch a file."""


def is_on_site() -> bool:
    return _PAGE in sys.modules


def is_offered(name: str) -> bool:
    """Whether this is a site's page, and the site has a file of this name."""
    return is_on_site() and bool(sys.modules[_PAGE].offers(name))


def read(path: Path) -> bytes:
    try:
        # The loader reads from a folder, and from the play page's zip too.
        data: bytes = __spec__.loader.get_data(str(path))  # type: ignore[union-attr]
    except OSError:
        if not is_on_site():
            raise
        if (fetched := sys.modules[_PAGE].download(path.name)) is None:
            raise DownloadError(path.name) from None
        data = bytes(fetched.to_py())
    return data
