"""What Insights asks. Python keeps nothing between requests: the page stores the findings."""

from collections.abc import Sequence

from ...engine.errors import UnavailableError, YahtzeeError
from ...files.documents import checked, fields, parse_text
from ...games import saves
from ...i18n import Language, msg
from ...quiz.reader import read_item
from ...quiz.record import Item, QuizRecord
from ...runtime.actions import Actions
from ...runtime.protocol import FileAnswer
from .findings import findings_of
from .protocol import FindingsAnswer, Practised

REQUESTS = Actions[Language]()


@REQUESTS.add("reading")
def findings(say: Language, save: str) -> FindingsAnswer:
    """A damaged game has none. An error means that it is worth asking again."""
    try:
        return {"findings": findings_of(saves.replay(parse_text(save)))}
    except UnavailableError:
        raise
    except YahtzeeError:
        return {"findings": []}


@REQUESTS.add("reading")
def practice(say: Language, positions: Sequence[Practised]) -> FileAnswer:
    items = [_item(position, say) for position in positions]
    return {"file": QuizRecord(items, say(msg("Your mistakes"))).dumps()}


def _item(given: object, say: Language) -> Item:
    what = msg("the exercise")
    practised = fields(given, what, ["position", "was_missed"])
    position = checked(parse_text(checked(practised["position"], str, what)), dict, what)
    text = say(msg("You missed this one before.")) if practised["was_missed"] else ""
    return read_item({**position, "text": text, "answers": [], "shown": False})
