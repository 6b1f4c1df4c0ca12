"""Plans a package, for the command and the teacher's page alike. They only zip what it names."""

import json
import re
from collections.abc import Sequence
from html import escape
from typing import cast

from ...coach.on_request import CHANCES, YATZY_TABLE
from ...engine.boxes.yatzy import YATZY
from ...engine.errors import YahtzeeError
from ...engine.games import AnyGame
from ...engine.turns import rewound
from ...files.documents import parse_text
from ...files.versions import DICE_FORMAT, LESSON_FORMAT, QUIZ_FORMAT, format_of
from ...games import saves
from ...games.formats.staging import people_of
from ...i18n import Language, Text, msg
from ...i18n.language import translations
from ...quiz.controller import QuizController
from ...quiz.reader import read_quiz
from ...quiz.record import QuizRecord
from ...runtime.controller import Controller, words_of
from ...runtime.lesson_protocol import Step
from ...runtime.protocol import Words
from ...runtime.worker_protocol import Runtime
from ...table.controller import GameController
from . import games
from .identity import package_id, version_2_id
from .manifest import PAGE, manifest
from .progress import MOST_QUESTIONS, ROOM, pack
from .protocol import ScormData, ScormKit, ScormLesson, ScormPart, ScormPlan

_MOST_STEPS = 250
_BY_ANSWERS = msg("The score is the percentage of questions that are right first time.")
_BY_POINTS = msg(
    "The score is the pupil's points as a percentage of the strongest bot's on the same dice, "
    "up to 100."
)
_BY_OPENING = msg("It has no questions, so opening it completes it, with a score of 100.")


def work_alone(document: str, say: Language, is_fresh: bool = False) -> tuple[str, Step]:
    """A quiz or a game, with nobody's answers, and its title. `is_fresh`: it has no set dice."""
    saved = parse_text(document)
    controller: Controller
    if format_of(saved) == DICE_FORMAT:
        raise YahtzeeError(msg("A dice lab has nothing to mark. Package a lesson that has it."))
    if format_of(saved) == LESSON_FORMAT:
        raise YahtzeeError(msg("That is a pupil's work on a lesson. Give the lesson's notebook."))
    if format_of(saved) == QUIZ_FORMAT:
        quiz = _set_quiz(read_quiz(saved))
        title, document = say(quiz.title or msg("Yahtzee quiz")), quiz.dumps()
        controller = QuizController(quiz, say)
    else:
        game = _set_game(saves.replay(saved))
        controller, document = GameController(game, say), json.dumps(saves.template(game))
        title = say(msg("Yahtzee: {game}", game=controller.summary()["label"]))
    return title, {
        "id": "work",
        "is_task": True,
        "staging": {"document": document, "fresh": [0] * is_fresh, "ask": False},
        "look": {**controller.traits()},
    }


def plan(kit: ScormKit, lesson: ScormLesson, say: Language) -> ScormPlan:
    title, steps = lesson["title"], lesson["steps"]
    parts = list(map(_part, steps))
    marking = _marking(parts)
    package = package_id(steps, parts)
    runtime, files = _carried(kit, steps, say)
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


def _carried(kit: ScormKit, steps: Sequence[Step], say: Language) -> tuple[Runtime, list[str]]:
    """A large table would add much to a package, so only work that needs one brings it."""
    runtime, files = kit["runtime"], [*kit["files"]]
    documents = [json.loads(step["staging"]["document"]) for step in steps]
    bots = [one.get("setup", {}).get("bots", {}) for one in documents]
    is_needed = {
        CHANCES.name: any("champion" in seats.values() for seats in bots),
        YATZY_TABLE.name: _has_layout(documents, YATZY.name),
    }
    own = [cast(Words, step["look"]["_words"]) for step in steps if "_words" in step["look"]]
    spoken = {say.code, *(words["language"] for words in own)}
    is_needed |= {f"{code}.mo": code in spoken for code in translations()}
    assets = {name: url for name, url in runtime["assets"].items() if is_needed.get(name, True)}
    files += [f"play/{url}" for name, url in assets.items() if name in is_needed]
    return {**runtime, "assets": assets}, files


def _has_layout(part: object, name: str) -> bool:
    """A game names it in its rules, and a quiz in any exercise or its sheet."""
    if isinstance(part, dict):
        return part.get("layout") == name or _has_layout([*part.values()], name)
    return isinstance(part, list) and any(_has_layout(one, name) for one in part)


def _set_quiz(quiz: QuizRecord) -> QuizRecord:
    if quiz.puzzles:
        raise YahtzeeError(
            msg("Puzzles have no end, so they can't be marked. Make a quiz of some of them.")
        )
    return quiz.blank()


def _set_game(game: AnyGame) -> AnyGame:
    """From where it stands, or from the start if it is over."""
    from ...table.presenters import PRESENTERS

    if (count := len(people_of(game))) != 1:
        raise YahtzeeError(
            msg(
                "A gradebook marks one pupil, and this game seats {count} people. "
                "Give a game for one person, with bots in any other seats.",
                count=count,
            )
        )
    if PRESENTERS.of(game).has_real_dice(game):
        raise YahtzeeError(
            msg("Real dice can't be checked, so they can't be marked. Give a game that rolls them.")
        )
    game = games.named(rewound(game, 0) if game.is_over else game, "")
    # With room to spare, since a pupil's game may be longer than the bots'.
    trial = games.played_by_rival(game, len(game.record.moves))
    if len(pack(games.in_brief(trial))) > 0.7 * ROOM:
        raise YahtzeeError(
            msg(
                "This game is too long for the {room:,} characters that SCORM keeps of it. "
                "Seat fewer bots, or choose a shorter game.",
                room=ROOM,
            )
        )
    return game


def _part(step: Step) -> ScormPart:
    document, is_fresh = step["staging"]["document"], bool(step["staging"]["fresh"])
    is_quiz = format_of(json.loads(document)) == QUIZ_FORMAT
    if not step["is_task"]:
        return {"role": "free", "document": "", "is_fresh": is_fresh}
    return {"role": "quiz" if is_quiz else "game", "document": document, "is_fresh": is_fresh}


def _marking(parts: Sequence[ScormPart]) -> Text:
    """Refuses more than a platform would keep."""
    quizzes = [json.loads(part["document"]) for part in parts if part["role"] == "quiz"]
    count = sum(len(quiz["exercises"]) for quiz in quizzes)
    if count > MOST_QUESTIONS or len(parts) > _MOST_STEPS:
        raise YahtzeeError(
            msg(
                "A SCORM package holds up to {most} questions and {steps} widgets, and this has "
                "{count} and {found}. Split the lesson.",
                most=MOST_QUESTIONS,
                steps=_MOST_STEPS,
                count=count,
                found=len(parts),
            )
        )
    if any(part["role"] == "game" for part in parts):
        return _BY_POINTS
    return _BY_ANSWERS if count else _BY_OPENING
