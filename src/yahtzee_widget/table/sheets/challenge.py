"""The solo challenge: how near the target is, and a result to share."""

from ...engine.boxes.classic import Box
from ...engine.sheets.game import Game
from ...games.formats.sheets import day_of
from ...i18n import Language, Text, msg
from ..board_protocol import Challenge

_MADE, _SHORT, _SCRATCHED = "🟩", "🟨", "⬛"


def challenge(game: Game, say: Language) -> Challenge | None:
    target = game.rules.target
    if target is None:
        return None
    (total,) = game.totals.values()
    day = day_of(game)
    if game.is_over:
        standing = msg("Challenge won") if total > target else msg("Challenge lost")
    elif total > target:
        standing = msg("Target beaten")
    else:
        standing = msg("{points} more to win", points=target + 1 - total)
    title = (
        msg("Daily: beat {target}", target=target) if day else msg("Beat {target}", target=target)
    )
    return {
        "target": target,
        "title": say(title),
        "standing": say(_owning_up(game, standing) if game.is_over else standing),
        "lost": game.is_over and total <= target,
        "result": _result_to_share(game, day, say) if game.is_over else None,
    }


def _owning_up(game: Game, line: Text) -> Text:
    return msg("{result} (practice)", result=line) if game.is_practice else line


def _result_to_share(game: Game, day: str | None, say: Language) -> str:
    """It shows how each box went, and gives away no dice."""
    ((sheet,),) = game.sheets.values()
    layout = sheet.layout

    def square(box: Box) -> str:
        points = sheet[box] or 0
        return _MADE if points >= layout[box].par else _SHORT if points else _SCRATCHED

    title = msg("Yahtzee solo challenge")
    if day:
        parts = dict(zip(("year", "month", "day"), day.split("-"), strict=True))
        title = msg("Yahtzee daily {day}", day=msg("{year}-{month}-{day}", **parts))
    facts = {"title": title, "total": sheet.total, "target": game.rules.target}
    line = msg("{title}: {total} did not beat {target}", **facts)
    if game.winners:
        line = msg("{title}: {total} beat {target}", **facts)
    squares = ("".join(map(square, section)) for section in (layout.upper, layout.lower))
    return "\n".join([say(_owning_up(game, line)), *squares])
