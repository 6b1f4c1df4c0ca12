"""The coach's word on a board, as plain data to draw."""

from typing import NamedTuple

from ..coach.choices import CLOSE_ENOUGH, Choice, choice_in_words, cost_in_words, percent
from ..coach.sheets.advice import advise
from ..coach.sheets.reasons import why
from ..engine.errors import UnavailableError, YahtzeeError
from ..engine.sheets.pad import alone
from ..i18n import Language, Text, capitalised, msg, sentences
from .board import Board
from .protocol import AnalysisChoice

# A reason takes far longer than the ranking, and people change the board tap by tap.
FIRST_FEW = 5
# Chances this near the best count as right.
_CLOSE_CHANCE = 0.0005


class Ranking(NamedTuple):
    verdict: str = ""
    choices: tuple[AnalysisChoice, ...] = ()
    choice_count: int = 0
    note: str = ""
    problem: str = ""
    can_retry: bool = False


def ranking_of(board: Board, shows_all: bool, say: Language) -> Ranking:
    try:
        sheet = board.sheet()
        advice = advise(board.dice, board.rolls_left, sheet, target=board.target)
    except YahtzeeError as error:
        return Ranking(problem=say(error.message), can_retry=isinstance(error, UnavailableError))
    best, pad = advice[0], alone(sheet)

    def row(choice: Choice) -> AnalysisChoice:
        judge = _by_points if board.target is None else _by_chance
        cost, outlook = judge(choice, best)
        return {
            "move": say(capitalised(choice_in_words(choice, board.layout))),
            "is_best": cost is None,
            "cost": say(cost or (msg("best") if choice is best else msg("about as good"))),
            "outlook": say(outlook),
            "why": say(why(pad, board.dice, board.rolls_left, choice)),
        }

    verdict, note = _summing_up(best, board)
    shown = advice if shows_all else advice[:FIRST_FEW]
    return Ranking(say(verdict), tuple(map(row, shown)), len(advice), say(note))


def _by_points(choice: Choice, best: Choice) -> tuple[Text | None, Text]:
    """Its cost, if that matters, and where it leads."""
    loss = best.expected - choice.expected
    cost = msg("costs {points}", points=cost_in_words(loss)) if loss > CLOSE_ENOUGH else None
    return cost, msg("The game ends on {total:.1f}, on average.", total=choice.expected)


def _by_chance(choice: Choice, best: Choice) -> tuple[Text | None, Text]:
    """Where the chances are the same, as in a game that is won or lost already, points decide."""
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
    """The best move, and what the costs mean."""
    move, target = choice_in_words(best, board.layout), board.target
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
