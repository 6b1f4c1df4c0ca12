"""Edits to latex2mathml 3.81.1, which draws the maths in a quiz."""

from collections.abc import Mapping

from . import edited

_EDITS = {
    "latex2mathml/__init__.py": {
        "from importlib import metadata": "",
        'metadata.version("latex2mathml")': '"patched for yahtzee-widget"',
    },
    "latex2mathml/converter.py": {
        "from xml.sax.saxutils import unescape\n": """\
def unescape(text):
    from xml.sax.saxutils import unescape
    return unescape(text)
""",
    },
    "latex2mathml/symbols_parser.py": {
        "import os\n": "import io, os\n",
        'open(SYMBOLS_FILE, encoding="utf-8")': (
            "io.StringIO(__spec__.loader.get_data(SYMBOLS_FILE).decode())"
        ),
    },
}


def with_lean_maths(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """`files`, with latex2mathml edited to run from a zip on few standard modules.

    Fault: it opens its table of symbols as a plain file. It also imports importlib.metadata and
    xml.sax, which bring in email, urllib and ssl: several times its own size.
    Guard: the build stops if an edit doesn't fit. tests/site_builder/test_shipped.py converts a
    formula in Pyodide.
    Can go: when it reads its table through importlib.resources, and makes those imports late.
    """
    return {**files, **{name: edited(name, files, edits) for name, edits in _EDITS.items()}}
