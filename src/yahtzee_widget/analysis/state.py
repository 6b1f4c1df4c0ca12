"""A board as plain data to draw."""

from ..engine.sheets.joker import JOKER_LABELS, JOKER_RULES, usual_joker
from ..engine.sheets.sheet import Sheet
from ..games.formats.sheets import BY_LAYOUT
from ..i18n import Language, msg
from ..table.labels import box_label
from .board import BONUSES, ROLLS_LEFT, Board, board_tail
from .protocol import AnalysisState
from .ranking import Ranking


def state_of(
    board: Board, ranking: Ranking, can_undo: bool, revision: int, say: Language
) -> AnalysisState:
    layout = board.layout
    # Any boxes make a sheet, but its bonuses may be impossible just now.
    boxes = Sheet.of_layout(layout, usual_joker(layout), board.boxes)
    totals = msg(
        "Total {total}. Upper boxes {upper} of {goal}.",
        total=boxes.total + board.bonuses * layout.yahtzee_bonus,
        upper=boxes.upper_total,
        goal=layout.upper_bonus_from,
    )
    return {
        "kind": "analysis",
        "revision": revision,
        "tail": board_tail(board),
        "dice": list(board.dice),
        "rolls_left": board.rolls_left,
        "most_rolls_left": ROLLS_LEFT[-1],
        "boxes": [
            {
                **box_label(rule, say),
                "points": boxes[rule.box],
                "possible": list(rule.possible_points),
            }
            for rule in layout.rules
        ],
        "layout": layout.name,
        "layouts": [{"name": one.name, "label": say(k.label)} for one, k in BY_LAYOUT.items()],
        "has_jokers": layout.has_jokers,
        "bonuses": board.bonuses,
        "most_bonuses": BONUSES[-1],
        "joker": board.joker,
        "jokers": [{"name": rule, "label": say(JOKER_LABELS[rule])} for rule in JOKER_RULES],
        "target": board.target,
        "totals": say(totals),
        "can_undo": can_undo,
        "problem": ranking.problem,
        "can_retry": ranking.can_retry,
        "verdict": ranking.verdict,
        "choices": list(ranking.choices),
        "choice_count": ranking.choice_count,
        "note": ranking.note,
    }
