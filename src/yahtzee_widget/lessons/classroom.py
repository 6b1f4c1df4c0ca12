"""What a class hands in, read into one table."""

import json
import os
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

from ..coach.records import NO_MATH, Records, as_html, as_text
from ..coach.reviews import can_review, review
from ..engine import saves
from ..engine.documents import parse
from ..engine.errors import YahtzeeError
from ..engine.files import read_path
from ..engine.game import Game
from ..engine.players import identity
from ..engine.saved_setup import AnyGame
from ..table.setups import SOLO_NAME, kind_name
from .quiz import FORMAT, Paper, read_paper

_GAME_COLUMNS = ("game", "seed", "finished", "total", "luck", "cost", "practice")
_QUIZ_COLUMNS = ("exercises", "right", "right_first_time")
_NO_NAMES = {identity(name) for name in ("", SOLO_NAME, "Player 1")}


@dataclass
class _Pupil:
    name: str
    game: dict[str, object] = field(default_factory=lambda: dict.fromkeys(_GAME_COLUMNS))
    papers: list[Paper] = field(default_factory=list)
    # The file that gave their game, under "", and each quiz, under its questions.
    files: dict[str, str] = field(default_factory=dict)

    def row(self) -> dict[str, object]:
        items = [item for paper in self.papers for item in paper.items]
        right = [item for item in items if item.is_solved]
        counts = [len(items), len(right), sum(len(item.answers) == 1 for item in right)]
        quiz = {name: n if items else None for name, n in zip(_QUIZ_COLUMNS, counts, strict=True)}
        return {"pupil": self.name, **self.game, **quiz}


class ClassResults(Records):
    """`rows` has one for each pupil. `problems` says, by file name, why any was left out."""

    def __init__(self) -> None:
        self.problems: dict[str, str] = {}
        self._pupils: dict[str, _Pupil] = {}
        self._seen: dict[str, str] = {}

    @property
    def rows(self) -> list[dict[str, object]]:
        return [self._pupils[key].row() for key in sorted(self._pupils)]

    def __repr__(self) -> str:
        return "\n".join([as_text(self.rows), *self._left_out()])

    def _repr_html_(self) -> str:
        opening = f"<p {NO_MATH}>"
        return as_html(self.rows) + "".join(f"{opening}{escape(p)}</p>" for p in self._left_out())

    def _left_out(self) -> list[str]:
        return [f"Left out {name}: {problem}" for name, problem in self.problems.items()]

    def _add(self, name: str, saved: object) -> None:
        is_quiz = isinstance(saved, dict) and saved.get("format") == FORMAT
        work = read_paper(saved) if is_quiz else saves.replay(saved)
        text = work.dumps() if isinstance(work, Paper) else saves.dumps(work)
        if text in self._seen:
            raise YahtzeeError(f"It is a copy of {self._seen[text]}.")
        if isinstance(work, Paper):
            questions = [item.question.arguments() for item in work.items]
            (pupil,) = self._claim([work.pupil], name, json.dumps([work.title, questions]))
            pupil.papers.append(work)
        else:
            rows = _game_rows(work)
            for pupil, row in zip(self._claim([*rows], name, ""), rows.values(), strict=True):
                pupil.game = row
        self._seen[text] = name

    def _claim(self, names: list[str], file: str, work: str) -> list[_Pupil]:
        """The pupils whose work this is, unless one has handed it in before."""
        stem = file.removesuffix(Path(file).suffix)
        names = [stem if identity(name) in _NO_NAMES else name for name in names]
        pupils = [self._pupils.get(identity(name)) or _Pupil(name) for name in names]
        for pupil in pupils:
            if work in pupil.files:
                what = "this quiz" if work else "a game"
                raise YahtzeeError(f"{pupil.name} also handed in {what} as {pupil.files[work]}.")
        for pupil in pupils:
            pupil.files[work] = file
            self._pupils[identity(pupil.name)] = pupil
        return pupils


def read_class(folder: str | os.PathLike[str]) -> ClassResults:
    """Every saved game and quiz result in a folder and below it, as a row for each pupil."""
    top = read_path(folder)
    if not top.is_dir():
        raise YahtzeeError(f"There is no folder {top}. Name the one that holds the pupils' files.")
    results = ClassResults()
    # Shortest names first, so that "ada.json" is kept rather than "ada (1).json".
    for path in sorted(top.rglob("*"), key=lambda path: (len(path.name), path)):
        name = path.relative_to(top)
        if path.is_dir() or any(part.startswith((".", "__MACOSX")) for part in name.parts):
            continue
        try:
            if not path.is_file():
                raise YahtzeeError("It is not an ordinary file.")
            results._add(name.as_posix(), parse(saves.read_file(path)))
        except YahtzeeError as error:
            results.problems[name.as_posix()] = str(error)
    return results


def _game_rows(game: AnyGame) -> dict[str, dict[str, object]]:
    reviews = review(game) if isinstance(game, Game) and can_review(game) else {}
    rows: dict[str, dict[str, object]] = {}
    for name, total in game.totals.items():
        found = reviews.get(name)
        luck, cost = (round(found.luck, 2), round(found.cost, 2)) if found else (None, None)
        values = (kind_name(game), game.seed, game.is_over, total, luck, cost, game.is_practice)
        if name not in game._bots:
            rows[name] = dict(zip(_GAME_COLUMNS, values, strict=True))
    if not rows:
        raise YahtzeeError("Only bots played in it.")
    return rows
