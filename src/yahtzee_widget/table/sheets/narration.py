"""What a table with score sheets says: what just happened, and what to do next."""

from ...engine.dice import is_five_alike
from ...engine.moves import Correction, Move, Score, place_in_words
from ...engine.players import brief, is_pronoun
from ...engine.sheets.game import Game, pad_in_hand
from ...engine.sheets.joker import Joker, Step
from ...engine.sheets.sheet import open_points
from ...i18n import Text, listed, msg, sentences

_ORDINARY = msg("Five alike again. With no joker it is an ordinary roll, and earns no bonus.")


def next_step(game: Game, can_roll: bool) -> Text:
    pad = pad_in_hand(game)
    if joker := pad.joker(game.dice):
        counts = {
            game.rules.multipliers[index]
            for index in pad.in_play
            if open_points(pad.sheets[index], game.dice, joker)
        }
        return _explain(joker, counts, is_alone=len(pad.in_play) == 1)
    if is_five_alike(game.dice):
        rule = game.rules.layout[game.rules.layout.yahtzee_box]
        if rule.box not in game.options():
            return _ORDINARY
        facts = {"box": rule.name, "points": rule.fixed}
        return msg("Five alike! Write it in the {box} box for {points}.", **facts)
    if can_roll:
        return msg("Tap dice to hold them and roll again, or choose a box.")
    if not any(game.options().values()):
        return msg("The dice fit no open box. Choose one to scratch: it gets 0.")
    if game.rolls_left:
        return msg("Choose a box, or Undo to mend a slip.")
    return msg("No rolls left. Choose a box.")


def barred(joker: Joker) -> Text:
    """Why the joker rule closes a box, in the few words that fit on the pad."""
    if joker.step is Step.OWN_BOX:
        return msg("Joker: {box} first", box=joker.own.name)
    return msg("Joker: lower first")


def last_turn(game: Game) -> Text | None:
    last, layout = game.record.last_played, game.rules.layout
    if last is None or not isinstance(last.move, Score):
        return None
    seat, box, index = game.players.index(last.player), last.move.box, last.move.sheet
    before, after = (p.board[seat].sheets[index or 0] for p in game.record.positions[-2:])
    bonuses, multiplier = [], game.rules.multipliers[index or 0]
    if after.yahtzee_bonuses > before.yahtzee_bonuses:
        bonuses.append(
            msg("a Yahtzee bonus of {points}", points=_counted(layout.yahtzee_bonus, multiplier))
        )
    if after.upper_bonus > before.upper_bonus:
        bonuses.append(
            msg("the upper bonus of {points}", points=_counted(layout.upper_bonus, multiplier))
        )
    place = place_in_words(layout, box, index)
    facts = {
        "player": brief(last.player),
        "box": place,
        "points": _counted(after[box] or 0, multiplier),
    }
    if not bonuses:
        if after[box]:
            return msg("{player} wrote {points} in {box}.", **facts)
        return msg("{player} scratched {box}.", **facts)
    facts["bonuses"] = listed(bonuses)
    if after[box]:
        return msg("{player} wrote {points} in {box}, and earned {bonuses}.", **facts)
    return msg("{player} scratched {box}, and earned {bonuses}.", **facts)


def corrected(game: Game, correction: Correction) -> Text:
    facts = _box_facts(game, correction.player, correction.to)
    if is_pronoun(correction.player):
        return msg("Corrected: {player} have {points} in {box}.", **facts)
    return msg("Corrected: {player} has {points} in {box}.", **facts)


def undone(game: Game, step: Move | Correction) -> Text | None:
    """With real dice, anyone's box may be the last that changed, so Undo says whose it was."""
    if isinstance(step, Correction):
        facts = _box_facts(game, step.player, step.place)
        return msg("Correction undone: back to {points} in {box} for {player}.", **facts)
    if isinstance(step, Score) and game.rules.real_dice and game.player:
        box = place_in_words(game.rules.layout, step.box, step.sheet)
        return msg("Undone: {box} for {player}.", box=box, player=brief(game.player))
    return None


def _box_facts(game: Game, player: str, place: Score) -> dict[str, object]:
    return {
        "player": brief(player),
        "points": game.sheets[player][place.sheet or 0][place.box],
        "box": place_in_words(game.rules.layout, place.box, place.sheet),
    }


def _counted(points: int, multiplier: int) -> Text | int:
    if multiplier == 1:
        return points
    return msg(
        "{counts} ({points} \u00d7 {multiplier})",
        counts=points * multiplier,
        points=points,
        multiplier=multiplier,
    )


def _explain(joker: Joker, multipliers: set[int], is_alone: bool) -> Text:
    """`multipliers` are those of the sheets that the dice may go on."""
    if joker.step is Step.ORDINARY:
        return _ORDINARY
    least, most = joker.bonus * min(multipliers), joker.bonus * max(multipliers)
    if least < most:
        opening = msg("Extra Yahtzee: {least} to {most} bonus, by sheet!", least=least, most=most)
    elif most:
        opening = msg("Extra Yahtzee: {points} bonus!", points=most)
    elif is_alone:
        opening = msg("Extra Yahtzee, but no bonus: that box holds 0.")
    else:
        opening = msg("Extra Yahtzee, but no bonus: a Yahtzee box holds 0.")
    pay = None
    if joker.step in (Step.LOWER_BOX, Step.FREE_WILD):
        pay = msg("Full house and straights pay in full.")
    elif joker.step is Step.FREE_PLAIN:
        pay = msg("Full house and straights pay 0 while {box} is open.", box=joker.own.name)
    return sentences(opening, joker.demand, pay)
