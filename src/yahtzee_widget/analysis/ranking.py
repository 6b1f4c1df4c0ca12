"""An analysis board as plain data to draw: its position, and the coach's ranking of each move."""

from collections.abc import Mapping

from ..coach.advice import why, with_a_choice
from ..coach.choices import choice_in_words, fine_percent
from ..coach.exact.on_demand import best_table, why_unsolvable
from ..coach.ranking import COST_UNITS, Cost, Ranking
from ..engine.boxes import Layout
from ..engine.errors import UnavailableError, YahtzeeError
from ..engine.joker import JOKER_LABELS, JOKER_RULES, JokerRule, the_game, usual_joker
from ..games.formats.kinds import BY_LAYOUT
from ..games.sheets import Sheet
from ..i18n import Language, Text, capitalised, joined, listed, msg, sentences, verbatim
from ..long_work import at_pace
from ..table.presenters import box_label
from .board import Board, board_tail
from .protocol import AnalysisChoice, AnalysisState

# Explaining a move takes far longer than ranking it, so each tap explains only this many.
FIRST_FEW = 5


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
    ranking = Ranking(board.decision())
    played = board.played and ranking.as_listed(board.played)
    for place, move in enumerate(ranking.moves, 1):
        if not (shows_all or place <= FIRST_FEW or move == played):
            continue
        choice, cost = ranking.choice(move), ranking.cost(move)
        row: AnalysisChoice = {
            "place": place,
            "move": say(capitalised(choice_in_words(choice))),
            "is_best": not cost,
            "is_played": move == played,
            "chance": "" if choice.chance is None else say(fine_percent(choice.chance)),
            "total": say(msg("{points:.1f}", points=choice.expected)),
            "cost": say(msg("best") if place == 1 else _cost_in_words(cost)),
            "why": say(why(ranking, move)),
        }
        state["choices"].append(row)
    state["choice_count"] = len(ranking.moves)
    state["verdict"], state["note"] = say(_verdict(ranking, board)), say(_note(ranking))
    state["exercise_note"] = say(_exercise_note(ranking))
    if (board.rivals or board.target is not None) and not ranking.chances:
        state["target_note"] = say(
            msg(
                "Under these rules, the coach knows the chance to win only in the last two turns. "
                "Until then, it ranks the choices by points."
            )
        )


def _cost_in_words(cost: Cost) -> Text:
    return joined(["\u2212", cost.in_words()], "") if cost else msg("as good")


def _verdict(ranking: Ranking, board: Board) -> Text:
    best = choice_in_words(ranking.choice(ranking.best))
    if board.target is None or not ranking.chances:
        return msg("Best move: {best}.", best=best)
    if any(ranking.chances.values()):
        return msg("To beat {target}, {best}.", target=board.target, best=best)
    return msg(
        "There is next to no chance to beat {target}. For the most points, {best}.",
        target=board.target,
        best=best,
    )


def _note(ranking: Ranking) -> Text:
    """What the columns mean."""
    total = msg("The total is your final score on average, if you then play for the most points.")
    if not ranking.chances:
        return sentences(total, msg("The cost is the points that a move loses."))
    close = msg("The chances are estimates, so points decide between those that are very close.")
    return sentences(total, COST_UNITS, None if ranking.is_exact else close)


def _exercise_note(ranking: Ranking) -> Text:
    if ranking.best == ranking.best_for_points:
        return msg("It asks for the move with the most points on average, and marks it.")
    return msg(
        "An exercise has no total to beat and no other players, so its right answer is to {move}.",
        move=choice_in_words(ranking.choice(ranking.best_for_points)),
    )


def _rivals_in_words(board: Board) -> Text | str:
    layout = board.layout
    totals = [
        Sheet.of_layout(layout, usual_joker(layout), boxes).total + bonuses * layout.yahtzee_bonus
        for boxes, bonuses in board.rivals
    ]
    return msg("Other players' totals: {totals}.", totals=listed(totals)) if totals else ""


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
        "rivals": say(_rivals_in_words(board)),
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
        "exercise_note": "",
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
