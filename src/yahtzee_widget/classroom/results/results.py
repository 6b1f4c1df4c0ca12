"""What a class hands in, read into one table."""

import os
import warnings
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any

from ...coach.progress import progress_bar
from ...engine.errors import YahtzeeError, refusal
from ...engine.values import all_items, check_length, named_items, quoted
from ...files.disk import read_file, read_path, save_text
from ...files.rows import NO_MATH, Tabular, as_csv, as_html, as_text
from ...i18n import listed, msg, sentences
from .codes import has_code
from .details import attempt_rows, code_rows, question_rows
from .reading import HandIns, Marking
from .roster import ColumnsError, read_roster
from .sources import MOST_TEXT, Listing
from .tables import Row, csv_rows, gradebook_csv, pupil_rows, without_empty_columns

# Sums over every quiz, and text that is shown below the table.
_NOT_SHOWN = {"exercises", "right", "right_first_time", "missing", "note"}
_MOST_NAMES = 10_000


class ClassResults(Tabular):
    """`rows` has a row for each pupil. `problems` says, by file name, why any was left out."""

    def __init__(self, marking: Marking, inputs: list[Path]) -> None:
        self._marking, self._inputs = marking, inputs
        self.problems = {path: str(why) for path, why in marking.problems.items()}

    @property
    def rows(self) -> list[Row]:
        """A dict for each pupil who handed something in, in the order of their names."""
        return pupil_rows(self._marking)

    @property
    def attempts(self) -> list[Row]:
        """A dict for each file that was read, and for each person in a game of several."""
        return attempt_rows(self._marking)

    @property
    def by_question(self) -> list[Row]:
        """A dict for each question: how many got it right, and the commonest wrong answer."""
        return question_rows(self._marking)

    @property
    def code(self) -> list[Row]:
        """A dict for each pupil and code exercise: their source, and what their notebook found."""
        return code_rows(self._marking)

    @property
    def missing(self) -> list[str]:
        """The names on the roster that have no row."""
        return [one.label for one in self._marking.absent]

    @property
    def missing_by_work(self) -> dict[str, list[str]]:
        """By the title of each piece of work that was set, who has no mark for it."""
        marking = self._marking
        return {
            str(one.title): marking.missing_from(one) for one in marking.works if one.is_expected
        }

    @property
    def unmatched(self) -> dict[str, list[str]]:
        """By the name of each row that isn't matched to the roster, who on it that may be."""
        pupils = filter(self._marking.is_unmatched, self._marking.pupils)
        return {pupil.name: [one.label for one in pupil.suggestions] for pupil in pupils}

    def to_csv(self, path: str | os.PathLike[str], separator: str = ",") -> None:
        """Write the rows to `path`, with one more for each missing pupil. No text is a formula.

        Each question has a column of its own, and a column that would be empty is left out.
        With ";" as the `separator`, numbers get a decimal comma, as such spreadsheets expect.

        >>> os.mkdir("class")
        >>> read_class("class").to_csv("class.csv", separator=";")
        """
        save_text(path, as_csv(csv_rows(self._marking), separator), ".csv", inputs=self._inputs)

    def to_gradebook(self, path: str | os.PathLike[str]) -> None:
        """Write the roster to `path` as CSV, with a column of marks for each piece of work.

        Moodle and Canvas can import it. It has no place for `unmatched` rows, and warns of them.

        >>> os.mkdir("class")
        >>> _ = Path("class.csv").write_text("Name,ID\\nAda Lovelace,17")
        >>> read_class("class", roster="class.csv").to_gradebook("marks.csv")
        """
        save_text(path, gradebook_csv(self._marking), ".csv", inputs=self._inputs)
        if self.unmatched:
            warnings.warn(self._unmatched_remark(), stacklevel=2)

    def __repr__(self) -> str:
        return "\n".join([as_text(self._shown()), *self._remarks()])

    def _repr_html_(self) -> str:
        remarks = (f"<p {NO_MATH}>{escape(remark)}</p>" for remark in self._remarks())
        return as_html(self._shown()) + "".join(remarks)

    def _shown(self) -> list[Row]:
        return without_empty_columns(self.rows, _NOT_SHOWN)

    def _remarks(self) -> list[str]:
        missing = [(work, names) for work, names in self.missing_by_work.items() if names]
        return [
            *(f"{one.name}: {sentences(*one.notes)}" for one in self._marking.pupils if one.notes),
            *(f"{work.title}: {work.note}" for work in self._marking.works if work.note),
            *(f"Left out {file}: {why}" for file, why in self.problems.items()),
            *(f"Missing from {work}: {listed(names)}." for work, names in missing),
            *([self._unmatched_remark()] if self.unmatched else []),
        ]

    def _unmatched_remark(self) -> str:
        example = {next(iter(self.unmatched)): "their name on the list"}
        return (
            f"The marks of {listed(self.unmatched)} go to nobody on the class list. "
            f"Tell read_class who is who, as in names={example!r}."
        )


def read_class(
    folder: str | os.PathLike[str],
    roster: str | os.PathLike[str] | None = None,
    *,
    name_columns: Sequence[str] | Sequence[int] | None = None,
    names: Mapping[str, str] | None = None,
) -> ClassResults:
    """Every game, quiz and lesson that was handed in, as a row for each pupil.

    `folder` may also be a zip from Moodle or Canvas, a form's answers as CSV or .xlsx, or text
    with the pupils' codes in it. `roster` is the class list, as CSV or .xlsx.
    If its headings aren't the usual ones, `name_columns` lists those that hold the names.
    For a list with no headings, give column numbers from 1. `names` says who is meant by a name
    that couldn't be matched, as in `{"Sam": "Samantha Smith"}`.

    >>> from yahtzee_widget import Game
    >>> os.mkdir("class")
    >>> Game(["Ada"], seed=7).save("class/ada.json")
    >>> [(row["pupil"], row["total"]) for row in read_class("class").rows]
    [('Ada', 0)]
    """
    columns, confirmed = _read_columns(name_columns, roster), _read_names(names)
    data = None if roster is None else read_file(roster)
    inputs = [] if roster is None else [read_path(roster).resolve()]
    hand_ins, sources = _hand_ins(folder, inputs)
    try:
        pupils = (
            None if data is None else read_roster(data, inputs[0].name, columns, hand_ins.signed)
        )
    except ColumnsError as error:
        remedy = (
            f"Give their headings, as in name_columns={error.table.rows[0][:2]!r}, "
            "or if the first row is a pupil, their numbers, as in name_columns=[1]."
        )
        raise YahtzeeError(sentences(error.message, remedy), code="bad_class_list") from None
    return ClassResults(Marking(hand_ins, pupils, confirmed), inputs + sources)


def _hand_ins(
    folder: str | os.PathLike[str], class_lists: list[Path]
) -> tuple[HandIns, list[Path]]:
    """What was read, and the files with codes, which saving the results must not replace."""
    listing, top = Listing(), None
    if isinstance(folder, str) and has_code(check_length(folder, MOST_TEXT)):
        listing.add_bytes("pasted text.txt", folder.encode(errors="replace"))
    elif os.path.isdir(top := read_path(folder)):
        listing.add_folder(top)
    elif os.path.isfile(top):
        listing.add_path(top.name, top, is_top=True)
    else:
        raise refusal(
            "cannot_read",
            "There is no folder or file {folder}. Name the one that holds the pupils' work.",
            folder=top,
        )
    hand_ins, done = HandIns(listing), 0
    with progress_bar(str(msg("Reading")), len(listing.files)) as advance:
        for share in hand_ins.steps():
            before, done = done, round(share * len(listing.files))
            advance(done - before)
    if top is None or top.is_file():
        return hand_ins, [top] if top else []
    for name in [name for name in hand_ins.problems if (top / name).resolve() in class_lists]:
        del hand_ins.problems[name]
    return hand_ins, [top / name for name in hand_ins.with_codes]


def _read_columns(value: object, roster: object) -> list[str | int]:
    if value is None:
        return []
    columns: list[Any] = (all_items(value) or []) if isinstance(value, list | tuple) else [value]
    if roster is None or {type(column) for column in columns} not in ({str}, {int}):
        raise refusal(
            "bad_argument",
            'name_columns goes with a roster, and lists headings like ["First", "Last"] or '
            "numbers like [1, 2], not {value}.",
            value=quoted(value),
        )
    return columns


def _read_names(value: object) -> Mapping[str, str]:
    if value is None:
        return {}
    if isinstance(value, Mapping) and all(
        isinstance(name, str) and check_length(name).strip()
        for pair in named_items(value, _MOST_NAMES) or ()
        for name in pair
    ):
        return value
    raise refusal(
        "bad_argument",
        "names takes a dict like {example}, not {value}.",
        example='{"Sam": "Samantha Smith"}',
        value=quoted(value),
    )
