"""A kind of score sheet, described once: its boxes, what they score, and its bonuses."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING

from ...i18n import Text, capitalised, either, listed, msg, sentences
from ...i18n.language import translations
from ..dice import ROLLS, Dice
from ..errors import YahtzeeError
from ..values import check_length, quoted, visible
from .patterns import Number, Pattern

if TYPE_CHECKING:
    from .classic import Box

# Three dice of each number together just earn the upper bonus.
_DICE_AT_PAR = 3
_BY_NAME: dict[str, Layout] = {}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


@dataclass(frozen=True, eq=False)
class BoxRule:
    """All that is known of one box."""

    box: Box
    # As it stands inside a sentence.
    name: Text
    pattern: Pattern
    _: KW_ONLY
    # Dice that score there, for the rules page.
    example: str
    # What it pays for any dice that fit. Without this, the dice that count are added up.
    fixed: int | None = None
    # Where room is short.
    short: Text | None = None
    # What a player tries for, if that isn't just `name`.
    aim: Text | None = None
    # In place of the usual `summary`, where that is too long for a phone.
    brief: Text | None = None
    # What else people type for it, parted by commas.
    nicknames: str = ""

    @cached_property
    def label(self) -> Text:
        return capitalised(self.name)

    @cached_property
    def face(self) -> int | None:
        """The number of an upper box."""
        return self.pattern.face if isinstance(self.pattern, Number) else None

    @cached_property
    def par(self) -> int:
        """The least that counts as making it."""
        return _DICE_AT_PAR * self.face if self.face else 1

    @cached_property
    def by_roll(self) -> tuple[int, ...]:
        """The points for each of the ROLLS."""
        return tuple(map(self.points, ROLLS))

    @cached_property
    def possible_points(self) -> tuple[int, ...]:
        """Every number that it can hold, lowest first. A joker adds none."""
        return tuple(sorted(set(self.by_roll)))

    @property
    def summary(self) -> Text:
        """How it scores, in the few words that fit on a sheet."""
        if self.brief:
            return self.brief
        if self.face:
            return msg("Add the {face}s", face=self.face)
        needs = capitalised(self.pattern.needs())
        if self.fixed is not None:
            return msg("{needs}: {points}", needs=needs, points=self.fixed)
        if self.pattern.COUNTS_ALL:
            return msg("{needs}: add all", needs=needs)
        return msg("{needs}: add those", needs=needs)

    def points(self, dice: Dice) -> int:
        """For an ordinary roll."""
        if not self.pattern.fits(dice):
            return 0
        return sum(self.pattern.counted(dice)) if self.fixed is None else self.fixed


@dataclass(frozen=True, eq=False, kw_only=True)
class Layout:
    """Its `rules` are in sheet order, the upper section first, from ones to sixes."""

    name: str
    rules: tuple[BoxRule, ...]
    upper_bonus: int
    upper_bonus_from: int
    # The box whose filling makes five alike an extra Yahtzee, and what each of those earns.
    # With no bonus there is no such thing, and so no joker.
    yahtzee_box: Box
    yahtzee_bonus: int
    highest_total: int

    def __post_init__(self) -> None:
        _BY_NAME[self.name] = self

    def __reduce__(self) -> tuple[object, ...]:
        """A copy or a pickle refers to this very layout."""
        return read_layout, (self.name,)

    def __getitem__(self, box: Box) -> BoxRule:
        """Raises `YahtzeeError` for a box of another sheet."""
        return self._by_box.get(box) or self._by_box[self.read_box(box)]

    def nearest_rule(self, box: Box) -> BoxRule:
        """For naming a box that may be another sheet's."""
        return next(one[box] for one in (self, *_BY_NAME.values()) if box in one.boxes)

    @property
    def game(self) -> Text:
        """The game is called after its five alike."""
        return self[self.yahtzee_box].name

    @property
    def has_jokers(self) -> bool:
        return self.yahtzee_bonus > 0

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(self._by_box)

    @cached_property
    def upper(self) -> tuple[Box, ...]:
        return tuple(rule.box for rule in self.rules if rule.face)

    @cached_property
    def lower(self) -> tuple[Box, ...]:
        return tuple(rule.box for rule in self.rules if not rule.face)

    @cached_property
    def fixed_points(self) -> Mapping[Box, int]:
        return {rule.box: rule.fixed for rule in self.rules if rule.fixed is not None}

    @cache  # noqa: B019 (a layout lasts as long as the program)
    def points(self, dice: Dice) -> Mapping[Box, int]:
        """What an ordinary roll scores in every box."""
        if dice != (in_order := tuple(sorted(dice))):
            return self.points(in_order)
        return {rule.box: rule.points(dice) for rule in self.rules}

    def most_upper_points(self, boxes: Iterable[Box]) -> int:
        """The most that these boxes can add to the upper total."""
        return sum([self._most_upper.get(box, 0) for box in boxes])

    def find_box(self, name: object) -> Box | None:
        if not isinstance(name, str):
            return None
        # A Box is its own id.
        rule = self._by_box.get(name) or self._by_typed.get(_squeezed(name))  # type: ignore[call-overload]
        rule = rule or self._by_translation.get(_unaccented(name))
        return rule.box if rule else None

    def read_box(self, name: object) -> Box:
        """The box that `name` means. A typo is refused, with the nearest name."""
        if box := self.find_box(name):
            return box
        raise YahtzeeError(
            sentences(
                msg("There is no box called {name}.", name=quoted(name)),
                self._way_out(name if isinstance(name, str) else ""),
            )
        )

    def _way_out(self, name: str) -> Text:
        from .spelling import meant_by  # Only a slip needs it.

        boxes = msg("The boxes are {boxes}.", boxes=listed(rule.name for rule in self.rules))
        for other in _BY_NAME.values():
            if (box := other.find_box(name)) and box not in self.boxes:
                return sentences(msg("Only {game} has that box.", game=other.game), boxes)
        if guess := meant_by(typed := _squeezed(name), self._spelled_out):
            return msg('Did you mean "{box}"?', box=guess.name)
        if re.search(r"stra|str$|^run$", typed):
            return msg('There are two straights. Say "small straight" or "large straight".')
        return boxes

    @cached_property
    def _by_box(self) -> dict[Box, BoxRule]:
        return {rule.box: rule for rule in self.rules}

    @cached_property
    def _by_typed(self) -> dict[str, BoxRule]:
        names = ((rule, [rule.box, *rule.nicknames.split(",")]) for rule in self.rules)
        return {_squeezed(name): rule for rule, own in names for name in own if name}

    @cached_property
    def _by_translation(self) -> dict[str, BoxRule]:
        return {
            _unaccented(spelling): rule
            for language in translations().values()
            for rule in self.rules
            for name in language["boxes"].get(str(rule.name), [])
            for spelling in (name, name.casefold().translate(_UMLAUTS))
        }

    @cached_property
    def _spelled_out(self) -> dict[str, BoxRule]:
        """The names to guess from. One key away from a short form may be anything."""
        return {
            name: rule
            for name, rule in self._by_typed.items()
            if name == _squeezed(rule.box) or name.endswith("ofakind")
        }

    @cached_property
    def _most_upper(self) -> dict[Box, int]:
        return {box: self[box].possible_points[-1] for box in self.upper}


def read_any_box(name: object) -> Box:
    """Where the sheet isn't known yet. A slip is refused as the classic sheet refuses it."""
    # An id goes straight to a sheet that has it, since every move is made through here.
    owners = [one for one in _BY_NAME.values() if isinstance(name, str) and name in one.boxes]
    for layout in owners or _BY_NAME.values():
        if box := layout.find_box(name):
            return box
    return read_layout(None).read_box(name)


def read_layout(name: object) -> Layout:
    """By the name that is stored. With none it is the first, which is the classic one."""
    for layout in _BY_NAME.values():
        if name is None or name == layout.name:
            return layout
    raise YahtzeeError(
        msg(
            "There is no sheet called {name}. Choose {sheets}.",
            name=quoted(name),
            sheets=either(_BY_NAME),
        )
    )


def _squeezed(name: str) -> str:
    plain = unicodedata.normalize("NFKC", visible(check_length(name)))
    folded = plain.casefold().replace("\u00d7", "x")
    return re.sub(r"[\s_.:/'\u2010-\u2015\u2019!-]+", "", folded)


def _unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFD", _squeezed(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
