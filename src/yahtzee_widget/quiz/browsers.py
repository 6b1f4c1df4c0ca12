"""Which work the coach can mark exactly in a pupil's browser, where it solves only small sheets."""

from collections.abc import Iterable

from .. import assets
from ..coach.exact import tables
from ..coach.exact.on_demand import SMALL_BOXES, is_small
from ..engine.boxes import Layout
from ..engine.errors import YahtzeeError, refusal
from ..engine.joker import JokerRule
from .questions.question import Question
from .questions.strategy import BestMove


def needs_own_table(layout: Layout) -> bool:
    """Whether a browser has the coach for these rules only if their table is sent to it."""
    return not (tables.is_shipped(layout) or is_small(layout))


def is_beyond_this_site(layout: Layout, joker: JokerRule) -> bool:
    return needs_own_table(layout) and not assets.is_offered(tables.path_of(layout, joker).name)


def tables_to_mark(questions: Iterable[Question]) -> set[tuple[Layout, JokerRule]]:
    """The rules of the questions that the coach marks."""
    return {(one.layout, one.sheet.joker) for one in questions if isinstance(one, BestMove)}


def check_markable(question: Question) -> None:
    """Refuses a question now, if it would refuse every pupil's answer."""
    if any(is_beyond_this_site(*rules) for rules in tables_to_mark([question])):
        raise too_large_to_mark()


def too_large_to_mark() -> YahtzeeError:
    return refusal(
        "too_large",
        "The coach marks a question on the best keep or box, and these rules are too large to "
        "solve in a pupil's browser. Use up to {most} boxes, or ask another kind of question.",
        most=SMALL_BOXES,
    )
