"""Every text is in the catalogue, and each table says it in its own language."""

import ast
import io
import json
import pickle
import random
import string
from typing import get_args

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from tests.pseudo import CODE, compiled, english_in, extracted, greek, pseudo
from tests.support import ROOT, all_but, ask, open_link
from yahtzee_widget import Exercise, FreeForAll, Game, Quiz, Rules, YahtzeeError
from yahtzee_widget.engine.errors import Code
from yahtzee_widget.games import saves
from yahtzee_widget.i18n import ENGLISH, Language, language, listed, msg, plural
from yahtzee_widget.i18n.catalogue import Catalogue
from yahtzee_widget.quiz.controller import QuizController
from yahtzee_widget.table.controller import GameController

PACKAGE = ROOT / "src" / "yahtzee_widget"
NAMES = ["Άννα", "Βίκυ"]
# These hold ids, not words.
IDS = {
    "kind",
    "mode",
    "show",
    "setup",
    "box",
    "target",
    "input",
    "outcomes",
    "answer",
    "game",
    "options",
}
IDS |= {"joker", "level", "_words", "sheet", "bonus_follows"}
IDS |= {"seating", "bot_names"}


def calls(*names):
    for path in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "").endswith(names):
                yield path.relative_to(PACKAGE), node


def texts_of(call):
    return [ast.literal_eval(text) for text in call.args[call.func.id in ("msg_in", "refusal") :]]


def words_in(data):
    if isinstance(data, dict):
        return [text for key, part in data.items() if key not in IDS for text in words_in(part)]
    if isinstance(data, list | tuple):
        return [text for part in data for text in words_in(part)]
    return [data] if isinstance(data, str) else []


def language_of(code, translations):
    catalogue, data = Catalog(locale=code), io.BytesIO()
    for english, (said, context) in translations.items():
        catalogue.add(english, said, context=context)
    write_mo(data, catalogue)
    return Language(code, Catalogue(data.getvalue()))


def test_babel_finds_every_message_and_each_is_given_its_arguments():
    found = {m.id[0] if m.pluralizable else m.id for m in extracted()}
    written = list(calls("msg", "msg_in", "plural", "refusal"))
    written = [(path, call) for path, call in written if path.name != "errors.py"]
    assert len(written) > 400
    for path, call in written:
        assert texts_of(call)[0] in found, (path, call.lineno)
        given = {keyword.arg for keyword in call.keywords}
        for text in texts_of(call):
            wanted = {name for _, name, *_ in string.Formatter().parse(text) if name is not None}
            assert all(map(str.isidentifier, wanted)), (path, call.lineno)
            assert None in given or wanted <= given, (path, call.lineno)


def test_every_error_is_given_a_code_and_every_code_is_used_and_documented():
    ours = ("YahtzeeError", "MoveError", "SaveError", "StrategyError", "NewerError")
    ours += ("UnavailableError", "TooMuchError", "UnreachableError", "TraitRefusalError")
    lacking = [
        (path, call.lineno)
        for path, call in calls(*ours)
        if "code" not in [keyword.arg for keyword in call.keywords]
    ]
    assert lacking == []
    source = "".join(p.read_text("utf-8") for p in PACKAGE.rglob("*.py") if p.name != "errors.py")
    docs = (ROOT / "docs" / "python.md").read_text("utf-8")
    codes = get_args(Code)
    assert [code for code in codes if f'"{code}"' not in source and code != "other"] == []
    assert [code for code in codes if f"`{code}`" not in docs] == []


def test_no_refusal_outside_the_command_line_is_bare_english():
    ours = ("YahtzeeError", "MoveError", "SaveError", "StrategyError", "NewerError")
    raised = [
        (path, call)
        for path, call in calls(*ours)
        if path.parts[0] not in ("cli.py", "installation.py", "lab.py", "site_builder", "tools")
    ]
    assert len(raised) > 50
    bare = ast.Constant | ast.JoinedStr | ast.BinOp
    assert [(path, call.lineno) for path, call in raised if isinstance(call.args[0], bare)] == []


@pytest.mark.parametrize(
    "make",
    [
        lambda: Game(NAMES, seed=1),
        lambda: Game({NAMES[0]: all_but("ones", "twos", "chance")}, rules=Rules(target=250)),
        lambda: Game(NAMES[:1], seed=2, rules=Rules.triple(False, (1, 2, 3), "free")),
        lambda: Game(NAMES[:1], seed=3, rules=Rules.triple(joker="none", real_dice=True)),
        lambda: FreeForAll(NAMES, seed=4),
    ],
)
def test_a_whole_game_in_a_pseudo_language_has_no_english(make):
    table, chance = GameController(make(), pseudo()), random.Random(1)
    game, said = table.game, []
    ask(table, "odds", shown=True)
    while not game.is_over:
        if not game.dice and chance.random() < 0.3:
            game.roll(landed=[chance.randint(1, 6)] * 5)
        # Most of these are refused.
        wish = {"box": chance.choice(["fours", "chance"]), "slot": 1, "player": NAMES[0]}
        for kind in ("hint", chance.choice(["score", "take", "steal", "bust", "roll"])):
            said += words_in([ask(table, kind, **wish).get("error"), table.traits()])
        if not game.is_over:
            game.play(chance.choice(game.moves()[-4:]))
    said += words_in(
        [table.traits(), ask(table, "review") | {"code": None}, table.summary()["label"]]
    )
    assert len(set(said)) > 80
    assert english_in(" ".join(set(said))) == []


def test_every_kind_of_exercise_in_a_pseudo_language_has_no_english():
    steps = [
        (Exercise.score("44425", "fours"), 3),
        (Exercise.make("full house"), [2, 2, 2, 2, 6]),
        (Exercise.joker("44444", {"yahtzee": 0}), ["chance"]),
        (Exercise.cards("23456", ["ones"], {NAMES[0]: ("chance", "66655")}), [1]),
        (Exercise.keep("11666"), [1]),
        (Exercise.box("11236"), "chance"),
        (Exercise.odds("yahtzee"), 50),
    ]
    quiz = QuizController(Quiz([exercise for exercise, _ in steps]).controller.record, pseudo())
    for _, wrong in steps:
        for kind in ("answer", "show", "next"):
            assert "error" not in ask(quiz, kind, answer=wrong)
            assert english_in(" ".join(words_in(quiz.traits()["_state"]))) == []


def test_an_error_keeps_its_arguments_and_two_tables_say_it_differently():
    game = Game({"Ada": {"fours": 12}})
    game.roll()
    with pytest.raises(YahtzeeError) as refusal:
        game.score("fours")
    error = pickle.loads(pickle.dumps(refusal.value))
    assert error.args == ("Fours is already filled, with 12. Choose an open box.",)
    said = [
        ask(GameController(game, say), "score", box="fours")["error"] for say in (ENGLISH, pseudo())
    ]
    assert said == [str(error), greek(str(error))] == [str(error), pseudo()(error.message)]
    assert str(YahtzeeError("A user's {own} words")) == "A user's {own} words"


def test_plurals_numbers_and_lists_follow_the_language_and_a_stale_message_falls_back():
    forms = ("{count} rzut", "{count} rzuty", "{count} rzutów")
    polish = language_of(
        "pl",
        {
            ("{count} roll", "{count} rolls"): (forms, None),
            ".": (",", "decimal mark"),
            "{items} and {last}": ("{items} i {last}", None),
            "Turn {turn}": ("Tura {old_name}", None),
        },
    )
    counted = [polish(plural("{count} roll", "{count} rolls", count=n)) for n in (1, 2, 5, 22)]
    assert counted == ["1 rzut", "2 rzuty", "5 rzutów", "22 rzuty"]
    assert polish(listed([msg("{x:.1f}", x=1.25), "a", "b"])) == "1,2, a i b"
    assert polish(msg("Turn {turn}", turn=3)) == "Turn 3"


def test_a_worker_loads_the_language_asked_for_and_stores_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    (tmp_path / f"{CODE}.mo").write_bytes(compiled())
    Language.load.cache_clear()
    found = [open_link("?seed=7", language=code) for code in ("en", CODE, "xx")]
    Language.load.cache_clear()
    words = [update["traits"]["_words"] for _, update in found]
    assert [one["language"] for one in words] == ["en", CODE, "en"]
    assert (words[0]["messages"], words[1]["messages"]["Roll"]) == ({}, [greek("Roll")])
    assert len({json.dumps(saves.template(table.game)) for table, _ in found}) == 1
    assert "Roll to start" not in json.dumps(found[1][1])
