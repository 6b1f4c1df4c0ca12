"""The strategy tables that the work in a package asks the coach for."""

from collections.abc import Iterable, Sequence

from ...coach.move_values import table_rule
from ...engine.boxes import Layout
from ...engine.joker import JokerRule
from ...files.documents import GAME_FORMAT, QUIZ_FORMAT, format_of, parse_text
from ...games.game import AnyGame, Game
from ...quiz.browsers import tables_to_mark
from ...runtime.protocol import Step
from .parts import game_of, quiz_of


def tables_used(steps: Sequence[Step]) -> set[tuple[Layout, JokerRule]]:
    found: set[tuple[Layout, JokerRule]] = set()
    for document in (step["staging"]["document"] for step in steps):
        kind = format_of(parse_text(document))
        if kind == QUIZ_FORMAT:
            found |= tables_to_mark(item.question for item in quiz_of(document).items)
        elif kind == GAME_FORMAT:
            found.update(tables_of_game(game_of(document)))
    return found


def tables_of_game(game: AnyGame) -> Iterable[tuple[Layout, JokerRule]]:
    return [(game.rules.layout, table_rule(game.rules))] if isinstance(game, Game) else []
