"""Who takes part, and which of a pupil's files is the bot."""

import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path, PurePosixPath

from ...engine.errors import YahtzeeError
from ...engine.values import named_items, quoted, read_label
from ...files.disk import read_file, read_path
from ...i18n import Text, listed, msg, sentences
from ..strategies import MOST_STRATEGIES, read_strategy
from .outlines import Outline, outline
from .scripts import Bot, Script
from .submissions import Files, Submission, files_of, submissions_in, visible_in

_MOST_MEGABYTES, _MOST_FILES = 50, 2000


class Entrants:
    """The `bots` by name, why each other entrant `failed`, and the `inputs` that they came from."""

    def __init__(self, given: object) -> None:
        self.bots: dict[str, Bot] = {}
        self.failed: dict[str, str] = {}
        self.inputs: set[Path] = set()
        # Every bot in a shared folder looks into it, and may import the same helper.
        self._listing, self._outline = cache(_listing), cache(_outline)
        if isinstance(given, str | os.PathLike):
            given = self._read_folder(read_path(given))
        elif not isinstance(given, Mapping) or not given:
            raise YahtzeeError(
                msg(
                    "A tournament takes a folder of .py files, or a dict such as {example}, "
                    "not {value}.",
                    example='{"Ada": mine, "Tips": coach.tips}',
                    value=quoted(given),
                )
            )
        for key, value in named_items(given, MOST_STRATEGIES) or ():
            name = read_label(key)
            if name in self.bots or name in self.failed:
                raise YahtzeeError(msg("Two bots are called {name}. Rename one.", name=name))
            try:
                self.bots[name] = self._read_bot(value)
            except YahtzeeError as error:
                self.failed[name] = str(error)

    def _read_folder(self, folder: Path) -> dict[str, Submission]:
        if not os.path.isdir(folder):
            raise YahtzeeError(
                msg(
                    "{folder} is not a folder. Put each bot's .py file in one, unzipped, "
                    "and name it.",
                    folder=folder,
                )
            )
        if not (submissions := submissions_in(folder.absolute())):
            raise YahtzeeError(
                msg("There is no .py file in {folder}. Put each bot's file there.", folder=folder)
            )
        used_by: dict[Path, str] = {}
        for name, submission in submissions.items():
            self.inputs.update(submission.files.values())
            for file in submission.files.values():
                if file.parent == submission.shared_folder and self._could_play(file):
                    used = {*self._used_by(file).values()} - {*submission.files.values()}
                    used_by |= dict.fromkeys(used, name)
        # What a bot uses is no pupil's, unless it is a bot too: one pupil may import another's.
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
            raise YahtzeeError(_no_source(submission))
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
        if not bots:
            raise YahtzeeError(sentences(cause, msg("Give one a function called strategy(view).")))
        remedy = msg(
            "Keep only one. If they are different pupils', put them directly in the tournament's "
            "folder."
        )
        raise YahtzeeError(sentences(cause, remedy))

    def _could_play(self, file: Path) -> bool:
        return _is_python(file) and self._outline(file).could_play

    def _used_by(self, bot: Path) -> Files:
        """Of what lies beside the `bot`: the modules that it imports and the files it names."""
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
        # Reading a pipe would never end. The bot's own file is tried, to say that it is missing.
        files = {name: file for name, file in files.items() if os.path.isfile(file)}
        if path not in files:
            raise YahtzeeError(
                msg("There is no file {file}. Check the name and the folder.", file=path)
            )
        try:
            size = sum(file.stat().st_size for file in files.values())
            if size <= _MOST_MEGABYTES * 10**6 and len(files) <= _MOST_FILES:
                return Script(path, {name: file.read_bytes() for name, file in files.items()})
        except OSError as error:
            problem = msg(
                "Can't open {file}: {reason}. Check the name and the folder.",
                file=error.filename,
                reason=error.strerror,
            )
            raise YahtzeeError(problem) from error
        raise YahtzeeError(
            msg(
                "{file} comes with over {size} MB or {files:,} files. "
                "Take out what the bot doesn't need.",
                file=path.name,
                size=_MOST_MEGABYTES,
                files=_MOST_FILES,
            )
        )


def _is_python(file: Path) -> bool:
    return file.suffix.lower() == ".py"


def _listing(folder: Path) -> dict[str, list[Path]]:
    """By lower-case name, since Windows and macOS open a file under any case."""
    entries = defaultdict(list)
    for entry in visible_in(folder):
        entries[entry.name.casefold()].append(entry)
    return entries


def _outline(file: Path) -> Outline:
    try:
        return outline(read_file(file)) if os.path.isfile(file) else Outline()
    except YahtzeeError:  # It is reported when the bot's files are copied.
        return Outline()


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
