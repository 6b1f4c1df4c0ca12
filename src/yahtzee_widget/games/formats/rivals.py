"""A rival's finished game in a challenge, in few enough characters for an easy QR code.

The dice follow from the seed, so only the choices are written. A turn is the dice held for each
later roll, as a digit in base 32 with a bit for each die, then the box as a capital letter, then
a "+" for each sheet before its own.
"""

import re
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from ...engine.dice import DICE_COUNT
from ...engine.errors import YahtzeeError, refusal
from ...engine.moves import Roll, Score
from ...engine.players import brief, identity
from ...engine.values import quoted
from ...files.documents import checked, fields, read_id
from ...i18n import msg
from ..record import SWITCHES, GameRecord, TurnGame
from ..sheets import Pads, has_head_start, rules_in
from .kinds import FREE_FOR_ALL, KINDS, Fields, kind_of, setup_of, start_from

_HOLDS = (digits + ascii_lowercase)[: 2**DICE_COUNT]
_TURN = re.compile(r"([0-9a-v]{0,4})([A-Z])(\+{0,2})")
# The fields of a setup that the sender's game and the friend's share, besides the seed.
SHARED_FIELDS = ["dice_seat", "layout", "joker", "target", "together", "multipliers", *SWITCHES]
# The stored fields that say what help the player had.
_HELP = ("hints", "rolls_undone", "repeat")


def shared_setup(game: TurnGame[Pads]) -> Fields:
    return {name: v for name, v in setup_of(game).items() if name in ("seed", *SHARED_FIELDS)}


def start_alone(shared: Fields, name: object) -> GameRecord[Pads]:
    """The record of a new game for one player, on a challenge's dice and rules."""
    setup = {key: value for key, value in shared.items() if key in ("seed", *SHARED_FIELDS)}
    return start_from(KINDS["classic"], {**setup, "players": [name]})


def set_rival(game: TurnGame[Pads], rival: TurnGame[Pads]) -> None:
    check_rivals_name(game.players[0], rival)
    game.record.rival = rival


def check_rivals_name(player: str, rival: TurnGame[Pads]) -> None:
    if identity(player) == identity(name := rival.players[0]):
        raise refusal(
            "bad_player",
            "Your friend is called {name} too. Add a letter to your name.",
            name=brief(name),
        )


def turns_done(game: TurnGame[Pads]) -> int:
    """How many turns have been played in a game for one."""
    return sum(len(sheet.boxes) for sheet in game.record.now.board[0].sheets)


def write_rival(game: TurnGame[Pads], rival: TurnGame[Pads]) -> Fields:
    """The "challenge" field of a save."""
    seen, entry = game.record.turns_seen, write_solo_game(rival)
    return {**entry, "seen": seen} if seen > turns_done(game) else entry


def read_rival(game: TurnGame[Any], value: object) -> None:
    """Give a saved game the rival in its "challenge" field."""
    if kind_of(game) is FREE_FOR_ALL or len(game.players) > 1 or has_head_start(game):
        raise refusal("damaged", "Only a game for one, from an empty sheet, can have a challenge.")
    entry = {**checked(value, dict, msg("the challenge"))}
    game.record.turns_seen = max(checked(entry.pop("seen", 0), int, "'seen'"), turns_done(game))
    set_rival(game, read_solo_game(shared_setup(game), entry))


def write_solo_game(game: TurnGame[Pads]) -> Fields:
    record, boxes, turns = game.record, list(rules_in(game).layout.boxes), ""
    for move, before in zip(record.moves, record.positions, strict=False):
        if isinstance(move, Score):
            turns += ascii_uppercase[boxes.index(move.box)] + "+" * (move.sheet or 0)
        elif isinstance(move, Roll) and before.dice:
            turns += _HOLDS[sum(1 << place for place in move.held)]
    had = zip(_HELP, (record.hints, record.rolls_undone, record.is_repeat), strict=True)
    entry = {"name": game.players[0], "id": record.id, "turns": turns}
    return entry | {name: count for name, count in had if count}


def read_solo_game(shared: Fields, value: object) -> TurnGame[Pads]:
    """Replays what `write_solo_game` wrote. Raises unless it is a whole, legal game."""
    entry = fields(value, msg("the challenge"), ["name", "id", "turns"], _HELP)
    game = TurnGame(start_alone(shared, entry["name"]))
    turns = checked(entry["turns"], str, "'turns'")
    boxes = dict(zip(ascii_uppercase, rules_in(game).layout.boxes, strict=False))
    unreadable = msg("Its turns, {turns}, are not those of a whole game.", turns=quoted(turns))
    for holds, box, sheet in _TURN.findall(turns):
        if box not in boxes or game.is_over:
            raise YahtzeeError(unreadable, code="damaged")
        game.play(Roll())
        for bits in map(_HOLDS.index, holds):
            game.play(Roll(place for place in range(DICE_COUNT) if bits >> place & 1))
        game.play(Score(boxes[box], len(sheet)))
    if _TURN.sub("", turns) or not game.is_over:
        raise YahtzeeError(unreadable, code="damaged")
    record = game.record
    record.id = read_id(entry["id"])
    record.hints, record.rolls_undone = (
        max(checked(entry.get(name, 0), int, repr(name)), 0) for name in _HELP[:2]
    )
    record.is_repeat = checked(entry.get("repeat", False), bool, "'repeat'")
    return game
