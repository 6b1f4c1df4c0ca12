"""A game in brief: for the history, and for the page that embeds it."""

from collections.abc import Sequence

from ..engine.games import AnyGame
from ..games.formats.kinds import Kind
from ..games.formats.setups import kind_of
from ..i18n import Language, Text, msg
from .presenters import PRESENTERS
from .protocol import Counting, GameSummary
from .standing import dice_of


def game_label(kind: Kind, multipliers: Sequence[int], real_dice: bool) -> Text:
    label = kind.label
    if multipliers:
        times = " ".join(f"\u00d7{times}" for times in multipliers)
        label = msg("{game} {multipliers}", game=label, multipliers=times)
    return msg("{game}, real dice", game=label) if real_dice else label


def game_summary(game: AnyGame, counting: Counting, say: Language) -> GameSummary:
    kind, terms = kind_of(game), PRESENTERS.of(game).terms(game)
    return {
        "id": game.record.id,
        "counting": counting,
        "game": kind.name,
        "multipliers": terms.multipliers,
        "real_dice": terms.real_dice,
        "label": say(game_label(kind, terms.multipliers, terms.real_dice)),
        "players": [
            {"name": player, "total": total, "bot": player in game.record.bots}
            for player, total in game.totals.items()
        ],
        "winners": game.winners,
        "finished": game.is_over,
        "practice": game.is_practice,
        "moves": len(game.record.moves),
        "target": terms.target,
        "day": terms.day,
        "dice": dice_of(game),
    }
