"""Edits to JupyterLite 0.8.8's pages, and to its kernel's packages: IPython 9.12.0 and Jedi."""

import json
from collections.abc import Mapping
from pathlib import Path

from ..shipping import digest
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
    "IPython/core/magics/code.py": {
        "from urllib.request import Request, urlopen\n": "",
        "        request = Request(": """\
        from urllib.request import Request, urlopen
        request = Request(""",
    },
    "IPython/utils/PyColorize.py": {
        "        self._formatter = Terminal256Formatter(style=self.as_pygments_style())\n": """
    @property
    @cache
    def _formatter(self):
        return Terminal256Formatter(style=self.as_pygments_style())
""",
    },
    # A snapshot of the kernel's memory can't hold this JavaScript function.
    "pyodide_kernel/kernel.py": {
        "from pyodide_js import loadPackagesFromImports as _load_packages_from_imports\n": """
def _load_packages_from_imports(code):
    from pyodide_js import loadPackagesFromImports
    return loadPackagesFromImports(code)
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
# These edits change only how long things take, so a browser may keep an unedited copy.
_SCRIPT_EDITS = {
    "build/jlab_core.*.js": {
        # Each plugin's schema is checked four times. One that can't be compiled fails anyway.
        "g={strict:!1}": "g={strict:!1,validateSchema:!1,code:{optimize:!1}}",
        'r.getSchema("jupyterlab-plugin-schema");return s(i)?r.validateSchema(i)?': (
            "()=>!0;return s(i)?!0?"
        ),
        # It is then compiled twice, once just to check settings that nobody has changed.
        "a=this._validator.getSchema(s),": 'a="{}"===n.raw?()=>!0:this._validator.getSchema(s),',
        # Every shortcut is bound again for each plugin that loads. Once for each batch will do.
        "await i.load(H.id,!0)": "clearTimeout(H.timer),H.timer=setTimeout(()=>i.load(H.id,!0))",
    },
    # Even with its cache off, the service worker relays every download of a return visit.
    "service-worker.js": {"shouldDrop(t,a)||": "!enableCache||shouldDrop(t,a)||"},
}
_SHARED_MODULE = """
const source = %s;
const load = () => import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
export default (await (globalThis[Symbol.for("yahtzee-widget.%s")] ??= load())).default;
"""


def with_late_imports(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files of all the kernel's wheels, edited so that a start imports only what it uses.

    Fault: IPython imports its terminal, Jedi and urllib at once, and prepares every colour theme.
    piplite imports micropip, and the kernel imports a function of Pyodide's.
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


def loaded_once(front_end: bytes) -> bytes:
    """Our anywidget module, wrapped so that all the widgets of a page share one copy of it.

    Fault: anywidget compiles and runs a widget's module again for each widget.
    Guard: none is needed, since this relies on nothing in anywidget.
    Can go: when anywidget imports the same text only once.
    """
    return (_SHARED_MODULE % (json.dumps(front_end.decode()), digest(front_end))).encode()


def shorten_start(lite: Path) -> None:
    """Edit JupyterLite's scripts, so that a page does less before it opens a notebook.

    Fault: see each of `_SCRIPT_EDITS`.
    Guard: the build stops if a file has gone, or an edit doesn't fit.
    Can go: each edit, when JupyterLite does the same itself.
    """
    for pattern, edits in _SCRIPT_EDITS.items():
        path = next(lite.glob(pattern), None)
        if not path:
            raise outdated_patch(f"JupyterLite no longer has {pattern}")
        path.write_bytes(edited(pattern, {pattern: path.read_bytes()}, edits))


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
