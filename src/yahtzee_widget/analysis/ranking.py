"""An analysis board as plain data to draw: its position, and the coach's ranking of each move."""

from collections.abc import Mapping
from dataclasses import replace

from ..coach.advice import advise, why, with_a_choice
from ..coach.choices import CLOSE_ENOUGH, Choice, choice_in_words, cost_in_words, percent
from ..coach.exact.on_demand import best_table, why_unsolvable
from ..coach.winning.chances import has_estimate
from ..engine.boxes import Layout
from ..engine.errors import UnavailableError, YahtzeeError
from ..engine.joker import JOKER_LABELS, JOKER_RULES, JokerRule, the_game, usual_joker
from ..games.formats.kinds import BY_LAYOUT
from ..games.sheets import Pad, Sheet, alone
from ..i18n import Language, Text, capitalised, msg, sentences, verbatim
from ..long_work import at_pace
from ..table.presenters import box_label
from .board import Board, board_tail
from .protocol import AnalysisChoice, AnalysisState

# Explaining a move takes far longer than ranking it, so each tap explains only this many.
FIRST_FEW = 5
# A move whose chance to win is this near the best counts as just as good.
_CLOSE_CHANCE = 0.0005


def has_table(layout: Layout, joker: JokerRule) -> bool:
    """Whether the coach can rank moves at once. Only an action may take the time to solve rules."""
    with at_pace("skip"):
        return best_table(layout, joker) is not None


def name_of(layout: Layout) -> str:
    """A layout's name in the board's menu of games."""
    return "house_rules" if layout.has_house_rules else layout.name


def _label_of(layout: Layout) -> Text:
    if not layout.has_house_rules:
        return BY_LAYOUT[layout].label
    return verbatim(layout.title) if layout.title else msg("House rules")


def _add_ranking(state: AnalysisState, board: Board, shows_all: bool, say: Language) -> None:
    sheet = board.sheet()
    pad = alone(sheet)
    aiming = Pad(pad.sheets, replace(pad.rules, target=board.target))
    if board.target is not None and not has_estimate(aiming):
        board = replace(board, target=None)
        state["target_note"] = say(
            msg(
                "Under these rules, the coach knows the chance to win only in the last two turns. "
                "Until then, it ranks the choices by points."
            )
        )
    advice = advise(board.dice, board.rolls_left, sheet, target=board.target)
    best = advice[0]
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
    board: Board, shows_all: bool, is_stopped: bool, layouts: Mapping[str, Layout], say: Language
) -> AnalysisState:
    """The controller fills in `revision` and `can_undo`."""
    layout = board.layout
    # Not `board.sheet()`, which raises while the bonuses don't fit the boxes.
    boxes = Sheet.of_layout(layout, usual_joker(layout), board.boxes)
    total = boxes.total + board.bonuses * layout.yahtzee_bonus
    totals = msg("Total {total}.", total=total)
    if layout.has_upper_bonus:
        upper = {"upper": boxes.upper_total, "goal": layout.upper_bonus_from}
        totals = msg("Total {total}. Upper boxes {upper} of {goal}.", total=total, **upper)
    rules = layout.has_house_rules and the_game(layout)
    state: AnalysisState = {
        "kind": "analysis",
        "revision": 0,
        "tail": board_tail(board),
        "dice": list(board.dice),
        "rolls_left": board.rolls_left,
        "most_rolls_left": board.possible_rolls_left[-1],
        "boxes": [
            {
                **box_label(rule, say),
                "points": boxes[rule.box],
                "possible": list(rule.possible_points),
            }
            for rule in layout.rules
        ],
        "layout": name_of(layout),
        "layouts": [{"name": name, "label": say(_label_of(one))} for name, one in layouts.items()],
        "rules": say(rules) if rules else "",
        "has_jokers": layout.has_jokers,
        "bonuses": board.bonuses,
        "most_bonuses": board.possible_bonuses[-1],
        "joker": board.joker,
        "jokers": [{"name": rule, "label": say(JOKER_LABELS[rule])} for rule in JOKER_RULES],
        "target": board.target,
        "target_note": "",
        "totals": say(totals),
        "can_undo": False,
        "problem": "",
        "can_retry": False,
        "needs_solving": False,
        "verdict": "",
        "choices": [],
        "choice_count": 0,
        "note": "",
    }
    try:
        with_a_choice(board.sheet())
        if has_table(layout, board.joker):
            _add_ranking(state, board, shows_all, say)
        elif reason := why_unsolvable(layout):
            raise reason
        elif is_stopped:
            state["problem"] = say(
                msg("The coach was stopped before it had worked out these rules.")
            )
            state["can_retry"] = True
        else:
            state["needs_solving"] = True
    except YahtzeeError as error:
        state["problem"] = say(error.message)
        state["can_retry"] = isinstance(error, UnavailableError)
    return state
