"""Finds who takes part, and which of a pupil's files is the bot, without running any."""

import ast
import os
import re
import sys
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...engine.errors import YahtzeeError, refusal
from ...engine.values import named_items, quoted, read_label
from ...files.disk import read_file, read_path
from ...files.documents import MOST_BYTES
from ...i18n import Text, listed, msg, sentences
from ..strategies import MOST_STRATEGIES, read_strategy
from .scripts import Bot, Script
from .submissions import Files, Submission, files_of, submissions_in, visible_in

_MOST_MEGABYTES, _MOST_FILES = 50, 2000


class Outline(NamedTuple):
    """What a .py file defines, imports and names."""

    # The file defines `strategy` or one function that could serve, or it can't be parsed.
    could_play: bool = True
    has_strategy: bool = False
    # At least one of its functions can be called with just a view.
    has_candidate: bool = False
    # The module in `from module import strategy`, if that is its only `strategy`.
    strategy_from: str | None = None
    # `from a import b` gives "a" and "a.b".
    imports: frozenset[str] = frozenset()
    # Its strings, split as paths and in lower case. Some may be the names of data files.
    strings: frozenset[str] = frozenset()


class Entrants:
    """The `bots` by name, why each other entrant `failed`, and the `inputs` that they came from."""

    def __init__(self, given: object) -> None:
        self.bots: dict[str, Bot] = {}
        self.failed: dict[str, str] = {}
        self.inputs: set[Path] = set()
        # Cached, since every bot in a shared folder lists that folder, and may import one helper.
        self._listing, self._outline = cache(_listing), cache(_outline)
        if isinstance(given, str | os.PathLike):
            given = self._read_folder(read_path(given))
        elif not isinstance(given, Mapping) or not given:
            raise refusal(
                "bad_argument",
                "A tournament takes a folder of .py files, or a dict such as {example}, "
                "not {value}.",
                example='{"Ada": mine, "Tips": coach.tips}',
                value=quoted(given),
            )
        for key, value in named_items(given, MOST_STRATEGIES) or ():
            name = read_label(key)
            if name in self.bots or name in self.failed:
                raise refusal("bad_argument", "Two bots are called {name}. Rename one.", name=name)
            try:
                self.bots[name] = self._read_bot(value)
            except YahtzeeError as error:
                self.failed[name] = str(error)

    def _read_folder(self, folder: Path) -> dict[str, Submission]:
        if not os.path.isdir(folder):
            raise refusal(
                "cannot_read",
                "{folder} is not a folder. Put each bot's .py file in one, unzipped, and name it.",
                folder=folder,
            )
        if not (submissions := submissions_in(folder.absolute())):
            raise refusal(
                "cannot_read",
                "There is no .py file in {folder}. Put each bot's file there.",
                folder=folder,
            )
        used_by: dict[Path, str] = {}
        for name, submission in submissions.items():
            self.inputs.update(submission.files.values())
            for file in submission.files.values():
                if file.parent == submission.shared_folder and self._could_play(file):
                    used = {*self._used_by(file).values()} - {*submission.files.values()}
                    used_by |= dict.fromkeys(used, name)
        # A file that a bot uses is a helper and no pupil, unless that file is a bot too.
        for name, submission in list(submissions.items()):
            files = [*submission.files.values()]
            if not files or not all(file in used_by for file in files):
                continue
            if any(_is_python(file) and self._outline(file).has_strategy for file in files):
                continue
            del submissions[name]
            is_package = any(file.name == "__init__.py" for file in files)
            if not is_package and (doubtful := next(filter(self._could_play, files), None)):
                self.failed[name] = str(_bot_or_helper(doubtful, used_by[doubtful]))
        return submissions

    def _read_bot(self, value: object) -> Bot:
        if isinstance(value, Submission):
            path, files = self._choose_bot(value), value.files
            if files[path].parent == value.shared_folder:
                files = self._used_by(files[path]) | files
            return self._script(path, files)
        if not (
            isinstance(value, os.PathLike) or (isinstance(value, str) and value.endswith(".py"))
        ):
            return read_strategy(value)
        source = read_path(value).absolute()
        files = files_of(source, "")
        self.inputs.update(files.values())
        folder = source.parent if _is_python(source) else None
        return self._read_bot(Submission(source.name, source.name, folder, files))

    def _choose_bot(self, submission: Submission) -> PurePosixPath:
        sources = {name: file for name, file in submission.files.items() if _is_python(file)}
        if not sources:
            raise YahtzeeError(_no_source(submission), code="bad_argument")
        public = [n for n in sources if not any(part.startswith("_") for part in n.parts)]
        outlines = {name: self._outline(sources[name]) for name in public or sources}
        has_strategy = any(one.has_strategy for one in outlines.values())
        players = [
            name
            for name, one in outlines.items()
            if one.could_play or (one.has_candidate and not has_strategy)
        ]
        imported = {
            file for name, one in outlines.items() for file in _modules(name, one.imports) - {name}
        }
        helpers = {
            file for name in players for file in _modules(name, outlines[name].imports) - {name}
        }
        bots = [
            name
            for name in players
            if (outlines[name].has_strategy or name not in helpers)
            # A file that only imports another's `strategy`, to try it out, is no second bot.
            and (_modules(name, [outlines[name].strategy_from]) - {name}).isdisjoint(players)
        ]
        # If none looks like a bot, running the main file tells the pupil what it lacks.
        found = bots or [name for name in outlines if name not in imported] or [*outlines]
        if len(found) == 1:
            return found[0]
        cause = msg("It isn't clear which of {files} is the bot.", files=_some(found))
        remedy = msg("Give one a function called strategy(view).")
        if bots:
            remedy = msg(
                "Keep only one. If they are different pupils', put them directly in the "
                "tournament's folder."
            )
        raise YahtzeeError(sentences(cause, remedy), code="bad_argument")

    def _could_play(self, file: Path) -> bool:
        return _is_python(file) and self._outline(file).could_play

    def _used_by(self, bot: Path) -> Files:
        """The `bot`'s file, with the modules and data files beside it that its code names."""
        folder, found, waiting = bot.parent, {PurePosixPath(bot.name): bot}, [bot]
        while waiting:
            source = self._outline(waiting.pop())
            entries = self._named_in(folder, source.strings)
            for module in source.imports - sys.stdlib_module_names:
                for name in (module, f"{module}.py"):
                    beside = self._listing(folder).get(name.casefold(), [])
                    entries += [entry for entry in beside if entry.name == name]
            for entry in entries:
                for path, file in files_of(entry, entry.relative_to(folder).as_posix()).items():
                    if path not in found:
                        found[path] = file
                        waiting += [file] if _is_python(file) else []
        return found

    def _named_in(self, folder: Path, strings: frozenset[str]) -> list[Path]:
        files: list[Path] = []
        for string in strings:
            for entry in self._listing(folder).get(string, []):
                if not os.path.isdir(entry):
                    files.append(entry)
                elif not os.path.islink(entry):
                    files += self._named_in(entry, strings)
        return files

    def _script(self, path: PurePosixPath, files: Files) -> Script:
        self.inputs.update(files.values())
        # Only ordinary files, since reading a pipe would never end.
        files = {name: file for name, file in files.items() if os.path.isfile(file)}
        if path not in files:
            raise refusal(
                "cannot_read", "There is no file {file}. Check the name and the folder.", file=path
            )
        try:
            size = sum(file.stat().st_size for file in files.values())
            if size <= _MOST_MEGABYTES * 10**6 and len(files) <= _MOST_FILES:
                return Script(path, {name: file.read_bytes() for name, file in files.items()})
        except OSError as error:
            raise refusal(
                "cannot_read",
                "Can't open {file}: {reason}. Check the name and the folder.",
                file=error.filename,
                reason=error.strerror,
            ) from error
        raise refusal(
            "too_large",
            "{file} comes with over {size} MB or {files:,} files. "
            "Take out what the bot doesn't need.",
            file=path.name,
            size=_MOST_MEGABYTES,
            files=_MOST_FILES,
        )


def _is_python(file: Path) -> bool:
    return file.suffix.lower() == ".py"


def _listing(folder: Path) -> dict[str, list[Path]]:
    """A folder's entries by lower-case name, since Windows and macOS open a file under any case."""
    entries = defaultdict(list)
    for entry in visible_in(folder):
        entries[entry.name.casefold()].append(entry)
    return entries


def _modules(importer: PurePosixPath, names: Iterable[str | None]) -> set[PurePosixPath]:
    """The files that these imported `names` may stand for."""
    return {
        folder / f"{name.replace('.', '/')}.py"
        for folder in importer.parents
        for name in names
        if name
    }


def _no_source(submission: Submission) -> Text:
    names = [file.name for file in submission.files]
    if zips := [name for name in names if name.lower().endswith(".zip")]:
        return msg("{file} is a zip. Unzip it into a folder of the same name.", file=zips[0])
    if not names:
        return msg("The folder is empty or can't be read. Put the bot's .py file in it.")
    if len(names) == 1:
        cause = msg("{file} is not a .py file. Save the bot's code as one.", file=names[0])
    else:
        cause = msg(
            "None of {files} is a .py file. Save the bot's code as one.", files=_some(names)
        )
    if not any(file.parent == submission.shared_folder for file in submission.files.values()):
        return cause
    return sentences(cause, msg("If it is no bot, move it away or into the folder of its bot."))


def _bot_or_helper(file: Path, user: str) -> Text:
    return msg(
        "It isn't clear whether {file} is a bot, or a helper that {name} uses. If it is a bot, "
        "call its function strategy. If not, put the two in a folder of their own.",
        file=file.name,
        name=user,
    )


def _some(names: Iterable[object]) -> Text:
    shown = sorted(map(str, names))
    return listed(shown if len(shown) <= 10 else [*shown[:9], "…"])


def _outline(file: Path) -> Outline:
    try:
        # Parsing takes a hundred times the file's size in memory.
        if not os.path.isfile(file) or len(source := read_file(file)) > MOST_BYTES:
            return Outline()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source)
    except (YahtzeeError, SyntaxError, ValueError, RecursionError, MemoryError):
        return Outline()  # The error is reported when the bot is copied or loaded.
    top = list(_top_level(tree))
    origins = [origin for node in top for origin in _origins_of_strategy(node)]
    functions = {
        node.name: node.args
        for node in top
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")
    }
    has_candidate = any(map(_takes_a_view, functions.values()))
    nodes = list(ast.walk(tree))
    texts = (n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str))
    return Outline(
        could_play=bool(origins) or (len(functions) == 1 and has_candidate),
        has_strategy=bool(origins),
        has_candidate=has_candidate,
        strategy_from=origins[0] if len(origins) == 1 else None,
        imports=frozenset(name for node in nodes for name in _imports(node)),
        strings=frozenset(part for text in texts for part in re.split(r"[/\\]", text.casefold())),
    )


def _top_level(tree: ast.Module) -> Iterator[ast.AST]:
    """The statements outside of functions and classes, including those under `if` and `try`."""
    waiting: list[ast.AST] = [tree]
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.expr):
            waiting += ast.iter_child_nodes(node)


def _origins_of_strategy(node: ast.AST) -> Iterator[str | None]:
    """If the node sets `strategy`: the module whose own `strategy` that is, or else None."""
    match node:
        case ast.FunctionDef(name="strategy") | ast.AnnAssign(target=ast.Name(id="strategy")):
            yield None
        case ast.Assign(targets=targets):
            yield from (None for t in targets if isinstance(t, ast.Name) and t.id == "strategy")
        case ast.ImportFrom(module=module, names=names):
            for alias in names:
                if (alias.asname or alias.name) == "strategy":
                    yield module if alias.name == "strategy" else None


def _takes_a_view(arguments: ast.arguments) -> bool:
    count = len(arguments.posonlyargs) + len(arguments.args)
    return count - len(arguments.defaults) <= 1 and bool(count or arguments.vararg)


def _imports(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        start = node.module.split(".") if isinstance(node, ast.ImportFrom) and node.module else []
        for alias in node.names:
            parts = [*start, *alias.name.split(".")]
            yield from (".".join(parts[:count]) for count in range(1, len(parts) + 1))
