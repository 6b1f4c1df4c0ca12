"""The requests of Insights. The page stores the findings, so Python keeps nothing between them."""

from collections.abc import Sequence

from ...engine.errors import UnavailableError, YahtzeeError
from ...files.documents import checked, fields, parse_text
from ...games import saves
from ...i18n import Language, msg
from ...quiz.reader import read_item
from ...quiz.record import Item, QuizRecord
from ...runtime.actions import Actions, Page
from ...runtime.protocol import FileAnswer
from .findings import findings_of
from .protocol import FindingsAnswer, Practised

REQUESTS = Actions()


@REQUESTS.add()
def findings(page: Page, save: str) -> FindingsAnswer:
    """A damaged game has no findings. A refusal means a failed download, so ask again later."""
    try:
        return {"findings": findings_of(saves.replay(parse_text(save)))}
    except UnavailableError:
        raise
    except YahtzeeError:
        return {"findings": []}


@REQUESTS.add()
def practice(page: Page, positions: Sequence[Practised]) -> FileAnswer:
    items = [_item(position, page.say) for position in positions]
    return {"file": QuizRecord(items, page.say(msg("Your mistakes"))).dumps()}


def _item(given: object, say: Language) -> Item:
    what = msg("the exercise")
    practised = fields(given, what, ["position", "was_missed"])
    position = checked(parse_text(checked(practised["position"], str, what)), dict, what)
    text = say(msg("You missed this one before.")) if practised["was_missed"] else ""
    return read_item({**position, "text": text, "answers": [], "shown": False})
