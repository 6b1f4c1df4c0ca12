"""Plans a SCORM package: its id, its manifest, its page and the files that it needs.

The command and the teacher's page both use the plan, and only zip what it lists.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from html import escape
from typing import cast

from ...coach.exact import tables
from ...coach.large_tables import CHANCES
from ...engine.boxes import CLASSIC, Layout
from ...engine.errors import refusal
from ...engine.joker import JokerRule
from ...files.documents import (
    DICE_FORMAT,
    GAME_FORMAT,
    LESSON_FORMAT,
    QUIZ_FORMAT,
    format_of,
    parse_text,
)
from ...games import saves
from ...games.game import AnyGame
from ...games.record import rewound
from ...games.setups import people_of
from ...games.sheets import rules_in
from ...i18n import Language, Text, msg, plural, sentences
from ...i18n.language import translations
from ...long_work import at_pace
from ...quiz.browsers import needs_own_table, tables_to_mark, too_large_to_mark
from ...quiz.controller import QuizController
from ...quiz.reader import read_quiz
from ...quiz.record import QuizRecord
from ...runtime.controller import words_of
from ...runtime.left_out import MATHS
from ...runtime.protocol import Runtime, Staging, Step, Words
from ...table.controller import GameController
from .parts import brief_game, game_identity, game_of, played_by_rival, quiz_of, with_pupil
from .progress import MOST_QUESTIONS, SUSPEND_LIMIT, pack
from .protocol import ScormData, ScormKit, ScormLesson, ScormPart, ScormPlan
from .tables import tables_of_game, tables_used

PAGE = "index.html"
_MOST_STEPS = 250
# The limit in the manifest's schema.
_LONGEST_TITLE = 200
_NOT_IN_XML = r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]"
_BY_ANSWERS = msg("The score is the percentage of questions that are right first time.")
_BY_TEST = msg(
    "The score is the percentage of right answers. It is sent when the pupil hands in the test."
)
_BY_POINTS = msg(
    "The score is the pupil's points as a percentage of the strongest bot's on the same dice, "
    "up to 100."
)
_BY_ESTIMATE = msg(
    "These rules are too large to solve in a browser, so that bot plays by an estimate, and so do "
    "any hints."
)
_BY_OPENING = msg("It has no questions, so opening it completes it, with a score of 100.")


def work_alone(document: str, say: Language, is_fresh: bool = False) -> tuple[str, Step]:
    """The title and the one step of a package that holds only a quiz or a game.

    Any answers are left out. With `is_fresh`, each pupil gets a seed of their own.
    """
    saved = parse_text(document)
    if format_of(saved) == DICE_FORMAT:
        raise refusal("wrong_kind", "A dice lab has nothing to mark. Package a lesson that has it.")
    if format_of(saved) == LESSON_FORMAT:
        raise refusal(
            "wrong_kind", "That is a pupil's work on a lesson. Give the lesson's notebook."
        )
    if format_of(saved) == QUIZ_FORMAT:
        quiz = _quiz_to_set(read_quiz(saved))
        title, document = say(quiz.title or msg("Yahtzee quiz")), quiz.dumps()
        preview: Mapping[str, object] = QuizController(quiz, say).preview()
    else:
        game = _game_to_set(saves.replay(saved))
        controller, document = GameController(game, say), json.dumps(saves.template(game))
        title = say(msg("Yahtzee: {game}", game=controller.summary()["label"]))
        preview = controller.traits()
    return title, {
        "id": "work",
        "is_task": True,
        "staging": {"document": document, "fresh": [0] * is_fresh, "ask": False},
        "preview": {**preview},
    }


def without_code(step: Step, say: Language) -> tuple[Step | None, int]:
    """What a package can mark of a lesson's step, and how many code exercises that leaves out."""
    saved = json.loads(step["staging"]["document"])
    if format_of(saved) != QUIZ_FORMAT or not (quiz := read_quiz(saved)).has_code:
        return step, 0
    count = sum(item.is_code for item in quiz.items)
    if not (rest := quiz.without_code()):
        return None, count
    others = [number for number, item in enumerate(quiz.items) if not item.is_code]
    fresh = [others.index(number) for number in step["staging"]["fresh"]]
    staging: Staging = {**step["staging"], "document": rest.dumps(), "fresh": fresh}
    own = cast(Words | None, step["preview"].get("_words"))
    traits = QuizController(rest, Language.load(own["language"]) if own else say).preview()
    preview = {**step["preview"], "_state": traits["_state"]}
    return {**step, "staging": staging, "preview": preview}, count


def as_lesson(kit: ScormKit, title: str, step: Step, say: Language) -> ScormLesson:
    """What `work_alone` gave, on the kit's empty page."""
    marked, unmarked = without_code(step, say)
    if marked is None:
        raise refusal(
            "not_supported",
            "It has only code exercises, which a package can't mark. Collect the pupils' files.",
        )
    return {"title": title, "page": kit["page"], "steps": [marked], "unmarked": unmarked}


def plan(kit: ScormKit, lesson: ScormLesson, say: Language) -> ScormPlan:
    title, steps = lesson["title"], lesson["steps"]
    parts = list(map(_part, steps))
    unmarked = plural(
        "{count} code exercise is left unmarked, since a package can't run a notebook.",
        "{count} code exercises are left unmarked, since a package can't run a notebook.",
        count=lesson["unmarked"],
    )
    remarks = _check_coach(kit, parts), unmarked if lesson["unmarked"] else None
    marking = sentences(_marking(parts), *remarks)
    package = package_id(steps, parts)
    runtime, files = _files_needed(kit, steps, say)
    data: ScormData = {
        "id": package,
        "version_2_id": version_2_id(steps, parts),
        "runtime": runtime,
        "words": words_of(say),
        "steps": steps,
        "parts": parts,
    }
    gaps = {"title": escape(title), "data": json.dumps(data).replace("<", "\\u003c")}
    page = re.sub("<!--(title|data)-->", lambda gap: gaps[gap[1]], lesson["page"])
    texts = {"imsmanifest.xml": manifest(package, title, files), PAGE: page}
    return {"title": title, "texts": texts, "files": files, "marking": say(marking)}


def _files_needed(kit: ScormKit, steps: Sequence[Step], say: Language) -> tuple[Runtime, list[str]]:
    """Large tables, translations and the maths library go only into packages that use them."""
    runtime = kit["runtime"]
    documents = [json.loads(step["staging"]["document"]) for step in steps]
    bots = [one.get("setup", {}).get("bots", {}) for one in documents]
    used = {tables.path_of(*rules).name for rules in tables_used(steps)}
    # Any table can start a classic game, so the classic tables are always there.
    strategies = (name for name in runtime["assets"] if name.endswith(".bin"))
    is_needed = {name: name in used or name.startswith(CLASSIC.name) for name in strategies}
    is_needed |= {
        CHANCES.name: any("champion" in seats.values() for seats in bots),
        MATHS: any(map(_has_maths, documents)),
    }
    own = [cast(Words, step["preview"]["_words"]) for step in steps if "_words" in step["preview"]]
    spoken = {say.code, *(words["language"] for words in own)}
    is_needed |= {f"{code}.mo": code in spoken for code in translations()}
    assets = {name: url for name, url in runtime["assets"].items() if is_needed.get(name, True)}
    optional = {f"play/{url}" for name, url in runtime["assets"].items() if name in is_needed}
    files = [path for path in kit["files"] if path not in optional]
    files += [f"play/{url}" for name, url in assets.items() if name in is_needed]
    return {**runtime, "assets": assets}, files


def _has_maths(document: object) -> bool:
    is_quiz = format_of(document) == QUIZ_FORMAT
    return is_quiz and any(item.has_maths for item in read_quiz(document).items)


def _check_coach(kit: ScormKit, parts: Sequence[ScormPart]) -> Text | None:
    """Refuses questions that the coach couldn't mark. For a game, says if it will estimate."""

    def lacks_any(wanted: Iterable[tuple[Layout, JokerRule]]) -> bool:
        names = (tables.path_of(*rules).name for rules in wanted if needs_own_table(rules[0]))
        return any(name not in kit["runtime"]["assets"] for name in names)

    quizzes = (quiz_of(part["document"]) for part in parts if part["role"] == "quiz")
    if lacks_any(tables_to_mark(item.question for quiz in quizzes for item in quiz.items)):
        raise too_large_to_mark()
    games = (game_of(part["document"]) for part in parts if part["role"] == "game")
    return _BY_ESTIMATE if any(lacks_any(tables_of_game(game)) for game in games) else None


def _quiz_to_set(quiz: QuizRecord) -> QuizRecord:
    if quiz.puzzles:
        raise refusal(
            "not_supported",
            "Puzzles have no end, so they can't be marked. Make a quiz of some of them.",
        )
    return quiz.blank()


def _game_to_set(game: AnyGame) -> AnyGame:
    """The game as pupils will get it: from its present position, or from the start if over."""
    if (count := len(people_of(game))) != 1:
        raise refusal(
            "not_supported",
            "A gradebook marks one pupil, and this game seats {count} people. "
            "Give a game for one person, with bots in any other seats.",
            count=count,
        )
    if rules_in(game).real_dice:
        raise refusal(
            "not_supported",
            "Real dice can't be checked, so they can't be marked. Give a game that rolls them.",
        )
    game = with_pupil(rewound(game, 0) if game.is_over else game, "")
    # Let bots finish it, and leave a margin, since a pupil may make more moves than a bot.
    with at_pace("skip"):  # An estimate makes about as many moves as the solved rules would.
        trial = played_by_rival(game, len(game.record.moves))
    if len(pack(brief_game(trial, saves.dumps(game)))) > 0.7 * SUSPEND_LIMIT:
        raise refusal(
            "too_large",
            "This game is too long for the {room:,} characters that SCORM keeps of it. "
            "Seat fewer bots, or choose a shorter game.",
            room=SUSPEND_LIMIT,
        )
    return game


def _part(step: Step) -> ScormPart:
    document, is_fresh = step["staging"]["document"], bool(step["staging"]["fresh"])
    kind = format_of(json.loads(document))
    if not step["is_task"]:
        # Suspended work leaves out a game's custom boxes, so resuming it needs the document.
        is_custom = kind == GAME_FORMAT and rules_in(game_of(document)).layout.has_custom_boxes
        return {"role": "free", "document": document if is_custom else "", "is_fresh": is_fresh}
    is_quiz = kind == QUIZ_FORMAT
    return {"role": "quiz" if is_quiz else "game", "document": document, "is_fresh": is_fresh}


def _marking(parts: Sequence[ScormPart]) -> Text:
    """Says how the package is marked. Refuses more questions than a platform would keep."""
    quizzes = [json.loads(part["document"]) for part in parts if part["role"] == "quiz"]
    count = sum(len(quiz["exercises"]) for quiz in quizzes)
    if count > MOST_QUESTIONS or len(parts) > _MOST_STEPS:
        raise refusal(
            "too_large",
            "A SCORM package holds up to {most} questions and {steps} widgets, and this has "
            "{count} and {found}. Split the lesson.",
            most=MOST_QUESTIONS,
            steps=_MOST_STEPS,
            count=count,
            found=len(parts),
        )
    if any(part["role"] == "game" for part in parts):
        return _BY_POINTS
    if any(quiz.get("mode") == "test" for quiz in quizzes):
        return _BY_TEST
    return _BY_ANSWERS if count else _BY_OPENING


def package_id(steps: Sequence[Step], parts: Sequence[ScormPart]) -> str:
    """Identifies a package in a pupil's suspended work, so it must never change.

    It joins a hash of the marked parts to a hash of the others. Neither covers a quiz's title or
    explanations, so a teacher can reword those.
    """
    marked = [_identity(part) for part in parts if part["role"] != "free"]
    free = [[n, step["id"]] for n, step in enumerate(steps) if parts[n]["role"] == "free"]
    return f"{_hash(marked)}-{_hash(free)[:6]}"


def version_2_id(steps: Sequence[Step], parts: Sequence[ScormPart]) -> str:
    """The package's id in work that version 2 suspended: a hash of whole version 2 documents."""
    documents = [_in_version_2(part["document"]) for part in parts]
    return _hash([[step["id"], text] for step, text in zip(steps, documents, strict=True)])


def _in_version_2(document: str) -> str:
    """Version 2 had spaces for line breaks, and wrote even a long seed as a number."""
    # In JSON, an escaped backslash before n is no line break.
    flat = re.sub(r"(\\\\)|(?:\\n)+", lambda found: found[1] or " ", document)
    flat = re.sub(r'"seed": "(-?\d+)"', r'"seed": \1', flat)
    return re.sub(r'"version": \d+', '"version": 2', flat)


def _identity(part: ScormPart) -> object:
    if part["role"] == "quiz":
        quiz = quiz_of(part["document"])
        return [item.identity for item in quiz.items] + ["test"] * quiz.is_test
    return game_identity(game_of(part["document"]), part["is_fresh"])


def _hash(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def manifest(package: str, title: str, files: Sequence[str]) -> str:
    title = escape(re.sub(_NOT_IN_XML, " ", title)[:_LONGEST_TITLE])
    listing = "\n".join(f'      <file href="{escape(name)}"/>' for name in (PAGE, *files))
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="yahtzee-{package}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="work" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{PAGE}">
{listing}
    </resource>
  </resources>
</manifest>
"""
