"""How a table draws and narrates a game with score sheets."""

from typing import cast

from ..engine.boxes import Box, Layout
from ..engine.dice import is_five_alike
from ..engine.joker import Joker, Step, paid_by_joker
from ..engine.moves import Correction, Move, Score, place_in_words
from ..engine.players import brief, is_pronoun
from ..engine.sheet import open_points
from ..games.formats.kinds import day_of, kind_of
from ..games.game import AnyGame, Game
from ..games.pictures.boards import sheet_headings
from ..games.record import rewound
from ..games.sheets import Sheet, pad_in_hand
from ..i18n import Language, Text, listed, msg, sentences
from .protocol import Barred, Mode, Offer, PadState, Rival, Sums, Target, Written
from .rules_summary import rules_in_brief

_ORDINARY = msg("Five alike again. With no joker it is an ordinary roll, and earns no bonus.")
_MADE, _SHORT, _SCRATCHED = "🟩", "🟨", "⬛"


def board(game: Game, say: Language) -> PadState:
    last, pads = game.record.last_played, game.record.now.board
    if rival := _rival_so_far(game):
        pads += rival.record.now.board
    written: Written | None = None
    if last and isinstance(move := last.move, Score):
        seat = game.players.index(last.player)
        written = {"seat": seat, "sheet": move.sheet or 0, "box": move.box.value}
    return {
        "kind": "pad",
        "headings": sheet_headings(game.rules, say),
        "choices": _choices(game, say),
        "sums": [list(map(_sums, pad.sheets, game.rules.multipliers)) for pad in pads],
        "in_play": [list(pad.in_play) for pad in pads],
        "written": written,
        "target": None if rival else _target(game, say),
        "rival": _rival(game, rival) if rival else None,
    }


def scores(game: AnyGame) -> dict[str, list[dict[str, int]]]:
    """The `scores` trait. In Free for All nobody has a sheet."""
    if not isinstance(game, Game):
        return {name: [] for name in game.players}
    return {
        name: [{str(box): points for box, points in s.boxes.items()} for s in sheets]
        for name, sheets in game.sheets.items()
    }


def next_step(game: Game, mode: Mode) -> Text:
    pad = pad_in_hand(game)
    if joker := pad.joker(game.dice):
        counts = {
            game.rules.multipliers[index]
            for index in pad.in_play
            if open_points(pad.sheets[index], game.dice, joker)
        }
        return _explain_joker(game.rules.layout, joker, counts, is_alone=len(pad.in_play) == 1)
    if is_five_alike(game.dice) and (rule := game.rules.layout.yahtzee):
        if rule.box not in game.options():
            return _ORDINARY
        facts = {"box": rule.name, "points": rule.fixed}
        return msg("Five alike! Write it in the {box} box for {points}.", **facts)
    if game.rolls_left and mode == "play":
        return msg("Tap dice to hold them and roll again, or choose a box.")
    if not any(game.options().values()):
        return msg("The dice fit no open box. Choose one to scratch: it gets 0.")
    if game.rolls_left:
        return msg("Choose a box, or Undo to change the dice.")
    return msg("No rolls left. Choose a box.")


def last_turn(game: Game) -> Text | None:
    own, rival = _last_turn(game), _rival_so_far(game)
    return sentences(own, _last_turn(rival)) if own and rival else own


def _rival(game: Game, rival: Game) -> Rival:
    return {
        "players": [*game.players, *rival.players],
        "scores": scores(game) | scores(rival),
        "totals": game.totals | rival.totals,
        "has_won": game.is_over and total_of(rival) > total_of(game),
    }


# The boxes


def _choices(game: Game, say: Language) -> list[dict[str, Offer | Barred]]:
    """For each open box of the player to move: what the dice score there, or what bars them."""
    pad = pad_in_hand(game)
    found: list[dict[str, Offer | Barred]] = [{} for _ in pad.sheets]
    joker = pad.joker(game.dice)
    bonus = joker.bonus if joker else 0
    for index in pad.in_play if game.dice else ():
        sheet, multiplier = pad.sheets[index], game.rules.multipliers[index]
        options = open_points(sheet, game.dice, joker)
        for box in sheet.open_boxes:
            if joker and box not in options:
                found[index][box.value] = {"barred": say(_barred(joker))}
            else:
                points = options[box]
                found[index][box.value] = Offer(
                    points=points, counts=points * multiplier, bonus=bonus * multiplier
                )
    return found


def _sums(sheet: Sheet, multiplier: int) -> Sums:
    layout, upper, total = sheet.layout, sheet.upper_total, sheet.total
    is_open = upper < layout.upper_bonus_from <= upper + layout.most_upper_points(sheet.open_boxes)
    return {
        "upper": upper,
        "upper_bonus": None if is_open else sheet.upper_bonus,
        "yahtzee_bonus": sheet.yahtzee_bonuses * layout.yahtzee_bonus,
        "total": total,
        "counts": total * multiplier,
    }


def _barred(joker: Joker) -> Text:
    """Why the joker rule closes a box, in the few words that fit on the pad."""
    if joker.own and joker.step is Step.OWN_BOX:
        return msg("Joker: {box} first", box=joker.own.name)
    return msg("Joker: lower first")


# What has just happened, and what to do next


def _last_turn(game: Game) -> Text | None:
    last, layout = game.record.last_played, game.rules.layout
    if last is None or not isinstance(last.move, Score):
        return None
    seat, box, index = game.players.index(last.player), last.move.box, last.move.sheet
    before, after = (p.board[seat].sheets[index or 0] for p in game.record.positions[-2:])
    bonuses, multiplier = [], game.rules.multipliers[index or 0]
    if after.yahtzee_bonuses > before.yahtzee_bonuses:
        bonuses.append(
            msg("a Yahtzee bonus of {points}", points=_counted(layout.yahtzee_bonus, multiplier))
        )
    if after.upper_bonus > before.upper_bonus:
        bonuses.append(
            msg("the upper bonus of {points}", points=_counted(layout.upper_bonus, multiplier))
        )
    place = place_in_words(layout, box, index)
    facts = {
        "player": brief(last.player),
        "box": place,
        "points": _counted(after[box] or 0, multiplier),
    }
    if not bonuses:
        if after[box]:
            return msg("{player} wrote {points} in {box}.", **facts)
        return msg("{player} scratched {box}.", **facts)
    facts["bonuses"] = listed(bonuses)
    if after[box]:
        return msg("{player} wrote {points} in {box}, and earned {bonuses}.", **facts)
    return msg("{player} scratched {box}, and earned {bonuses}.", **facts)


def correction_remark(game: Game, correction: Correction) -> Text:
    facts = _box_facts(game, correction.player, correction.to)
    if is_pronoun(correction.player):
        return msg("Corrected: {player} have {points} in {box}.", **facts)
    return msg("Corrected: {player} has {points} in {box}.", **facts)


def undo_remark(game: Game, step: Move | Correction) -> Text | None:
    """With real dice the last change may be to any player's box, so Undo names the player."""
    if isinstance(step, Correction):
        facts = _box_facts(game, step.player, step.place)
        return msg("Correction undone: back to {points} in {box} for {player}.", **facts)
    if isinstance(step, Score) and game.rules.real_dice and game.player:
        box = place_in_words(game.rules.layout, step.box, step.sheet)
        return msg("Undone: {box} for {player}.", box=box, player=brief(game.player))
    return None


def _box_facts(game: Game, player: str, place: Score) -> dict[str, object]:
    return {
        "player": brief(player),
        "points": game.sheets[player][place.sheet or 0][place.box],
        "box": place_in_words(game.rules.layout, place.box, place.sheet),
    }


def _counted(points: int, multiplier: int) -> Text | int:
    if multiplier == 1:
        return points
    return msg(
        "{counts} ({points} \u00d7 {multiplier})",
        counts=points * multiplier,
        points=points,
        multiplier=multiplier,
    )


def _explain_joker(layout: Layout, joker: Joker, multipliers: set[int], is_alone: bool) -> Text:
    """`multipliers` are those of the sheets that the dice may go on."""
    if joker.step is Step.ORDINARY:
        return _ORDINARY
    least, most = joker.bonus * min(multipliers), joker.bonus * max(multipliers)
    if least < most:
        opening = msg("Extra Yahtzee: {least} to {most} bonus, by sheet!", least=least, most=most)
    elif most:
        opening = msg("Extra Yahtzee: {points} bonus!", points=most)
    elif is_alone:
        opening = msg("Extra Yahtzee, but no bonus: that box holds 0.")
    else:
        opening = msg("Extra Yahtzee, but no bonus: a Yahtzee box holds 0.")
    pay, boxes = None, paid_by_joker(layout)
    if boxes and joker.step in (Step.LOWER_BOX, Step.FREE_WILD):
        pay = msg("It gets full points in {boxes}.", boxes=boxes)
    elif boxes and joker.own and joker.step is Step.FREE_PLAIN:
        pay = msg("It gets 0 in {boxes} while {box} is open.", boxes=boxes, box=joker.own.name)
    return sentences(opening, joker.demand, pay)


# A solo game's target


def _target(game: Game, say: Language) -> Target | None:
    target = game.rules.target
    if target is None:
        return None
    (total,) = game.totals.values()
    day = day_of(game)
    if total > target:
        status = msg("Target beaten")
    elif game.is_over:
        status = msg("Target missed")
    else:
        status = msg("{points} more to win", points=target + 1 - total)
    title = (
        msg("Daily: beat {target}", target=target) if day else msg("Beat {target}", target=target)
    )
    return {
        "target": target,
        "title": say(title),
        "status": say(_marked_if_practice(game, status) if game.is_over else status),
        "lost": game.is_over and total <= target,
        "result": _result_to_share(game, day, say) if game.is_over else None,
    }


def _marked_if_practice(game: Game, line: Text) -> Text:
    return msg("{result} (practice)", result=line) if game.is_practice else line


def _result_to_share(game: Game, day: str | None, say: Language) -> str:
    """A line and a square for each box, which give away none of the day's dice."""
    ((sheet,),) = game.sheets.values()
    layout = sheet.layout

    def square(box: Box) -> str:
        points = sheet[box] or 0
        return _MADE if points >= layout[box].par else _SHORT if points else _SCRATCHED

    title = msg("Yahtzee solo challenge")
    if day:
        parts = dict(zip(("year", "month", "day"), day.split("-"), strict=True))
        title = msg("Yahtzee daily {day}", day=msg("{year}-{month}-{day}", **parts))
    facts = {"title": title, "total": sheet.total, "target": game.rules.target}
    line = msg("{title}: {total} did not beat {target}", **facts)
    if game.winners:
        line = msg("{title}: {total} beat {target}", **facts)
    squares = ("".join(map(square, section)) for section in layout.split_at_bonus if section)
    lines = [_marked_if_practice(game, line)]
    if changes := rules_in_brief(game.rules, kind_of(game)):
        lines.append(msg("House rules: {changes}.", changes=changes))
    return "\n".join([*map(say, lines), *squares])


# The rival, who is the sender of a friend's challenge


def _rival_so_far(game: Game) -> Game | None:
    """The rival's game up to the turn that the player last ended, so that no later dice show."""
    if (rival := game.record.rival) is None:
        return None
    ends = [0, *(n for n, move in enumerate(rival.record.moves, 1) if isinstance(move, Score))]
    return rewound(cast(Game, rival), ends[-1 if game.is_over else game.turn - 1])


def total_of(game: Game) -> int:
    return game.record.now.board[0].total


def challenge_outcome(game: Game) -> Text:
    """Who won, in a finished game that has a rival."""
    first, second = sorted((game, cast(Game, game.record.rival)), key=total_of, reverse=True)
    names = {"winner": brief(first.players[0]), "loser": brief(second.players[0])}
    if lead := total_of(first) - total_of(second):
        return msg("{winner} beat {loser} by {lead}.", lead=lead, **names)
    return msg("It is a tie, on {total} each.", total=total_of(game))
