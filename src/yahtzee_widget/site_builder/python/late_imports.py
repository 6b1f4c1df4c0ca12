"""Edits to the kernel's packages, so that starting imports only what a notebook uses.

Fault: IPython imports its terminal and its completer's jedi at once, and piplite its installer.
Seen in: IPython 9.12.0 and jupyterlite-pyodide-kernel 0.8.8.
Can go: each edit, when its package makes that import late itself.
"""

from ...engine.errors import YahtzeeError

_EDITS = {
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


def with_late_imports(files: dict[str, bytes]) -> dict[str, bytes]:
    edited = dict(files)
    for name in files.keys() & _EDITS.keys():
        for old, new in _EDITS[name].items():
            if edited[name].count(old.encode()) != 1:
                raise YahtzeeError(f"{name} has changed. Renew its edit in {__name__}.")
            edited[name] = edited[name].replace(old.encode(), new.encode())
    return edited
