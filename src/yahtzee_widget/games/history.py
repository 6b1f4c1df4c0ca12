"""A game's moves as rows."""

from typing import Any

from ..engine.dice import DICE_COUNT, spelled
from ..engine.moves import Roll, Score
from ..engine.turns import ROLLS_PER_TURN, TurnGame, rewound
from ..files.rows import as_frame
from .formats.moves import write_move

_DICE = [f"die_{place + 1}" for place in range(DICE_COUNT)]
_COLUMNS = ["player", "turn", "move", "roll", *_DICE, "kept"]
_COLUMNS += ["box", "sheet", "robbed", "points", "total"]


def history_frame(game: TurnGame[Any]) -> Any:
    frame = as_frame([_row(game, index) for index in range(len(game.record.moves))], _COLUMNS)
    # Left to itself, pandas makes floats of whole numbers that have gaps between them.
    return frame.astype(dict.fromkeys(["roll", *_DICE, "sheet", "points"], "Int64"))


def _row(game: TurnGame[Any], index: int) -> dict[str, object]:
    player, turn, move, dice = game.record.played(index)
    entry, rolls_left = write_move(game.record, index), game.record.positions[index].rolls_left
    total = rewound(game, index + 1).totals[player]
    is_roll = isinstance(move, Roll)
    gained = None if is_roll else total - rewound(game, index).totals[player]
    return {
        "player": player,
        "turn": turn,
        "move": "score" if isinstance(move, Score) else type(move).__name__.lower(),
        "roll": (ROLLS_PER_TURN - rolls_left + is_roll) or None,
        **dict(zip(_DICE, dice, strict=False)),
        "kept": spelled(dice[place] for place in move.held) if isinstance(move, Roll) else None,
        "box": entry.get("score") or entry.get("typed") or entry.get("card"),
        "sheet": entry.get("sheet"),
        "robbed": entry.get("steal"),
        "points": entry.get("points", gained),
        "total": total,
    }
