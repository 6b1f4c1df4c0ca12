"""Hints, odds and reviews as plain data to draw. Importing this loads the coach."""

from typing import Any

from ..coach import mat_outlook
from ..coach.advice import as_choice, ranked
from ..coach.chances import Goal, goal, is_made, making
from ..coach.keeps import FIVE_ALIKE
from ..coach.outlook import best_first, outlook
from ..coach.reasons import cost_in_words, percent, why
from ..coach.reviews import review
from ..engine.boxes import Box, in_words
from ..engine.cards import Card, Home
from ..engine.dice import ROLLS, Dice
from ..engine.game import Game
from ..engine.mat_view import MatView
from ..engine.moves import Move, Roll, Score, Steal, Take
from ..engine.pad import Pad
from ..engine.saved_setup import AnyGame
from ..engine.words import brief, counted, listed

_OTHERS = 3
_AIM = "The coach plays for the highest expected total, which is not quite the chance to win."


def hint(game: AnyGame, rolls_left: int) -> dict[str, Any]:
    """The best move, why, and what the next best cost."""
    if isinstance(game, Game):
        pad = game.view()._pad
        advice = ranked(pad, game.dice, rolls_left)
        best, reason = advice[0].move, why(pad, game.dice, rolls_left, advice[0])
        choices = [(str(choice), choice.expected) for choice in advice]
        if outlook(pad).is_exact:
            reach = f"Expected total: {advice[0].expected:.1f}"
            if game.rules.target is not None:
                reach += f". It plays for that, not for the chance to beat {game.rules.target}."
        else:
            reach = "An estimate: best play in Triple isn't known."
    else:
        view = game.view()
        values = mat_outlook.choices(view)
        moves = best_first(values)
        best, reason = moves[0], _why_on_mat(view, moves[0])
        choices = [(_on_mat(view, move), values[move]) for move in moves]
        reach = "Exact odds, but the choice is an estimate."
    (words, value), *others = choices[: 1 + _OTHERS]
    return {
        "title": words[0].upper() + words[1:],
        "why": reason,
        "others": [{"move": move, "cost": cost_in_words(value - v)} for move, v in others],
        "reach": reach,
        "keep": best.held if isinstance(best, Roll) else None,
        "target": _target(best, game.players),
    }


def odds(game: AnyGame, kept: Dice) -> dict[str, str]:
    """The chance of each open box or card, by `_target`, after this keep and playing for it."""
    if isinstance(game, Game):
        pad = game.view()._pad
        goals = {box.value: _box_goal(pad, box) for box in set(pad.open_boxes)}
    else:
        mat = game._now.board
        targets = {_target(m, game.players): t for m, t in _winnable(game.view()).items()}
        goals = {name: mat_outlook.card_goal(mat, target) for name, target in targets.items()}
    return {name: percent(float(aim.keeping(kept, game.rolls_left))) for name, aim in goals.items()}


def reviews(game: Game) -> dict[str, Any]:
    players = [
        {
            "total": round(found.total),
            "start": found.start,
            "luck": found.luck,
            "cost": found.cost,
            "rank": found._rank(),
            "expected": found.expected,
            "mistakes": [
                {
                    "at": mistake.moves_before,
                    "mark": mark,
                    "turn": mistake.turn,
                    "dice": mistake.dice,
                    "left": counted(mistake.rolls_left, "roll"),
                    "played": str(mistake.played),
                    "best": str(mistake.best),
                    "cost": mistake.cost,
                }
                for mistake, mark in zip(found.mistakes, found._marks, strict=True)
            ],
        }
        for found in review(game).values()
    ]
    return {"players": players, "aim": _AIM}


def _target(move: Move, players: tuple[str, ...]) -> str:
    """The front end's name for the control that makes a move."""
    if isinstance(move, Score):
        return f"{move.box.value}:{move.sheet or 0}"
    if isinstance(move, Take):
        return f"centre:{move.card}"
    return f"home:{players.index(move.player)}" if isinstance(move, Steal) else ""


def _box_goal(pad: Pad, box: Box) -> Goal:
    wins = [*making(box)]
    for roll in FIVE_ALIKE:
        if joker := pad.joker(ROLLS[roll]):
            wins[roll] = is_made(box, joker.points.get(box, 0))
    return goal(tuple(wins))


def _winnable(view: MatView) -> dict[Move, Card | Home]:
    targets: dict[Move, Card | Home] = {Take(slot): card for slot, card in enumerate(view.centre)}
    return targets | {Steal(name): home for name, home in view.homes.items() if home}


def _on_mat(view: MatView, move: Move) -> str:
    if isinstance(move, Roll):
        return str(as_choice(move, 0, view.dice))
    return f"steal from {brief(move.player)}" if isinstance(move, Steal) else view._in_words(move)


def _why_on_mat(view: MatView, move: Move) -> str:
    targets = _winnable(view)
    cards = {m: t.card if isinstance(t, Home) else t for m, t in targets.items()}
    if isinstance(move, Roll):
        kept = tuple(view.dice[place] for place in move.held)
        chances = {
            m: float(mat_outlook.card_goal(view._mat, target).keeping(kept, view.rolls_left))
            for m, target in targets.items()
        }
        best = sorted(chances, key=lambda m: -chances[m] * (cards[m].points + cards[m].chips))
        odds = [f"{cards[m]} {percent(chances[m])}" for m in best[:3] if chances[m]]
        return f"Playing on for each card, the odds are: {listed(dict.fromkeys(odds))}."
    if move not in cards:
        return "The dice fit no card in the centre, and beat no mark."
    card = cards[move]
    risk = mat_outlook.steal_chance(view._mat, card, view.dice)
    chips = f", and {counted(card.chips, 'chip')} at once" if card.chips else ""
    threat = f"A rival who tries beats this mark {percent(risk)} of the time." if risk else ""
    worth = f"Once banked, {in_words(card.box)} is worth {card.points}{chips}."
    return f"{worth} {threat or 'No roll can beat this mark.'}"
