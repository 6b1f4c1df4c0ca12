"""The play page's requests about its stored games."""

import json
from collections.abc import Sequence

from ..engine.errors import YahtzeeError
from ..engine.house_rules import read_layout
from ..engine.joker import usual_joker
from ..engine.players import identity
from ..engine.rules import Rules
from ..files.documents import parse_text
from ..files.rows import as_csv
from ..games.formats.kinds import KINDS, Fields
from ..games.links import packed_text
from ..games.setups import people_of, rename
from ..i18n import ENGLISH, msg
from ..runtime.actions import Actions, Page, refusing_damage
from ..runtime.attempt_log import AttemptLog
from .controller import GameController
from .presenters import game_label
from .protocol import (
    Counting,
    GameSummary,
    HistoryAnswer,
    RenamedGame,
    RulesSummary,
    StoredGame,
    StoredRules,
)
from .rules_summary import rules_in_brief, rules_summary

REQUESTS = Actions()
_DAMAGED = msg("It is damaged.")


@REQUESTS.add()
def recount(page: Page, games: Sequence[GameSummary]) -> HistoryAnswer:
    """Whether each game counts now. A restored backup may hold an earlier attempt on its dice."""

    def counting(summary: GameSummary) -> Counting:
        try:
            with refusing_damage(_DAMAGED):
                return _counting(summary, page.attempts)
        except YahtzeeError:
            return "guest"  # A game that is too damaged to judge doesn't count.

    return {"counting": list(map(counting, games))}


@REQUESTS.add()
def summarise_rules(page: Page, games: Sequence[StoredRules]) -> HistoryAnswer:
    """A stored summary may be in another language, or from a release that left out the rules."""

    def summarised(game: StoredRules) -> RulesSummary | None:
        try:
            with refusing_damage(_DAMAGED):
                return rules_summary(_read_rules(game["rules"]), KINDS[game["game"]], page.say)
        except YahtzeeError:
            return None

    return {"rules": list(map(summarised, games))}


@REQUESTS.add()
def history(page: Page, address: str, games: Sequence[StoredGame]) -> HistoryAnswer:
    """A CSV with a row for each player of each sound game. `address` is the play page's."""
    rows, left_out = [], []
    for place, game in enumerate(games):
        try:
            with refusing_damage(_DAMAGED):
                rows += _rows(game, address, page.attempts)
        except YahtzeeError:
            left_out.append(place)
    return {"file": as_csv(rows), "left_out": left_out}


@REQUESTS.add()
def rename_games(page: Page, saves: Sequence[str], old: str, new: str) -> HistoryAnswer:
    """Renames a person in each save. A class game, or one that has both names, is left alone."""

    def renamed(save: str) -> RenamedGame | None:
        try:
            with refusing_damage(_DAMAGED):
                return _renamed(
                    GameController.from_document(parse_text(save), page.say), old, new, page
                )
        except YahtzeeError:
            return None

    return {"renamed": list(map(renamed, saves))}


def _renamed(table: GameController, old: str, new: str, page: Page) -> RenamedGame | None:
    game = table.game
    own = [name for name in people_of(game) if identity(name) == identity(old)]
    if not own or table.seating == "fixed":
        return None
    rename(game, [new if name in own else name for name in game.players])
    summary = table.summary()
    attempt = page.attempts.renamed(summary["dice"], summary["id"], people_of(game))
    return {"save": table.stored(), "summary": summary, "go": attempt.line if attempt else ""}


def _counting(summary: GameSummary, log: AttemptLog) -> Counting:
    dice, game_id = summary["dice"], summary["id"]
    if summary["counting"] == "practice" or not log.is_loaded:
        return summary["counting"]
    attempts = log.on(dice)
    if all(attempt.id != game_id for attempt in attempts):
        return "guest"
    if len(attempts) == 1 or summary["real_dice"]:
        return "counts"
    people = [player["name"] for player in summary["players"] if not player["bot"]]
    return "practice" if log.is_repeat(dice, game_id, people) else "counts"


def _read_rules(saved: Fields) -> Rules:
    layout = read_layout(saved.get("layout"))
    return Rules(saved.get("joker", usual_joker(layout)), layout=layout)


def _rows(game: StoredGame, address: str, log: AttemptLog) -> list[dict[str, object]]:
    if not game["save"]:
        raise YahtzeeError(_DAMAGED, code="damaged")
    summary = game["summary"]
    kind, counting = KINDS[summary["game"]], _counting(summary, log)
    label = str(game_label(kind, summary["multipliers"], summary["real_dice"]))
    saved = json.loads(game["save"])
    rules = _read_rules(saved["setup"].get("rules", {}))
    if "challenge" in saved and "rival" not in summary:  # An earlier release wrote the summary.
        summary = GameController.from_document(saved, ENGLISH).summary()
    rival = summary.get("rival")
    # Alone and with no target, there is nothing to win.
    is_contest = bool(len(summary["players"]) > 1 or rival or summary["target"] is not None)
    link = address + packed_text("replay", game["save"])
    return [
        {"time": game["time"], "game": label, "player": player["name"]}
        | {"total": player["total"]}
        | {"won": player["name"] in summary["winners"] if is_contest else ""}
        | {"practice": counting == "practice", "link": link, "counts": counting == "counts"}
        | {"rules": str(rules_in_brief(rules, kind) or "")}
        | {"rival": rival["name"] if rival else "", "rival_total": rival["total"] if rival else ""}
        for player in summary["players"]
    ]
