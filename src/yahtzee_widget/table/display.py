"""Turns a table into the traits that the front end draws. presenters.py adds the board."""

from functools import lru_cache
from typing import cast

from ..engine.boxes import CLASSIC
from ..engine.dice import DICE_COUNT, is_five_alike
from ..engine.joker import JOKER_LABELS, JOKER_RULES, joker_summary
from ..engine.moves import Roll
from ..engine.players import LONGEST_NAME, brief, is_pronoun
from ..engine.rules import BOXED_MULTIPLIERS, USUAL_TARGET, Rules
from ..files.documents import MOST_BYTES
from ..games.formats.kinds import BOT_LEVELS, KINDS, kind_of, setup_of, sheet_of
from ..games.game import AnyGame, Game
from ..games.pictures.boards import result_in_words
from ..games.setups import BOT_NAMES, offered, with_new_dice
from ..games.sheets import pad_in_hand, rules_in
from ..i18n import Language, Text, joined, msg, sentences
from ..runtime.controller import words_of
from .attempts import practice_reason
from .pad import challenge_outcome, scores, total_of
from .pad_columns import pad_columns
from .presenters import (
    board_state,
    box_label,
    can_review,
    knows_chances,
    last_roll,
    last_turn_in_words,
    next_step,
)
from .protocol import ChanceShare, GameState, GameTraits, Labels, Mode, RollOffThrow, Standing
from .rules_summary import about, has_house_rules, rules_in_brief
from .table import Table

_BOTS = (msg("Easy"), msg("Medium"), msg("Hard"), msg("Champion"))
_LONGEST_NOTE = 56


def table_traits(table: Table) -> GameTraits:
    game = table.shown
    return {
        "players": game.players,
        "dice": game.dice,
        "held": table.held,
        "rolls_left": game.rolls_left,
        "scores": scores(game),
        "totals": game.totals,
        "_state": _state(table),
        "_labels": _labels(rules_in(game), kind_of(game).name, table.say),
        "_words": words_of(table.say),
    }


def _state(table: Table) -> GameState:
    game, mode, say = table.shown, table.mode, table.say
    record = game.record
    roll = record.moves[-1] if record.moves and isinstance(record.moves[-1], Roll) else None
    # In Free for All, five alike ends the turn. Those dice stay in sight until the next roll.
    lying = game.dice or (record.now.last_dice if roll or table.is_retry_judged else ())
    tag, reason = _tag(table)
    can_undo = table.moves_to_undo > 0
    return {
        "kind": "game",
        "revision": table.revision,
        "show": table.show,
        "is_alone": not table.has_other_part,
        "ask": table.is_placeholder,
        "asks_names": table.asks_names,
        "can_hand_in": game.is_over and record.set_by == "class_link" and not record.is_repeat,
        "setup": {**with_new_dice(offered(setup_of(game))), "players": table.next_players},
        "seating": table.seating,
        "seat": record.now.seat,
        "mode": mode,
        "bots": [name in record.bots for name in game.players],
        "fault": say(table.fault or ""),
        "progress": say(_progress(game, mode)),
        "prompt": say(_prompt(table, mode)),
        "lying": lying,
        "thrown": [place for place in range(DICE_COUNT) if roll and place not in roll.held],
        "five_alike": is_five_alike(lying),
        "can_hold": bool(game.dice and game.rolls_left) and mode == "play",
        "can_undo": can_undo,
        "undo_reopens": game.is_over and can_undo and not record.ends_in_correction,
        "turn_revision": table.revision - table.rewrites,
        "can_redo": bool(table.undone),
        "switched_off": sorted(record.switched_off),
        "tag": say(tag),
        "tag_reason": say(reason),
        "is_guest": table.attempts.counting(table.game) == "guest",
        "makes_practice": _makes_practice(table),
        "retry": table.retry and {"at": table.retry.at, "is_judged": table.is_retry_judged},
        "can_go_back": bool(table.previous_games),
        "can_analyse": can_review(game) and not game.is_over,
        "can_review": table.game.is_over and can_review(game),
        "move_count": len(record.moves),
        "game_length": len(table.game.record.moves),
        "roll_off": [] if record.moves else _roll_off(game),
        "standings": _standings(game),
        "hint": table.hint,
        "odds": _odds(table) if table.shows_odds and "hints" not in record.switched_off else None,
        "knows_chances": knows_chances(game),
        "chances": _chances(table) if table.shows_chances else None,
        "board": board_state(game, say),
    }


def _tag(table: Table) -> tuple[Text | str, Text | str]:
    """A word for what sets this game apart, and the reason."""
    game = table.game
    if table.shown is not game:
        return msg("Replay"), ""
    reason, record = practice_reason(game), game.record
    # Only the play page keeps records. Elsewhere a set position isn't worth a tag, but help is.
    if reason and (table.attempts.log or record.hints or record.rolls_undone or record.is_repeat):
        return msg("Practice"), reason
    if table.attempts.is_guest(game):
        return msg("Guest"), msg(
            "This game was begun elsewhere, so it doesn't count for your bests."
        )
    return "", ""


def _makes_practice(table: Table) -> list[str]:
    game, record = table.game, table.game.record
    if table.attempts.log is None or table.attempts.counting(game) != "counts":
        return []
    undone = record.moves[max(len(record.moves) - table.moves_to_undo, 0) :]
    undoes_roll = not rules_in(game).real_dice and any(isinstance(move, Roll) for move in undone)
    return ["hint", "chances", "analyse"] * (not game.is_over) + ["undo"] * undoes_roll


def _progress(game: AnyGame, mode: Mode) -> Text:
    if game.is_over:
        return msg("Game over")
    rolls = game.record.turn_rules.rolls
    turn, rolled = msg("Turn {turn}", turn=game.turn), rolls - game.rolls_left
    if isinstance(game, Game):
        turn = msg("Turn {turn} of {turns}", turn=game.turn, turns=pad_in_hand(game).turns)
    if not rolled or mode == "real_dice":
        return turn
    return joined([turn, msg("Roll {roll} of {rolls}", roll=rolled, rolls=rolls)], " · ")


def _prompt(table: Table, mode: Mode) -> Text:
    """The line that says what has just happened, and what to do next."""
    game = table.shown
    record = game.record
    if table.is_retry_judged:
        from .coaching import retry_verdict

        return retry_verdict(table.game)
    if table.retry:
        return msg("This is the position again. Find a better move.")
    if mode == "replay" and not record.moves:
        return msg("This is a replay. Choose Next to step through it.")
    remark = practice_reason(game) if record.is_repeat and not record.moves else table.remark
    has_rival = record.rival is not None
    if game.is_over and has_rival:
        return sentences(remark, challenge_outcome(cast(Game, game)))
    if game.is_over:
        return sentences(remark, msg("{headline}.", headline=result_in_words(game)))
    if not game.dice:
        before = remark or last_turn_in_words(game) or _who_starts(game) or _rules_note(game)
        # In a challenge, `before` reports two players' turns, and the line has no space for more.
        return before if before and has_rival else sentences(before, _to_start(game, mode))
    if mode == "bot" and game.player in table.weakened:
        return sentences(last_roll(game), msg("A download failed, so it plays a little worse."))
    if mode == "bot" and game.player in table.estimating:
        return sentences(last_roll(game), msg("It plays these rules by an estimate."))
    if mode in ("bot", "replay"):
        return last_roll(game)
    return sentences(remark, next_step(game, mode))


def _to_start(game: AnyGame, mode: Mode) -> Text | None:
    if mode != "real_dice":
        return msg("Roll to start the turn.") if mode == "play" else None
    if game.record.moves and "undo" not in game.record.switched_off:
        return msg("Tap in your dice, or tap a box. Tap a filled box to correct it.")
    return msg("Tap in your dice, or tap a box for its points.")


def _rules_note(game: AnyGame) -> Text | None:
    """For whoever has followed a link: the house rules, if they fit on the prompt's line."""
    rules = rules_in(game)
    if game.record.moves or not has_house_rules(rules):
        return None
    if len(str(changes := rules_in_brief(rules, kind_of(game)))) > _LONGEST_NOTE:
        return msg("House rules apply: the Menu lists them.")
    return msg("House rules: {changes}.", changes=changes)


def _who_starts(game: AnyGame) -> Text | None:
    if not game.roll_off or game.player is None:
        return None
    first, *repeats = game.roll_off
    facts = {"player": brief(game.player), "total": sum(game.roll_off[-1][game.player])}
    starts = msg("{player} starts, with the highest total: {total}.", **facts)
    if is_pronoun(game.player):
        starts = msg("{player} start, with the highest total: {total}.", **facts)
    if not repeats:
        return msg("Roll-off: {outcome}", outcome=starts)
    tie = max(map(sum, first.values()))
    return sentences(msg("Roll-off: a tie on {total} was thrown again.", total=tie), starts)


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
    if rival := game.record.rival:  # A challenge's sender is shown in the second seat.
        totals.append(total_of(cast(Game, rival)))
    return [
        {"seat": seat, "place": 1 + sum(other > total for other in totals)}
        for seat, total in sorted(enumerate(totals), key=lambda pair: -pair[1])
    ]


def _chances(table: Table) -> list[ChanceShare]:
    from .coaching import chance_shares

    return chance_shares(table.shown, table.say)


def _odds(table: Table) -> dict[str, str]:
    from .coaching import odds_state

    game = table.shown
    if not game.rolls_left or (table.mode == "real_dice" and game.dice):
        return {}
    kept = tuple(face for face, held in zip(game.dice, table.held, strict=False) if held)
    return odds_state(game, kept, table.say)


@lru_cache(maxsize=32)
def _labels(rules: Rules, game: str, say: Language) -> Labels:
    layout = rules.layout
    return {
        "boxes": [box_label(rule, say) for rule in layout.rules],
        "columns": pad_columns(rules, say),
        "bonus_follows": layout.upper[-1].value if layout.has_upper_bonus else None,
        "about": say(about(KINDS[game], rules)),
        "house_rules": say(rules_in_brief(rules, KINDS[game]) or ""),
        "upper_bonus": layout.upper_bonus,
        "upper_bonus_from": layout.upper_bonus_from,
        "has_yahtzee_bonus": layout.has_jokers,
        "cheer": say(msg("{game}!", game=layout.game) if layout.yahtzee else msg("Five alike!")),
        "games": [
            {
                "game": kind.name,
                "label": say(kind.label),
                "about": say(kind.about),
                "fewest": kind.seats[0],
                "most": kind.seats[-1],
                "options": kind.options,
                "sheet": sheet_of(kind).name,
            }
            for kind in KINDS.values()
        ],
        # The panel offers these for the games that have jokers, whatever is on the table.
        "jokers": [
            {
                "joker": rule,
                "label": say(JOKER_LABELS[rule]),
                "rule": say(joker_summary(CLASSIC, rule)),
            }
            for rule in JOKER_RULES
        ],
        "bots": [
            # The champion needs a large download, and wins hardly more often than Hard.
            {"level": level, "label": say(label), "is_offered": level != "champion"}
            for level, label in zip(BOT_LEVELS, _BOTS, strict=True)
        ],
        "bot_names": BOT_NAMES,
        "target": USUAL_TARGET,
        "multipliers": BOXED_MULTIPLIERS,
        "longest_name": LONGEST_NAME,
        "most_bytes": MOST_BYTES,
    }
