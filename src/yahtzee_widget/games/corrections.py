"""Corrects one filled box in a game with real dice, and keeps every other move.

A correction replays the game on a copy with the box changed, which shows whether any later move
would become illegal or score differently.
"""

from dataclasses import replace
from typing import NamedTuple

from ..engine.errors import YahtzeeError, refusal
from ..engine.moves import Correction, Score, Typed, place_in_words
from ..engine.players import brief, seat_of
from ..engine.turns import Position
from ..i18n import Text, listed, msg
from .record import Corrected, TurnGame, no_correction_error, rewound
from .sheets import Pad, Pads, Sheet, read_pad, rules_in

# Undo remembers only this many, since opening a save replays each of them.
MOST_CORRECTIONS = 100


class Preview(NamedTuple):
    """The game as a correction would leave it, and the later turns whose points would change."""

    correction: Correction
    game: TurnGame[Pads]
    changed: list[Text]

    def apply_to(self, game: TurnGame[Pads]) -> None:
        record, after = game.record, self.game.record
        made = Corrected(self.correction, record.moves, record.positions, len(after.moves))
        record.corrections = (*record.corrections, made)[-MOST_CORRECTIONS:]
        record.rewrite(after.moves, after.positions)

    @property
    def warning(self) -> Text:
        return msg("Later moves depend on that box: {moves}.", moves=listed(self.changed))


def filled_place(game: TurnGame[Pads], seat: int, move: Score) -> Score:
    """The filled box that a move names, with its sheet in Triple. Raises if there is none."""
    if not rules_in(game).real_dice:
        raise no_correction_error()
    move = move.on(rules_in(game).layout)
    sheets, rule = game.record.now.board[seat].sheets, rules_in(game).layout[move.box]
    filled = [index for index, sheet in enumerate(sheets) if sheet[move.box] is not None]
    if move.sheet is not None:
        filled = [index for index in filled if index == move.sheet]
    facts = {"player": brief(game.players[seat]), "box": rule.name}
    if not filled:
        raise refusal(
            "cannot_correct", "{player} hasn't filled {box}. Choose a filled box.", **facts
        )
    if len(filled) > 1:
        raise refusal(
            "bad_argument",
            "{player} has filled {box} on several sheets. Say which, with sheet=.",
            **facts,
        )
    return Score(move.box, filled[0] if rules_in(game).is_triple else None)


def move_that_filled(game: TurnGame[Pads], seat: int, place: Score) -> int | None:
    """The index of the move that filled a box, or None if the game began with it filled."""
    sheets = (position.board[seat].sheets[place.sheet or 0] for position in game.record.positions)
    first = next(index for index, sheet in enumerate(sheets) if sheet[place.box] is not None)
    return first - 1 if first else None


def was_extra_yahtzee(game: TurnGame[Pads], seat: int, place: Score) -> bool:
    """Whether a box was filled with an extra Yahtzee."""
    if (index := move_that_filled(game, seat, place)) is None:
        return False
    move, before = game.record.moves[index], game.record.positions[index]
    if isinstance(move, Typed):
        return move.is_extra_yahtzee
    return before.board[seat].joker(before.dice) is not None


def preview(game: TurnGame[Pads], correction: Correction) -> Preview:
    """Try a correction on a copy of the game. Raises if it makes a later move illegal."""
    seat, fix = seat_of(correction.player, game.players), correction.to.on(rules_in(game).layout)
    place = filled_place(game, seat, correction.place)
    record, index = game.record, move_that_filled(game, seat, place)
    if index is None:
        replayed, later = rewound(game, 0), 0
        replayed.record.positions[0] = _with_start(game, seat, place, fix)
    else:
        replayed, later = _with_turn(game, seat, index, fix), index + 1
    changed = []
    for number in range(later, len(record.moves)):
        move = record.moves[number]
        try:
            replayed.play(move)
        except YahtzeeError as error:
            raise refusal(
                "cannot_correct",
                "A later move depends on that box: {move}. {problem} Correct that one first.",
                move=_turn_in_words(game, number),
                problem=error.message,
            ) from None
        if _outcome(replayed, len(replayed.record.moves) - 1) != _outcome(game, number):
            changed.append(_turn_in_words(game, number))
    if not rules_in(game).is_triple:  # The front end calls the only sheet 0.
        fix = Typed(fix.box, None, fix.points, fix.is_extra_yahtzee)
    return Preview(Correction(game.players[seat], place, fix), replayed, changed)


def make_correction(game: TurnGame[Pads], correction: Correction) -> None:
    with game.record.lock:
        preview(game, correction).apply_to(game)


def undo_roll(game: TurnGame[Pads]) -> None:
    """Take back the roll that is on the table, and keep any corrections made since."""
    replayed, since = rewound(game, len(game.record.moves)), []
    while isinstance(undone := replayed.undo(), Correction):
        since.append(undone)
    for correction in reversed(since):
        make_correction(replayed, correction)
    record, after = game.record, replayed.record
    record.corrections, record.rolls_undone = after.corrections, after.rolls_undone
    record.rewrite(after.moves, after.positions)


def _with_turn(game: TurnGame[Pads], seat: int, index: int, fix: Typed) -> TurnGame[Pads]:
    """A copy of the game that ends with the corrected turn.

    The turn keeps its rolls if their dice give the new points. Otherwise it becomes typed points.
    """
    before = game.record.positions[index]
    pad: Pad = before.board[seat]
    is_extra = pad.joker(before.dice) is not None
    points = pad.options(before.dice, fix.sheet).get(fix.box)
    if points == fix.points and is_extra == fix.is_extra_yahtzee:
        replayed = rewound(game, index)
        replayed.play(Score(fix.box, fix.sheet))
        return replayed
    while game.record.positions[index].dice:
        index -= 1
    replayed = rewound(game, index)
    replayed.play(fix)
    return replayed


def _with_start(game: TurnGame[Pads], seat: int, place: Score, fix: Typed) -> Position[Pads]:
    """The starting position, with a correction to a box that the game began with."""
    start, rules, index = game.record.positions[0], rules_in(game), place.sheet or 0
    if (fix.box, fix.sheet or 0) != (place.box, index):
        raise refusal(
            "cannot_correct", "The game began with that box filled. Change only its points."
        )
    sheets, pads = [*start.board[seat].sheets], [*start.board]
    boxes = sheets[index].boxes | {place.box: fix.points}
    sheets[index] = Sheet(boxes, sheets[index].yahtzee_bonuses, rules=rules)
    pads[seat] = read_pad(game.players[seat], sheets, rules)
    return replace(start, board=tuple(pads))


def _outcome(game: TurnGame[Pads], index: int) -> object:
    """The points that a move wrote, and how many Yahtzee bonuses it earned."""
    move, (before, after) = game.record.moves[index], game.record.positions[index : index + 2]
    if not isinstance(move, Score):
        return None
    old, new = (p.board[before.seat or 0].sheets[move.sheet or 0] for p in (before, after))
    return new[move.box], new.yahtzee_bonuses - old.yahtzee_bonuses


def _turn_in_words(game: TurnGame[Pads], index: int) -> Text:
    played = game.record.played(index)
    assert isinstance(played.move, Score)  # No roll depends on a sheet.
    return msg(
        "{box} in turn {turn} of {player}",
        box=place_in_words(rules_in(game).layout, played.move.box, played.move.sheet),
        turn=played.turn,
        player=brief(played.player),
    )
