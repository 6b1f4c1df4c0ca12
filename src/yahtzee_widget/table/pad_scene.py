"""The score pad as plain data to draw."""

from typing import Any

from ..engine.boxes import UPPER, Box
from ..engine.game import Game
from ..engine.moves import Score
from ..engine.scoring import UPPER_BONUS_FROM, YAHTZEE_BONUS, most_upper_points
from ..engine.sheet import Sheet
from ..engine.text import sheet_marks
from .pad_narration import barred
from .setups import day_of

_SQUARES = {"made": "🟩", "short": "🟨", "scratched": "⬛"}


def pad_scene(game: Game) -> dict[str, Any]:
    multipliers = game.rules.multipliers
    last = game._last_played()
    written = None
    if last and isinstance(move := last.move, Score):
        seat = game.players.index(last.player)
        written = {"seat": seat, "sheet": move.sheet or 0, "box": move.box.value}
    return {
        "marks": sheet_marks(multipliers),
        "choices": _choices(game),
        "sums": [list(map(_sums, pad.sheets, multipliers)) for pad in game._now.board],
        "in_play": [list(pad.in_play) for pad in game._now.board],
        "written": written,
        "challenge": _challenge(game),
    }


def _choices(game: Game) -> list[dict[str, dict[str, Any]]]:
    """For each open box of the player to move: what the dice score there, or what bars them."""
    pad = game.view()._pad
    found: list[dict[str, dict[str, Any]]] = [{} for _ in pad.sheets]
    joker = pad.joker(game.dice)
    bonus = joker.bonus if joker else 0
    for index in pad.in_play if game.dice else ():
        sheet, multiplier = pad.sheets[index], game.rules.multipliers[index]
        options = sheet._options(game.dice, joker)
        found[index] = {
            box.value: {"barred": barred(joker)}
            if joker and box not in options
            else {"points": options[box], "counts": options[box] * multiplier, "bonus": bonus}
            for box in sheet.open_boxes
        }
    return found


def _sums(sheet: Sheet, multiplier: int) -> dict[str, Any]:
    upper, total = sheet.upper_total, sheet.total
    is_open = upper < UPPER_BONUS_FROM <= upper + most_upper_points(sheet.open_boxes)
    return {
        "upper": upper,
        "upper_bonus": None if is_open else sheet.upper_bonus,
        "yahtzee_bonus": sheet.yahtzee_bonuses * YAHTZEE_BONUS,
        "total": total,
        "counts": total * multiplier,
    }


def _challenge(game: Game) -> dict[str, Any] | None:
    target = game.rules.target
    if target is None:
        return None
    (total,) = game.totals.values()
    day = day_of(game)
    if total > target:
        standing = "Challenge won" if game.is_over else "Target beaten"
    else:
        standing = "Challenge lost" if game.is_over else f"{target + 1 - total} more to win"
    return {
        "target": target,
        "title": f"{'Daily: beat' if day else 'Beat'} {target}",
        "standing": standing + (" (practice)" if game.is_practice else ""),
        "lost": game.is_over and total <= target,
        "result": _result_to_share(game, day) if game.is_over else None,
    }


def _result_to_share(game: Game, day: str | None) -> str:
    """It shows how each box went, and gives away no dice."""
    from ..coach.chances import is_made

    ((sheet,),) = game.sheets.values()

    def square(box: Box, points: int) -> str:
        return _SQUARES["made" if is_made(box, points) else "short" if points else "scratched"]

    squares = [square(box, points) for box, points in sheet.boxes.items()]
    title = f"Yahtzee daily {day}" if day else "Yahtzee solo challenge"
    verdict = f"{'beat' if game.winners else 'did not beat'} {game.rules.target}"
    practice = " (practice)" if game.is_practice else ""
    upper, lower = "".join(squares[: len(UPPER)]), "".join(squares[len(UPPER) :])
    return f"{title}: {sheet.total} {verdict}{practice}\n{upper}\n{lower}"
