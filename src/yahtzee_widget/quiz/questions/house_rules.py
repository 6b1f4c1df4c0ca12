"""What a question tells a learner about house rules, so that it can be answered."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from ...engine.boxes import Box, BoxRule, Layout
from ...engine.dice import ROLLS, Dice, spelled
from ...engine.house_rules import changed
from ...engine.joker import JokerRule, sheet_note, the_game
from ...engine.patterns import PointsTable
from ...i18n import Text, listed, msg, sentences

_EXAMPLES = 6
_Item = TypeVar("_Item")


def about_box(layout: Layout, rule: BoxRule, task: Text) -> Text:
    """Puts the game before a task on one box, without the house rules that don't bear on it."""
    is_changed = rule.fixed is not None and rule.fixed != layout.base[rule.box].fixed
    points = {rule.box: rule.fixed} if is_changed else None
    return sentences(the_game(changed(layout.base, points=points, name=layout.title)), task)


def sheet_notes(layout: Layout, joker: JokerRule, boxes: Iterable[Box]) -> list[Text]:
    """The game and its house rules, and how any unfamiliar ones among these boxes score."""
    return [*filter(None, [sheet_note(layout, joker)]), *box_notes(layout, boxes)]


def box_notes(
    layout: Layout, boxes: Iterable[Box], gives_away: Callable[[Dice], bool] = lambda _: False
) -> list[Text]:
    """How each of these boxes scores, if the named game has no such box."""
    rules = (layout[box] for box in boxes)
    unknown = [rule for rule in rules if rule.is_custom or rule.box not in layout.base.boxes]
    return [how_it_scores(rule, gives_away) for rule in unknown]


def how_it_scores(rule: BoxRule, gives_away: Callable[[Dice], bool]) -> Text:
    """A custom box with no description is shown by examples, none of which is the answer."""
    if not isinstance(rule.pattern, PointsTable) or rule.pattern.text:
        return rule.pattern.wants(rule.label if rule.is_custom else rule.name)
    rolls = [dice for dice in ROLLS if not gives_away(dice)]
    scores = _spread(sorted(set(map(rule.points, rolls))), _EXAMPLES)
    examples = (
        msg("{dice} scores {points}", dice=spelled(dice), points=points)
        for points in scores
        for dice in _spread(
            [d for d in rolls if rule.points(d) == points], _EXAMPLES // len(scores)
        )
    )
    return msg(
        "{box} has a rule of its own. For example, {examples}.",
        box=rule.label,
        examples=listed(examples),
    )


def _spread(items: Sequence[_Item], count: int) -> list[_Item]:
    """Up to `count` items, each from the middle of an equal part of the list."""
    places = {(2 * part + 1) * len(items) // (2 * count) for part in range(count)}
    return [items[place] for place in sorted(places)]
