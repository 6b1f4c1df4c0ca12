"""Serves a page: opens controllers, passes on actions and requests, and says what to store.

This is the one module that knows every feature. It imports each only when a page first needs it.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import TYPE_CHECKING, TypedDict, cast
from weakref import WeakKeyDictionary

from ..engine.errors import UnavailableError, YahtzeeError
from ..files.documents import DICE_FORMAT, QUIZ_FORMAT, format_of, parse_text
from ..games.formats.kinds import SOLO_NAME
from ..games.game import Game
from ..games.parameters import read_parameters
from ..i18n import ENGLISH, Language, Text, msg, sentences
from ..runtime.actions import Actions, Page
from ..runtime.attempt_log import AttemptLog
from ..runtime.controller import Controller, NotebookController, compact_json
from ..runtime.protocol import Refusal, Reply
from ..table.controller import GameController, owner_in
from ..table.learner import name_learner
from ..table.protocol import Remembered

if TYPE_CHECKING:  # These import every feature's protocol, which would slow the start.
    from .protocol import Answered, Opening, Source, Summary, Update, WorkerMessage

REQUESTS = Actions()


def placeholder(say: Language, player: str = SOLO_NAME) -> GameController:
    """What the play page has when there is nothing to open, and shows until Python has started."""
    return GameController(Game([player]), say)


def from_stored(text: str, say: Language) -> NotebookController:
    """An unknown document is read as a game, whose reader then says what is wrong with it."""
    saved = parse_text(text)
    if format_of(saved) == QUIZ_FORMAT:
        from ..quiz.controller import QuizController

        return QuizController.from_document(saved, say)
    if format_of(saved) == DICE_FORMAT:
        from ..dice_lab.controller import DiceController

        return DiceController.from_document(saved, say)
    return GameController.from_document(saved, say)


def from_link(link: str, say: Language, remembered: Remembered | None = None) -> Controller | None:
    """None if the link has no parameter of ours."""
    parameters = read_parameters(link)
    if "quiz" in parameters:
        from ..quiz.controller import QuizController

        return QuizController.from_link(parameters, say)
    if "analyse" in parameters:  # Before the lab, since a board's link has `dice` too.
        from ..analysis.controller import AnalysisController

        return AnalysisController.from_link(parameters, say)
    if "dice" in parameters:
        from ..dice_lab.controller import DiceController

        return DiceController.from_link(parameters, say)
    return GameController.from_link(parameters, say, remembered) if parameters else None


def request_groups() -> Iterator[Actions]:
    """Each feature's requests. A search stops at the first match, so light features come first."""
    yield REQUESTS
    from ..table import history

    yield history.REQUESTS
    from ..table import rules_editor

    yield rules_editor.REQUESTS
    from ..classroom.scorm import visits as scorm

    yield scorm.REQUESTS
    from ..analysis.insights import requests as insights

    yield insights.REQUESTS
    from ..classroom.teach import requests as teach

    yield teach.REQUESTS


def answer_request(asked: Mapping[str, object], page: Page) -> Refusal:
    requests = next((group for group in request_groups() if asked["type"] in group), REQUESTS)
    return requests.answer(page, asked, page.say)


@REQUESTS.add()
def load_attempts(page: Page, lines: str) -> None:
    """The play page sends its attempt log before it opens a game, and later what other tabs add."""
    page.attempts.load(lines)


class SaveProblems(TypedDict):
    problems: list[str]
    """For each save, why it can't be opened, or ""."""


@REQUESTS.add()
def check_saves(page: Page, saves: Sequence[str]) -> SaveProblems:
    """Asked before a backup is restored, so that a damaged save never replaces a sound one."""

    def problem(save: str) -> str:
        try:
            from_stored(save, page.say).close()
        except UnavailableError:
            pass  # Nothing is wrong with the save: a file that it needs couldn't be fetched.
        except YahtzeeError as error:
            return page.say(error.message)
        return ""

    return {"problems": list(map(problem, saves))}


class BoardLink(TypedDict):
    tail: str


@GameController.actions.add()
def analyse(table: GameController, at: int) -> BoardLink:
    """The one action that joins two features: it links a table's move to the analysis board."""
    from ..analysis.controller import link_to_move

    return {"tail": link_to_move(table.work, at)}


@GameController.actions.add()
def sign(table: GameController, name: str, was: str) -> None:
    """On a lesson's page, the learner has given their `name`, in place of `was` or of none."""
    name_learner(table, name, was)


class _Sent:
    """What the page last received for one controller, so that an update holds only changes."""

    def __init__(self) -> None:
        self._traits: Mapping[str, object] = {}
        self._save: object = None
        # Of a game: how many moves the page has, and the position that they lead to.
        self._moves = 0
        self._position: object = None
        self._players: object = None

    def new_traits(self, traits: Mapping[str, object]) -> dict[str, object]:
        old, self._traits = self._traits, traits
        return {name: value for name, value in traits.items() if value != old.get(name)}

    def new_save(self, save: str) -> str | None:
        old, self._save = self._save, save
        return None if save == old else save

    def new_moves(self, table: GameController) -> tuple[str | None, int]:
        """As `new_save`, but skips the moves that the page has, and also returns their count.

        A late move in a long game then costs no more than an early one.
        """
        record = table.work.record
        # Positions are immutable, so the very same one was reached by the very same moves.
        has_grown = self._moves <= len(record.moves) and (
            record.positions[self._moves] is self._position
        )
        has_grown &= record.players == self._players  # Each stored move names its player.
        skipped = self._moves if has_grown else 0
        is_same_game = has_grown and self._moves == len(record.moves)
        saved, old = table.document(skipped), self._save
        self._save, self._moves = saved | {"moves": []}, len(record.moves)
        self._position, self._players = record.now, record.players
        return None if is_same_game and self._save == old else compact_json(saved), skipped


class Worker:
    """Serves any number of controllers, by id."""

    def __init__(self) -> None:
        self.controllers: dict[str, Controller] = {}
        self._in_lesson: dict[str, NotebookController] = {}
        self._sent: dict[str, _Sent] = {}
        self._attempts = AttemptLog()
        self._serials: WeakKeyDictionary[object, int] = WeakKeyDictionary()
        self._next_serial = count()

    def receive(self, text: str) -> str:
        """Takes a `WorkerMessage` as JSON, and returns the response as JSON, or "" for none."""
        message: WorkerMessage = json.loads(text)
        name = message["id"]
        if "close" in message:
            self._close(name)
            return ""
        if "open" in message:
            return json.dumps(self._open(name, message["open"]))
        if "request" in message:
            asked = message["request"]
            page = Page(_language(str(asked["language"])), self._attempts)
            answered: Answered = {"id": name, "reply": answer_request(asked, page)}
            return json.dumps(answered)
        replies: list[Reply] = []
        self.controllers[name].answer(message["action"], replies.append)
        update = self._update(name)
        update["traits"]["_reply"] = replies[0]
        return json.dumps(update)

    def _open(self, name: str, opening: "Opening") -> "Update":
        say = _language(opening["language"])
        problems: list[Text] = []
        inherited = ""
        controller: Controller
        if "staging" in opening:
            step = from_stored(opening["staging"]["document"], say)
            controller = self._in_lesson[name] = step
            if _restores(step, opening["resumed"], problems):
                source: Source = "resumed"
                is_as_shown = True
            else:
                source, is_as_shown = "staged", step.start_from(opening["staging"])
            if not opening["resumed"]:
                inherited = _inherit(step, opening.get("orphans", {}))
                is_as_shown &= not inherited
        else:
            found, source = _first_that_opens(opening, say, problems)
            owner = owner_in(opening.get("remembered"))
            controller = found or self.controllers.get(name) or placeholder(say, owner)
            if isinstance(controller, GameController):
                controller.owner = owner
            is_as_shown = source == "resumed" or controller.takes_early_taps
        if self._attempts.is_loaded and isinstance(controller, GameController):
            controller.attempts.use_log(self._attempts, controller.game)
        # A new revision voids any tap that was made on something other than what is now open.
        controller.revision = opening["revision"] + bool(problems or not is_as_shown)
        self.controllers[name], self._sent[name] = controller, _Sent()
        problem = say(sentences(*problems))
        return {**self._update(name), "source": source, "problem": problem, "inherited": inherited}

    def _close(self, name: str) -> None:
        if controller := self.controllers.pop(name, None):
            controller.close()
            self._in_lesson.pop(name, None)
            del self._sent[name]

    def _update(self, name: str) -> "Update":
        controller, step, sent = self.controllers[name], self._in_lesson.get(name), self._sent[name]
        if isinstance(controller, GameController) and not step:
            save, skipped = sent.new_moves(controller)
        else:
            save, skipped = sent.new_save(step.autosave() if step else controller.stored()), 0
        return {
            "id": name,
            "traits": sent.new_traits(controller.traits()),
            "save": save,
            "skipped_moves": skipped,
            "serial": self._serials.setdefault(controller.work, next(self._next_serial)),
            "attempts": self._attempts.take_unsent(),
            "summary": cast("Summary", controller.summary()),
            "done": isinstance(controller, NotebookController) and bool(controller.is_done),
        }


# An `UnavailableError` is a failed download. The work is sound, so the three functions below let
# that error through, and the page offers another try.


def _first_that_opens(
    opening: "Opening", say: Language, problems: list[Text]
) -> "tuple[Controller | None, Source]":
    kept = msg("Your stored game was kept, but can't be opened.")
    sources: list[tuple[Source, str | None, Text]] = [
        ("resumed", opening["resumed"], kept),
        ("link", opening["link"], msg("This link can't be opened.")),
        ("latest", opening["latest"], kept),
    ]
    for source, text, trouble in sources:
        try:
            if text and source != "link":
                return from_stored(text, say), source
            if text and (found := from_link(text, say, opening.get("remembered"))):
                return found, source
        except UnavailableError:
            raise
        except YahtzeeError as error:
            problems += [trouble, error.message]
    return None, "new"


def _restores(step: NotebookController, save: str | None, problems: list[Text]) -> bool:
    """Whether a lesson's widget could be given the learner's stored work."""
    if not save:
        return False
    try:
        step.restore(parse_text(save))
    except UnavailableError:
        raise
    except YahtzeeError as error:
        problems.append(error.message)
        return False
    return True


def _inherit(step: NotebookController, orphans: dict[str, str]) -> str:
    """The id of the orphaned work that a lesson's widget carries on, or ""."""
    for name, save in orphans.items():
        try:
            if step.inherit(parse_text(save)):
                return name
        except UnavailableError:
            raise
        except YahtzeeError:
            continue  # This work was another widget's.
    return ""


def _language(code: str) -> Language:
    try:
        return Language.load(code)
    except OSError:
        return ENGLISH
