"""House rules: the changes that people make to a named game's layout, and their stored form."""

import copyreg
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass, replace
from typing import Any, SupportsIndex, TypedDict
from weakref import WeakValueDictionary

from ..i18n import Text, either, listed, msg, plural, sentences, verbatim
from .boxes import CLASSIC, LAYOUTS, Box, BoxRule, Layout, id_for_name, same_name
from .dice import ROLLS, Dice, spelled
from .errors import YahtzeeError, refusal
from .patterns import PointsTable
from .user_code import problem_of
from .values import (
    first_items,
    has_control_character,
    named_items,
    number_given,
    on_one_line,
    quoted,
    visible,
    whole_number,
)

MOST_BOXES = 20
ROLL_COUNTS = range(1, 6)
POINTS = range(1000)
# Five dice of each number make 105.
BONUS_THRESHOLDS = range(1, 106)
LONGEST_BOX_NAME, LONGEST_BOX_TEXT, LONGEST_RULES_NAME = 30, 200, 40
_FEW_BOXES = 3


@dataclass(frozen=True, init=False, repr=False)
class CustomBox:
    """A box of your own, for `Rules(boxes=...)`. It has a `name`, and a `text` that explains it.

    The `function` gets five dice as a sorted tuple, and returns whole points from 0 to 999. It is
    called now, once on each of the 252 rolls. Only those points are kept, and never the code.

    >>> from yahtzee_widget import Rules, score
    >>> evens = CustomBox("Evens", lambda dice: sum(d for d in dice if d % 2 == 0))
    >>> score("12346", "evens", rules=Rules(boxes=["sixes", evens]))
    12
    """

    name: str
    text: str
    _points: tuple[int, ...]

    def __init__(
        self, name: str, function: Callable[[Dice], SupportsIndex], text: str = ""
    ) -> None:
        name = _read_text(name, "name", LONGEST_BOX_NAME)
        if not id_for_name(name):
            raise refusal("bad_rules", 'A custom box needs a name. Give it one, like "Evens".')
        if not callable(function):
            raise refusal(
                "bad_rules",
                "The function of {box} can't be {value}. Give one that takes the dice and returns "
                "points, like {example}.",
                box=quoted(name),
                value=quoted(function),
                example="lambda dice: max(dice)",
            )
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "text", _read_text(text, "text", LONGEST_BOX_TEXT))
        object.__setattr__(self, "_points", tuple(_points_of(name, function, d) for d in ROLLS))

    def __repr__(self) -> str:
        return f"<CustomBox: {self.name}>"

    def rule(self) -> BoxRule:
        """Internal: the box as a layout lists it."""
        best = ROLLS[self._points.index(max(self._points))]
        return BoxRule(
            id_for_name(self.name),
            verbatim(self.name),
            PointsTable(self._points, self.text),
            example="".join(map(str, best)),
            aim=msg("points in {box}", box=verbatim(self.name)),
            brief=verbatim(self.text) if self.text else msg("A box of our own"),
        )


class Changes(TypedDict, total=False):
    """The house rules that `Rules` and its named games take as arguments."""

    boxes: str | Iterable[str | CustomBox]
    points: Mapping[str, SupportsIndex] | Mapping[Box, SupportsIndex]
    rolls: SupportsIndex
    upper_bonus: SupportsIndex
    upper_bonus_from: SupportsIndex
    name: str


class StoredBox(TypedDict):
    """A custom box."""

    name: str
    text: str
    points: list[int]
    """For each of the 252 sorted rolls, from 1-1-1-1-1 up."""


class HouseRules(TypedDict, total=False):
    """A layout as its changes to a named game. Whatever is unchanged is left out."""

    base: str
    """The named game, if it isn't classic."""
    boxes: list[str | StoredBox]
    points: dict[str, int]
    rolls: int
    upper_bonus: int
    upper_bonus_from: int
    name: str


# Equal rules share one layout, so layouts can be compared and hashed by identity, which is quick.
_MADE: WeakValueDictionary[str, Layout] = WeakValueDictionary()


def changed(
    layout: Layout,
    *,
    boxes: object = None,
    points: object = None,
    rolls: object = None,
    upper_bonus: object = None,
    upper_bonus_from: object = None,
    name: object = None,
) -> Layout:
    """The layout with some house rules. None leaves a rule as it is."""
    fields: dict[str, Any] = {}
    if boxes is not None:
        fields["rules"] = _read_boxes(layout, boxes)
    if points is not None:
        sheet = replace(layout, rules=fields.get("rules", layout.rules))
        fields["rules"] = _with_points(sheet, points)
    if rolls is not None:
        fields["rolls"] = _read_number(rolls, "rolls", ROLL_COUNTS)
    if upper_bonus is not None:
        fields["upper_bonus"] = _read_number(upper_bonus, "upper_bonus", POINTS)
    if upper_bonus_from is not None:
        fields["upper_bonus_from"] = _read_number(
            upper_bonus_from, "upper_bonus_from", BONUS_THRESHOLDS
        )
    if name is not None:
        fields["title"] = _read_text(name, "name", LONGEST_RULES_NAME)
    if not fields:
        return layout
    new = replace(layout, **fields)
    changes = changes_in(new)
    return _MADE.setdefault(repr((new.name, changes)), new) if changes else new.base


def available_boxes(base: Layout) -> list[BoxRule]:
    """A named game's own boxes, and then those that only the other games have."""
    found: dict[Box, BoxRule] = {}
    for layout in (base, *LAYOUTS):
        found |= {rule.box: rule for rule in layout.rules if rule.box not in found}
    return [*found.values()]


def changes_in(layout: Layout) -> HouseRules:
    """How a layout differs from its named game."""
    base, changes = layout.base, HouseRules()
    if layout is base:  # A page asks on every move.
        return changes
    usual = {rule.box: rule.fixed for rule in available_boxes(base)}
    if (boxes := list(map(_write_box, layout.rules))) != list(base.boxes):
        changes["boxes"] = boxes
    if points := {box.value: n for box, n in layout.fixed_points.items() if n != usual[box]}:
        changes["points"] = points
    for number in ("rolls", "upper_bonus", "upper_bonus_from"):
        if getattr(layout, number) != getattr(base, number):
            changes[number] = getattr(layout, number)
    if layout.title:
        changes["name"] = layout.title
    return changes


def write_layout(layout: Layout) -> str | HouseRules:
    """A layout as JSON: a named game's name, or the house rules."""
    if not (changes := changes_in(layout)):
        return layout.name
    return changes if layout.base is CLASSIC else {"base": layout.name, **changes}


def read_layout(stored: object) -> Layout:
    """The layout that `write_layout` wrote. None is classic."""
    if not isinstance(stored, dict):
        return _named(stored)
    for key in stored.keys() - HouseRules.__annotations__.keys():
        raise unknown_rule(key)
    changes = {key: value for key, value in stored.items() if key != "base"}
    if isinstance(boxes := changes.get("boxes"), list):
        changes["boxes"] = map(_read_stored_box, boxes)
    return changed(_named(stored.get("base")), **changes)


copyreg.pickle(Layout, lambda layout: (read_layout, (write_layout(layout),)))


def unknown_rule(name: object) -> YahtzeeError:
    return refusal(
        "bad_rules",
        "It has a rule that this version doesn't know, {rule}. The house rules are {known}. "
        "Leave that one out, or use a newer version.",
        rule=quoted(name),
        known=listed(key for key in Changes.__annotations__ if key != "name"),
    )


def section_named(layout: Layout) -> str | None:
    """The word for a layout's boxes, if they are just one section of its named game."""
    sections = {layout.base.upper: "upper", layout.base.lower: "lower"}
    return None if layout.has_custom_boxes else sections.get(layout.boxes)


def changes_in_words(layout: Layout) -> list[Text]:
    """The house rules as short phrases, such as "4 rolls"."""
    changes, base = changes_in(layout), layout.base
    words = _boxes_in_words(layout) if "boxes" in changes else []
    if "rolls" in changes:
        words.append(plural("{count} roll", "{count} rolls", count=layout.rolls))
    for box, points in changes.get("points", {}).items():
        words.append(msg("{box} scores {points}", box=layout[Box(box)].name, points=points))
    has_changed_bonus = changes.keys() & {"upper_bonus", "upper_bonus_from"}
    if layout.has_upper_bonus and has_changed_bonus:
        facts = {"bonus": layout.upper_bonus, "goal": layout.upper_bonus_from}
        words.append(msg("an upper bonus of {bonus} for {goal} or more", **facts))
    elif layout.upper and base.has_upper_bonus and not layout.has_upper_bonus:
        words.append(msg("no upper bonus"))
    return words


def _boxes_in_words(layout: Layout) -> list[Text]:
    """How a sheet's boxes differ from its named game's. A few are named, and many are counted."""
    if section := section_named(layout):
        return [msg("upper boxes only") if section == "upper" else msg("lower boxes only")]
    if len(layout.rules) <= _FEW_BOXES:
        return [msg("only {boxes}", boxes=listed(rule.name for rule in layout.rules))]
    usual = {rule.box for rule in layout.rules if not rule.is_custom} & {*layout.base.boxes}
    added = [rule.name for rule in layout.rules if rule.box not in usual]
    dropped = [rule.name for rule in layout.base.rules if rule.box not in usual]
    if len(added) + len(dropped) > _FEW_BOXES:
        return [plural("{count} box", "{count} boxes", count=len(layout.rules))]
    words: list[Text] = [msg("with {boxes}", boxes=listed(added))] if added else []
    if dropped:
        words.append(msg("without {boxes}", boxes=listed(dropped)))
    return words or [msg("the boxes in another order")]


def _named(name: object) -> Layout:
    for layout in LAYOUTS:
        if name is None or name == layout.name:
            return layout
    raise refusal(
        "bad_rules",
        "There is no sheet called {name}. Choose {sheets}.",
        name=quoted(name),
        sheets=either(layout.name for layout in LAYOUTS),
    )


def _read_boxes(layout: Layout, value: object) -> tuple[BoxRule, ...]:
    if isinstance(value, str):
        value = [name for name in value.split(",", MOST_BOXES) if name.strip()]
    items = [value] if isinstance(value, CustomBox) else first_items(value, MOST_BOXES + 1)
    if items is None or isinstance(value, Set | Mapping):
        raise refusal(
            "bad_rules",
            'boxes takes "upper", "lower" or a list in sheet order, like {example}, not {value}.',
            example='["sixes", "chance"]',
            value=quoted(value),
        )
    others = [rule for rule in available_boxes(layout.base) if rule.box not in layout.boxes]
    offered = replace(layout, rules=(*layout.rules, *others))
    rules = [rule for item in items for rule in _rules_for(offered, item)]
    if not rules:
        raise refusal("bad_rules", "boxes is empty, and a sheet needs a box. Give at least one.")
    if len(rules) > MOST_BOXES:
        raise refusal(
            "too_large", "boxes has more than the limit of {most}. Give fewer.", most=MOST_BOXES
        )
    for place, rule in enumerate(rules):
        if any(same_name(rule, earlier) for earlier in rules[:place]):
            raise refusal(
                "bad_rules",
                "boxes has {box} twice. Give each box once, and each custom box a name of its own.",
                box=rule.name,
            )
    return tuple(rules)


def _rules_for(offered: Layout, item: object) -> list[BoxRule]:
    """The boxes that one item of `boxes` stands for."""
    if isinstance(item, CustomBox):
        return [item.rule()]
    sections = {"upper": offered.base.upper, "lower": offered.base.lower}
    if isinstance(item, str) and (section := sections.get(item.strip().casefold())):
        return [offered[box] for box in section]
    try:
        return [offered[offered.read_box(item)]]
    except YahtzeeError as error:
        remedy = msg("A box of your own needs a CustomBox.")
        raise _in_argument("boxes", error, remedy) from None


def _with_points(layout: Layout, value: object) -> tuple[BoxRule, ...]:
    if (given := named_items(value)) is None:
        raise refusal(
            "bad_rules",
            "points takes boxes and their points, like {example}, not {value}.",
            example='{"full house": 30}',
            value=quoted(value),
        )
    points: dict[Box, int] = {}
    for name, number in given:
        try:
            rule = layout[layout.read_box(name)]
        except YahtzeeError as error:
            raise _in_argument("points", error) from None
        if rule.fixed is None:
            raise refusal(
                "bad_rules",
                "points can't set {box}, whose score depends on the dice. Leave it out, or put a "
                "CustomBox in its place.",
                box=rule.name,
            )
        if rule.box in points:
            raise refusal("bad_rules", "points has {box} twice. Give it once.", box=rule.name)
        points[rule.box] = _read_number(number, f"points[{rule.box.value!r}]", POINTS)
    return tuple(
        replace(rule, fixed=points[rule.box]) if rule.box in points else rule
        for rule in layout.rules
    )


def _in_argument(argument: str, error: YahtzeeError, remedy: Text | None = None) -> YahtzeeError:
    cause = msg("In {argument}: {problem}", argument=argument, problem=error.message)
    return YahtzeeError(sentences(cause, remedy), code="bad_rules")


def _read_number(value: object, argument: str, allowed: range) -> int:
    if (number := number_given(value)) is None or number not in allowed:
        raise refusal(
            "bad_rules",
            "{argument} takes a whole number from {least} to {most}, not {value}.",
            argument=argument,
            least=allowed[0],
            most=allowed[-1],
            value=quoted(value),
        )
    return number


def _read_text(value: object, argument: str, most: int) -> str:
    """A user's text on one line."""
    if not isinstance(value, str):
        raise refusal(
            "bad_rules",
            "{argument} takes text, not {value}.",
            argument=argument,
            value=quoted(value),
        )
    text = on_one_line(value)
    if len(text) > most:
        raise refusal(
            "too_large",
            "{argument} has {length:,} characters. Shorten it to {most}.",
            argument=argument,
            length=len(text),
            most=most,
        )
    if has_control_character(text):
        raise refusal(
            "bad_rules",
            "{argument} holds a control character: {value}. Type it again.",
            argument=argument,
            value=quoted(text),
        )
    return text if visible(text).strip() else ""


def _points_of(name: str, function: Callable[[Dice], object], dice: Dice) -> int:
    facts = {"box": quoted(name), "dice": spelled(dice)}
    try:
        value = function(dice)
    except Exception as error:
        raise refusal(
            "user_code_failed",
            "The function of {box} raised {kind} on the dice {dice}: {problem} It gets a sorted "
            "tuple of five dice, and must return points for every roll.",
            kind=type(error).__name__,
            problem=problem_of(error),
            **facts,
        ) from error
    if (points := whole_number(value)) is None or points not in POINTS:
        raise refusal(
            "bad_rules",
            "The function of {box} returned {value} for the dice {dice}. Return whole points from "
            "0 to {most}, and 0 for dice that don't fit.",
            value=quoted(value),
            most=POINTS[-1],
            **facts,
        )
    return points


def _write_box(rule: BoxRule) -> str | StoredBox:
    if not isinstance(table := rule.pattern, PointsTable):
        return rule.box.value
    return {"name": str(rule.name), "text": table.text, "points": list(table.by_roll)}


def _read_stored_box(stored: object) -> object:
    if not isinstance(stored, dict):
        return stored
    points = stored.get("points")
    is_whole = isinstance(points, list) and len(points) == len(ROLLS)
    if not (is_whole and stored.keys() == StoredBox.__annotations__.keys()):
        raise refusal(
            "damaged",
            "A custom box is stored as a name, a text and the points for {count} rolls.",
            count=len(ROLLS),
        )
    by_dice = dict(zip(ROLLS, stored["points"], strict=True))
    return CustomBox(stored["name"], by_dice.__getitem__, stored["text"])
