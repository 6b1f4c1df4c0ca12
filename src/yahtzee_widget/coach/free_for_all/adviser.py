"""Hints, odds and bots for Free for All."""

from ...engine.free_for_all.cards import Card, Home, card_in_words, rule_of
from ...engine.free_for_all.endings import by_name
from ...engine.free_for_all.game import FreeForAll
from ...engine.free_for_all.view import MatView
from ...engine.moves import Move, Roll, Steal, Take, in_words
from ...engine.players import brief
from ...i18n import Text, listed, msg, plural, sentences
from ..adviser import Adviser, Hint
from ..choices import as_choice, best_first, choice_in_words, percent
from ..turn.odds import Goal
from .bots import beginner, tips
from .move_values import card_goal, choices, steal_chance


def strongest(view: MatView) -> Move:
    return best_first(choices(view))[0] if view.dice else view.keep()


class MatAdviser(Adviser[FreeForAll]):
    serves = (FreeForAll, MatView)
    bots = {  # noqa: RUF012
        "beginner": beginner,
        "tips": tips,
        "strongest": strongest,
        "champion": strongest,
    }

    def hint(self, game: FreeForAll, rolls_left: int) -> Hint:
        view = game.view()
        moves = best_first(values := choices(view))
        named = [(_name(view, move), values[move]) for move in moves]
        reach = msg("Exact odds, but the choice is an estimate.")
        return Hint(moves[0], named, _why(view, moves[0]), reach)

    def goals(self, game: FreeForAll) -> dict[Move, Goal]:
        view = game.view()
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
            msg("{card} {chance}", card=card_in_words(cards[m]), chance=percent(chances[m]))
            for m in best[:3]
            if chances[m]
        ]
        different = {str(words): words for words in odds}.values()
        return msg("Playing on for each card, the odds are: {odds}.", odds=listed(different))
    if move not in cards:
        return msg("The dice fit no card in the centre, and beat no mark.")
    return _why_card(view, cards[move])


def _why_card(view: MatView, card: Card) -> Text:
    facts = {"card": rule_of(card).name, "points": card.points}
    worth = msg("Once banked, {card} is worth {points}.", **facts)
    if card.chips:
        worth = plural(
            "Once banked, {card} is worth {points}, and {count} chip at once.",
            "Once banked, {card} is worth {points}, and {count} chips at once.",
            count=card.chips,
            **facts,
        )
    threat = msg("No roll can beat this mark.")
    if risk := steal_chance(view, card, view.dice):
        threat = msg(
            "A rival who tries beats this mark {chance} of the time.", chance=percent(risk)
        )
    return sentences(worth, threat)
