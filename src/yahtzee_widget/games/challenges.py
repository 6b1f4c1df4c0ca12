"""A challenge: one player's finished game, in few enough characters for an easy QR code.

The dice follow from the seed, so only the choices are written. A turn is the dice held for each
later roll, as a digit in base 32 with a bit for each die, then the box as a capital letter, then
a "+" for each sheet before its own.
"""

import re
from string import ascii_lowercase, ascii_uppercase, digits
from typing import cast

from ..engine.dice import DICE_COUNT
from ..engine.errors import YahtzeeError
from ..engine.games import AnyGame
from ..engine.moves import Roll, Score
from ..engine.players import brief, identity
from ..engine.record import SWITCHES
from ..engine.sheets.game import Game, has_head_start
from ..engine.values import quoted
from ..files.documents import checked, fields
from ..files.identities import read_id
from ..i18n import Text, msg
from .formats.kinds import Fields
from .formats.setups import SOLO_NAME, build, setup_of
from .formats.sheets import CLASSIC

VERSION = 2

_HOLDS = (digits + ascii_lowercase)[: 2**DICE_COUNT]
_TURN = re.compile(r"([0-9a-v]{0,2})([A-Z])(\+{0,2})")
# What the two games have in common, besides the seed.
_TERMS = ["dice_seat", "layout", "joker", "target", "together", "multipliers", *SWITCHES]
_HELP = ("hints", "rolls_undone", "repeat")


def refusal(game: AnyGame) -> Text | None:
    """Why this game can't be a challenge."""
    if not isinstance(game, Game):
        return msg("This game can't be played alone. Finish one with score sheets, and send that.")
    if game.rules.real_dice or game.throws_fixed:
        return msg("A friend can't have dice that were real or set. Send a game rolled on screen.")
    if has_head_start(game):
        return msg("This game began from a set position. Send one that began on an empty sheet.")
    if not game.is_over:
        return msg("Finish this game first. Then a friend can try to beat it, on the same dice.")
    return None


def one_seat(game: Game, seat: int, name: str) -> Game:
    """That player's turns as a game of their own, on the very dice that they had."""
    record = game.record
    alone = _unplayed({**_terms(game), "dice_seat": record.dice_seat + seat}, name)
    for move, before in zip(record.moves, record.positions, strict=False):
        if before.seat == seat:
            alone.play(move)
    own = alone.record
    own.id, own.hints, own.rolls_undone = record.id, record.hints, record.rolls_undone
    own.is_repeat = record.is_repeat
    return alone


def against(rival: Game, name: object) -> Game:
    """A new game on a rival's dice."""
    return _with_rival(_unplayed(_terms(rival), name), rival)


def write_challenge(*games: Game) -> Fields:
    """The sender's game, and in a reply the friend's after it."""
    return {"version": VERSION, **_terms(games[0]), "games": list(map(_write_game, games))}


def read_challenge(value: object) -> Game:
    """The friend's game: yet to be played, or in a reply finished."""
    version = checked(value, dict, msg("the challenge")).get("version")
    if isinstance(version, int) and version > VERSION:
        raise YahtzeeError(msg("It was made by a newer version. Reload the page, and try again."))
    top = fields(value, msg("the challenge"), ["version", "seed", "games"], _TERMS)
    checked(top["seed"], int, "'seed'")
    entries = checked(top["games"], list, "'games'")
    if len(entries) not in (1, 2):
        raise YahtzeeError(msg("A challenge holds one game, and a reply holds two."))
    sender, *replies = (_read_game(top, entry) for entry in entries)
    if not replies:
        return against(sender, SOLO_NAME)
    replies[0].record.renew()  # A copy to look at, which must never replace the friend's own.
    return _with_rival(replies[0], sender)


def write_rival(game: Game) -> Fields:
    """For a save."""
    seen = game.record.turns_seen
    entry = _write_game(cast(Game, game.record.rival))
    return {**entry, "seen": seen} if seen > turns_done(game) else entry


def read_rival(game: AnyGame, value: object) -> None:
    """Gives a saved game its rival."""
    if not isinstance(game, Game) or len(game.players) > 1 or has_head_start(game):
        raise YahtzeeError(msg("Only a game for one, from an empty sheet, can have a challenge."))
    entry = {**checked(value, dict, msg("the challenge"))}
    game.record.turns_seen = max(checked(entry.pop("seen", 0), int, "'seen'"), turns_done(game))
    _with_rival(game, _read_game(_terms(game), entry))


def turns_done(game: Game) -> int:
    """In a game for one."""
    return sum(len(sheet.boxes) for sheet in game.record.now.board[0].sheets)


def _terms(game: Game) -> Fields:
    return {name: v for name, v in setup_of(game).items() if name in ("seed", *_TERMS)}


def _unplayed(terms: Fields, name: object) -> Game:
    setup = {key: value for key, value in terms.items() if key in ("seed", *_TERMS)}
    return cast(Game, build(CLASSIC, {**setup, "players": [name]}))


def _with_rival(game: Game, rival: Game) -> Game:
    if identity(game.players[0]) == identity(name := rival.players[0]):
        raise YahtzeeError(
            msg("The sender is called {name} too. Add an initial, to differ.", name=brief(name))
        )
    game.record.rival = rival
    return game


def _write_game(game: Game) -> Fields:
    record, boxes, turns = game.record, list(game.rules.layout.boxes), ""
    for move, before in zip(record.moves, record.positions, strict=False):
        if isinstance(move, Score):
            turns += ascii_uppercase[boxes.index(move.box)] + "+" * (move.sheet or 0)
        elif isinstance(move, Roll) and before.dice:
            turns += _HOLDS[sum(1 << place for place in move.held)]
    had = zip(_HELP, (record.hints, record.rolls_undone, record.is_repeat), strict=True)
    entry = {"name": game.players[0], "id": record.id, "turns": turns}
    return entry | {name: count for name, count in had if count}


def _read_game(terms: Fields, value: object) -> Game:
    entry = fields(value, msg("the challenge"), ["name", "id", "turns"], _HELP)
    game, turns = _unplayed(terms, entry["name"]), checked(entry["turns"], str, "'turns'")
    boxes = dict(zip(ascii_uppercase, game.rules.layout.boxes, strict=False))
    unreadable = msg("Its turns, {turns}, are not those of a whole game.", turns=quoted(turns))
    for holds, box, sheet in _TURN.findall(turns):
        if box not in boxes or game.is_over:
            raise YahtzeeError(unreadable)
        game.play(Roll())
        for bits in map(_HOLDS.index, holds):
            game.play(Roll(place for place in range(DICE_COUNT) if bits >> place & 1))
        game.play(Score(boxes[box], len(sheet)))
    if _TURN.sub("", turns) or not game.is_over:
        raise YahtzeeError(unreadable)
    record = game.record
    record.id = read_id(entry["id"])
    record.hints, record.rolls_undone = (
        max(checked(entry.get(name, 0), int, repr(name)), 0) for name in _HELP[:2]
    )
    record.is_repeat = checked(entry.get("repeat", False), bool, "'repeat'")
    return game
