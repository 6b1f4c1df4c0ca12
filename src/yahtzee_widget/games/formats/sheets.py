"""The setup and the moves of a game with score sheets."""

from dataclasses import fields as dataclass_fields
from datetime import date
from typing import Any, cast

from ...engine.boxes import yatzy
from ...engine.boxes.layout import Layout, read_layout
from ...engine.errors import YahtzeeError
from ...engine.moves import Score, Typed
from ...engine.players import MOST_PLAYERS, seat_of
from ...engine.record import Position
from ...engine.sheets.game import Game, has_head_start
from ...engine.sheets.joker import read_joker_rule, usual_joker
from ...engine.sheets.rules import USUAL_TARGET, Rules, read_three_multipliers
from ...engine.sheets.sheet import Sheet
from ...engine.values import quoted
from ...files.documents import checked, fields
from ...i18n import msg
from .kinds import ANY_SEATS, SEEDED, Codec, Fields, Kind, MoveFormat, Options, SavedSheet
from .numbers import check_numbers, check_points

_RULE_NAMES = [field.name for field in dataclass_fields(Rules)]
_SAVED_RULES = ["layout", *_RULE_NAMES]
_DAILY_RULES = Rules(target=USUAL_TARGET)
_BOXES = len(Rules.layout.boxes)


def _triple(options: Fields) -> Options:
    return {"multipliers": read_three_multipliers(options.get("multipliers", (1, 1, 1)))}


def _solo(options: Fields) -> Options:
    return {"target": checked(options.get("target", USUAL_TARGET), int, msg("the target"))}


def _daily(options: Fields) -> Options:
    """A daily challenge is a solo challenge whose seed is the date, as in 20261225."""
    try:
        day = date.fromisoformat(str(options.get("date")))
    except ValueError:
        day = date.min
    if day.year // 100 != 20:
        raise YahtzeeError(
            msg(
                "Give a date in this century, like 2026-12-25, not {value}.",
                value=quoted(options.get("date")),
            )
        )
    return {"target": USUAL_TARGET, "seed": day.year * 10_000 + day.month * 100 + day.day}


CLASSIC = Kind(
    "classic",
    msg("Classic"),
    msg("Fill {boxes} boxes. The highest total wins.", boxes=_BOXES),
    ANY_SEATS,
    (*SEEDED, "joker", "real_dice"),
    saved_as="classic",
)
TRIPLE = Kind(
    "triple",
    msg("Triple"),
    msg("Three sheets each, in {turns} turns.", turns=3 * _BOXES),
    ANY_SEATS,
    (*SEEDED, "joker", "real_dice", "together", "multipliers"),
    saved_as="triple",
    preset=_triple,
)
YATZY = Kind(
    "yatzy",
    msg("Yatzy"),
    msg("The Nordic game: {boxes} boxes, with pairs, and no joker.", boxes=len(yatzy.YATZY.boxes)),
    ANY_SEATS,
    (*SEEDED, "real_dice"),
    saved_as="yatzy",
    preset=lambda _: named_layout(yatzy.YATZY),
)
SOLO = Kind(
    "solo",
    msg("Solo challenge"),
    msg("Alone, beat a target."),
    ANY_SEATS[:1],
    (*SEEDED, "joker", "target"),
    saved_as="classic",
    preset=_solo,
)
DAILY = Kind(
    "daily",
    msg("Daily challenge"),
    msg("Beat {target}, on the same dice as everyone today.", target=USUAL_TARGET),
    ANY_SEATS[:1],
    ("date",),
    saved_as="classic",
    preset=_daily,
)
# The plain game on each sheet.
BY_LAYOUT = {Rules.layout: CLASSIC, yatzy.YATZY: YATZY}


class _ScoreFormat(MoveFormat[Score]):
    move, key, required, optional = Score, "score", ("points",), ("sheet",)

    def write(self, move: Score, before: Position[Any], after: Position[Any]) -> Fields:
        points = after.board[before.seat].sheets[move.sheet or 0][move.box]
        entry = {"score": move.box.value, "points": points}
        return entry if move.sheet is None else entry | {"sheet": move.sheet}

    def read(self, entry: Fields) -> Score:
        check_numbers(entry, "sheet")
        return Score(entry["score"], entry.get("sheet"))

    def check(self, entry: Fields, true: Fields) -> None:
        if checked(entry["points"], int, "'points'") != true["points"]:
            raise YahtzeeError(
                msg(
                    "It claims {claimed} points, but the dice score {points}.",
                    claimed=entry["points"],
                    points=true["points"],
                )
            )


class _TypedFormat(MoveFormat[Typed]):
    move, key, required, optional = Typed, "typed", ("points",), ("sheet", "extra_yahtzee")

    def write(self, move: Typed, before: Position[Any], after: Position[Any]) -> Fields:
        return write_typed(move)

    def read(self, entry: Fields) -> Typed:
        is_extra = checked(entry.get("extra_yahtzee", False), bool, "'extra_yahtzee'")
        points = checked(entry["points"], int, "'points'")
        return Typed(entry["typed"], entry.get("sheet"), points, is_extra)


TYPED = _TypedFormat()


class SheetsCodec(Codec[Game]):
    serves = (Game,)
    kinds = (CLASSIC, TRIPLE, YATZY, SOLO, DAILY)
    endings = (_ScoreFormat(), TYPED)
    saved_fields = (["rules"], ["sheets", "dice_seat"])

    def kind_of(self, game: Game) -> Kind:
        if game.rules.target is not None:
            return DAILY if day_of(game) else SOLO
        return TRIPLE if game.rules.is_triple else BY_LAYOUT.get(game.rules.layout, CLASSIC)

    def describe(self, game: Game) -> Options:
        usual = vars(Rules.of_layout(game.rules.layout))
        rules = {name: v for name, v in vars(game.rules).items() if v != usual[name]}
        options = cast(Options, {**named_layout(game.rules.layout), **rules})
        if day := day_of(game):
            options["date"] = day
        if game.record.dice_seat:
            options["dice_seat"] = game.record.dice_seat
        if has_head_start(game):
            pads = game.record.by_name(game.record.positions[0].board)
            options["sheets"] = {n: list(map(write_sheet, pad.sheets)) for n, pad in pads.items()}
        return options

    def build(self, players: tuple[str, ...], options: Fields) -> Game:
        chosen = {name: options[name] for name in _RULE_NAMES if name in options}
        if "joker" in chosen:  # A null isn't the usual one.
            read_joker_rule(chosen["joker"])
        rules = Rules.of_layout(read_layout(options.get("layout")), **chosen)
        starts: dict[str, list[Sheet] | dict[str, int]] = {name: {} for name in players}
        for name, sheets in checked(options.get("sheets", {}), dict, "'sheets'").items():
            listing = checked(sheets, list, msg("a player's sheets"))[:4]
            starts[players[seat_of(name, players)]] = [_read_sheet(s, rules) for s in listing]
        game = Game(starts, seed=options.get("seed"), rules=rules, first=options.get("first"))
        seat = game.record.dice_seat = checked(options.get("dice_seat", 0), int, "'dice_seat'")
        if seat and (len(players) > 1 or rules.target is not None or not 0 < seat < MOST_PLAYERS):
            raise YahtzeeError(
                msg("Its 'dice_seat' should be from 0 to 5, in a game for one with no target.")
            )
        return game

    def to_saved(self, options: Options) -> Fields:
        rules = {name: value for name, value in options.items() if name in _SAVED_RULES}
        saved = {"rules": {"joker": usual_joker(read_layout(options.get("layout"))), **rules}}
        return {**saved, **{name: v for name, v in options.items() if name in self.saved_fields[1]}}

    def from_saved(self, saved: Fields) -> Fields:
        rules = fields(saved["rules"], msg("the rules"), ["joker"], _SAVED_RULES)
        check_numbers(rules, "target", "multipliers")
        return {**saved, **rules}


def named_layout(layout: Layout) -> Options:
    """As every stored thing names its sheet. What names none is classic."""
    return {} if layout is Rules.layout else {"layout": layout.name}


def day_of(game: Game) -> str | None:
    """The date of a daily challenge."""
    if game.seed // 10**6 != 20 or game.rules != _DAILY_RULES or has_head_start(game):
        return None
    try:
        return date(game.seed // 10_000, game.seed // 100 % 100, game.seed % 100).isoformat()
    except ValueError:
        return None


def write_typed(move: Typed) -> Fields:
    entry: dict[str, object] = {"typed": move.box.value, "points": move.points}
    if move.sheet is not None:
        entry["sheet"] = move.sheet
    return entry | {"extra_yahtzee": True} if move.is_extra_yahtzee else entry


def write_sheet(sheet: Sheet) -> SavedSheet:
    boxes = {box.value: points for box, points in sheet.boxes.items()}
    return {"boxes": boxes, "yahtzee_bonuses": sheet.yahtzee_bonuses}


def _read_sheet(value: object, rules: Rules) -> Sheet:
    saved = fields(value, msg("a sheet"), ["boxes", "yahtzee_bonuses"])
    check_points(saved)
    return Sheet.of_layout(rules.layout, rules.joker, **saved)
