"""The question on which cards some dice can take or steal in Free for All."""

from collections.abc import Mapping

from ...engine.boxes import CLASSIC, Box
from ...engine.dice import is_five_alike, read_dice, spelled
from ...engine.errors import YahtzeeError, refusal
from ...engine.mat import CENTRE_CARDS, Card, Home, card_in_words, fits, rule_of, to_beat
from ...engine.moves import Steal, Take, in_words
from ...engine.players import MOST_PLAYERS, brief, read_players
from ...engine.values import first_items, quoted, whole_number
from ...files.documents import checked
from ...games.decks import our_deck
from ...games.formats.kinds import Fields
from ...i18n import Language, Text, either, listed, msg, sentences
from ...table.mat import card_state
from ..protocol import ExerciseCard, ExerciseExtras
from .question import Question, Verdict, as_list


class CardsQuestion(Question):
    """An answer lists the indexes of cards, counting through the centre and then the homes."""

    KIND, INPUT = "cards", "cards"
    task = msg("Pick each card that these dice can take or steal, if there is any.")
    paper_task = msg("Tick each card that these dice can take or steal, if there is any.")

    def __init__(self, dice: object, centre: object, homes: object = None) -> None:
        self.dice = read_dice(dice)
        boxes = first_items([centre] if isinstance(centre, str) else centre, CENTRE_CARDS + 1)
        if not boxes or len(boxes) > CENTRE_CARDS:
            raise _with_example(msg("The centre holds one to three cards."))
        if is_five_alike(self.dice):
            raise refusal(
                "bad_question", "Five alike ends a turn before any choice. Give other dice."
            )
        self.centre = [_card(box) for box in boxes]
        self.homes = _read_homes({} if homes is None else homes)
        self._targets: list[Card | Home] = [*self.centre, *self.homes.values()]

    def arguments(self) -> Fields:
        return {
            "dice": list(self.dice),
            "centre": [card.box.value for card in self.centre],
            "homes": {n: [home.card.box.value, list(home.mark)] for n, home in self.homes.items()},
        }

    def details(self) -> list[Text]:
        homes = [
            msg(
                "{player}: {card}, with {mark}.",
                player=name,
                card=card_in_words(card),
                mark=spelled(mark),
            )
            for name, (card, mark) in self.homes.items()
        ]
        return [msg("Centre: {cards}.", cards=listed(map(card_in_words, self.centre))), *homes]

    def extras(self, is_open: bool, say: Language) -> ExerciseExtras:
        cards: list[ExerciseCard] = [{"card": card_state(card, say)} for card in self.centre]
        cards += [
            {"card": card_state(home.card, say), "owner": name, "mark": home.mark}
            for name, home in self.homes.items()
        ]
        return {"cards": cards}

    def read_answer(self, value: object) -> tuple[int, ...]:
        places = range(len(self._targets))
        given = checked(value, list, msg("the cards"))
        picked = [checked(place, int, msg("a card")) for place in given]
        if not set(picked) <= set(places):
            raise refusal(
                "bad_answer",
                "There are no cards {value}. Pick from those shown.",
                value=quoted(picked),
            )
        return tuple(place for place in places if place in picked)

    def solution(self) -> tuple[int, ...]:
        wins = [fits(card.box, self.dice) for card in self.centre]
        wins += [home.is_beaten_by(self.dice) for home in self.homes.values()]
        return tuple(place for place, is_won in enumerate(wins) if is_won)

    def solution_in_words(self) -> Text:
        return self.named(self.solution())

    def named(self, answer: tuple[int, ...]) -> Text:
        cards = [rule_of(card).label for card in self.centre]
        cards += [
            msg("{card} ({owner}'s home)", card=rule_of(home.card).label, owner=owner)
            for owner, home in self.homes.items()
        ]
        names = [cards[place] for place in answer]
        return listed(names) if names else msg("No card")

    def from_python(self, value: object) -> list[int | None]:
        return list(map(whole_number, as_list(value)))

    def judge(self, answer: tuple[int, ...]) -> Verdict:
        right = self.solution()
        moves = [in_words(Take(card.box)) for card in self.centre]
        moves += [in_words(Steal(brief(name))) for name in self.homes]
        for place, target in enumerate(self._targets):
            if (place in answer) != (place in right):
                return Verdict(
                    False, *self._mistake(target, moves[place], is_missed=place in right)
                )
        if not right:
            return Verdict(True, msg("They win nothing. After the third roll, that is a bust."))
        return Verdict(True, msg("You can {moves}.", moves=either(moves[place] for place in right)))

    def _mistake(self, target: Card | Home, move: Text, is_missed: bool) -> tuple[Text, Text]:
        """The reason for this mistake, and a hint."""
        rule = rule_of(target if isinstance(target, Card) else target.card)
        pattern = rule.pattern
        hint = pattern.wants(rule.name)
        if rule.face:
            hint = msg("A number card needs just one die of its number.")
        if not pattern.fits(self.dice):
            return pattern.why_not(rule.name, self.dice), hint
        if isinstance(target, Card):
            return msg("You can also {move}.", move=move), hint
        needs = msg("A steal needs a higher total of all five dice than the mark.")
        if rule.face:
            needs = msg("A steal needs more {box} than the mark.", box=rule.name)
        hint = sentences(needs, msg("Equal is not enough."))
        facts = {"own": pattern.strength(self.dice), "other": pattern.strength(target.mark)}
        if is_missed:
            return msg("You can also {move}: {own} against {other}.", move=move, **facts), hint
        mark = spelled(target.mark)
        reason = msg("That doesn't beat {mark}: {own} against {other}.", mark=mark, **facts)
        return sentences(reason, None if to_beat(target) else msg("No roll does.")), hint


def _with_example(cause: Text) -> YahtzeeError:
    example = 'centre=["ones", "chance"], homes={"Bo": ("large straight", "12345")}'
    remedy = msg("Give it like {example}.", example=example)
    return YahtzeeError(sentences(cause, remedy), code="bad_question")


def _card(name: object) -> Card:
    box = CLASSIC.read_box(name)
    if box is Box.YAHTZEE:
        raise refusal(
            "bad_question", "Yahtzee cards are set aside, and never lie on the mat. Choose another."
        )
    return next(card for card in our_deck() if card.box is box)


def _read_homes(value: object) -> dict[str, Home]:
    if not isinstance(value, Mapping) or len(value) >= MOST_PLAYERS:
        raise _with_example(msg("homes has up to five rivals, not {value}.", value=quoted(value)))
    homes = {}
    for name, given in zip(read_players(value) if value else (), value.values(), strict=True):
        if not isinstance(given, list | tuple) or len(given) != 2:
            cause = msg("A home has a card and its mark, not {value}.", value=quoted(given))
            raise _with_example(cause)
        home = homes[name] = Home(_card(given[0]), read_dice(given[1]))
        if not fits(home.card.box, home.mark):
            rule = rule_of(home.card)
            cause = msg("The mark of {player} couldn't have won that card.", player=name)
            raise YahtzeeError(
                sentences(cause, rule.pattern.why_not(rule.name, home.mark)), code="bad_question"
            )
    return homes
