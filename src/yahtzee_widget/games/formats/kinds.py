"""The kinds of game on offer, and a game's setup as plain data: `setup_of` and `start_from`.

The new-game panel, links and saves all describe a game by such a setup.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields as dataclass_fields
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypedDict, cast

from ...engine.boxes import CLASSIC, LAYOUTS, YACHT, YATZY, Layout
from ...engine.errors import refusal
from ...engine.house_rules import HouseRules, read_layout, write_layout
from ...engine.joker import usual_joker
from ...engine.mat import Mat, in_sheet_order
from ...engine.players import MOST_PLAYERS, read_players, seat_of
from ...engine.rules import USUAL_TARGET, Rules
from ...engine.values import quoted
from ...files.documents import checked, fields
from ...i18n import Text, either, msg
from ..decks import DeckEntry, check_numbers, entries, our_deck, start_on_mat
from ..record import SWITCHES, AnyRecord, GameRecord, TurnGame
from ..sheets import Pads, Sheet, has_head_start, rules_in, start_on_sheets

# JSON from outside, whose keys have been checked and whose values have not.
Fields = Mapping[str, Any]

# The name of a player who hasn't given one. Saves hold it, so it is the same in every language.
SOLO_NAME = "You"
BOT_LEVELS = ("beginner", "tips", "strongest", "champion")
# The fields of `Rules`, which a setup has under the same names.
RULE_NAMES = [field.name for field in dataclass_fields(Rules)]

_ANY_SEATS = range(1, MOST_PLAYERS + 1)
_SEEDED = ("bots", "seed", "first")


class SavedSheet(TypedDict):
    boxes: dict[str, int]
    yahtzee_bonuses: int


class Options(TypedDict, total=False):
    """The optional fields of a setup. A field that has its usual value is left out."""

    bots: dict[str, str]
    layout: str | HouseRules
    joker: str
    target: int
    real_dice: bool
    together: bool
    multipliers: Sequence[int]
    date: str
    sheets: dict[str, list[SavedSheet]]
    deck: list[DeckEntry]
    seed: int
    dice_seat: int
    first: str
    hints: bool
    undo: bool


class Setup(Options):
    """Everything that is decided before a game's first move."""

    game: str
    players: list[str]


class Kind(NamedTuple):
    """A game as the new-game panel, a link and the home page offer it."""

    name: str
    label: Text
    about: Text
    seats: range
    # What the panel or a link may set.
    options: tuple[str, ...]
    # The kind's name in a save.
    saved_as: str
    # Takes the options that were set, and returns the further ones that this kind implies.
    preset: Callable[[Fields], Options] = lambda _: {}


def _based_on(base: Layout) -> Callable[[Fields], Options]:
    """For a named game, whose house rules must start from its own sheet."""

    def preset(options: Fields) -> Options:
        layout = read_layout(options.get("layout", base.name))
        if layout.base is not base:
            raise refusal(
                "bad_rules",
                "These house rules are for {game}. Choose that game.",
                game=BY_LAYOUT[layout.base].label,
            )
        return named_layout(layout)

    return preset


def _triple(options: Fields) -> Options:
    rules = Rules.triple(multipliers=options.get("multipliers", (1, 1, 1)))
    return {"multipliers": rules.multipliers}


def _solo(options: Fields) -> Options:
    return {"target": checked(options.get("target", USUAL_TARGET), int, msg("the target"))}


def _daily(options: Fields) -> Options:
    """A daily challenge is a solo challenge whose seed is the date, as in 20261225."""
    try:
        day = date.fromisoformat(str(options.get("date")))
    except ValueError:
        day = date.min
    if day.year // 100 != 20:
        raise refusal(
            "bad_argument",
            "Give a date in this century, like 2026-12-25, not {value}.",
            value=quoted(options.get("date")),
        )
    return {"target": USUAL_TARGET, "seed": day.year * 10_000 + day.month * 100 + day.day}


_KINDS = (
    Kind(
        "classic",
        msg("Classic"),
        msg("Fill {boxes} boxes. The highest total wins.", boxes=len(CLASSIC.boxes)),
        _ANY_SEATS,
        (*_SEEDED, "layout", "joker", "real_dice"),
        saved_as="classic",
        preset=_based_on(CLASSIC),
    ),
    Kind(
        "triple",
        msg("Triple"),
        msg("Three sheets each, in {turns} turns.", turns=3 * len(CLASSIC.boxes)),
        _ANY_SEATS,
        (*_SEEDED, "layout", "joker", "real_dice", "together", "multipliers"),
        saved_as="triple",
        preset=_triple,
    ),
    Kind(
        "yatzy",
        msg("Yatzy"),
        msg("The Nordic game: {boxes} boxes, with pairs, and no joker.", boxes=len(YATZY.boxes)),
        _ANY_SEATS,
        (*_SEEDED, "layout", "real_dice"),
        saved_as="yatzy",
        preset=_based_on(YATZY),
    ),
    Kind(
        "yacht",
        msg("Yacht"),
        msg("The older game: {boxes} boxes, no bonus and no joker.", boxes=len(YACHT.boxes)),
        _ANY_SEATS,
        (*_SEEDED, "layout", "real_dice"),
        saved_as="yacht",
        preset=_based_on(YACHT),
    ),
    Kind(
        "free_for_all",
        msg("Free for All"),
        msg("Win cards, and steal your rivals'."),
        _ANY_SEATS[1:],
        (*_SEEDED, "deck"),
        saved_as="free_for_all",
    ),
    Kind(
        "solo",
        msg("Solo challenge"),
        msg("Alone, beat a target."),
        _ANY_SEATS[:1],
        (*_SEEDED, "layout", "joker", "target"),
        saved_as="classic",
        preset=_solo,
    ),
    Kind(
        "daily",
        msg("Daily challenge"),
        msg("Beat {target}, on the same dice as everyone today.", target=USUAL_TARGET),
        _ANY_SEATS[:1],
        ("date",),
        saved_as="classic",
        preset=_daily,
    ),
)
# By name, in the order that the new-game panel lists them.
KINDS = {kind.name: kind for kind in _KINDS}
FREE_FOR_ALL = KINDS["free_for_all"]
# The plain game on each built-in layout, which has the layout's name.
BY_LAYOUT = {layout: KINDS[layout.name] for layout in LAYOUTS}
# Every field that the new-game panel or a readable link may set.
FIELDS = sorted({"game", "players", *SWITCHES, *(name for kind in _KINDS for name in kind.options)})


def kind_of(game: TurnGame[Any]) -> Kind:
    if isinstance(game.record.now.board, Mat):
        return FREE_FOR_ALL
    rules = rules_in(game)
    if rules.target is not None:
        return KINDS["daily" if day_of(game) else "solo"]
    return KINDS["triple"] if rules.is_triple else BY_LAYOUT[rules.layout.base]


def sheet_of(kind: Kind | None) -> Layout:
    """The sheet from which a kind of game's house rules start."""
    return next((layout for layout, own in BY_LAYOUT.items() if own is kind), CLASSIC)


def day_of(game: TurnGame[Any]) -> str | None:
    """The date of a daily challenge, or None for any other game."""
    if game.seed // 10**6 != 20 or rules_in(game) != _daily_rules() or has_head_start(game):
        return None
    try:
        return date(game.seed // 10_000, game.seed // 100 % 100, game.seed % 100).isoformat()
    except ValueError:
        return None


@cache
def _daily_rules() -> Rules:
    """Not a constant, since checking a target scores every roll, which would slow each start."""
    return Rules(target=USUAL_TARGET)


def setup_of(game: TurnGame[Any]) -> Setup:
    """The game's whole setup, including its seed."""
    kind, record = kind_of(game), game.record
    setup: dict[str, object] = {"game": kind.name, "players": list(game.players)}
    if bots := record.bot_levels:
        setup["bots"] = bots
    setup |= _mat_options(game) if kind is FREE_FOR_ALL else _sheet_options(game)
    setup["seed"] = game.seed
    if record.first is not None:
        setup["first"] = game.players[record.first]
    return cast(Setup, setup | dict.fromkeys(sorted(record.switched_off), False))


def start_from(kind: Kind, setup: Fields) -> AnyRecord:
    """The record of a new game with this setup. Setups from every source are checked here."""
    players = read_players(checked(setup["players"], list, "'players'"))
    record = _start_mat(players, setup) if kind is FREE_FOR_ALL else _start_sheets(players, setup)
    record.bots = _read_bots(setup.get("bots", {}), players)
    is_on = {name: checked(setup.get(name, True), bool, repr(name)) for name in SWITCHES}
    record.switched_off = frozenset(name for name in SWITCHES if not is_on[name])
    return record


def _mat_options(game: TurnGame[Mat]) -> Options:
    if game.record.is_mat_fork:
        raise refusal(
            "not_supported",
            "A fork of Free for All can't be saved, linked or shown on a table. "
            "Use the game that it was forked from.",
        )
    dealt = game.record.positions[0].board
    deck = in_sheet_order(dealt.centre + dealt.deck + dealt.yahtzee_cards)
    return {} if deck == our_deck() else {"deck": entries(deck)}


def _start_mat(players: tuple[str, ...], setup: Fields) -> GameRecord[Mat]:
    # A deck must be a list here: text would be read as the path of a file.
    deck = checked(setup["deck"], list, "'deck'") if "deck" in setup else None
    for entry in deck or ():
        if isinstance(entry, dict):
            check_numbers(entry, "points", "copies")
    return start_on_mat(players, setup.get("seed"), setup.get("first"), deck)


def _sheet_options(game: TurnGame[Pads]) -> Options:
    rules, record = rules_in(game), game.record
    usual = _usual_rules(rules.layout)
    changed = {name: v for name, v in vars(rules).items() if v != getattr(usual, name)}
    options = cast(Options, {**named_layout(rules.layout), **changed})
    if day := day_of(game):
        options["date"] = day
    if record.dice_seat:
        options["dice_seat"] = record.dice_seat
    if has_head_start(game):
        options["sheets"] = write_pads(game.players, record.positions[0].board)
    return options


def _start_sheets(players: tuple[str, ...], setup: Fields) -> GameRecord[Pads]:
    layout = read_layout(setup.get("layout"))
    chosen = {name: setup[name] for name in RULE_NAMES if name in setup and name != "layout"}
    rules = replace(_usual_rules(layout), **chosen)
    starts: dict[str, object] = {name: {} for name in players}
    for name, sheets in checked(setup.get("sheets", {}), dict, "'sheets'").items():
        listing = checked(sheets, list, msg("a player's sheets"))[:4]
        starts[players[seat_of(name, players)]] = [_read_sheet(s, rules) for s in listing]
    record = start_on_sheets(starts, setup.get("seed"), rules, setup.get("first"))
    seat = record.dice_seat = checked(setup.get("dice_seat", 0), int, "'dice_seat'")
    if seat and (len(players) > 1 or rules.target is not None or not 0 < seat < MOST_PLAYERS):
        raise refusal(
            "damaged", "Its 'dice_seat' should be from 0 to 5, in a game for one with no target."
        )
    return record


@lru_cache(maxsize=64)
def _usual_rules(layout: Layout) -> Rules:
    return Rules(usual_joker(layout), layout=layout)


def named_layout(layout: Layout) -> Options:
    """The field with which a stored document gives its layout. Classic needs none."""
    return {} if layout is CLASSIC else {"layout": write_layout(layout)}


def write_pads(players: tuple[str, ...], pads: Pads) -> dict[str, list[SavedSheet]]:
    return {n: list(map(write_sheet, pad.sheets)) for n, pad in zip(players, pads, strict=True)}


def write_sheet(sheet: Sheet) -> SavedSheet:
    boxes = {box.value: points for box, points in sheet.boxes.items()}
    return {"boxes": boxes, "yahtzee_bonuses": sheet.yahtzee_bonuses}


def _read_sheet(value: object, rules: Rules) -> Sheet:
    saved = fields(value, msg("a sheet"), ["boxes", "yahtzee_bonuses"])
    check_points(saved)
    return Sheet(**saved, rules=rules)


def check_points(sheet: Mapping[str, object]) -> None:
    """Raises unless a stored sheet's points and bonuses are whole numbers."""
    checked(sheet["yahtzee_bonuses"], int, "'yahtzee_bonuses'")
    if isinstance(boxes := sheet["boxes"], Mapping):
        check_numbers(boxes, *boxes)


def _read_bots(value: object, players: tuple[str, ...]) -> dict[str, object]:
    """The level of each bot, by the name of its seat."""
    bots: dict[str, object] = {}
    for name, level in checked(value, dict, "'bots'").items():
        if level not in BOT_LEVELS:
            raise refusal(
                "bad_argument",
                "There is no bot called {name}. Choose {levels}.",
                name=quoted(level),
                levels=either(BOT_LEVELS),
            )
        bots[players[seat_of(name, players)]] = level
    return bots
