"""An analysis board as plain data to draw: its position, and the coach's ranking of each move."""

from ..coach.advice import advise, why
from ..coach.choices import CLOSE_ENOUGH, Choice, choice_in_words, cost_in_words, percent
from ..engine.errors import UnavailableError, YahtzeeError
from ..engine.joker import JOKER_LABELS, JOKER_RULES, usual_joker
from ..games.formats.kinds import BY_LAYOUT
from ..games.sheets import Sheet, alone
from ..i18n import Language, Text, capitalised, msg, sentences
from ..table.presenters import box_label
from .board import BONUSES, ROLLS_LEFT, Board, board_tail
from .protocol import AnalysisChoice, AnalysisState

# Explaining a move takes far longer than ranking it, so each tap explains only this many.
FIRST_FEW = 5
# A move whose chance to win is this near the best counts as just as good.
_CLOSE_CHANCE = 0.0005


def _add_ranking(state: AnalysisState, board: Board, shows_all: bool, say: Language) -> None:
    sheet = board.sheet()
    advice = advise(board.dice, board.rolls_left, sheet, target=board.target)
    best, pad = advice[0], alone(sheet)
    judge = _by_points if board.target is None else _by_chance
    for choice in advice if shows_all else advice[:FIRST_FEW]:
        cost, outlook = judge(choice, best)
        row: AnalysisChoice = {
            "move": say(capitalised(choice_in_words(choice))),
            "is_best": cost is None,
            "cost": say(cost or (msg("best") if choice is best else msg("about as good"))),
            "outlook": say(outlook),
            "why": say(why(pad, board.dice, board.rolls_left, choice)),
        }
        state["choices"].append(row)
    state["verdict"], state["note"] = map(say, _summing_up(best, board))
    state["choice_count"] = len(advice)


def _by_points(choice: Choice, best: Choice) -> tuple[Text | None, Text]:
    """The move's cost, or None if it is too small to matter, and the expected total."""
    loss = best.expected - choice.expected
    cost = msg("costs {points}", points=cost_in_words(loss)) if loss > CLOSE_ENOUGH else None
    return cost, msg("The game ends on {total:.1f}, on average.", total=choice.expected)


def _by_chance(choice: Choice, best: Choice) -> tuple[Text | None, Text]:
    """As `_by_points`, for a target. If the chances are equal, as in a lost game, points decide."""
    chance, most = choice.chance or 0, best.chance or 0
    cost, _ = _by_points(choice, best)
    if most - chance > min(_CLOSE_CHANCE, most / 2):
        cost = msg("costs {chance}", chance=percent(most - chance))
    elif cost:
        cost = msg("costs {points} points", points=cost_in_words(best.expected - choice.expected))
    return cost, sentences(
        msg("The chance to win is {chance}.", chance=percent(chance)),
        msg(
            "Played on for points, the game ends on {total:.1f}, on average.", total=choice.expected
        ),
    )


def _summing_up(best: Choice, board: Board) -> tuple[Text, Text]:
    """A sentence on the best move, and a note on what the costs mean."""
    move, target = choice_in_words(best), board.target
    if target is None:
        return msg("Best is to {best}.", best=move), msg(
            "A cost is the points lost from the final total, on average, with best play afterwards."
        )
    verdict = msg("To beat {target}, {best}.", target=target, best=move)
    if not best.chance:
        verdict = msg(
            "Beating {target} is all but hopeless. Best is to {best}.", target=target, best=move
        )
    return verdict, msg(
        "To win is to beat {target}. A cost is the chance that is lost, or else the points. "
        "Chances are estimates, until the last two turns.",
        target=target,
    )


def state_of(
    board: Board, shows_all: bool, can_undo: bool, revision: int, say: Language
) -> AnalysisState:
    layout = board.layout
    # Not `board.sheet()`, which raises while the bonuses don't fit the boxes.
    boxes = Sheet.of_layout(layout, usual_joker(layout), board.boxes)
    totals = msg(
        "Total {total}. Upper boxes {upper} of {goal}.",
        total=boxes.total + board.bonuses * layout.yahtzee_bonus,
        upper=boxes.upper_total,
        goal=layout.upper_bonus_from,
    )
    state: AnalysisState = {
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
        "problem": "",
        "can_retry": False,
        "verdict": "",
        "choices": [],
        "choice_count": 0,
        "note": "",
    }
    try:
        _add_ranking(state, board, shows_all, say)
    except YahtzeeError as error:
        state["problem"] = say(error.message)
        state["can_retry"] = isinstance(error, UnavailableError)
    return state
