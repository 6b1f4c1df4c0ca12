"""The points that a table with real dice offers for a box, to fill it or to correct it."""

from ..engine.errors import refusal
from ..engine.moves import Score, place_in_words
from ..engine.pad import open_place, ways_to_fill
from ..games.corrections import filled_place, move_that_filled, was_extra_yahtzee
from ..games.game import AnyGame, Game
from ..games.sheets import Pad
from ..i18n import Language, capitalised
from .protocol import BoxOffer, BoxWay, Filling


def with_real_dice(game: AnyGame, seat: int) -> Game:
    if not (isinstance(game, Game) and game.rules.real_dice and 0 <= seat < len(game.players)):
        raise refusal("illegal_move", "Points are typed in only with real dice. Roll, or Undo.")
    return game


def filling(game: Game, seat: int, asked: Score, say: Language) -> Filling:
    """What a box can be given. A filled box's turn can also be moved to any open box."""
    now: Pad = game.record.now.board[seat]
    asked = asked.on(game.rules.layout)
    sheet = min(asked.sheet or 0, len(now.sheets) - 1)
    if (points := now.sheets[sheet][asked.box]) is None:
        return {"boxes": _offers(now, [open_place(now, asked)], say), "now": None}
    place = filled_place(game, seat, asked)
    current: BoxWay = {"points": points, "extra": was_extra_yahtzee(game, seat, place), "bonus": 0}
    if (index := move_that_filled(game, seat, place)) is None:
        possible = game.rules.layout[place.box].possible_points
        ways: list[BoxWay] = [{"points": n, "extra": False, "bonus": 0} for n in possible]
        return {"boxes": [_offer(now, place, ways, say)], "now": current}
    then: Pad = game.record.positions[index].board[seat]
    others = [
        Score(box, index if game.rules.is_triple else None)
        for index in then.in_play
        for box in now.sheets[index].open_boxes
    ]
    return {"boxes": _offers(then, [place, *others], say), "now": current}


def _offers(pad: Pad, places: list[Score], say: Language) -> list[BoxOffer]:
    by_sheet = {sheet: ways_to_fill(pad, sheet) for sheet in {p.sheet or 0 for p in places}}
    offers = []
    for place in places:
        ways: list[BoxWay] = []
        for way, dice in sorted(by_sheet[place.sheet or 0][place.box].items()):
            bonus = joker.bonus if (joker := pad.joker(dice)) else 0
            # With no bonus at stake, nobody need say whether it was an extra Yahtzee.
            if bonus or not ways or ways[-1]["points"] != way.points:
                ways.append({"points": way.points, "extra": way.is_extra_yahtzee, "bonus": bonus})
        offers.append(_offer(pad, place, ways, say))
    return offers


def _offer(pad: Pad, place: Score, ways: list[BoxWay], say: Language) -> BoxOffer:
    label = say(capitalised(place_in_words(pad.rules.layout, place.box, place.sheet)))
    return {"box": place.box.value, "sheet": place.sheet or 0, "label": label, "ways": ways}
