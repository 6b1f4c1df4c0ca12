"""Runs in JupyterLite's kernel: installs a package when something first imports it.

Fault: Pyodide installs only what a cell's own text imports, before the cell runs. It misses an
import inside a module, such as IPython's of Jedi.
Guard: tests/browser/test_lite.py imports, completes and runs %pip with these packages.
Can go: when Pyodide can install a package during an import.
"""

import site
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder

Install = Callable[[str, str], bool]


class OnDemand:
    """The last finder on `sys.meta_path`, so it is asked only for modules that aren't installed."""

    def __init__(self, wheels: dict[str, list[str]], install: Install) -> None:
        self._wheels, self._install = wheels, install
        self._installed: set[str] = set()

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        package = name.partition(".")[0]
        if package not in self._wheels:
            return None
        for wheel in self._wheels[package]:
            if wheel not in self._installed:
                # Pyodide's shared libraries come as zips, and belong where its loader looks.
                folder = site.getsitepackages()[0] if wheel.endswith(".whl") else "/usr/lib"
                if not self._install(wheel, folder):
                    raise ImportError(
                        f"{package} didn't download. Check the connection, and try again."
                    )
                self._installed.add(wheel)
        del self._wheels[package]
        PathFinder.invalidate_caches()
        return PathFinder.find_spec(name, path)


def register(wheels: dict[str, list[str]], install: Install) -> None:
    """Start installing on demand.

    `wheels` lists the wheels that each module needs. The module's own comes last, so that a failed
    download never leaves it importable without its dependencies. `install(wheel, folder)` downloads
    and unpacks a wheel, and returns whether that worked.
    """
    sys.meta_path.append(OnDemand(wheels, install))
