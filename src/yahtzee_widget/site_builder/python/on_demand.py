"""Runs in a notebook's kernel: gets a package when something first imports it."""

import site
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder

Install = Callable[[str, str], bool]


class OnDemand:
    """The last finder, so it hears only of modules that aren't installed."""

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
    """`wheels` has those that each module needs, its own last, so that none is left half there.

    `install` unpacks one in a folder, if it comes.
    """
    sys.meta_path.append(OnDemand(wheels, install))
