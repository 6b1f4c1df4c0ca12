"""The score pad as plain data to draw."""

from ...engine.moves import Score
from ...engine.sheets.game import Game, pad_in_hand
from ...engine.sheets.sheet import Sheet, open_points
from ...games.pictures.sheets import sheet_headings
from ...i18n import Language
from ..board_protocol import Barred, Offer, PadState, Rival, Sums, Written
from .challenge import challenge
from .narration import barred
from .rival import rival_so_far, total_of


def pad_state(game: Game, say: Language) -> PadState:
    last, pads = game.record.last_played, game.record.now.board
    if rival := rival_so_far(game):
        pads += rival.record.now.board
    written: Written | None = None
    if last and isinstance(move := last.move, Score):
        seat = game.players.index(last.player)
        written = {"seat": seat, "sheet": move.sheet or 0, "box": move.box.value}
    return {
        "kind": "pad",
        "headings": sheet_headings(game.rules, say),
        "choices": _choices(game, say),
        "sums": [list(map(_sums, pad.sheets, game.rules.multipliers)) for pad in pads],
        "in_play": [list(pad.in_play) for pad in pads],
        "written": written,
        "challenge": challenge(game, say),
        "rival": _rival(game, rival) if rival else None,
    }


def boxes_written(game: Game) -> dict[str, list[dict[str, int]]]:
    # `.value` is a slow property, which would make a late move in Triple a tenth dearer.
    return {
        name: [{box._value_: points for box, points in s.boxes.items()} for s in sheets]
        for name, sheets in game.sheets.items()
    }


def _rival(game: Game, rival: Game) -> Rival:
    return {
        "players": [*game.players, *rival.players],
        "scores": boxes_written(game) | boxes_written(rival),
        "totals": game.totals | rival.totals,
        "has_won": game.is_over and total_of(rival) > total_of(game),
    }


def _choices(game: Game, say: Language) -> list[dict[str, Offer | Barred]]:
    """For each open box of the player to move: what the dice score there, or what bars them."""
    pad = pad_in_hand(game)
    found: list[dict[str, Offer | Barred]] = [{} for _ in pad.sheets]
    joker = pad.joker(game.dice)
    bonus = joker.bonus if joker else 0
    for index in pad.in_play if game.dice else ():
        sheet, multiplier = pad.sheets[index], game.rules.multipliers[index]
        options = open_points(sheet, game.dice, joker)
        for box in sheet.open_boxes:
            if joker and box not in options:
                found[index][box.value] = {"barred": say(barred(joker))}
            else:
                points = options[box]
                found[index][box.value] = Offer(
                    points=points, counts=points * multiplier, bonus=bonus * multiplier
                )
    return found


def _sums(sheet: Sheet, multiplier: int) -> Sums:
    layout, upper, total = sheet.layout, sheet.upper_total, sheet.total
    is_open = upper < layout.upper_bonus_from <= upper + layout.most_upper_points(sheet.open_boxes)
    return {
        "upper": upper,
        "upper_bonus": None if is_open else sheet.upper_bonus,
        "yahtzee_bonus": sheet.yahtzee_bonuses * layout.yahtzee_bonus,
        "total": total,
        "counts": total * multiplier,
    }
