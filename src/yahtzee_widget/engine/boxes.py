"""The boxes of a score sheet, and the layouts that list them: those of the named games."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from functools import cache, cached_property
from hashlib import sha256
from typing import ClassVar

from ..i18n import Text, capitalised, joined, listed, msg, msg_in, sentences
from ..i18n.language import translations
from .dice import ROLLS, Dice
from .errors import YahtzeeError
from .patterns import (
    Alike,
    AnyDice,
    ExactRun,
    JustAlike,
    Number,
    Pattern,
    PointsTable,
    Run,
    ThreeAndTwo,
    TwoPairs,
)
from .values import check_length, nearest_by_far, quoted, visible

# Three dice of each number together just earn the upper bonus.
_DICE_AT_PAR = 3
# What people put between the words of a name, or leave out.
_SEPARATORS = r"[\s_.:/'\u2010-\u2015\u2019!-]+"
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class _BoxType(type):
    """Lets `list(Box)` and `for box in Box` give the classic thirteen, in sheet order."""

    def __iter__(cls) -> Iterator["Box"]:
        return iter(CLASSIC.boxes)

    def __len__(cls) -> int:
        return len(CLASSIC.boxes)


class Box(str, metaclass=_BoxType):
    """The id of a box, such as "full_house": a string. Calling it reads a `name` as people type it.

    The classic thirteen are constants, and `list(Box)` has them in sheet order.

    >>> Box("sm straight"), Box.FOURS == "fours", Box("two pairs")
    (Box.SMALL_STRAIGHT, True, Box('two_pairs'))
    """

    __slots__ = ()

    ONES: ClassVar["Box"]
    TWOS: ClassVar["Box"]
    THREES: ClassVar["Box"]
    FOURS: ClassVar["Box"]
    FIVES: ClassVar["Box"]
    SIXES: ClassVar["Box"]
    THREE_OF_A_KIND: ClassVar["Box"]
    FOUR_OF_A_KIND: ClassVar["Box"]
    FULL_HOUSE: ClassVar["Box"]
    SMALL_STRAIGHT: ClassVar["Box"]
    LARGE_STRAIGHT: ClassVar["Box"]
    YAHTZEE: ClassVar["Box"]
    CHANCE: ClassVar["Box"]

    def __new__(cls, name: object) -> "Box":
        return name if isinstance(name, Box) else built_in_box(name) or CLASSIC.read_box(name)

    @property
    def value(self) -> str:
        """The id as a plain `str`."""
        return str(self)

    @property
    def label(self) -> str:
        """The name as an English sheet prints it."""
        return str(capitalised(CLASSIC.name_of(self)))

    def __repr__(self) -> str:
        return f"Box.{self.upper()}" if self in CLASSIC.boxes else f"Box({str(self)!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return box_with_id, (str(self),)


@cache
def box_with_id(box_id: str) -> Box:
    """The `Box` for any id, for a layout to list. There is one for each id, so `is` works."""
    return str.__new__(Box, box_id)


def built_in_box(name: object) -> Box | None:
    """The box that any named game calls by this name."""
    # Ids come first, since looking for a translated name reads a file.
    if isinstance(name, str) and any(name in layout.boxes for layout in LAYOUTS):
        return box_with_id(str(name))
    return next(filter(None, (layout.find_box(name) for layout in LAYOUTS)), None)


def id_for_name(name: str) -> Box:
    """A custom box's id, such as "all_odd". Saves hold these ids, so the recipe can't change.

    A symbol becomes its code point, which keeps "<20" and ">20" apart, and safe in any file.
    """
    spaced = re.sub(_SEPARATORS, " ", _folded(name))
    words = re.findall(r"\w+|\S", spaced)
    return box_with_id("_".join(w if w.isalnum() else f"u{ord(w):x}" for w in words))


for _constant in Box.__annotations__:
    setattr(Box, _constant, box_with_id(_constant.lower()))


@dataclass(frozen=True, eq=False)
class BoxRule:
    """One box of a layout: its id, its names, and how it scores."""

    box: Box
    # The name as it is written inside a sentence, such as "full house".
    name: Text
    pattern: Pattern
    _: KW_ONLY
    # Dice that score in this box, for the rules page.
    example: str
    # The points for any roll that fits. If None, the dice that the pattern counts are added up.
    fixed: int | None = None
    # A shorter label, for narrow screens.
    short: Text | None = None
    # What a player tries for, if that isn't just `name`.
    aim: Text | None = None
    # Replaces the generated `summary`, where that is too long for a phone.
    brief: Text | None = None
    # Other names that people type for the box, separated by commas.
    nicknames: str = ""

    @cached_property
    def label(self) -> Text:
        return capitalised(self.name)

    @cached_property
    def face(self) -> int | None:
        """The face that an upper box counts. None for a lower box."""
        return self.pattern.face if isinstance(self.pattern, Number) else None

    @property
    def is_custom(self) -> bool:
        return isinstance(self.pattern, PointsTable)

    @cached_property
    def par(self) -> int:
        """The fewest points that count as making the box: three of its face, or any points."""
        return _DICE_AT_PAR * self.face if self.face else 1

    @cached_property
    def by_roll(self) -> tuple[int, ...]:
        """The points for each of the ROLLS."""
        return tuple(map(self.points, ROLLS))

    @cached_property
    def possible_points(self) -> tuple[int, ...]:
        """Every number that the box can hold, lowest first. A joker adds no others."""
        return tuple(sorted(set(self.by_roll)))

    @property
    def summary(self) -> Text:
        """How the box scores, in the few words that fit on a sheet."""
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
        """What these dice score here as an ordinary roll, not as a joker."""
        if not self.pattern.fits(dice):
            return 0
        return self.pattern.points(dice) if self.fixed is None else self.fixed


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Layout:
    """A kind of score sheet: its boxes, what they score, its bonuses, and the rolls in a turn.

    The rules, the coach, the table and the pictures all read this, and know no sheet by heart.
    Layouts are compared by identity, so make one only with `house_rules.changed`.
    """

    # What saves and links call the named game that this is, or that its house rules start from.
    name: str
    # That game's name for players.
    game: Text
    # In sheet order.
    rules: tuple[BoxRule, ...]
    upper_bonus: int
    upper_bonus_from: int
    # What each extra Yahtzee earns. If it is 0, the sheet has no extra Yahtzees and no joker.
    yahtzee_bonus: int
    rolls: int = 3
    # The name that people gave their house rules.
    title: str = ""

    def __repr__(self) -> str:
        return f"<Layout: {self.name}{', with house rules' * self.has_house_rules}>"

    def __getitem__(self, box: Box) -> BoxRule:
        """Raises `YahtzeeError` for a box of another sheet."""
        return self._by_box.get(box) or self._by_box[self.read_box(box)]

    def name_of(self, box: Box) -> Text:
        """A box's name, even if this sheet lacks the box: a move doesn't know its sheet."""
        names = (layout[box].name for layout in (self, *LAYOUTS) if box in layout.boxes)
        return next(names, joined([box]))

    @cached_property
    def base(self) -> "Layout":
        """The named game's own layout."""
        return next(layout for layout in LAYOUTS if layout.name == self.name)

    @property
    def has_house_rules(self) -> bool:
        return self is not self.base

    @property
    def has_custom_boxes(self) -> bool:
        return any(rule.is_custom for rule in self.rules)

    @cached_property
    def yahtzee(self) -> BoxRule | None:
        """The box for five alike. A custom box never is that, whatever it is called."""
        rule = self._by_box.get(Box.YAHTZEE)
        return rule if rule and not rule.is_custom else None

    @cached_property
    def has_jokers(self) -> bool:
        """Whether there can be an extra Yahtzee."""
        return self.yahtzee_bonus > 0 and self.yahtzee is not None and len(self.rules) > 1

    @cached_property
    def has_upper_bonus(self) -> bool:
        """Whether there is an upper bonus that this sheet's upper boxes can reach."""
        return self.upper_bonus > 0 and self.most_upper_points(self.upper) >= self.upper_bonus_from

    @cached_property
    def highest_total(self) -> int:
        """No total is higher. With custom boxes and jokers, it may be out of reach."""
        bonuses = self.upper_bonus * self.has_upper_bonus
        bonuses += self.yahtzee_bonus * self.has_jokers * (len(self.rules) - 1)
        return bonuses + sum(rule.possible_points[-1] for rule in self.rules)

    @cached_property
    def in_standard_order(self) -> tuple[BoxRule, ...]:
        """The boxes in an order that doesn't depend on the sheet's: upper boxes first."""
        places = {box: place for place, box in enumerate(self.base.boxes)}

        def key(rule: BoxRule) -> tuple[int, tuple[int, ...]]:
            is_usual = rule.box in places and not rule.is_custom
            return (places[rule.box], ()) if is_usual else (len(places), rule.by_roll)

        return tuple(sorted(self.rules, key=key))

    @cached_property
    def fingerprint(self) -> str:
        """A hash that layouts share if they play alike, whatever their names and their order.

        Personal bests are stored under it, so the recipe can't change.
        """
        boxes = [(rule.face, rule.fixed, rule.by_roll) for rule in self.in_standard_order]
        upper = (self.upper_bonus, self.upper_bonus_from) if self.has_upper_bonus else None
        facts = (boxes, upper, self.yahtzee_bonus * self.has_jokers, self.rolls)
        return sha256(repr(facts).encode()).hexdigest()[:20]

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(rule.box for rule in self.rules)

    @cached_property
    def upper(self) -> tuple[Box, ...]:
        return tuple(rule.box for rule in self.rules if rule.face)

    @cached_property
    def lower(self) -> tuple[Box, ...]:
        return tuple(rule.box for rule in self.rules if not rule.face)

    @cached_property
    def split_at_bonus(self) -> tuple[tuple[Box, ...], tuple[Box, ...]]:
        """The boxes up to the last upper box, which the upper bonus follows, and the rest."""
        end = self.boxes.index(self.upper[-1]) + 1 if self.upper else 0
        return self.boxes[:end], self.boxes[end:]

    @cached_property
    def fixed_points(self) -> Mapping[Box, int]:
        return {rule.box: rule.fixed for rule in self.rules if rule.fixed is not None}

    def points(self, dice: Dice) -> Mapping[Box, int]:
        """What an ordinary roll scores in every box."""
        if (points := self._points.get(dice)) is None:
            if dice == (in_order := tuple(sorted(dice))):
                points = {rule.box: rule.points(dice) for rule in self.rules}
            else:
                points = self.points(in_order)
            self._points[dice] = points
        return points

    def upper_box(self, face: int) -> BoxRule | None:
        return next((rule for rule in self.rules if rule.face == face), None)

    def most_upper_points(self, boxes: Iterable[Box]) -> int:
        """The most that these boxes can add to the upper total."""
        return sum([self[box].possible_points[-1] for box in boxes if box in self.upper])

    def find_box(self, name: object) -> Box | None:
        """The box with this id, nickname or translated name, if the sheet has one."""
        if not isinstance(name, str):
            return None
        rule = self._by_box.get(name) or self._by_typed.get(_squeezed(name))
        rule = rule or self._by_translation.get(_unaccented(name))
        return rule.box if rule else None

    def read_box(self, name: object) -> Box:
        """The box that `name` means. A typo is refused, with a suggestion."""
        if type(name) is Box and name in self._by_box:  # Every move's box is read here.
            return name
        if box := self.find_box(name):
            return box
        cause = msg(
            "There is no box called {name}.",
            name=quoted(name.value if isinstance(name, Box) else name),
        )
        raise YahtzeeError(
            sentences(cause, self._advice(name if isinstance(name, str) else "")), code="bad_box"
        )

    def _advice(self, name: str) -> Text:
        """What to say to someone who typed a name that this sheet doesn't have."""
        boxes = msg("The boxes are {boxes}.", boxes=listed(rule.name for rule in self.rules))
        guess = nearest_by_far(typed := _squeezed(name), self._full_names)
        for other in LAYOUTS:
            if box := other.find_box(name):
                if box not in self.boxes and box in self.base.boxes:
                    return sentences(msg("These house rules leave that box out."), boxes)
                if box not in self.boxes:
                    return sentences(msg("Only {game} has that box.", game=other.game), boxes)
                guess = box  # Such as "yatzy" for the Yahtzee box.
        if guess:
            return msg('Did you mean "{box}"?', box=self[guess].name)
        has_straights = {Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT} <= {*self.boxes}
        if has_straights and re.search(r"stra|str$|^run$", typed):
            return msg('There are two straights. Say "small straight" or "large straight".')
        return boxes

    @cached_property
    def _points(self) -> dict[Dice, Mapping[Box, int]]:
        """The results of `points` so far."""
        return {}

    @cached_property
    def _by_box(self) -> dict[str, BoxRule]:
        return {rule.box: rule for rule in self.rules}

    @cached_property
    def _by_typed(self) -> dict[str, BoxRule]:
        """A box's own name comes last, so a custom box wins over another box's nickname."""
        nicknames = [(name, rule) for rule in self.rules for name in rule.nicknames.split(",")]
        own = [(name, rule) for rule in self.rules for name in (rule.box, str(rule.name))]
        return {_squeezed(name): rule for name, rule in (*nicknames, *own) if name}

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
    def _full_names(self) -> dict[Box, list[str]]:
        """The spellings to suggest from. A short form such as "fh" is close to too many words."""
        names = {box: [_squeezed(box)] for box in self.boxes}
        for name, rule in self._by_typed.items():
            if name.endswith("ofakind"):
                names[rule.box].append(name)
        return names


def same_name(one: BoxRule, other: BoxRule) -> bool:
    """Whether two boxes would be confused on one sheet."""
    ours, theirs = ({_squeezed(rule.box), _squeezed(str(rule.name))} for rule in (one, other))
    return bool(ours & theirs)


def _folded(name: str) -> str:
    plain = unicodedata.normalize("NFKC", visible(check_length(name)))
    return plain.casefold().replace("\u00d7", "x")


def _squeezed(name: str) -> str:
    """A typed name without its case, spaces and punctuation."""
    return re.sub(_SEPARATORS, "", _folded(name))


def _unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFD", _squeezed(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _upper(box: Box, face: int, name: Text, example: str, nicknames: str) -> BoxRule:
    aim, nicknames = msg("three or more {box}", box=name), f"{nicknames}, {face}s, {face}"
    return BoxRule(box, name, Number(face), example=example, aim=aim, nicknames=nicknames)


def _alike_names(count: int, word: str, more: str) -> str:
    forms = ("{} of a kind", "{} of kind", "{} kind", "{} alike", "{}oak", "{}ok", "{}k", "{}x")
    return ", ".join([*(form.format(n) for form in forms for n in (count, word)), more])


def _straight_names(length: int, word: str, sizes: str, more: str) -> str:
    nouns = ("straight", "strt", "str", "st", "run")
    sized = [f"{size} {noun}" for size in [*sizes.split(), str(length)] for noun in nouns]
    forms = ("{} in a row", "run of {}", "sequence of {}")
    return ", ".join([*sized, *(form.format(n) for form in forms for n in (length, word)), more])


CLASSIC = Layout(
    name="classic",
    game=msg_in("a box", "Yahtzee"),
    upper_bonus=35,
    upper_bonus_from=63,
    yahtzee_bonus=100,
    rules=(
        _upper(Box.ONES, 1, msg_in("a box", "ones"), "11134", "one, aces, ace"),
        _upper(Box.TWOS, 2, msg_in("a box", "twos"), "22256", "two, deuces"),
        _upper(Box.THREES, 3, msg_in("a box", "threes"), "13335", "three"),
        _upper(Box.FOURS, 4, msg_in("a box", "fours"), "44446", "four"),
        _upper(Box.FIVES, 5, msg_in("a box", "fives"), "12355", "five"),
        _upper(Box.SIXES, 6, msg_in("a box", "sixes"), "24666", "six"),
        BoxRule(
            Box.THREE_OF_A_KIND,
            msg_in("a box", "three of a kind"),
            Alike(3),
            example="55512",
            short=msg("3 of a kind"),
            nicknames=_alike_names(3, "three", "x3, toak, trips, triple, triples, triplet"),
        ),
        BoxRule(
            Box.FOUR_OF_A_KIND,
            msg_in("a box", "four of a kind"),
            Alike(4),
            example="44446",
            short=msg("4 of a kind"),
            nicknames=_alike_names(4, "four", "x4, quad, quads"),
        ),
        BoxRule(
            Box.FULL_HOUSE,
            msg_in("a box", "full house"),
            ThreeAndTwo(),
            fixed=25,
            example="33355",
            aim=msg("a full house"),
            nicknames="fh, full, house, f house, full h, full hse",
        ),
        BoxRule(
            Box.SMALL_STRAIGHT,
            msg_in("a box", "small straight"),
            Run(4),
            fixed=30,
            example="12346",
            short=msg("Sm straight"),
            aim=msg("a small straight"),
            nicknames=_straight_names(
                4, "four", "small sml sm s short low little lil", "small, sml, sm, ss, sms"
            ),
        ),
        BoxRule(
            Box.LARGE_STRAIGHT,
            msg_in("a box", "large straight"),
            Run(5),
            fixed=40,
            example="23456",
            short=msg("Lg straight"),
            aim=msg("a large straight"),
            nicknames=_straight_names(
                5, "five", "large lrg lge lg l long high big", "large, lrg, lg, ls, lgs"
            ),
        ),
        BoxRule(
            Box.YAHTZEE,
            msg_in("a box", "Yahtzee"),
            Alike(5),
            fixed=50,
            example="22222",
            aim=msg("a Yahtzee"),
            nicknames=_alike_names(5, "five", "x5, y, yz, ytz, yahtz"),
        ),
        BoxRule(
            Box.CHANCE,
            msg_in("a box", "chance"),
            AnyDice(),
            example="13466",
            nicknames="ch, chn, chnc",
        ),
    ),
)

_FIVE_ALIKE = CLASSIC[Box.YAHTZEE]

YATZY = Layout(
    name="yatzy",
    game=msg_in("a box", "Yatzy"),
    upper_bonus=50,
    upper_bonus_from=63,
    yahtzee_bonus=0,
    rules=(
        *(CLASSIC[box] for box in CLASSIC.upper),
        BoxRule(
            box_with_id("one_pair"),
            msg_in("a box", "one pair"),
            JustAlike(2),
            example="66125",
            aim=msg("a pair"),
            nicknames="pair, a pair, 1 pair, 1p, two of a kind, 2 of a kind, two alike, 2 alike",
        ),
        BoxRule(
            box_with_id("two_pairs"),
            msg_in("a box", "two pairs"),
            TwoPairs(),
            example="44225",
            nicknames="two pair, 2 pairs, 2 pair, 2p",
        ),
        replace(CLASSIC[Box.THREE_OF_A_KIND], pattern=JustAlike(3)),
        replace(CLASSIC[Box.FOUR_OF_A_KIND], pattern=JustAlike(4)),
        replace(CLASSIC[Box.SMALL_STRAIGHT], pattern=ExactRun(1), fixed=15, example="12345"),
        replace(CLASSIC[Box.LARGE_STRAIGHT], pattern=ExactRun(2), fixed=20),
        replace(CLASSIC[Box.FULL_HOUSE], fixed=None, brief=msg("3 + 2 alike: add all")),
        CLASSIC[Box.CHANCE],
        replace(
            _FIVE_ALIKE,
            name=msg_in("a box", "Yatzy"),
            aim=msg("a Yatzy"),
            nicknames=f"{_FIVE_ALIKE.nicknames}, yatzy",
        ),
    ),
)

YACHT = Layout(
    name="yacht",
    game=msg_in("a box", "Yacht"),
    upper_bonus=0,
    upper_bonus_from=63,
    yahtzee_bonus=0,
    rules=(
        *(CLASSIC[box] for box in CLASSIC.upper),
        YATZY[Box.FULL_HOUSE],
        YATZY[Box.FOUR_OF_A_KIND],
        replace(
            YATZY[Box.SMALL_STRAIGHT],
            name=msg_in("a box", "little straight"),
            fixed=30,
            short=None,
            aim=msg("a little straight"),
        ),
        replace(
            YATZY[Box.LARGE_STRAIGHT],
            name=msg_in("a box", "big straight"),
            fixed=30,
            short=None,
            aim=msg("a big straight"),
        ),
        replace(CLASSIC[Box.CHANCE], name=msg_in("a box", "choice")),
        replace(_FIVE_ALIKE, name=msg_in("a box", "Yacht"), aim=msg("a Yacht")),
    ),
)

# The named games, which saves and links call by name.
LAYOUTS = (CLASSIC, YATZY, YACHT)
