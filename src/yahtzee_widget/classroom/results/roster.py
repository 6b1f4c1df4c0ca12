"""A class list, from a CSV or a workbook: which columns hold the names, and who is on it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice
from typing import NamedTuple

from ...engine.errors import YahtzeeError, refusal
from ...engine.players import identity
from ...engine.values import quoted
from ...i18n import Text, listed, msg
from .codes import has_code
from .names import canvas_names, could_be, in_any_order, words_in
from .spreadsheets import Table, tables_in

# The usual headings in English, German, Spanish and French. `_key` says what is ignored in them.
_HEADINGS = {
    "whole": """full name, student name, pupil name, learner name, display name, name of student,
        name of pupil, pupil's name, student's name, Name des Schülers, nom et prénom de l'élève,
        last name first name, first name last name, surname forename,
        vollständiger Name, Schülername, Anzeigename, Name Vorname, Vorname Name,
        Nachname Vorname, Vorname Nachname, Vor- und Nachname,
        nombre completo, nombre y apellidos, apellidos y nombre, apellidos nombre,
        nombre apellidos, nombre del alumno, nombre del estudiante,
        nom complet, nom prénom, prénom nom, nom et prénom, prénom et nom""",
    "given": """first name, first names, given name, given names, forename, forenames, first,
        legal forename, preferred forename, student first name,
        Vorname, Vornamen, Rufname, nombre de pila, prénom, prénoms, prénom de l'élève""",
    "family": """last name, surname, family name, last, legal surname, preferred surname,
        student last name, Nachname, Familienname, Zuname, Langname,
        apellido, apellidos, primer apellido, 1er apellido, apellido 1, apellido paterno,
        nom de famille""",
    "second family": "segundo apellido, 2º apellido, apellido 2, apellido materno",
    # Beside a given name it is the family name, beside a family name the given one.
    "name": "name, names, Namen, nombre, nombres, nom, noms, nom de l'élève",
    "person": """student, students, pupil, pupils, learner, participant, child,
        Schüler, Schülerin, Schüler/in, Schüler/innen, Teilnehmer, Teilnehmer/in,
        alumno, alumna, alumno/a, alumnos, alumnado, estudiante, estudiantes,
        élève, élèves, étudiant, étudiant(e)""",
    "id": """ID, ID number, student ID, pupil ID, student number, user ID, SIS user ID, identifier,
        number, ID-Nummer, Schüler-ID, Matrikelnummer, número de ID, identificador,
        numéro d'identification, identifiant""",
    "email": """email, email address, E-Mail-Adresse, correo, correo electrónico,
        dirección de correo, courriel, adresse de courriel, adresse e-mail""",
}
# Rows that Canvas and Google Classroom put among the pupils of a gradebook.
_POINTS_ROWS = "points possible, mögliche Punkte, puntos posibles, points possibles"
_OTHER_ROWS = """date, points, class average, average, total, student test, test student,
    Datum, Punkte, Durchschnitt, Klassendurchschnitt, Kursdurchschnitt, Testteilnehmer,
    fecha, puntos, media de la clase, promedio, estudiante de prueba,
    moyenne, moyenne de la classe, étudiant test"""
# Google Forms and Microsoft Forms begin each answer with its time.
_TIME_HEADINGS = """timestamp, start time, Zeitstempel, Startzeit, marca temporal, hora de inicio,
    horodateur, heure de début"""
_ASKS_FOR_NAME = re.compile(
    r"\b(your (full )?name|dein name|heißt du|tu nombre|te llamas|(ton|votre) nom)\b|^name\d$", re.I
)
# How many rows of title and notes may stand above the headings.
_ROWS_ABOVE = 10
# A cell may hold anything that a pupil pasted, and removing its accents could take minutes.
_LONGEST_HEADING = 200
# Enough to choose from, however many pupils share a name.
MOST_SUGGESTIONS = 10


def _key(heading: str) -> str:
    """A heading without case, accents, spaces and punctuation."""
    return re.sub(r"\W", "", "".join(words_in(heading[:_LONGEST_HEADING])))


def _spelling(name: str) -> str:
    """As `in_any_order`, but with its accents."""
    return " ".join(sorted(identity(name).replace(",", " ").split()))


_ROLES = {_key(text): role for role, texts in _HEADINGS.items() for text in texts.split(",")}
_POINTS = {*map(_key, _POINTS_ROWS.split(","))}
_TIMES = {*map(_key, _TIME_HEADINGS.split(","))}
_NOT_PUPILS = _POINTS | {*map(_key, _OTHER_ROWS.split(","))}


class Enrolled(NamedTuple):
    """A pupil on the list. `label` is the `name`, with an id if another pupil has that name too."""

    row: int
    name: str
    label: str
    id: str | None
    # The pupil's ids and email addresses.
    keys: tuple[str, ...]


class Columns(NamedTuple):
    """Where a table has its names."""

    table: Table
    # None if the first row is a pupil.
    heading_row: int | None
    names: list[int]


class ColumnsError(YahtzeeError):
    """Only the teacher can say which columns hold the names. `table` is for showing to them."""

    def __init__(self, message: Text, table: Table) -> None:
        super().__init__(message, code="bad_class_list")
        self.table = table


class Roster:
    def __init__(self, columns: Columns) -> None:
        table, heading_row, name_columns = columns
        rows = table.rows[heading_row or 0 :]
        width = max(map(len, rows))
        # For the gradebook. Platforms import commas, but some spreadsheets need semicolons.
        self.separator = ";" if table.separator == ";" and width > 1 else ","
        self.rows = [row + [""] * (width - len(row)) for row in rows]
        self.headings = [] if heading_row is None else self.rows.pop(0)
        self.name_columns = _without_repeats(name_columns, self.rows)
        self.pupils = list(self._enrolled())
        self._by_name: defaultdict[str, list[Enrolled]] = defaultdict(list)
        self._by_canvas_name: defaultdict[str, list[Enrolled]] = defaultdict(list)
        self._by_start: defaultdict[str, list[Enrolled]] = defaultdict(list)
        self._by_key: defaultdict[str, list[Enrolled]] = defaultdict(list)
        for pupil in self.pupils:
            starts = {word[:size] for word in words_in(pupil.name) for size in (1, 2, 3)}
            for index, keys in [
                (self._by_name, {in_any_order(pupil.name), in_any_order(pupil.label)}),
                (self._by_canvas_name, canvas_names(pupil.name)),
                (self._by_start, starts),
                (self._by_key, set(pupil.keys)),
            ]:
                for key in keys:
                    index[key].append(pupil)

    @property
    def points_row(self) -> int | None:
        """Canvas's row of the most points that each assignment gives."""
        return next(
            (n for n, row in enumerate(self.rows) if _key(self._name(row)) in _POINTS), None
        )

    def called(self, name: str) -> list[Enrolled]:
        """The pupils with this whole name in any order, or with this email address."""
        if "@" in name:
            return self.with_id(identity(name))
        found = self._by_name.get(in_any_order(name), [])[:MOST_SUGGESTIONS]
        # Accents are ignored, unless they are all that separates two pupils.
        return [one for one in found if _spelling(one.name) == _spelling(name)] or found

    def called_by_canvas(self, name: str) -> list[Enrolled]:
        return self._by_canvas_name.get("".join(words_in(name)), [])[:MOST_SUGGESTIONS]

    def with_id(self, key: str) -> list[Enrolled]:
        return self._by_key.get(key, [])[:MOST_SUGGESTIONS]

    def could_be(self, part: str) -> list[Enrolled]:
        """The pupils whose names `part` may be part of."""
        fewest = min((self._by_start.get(word[:3], []) for word in words_in(part)), key=len)
        return list(islice((one for one in fewest if could_be(part, one.name)), MOST_SUGGESTIONS))

    def similar_to(self, text: str) -> list[Enrolled]:
        """The pupils who share a word with `text`, give or take a typo. Likeliest first."""
        words = words_in(text)[:8]

        def likeness(pupil: Enrolled) -> float:
            ratios = (
                max(SequenceMatcher(None, word, own).ratio() for own in words_in(pupil.name))
                for word in words
            )
            return sum(ratio for ratio in ratios if ratio >= 0.7)

        near = (self._by_start.get(word[:size], [])[:15] for word in words for size in (1, 3))
        scores = {pupil: likeness(pupil) for pupil in {one for found in near for one in found}}
        return sorted(filter(scores.get, scores), key=lambda one: (-scores[one], one.row))[:3]

    def _name(self, row: list[str]) -> str:
        return " ".join(" ".join(row[column] for column in self.name_columns).split())

    def _enrolled(self) -> Iterator[Enrolled]:
        roles = _roles(self.headings)
        # A long list may repeat its headings on each page.
        others = _NOT_PUPILS | ({_key(self._name(self.headings))} if self.headings else set())
        names = {n: self._name(row) for n, row in enumerate(self.rows)}
        names = {n: name for n, name in names.items() if _key(name) and _key(name) not in others}
        counts = Counter(map(_spelling, names.values()))
        for number, name in names.items():
            row = [cell.strip() for cell in self.rows[number]]
            ids = [row[column] for column in roles["id"] if row[column]]
            emails = [identity(row[column]) for column in roles["email"] if row[column]]
            mark = next(iter(ids + emails), number + 1)
            label = f"{name} ({mark})" if counts[_spelling(name)] > 1 else name
            # Moodle's grading worksheet writes an id as "Participant 101".
            keys = (*(re.sub(r"^\D+(?=\d+$)", "", one) for one in ids), *emails)
            yield Enrolled(number, name, label, next(iter(ids), None), keys)


def read_roster(
    data: bytes, file: str, name_columns: Sequence[str | int] = (), signed: Collection[str] = ()
) -> Roster:
    """`name_columns` are headings, or in a list without any, column numbers from 1.

    `signed` are the names that pupils typed. A list that begins with one of them has no headings.
    """
    tables = tables_in(data, file)
    tables.sort(key=lambda table: -sum(len(row) > 1 for row in table.rows))
    if any(map(_is_form, tables)):
        raise refusal(
            "bad_class_list",
            "{file} has a form's answers, and is not a class list. Add it with the pupils' work.",
            file=file,
        )
    if name_columns:
        found = _as_given(tables, name_columns)
    else:
        found = _by_headings(tables, _name_columns) or _by_first_pupil(tables, signed)
    if found and (roster := Roster(found)).pupils:
        return roster
    table = (found.table if found else tables[0]).from_first_full_row()
    facts = {"file": file, "columns": listed(quoted(cell) for cell in table.rows[0][:20] if cell)}
    if found:
        cause = msg("{file} has no names in those columns. Its columns are {columns}.", **facts)
    else:
        cause = msg("Which columns of {file} hold the names? Its columns are {columns}.", **facts)
    raise ColumnsError(cause, table)


def _is_form(table: Table) -> bool:
    """Codes alone don't show it, since Moodle's grading worksheet is a list and holds codes."""
    return is_timed(table) and any(has_code(cell) for row in table.rows for cell in row)


def is_timed(table: Table) -> bool:
    return any(_key(cell) in _TIMES for row in table.rows[:_ROWS_ABOVE] for cell in row[:2])


def likely_name_columns(headings: list[str]) -> list[list[int]]:
    """The columns of a form that may hold a name, likeliest first. A heading may be a question."""
    asking = (n for n, heading in enumerate(headings) if _ASKS_FOR_NAME.search(heading))
    return [_name_columns(headings), *([column] for column in asking)]


def _roles(headings: list[str]) -> defaultdict[str, list[int]]:
    """The columns whose headings we know, by what they hold."""
    roles = defaultdict(list)
    for column, heading in enumerate(headings):
        if role := _ROLES.get(_key(heading)):
            roles[role].append(column)
    return roles


def _name_columns(headings: list[str]) -> list[int]:
    roles = _roles(headings)
    given, family = roles["given"][:1], roles["family"][:1]
    if given and family:
        return given + family + roles["second family"][:1]
    if name := roles["whole"][:1] or roles["name"][:1]:
        return given + name + family + roles["second family"][:1]
    # With half of a name under a known heading, the other half may be under an unknown one.
    is_alone = sum(map(bool, headings)) == sum(map(len, roles.values()))
    return roles["person"][:1] or (given + family) * is_alone


def _without_repeats(columns: list[int], rows: list[list[str]]) -> list[int]:
    """A "Name" beside "Surname" may hold the given name or the whole one. The rows show which."""

    def is_within(part: int, whole: int) -> bool:
        filled = [row for row in rows if row[part].strip() and row[whole].strip()]
        return bool(filled) and all({*words_in(r[part])} < {*words_in(r[whole])} for r in filled)

    return [one for one in columns if not any(is_within(one, other) for other in columns)]


def _by_headings(tables: list[Table], find: Callable[[list[str]], list[int]]) -> Columns | None:
    """`find` gives the columns with names, if a row's cells are their headings."""

    def likelihood(found: Columns) -> tuple[int, ...]:
        """A title or a label such as "Name:" may stand above, or the separator may be wrong."""
        headings, *below = found.table.rows[found.heading_row :]
        known = sum(map(len, _roles(headings).values()))
        is_label = headings[found.names[0]].rstrip().endswith(":")
        is_too_narrow = any(len(row) > len(headings) for row in below)
        return known, not is_label, not is_too_narrow, sum(map(bool, headings)), len(headings)

    candidates = (
        Columns(table, number, names)
        for table in tables
        for number, row in enumerate(table.rows[:_ROWS_ABOVE])
        if (names := find(row))
    )
    return max(candidates, key=likelihood, default=None)


def _by_first_pupil(tables: list[Table], signed: Collection[str]) -> Columns | None:
    known = {in_any_order(name) for name in signed if words_in(name)[1:]}
    for table in tables:
        first = table.rows[0]
        for start in range(len(first)):
            for end in range(start + 1, min(start + 3, len(first)) + 1):
                if first[start] and in_any_order(" ".join(first[start:end])) in known:
                    return Columns(table, None, list(range(start, end)))
    return None


def _as_given(tables: list[Table], wanted: Sequence[str | int]) -> Columns | None:
    if numbers := [one for one in wanted if isinstance(one, int)]:
        table = tables[0].from_first_full_row()
        are_there = all(1 <= number <= len(table.rows[0]) for number in numbers)
        return Columns(table, None, [number - 1 for number in numbers]) if are_there else None

    def find(row: list[str]) -> list[int]:
        keys = list(map(_key, row))
        columns = [keys.index(key) for one in wanted if (key := _key(str(one))) in keys]
        return columns if len(columns) == len(wanted) else []

    return _by_headings(tables, find)
