"""The coach for Free for All. Its odds are exact, and its choice of move is an estimate."""

from dataclasses import replace
from functools import cache, lru_cache

from ..engine.boxes import CLASSIC, Box
from ..engine.dice import ROLLS, Dice
from ..engine.free_for_all import by_name, endings_of
from ..engine.mat import Card, Home, card_in_words, fits, rule_of
from ..engine.moves import Ending, Move, Roll, Steal, Take, in_words
from ..engine.players import brief
from ..games.game import MatView
from ..i18n import Text, listed, msg, plural, sentences
from .choices import (
    OTHERS_IN_A_HINT,
    Hint,
    as_choice,
    best_first,
    choice_in_words,
    cost_in_words,
    percent,
)
from .odds import Goal, goal
from .turn import FIVE_ALIKE, TIE, TurnSolver, rerolls


def strongest(view: MatView) -> Move:
    return best_first(choices(view))[0] if view.dice else view.keep()


def hint(view: MatView) -> Hint:
    best, *others = best_first(values := choices(view))[: 1 + OTHERS_IN_A_HINT]
    costs = {move: values[best] - values[move] for move in others}
    named = [(_name(view, m), cost_in_words(c) if c > TIE else None) for m, c in costs.items()]
    reach = msg("The odds are exact, but the best move is an estimate.")
    return Hint(best, _name(view, best), _why(view, best), named, reach)


def goals(view: MatView) -> dict[Move, Goal]:
    return {move: card_goal(view, target) for move, target in _winnable(view).items()}


def _winnable(view: MatView) -> dict[Move, Card | Home]:
    targets: dict[Move, Card | Home] = {Take(slot): card for slot, card in enumerate(view.centre)}
    return targets | {Steal(name): home for name, home in view.homes.items() if home}


def _name(view: MatView, move: Move) -> Text:
    if isinstance(move, Roll):
        return choice_in_words(as_choice(move, 0, view.dice))
    if isinstance(move, Steal):
        return in_words(Steal(brief(move.player)))
    return in_words(by_name(move, view.centre))


def _why(view: MatView, move: Move) -> Text:
    targets = _winnable(view)
    cards = {m: t.card if isinstance(t, Home) else t for m, t in targets.items()}
    if isinstance(move, Roll):
        kept = tuple(view.dice[place] for place in move.held)
        chances = {
            m: float(card_goal(view, target).keeping(kept, view.rolls_left))
            for m, target in targets.items()
        }
        best = sorted(chances, key=lambda m: -chances[m] * (cards[m].points + cards[m].chips))
        odds = [
            msg("{chance} for {card}", card=card_in_words(cards[m]), chance=percent(chances[m]))
            for m in best[:3]
            if chances[m]
        ]
        different = {str(words): words for words in odds}.values()
        return msg("Your odds for each card, if you go for it: {odds}.", odds=listed(different))
    if move not in cards:
        return msg("These dice can't take or steal any card.")
    return _why_card(view, cards[move])


def _why_card(view: MatView, card: Card) -> Text:
    facts = {"card": rule_of(card).name, "points": card.points}
    worth = msg("Once banked, {card} is worth {points}.", **facts)
    if card.chips:
        worth = plural(
            "Once banked, {card} is worth {points}. You also get {count} chip now.",
            "Once banked, {card} is worth {points}. You also get {count} chips now.",
            count=card.chips,
            **facts,
        )
    threat = msg("Nobody can steal it.")
    if risk := steal_chance(view, card, view.dice):
        threat = msg(
            "A player who tries to steal it succeeds {chance} of the time.", chance=percent(risk)
        )
    return sentences(worth, threat)


# How often a rival goes for a card that they could try to steal, and how much of an ante the
# rivals gain over the player who paid it. Both are judgement, and neither is fitted.
_THEFT = 0.55
_ANTE = 0.3


def card_goal(view: MatView, target: Card | Home) -> Goal:
    """The odds of taking a centre card or stealing a home's. Five alike ends the turn first."""
    box, to_beat = (target.box, 0) if isinstance(target, Card) else _box_and_mark(*target)
    return _goal(box, to_beat, bool(view.yahtzee_cards))


def steal_chance(view: MatView, card: Card, mark: Dice) -> float:
    """The chance that one rival, with a whole turn and no other aim, beats this mark."""
    return _chance(*_box_and_mark(card, mark), bool(view.yahtzee_cards))


def choices(view: MatView) -> dict[Move, float]:
    """By how much each move is judged to raise the player's lead, in points."""
    values: dict[Move, float] = {m: _worth(view, m, view.dice) for m in endings_of(view).legal()}
    if view.rolls_left:
        keeps = _turn(replace(view, dice=(), rolls_left=0)).keeps(view.rolls_left)
        values |= {move: keeps[keep] for keep, move in rerolls(view.dice).items()}
    return values


@lru_cache(maxsize=8)
def _turn(view: MatView) -> TurnSolver:
    """`view` has no dice and no rolls, so that one solver serves the whole turn."""
    ways = endings_of(view)
    endings = [
        max(_worth(view, move, dice) for move in ways._replace(dice=dice).legal()) for dice in ROLLS
    ]
    stops = FIVE_ALIKE if view.yahtzee_cards else ()
    for roll in stops:
        endings[roll] = view.yahtzee_cards[-1].points - _ante_cost(view)
    return TurnSolver(endings, stops)


def _worth(view: MatView, move: Ending, dice: Dice) -> float:
    rivals = len(view.players) - 1
    if isinstance(move, Take):
        card = view.centre[int(move.card)]
        is_last = not view.cards_left and len(view.centre) == 1
        return card.chips + _held(view, card, dice, 0 if is_last else rivals)
    if isinstance(move, Steal):
        home = view.homes[move.player]
        assert home is not None  # The move is legal.
        is_last = view.chips_left <= len(view.centre)
        loss = home.card.points / rivals
        return _held(view, home.card, dice, 0 if is_last else rivals) + loss - _ante_cost(view)
    return -_ante_cost(view)


def _held(view: MatView, card: Card, mark: Dice, rivals: int) -> float:
    """The value of a card on the player's home, which `rivals` will each have a turn to steal."""
    if not rivals:
        return card.points
    safe = (1 - _THEFT * steal_chance(view, card, mark)) ** rivals
    return card.points * (safe - (1 - safe) / rivals)


def _ante_cost(view: MatView) -> float:
    return _ANTE * min(view.chips_left, len(view.centre)) / (len(view.players) - 1)


def _box_and_mark(card: Card, mark: Dice) -> tuple[Box, int]:
    return card.box, rule_of(card).pattern.strength(mark)


@cache
def _goal(box: Box, to_beat: int, stops: bool) -> Goal:
    ends, strength = FIVE_ALIKE if stops else (), CLASSIC[box].pattern.strength
    wins = (
        roll not in ends and fits(box, dice) and strength(dice) > to_beat
        for roll, dice in enumerate(ROLLS)
    )
    return goal(tuple(wins), ends)


@cache
def _chance(box: Box, to_beat: int, stops: bool) -> float:
    return float(_goal(box, to_beat, stops).chance((), CLASSIC.rolls))
