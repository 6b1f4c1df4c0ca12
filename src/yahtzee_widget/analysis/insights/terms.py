"""What the play page needs to show Insights. It is written in, so the panel waits for nothing."""

from ...games.formats.setups import KINDS as GAMES
from ...games.formats.setups import new_game
from ...i18n import Language
from .findings import EDITION, has_insights
from .kinds import KINDS
from .protocol import InsightTerms


def insight_terms(say: Language) -> InsightTerms:
    return {
        "edition": EDITION,
        "games": list(filter(_is_taken_in, GAMES)),
        "kinds": [
            {"name": name, "label": say(kind.label), "tip": say(kind.tip)}
            for name, kind in KINDS.items()
        ],
    }


def _is_taken_in(name: str) -> bool:
    kind = GAMES[name]
    day = {"date": "2000-01-01"} if "date" in kind.options else {}
    game = new_game({"game": name, "players": [*"ABCDEF"[: kind.seats[0]]], **day})
    return has_insights(game)
