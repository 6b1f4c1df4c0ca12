"""Opens what a page asks for, passes on its actions, and says what to store."""

import json
from collections.abc import Mapping
from itertools import count
from weakref import WeakKeyDictionary

from ..engine.errors import UnavailableError, YahtzeeError
from ..engine.sheets.game import Game
from ..files.documents import parse_text
from ..games.formats.setups import SOLO_NAME
from ..i18n import ENGLISH, Language, Text, msg, sentences
from ..table.controller import GameController
from .attempt_log import Goes
from .controller import Controller
from .controllers import from_link, from_stored
from .lesson_protocol import Staging
from .protocol import Reply
from .worker_protocol import Edit, Opening, Request, SaveCheck, Source, Update


def placeholder(say: Language) -> GameController:
    """What the play page has when there is nothing to open, and shows until Python has started."""
    return GameController(Game([SOLO_NAME]), say)


class Worker:
    """Serves any number of controllers, by id. It takes a `Request` and gives an `Update`."""

    def __init__(self) -> None:
        self.controllers: dict[str, Controller] = {}
        # What the page last had of each: its traits, and its work as stored.
        self._sent: dict[str, tuple[Mapping[str, object], str]] = {}
        self._serials: WeakKeyDictionary[object, int] = WeakKeyDictionary()
        self._counter = count()
        self._goes: Goes | None = None
        # Those on a lesson's page, which has no history of games.
        self._in_lesson: set[str] = set()

    def receive(self, text: str) -> str:
        request: Request = json.loads(text)
        name = request["id"]
        if "close" in request:
            self._close(name)
            return ""
        if "goes" in request:
            self._take_goes(request["goes"])
            return ""
        if "teach" in request:
            return json.dumps(_taught(name, request["teach"]))
        if "check" in request:
            return json.dumps(_checked(name, request["check"]))
        if "open" in request:
            return json.dumps(self._open(name, request["open"]))
        replies: list[Reply] = []
        self.controllers[name].answer(request["action"], replies.append)
        update = self._update(name)
        update["traits"]["_reply"] = replies[0]
        return json.dumps(update)

    def _open(self, name: str, opening: Opening) -> Update:
        """The stored work that this visit is for, else its link, else the latest game."""
        say = _language(opening["language"])
        problems: list[Text] = []
        inherited = ""
        if "staging" in opening:
            self._in_lesson.add(name)
            controller, source, is_seen = _staged(
                opening["staging"], opening["resumed"], say, problems
            )
            if not opening["resumed"]:
                inherited = _inherit(controller, opening.get("orphans", {}))
                is_seen &= not inherited
        else:
            found, source = _first_that_opens(opening, say, problems)
            controller = found or self.controllers.get(name) or placeholder(say)
            is_seen = source == "resumed" or controller.takes_early_taps
        self.controllers[name] = controller
        if self._goes:
            controller.join(self._goes)
        controller.revision = opening["revision"] + bool(problems or not is_seen)
        self._sent[name] = {}, ""
        update = self._update(name)
        update["source"], update["problem"] = source, say(sentences(*problems))
        update["inherited"] = inherited
        return update

    def _take_goes(self, text: str) -> None:
        self._goes = self._goes or Goes()
        self._goes.read(text)

    def _close(self, name: str) -> None:
        if controller := self.controllers.pop(name, None):
            controller.close()
            del self._sent[name]

    def _update(self, name: str) -> Update:
        controller = self.controllers[name]
        sent, stored = self._sent[name]
        save = controller.autosave() if name in self._in_lesson else controller.stored()
        traits = controller.traits()
        self._sent[name] = traits, save
        return {
            "id": name,
            "traits": {key: value for key, value in traits.items() if value != sent.get(key)},
            # Each piece of work is stored apart.
            "serial": self._serials.setdefault(controller.work, next(self._counter)),
            "goes": self._goes.take_unsent() if self._goes else [],
            "edit": None if save == stored else _edit(stored, save),
            "summary": controller.summary(),
            "done": bool(controller.is_done),
        }


def _taught(name: str, asked: Mapping[str, object]) -> Mapping[str, object]:
    """The teacher's page has no controller. Its answer comes as an update's traits."""
    from ..classroom.teach.requests import answer

    return {"id": name, "source": "new", "traits": answer(asked, _language(str(asked["language"])))}


def _checked(name: str, check: SaveCheck) -> Mapping[str, object]:
    """Before a backup is restored, so that a damaged save never takes a sound one's place."""
    say = _language(check["language"])

    def problem(save: str) -> str:
        try:
            from_stored(save, say).close()
        except UnavailableError:
            pass  # Nothing is wrong with the save: a file that it needs couldn't be fetched.
        except YahtzeeError as error:
            return say(error.message)
        return ""

    return {"id": name, "traits": {"problems": list(map(problem, check["saves"]))}}


def _edit(old: str, new: str) -> Edit:
    """A document mostly grows at the end of its last list, so a move needn't send all of it."""
    ends = (len(old.rstrip("]}")), old.rfind("}]") + 1, 0)
    keep = next(end for end in ends if new.startswith(old[:end]))
    return {"keep": keep, "add": new[keep:]}


def _staged(
    staging: Staging, resumed: str | None, say: Language, problems: list[Text]
) -> tuple[Controller, Source, bool]:
    """A lesson's widget, with the learner's work on it, and whether it is as the page shows it."""
    controller = from_stored(staging["document"], say)
    try:
        if resumed:
            controller.restore(parse_text(resumed))
            return controller, "resumed", True
    except UnavailableError:
        raise
    except YahtzeeError as error:
        problems.append(error.message)
    return controller, "staged", controller.take_stage(staging)


def _inherit(controller: Controller, orphans: dict[str, str]) -> str:
    """The id of the one that it carries on, or ""."""
    for name, save in orphans.items():
        try:
            if controller.inherit(parse_text(save)):
                return name
        except UnavailableError:
            raise
        except YahtzeeError:
            continue  # It is another widget's.
    return ""


def _first_that_opens(
    opening: Opening, say: Language, problems: list[Text]
) -> tuple[Controller | None, Source]:
    kept = msg("Your stored game was kept, but can't be opened.")
    sources: list[tuple[Source, str | None, Text]] = [
        ("resumed", opening["resumed"], kept),
        ("link", opening["link"], msg("This link can't be opened.")),
        ("latest", opening["latest"], kept),
    ]
    for source, text, trouble in sources:
        try:
            if text and (found := (from_link if source == "link" else from_stored)(text, say)):
                return found, source
        except UnavailableError:
            raise  # Nothing is wrong with the work, so the page offers another try.
        except YahtzeeError as error:
            problems += [trouble, error.message]
    return None, "new"


def _language(code: str) -> Language:
    try:
        return Language.load(code)
    except OSError:
        return ENGLISH
