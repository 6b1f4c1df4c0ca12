"""A widget's `file`: resumed when the widget is made, and written after every change."""

import os
from itertools import count
from pathlib import Path

from ..engine.errors import SaveError, YahtzeeError
from ..files.disk import check_can_save, read_file, read_path, save_text
from ..files.documents import NewerError, parse
from ..games.formats.save_file import TABLE_FIELDS
from ..games.game import AnyGame
from ..games.saves import loads
from ..i18n import Text, msg, sentences
from ..runtime.controller import NotebookController


class AutosaveFile:
    def __init__(self, controller: NotebookController, name: object) -> None:
        """Raises `SaveError` now, in the user's cell, for a file that can't be used."""
        self._controller = controller
        # Absolute, so that a later change of the working folder doesn't move the file.
        self._path = Path(os.path.abspath(read_path(name)))
        # What the user should know while saves are failing.
        self.failure: Text | None = None
        self._moved: Text | None = None
        check_can_save(self._path)
        self._on_disk = _read(self._path)
        if self._on_disk:
            self._resume()
        self._saved = controller.autosave()

    @property
    def notice(self) -> Text | None:
        return self.failure or self._moved

    def save(self) -> None:
        """Never raises, since the move has been made. The next change tries again."""
        text = self._controller.autosave()
        if text == self._saved and not self.failure:
            return
        data = text.encode()
        try:
            if self._holds_other_work(data):
                self._switch_to_free_name()
            save_text(self._path, text)
        except SaveError as error:
            self.failure = sentences(msg("Your latest work isn't saved."), error.message)
        else:
            self._saved, self._on_disk, self.failure = text, data, None

    def _resume(self) -> None:
        try:
            self._controller.resume(parse(self._on_disk))
        except YahtzeeError as error:
            cause = sentences(msg("Can't open {file}.", file=self._path.name), error.message)
            remedy = msg("It was left as it is. Give another file, or rename that one.")
            is_newer = isinstance(error, NewerError)
            raise SaveError(
                sentences(cause, None if is_newer else remedy), code=error.code
            ) from None

    def _holds_other_work(self, data: bytes) -> bool:
        """Whether something else has written the file. The user's `save` of this work is fine."""
        found = _read(self._path)
        if not found or found == self._on_disk:
            return False
        ours = [data, self._on_disk, self._saved.encode()]
        return _work_in(found) not in map(_work_in, filter(None, ours))

    def _switch_to_free_name(self) -> None:
        old = self._path
        names = (old.with_stem(f"{old.stem} ({number})") for number in count(2))
        self._path = next(name for name in names if not os.path.lexists(name))
        self._moved = msg(
            "Something else has changed {file}, so this work is now saved to {other}.",
            file=old.name,
            other=self._path.name,
        )


def saved_game(name: object) -> AnyGame | None:
    data = _read(read_path(name))
    return loads(data, read_path(name).name) if data else None


def _read(path: Path) -> bytes:
    return read_file(path) if os.path.exists(path) else b""


def _work_in(data: bytes) -> object:
    """A file's content for comparing, without its spacing or the fields that only a table adds."""
    try:
        saved = parse(data)
    except YahtzeeError:
        return data
    if not isinstance(saved, dict):
        return saved
    return {name: value for name, value in saved.items() if name not in TABLE_FIELDS}
