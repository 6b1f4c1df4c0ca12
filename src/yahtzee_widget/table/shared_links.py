"""Links to the game on the play page's table."""

from ..games import saves
from ..games.formats.staging import for_others
from ..games.links import frame, game_tail, packed_tail, setup_tail
from ..i18n import msg
from .protocol import SharedLink
from .table import Table


def shared_links(table: Table, address: str) -> list[SharedLink]:
    game, say = table.game, table.say
    same_dice = msg("A new game with these rules and dice. It asks who is playing.")
    found = [(msg("Same dice"), same_dice, setup_tail(for_others(game), ask="names"))]
    if game.record.moves:
        position = packed_tail("position", saves.document(table.shown))
        found += [
            (msg("This position"), msg("This game as it stands, to play on from here."), position),
            (msg("Replay"), msg("Every move so far, to step through."), game_tail(game, True)),
        ]
    return [
        {
            "label": say(label),
            "about": say(about),
            "link": address + tail,
            "frame": frame(address, tail),
        }
        for label, about, tail in found
    ]
