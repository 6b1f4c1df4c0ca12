"""The classic sheet and its thirteen boxes."""

from enum import Enum, EnumMeta
from typing import Any

from ...i18n import Text, msg, msg_in
from .layout import BoxRule, Layout
from .patterns import Alike, AnyDice, Number, Run, ThreeAndTwo


class _TakesText(EnumMeta):
    def __call__(cls, value: object) -> Any:  # type: ignore[override]
        """`Enum` prints whatever it can't find, which fails for a huge number or a deep list."""
        return super().__call__(value if isinstance(value, str) else CLASSIC.read_box(value))


class Box(str, Enum, metaclass=_TakesText):
    """A box on the score sheet, in sheet order. Calling it reads a name as people type it.

    Its members are the classic thirteen. Yatzy's two more are had by their exact ids.

    >>> Box("sm straight"), Box.FOURS == "fours", Box("two_pairs")
    (Box.SMALL_STRAIGHT, True, Box('two_pairs'))
    """

    ONES = "ones"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    THREE_OF_A_KIND = "three_of_a_kind"
    FOUR_OF_A_KIND = "four_of_a_kind"
    FULL_HOUSE = "full_house"
    SMALL_STRAIGHT = "small_straight"
    LARGE_STRAIGHT = "large_straight"
    YAHTZEE = "yahtzee"
    CHANCE = "chance"

    @property
    def label(self) -> str:
        """The name as an English sheet prints it."""
        return str(CLASSIC.nearest_rule(self).label)

    def __str__(self) -> str:
        return self._value_

    def __repr__(self) -> str:
        is_member = self._name_ in Box.__members__
        return f"Box.{self._name_}" if is_member else f"Box({self._value_!r})"

    def __reduce_ex__(self, protocol: object) -> tuple[type["Box"], tuple[str]]:
        """By value, which an extra box has too. Some Pythons would look for a member's name."""
        return Box, (self._value_,)

    @classmethod
    def _missing_(cls, value: object) -> "Box":
        return CLASSIC.read_box(value)


def extra_box(name: str) -> Box:
    """A box that only another sheet has. It is no member, since programs count on `list(Box)`."""
    box = str.__new__(Box, name)
    vars(box).update(_name_=name.upper(), _value_=name)
    Box._value2member_map_[name] = box
    return box


def _upper(face: int, name: Text, example: str, nicknames: str) -> BoxRule:
    box, aim = list(Box)[face - 1], msg("three or more {box}", box=name)
    nicknames += f", {face}s, {face}"
    return BoxRule(box, name, Number(face), example=example, aim=aim, nicknames=nicknames)


def _alike(count: int, word: str, more: str) -> str:
    forms = ("{} of a kind", "{} of kind", "{} kind", "{} alike", "{}oak", "{}ok", "{}k", "{}x")
    return ", ".join([*(form.format(n) for form in forms for n in (count, word)), more])


def _straight(length: int, word: str, sizes: str, more: str) -> str:
    nouns = ("straight", "strt", "str", "st", "run")
    sized = [f"{size} {noun}" for size in [*sizes.split(), str(length)] for noun in nouns]
    forms = ("{} in a row", "run of {}", "sequence of {}")
    return ", ".join([*sized, *(form.format(n) for form in forms for n in (length, word)), more])


CLASSIC = Layout(
    name="classic",
    upper_bonus=35,
    upper_bonus_from=63,
    yahtzee_box=Box.YAHTZEE,
    yahtzee_bonus=100,
    highest_total=1575,
    rules=(
        _upper(1, msg_in("a box", "ones"), "11134", "one, aces, ace"),
        _upper(2, msg_in("a box", "twos"), "22256", "two, deuces"),
        _upper(3, msg_in("a box", "threes"), "13335", "three"),
        _upper(4, msg_in("a box", "fours"), "44446", "four"),
        _upper(5, msg_in("a box", "fives"), "12355", "five"),
        _upper(6, msg_in("a box", "sixes"), "24666", "six"),
        BoxRule(
            Box.THREE_OF_A_KIND,
            msg_in("a box", "three of a kind"),
            Alike(3),
            example="55512",
            short=msg("3 of a kind"),
            nicknames=_alike(3, "three", "x3, toak, trips, triple, triples, triplet"),
        ),
        BoxRule(
            Box.FOUR_OF_A_KIND,
            msg_in("a box", "four of a kind"),
            Alike(4),
            example="44446",
            short=msg("4 of a kind"),
            nicknames=_alike(4, "four", "x4, quad, quads"),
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
            nicknames=_straight(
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
            nicknames=_straight(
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
            nicknames=_alike(5, "five", "x5, y, yz, ytz, yahtz"),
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
