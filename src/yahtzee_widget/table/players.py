"""Who plays on the play page: the lobby's games, and changing a game's players."""

from collections.abc import Sequence

from ..engine.errors import YahtzeeError, refusal
from ..engine.players import identity, read_players
from ..engine.values import quoted
from ..games.formats.kinds import BOT_LEVELS, Fields, kind_of, setup_of, start_from
from ..games.setups import BOT_NAMES, build
from ..i18n import either
from .protocol import Remembered
from .table import Table

_LOBBY = ("bot", "friends", "solo")


def lobby_seats(choice: str, owner: str, remembered: Remembered | None) -> Fields:
    """The players for a link's `new`. The first seat starts, so the dice are ready at once."""
    if choice not in _LOBBY:
        raise refusal(
            "bad_link",
            "Its {part} should be {choices}, not {value}.",
            part="new",
            choices=either(_LOBBY),
            value=quoted(choice),
        )
    if choice == "solo":
        return {"players": [owner]}
    if choice == "bot":
        bot = next(name for name in BOT_NAMES if identity(name) != identity(owner))
        level = remembered["level"] if remembered else ""
        bots = {bot: level if level in BOT_LEVELS else BOT_LEVELS[0]}
        return {"players": [owner, bot], "bots": bots, "first": owner}
    try:
        friends = read_players(remembered["friends"] if remembered else ())
    except YahtzeeError:  # No group has played here yet.
        friends = ()
    if len(friends) < 2:
        friends = owner, "Player 2" if identity(owner) != "player 2" else "Player 3"
    return {"players": list(friends), "first": friends[0]}


def change_players(table: Table, players: Sequence[str], bots: dict[str, str]) -> None:
    """Seats these players. Once the game has begun, only names and bots' levels can change."""
    game, record = table.game, table.game.record
    if table.seating == "fixed":
        raise refusal("bad_player", "This game's players can't be changed. Start a new game.")
    names = read_players(players)
    if table.seating == "open":
        setup = {**setup_of(game), "players": list(names), "bots": bots}
        if "first" in setup:
            setup["first"] = names[0]
        other = build(kind_of(game), setup)
        other.record.is_seeded, other.record.set_by = record.is_seeded, record.set_by
        table.replace(other)
        return
    levels = start_from(kind_of(game), {"players": list(names), "bots": bots}).bots
    if [name in levels for name in names] != [name in record.bots for name in game.players]:
        raise refusal("bad_player", "This game has begun. For other players, start a new game.")
    table.rename(names)
    record.bots = levels
    table.revision += 1
