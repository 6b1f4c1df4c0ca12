"""What the play page asks about its stored games. None is replayed: each has its summary."""

from collections.abc import Sequence

from ..engine.errors import YahtzeeError
from ..files.csv_text import as_csv
from ..games.formats.setups import KINDS
from ..games.links import packed_text
from ..i18n import msg
from ..runtime.actions import refusing_damage
from .protocol import Counting, GameSummary, HistoryAnswer, StoredGame
from .standing import Referee
from .summary import game_label

_DAMAGED = msg("It is damaged.")


def recounted(summaries: Sequence[GameSummary], referee: Referee) -> list[Counting]:
    """A game that is too damaged to judge doesn't count."""

    def recount(summary: GameSummary) -> Counting:
        try:
            with refusing_damage(_DAMAGED):
                return referee.recount(summary)
        except YahtzeeError:
            return "guest"

    return list(map(recount, summaries))


def history_csv(games: Sequence[StoredGame], address: str, referee: Referee) -> HistoryAnswer:
    """A row for each player of each sound game. Its link holds the whole game."""
    rows, left_out = [], []
    for place, game in enumerate(games):
        try:
            with refusing_damage(_DAMAGED):
                rows += _rows(game, address, referee)
        except YahtzeeError:
            left_out.append(place)
    return {"file": as_csv(rows), "left_out": left_out}


def _rows(game: StoredGame, address: str, referee: Referee) -> list[dict[str, object]]:
    if not game["save"]:
        raise YahtzeeError(_DAMAGED)
    summary = game["summary"]
    kind, counting = KINDS[summary["game"]], referee.recount(summary)
    label = str(game_label(kind, summary["multipliers"], summary["real_dice"]))
    link = address + packed_text("replay", game["save"])
    return [
        {"time": game["time"], "game": label, "player": player["name"]}
        | {"total": player["total"], "won": player["name"] in summary["winners"]}
        | {"practice": counting == "practice", "link": link, "counts": counting == "counts"}
        for player in summary["players"]
    ]
