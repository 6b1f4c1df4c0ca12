"""Edits to JupyterLite 0.8.8's pages, and to its kernel's packages: IPython 9.12.0 and Jedi."""

from collections.abc import Mapping
from pathlib import Path

from . import edited, outdated_patch

_UNUSED_STUBS = [
    f"jedi/third_party/{folder}/"
    for folder in ("django-stubs", "typeshed/third_party", "typeshed/stdlib/2")
]
_LATE_IMPORTS = {
    "IPython/__init__.py": {
        "from .terminal.embed import embed\n": '''
def embed(**options):
    """Embed IPython's terminal at this point of a program."""
    from .terminal.embed import embed
    return embed(**options)
''',
    },
    "IPython/core/completer.py": {
        """\
    import jedi
    jedi.settings.case_insensitive_completion = False
    import jedi.api.helpers
    import jedi.api.classes
""": """\
    class _LateJedi:
        def __getattr__(self, name):
            global jedi
            import jedi.api.classes, jedi.api.helpers
            jedi.settings.case_insensitive_completion = False
            return getattr(jedi, name)
    jedi = _LateJedi()
""",
    },
    "piplite/piplite.py": {
        """\
from unittest.mock import patch

import micropip
from micropip.package_index import CompatibilityLayer, ProjectInfo
from micropip.package_index import query_package as _MP_QUERY_PACKAGE
""": "micropip = None\n",
        '    with patch("micropip.package_index.query_package"': """\
    from unittest.mock import patch
    global micropip, CompatibilityLayer, ProjectInfo, _MP_QUERY_PACKAGE
    if micropip is None:
        import micropip
        from micropip.package_index import CompatibilityLayer, ProjectInfo
        from micropip.package_index import query_package as _MP_QUERY_PACKAGE
    with patch("micropip.package_index.query_package\"""",
    },
}


def with_late_imports(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files of all the kernel's wheels, edited so that a start imports only what it uses.

    Fault: IPython imports its terminal and Jedi at once, and piplite imports micropip.
    Guard: the build stops if a file has gone, or an edit doesn't fit.
    Can go: each edit, when its package makes that import late itself.
    """
    return {**files, **{name: edited(name, files, edits) for name, edits in _LATE_IMPORTS.items()}}


def without_unused_stubs(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files of all the kernel's wheels, less the type stubs that completion never reads.

    Fault: over half of Jedi is stubs for Python 2, and for packages that no site has.
    Guard: the build stops if a folder has gone. tests/browser/test_lite.py completes a name.
    Can go: when Jedi ships without them.
    """
    kept = dict(files)
    for folder in _UNUSED_STUBS:
        if not (stubs := [name for name in files if name.startswith(folder)]):
            raise outdated_patch(f"Jedi no longer has {folder}")
        for name in stubs:
            # The standard library's stubs import this one, and Jedi fails without its folder.
            if not name.endswith("/typing_extensions.pyi"):
                del kept[name]
    return kept


def remove_old_fonts(lite: Path) -> None:
    """Delete Font Awesome's other formats. Every browser that runs JupyterLite reads WOFF2.

    Fault: JupyterLite ships each of these fonts in five formats.
    Guard: the build stops if there is none to delete.
    Can go: when JupyterLite ships WOFF2 alone.
    """
    fonts = [path for path in lite.glob("build/fa-*") if path.suffix != ".woff2"]
    if not fonts:
        raise outdated_patch("JupyterLite no longer ships fonts in old formats")
    for font in fonts:
        font.unlink()


def prepend_to_head(page: Path, html: str) -> None:
    """Put `html` before everything else in one of JupyterLite's pages.

    Fault: JupyterLite has no setting for a script that runs before its own.
    Guard: the build stops unless the page has one plain `<head>` tag.
    Can go: when JupyterLite has such a setting.
    """
    name = str(page)
    page.write_bytes(edited(name, {name: page.read_bytes()}, {"<head>": f"<head>{html}"}))
