"""What the play page asks for beyond a table's own intentions."""

from ..engine import saves
from ..engine.documents import checked
from ..engine.errors import YahtzeeError
from ..table import intentions
from ..table.stage import Handlers, Intention, Reply
from ..table.table import Table
from .summary import game_summary


def _links(table: Table, asked: Intention) -> Reply:
    from ..table.links import frame, packed_tail, setup_tail

    address, game = checked(asked.get("address"), str, "the address"), table.game
    tails = {"Same dice": setup_tail(game)}
    if game._moves:
        tails["This position"] = packed_tail("position", saves.document(table.shown))
        tails["Replay"] = packed_tail("replay", saves.document(game))
    return {
        "links": [
            {"label": label, "link": address + tail, "frame": frame(address, tail)}
            for label, tail in tails.items()
        ]
    }


def _history(_: Table, asked: Intention) -> Reply:
    """A row for each player of each game. Its link holds the whole game."""
    from ..coach.records import as_csv
    from ..table.links import packed_tail

    address, rows = checked(asked.get("address"), str, "the address"), []
    for stored in checked(asked.get("games"), list, "the games"):
        time, save = (checked(part, str, "a game") for part in checked(stored, list, "a game"))
        try:
            game = saves.loads(save.encode(errors="replace"), f"the game of {time}")
        except YahtzeeError as error:
            raise YahtzeeError(f"{error} Or delete it, and export again.") from None
        summary = game_summary(game)
        rows += [
            {"time": time, "game": summary["label"], "player": name, "total": total}
            | {"won": name in game.winners, "practice": game.is_practice}
            | {"link": address + packed_tail("replay", saves.document(game))}
            for name, total in game.totals.items()
        ]
    return {"file": as_csv(rows)}


HANDLERS: Handlers[Table] = {**intentions.HANDLERS, "links": _links, "history": _history}
