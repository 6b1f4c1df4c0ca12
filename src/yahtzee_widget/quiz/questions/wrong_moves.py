"""Why a move at a task is wrong: what it missed in the position, without naming the answer."""

from collections import Counter
from collections.abc import Sequence
from math import factorial, prod

from ...engine.boxes import BoxRule
from ...engine.dice import DICE_COUNT, ROLLS, Dice, is_five_alike, spelled
from ...engine.moves import Ending, Roll, Score, Steal, Take
from ...games.game import AnyGame, FreeForAll, Game
from ...games.sheets import pad_in_hand
from ...i18n import Text, msg, plural, sentences


def wrong_hold(dice: Dice, move: Roll, goals: Sequence[Roll], landed: Dice) -> Text:
    """Compares the dice that were held with those of the nearest goal."""
    held, *wanted = (Counter(dice[place] for place in roll.held) for roll in (move, *goals))
    goal = min(wanted, key=lambda faces: (faces - held).total() + (held - faces).total())
    if not held:
        return msg("Nothing was held, so all five were thrown. Tap a die to hold it.")
    spare = lost = None
    if len(goal) == 1 < len(held):
        spare = msg("The held dice don't all match.")
    elif held - goal:
        spare = msg("Holding {dice} doesn't help here.", dice=spelled((held - goal).elements()))
    if goal - held:
        lost = plural(
            "That threw away {count} die that was worth holding.",
            "That threw away {count} dice that were worth holding.",
            count=(goal - held).total(),
        )
    return sentences(
        spare, lost, msg("Five alike was pure luck.") if is_five_alike(landed) else None
    )


def wrong_ending(game: AnyGame, move: Ending, goals: Sequence[Ending]) -> Text:
    """`goals` are the right moves among the legal ones in this position, and may be none."""
    if isinstance(game, Game) and isinstance(move, Score) and goals:
        return _wrong_box(game, move, [goal for goal in goals if isinstance(goal, Score)])
    if isinstance(game, FreeForAll) and goals:
        return _wrong_card(game, move, goals)
    if game.rolls_left:
        return msg("That ended the turn too soon: this task needs another roll.")
    return msg("The dice that the task needs were thrown again, or never came.")


def _wrong_box(game: Game, move: Score, goals: Sequence[Score]) -> Text:
    pad, dice, layout = pad_in_hand(game), game.dice, game.rules.layout
    after = {one: pad.written(one, dice)[1] for one in (move, *goals)}
    gain = {one: written.total - pad.total for one, written in after.items()}
    bonuses = {one: sum(s.upper_bonus for s in written.sheets) for one, written in after.items()}
    # A goal in the same box leaves only the sheet to explain.
    goal = max(goals, key=lambda one: (one.box == move.box, gain[one]))
    rule, points = layout[move.box], pad.options(dice, move.sheet)[move.box]
    times, goal_times = (game.rules.multipliers[one.sheet or 0] for one in (move, goal))

    if bonuses[goal] > bonuses[move]:
        return msg(
            "That leaves the upper boxes at {total}, short of the {needed} that wins the bonus.",
            total=after[move].sheets[goal.sheet or 0].upper_total,
            needed=layout.upper_bonus_from,
        )
    if goal.box == move.box:
        if times < goal_times:
            return msg("That sheet counts \u00d7{times}, and another counts more.", times=times)
        if times > goal_times:
            return msg("That sheet counts \u00d7{times}, so save it for better dice.", times=times)
        return msg("The box is right, but the task is about another sheet.")
    if not points and pad.options(dice, goal.sheet)[goal.box]:
        why = None if rule.pattern.fits(dice) else rule.pattern.why_not(rule.name, dice)
        return sentences(why, msg("Another box pays for these dice."))
    if gain[move] < gain[goal]:
        facts = {"points": gain[move], "more": gain[goal]}
        return msg("That gains {points}, and another box gains {more}.", **facts)
    return _given_up(rule, points, layout[goal.box])


def _given_up(rule: BoxRule, points: int, goal: BoxRule) -> Text:
    """For a box that pays as much as the goal now: what it could have been saved for."""
    most = rule.possible_points[-1]
    if most > max(points, goal.possible_points[-1]):
        return msg(
            "{box} could score up to {most} later. Another box has less to lose.",
            box=rule.label,
            most=most,
        )
    if not points and _ways(rule) > _ways(goal):
        return msg("{box} is easier to roll than another open box, so save it.", box=rule.label)
    return msg("The rules allow that, but the task is about another box.")


def _ways(rule: BoxRule) -> int:
    """In how many of the ways that five dice can fall they score in this box."""
    return sum(
        factorial(DICE_COUNT) // prod(map(factorial, Counter(dice).values()))
        for dice, points in zip(ROLLS, rule.by_roll, strict=True)
        if points
    )


def _wrong_card(game: FreeForAll, move: Ending, goals: Sequence[Ending]) -> Text:
    def worth(one: Ending) -> int:
        card = None
        if isinstance(one, Take):
            card = game.centre[int(one.card)]
        elif isinstance(one, Steal) and (home := game.homes[one.player]):
            card = home.card
        return card.points + card.chips if card else 0

    goal = max(goals, key=worth)
    if worth(move) < worth(goal):
        facts = {"points": worth(move), "more": worth(goal)}
        return msg("That card is worth {points}, and these dice can win one worth {more}.", **facts)
    if isinstance(goal, Steal):
        return msg("That leaves a rival a card to bank, though these dice beat its mark.")
    return msg("The rules allow that, but the task is about another card.")
