"""The position on an analysis board, and the link that holds it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, cast
from urllib.parse import parse_qsl, urlencode

from ..coach.ranking import Decision
from ..engine.boxes import CLASSIC, Box, Layout
from ..engine.dice import Dice, positions_of, read_dice
from ..engine.errors import refusal
from ..engine.house_rules import read_layout
from ..engine.joker import JokerRule, read_joker_rule, usual_joker
from ..engine.moves import Move, Roll, Score, legal_rolls
from ..engine.players import MOST_PLAYERS
from ..engine.rules import Rules
from ..engine.sheet import read_filled
from ..engine.values import number_given, quoted
from ..games.links import game_of, rules_tail
from ..games.parameters import BOARD_RULES, read_flag
from ..games.sheets import Pad, Sheet, alone, rules_in

# In a link, a rival's sheet with no box filled.
_EMPTY = "empty"


class Rival(NamedTuple):
    boxes: Mapping[Box, int]
    bonuses: int


@dataclass(frozen=True)
class Board:
    """A position. People set its fields one at a time, so together they may be impossible."""

    dice: Dice = (1, 1, 6, 6, 6)
    rolls_left: int = CLASSIC.rolls - 1
    boxes: Mapping[Box, int] = field(default_factory=dict)
    bonuses: int = 0
    joker: JokerRule = "forced"
    # A total to beat. Without one, or rivals, moves are ranked by points.
    target: int | None = None
    layout: Layout = CLASSIC
    # These two come from the game that the position was taken from.
    rivals: tuple[Rival, ...] = ()
    played: Move | None = None

    @classmethod
    def of(cls, decision: Decision, played: Move | None) -> "Board":
        pad, dice, rolls_left, others = decision
        (sheet,), rules = pad.sheets, pad.rules
        rivals = tuple(Rival(one.sheets[0].boxes, one.sheets[0].yahtzee_bonuses) for one in others)
        own = sheet.boxes, sheet.yahtzee_bonuses, sheet.joker
        return cls(dice, rolls_left, *own, rules.target, rules.layout, rivals, played)

    def decision(self) -> Decision:
        """Raises `YahtzeeError` if no game could reach one of the sheets."""
        rules = Rules(self.joker, self.target, layout=self.layout)
        sheets = [Sheet.of_layout(self.layout, self.joker, *rival) for rival in self.rivals]
        pad, *rivals = (Pad((sheet,), rules) for sheet in (self.sheet(), *sheets))
        return Decision(pad, self.dice, self.rolls_left, tuple(rivals))

    @property
    def possible_rolls_left(self) -> range:
        return range(self.layout.rolls)

    @property
    def possible_bonuses(self) -> range:
        """Each Yahtzee bonus fills a box other than the Yahtzee box."""
        return range(len(self.layout.boxes) if self.layout.has_jokers else 1)

    def sheet(self) -> Sheet:
        """Raises `YahtzeeError` if no game could reach this sheet."""
        return Sheet.of_layout(self.layout, self.joker, self.boxes, self.bonuses)

    def with_layout(self, new: Layout) -> "Board":
        """Switches game. The dice stay, and so do the boxes that score the same in both games."""
        old = self.layout
        if new is old:
            return self
        alike = [box for box in self.boxes if box in new.boxes]
        boxes = {box: self.boxes[box] for box in alike if old[box].by_roll == new[box].by_roll}
        rolls_left = min(self.rolls_left, new.rolls - 1)
        return Board(self.dice, rolls_left, boxes, joker=usual_joker(new), layout=new)

    def with_joker(self, rule: str) -> "Board":
        """Checked as `Rules` checks it, since a sheet with no jokers has no control to fix it."""
        return replace(self, joker=Rules(read_joker_rule(rule), layout=self.layout).joker)

    def with_target(self, text: str) -> "Board":
        """Checked as `Rules` checks it. Blank text means no target."""
        target = Rules(self.joker, cast("int", text), layout=self.layout).target
        if target is not None and self.rivals:
            raise refusal("bad_rules", "A total to beat is for one player. Leave out the others.")
        return replace(self, target=target)

    def with_box(self, name: str, points: int | None) -> "Board":
        box = self.layout.read_box(name)
        others = {other: filled for other, filled in self.boxes.items() if other is not box}
        return replace(self, boxes=others | read_filled(self.layout, {box: points}))


def read_count(value: object, part: str, allowed: range) -> int:
    if (number := number_given(value)) is None or number not in allowed:
        raise refusal(
            "bad_argument",
            "Its {part} should be a whole number from {least} to {most}, not {value}.",
            part=part,
            least=allowed[0],
            most=allowed[-1],
            value=quoted(value),
        )
    return number


def board_tail(board: Board) -> str:
    """The link's tail. The dice come last, so a link that was cut short is never misread."""
    layout = board.layout
    rival_bonuses = [str(rival.bonuses) for rival in board.rivals]
    rules = rules_tail(Rules(usual_joker(layout), layout=layout))
    changes = dict(parse_qsl(rules[1:]))
    game = changes.pop("game", CLASSIC.name)
    optional = {
        "game": game != CLASSIC.name and game,
        "sheet": _written(layout, board.boxes),
        "bonuses": board.bonuses,
        "joker": board.joker != usual_joker(layout) and board.joker,
        "target": "" if board.target is None else str(board.target),
        "rivals": "/".join(_written(layout, rival.boxes) or _EMPTY for rival in board.rivals),
        "rival_bonuses": {*rival_bonuses} - {"0"} and "/".join(rival_bonuses),
        "played": _written_move(board),
    }
    parts: dict[str, object] = {"analyse": 1}
    parts |= {name: value for name, value in optional.items() if value}
    parts["rolls_left"] = board.rolls_left
    changes["dice"] = "".join(map(str, board.dice))
    # Packed rules may be too long for a server, so they stay in the fragment.
    joint = "#" if rules.startswith("#") else "&"
    return f"?{urlencode(parts, safe=',:/')}{joint}{urlencode(changes, safe=',:')}"


def _written(layout: Layout, boxes: Mapping[Box, int]) -> str:
    return ",".join(f"{box.value}:{boxes[box]}" for box in layout.boxes if box in boxes)


def _written_move(board: Board) -> str:
    if isinstance(move := board.played, Roll):
        faces = "".join(sorted(str(board.dice[place]) for place in move.held))
        return f"keep:{faces or 'none'}"
    return f"write:{move.box.value}" if isinstance(move, Score) else ""


def linked_board(parameters: dict[str, str]) -> Board:
    if not read_flag(parameters, "analyse"):
        raise refusal("bad_link", "Write analyse=1 for an analysis board, or leave that part out.")
    rules = _linked_rules(parameters)
    layout = rules.layout
    board = Board(rolls_left=layout.rolls - 1, joker=rules.joker, layout=layout)
    if parameters.keys() <= {"analyse", *BOARD_RULES}:
        return board
    if "dice" not in parameters:
        raise refusal("bad_link", "It doesn't say what the dice show. Add a part like dice=44254.")
    rolls_left = parameters.get("rolls_left", board.rolls_left)
    if not layout.has_jokers:
        Sheet(None, cast("int", parameters.get("bonuses", 0)), rules=rules)  # It refuses any bonus.
    board = replace(
        board,
        dice=read_dice(parameters["dice"]),
        rolls_left=read_count(rolls_left, "rolls_left", board.possible_rolls_left),
        bonuses=read_count(parameters.get("bonuses", 0), "bonuses", board.possible_bonuses),
    )
    board = board.with_joker(parameters.get("joker", board.joker))
    board = replace(
        board,
        boxes=_linked_boxes(layout, parameters.get("sheet", "")),
        rivals=_linked_rivals(board, parameters),
    )
    board = board.with_target(parameters.get("target", ""))
    return replace(board, played=_linked_move(board, parameters.get("played", "")))


def _linked_boxes(layout: Layout, text: str) -> dict[Box, int]:
    boxes: dict[Box, int] = {}
    for cell in filter(None, text.split(",")):
        name, _, number = cell.partition(":")
        if (points := number_given(number)) is None or layout.read_box(name) in boxes:
            raise refusal(
                "bad_link",
                "Its sheet should give each filled box once, like fours:12, not {value}.",
                value=quoted(cell),
            )
        boxes |= read_filled(layout, {layout.read_box(name): points})
    return boxes


def _linked_rivals(board: Board, parameters: dict[str, str]) -> tuple[Rival, ...]:
    sheets = [*filter(None, parameters.get("rivals", "").split("/"))]
    bonuses = [*filter(None, parameters.get("rival_bonuses", "").split("/"))] or ["0"] * len(sheets)
    if len(sheets) >= MOST_PLAYERS or len(bonuses) != len(sheets):
        raise refusal(
            "bad_link", "It should have at most five rivals, and rival_bonuses for all or for none."
        )
    return tuple(
        Rival(
            _linked_boxes(board.layout, "" if sheet == _EMPTY else sheet),
            read_count(count, "rival_bonuses", board.possible_bonuses),
        )
        for sheet, count in zip(sheets, bonuses, strict=True)
    )


def _linked_move(board: Board, text: str) -> Move | None:
    if not text:
        return None
    verb, _, what = text.partition(":")
    move: Move | None = None
    if verb == "write":
        move = Score(board.layout.read_box(what))
    elif verb == "keep" and board.rolls_left:
        move = Roll(positions_of(() if what == "none" else what, board.dice))
    if move not in [
        *legal_rolls(board.dice, board.rolls_left),
        *alone(board.sheet()).moves(board.dice),
    ]:
        raise refusal(
            "bad_link",
            "Its played should be a move in this position, like keep:66 or write:chance, "
            "not {value}.",
            value=quoted(text),
        )
    return move


def _linked_rules(parameters: dict[str, str]) -> Rules:
    """They are written as in a link to a game, except that `game` must name a sheet."""
    given = {name: parameters[name] for name in BOARD_RULES if name in parameters}
    read_layout(given.get("game", CLASSIC.name).strip().casefold())
    return rules_in(game_of(given))
