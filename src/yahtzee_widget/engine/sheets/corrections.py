"""Mending one filled box of a game with real dice, and keeping every other move."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ...i18n import Text, listed, msg
from ..errors import IllegalMoveError, YahtzeeError
from ..moves import Correction, Score, Typed, place_in_words
from ..players import brief, seat_of
from ..record import Corrected
from ..turns import rewound
from .pad import Pad, read_pad
from .sheet import Sheet

if TYPE_CHECKING:
    from ..record import Position
    from .game import Game, Pads


# Undo remembers this many, since opening a save replays each of them.
MOST_CORRECTIONS = 100


class Preview(NamedTuple):
    """The game as a correction would leave it, and the later moves that would score otherwise."""

    correction: Correction
    game: Game
    changed: list[Text]

    def apply_to(self, game: Game) -> None:
        record, after = game.record, self.game.record
        made = Corrected(self.correction, record.moves, record.positions, len(after.moves))
        record.corrections = (*record.corrections, made)[-MOST_CORRECTIONS:]
        record.rewrite(after.moves, after.positions)
        record.tell_watchers()

    @property
    def warning(self) -> Text:
        return msg("Later moves depend on that box: {moves}.", moves=listed(self.changed))


def filled_place(game: Game, seat: int, move: Score) -> Score:
    """The filled box that a move names. Only Triple has a sheet to name."""
    if not game.rules.real_dice:
        raise IllegalMoveError(
            msg("Only a game with real dice can be corrected. Undo the move instead.")
        )
    sheets, rule = game.record.now.board[seat].sheets, game.rules.layout[move.box]
    filled = [index for index, sheet in enumerate(sheets) if sheet[move.box] is not None]
    if move.sheet is not None:
        filled = [index for index in filled if index == move.sheet]
    facts = {"player": brief(game.players[seat]), "box": rule.name}
    if not filled:
        raise IllegalMoveError(msg("{player} hasn't filled {box}. Choose a filled box.", **facts))
    if len(filled) > 1:
        raise YahtzeeError(
            msg("{player} has filled {box} on several sheets. Say which, with sheet=.", **facts)
        )
    return Score(move.box, filled[0] if game.rules.is_triple else None)


def move_that_filled(game: Game, seat: int, place: Score) -> int | None:
    """Its place among the moves, or None if the game began with that box filled."""
    sheets = (position.board[seat].sheets[place.sheet or 0] for position in game.record.positions)
    first = next(index for index, sheet in enumerate(sheets) if sheet[place.box] is not None)
    return first - 1 if first else None


def preview(game: Game, correction: Correction) -> Preview:
    seat, mend = seat_of(correction.player, game.players), correction.to
    place = filled_place(game, seat, correction.place)
    record, index = game.record, move_that_filled(game, seat, place)
    if index is None:
        twin, later = rewound(game, 0), 0
        twin.record.positions[0] = _with_start(game, seat, place, mend)
    else:
        twin, later = _with_turn(game, seat, index, mend), index + 1
    changed = []
    for number in range(later, len(record.moves)):
        move = record.moves[number]
        try:
            twin.play(move)
        except YahtzeeError as error:
            raise IllegalMoveError(
                msg(
                    "A later move depends on that box: {move}. {problem} Correct that one first.",
                    move=_named(game, number),
                    problem=error.message,
                )
            ) from None
        if _outcome(twin, len(twin.record.moves) - 1) != _outcome(game, number):
            changed.append(_named(game, number))
    if not game.rules.is_triple:  # The front end calls the only sheet 0.
        mend = Typed(mend.box, None, mend.points, mend.is_extra_yahtzee)
    return Preview(Correction(game.players[seat], place, mend), twin, changed)


def undo_roll(game: Game) -> None:
    """Take back the roll that is on the table, and keep any corrections made since."""
    twin, since = rewound(game, len(game.record.moves)), []
    while isinstance(undone := twin.undo(), Correction):
        since.append(undone)
    for correction in reversed(since):
        twin.play(correction)
    record, after = game.record, twin.record
    record.corrections, record.rolls_undone = after.corrections, after.rolls_undone
    record.rewrite(after.moves, after.positions)
    record.tell_watchers()


def _with_turn(game: Game, seat: int, index: int, mend: Typed) -> Game:
    """Up to the end of the mended turn. Its dice stay only if they give what is now written."""
    before = game.record.positions[index]
    pad: Pad = before.board[seat]
    is_extra = pad.joker(before.dice) is not None
    if pad.options(before.dice, mend.sheet).get(mend.box) == mend.points and (
        is_extra == mend.is_extra_yahtzee
    ):
        twin = rewound(game, index)
        twin.play(Score(mend.box, mend.sheet))
        return twin
    while game.record.positions[index].dice:
        index -= 1
    twin = rewound(game, index)
    twin.play(mend)
    return twin


def _with_start(game: Game, seat: int, place: Score, mend: Typed) -> Position[Pads]:
    start, rules, index = game.record.positions[0], game.rules, place.sheet or 0
    if (mend.box, mend.sheet or 0) != (place.box, index):
        raise IllegalMoveError(msg("The game began with that box filled. Change only its points."))
    sheets, pads = [*start.board[seat].sheets], [*start.board]
    boxes = sheets[index].boxes | {place.box: mend.points}
    sheets[index] = Sheet.of_layout(rules.layout, rules.joker, boxes, sheets[index].yahtzee_bonuses)
    pads[seat] = read_pad(game.players[seat], sheets, rules)
    return replace(start, board=tuple(pads))


def was_extra_yahtzee(game: Game, seat: int, place: Score) -> bool:
    if (index := move_that_filled(game, seat, place)) is None:
        return False
    move, before = game.record.moves[index], game.record.positions[index]
    if isinstance(move, Typed):
        return move.is_extra_yahtzee
    return before.board[seat].joker(before.dice) is not None


def _outcome(game: Game, index: int) -> object:
    """What a move wrote, and any Yahtzee bonus that it earned."""
    move, (before, after) = game.record.moves[index], game.record.positions[index : index + 2]
    if not isinstance(move, Score):
        return None
    old, new = (p.board[before.seat or 0].sheets[move.sheet or 0] for p in (before, after))
    return new[move.box], new.yahtzee_bonuses - old.yahtzee_bonuses


def _named(game: Game, index: int) -> Text:
    played = game.record.played(index)
    assert isinstance(played.move, Score)  # No roll depends on a sheet.
    return msg(
        "{box} in turn {turn} of {player}",
        box=place_in_words(game.rules.layout, played.move.box, played.move.sheet),
        turn=played.turn,
        player=brief(played.player),
    )
