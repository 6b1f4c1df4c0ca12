"""A challenge: a link with the sender's finished game, which a friend tries to beat on its dice."""

import json
from hashlib import sha256
from typing import cast

from ..engine.errors import refusal
from ..files.documents import checked, fields
from ..i18n import Text, msg
from .formats.kinds import SOLO_NAME, Fields
from .formats.rivals import (
    SHARED_FIELDS,
    read_solo_game,
    set_rival,
    shared_setup,
    start_alone,
    write_solo_game,
)
from .game import AnyGame, Game, game_with
from .record import GameRecord, TurnGame
from .sheets import Pads, has_head_start

VERSION = 3


def why_unsendable(game: AnyGame) -> Text | None:
    """Why this game can't be sent as a challenge, or None if it can."""
    if not isinstance(game, Game):
        return msg("This game can't be played alone. Finish one with score sheets, and send that.")
    if game.rules.real_dice or game.throws_fixed:
        return msg("A friend can't get these dice again. Send a game that was rolled on screen.")
    if has_head_start(game):
        return msg("This game began from a set position. Send one that began on an empty sheet.")
    if not game.is_over:
        return msg("Finish this game first. Then a friend can try to beat it, on the same dice.")
    return None


def one_seat(game: Game, seat: int, name: str) -> Game:
    """One player's turns as a game of their own, on the same dice, under this `name`."""
    record = game.record
    alone = _as_game(
        start_alone({**shared_setup(game), "dice_seat": record.dice_seat + seat}, name)
    )
    for move, before in zip(record.moves, record.positions, strict=False):
        if before.seat == seat:
            alone.play(move)
    own = alone.record
    own.id, own.hints, own.rolls_undone = record.id, record.hints, record.rolls_undone
    own.is_repeat = record.is_repeat
    return alone


def against(rival: TurnGame[Pads], name: object) -> Game:
    """A new game for the player with this `name`, on a rival's dice."""
    game = _as_game(start_alone(shared_setup(rival), name))
    set_rival(game, rival)
    return game


def write_challenge(*games: Game) -> Fields:
    """What a challenge's link holds: the sender's game, and in a reply the friend's too."""
    return {
        "version": VERSION,
        **shared_setup(games[0]),
        "games": list(map(write_solo_game, games)),
    }


def read_challenge(value: object) -> Game:
    """The friend's game, with the sender's as its rival. In a reply it is finished."""
    version = checked(value, dict, msg("the challenge")).get("version")
    if isinstance(version, int) and version > VERSION:
        raise refusal(
            "newer_version", "It was made by a newer version. Reload the page, and try again."
        )
    top = fields(value, msg("the challenge"), ["version", "seed", "games"], SHARED_FIELDS)
    checked(top["seed"], int, "'seed'")
    entries = checked(top["games"], list, "'games'")
    if len(entries) not in (1, 2):
        raise refusal("damaged", "A challenge holds one game, and a reply holds two.")
    sender, *replies = (_as_game(read_solo_game(top, entry).record) for entry in entries)
    if not replies:
        return against(sender, SOLO_NAME)
    (reply,) = replies
    # With an id of its own, this copy can't overwrite the friend's stored game. The id isn't
    # random, so the sender's history has the reply once, however often it is opened.
    reply.record.id = sha256(json.dumps(entries).encode()).hexdigest()[:16]
    set_rival(reply, sender)
    return reply


def _as_game(record: GameRecord[Pads]) -> Game:
    return cast(Game, game_with(record))
