"""A class's marks: what counts, for which piece of work, and that no file is lost."""

import json
import random
import zipfile
from pathlib import Path

import pytest

from tests.classroom.hand_ins import (
    JONES,
    MARK,
    RIGHT,
    WRONG,
    at,
    cells,
    column,
    game,
    on_page,
    quiz,
    read,
    week_1,
    zipped,
)
from tests.support import MARKUP, ROOT, ask, open_link, play_randomly, refused, sample
from yahtzee_widget import Exercise, FreeForAll, Game, Quiz, Rules, YahtzeeError, coach, read_class
from yahtzee_widget.games import saves
from yahtzee_widget.games.record import rewound

SET_GAME = "Classic, dice number 7"


def handed_in(controller, pupil="Ada"):
    return ask(controller, "download", pupil=pupil)["file"]


def class_game(name, moves=1000):
    table, _ = open_link("?seed=7&ask=1")
    ask(table, "new_game", setup={"game": "classic", "players": [name]})
    play_randomly(table.game, moves)
    return table


def test_a_row_joins_a_pupils_game_and_quiz():
    Path("in").mkdir()
    played = play_randomly(Game(["=1+1"], seed=7))
    played.save("in/a.json")
    Path("in/quiz.json").write_text(quiz("=1+1", (12, 4)))
    Path("in/.DS_Store").write_bytes(b"\0")
    results, review = read_class("in"), coach.review(played)["=1+1"]
    (row,) = results.rows
    assert results.problems == {}
    assert list(row.items()) == [
        *{"pupil": "=1+1", "game": "classic", "seed": 7, "finished": True}.items(),
        *{"total": review.total, "luck": round(review.luck, 2)}.items(),
        *{"cost": round(review.cost, 2), "practice": False, "exercises": 2, "right": 1}.items(),
        *{"right_first_time": 1, MARK: 1, "Week 1: solved": 1, "Week 1: shown": 0}.items(),
        *{"Week 1: restarts": 0, "attempts": 1, "missing": "", "note": ""}.items(),
    ]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("12 next 19", (2, 2, 0, 0)),
        ("1 2 3 12 next 19", (1, 2, 0, 0)),
        ("1 show again 12 next 19", (1, 2, 1, 1)),
        ("1 again again 12 next 19", (1, 2, 0, 2)),
        ("12 next 19 again", (2, 2, 0, 1)),
        ("12 next 19 again 1 show next 1 again", (2, 2, 0, 2)),
        ("1 12 next 1 19 again again", (0, 2, 0, 2)),
        ("1 12 again 1 show", (0, 1, 1, 1)),
        ("next next again 12", (1, 1, 0, 1)),
    ],
)
def test_a_mark_is_the_number_right_at_the_first_try_wherever_it_is_shown(steps, expected):
    taken = week_1()
    for step in steps.split():
        reply = ask(taken, "answer", answer=int(step)) if step.isdigit() else ask(taken, step)
        assert "error" not in reply
    text = handed_in(taken)
    results = read({"q.json": text}, "Name\nAda")
    results.to_csv("out.csv")
    results.to_gradebook("marks.csv")
    names = [MARK, "Week 1: solved", "Week 1: shown", "Week 1: restarts"]
    in_csv = dict(zip(*cells("out.csv"), strict=True))
    (line,) = on_page({"q.json": text.encode()})["results"]["quizzes"][0]["lines"]
    assert tuple(results.rows[0][name] for name in names) == expected
    assert tuple(int(in_csv[name]) for name in names) == expected
    assert tuple(line[name] for name in ("mark", "solved", "shown", "restarts")) == expected
    on_screen, to_host = taken.traits()["_state"]["mark"], taken.summary()["mark"]
    assert on_screen == to_host == int(cells("marks.csv")[1][1]) == expected[0]


@pytest.mark.parametrize(
    ("first", "second", "mark", "counted"),
    [
        (RIGHT, (None, None), 2, [True, False]),
        ((None, None), RIGHT, 2, [False, True]),
        (WRONG, RIGHT, 0, [True, False]),
        (RIGHT, WRONG, 2, [True, False]),
        ((3,), RIGHT, 1, [True, True]),
    ],
)
def test_of_two_attempts_the_first_try_at_each_question_counts(first, second, mark, counted):
    results = read({"z.json": quiz("Ada", first), "a.json": quiz("Ada", second, minute=9)})
    (row,) = results.rows
    assert (row[MARK], row["Week 1: solved"], row["attempts"]) == (mark, 2, 2)
    assert row["note"].startswith("2 attempts at Week 1 have this name.")
    assert [attempt["counted"] for attempt in results.attempts] == counted


def test_two_files_of_one_attempt_are_one_attempt():
    taken = week_1()
    ask(taken, "answer", answer=3)
    early = handed_in(taken)
    for step in ({"answer": 12}, {}, {"answer": 19}):
        ask(taken, "answer" if step else "next", **step)
    (row,) = read({"b.json": early, "a.json": handed_in(taken)}).rows
    assert (row[MARK], row["Week 1: solved"], row["attempts"], row["note"]) == (1, 2, 1, "")


def test_a_reworded_reason_is_the_same_quiz_and_another_question_or_key_is_not():
    def text(pupil, question="Which?", right="a", why="Becuase."):
        exercises = [
            Exercise.choice(question, ["a", "b"], right, why),
            Exercise.number("?", 1, why=why),
        ]
        return handed_in(Quiz(exercises, "Week 1").controller, pupil)

    files = {"1.json": text("Ada"), "2.json": text("Bo", why="Because.")}
    assert read(files).missing_by_work == {"Week 1": []}
    files |= {"3.json": text("Cy", question="Which one?"), "4.json": text("Di", right="b")}
    assert read(files).missing_by_work == {
        "Week 1": ["Cy", "Di"],
        "Week 1 #2": ["Ada", "Bo", "Di"],
        "Week 1 #3": ["Ada", "Bo", "Cy"],
    }


def test_one_quiz_has_one_column_in_every_format_version():
    files = {f"{version}.json": quiz(f"P{version}", version=version) for version in (1, 2, 3)}
    assert column(read(files)) == {"P1": 2, "P2": 2, "P3": 2}


def test_puzzles_that_differ_for_each_pupil_are_one_piece_of_work():
    def text(pupil, seed=None):
        return handed_in(Quiz.puzzles("keeps", "easy", 2, seed).controller, pupil)

    results = read({"a.json": text("Ada"), "b.json": text("Bo"), "c.json": text("Cy", 1)})
    assert list(results.missing_by_work.values()) == [["Cy"], ["Ada", "Bo"]]
    assert results.by_question[0]["question"] == "Each pupil had a puzzle of their own."


def test_two_lessons_with_one_title_have_a_column_each():
    lesson = sample("lesson")
    other = lesson | {
        "id": "b",
        "started": "2030-01-01T00:00:00Z",
        "pupil": "Bo",
        "work": lesson["work"][1:],
    }
    results = read({"a.json": json.dumps(lesson), "b.json": json.dumps(other)})
    assert results.missing_by_work == {"Fours": ["Bo"], "Fours #2": ["Ada"]}


def test_missing_is_for_each_piece_of_work_and_in_the_csv():
    files = {"1.json": quiz("Ada"), "2.json": quiz("Bo"), "3.json": quiz("Bo", title="Week 2")}
    results = read(files, "Name,ID\nAda,1\nBo,2\nCy,3")
    assert results.missing == ["Cy"]
    assert results.missing_by_work == {"Week 1": ["Cy"], "Week 2": ["Ada", "Cy"]}
    assert repr(results).endswith("Missing from Week 1: Cy.\nMissing from Week 2: Ada and Cy.")
    results.to_csv("out.csv")
    headings, *rows = cells("out.csv")
    wanted = list(map(headings.index, ["pupil", "id", "Week 2 (of 2)", "missing"]))
    assert [[row[place] for place in wanted] for row in rows] == [
        ["Ada", "1", "", "Week 2"],
        ["Bo", "2", "2", ""],
        ["Cy", "3", "", "Week 1; Week 2"],
    ]


def test_a_class_games_link_asks_only_for_a_name_and_ends_on_hand_in():
    table, update = open_link("?game=solo&target=200&seed=7&hints=0&ask=1")
    assert update["traits"]["_state"]["asks_names"]
    for nobody in ("", "You", "I"):
        reply = ask(table, "new_game", setup={"game": "solo", "players": [nobody]})
        assert reply["error"].startswith("Type your name first")
    ask(table, "new_game", setup={"game": "triple", "players": ["Ada"]})
    assert (table.game.seed, table.game.rules, table.game.players) == (
        7,
        Rules(target=200),
        ("Ada",),
    )
    assert not table.traits()["_state"]["can_hand_in"]
    play_randomly(table.game)
    reloaded, update = open_link("", resumed=table.stored())
    assert update["traits"]["_state"]["can_hand_in"]
    ask(reloaded, "play_from", at=3)
    play_randomly(reloaded.game)
    assert not reloaded.traits()["_state"]["can_hand_in"]


def test_a_friends_link_to_the_same_dice_needs_no_name_and_has_nothing_to_hand_in():
    table, _ = open_link("?players=You,Bo&bots=Bo:tips&seed=7&ask=names")
    ask(table, "new_game", setup={"game": "classic", "players": ["You", "Bo"]})
    play_randomly(table.game)
    assert (table.game.seed, table.game.record.bots) == (7, {"Bo": "tips"})
    assert not table.traits()["_state"]["can_hand_in"]


def test_games_on_other_dice_have_columns_of_their_own_and_nobody_is_missing_from_them():
    ada, files = class_game("Ada"), {}
    total, files["set.json"] = ada.game.totals["Ada"], handed_in(ada)
    ask(ada, "new_game")
    files["again.json"] = saves.dumps(again := play_randomly(ada.game))
    real, placed = Game(["Bo"], rules=Rules(real_dice=True), seed=7), Game(["Bo"], seed=7)
    for one in (real, placed):
        one.roll(landed="66666"), one.score("yahtzee")
    files |= {"real.json": saves.dumps(real), "placed.json": saves.dumps(placed)}
    files["other.json"] = saves.dumps(Game(["Bo"], seed=8))
    results = read(files)
    totals = {name: column(results, name) for name in results.rows[0] if name.endswith("total")}
    assert totals == {
        "total": {"Ada": total, "Bo": None},
        "Classic, dice number 8: total": {"Ada": None, "Bo": 0},
        f"{SET_GAME}, some dice placed by hand: total": {"Ada": None, "Bo": 50},
        "Classic, own dice: total": {"Ada": again.totals["Ada"], "Bo": None},
        "Classic, real dice: total": {"Ada": None, "Bo": 50},
    }
    assert results.missing_by_work == {SET_GAME: ["Bo"]}
    games = on_page({name: text.encode() for name, text in files.items()})["results"]["games"]
    assert [len(work["lines"]) for work in games] == [1] * 5


def test_only_a_first_go_on_the_set_dice_counts():
    repeat = json.dumps(json.loads(game("Bo", seed=1)) | {"repeat": True})
    files = {"b.json": game("Ada", 3), "a.json": game("Ada", minute=9), "c.json": repeat}
    files |= {"d.json": game("Cy", 0), "e.json": game("Cy", minute=9)}
    results = read(files)
    assert column(results, "finished") == {"Ada": False, "Bo": None, "Cy": True}
    assert [row["note"][:22] for row in results.rows] == [
        "a.json is a second gam",
        "c.json is a second gam",
        "",
    ]
    assert results.missing_by_work == {SET_GAME: ["Bo"]}


def test_on_their_own_dice_the_class_shares_a_column_and_the_latest_finished_game_counts():
    games = [
        play_randomly(Game([name]), moves)
        for name, moves in [("Ada", 99)] * 2 + [("Ada", 1), ("Bo", 99)]
    ]
    for minute, one in enumerate(games):
        one.record.started = at(minute)
    results = read({f"{n}.json": saves.dumps(one) for n, one in enumerate(games)})
    assert column(results, "seed") == {"Ada": games[1].seed, "Bo": games[3].seed}
    assert results.missing_by_work == {"Classic, own dice": []}


def test_in_version_2_the_dice_that_two_pupils_share_were_set():
    def old(name, seed):
        saved = saves.document(play_randomly(Game([name], seed=seed), 4))
        del saved["set_by"]
        return json.dumps(saved | {"version": 2})

    results = read({"a.json": old("Ada", 99), "b.json": old("Ada", 7), "c.json": old("Bo", 7)})
    assert column(results, "seed") == {"Ada": 7, "Bo": 7}
    assert [row["work"] for row in results.attempts] == ["Classic, own dice", SET_GAME, SET_GAME]


def test_every_file_is_accounted_for():
    whole = play_randomly(Game(["You"], seed=7))
    files = {
        "later/name that is long.json": (finished := game("ada")),
        "later/copy of that long name.json": finished,
        "yahtzee-2026-12-25-0930.json": saves.dumps(rewound(whole, 0)),
        "You-Classic-3a34-2026-12-25-0950.json": saves.dumps(whole),
        "essay.docx": b"PK\x03\x04\xff",
        "marks.csv": "pupil",
        "torn.zip": b"PK",
        "mat.json": saves.dumps(play_randomly(FreeForAll("Di, Ed", seed=7))),
    }
    results = read(files)
    assert [row["attempts"] for row in results.rows] == [1] * 4
    assert sum(row["finished"] and row["counted"] for row in results.attempts) == 4
    assert [why[:17] for why in results.problems.values()] == [
        "It is not a saved",
        "It is a copy of l",
        "This spreadsheet ",
        "This zip is damag",
    ]


def test_by_question():
    answers = [(12, 19), (3, 19), (3, 4), (5,)]
    rows = read({f"{n}.json": quiz(f"P{n}", given) for n, given in enumerate(answers)}).by_question
    assert [(r["pupils"], r["right"], r["commonest_wrong"], r["given_by"]) for r in rows] == [
        (4, 1, "3", 2),
        (4, 2, "4", 1),
    ]


@pytest.mark.parametrize(("separator", "point"), [(",", "."), (";", ",")])
def test_the_csv_keeps_names_as_text(separator, point):
    results = read({"a.json": game("=1+1;2"), "b.json": game(MARKUP, 9)})
    results.to_csv("out.csv", separator)
    headings, *rows = cells("out.csv", separator)
    assert [row[0] for row in rows] == [MARKUP, "'=1+1;2"]
    assert rows[1][headings.index("luck")] == str(results.rows[1]["luck"]).replace(".", point)
    assert "<img" not in results._repr_html_()


def test_a_zip_in_a_zip_is_read_and_a_bomb_is_refused():
    inner = Path(zipped({"q.json": quiz("")}, "inner.zip")).read_bytes()
    assert column(read_class(zipped({f"{JONES}/work.zip": inner}))) == {"Sam Jones": 2}
    assert on_page({f"{JONES}/work.zip": inner})["results"]["pupils"][0]["name"] == "Sam Jones"
    with zipfile.ZipFile("bomb.zip", "w") as archive:
        archive.writestr("a.json", "{}")
        archive.filelist[0].file_size = 3 * 10**9
    with refused("too_large"):
        read_class("bomb.zip")
    with refused("cannot_read"):
        read_class("nowhere")


def test_a_damaged_zip_or_roster_is_read_or_refused():
    chance = random.Random(1)
    whole = Path(zipped({f"{JONES}/q.json": quiz("Sam"), "b.json": game("Bo", 2)})).read_bytes()
    roster, outcomes = b'Name;ID\r\n"Jones, Sam";11\r\nBo;2', set()
    for _ in range(300):
        for name, data in [("class.zip", bytearray(whole)), ("list.csv", bytearray(roster))]:
            data[chance.randrange(len(data))] = chance.randrange(256)
            Path(name).write_bytes(data)
        try:
            results = read_class("class.zip", "list.csv")
            outcomes.add(len(results.attempts))
            assert {row["right"] for row in results.rows} <= {2, None}
        except YahtzeeError:
            outcomes.add("refused")
    assert outcomes >= {1, 2, "refused"}


def test_the_teachers_page_gets_the_same_from_every_kind_of_exercise():
    text = (ROOT / "tests" / "stored" / "1" / "quiz.json").read_text()
    name = zipped({f"{JONES}/q.json": text, "bo.json": game("Bo", 9)})
    shown = on_page({name: Path(name).read_bytes()})["results"]
    read_class(name).to_csv("out.csv")
    assert shown["csv"][","] == Path("out.csv").read_bytes().decode()
    (line,) = shown["quizzes"][0]["lines"]
    assert (line["solved"], all(one["answers"] for one in line["questions"])) == (6, True)
