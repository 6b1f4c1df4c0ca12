"""A code gives the marks that its file would, wherever it was pasted, or else is reported."""

import base64
import csv
import gzip
import io
import json
import textwrap
from pathlib import Path

import openpyxl
import pytest

from tests.support import ROOT, refused
from yahtzee_widget import read_class

from .hand_ins import JONES, PATEL, WRONG, column, game, on_page, quiz, zipped

STORED = ROOT / "tests" / "stored" / "3"
ADA, BO = quiz("Ada Lovelace"), quiz("Bo Peep", WRONG)
MARKS = {"Ada Lovelace": 2, "Bo Peep": 0}
LIST = "Name,Email\nAda Lovelace,ada@x.org\nBo Peep,bo@x.org\nCy Young,cy@x.org"
GOOGLE = ["Timestamp", "Email Address", "Your name", "Paste your code"]
TIME = "2026/12/25 9:00:00 AM GMT"


def code(save):
    return f"YAHTZEE1{base64.b32encode(gzip.compress(save.encode())).decode().rstrip('=')}9END9"


def wrapped(text, gap="\n"):
    return gap.join(textwrap.wrap(text, 7))


def as_csv(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return data.getvalue()


def form(*answers):
    return as_csv([GOOGLE, *([TIME, *answer] for answer in answers)])


def read(name, data, roster=None):
    Path(name).write_bytes(data)
    Path("list.csv").write_text(roster or "")
    return read_class(name, roster and "list.csv")


def test_stored_codes_give_what_their_files_give():
    files = {
        name: (STORED / name).read_text() for name in ("restarted-quiz.json", "class-game.json")
    }
    from_codes = read_class(STORED / "codes.txt")
    assert (from_codes.rows, from_codes.problems) == (read_class(zipped(files)).rows, {})


@pytest.mark.parametrize(
    "changed",
    [
        str.lower,
        str.capitalize,
        lambda text: wrapped(text, " "),
        lambda text: wrapped(text, "\r\n> "),
        lambda text: wrapped(text, "-\n"),
        lambda text: wrapped(text, "\u00ad\u200b"),
        lambda text: wrapped(text, "&nbsp;&#8203;"),
        lambda text: wrapped(text, '</span><br />\n<span\nstyle="a: b">'),
        lambda text: wrapped(text, "&lt;wbr&gt;&amp;nbsp;"),
        lambda text: wrapped(text, "_x000D_\n"),
        lambda text: wrapped(text, "\\n"),
        lambda text: f"**`{text}`**",
        lambda text: f"<{text}>",
        lambda text: f"&amp;#{'9' * 5000}; {text} " + "\u0301\u0316" * 200_000,
        lambda text: f"if a <b then {text} > c",
        lambda text: text.replace("FQ", "\uff26\uff31"),
    ],
)
def test_a_code_survives_a_text_box(changed):
    results = read_class(
        f"Yahtzee 1, year 9, end 9: {changed(code(ADA))} thanks!\n{changed(code(BO))}"
    )
    assert (column(results), results.problems) == (MARKS, {})


def test_no_change_to_a_code_is_misread():
    whole, ending = code(ADA), f"\n{code(BO)}"
    cut = (whole[:end] for end in range(13, len(whole)))
    headless = (whole[start:] for start in range(1, len(whole) - 7, 9))
    changed = (f"{whole[:n]}{new}{whole[n + 1 :]}" for n in range(len(whole)) for new in ("", "Q"))
    for text in [*cut, *headless, *changed]:
        results = read_class(text + ending)
        if results.problems:
            assert (column(results), [*results.problems]) == (
                {"Bo Peep": 0},
                ["pasted text.txt, line 1"],
            )
        else:  # Only the frame, or a byte that gzip ignores, was changed.
            assert column(results) == MARKS


def test_a_broken_code_says_where_it_is_and_whose_it_seems_to_be():
    whole = code(game("Zoé"))
    lines = [code(ADA), whole[:400], "", whole[:500] + whole[560:], whole[90:]]
    assert read("a.txt", "\n".join(lines).encode("utf-16")).problems == {
        "a.txt, line 2": "This code was cut short. Ask for it again, or for the file. "
        "It seems to be from Zoé.",
        "a.txt, line 4": "This code is damaged. Ask for it again. It seems to be from Zoé.",
        "a.txt, line 5": "The start of this code is missing. Ask for it again.",
    }


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("form.csv", as_csv),
        ("form.csv", lambda rows: as_csv(rows, ";", "cp1252")),
        ("form.txt", lambda rows: as_csv(rows, "\t", "utf-16")),
        ("form.xlsx", as_workbook),
    ],
)
def test_a_forms_answers_are_read_and_name_their_senders(name, write):
    rows = [
        ["ID", "Start time", "Email", "Name", "What is your name?", "Code"],
        ["1", TIME, "anonymous", "", "Ada Lovelace", wrapped(code(ADA))],
        [],
        ["2", TIME, "anonymous", "", "Zoé Müller", code(quiz("Z"))[:60]],
        ["3", TIME, "bo@x.org", "Bo Peep", "", code(quiz("", WRONG))],
        ["4", TIME, "cy@x.org", "", "", "I lost it, sorry; really"],
    ]
    results = read(name, write(rows))
    assert column(results) == MARKS
    assert {path: why.split(". ")[-1] for path, why in results.problems.items()} == {
        f"{name}, row 4": "It seems to be from Zoé Müller.",
        f"{name}, row 6": "It seems to be from cy@x.org.",
    }


def test_an_email_address_separates_two_pupils_of_one_name():
    data = form(["ada@x.org", "", code(quiz("Sam"))], ["bo@x.org", "", code(quiz("Sam", WRONG))])
    assert column(read("form.csv", data)) == {"Sam (ada@x.org)": 2, "Sam (bo@x.org)": 0}
    listed = "Name,Email\nSam Jones,ada@x.org\nSam Patel,bo@x.org"
    assert column(read("form.csv", data, listed)) == {"Sam Jones": 2, "Sam Patel": 0}


def test_a_code_sent_under_another_name_never_replaces_the_pupils_own():
    forged = code(quiz("Bo Peep"))
    data = form(["ada@x.org", "", forged], ["bo@x.org", "", code(quiz("Bo Peep", WRONG, minute=5))])
    (row,) = read("form.csv", data, LIST).rows
    assert (row["right_first_time"], "handed in as Ada Lovelace" in row["note"]) == (0, True)


@pytest.mark.parametrize("typed", ["Ada Lovelace", "Ada", ""])
@pytest.mark.parametrize("roster", [None, LIST])
def test_a_pupil_who_sends_a_code_and_a_file_counts_once(typed, roster):
    save = quiz(typed)
    files = {"work.json": save, "form.csv": form(["ada@x.org", "Ada Lovelace", code(save)])}
    (row,) = read("all.zip", Path(zipped(files)).read_bytes(), roster).rows
    assert (row["pupil"], row["right_first_time"], row["attempts"]) == ("Ada Lovelace", 2, 1)


def test_moodles_online_text_and_a_word_document():
    page = "<!DOCTYPE html><html><body><p>{}</p></body></html>".format
    jones, patel = (one.replace("_file", "_onlinetext") for one in (JONES, PATEL))
    runs = wrapped(code(ADA), "</w:t></w:r><w:r><w:t>")
    files = {
        f"{jones}/onlinetext.html": page(code(save := quiz("Sam"))),
        f"{JONES}/Sam-Week-1.json": save,
        f"{patel}_onlinetext.html": page(code(quiz("", WRONG))),
        "Cy_13_assignsubmission_onlinetext/onlinetext.html": page(code(quiz("Cy"))[:-40]),
        "a.docx": Path(zipped({"word/document.xml": f"<w:t>{runs}</w:t>"})).read_bytes(),
    }
    results = read_class(zipped(files))
    assert column(results) == {"Ada Lovelace": 2, "Sam Jones": 2, "Sam Patel": 0}
    assert [why[:17] for why in results.problems.values()] == [
        "This code was cut",
        "It is a copy of S",
    ]


def test_a_form_and_a_class_list_are_not_confused():
    files = {"form.csv": form(["ada@x.org", "Ada Lovelace", code(ADA)]), "list.csv": LIST.encode()}
    shown = on_page(files)
    assert (shown["class_list"]["file"], shown["results"]["problems"]) == ("list.csv", {})
    assert on_page({"form.csv": files["form.csv"]})["class_list"]["choices"] == []
    assert "a form's answers" in on_page(files, "form.csv")["class_list"]["problem"]
    results = read("form.csv", files["form.csv"], LIST)
    with refused("bad_class_list"):
        read_class("list.csv", roster="form.csv")
    with refused("cannot_write"):
        results.to_csv("form.csv")


def test_moodles_grading_worksheet_is_both_the_list_and_the_work():
    rows = [["Identifier", "Full name", "Online text"], ["Participant 1", "Bo Peep", ""]]
    Path("in").mkdir()
    Path("in/sheet.csv").write_bytes(as_csv([*rows, ["Participant 2", "Ada Lovelace", code(ADA)]]))
    results = read_class("in", roster="in/sheet.csv")
    assert (column(results), results.missing, results.problems) == (
        {"Ada Lovelace": 2},
        ["Bo Peep"],
        {},
    )


def test_a_form_may_be_larger_than_a_document_but_is_never_read_in_part():
    padding = [["", "", f"{code(ADA)} {'A' * 100_000}"]] * 11
    data = form(*padding, ["", "Zoé Müller", code(quiz(""))])
    assert column(read("form.csv", data)) == {"Ada Lovelace": 2, "Zoé Müller": 2}
    results = read("codes.md", data)
    assert (results.rows, results.problems["codes.md"][:16]) == ([], "It is too large.")


def test_a_bomb_or_a_flood_of_codes_spares_the_others():
    files = {
        "a.txt": code(json.dumps("x" * 5_000_000)),
        "b.txt": "AA9END9" * 30_000,
        "c.txt": code(ADA),
    }
    results = read_class(zipped(files))
    assert column(results) == {"Ada Lovelace": 2}
    assert [why[:15] for why in results.problems.values()] == ["This code holds", "It is too large"]
