"""A file goes to a pupil only when it is certain whose it is."""

import itertools
import random

import pytest

from tests.classroom.hand_ins import CASES, JONES, PATEL, RIGHT, WRONG, column, game, quiz, read
from yahtzee_widget import YahtzeeError, read_class
from yahtzee_widget.games import saves
from yahtzee_widget.games.game import Game

GENERIC = "yahtzee-quiz-2026-12-25-0930"
SAMS = "Name\nSam Jones\nSamantha Smith\nAda Lovelace\nBo Peep"


def moodle(name, number=1):
    return f"{name}_{number}_assignsubmission_file"


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"a.json": ("", RIGHT), "b.json": ("", RIGHT)}, {"a": 2, "b": 2}),
        (
            {f"{GENERIC}.json": ("", RIGHT), f"{GENERIC} (1).json": ("", WRONG)},
            {GENERIC: 2, f"{GENERIC} (1)": 0},
        ),
        (
            {f"{JONES}/q.json": ("Sam", RIGHT), f"{PATEL}/q.json": ("Sam", WRONG)},
            {"Sam Jones": 2, "Sam Patel": 0},
        ),
        (
            {f"{JONES}_q.json": ("Sam", RIGHT), f"{JONES.replace('11', '13')}_q.json": ("", WRONG)},
            {"Sam Jones (11)": 2, "Sam Jones (13)": 0},
        ),
        (
            {
                "jonessam_1_50_q.json": ("Sam Jones", RIGHT),
                "patelsam_LATE_2_51_q.json": ("Sam", WRONG),
            },
            {"Sam Jones": 2, "patelsam": 0},
        ),
        (
            {"Sam Jones/q.json": ("Sam", RIGHT), "Sam Patel/q.json": ("Sam", WRONG)},
            {"Sam Jones": 2, "Sam Patel": 0},
        ),
        (
            {"7b/17/Sam.json": ("Sam", RIGHT), "7b/18/Sam.json": ("Sam", WRONG)},
            {"Sam (7b/17/Sam)": 2, "Sam (7b/18/Sam)": 0},
        ),
        (
            {"quiz_2026_12_25_a.json": ("Ada", RIGHT), "quiz_2026_12_26_b.json": ("Bo", WRONG)},
            {"Ada": 2, "Bo": 0},
        ),
        (
            {"quiz_2026_12_25_a.json": ("", RIGHT), "quiz_2026_12_26_b.json": ("", WRONG)},
            {"quiz_2026_12_25_a": 2, "quiz_2026_12_26_b": 0},
        ),
        (
            {
                f"{moodle('Participant', 1)}/q.json": ("Sam", RIGHT),
                f"{moodle('Participant', 2)}/q.json": ("Sam", WRONG),
            },
            {"Sam (1)": 2, "Sam (2)": 0},
        ),
        (
            {
                "Submitted files/Ada King/Quiz/Version 1/q.json": ("Ada King", RIGHT),
                "Submitted files/Ada King/Quiz/Version 2/q.json": ("Ada King", WRONG),
            },
            {"Ada King": 2},
        ),
        ({f"{JONES}/a.json": ("", RIGHT), f"{JONES}/b.json": ("S", WRONG)}, {"Sam Jones": 2}),
    ],
)
def test_who_is_who_with_no_list(files, expected, version):
    assert column(read({path: quiz(*given, version) for path, given in files.items()})) == expected


def test_a_folder_named_for_a_date_is_no_pupil():
    results = read_class(CASES / "maths_12_01_2026.zip")
    assert column(results, "Week 1 (of 3)") == {"Ada Lovelace": 3, "Bo Peep": 2, "Cy Young": 1}
    assert set(column(results, "note").values()) == {""}


PLACES = [
    "",
    "maths_12_01_2026/",
    "maths_12_01_2026.zip/",
    "Ada and Bo/",
    "Ada Lovelace/",
    "Bo/",
    f"{moodle('Group A')}/",
    f"{moodle('Ada and Bo')}/",
    f"{moodle('Ada Lovelace, Bo Peep')}/",
    f"{moodle('Ada Lovelace')}/",
    f"{moodle('Bo Peep', 2)}_",
    "lovelaceadapeepbo_1_2_",
    "lovelaceada_1_2_",
]


@pytest.mark.parametrize("roster", [None, SAMS])
@pytest.mark.parametrize("names", [("Ada", "Bo"), ("Ada Lovelace", "Bo Peep"), ("Ada", "Bo Peep")])
def test_names_that_contradict_each_other_never_share_a_row_wherever_they_lie(names, roster):
    texts = quiz(names[0]), quiz(names[1], WRONG)
    for ada, bo in itertools.product(PLACES, repeat=2):
        rows = read({f"{ada}a.json": texts[0], f"{bo}b.json": texts[1]}, roster).attempts
        assert len({row["pupil"] for row in rows}) == 2, (ada, bo)


@pytest.mark.parametrize("roster", [None, SAMS])
def test_a_groups_folder_keeps_its_members_apart(roster):
    group = moodle("Group A")
    files = {f"{group}/a.json": quiz("Ada Lovelace"), f"{group}/b.json": quiz("Bo Peep", WRONG)}
    assert column(read(files, roster)) == {"Ada Lovelace": 2, "Bo Peep": 0}


@pytest.mark.parametrize("roster", [None, SAMS])
@pytest.mark.parametrize("place", [f"{moodle('Bo Peep')}/", "Bo Peep/"])
def test_a_file_in_anothers_folder_gets_a_note_and_displaces_nothing(place, roster):
    files = {
        "ada.json": quiz("Ada Lovelace", minute=9),
        f"{place}mine.json": quiz("Bo Peep", (12, 4)),
        f"{place}hers.json": quiz("Ada Lovelace", WRONG),
    }
    results = read(files, roster)
    assert column(results) == {"Ada Lovelace": 2, "Bo Peep": 1}
    assert results.rows[0]["note"] == (
        f"{place}hers.json has this name in it, but was handed in as Bo Peep."
    )


def test_a_nickname_in_a_pupils_folder_is_asked_about():
    results = read({f"{moodle('Bo Peep')}/q.json": quiz("Ada")}, SAMS)
    assert results.unmatched == {"Ada": ["Bo Peep", "Ada Lovelace"]}


def test_one_nickname_under_two_pupils_names_is_asked_about_for_each():
    files = {f"{moodle('Bo Peep')}_q.json": quiz("Boss"), f"{JONES}_g.json": game("Boss")}
    assert [found[0] for found in read(files, SAMS).unmatched.values()] == ["Bo Peep", "Sam Jones"]


@pytest.mark.parametrize(
    ("sender", "typed"), [*itertools.permutations(["Sam Jones", "Samuel Jones"])]
)
def test_two_pupils_on_the_list_stay_apart_though_one_name_could_be_part_of_the_other(
    sender, typed
):
    roster = f"Name,ID\n{sender},1\n{typed},2"
    (row,) = read({f"{moodle(sender)}/q.json": quiz(typed)}, roster).rows
    assert (row["pupil"], f"handed in as {sender}" in row["note"]) == (typed, True)


def test_sam_is_asked_about_and_takes_nobodys_mark():
    given = CASES / "two-sams" / "in", CASES / "two-sams" / "class.csv"
    results, mark = read_class(*given), "Week 1 (of 3)"
    assert column(results, mark) == {"Sam": 0, "Sam Jones": 3}
    assert results.unmatched == {"Sam": ["Sam Jones", "Samantha Smith"]}
    assert "names={'Sam':" in repr(results)
    told = read_class(*given, names={"sam": "Smith, Samantha"})
    assert column(told, mark) == {"Sam Jones": 3, "Samantha Smith": 0}
    assert (told.unmatched, told.missing, set(column(told, "note").values())) == ({}, [], {""})


@pytest.mark.parametrize(
    ("typed", "pupil", "has_note"),
    [
        ("lovelace,  ADA", "Ada Lovelace", False),
        ("Zoe Muller", "Zoë Müller", False),
        ("ada@school.example", "Ada Lovelace", False),
        ("René Roy", "René Roy", False),
        ("Rene Roy", "Rene Roy", False),
        ("Ada", "Ada Lovelace", True),
        ("Ada L.", "Ada Lovelace", True),
        ("Sam Smith", "Samantha Smith", True),
        ("Bo", "Bo Peep", True),
    ],
)
def test_a_name_that_is_certain(typed, pupil, has_note):
    roster = "Name,Email\nAda Lovelace,Ada@school.example\nZoë Müller\nRené Roy\nRene Roy\n"
    (row,) = read({"q.json": quiz(typed)}, roster + "Sam Jones\nSamantha Smith\nBo Peep").rows
    assert (row["pupil"], typed in row["note"]) == (pupil, has_note)


@pytest.mark.parametrize(
    ("typed", "unmatched"),
    [
        (["Ada", "Ada Lovelace"], {"Ada": ["Ada Lovelace"]}),
        (["Ada", "Lovelace"], {"Ada": ["Ada Lovelace"], "Lovelace": ["Ada Lovelace"]}),
        (["A"], {"A": ["Ada Lovelace"]}),
        (["Ada Lovelase"], {"Ada Lovelase": ["Ada Lovelace"]}),
        (["Ada King Lovelace"], {"Ada King Lovelace": ["Ada Lovelace"]}),
        (["Kim"], {"Kim": []}),
        (["Sam", "Sam"], {f"Sam ({n})": ["Sam Jones", "Samantha Smith"] for n in (0, 1)}),
    ],
)
def test_a_name_that_is_not(typed, unmatched):
    files = {f"{number}.json": quiz(name) for number, name in enumerate(typed)}
    assert read(files, SAMS).unmatched == unmatched


def test_each_of_two_sams_can_be_confirmed():
    files = {"a.json": quiz("Sam"), "b.json": quiz("Sam", WRONG)}
    names = {"Sam (a)": "Samantha Smith", "Sam (b)": "Sam Jones"}
    assert column(read(files, SAMS, names=names)) == {"Sam Jones": 0, "Samantha Smith": 2}


def test_namesakes_on_the_list_are_matched_by_the_platforms_id_or_asked_about():
    roster = "Identifier,Full name\nParticipant 11,Sam Jones\nParticipant 13,Sam Jones"
    files = {f"{moodle('Sam Jones', 13)}/q.json": quiz("Sam"), "q.json": quiz("Sam Jones", WRONG)}
    results = read({f"{JONES}/q.json": quiz("", (12, 4))} | files, roster)
    first, second = "Sam Jones (Participant 11)", "Sam Jones (Participant 13)"
    assert column(results) == {first: 1, second: 2, "Sam Jones (q)": 0}
    assert results.unmatched == {"Sam Jones (q)": [first, second]}
    told = read({"q.json": quiz("Sam Jones")}, roster, names={"Sam Jones": second})
    assert (column(told), told.missing) == ({second: 2}, [first])


def test_two_namesakes_on_the_platform_are_not_one_on_the_list():
    files = {f"{moodle('Sam Jones', n)}/q.json": quiz("Sam") for n in (11, 13)}
    assert read(files, SAMS).unmatched == {f"Sam Jones ({n})": ["Sam Jones"] for n in (11, 13)}


def test_one_pupil_has_another_moodle_id_in_each_assignment():
    files = {f"quiz/{JONES}/q.json": quiz("Sam"), f"game/{moodle('Sam Jones')}/g.json": game("You")}
    (row,) = read(files, SAMS).rows
    assert (row["pupil"], row["seed"], row["right"], row["note"]) == ("Sam Jones", 7, 2, "")


@pytest.mark.parametrize(
    "path", ["Zoe Jones_8_assignsubmission_file/q", "joneszo_5_6_q", "Zoë Jones"]
)
@pytest.mark.parametrize("typed", ["", "zoe"])
def test_a_path_that_has_a_pupils_name_settles_it(path, typed):
    (row,) = read({f"{path}.json": quiz(typed)}, "Name,ID\nZoë Jones,007\nZoe Patel,8").rows
    assert (row["pupil"], row["id"], row["note"]) == ("Zoë Jones", "007", "")


def test_an_unsigned_file_joins_only_a_folder_with_a_pupils_name():
    files = {"Bo/game.json": game("You"), "Bo/quiz.json": quiz("Bo"), "7b/ada.json": game("You")}
    assert column(read(files), "seed") == {"7b/ada": 7, "Bo": 7}
    assert read({"7b/ada.json": game("You")}, SAMS).unmatched == {"7b/ada": ["Ada Lovelace"]}


def test_a_game_for_two_in_one_players_folder_counts_for_both():
    files = {f"{moodle('Bo Peep')}/g.json": saves.dumps(Game(["Ada Lovelace", "Bo"], seed=7))}
    assert column(read(files, SAMS), "note") == {"Ada Lovelace": "", "Bo Peep": ""}


def test_one_file_from_two_pupils_counts_for_both_with_a_note():
    text = quiz("Sam")
    rows = read({f"{JONES}/q.json": text, f"{PATEL}/q.json": text}).rows
    assert rows[0]["note"] == "Sam Patel handed in this same attempt."


def test_names_joins_rows_with_no_list_too():
    files = {"a.json": quiz("Ada"), "b.json": game("Ada L")}
    (row,) = read(files, names={"Ada": "Ada Lovelace", "Ada L": "Ada Lovelace"}).rows
    assert (row["pupil"], row["seed"], row["right"]) == ("Ada Lovelace", 7, 2)


@pytest.mark.parametrize(
    ("names", "words"),
    [
        ({"Sam": "Samanta Smith"}, "Choose 'Samantha Smith'"),
        ({"Sam": "Sam"}, "Choose 'Sam Jones' or 'Samantha Smith'"),
        ({"Sam": "Kim"}, "as the list has it"),
        (["Sam"], "names takes a dict"),
        ({"Sam": None}, "names takes a dict"),
    ],
)
def test_names_must_name_one_pupil(names, words):
    with pytest.raises(YahtzeeError, match=words):
        read({"q.json": quiz("Sam")}, SAMS, names=names)


def test_in_any_class_nobody_on_the_list_gets_anothers_work():
    given, family = ["Sam", "Samantha", "Al", "Alex", "Ana"], ["Lee", "Leeds", "Sam", "Ng"]
    matched = 0
    for seed in range(60):
        chance = random.Random(seed)
        people = chance.sample([f"{a} {b}" for a in given for b in family], 6)
        files = {}
        for number, name in enumerate(people):
            first, last = name.split()
            typed = chance.choice([name, first, last, f"{first} {last[0]}", f"{last}, {first}"])
            # Typing a classmate's whole name can't be noticed.
            if sorted(typed.split()) not in [sorted(p.split()) for p in people if p != name]:
                files[chance.choice(["", "7b/", f"{moodle(name, number)}/"]) + f"{number}.json"] = (
                    quiz(typed)
                )
        for row in read(files, "\n".join(["Name", *people])).attempts:
            if row["pupil"] in people:
                assert row["pupil"] == people[int(row["file"][-6])], (people, row)
                matched += 1
    assert matched > 200
