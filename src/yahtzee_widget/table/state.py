"""Everything that the front end draws beyond the public traits."""

from ..engine.dice import DICE_COUNT, is_five_alike
from ..engine.games import AnyGame
from ..engine.moves import Roll
from ..games.formats.setups import offered, setup_of, with_new_dice
from ..i18n import Text, msg
from . import narration
from .presenters import PRESENTERS
from .protocol import ChanceShare, GameState, RollOffThrow, Standing
from .standing import practice_reason
from .table import Table


def game_state(table: Table) -> GameState:
    game, mode, say = table.shown, table.mode, table.say
    record, presenter = game.record, PRESENTERS.of(game)
    roll = record.moves[-1] if record.moves and isinstance(record.moves[-1], Roll) else None
    # In Free for All, five alike ends the turn. Those dice stay in sight until the next roll.
    lying = game.dice or (record.now.last_dice if roll or table.is_retry_judged else ())
    tag, reason = _tag(table)
    return {
        "kind": "game",
        "revision": table.revision,
        "ask": table.is_placeholder,
        "asks_names": table.asks_names,
        "can_hand_in": game.is_over and record.set_by == "class_link" and not record.is_repeat,
        "setup": with_new_dice(offered(setup_of(game))),
        "seat": record.now.seat,
        "mode": mode,
        "bots": [name in record.bots for name in game.players],
        "fault": say(table.fault or ""),
        "can_retry": table.can_retry,
        "progress": say(narration.progress(game, mode)),
        "prompt": say(_prompt(table)),
        "lying": lying,
        "thrown": [place for place in range(DICE_COUNT) if roll and place not in roll.held],
        "five_alike": is_five_alike(lying),
        "can_hold": bool(game.dice and game.rolls_left) and mode == "play",
        "can_undo": table.moves_to_undo > 0,
        "undo_reopens": game.is_over and table.moves_to_undo > 0 and not record.ends_in_correction,
        "turn_revision": table.revision - table.rewrites,
        "can_redo": bool(table.undone),
        "switched_off": sorted(record.switched_off),
        "tag": say(tag),
        "tag_reason": say(reason),
        "is_guest": table.referee.counting(table.game) == "guest",
        "retry": table.retry and {"at": table.retry.at, "is_judged": table.is_retry_judged},
        "can_go_back": bool(table.set_aside),
        "can_analyse": presenter.can_review(game) and not game.is_over,
        "can_review": table.game.is_over and presenter.can_review(game),
        "move_count": len(record.moves),
        "game_length": len(table.game.record.moves),
        "roll_off": [] if record.moves else _roll_off(game),
        "standings": _standings(game),
        "hint": table.hint,
        "odds": _odds(table) if table.shows_odds and "hints" not in record.switched_off else None,
        "is_contest": presenter.is_contest(game),
        "chances": _chances(table) if table.shows_chances else None,
        "board": presenter.board(game, say),
    }


def _tag(table: Table) -> tuple[Text | str, Text | str]:
    game = table.game
    if table.shown is not game:
        return msg("Replay"), ""
    reason, record = practice_reason(game), game.record
    # A lesson stages its positions, and needn't be told that they are practice.
    if reason and (table.referee.goes or record.hints or record.rolls_undone or record.is_repeat):
        return msg("Practice"), reason
    if table.referee.is_guest(game):
        return msg("Guest"), msg("This game was begun elsewhere, so it isn't in your records.")
    return "", ""


def _prompt(table: Table) -> Text:
    game, mode = table.shown, table.mode
    if table.is_retry_judged:
        from .coaching.reviewing import verdict

        return verdict(table.game)
    if table.retry:
        return msg("This is the position again. Find a better move.")
    if mode == "replay" and not game.record.moves:
        return msg("This is a replay. Choose Next to step through it.")
    is_second_go = game.record.is_repeat and not game.record.moves
    remark = practice_reason(game) if is_second_go else table.remark
    return narration.prompt(game, mode, remark)


def _chances(table: Table) -> list[ChanceShare]:
    from .coaching.winning import chance_shares

    return chance_shares(table.shown, table.say)


def _odds(table: Table) -> dict[str, str]:
    from .coaching.hints import odds_state

    game = table.shown
    if not game.rolls_left or (table.mode == "real_dice" and game.dice):
        return {}
    kept = tuple(face for face, held in zip(game.dice, table.held, strict=False) if held)
    return odds_state(game, kept, table.say)


def _roll_off(game: AnyGame) -> list[RollOffThrow]:
    """Each thrower's last dice, and every total."""
    rounds = game.roll_off
    throws = {name: [dice[name] for dice in rounds if name in dice] for name in game.players}
    return [
        {"seat": seat, "dice": dice[-1], "totals": list(map(sum, dice))}
        for seat, dice in enumerate(throws.values())
        if dice
    ]


def _standings(game: AnyGame) -> list[Standing]:
    if not game.is_over:
        return []
    totals = list(game.totals.values())
    return [
        {"seat": seat, "place": 1 + sum(other > total for other in totals)}
        for seat, total in sorted(enumerate(totals), key=lambda pair: -pair[1])
    ]
