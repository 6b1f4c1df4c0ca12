"""A bot that is a .py file, and the surroundings that any bot runs in."""

import builtins
import inspect
import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from types import ModuleType

from ...i18n import listed, msg
from ..strategies import AnyStrategy, fault

_MODULE = "yahtzee_entrant"
_PACKAGE = __name__.partition(".")[0]


@dataclass(frozen=True)
class Script:
    """A bot as the contents of its files, since an executor's workers may not see the folder."""

    # Which of the files is the bot. The others are its helpers and its data.
    path: PurePosixPath
    files: Mapping[PurePosixPath, bytes]

    def load(self) -> dict[str, object]:
        """Copy the files to the working folder, run the bot's, and give the names it defines."""
        for name, data in self.files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(data)
        path = Path(self.path).absolute()
        os.chdir(path.parent)
        # Python's own modules come first, so that someone's random.py doesn't replace one.
        sys.path[:0] = [os.path.dirname(os.__file__), str(path.parent)]
        own = {file.relative_to(path.parent).parts[0] for file in path.parent.rglob("*.py")}
        own = {name.removesuffix(".py") for name in own} - sys.stdlib_module_names - {_PACKAGE}
        for loaded in [name for name in sys.modules if name.partition(".")[0] in own]:
            del sys.modules[loaded]  # The teacher has imported a module of the same name.
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__ = str(path)
        exec(compile(self.files[self.path], path, "exec"), vars(module))
        return vars(module)

    def strategy_among(self, defined: Mapping[str, object]) -> AnyStrategy:
        if callable(strategy := defined.get("strategy")):
            return strategy
        own = {
            value: name
            for name, value in defined.items()
            if inspect.isfunction(value) and value.__module__ == _MODULE and name[:1] != "_"
        }
        if len(own) == 1:
            return next(iter(own))
        file = self.path.name
        if own:
            problem = msg(
                "{file} defines {functions}. Call the one that plays strategy(view).",
                file=file,
                functions=listed(own.values()),
            )
            raise fault(problem)
        raise fault(
            msg("{file} defines no function. Give it one called strategy(view).", file=file)
        )


Bot = Script | AnyStrategy


def move_to(folder: Path) -> None:
    """Make a new working folder inside `folder`, so that even "../marks.csv" is temporary."""
    sys.path[:] = map(os.path.abspath, sys.path)  # The teacher's modules can still be imported.
    sys.dont_write_bytecode = True
    (folder / "bot").mkdir()
    os.chdir(folder / "bot")


def unattended(bot: Bot) -> None:
    """Replace the names that expect a person, or that would end a notebook's kernel."""
    vars(builtins).update(input=_refuse_input, exit=sys.exit, quit=sys.exit, display=_drop)
    names = getattr(bot, "__globals__", {})
    for name in ("exit", "quit"):
        if type(names.get(name)).__module__.startswith("IPython"):
            names[name] = sys.exit


def _drop(*_shown: object, **_how: object) -> None:
    """A notebook's function may call `display`, which a new process lacks."""


def _refuse_input(_prompt: object = "") -> str:
    raise EOFError(str(msg("Nobody can answer input() in a tournament.")))
