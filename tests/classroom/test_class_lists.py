"""Class lists as people save them, and the gradebook that is written back."""

import io
import json
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from tests.classroom.hand_ins import CASES, JONES, WRONG, cells, game, on_page, quiz, read, zipped
from tests.support import refused
from yahtzee_widget import SaveError, YahtzeeError, read_class
from yahtzee_widget.classroom.results.roster import read_roster

LISTS = CASES / "class-lists"
NAMES = ["Zoë Jones", "Sam Patel"]


def names_in(text, *columns, signed=()):
    data = text if isinstance(text, bytes) else text.encode()
    return [pupil.name for pupil in read_roster(data, "list", columns, signed).pupils]


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("path", sorted(LISTS.iterdir()), ids=lambda path: path.name)
def test_each_sample_list(path):
    columns = ["Förnamn", "Efternamn"] if "unknown" in path.name else None
    results = read_class(CASES / "handed-in", path, name_columns=columns)
    names = ["Ada Lovelace", "José García López", "Jürgen Müller", "Zoé Dupont"]
    if "pronote" in path.name:
        names = ["GARCÍA LÓPEZ José", "LOVELACE Ada", "MÜLLER Jürgen", "DUPONT Zoé"]
    assert [row["pupil"] for row in results.rows] + results.missing == names
    assert {row["note"] for row in results.rows} == {""}


@pytest.mark.parametrize(
    "text",
    [
        "Name,Surname\nZoë,Jones\nSam,Patel",
        "Name,Surname\nZoë Jones,Jones\nSam Patel,Patel",
        "First name,Student name\nZoë,Zoë Jones\nSam,Sam Patel",
        "Nombre del alumno;Apellidos\nZoë;Jones\nSam;Patel",
        "Nom;Prénom\nJones;Zoë\nPatel;Sam",
        "Apellido(s),Nombre\nJones,Zoë\nPatel,Sam",
        "Schüler/-in;Klasse\nZoë Jones;7b\nSam Patel;7b",
        "Student,Name\n1,Zoë Jones\n2,Sam Patel",
        "Full name,Role\nZoë Jones,Student\nSam Patel,Student",
        "Students\nName\tForm\nZoë Jones\t7b\nName\tForm\nSam Patel\t7b",
        "Name:,Ms Weber\nName\nZoë Jones\nSam Patel",
        "Name:\nZoë Jones\n\n  Sam   Patel ",
        "Class 7b, autumn\r\n\r\nVorname;Name;ID\r\nZoë;Jones;7\r\n;;\r\nSam;Patel;8".encode(
            "cp1252"
        ),
        "\ufeffsep=;\nID number;Surname;First name\n007;Jones;Zoë\n8;Patel;Sam",
        "Full name\tID\nZoë Jones\t007\nSam Patel\t8".encode("utf-16"),
        "Name;;\nZoë Jones;;\nSam Patel;x;",
        "Name\rZoë Jones\rSam Patel\r",
        workbook([["Notes"], ["None"]], [[], ["7b"], [None, "Name"], *([None, n] for n in NAMES)]),
    ],
    ids=range(18),
)
def test_a_list_as_it_is_really_saved(text):
    assert names_in(text) == NAMES


@pytest.mark.parametrize("name", ["Jones; Sam", "Jones, Sam"])
@pytest.mark.parametrize("count", [1, 30])
def test_one_column_is_not_cut_at_a_separator(name, count):
    assert names_in("Name\n" + f"{name}\n" * count) == [name] * count


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize(
    ("given", "family"),
    [
        ("Jürgen Jörg Anna Max Sören Käthe", "Müller Weiß Schmidt Weber Schäfer"),
        ("José Lucía Hugo Ana Iñigo Álvaro", "García Núñez Ruiz Moreno Díaz"),
        ("Zoé Noël François Emma Inès Anaïs", "Dupont Lefèvre Martin Petit Côté"),
    ],
)
def test_a_class_of_30_in_an_older_encoding(given, family, encoding):
    names = [f"{first} {last}" for first in given.split() for last in family.split()]
    assert names_in("\r\n".join(["Name", *names]).encode(encoding)) == names


def test_one_column_is_not_cut_under_a_heading_that_the_teacher_names():
    assert names_in("Elev\nJones, Zoë\nPatel, Sam", "Elev") == ["Jones, Zoë", "Patel, Sam"]


def test_one_heading_for_both_names_is_not_cut_either():
    assert names_in("Name, Vorname;Klasse\nJones, Zoë;7b") == ["Jones, Zoë"]


@pytest.mark.parametrize(
    ("text", "columns", "answer"),
    [
        ("7b\nFörnamn;Efternamn\nZoë;Jones\nSam;Patel", "'Förnamn' and 'Efternamn'", None),
        ("Imię,Surname\nZoë,Jones\nSam,Patel", "'Imię' and 'Surname'", ["imie", "surname"]),
        ("1,Zoë Jones\n2,Sam Patel", "'1' and 'Zoë Jones'", [2]),
    ],
)
def test_unknown_headings_are_named_and_asked_about(text, columns, answer):
    with pytest.raises(YahtzeeError, match=f"Which columns.* are {columns}.*name_columns="):
        read({"q.json": quiz("Sam Patel")}, text)
    assert names_in(text, *answer or ["Förnamn", "Efternamn"]) == NAMES


@pytest.mark.parametrize("text", ["Zoë Jones\nSam Patel", "7,Zoë,Jones,z@x\n8,Sam,Patel,s@x"])
def test_a_list_that_begins_with_a_pupil_who_handed_in_has_no_headings(text):
    assert names_in(text, signed=["Jones, Zoe"]) == NAMES


@pytest.mark.parametrize(
    ("data", "columns", "words"),
    [
        (b"\n;;\n", None, "is empty"),
        (b"Name\n", None, "no names in those columns"),
        (b"Name\nAda", ["Pupil"], "Its columns are 'Name'"),
        (b"Name\nAda", [2], "Its columns are 'Name'"),
        (b"Name\nAda", ["Name", 1], "name_columns goes with a roster"),
        (b"\xd0\xcf\x11\xe0 An old workbook", None, r"Save it as \.xlsx or as CSV"),
        (workbook([["Name"], ["Ada"]])[:-99], None, r"Save it as \.xlsx or as CSV"),
        (b"Name\n" + b"A\n" * 20_000, None, "over 20,000 rows"),
        (b"Name\n" + b"A" * 10**6, None, "over 1 MB"),
    ],
    ids=range(9),
)
def test_a_refusal_names_the_cause(data, columns, words):
    with pytest.raises(YahtzeeError, match=words):
        read({"q.json": quiz("Ada")}, data, name_columns=columns)


def test_a_gradebook_for_canvas_keeps_every_row_and_column():
    rows = [
        ["Student", "ID", "SIS Login ID", "Section", "Essay (12)"],
        ["Points Possible", "", "", "", "10.00"],
        ["Jones, Sam", "0011", "sj", "7b", "-"],
        ["Peep, Bo", "12", "=bp", "7b", "9,5"],
        ["Student, Test", "99", "t", "7b", ""],
    ]
    text = "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)
    played = game("Sam")
    results = read(
        {"jonessam_11_1_q.json": quiz("", (12, 4)), "jonessam_11_2_g.json": played}, text
    )
    results.to_gradebook("marks.csv")
    rows[3][2], total = "'=bp", str(results.rows[0]["total"])
    added = [["Classic, dice number 7: total", "Week 1 (of 2)"], ["", "2"], [total, "1"]]
    added += [["", ""]] * 2
    assert cells("marks.csv") == [row + more for row, more in zip(rows, added, strict=True)]
    assert results.missing == ["Peep, Bo"]


def test_a_gradebook_starts_at_the_headings_and_can_serve_as_the_next_list():
    first = read({"q.json": quiz("Bo Peep")}, "Class 7b\nName;Vorname\nPeep;Bo\nKing;Ada")
    first.to_gradebook("marks.csv")
    read({"q.json": quiz("Ada King", WRONG)}, Path("marks.csv").read_bytes()).to_gradebook("2.csv")
    assert cells("2.csv", ";") == [
        ["Name", "Vorname", "Week 1 (of 2)"],
        ["Peep", "Bo", "2"],
        ["King", "Ada", "0"],
    ]


def test_a_gradebook_from_a_workbook():
    data = workbook([["Name", "ID", "Born"], ["Bo Peep", 17, datetime(2012, 2, 1)]])
    read({"q.json": quiz("Bo Peep")}, data).to_gradebook("marks.csv")
    assert cells("marks.csv")[1] == ["Bo Peep", "17", "2012-02-01", "2"]


def test_a_gradebook_gives_an_unmatched_mark_to_nobody_and_says_so():
    results = read_class(CASES / "two-sams" / "in", CASES / "two-sams" / "class.csv")
    with pytest.warns(UserWarning, match="The marks of Sam go to nobody"):
        results.to_gradebook("marks.csv")
    assert cells("marks.csv")[1:] == [["Sam Jones", "3"], ["Samantha Smith", ""]]
    with refused("bad_argument"):
        read({"q.json": quiz("Bo")}).to_gradebook("marks.csv")


@pytest.mark.parametrize("write", ["to_csv", "to_gradebook"])
def test_the_list_that_was_read_is_never_replaced_nor_taken_for_a_hand_in(write, monkeypatch):
    Path("in").mkdir()
    Path("in/list.csv").write_text("Name\nBo")
    results = read_class("in", "in/list.csv")
    monkeypatch.chdir("in")
    with pytest.raises(SaveError, match="made from that file"):
        getattr(results, write)("list.csv")
    assert (Path("list.csv").read_text(), results.problems) == ("Name\nBo", {})


def test_the_page_takes_the_one_list_inside_a_zip_and_asks_among_several():
    files = {f"{JONES}/q.json": quiz("Sam"), f"{JONES}/dice.csv": "Name\nOnes"}
    files["7b/list.xlsx"] = (LISTS / "class.xlsx").read_bytes()
    found = on_page({"c.zip": Path(zipped(files)).read_bytes()})
    assert (found["class_list"]["file"], len(found["class_list"]["pupils"])) == ("7b/list.xlsx", 4)
    assert list(found["results"]["problems"]) == [f"{JONES}/dice.csv"]
    dropped = {"c.zip": Path(zipped(files | {"marks.csv": "pupil\nBo"})).read_bytes()}
    shown = on_page(dropped)["class_list"]
    assert (shown["file"], shown["choices"]) == ("", ["7b/list.xlsx", "marks.csv"])
    assert on_page(dropped, "marks.csv")["class_list"]["pupils"] == ["Bo"]


def test_the_page_asks_for_columns_and_names_and_still_shows_the_marks():
    files = {"q.json": quiz("Ada").encode(), "l.csv": (LISTS / "unknown_headings.csv").read_bytes()}
    found = on_page(files)
    assert found["class_list"]["problem"].startswith("Which columns of l.csv hold the names?")
    assert found["class_list"]["first_rows"][0] == ["Förnamn", "Efternamn"]
    assert found["results"]["quizzes"][0]["lines"][0]["mark"] == 2
    told = on_page(files, "l.csv", ["Förnamn", "Efternamn"], {"Ada": "Zoé Dupont"})["results"]
    assert [pupil["name"] for pupil in told["pupils"]] == ["Zoé Dupont"]
    assert json.dumps(told["gradebook"]).endswith(r'\"Dupont\";2\r\n"')
