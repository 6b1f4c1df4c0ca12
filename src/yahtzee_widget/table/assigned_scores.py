"""Reads an assignment to the `scores` trait as the one move that it asks for."""

from collections.abc import Iterator
from typing import cast

from ..engine.boxes import Box
from ..engine.errors import refusal
from ..engine.moves import Score, Typed
from ..engine.players import seat_of
from ..engine.sheet import read_filled
from ..engine.values import all_items, named_items, quoted
from ..games.game import AnyGame, Game
from ..games.sheets import rules_in

# The points in each filled box, by player, sheet and box.
_Cells = dict[tuple[str, int, Box], int]


def move_for(game: AnyGame, value: object) -> Score | None:
    """The legal move after which `game` has these scores, or None if it has them already."""
    given = dict(_given(game, value))
    sheets = game.sheets if isinstance(game, Game) else {}
    filled: _Cells = {
        (player, index, box): points
        for player, own in sheets.items()
        for index, sheet in enumerate(own)
        for box, points in sheet.boxes.items()
    }
    rules = rules_in(game)
    for (player, index, box), points in filled.items():
        if given.pop((player, index, box), None) != points:
            raise refusal(
                "box_filled",
                "It leaves out or changes the {points} in {box} for {player}. "
                "Keep every box that is filled, and add one.",
                points=points,
                box=rules.layout[box].label,
                player=player,
            )
    if not given:
        return None
    if len(given) > 1:
        raise refusal("illegal_move", "It adds more than one box. A turn fills one.")
    (((player, index, box), points),) = given.items()
    if game.player not in (player, None):
        raise refusal(
            "not_your_turn",
            "It adds a box for {player}, but the player to move is {other}.",
            player=player,
            other=game.player,
        )
    sheet, record = index if rules.is_triple else None, cast(Game, game).record
    is_typed = rules.real_dice and not game.dice
    move = Typed(box, sheet, points, False) if is_typed else Score(box, sheet)
    _, after = record.turn_rules.play(record.now, move, record.dice_for)
    if (scored := after.board[game.players.index(player)].sheets[index][box]) != points:
        raise refusal(
            "bad_points",
            "These dice score {scored} in {box}, not {points}.",
            scored=scored,
            box=rules.layout[box].label,
            points=points,
        )
    return move


def _given(game: AnyGame, value: object) -> Iterator[tuple[tuple[str, int, Box], int]]:
    rules = rules_in(game)
    count = len(rules.multipliers)
    pairs = named_items(value)
    pads = {name: None if named_items(own) else all_items(own) for name, own in pairs or []}
    if not isinstance(game, Game):
        if pairs is None or any(own != [] for own in pads.values()):
            raise refusal("not_supported", "Free for All has no score sheet.")
        return
    if pairs is None or any(own is None or len(own) != count for own in pads.values()):
        raise refusal(
            "bad_argument",
            "It takes a list of sheets for each player, like {example}, not {value}.",
            example=str({game.players[0]: [{str(rules.boxes[0]): 0}] + [{}] * (count - 1)}),
            value=quoted(value),
        )
    players = [game.players[seat_of(name, game.players)] for name in pads]
    if len(set(players)) < len(players):
        raise refusal("bad_player", "It names a player twice.")
    for player, own in zip(players, pads.values(), strict=True):
        for index, sheet in enumerate(own or []):
            for box, points in read_filled(rules.layout, sheet).items():
                yield (player, index, box), points
