"""The exercise on what the dice win in Free for All, marked by the engine."""

from collections.abc import Mapping
from typing import Any

from ..engine.boxes import UPPER, Box, in_words, read_box
from ..engine.cards import Card, Home, fits, strength, to_beat
from ..engine.deck import CENTRE_CARDS, our_deck
from ..engine.dice import is_five_alike, read_dice, spelled
from ..engine.documents import checked
from ..engine.errors import YahtzeeError
from ..engine.players import MOST_PLAYERS, read_players
from ..engine.values import first_items
from ..engine.words import brief, listed, quoted
from ..table.mat_scene import card_scene
from .patterns import wants, why_not
from .question import Mark, Question

_EXAMPLE = 'Give it like centre=["ones", "chance"], homes={"Bo": ("large straight", "12345")}.'


class CardsQuestion(Question):
    """An answer lists cards by their place in the centre, counting on through the homes."""

    KIND, INPUT = "cards", "cards"

    def __init__(self, dice: object, centre: object, homes: object = None) -> None:
        self.dice = read_dice(dice)
        boxes = first_items([centre] if isinstance(centre, str) else centre, CENTRE_CARDS + 1)
        if not boxes or len(boxes) > CENTRE_CARDS:
            raise YahtzeeError(f"The centre holds one to three cards. {_EXAMPLE}")
        if is_five_alike(self.dice):
            raise YahtzeeError("Five alike ends a turn before any choice. Give other dice.")
        self.centre = [_card(box) for box in boxes]
        self.homes = _read_homes({} if homes is None else homes)
        self.task = "Which cards can these dice take or steal? Pick them all, or none."

    def arguments(self) -> dict[str, Any]:
        return {
            "dice": list(self.dice),
            "centre": [card.box.value for card in self.centre],
            "homes": {n: [home.card.box.value, list(home.mark)] for n, home in self.homes.items()},
        }

    def details(self) -> list[str]:
        homes = [f"{n}: {home.card}, with {spelled(home.mark)}." for n, home in self.homes.items()]
        return [f"Centre: {listed(self.centre)}.", *homes]

    def scene(self, is_open: bool) -> dict[str, Any]:
        cards: list[dict[str, Any]] = [
            {"card": card_scene(card, can_win=False)} for card in self.centre
        ]
        cards += [
            {"card": card_scene(home.card, can_win=False), "owner": name, "mark": home.mark}
            for name, home in self.homes.items()
        ]
        return {"cards": cards}

    def read_answer(self, value: object) -> tuple[int, ...]:
        places = range(len(self._targets))
        picked = [checked(place, int, "a card") for place in checked(value, list, "the cards")]
        if not set(picked) <= set(places):
            raise YahtzeeError(f"There are no cards {quoted(picked)}. Pick from those shown.")
        return tuple(place for place in places if place in picked)

    def solution(self) -> tuple[int, ...]:
        return tuple(
            place
            for place, target in enumerate(self._targets)
            if (
                fits(target.box, self.dice)
                if isinstance(target, Card)
                else target.is_beaten_by(self.dice)
            )
        )

    def mark(self, answer: tuple[int, ...]) -> Mark:
        right = self.solution()
        ways = [f"take {in_words(card.box)}" for card in self.centre]
        ways += [f"steal from {brief(name)}" for name in self.homes]
        for place, target in enumerate(self._targets):
            if (place in answer) != (place in right):
                return self._slip(target, ways[place], is_missed=place in right)
        if not right:
            return Mark(True, "They win nothing. After the third roll, that is a bust.")
        return Mark(True, f"You can {listed((ways[place] for place in right), 'or')}.")

    @property
    def _targets(self) -> list[Card | Home]:
        return [*self.centre, *self.homes.values()]

    def _slip(self, target: Card | Home, way: str, is_missed: bool) -> Mark:
        box = target.box if isinstance(target, Card) else target.card.box
        hint = "A number card needs just one die of its number." if box in UPPER else wants(box)
        if not fits(box, self.dice):
            return Mark(False, why_not(box, self.dice), hint)
        if isinstance(target, Card):
            return Mark(False, f"You can also {way}.", hint)
        by = f"more {in_words(box)}" if box in UPPER else "a higher total of all five dice"
        scores = f"{strength(box, self.dice)} against {strength(box, target.mark)}"
        hint = f"A steal needs {by} than the mark. Equal is not enough."
        if is_missed:
            return Mark(False, f"You can also {way}: {scores}.", hint)
        never = "" if to_beat(target) else " No roll does."
        return Mark(False, f"That doesn't beat {spelled(target.mark)}: {scores}.{never}", hint)


def _card(name: object) -> Card:
    box = read_box(name)
    if box is Box.YAHTZEE:
        raise YahtzeeError("Yahtzee cards are set aside, and never lie on the mat. Choose another.")
    return next(card for card in our_deck() if card.box is box)


def _read_homes(value: object) -> dict[str, Home]:
    if not isinstance(value, Mapping) or len(value) >= MOST_PLAYERS:
        raise YahtzeeError(f"homes has up to five rivals, not {quoted(value)}. {_EXAMPLE}")
    homes = {}
    for name, given in zip(read_players(value) if value else (), value.values(), strict=True):
        if not isinstance(given, list | tuple) or len(given) != 2:
            raise YahtzeeError(f"A home has a card and its mark, not {quoted(given)}. {_EXAMPLE}")
        home = homes[name] = Home(_card(given[0]), read_dice(given[1]))
        if not fits(home.card.box, home.mark):
            reason = why_not(home.card.box, home.mark)
            raise YahtzeeError(f"The mark of {name} couldn't have won that card. {reason}")
    return homes
