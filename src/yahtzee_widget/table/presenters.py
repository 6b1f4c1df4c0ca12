"""Describes any game for a table. pad.py has the part for sheets, and mat.py for Free for All."""

from collections.abc import Sequence

from ..engine.boxes import Box, BoxRule
from ..engine.dice import is_five_alike, spelled
from ..engine.moves import Roll, Take
from ..engine.players import brief
from ..games.formats.kinds import Kind, kind_of
from ..games.game import AnyGame, Game
from ..games.sheets import has_estimate, pad_in_hand, rivals_of, rules_in
from ..i18n import ENGLISH, Language, Text, msg
from . import mat, pad
from .protocol import BoardState, BoxLabel, Focus, Mode
from .rules_summary import rules_in_brief


def board_state(game: AnyGame, say: Language) -> BoardState:
    """What to draw beside the dice."""
    return pad.board(game, say) if isinstance(game, Game) else mat.board(game, say)


def next_step(game: AnyGame, mode: Mode) -> Text:
    """What to do with the dice on the table."""
    return pad.next_step(game, mode) if isinstance(game, Game) else mat.next_step(game)


def options_of(game: AnyGame) -> dict[str, int]:
    """The `options` trait. In Free for All, it has the centre cards that the dice win."""
    if isinstance(game, Game):
        return {str(box): points for box, points in game.options().items()}
    slots = [move.card for move in game.moves() if isinstance(move, Take)]
    cards = [card for slot, card in enumerate(game.centre) if slot in slots]
    # Of two cards with one box, `take` chooses the one with more chips, and then more points.
    ranked = sorted(cards, key=lambda card: (card.chips, card.points))
    return {str(card.box): card.points for card in ranked}


def last_turn_in_words(game: AnyGame) -> Text | None:
    return pad.last_turn(game) if isinstance(game, Game) else mat.last_turn(game)


def can_review(game: AnyGame) -> bool:
    """Whether the coach can review this game. Asking the coach itself would import it."""
    return isinstance(game, Game) and not game.rules.is_triple


def is_contest(game: AnyGame) -> bool:
    """Whether the game can be won or lost."""
    return len(game.players) > 1 or rules_in(game).target is not None


def knows_chances(game: AnyGame) -> bool:
    if not isinstance(game, Game):
        return False
    now = game.record.now
    return has_estimate(pad_in_hand(game), rivals_of(now.board, now.seat or 0))


def winners_of(game: AnyGame) -> tuple[str, ...]:
    """In a friend's challenge, only the sender's total matters, even if the rules have a target."""
    if not (game.is_over and (rival := game.record.rival)):
        return game.winners
    totals = game.totals | rival.totals
    return tuple(name for name, total in totals.items() if total == max(totals.values()))


def focus_of(game: AnyGame) -> Focus:
    """The part of the board that matters for this turn."""
    seat = game.record.now.seat or 0
    if not isinstance(game, Game):
        return {"seat": seat, "boxes": [], "upper_bonus": False}
    layout, own = game.rules.layout, pad_in_hand(game)
    sheets = [own.sheets[index] for index in own.in_play]
    # The joker rule depends on the Yahtzee box and the dice's upper box, even if filled.
    may_be_joker = is_five_alike(game.dice) and layout.has_jokers
    shown = [
        rule
        for rule in layout.rules
        if any(sheet[rule.box] is None for sheet in sheets)
        or (may_be_joker and (rule.box == Box.YAHTZEE or rule.face == game.dice[0]))
    ]
    is_near = layout.has_upper_bonus and any(
        0 < sheet.upper_total < layout.upper_bonus_from for sheet in sheets
    )
    return {
        "seat": seat,
        "boxes": [rule.box.value for rule in shown],
        "upper_bonus": is_near and any(rule.face for rule in shown),
    }


def looks_alike(one: AnyGame, other: AnyGame) -> bool:
    """Whether the same player would see the same dice and board."""
    first, second = ((game.player, game.dice, board_state(game, ENGLISH)) for game in (one, other))
    return first == second


def last_roll(game: AnyGame) -> Text:
    last = game.record.last_played
    assert last is not None  # Callers have checked that there are dice.
    held = last.move.held if isinstance(last.move, Roll) else ()
    thrown = spelled(face for place, face in enumerate(last.dice) if place not in held)
    facts = {"player": brief(last.player), "thrown": thrown}
    if not held:
        return msg("{player} rolled {thrown}.", **facts)
    kept = spelled(last.dice[place] for place in held)
    return msg("{player} kept {kept} and rolled {thrown}.", kept=kept, **facts)


def game_title(game: AnyGame) -> Text:
    """The kind of game, with any house rules."""
    label, changes = label_of(game), rules_in_brief(rules_in(game), kind_of(game))
    return msg("{game} ({rules})", game=label, rules=changes) if changes else label


def label_of(game: AnyGame) -> Text:
    rules = rules_in(game)
    multipliers = rules.multipliers if rules.is_multiplied else ()
    return game_label(kind_of(game), multipliers, rules.real_dice)


def game_label(kind: Kind, multipliers: Sequence[int], real_dice: bool) -> Text:
    label = kind.label
    if multipliers:
        times = " ".join(f"\u00d7{times}" for times in multipliers)
        label = msg("{game} {multipliers}", game=label, multipliers=times)
    return msg("{game}, real dice", game=label) if real_dice else label


def box_label(rule: BoxRule, say: Language) -> BoxLabel:
    return {
        "box": rule.box.value,
        "upper": rule.face is not None,
        "label": say(rule.label),
        "short": say(rule.short or rule.label),
        "rule": say(rule.summary),
    }
