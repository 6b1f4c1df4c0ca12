"""The position on an analysis board, and the link that holds it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import cast
from urllib.parse import urlencode

from ..engine.boxes import CLASSIC, Box, Layout
from ..engine.dice import Dice, read_dice
from ..engine.errors import refusal
from ..engine.house_rules import read_layout
from ..engine.joker import JokerRule, read_joker_rule, usual_joker
from ..engine.rules import Rules
from ..engine.sheet import read_filled
from ..engine.values import number_given, quoted
from ..games.parameters import read_flag
from ..games.sheets import Sheet

ROLLS_LEFT = range(CLASSIC.rolls)
# The possible counts of Yahtzee bonuses: each one fills a box other than the Yahtzee box.
BONUSES = range(len(CLASSIC.boxes))


@dataclass(frozen=True)
class Board:
    """A position. People set its fields one at a time, so together they may be impossible."""

    dice: Dice = (1, 1, 6, 6, 6)
    rolls_left: int = ROLLS_LEFT[-1]
    boxes: Mapping[Box, int] = field(default_factory=dict)
    bonuses: int = 0
    joker: JokerRule = "forced"
    # A total to beat. Without one, choices are ranked by points.
    target: int | None = None
    layout: Layout = CLASSIC

    def sheet(self) -> Sheet:
        """Raises `YahtzeeError` if no game could reach this sheet."""
        return Sheet.of_layout(self.layout, self.joker, self.boxes, self.bonuses)

    def with_layout(self, name: str) -> "Board":
        """Switches game. The dice stay, and so do the boxes that score the same in both games."""
        old, new = self.layout, read_layout(name)
        if new is old:
            return self
        alike = [box for box in self.boxes if box in new.boxes]
        boxes = {box: self.boxes[box] for box in alike if old[box].by_roll == new[box].by_roll}
        return Board(self.dice, self.rolls_left, boxes, joker=usual_joker(new), layout=new)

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


def read_target(text: str) -> int | None:
    """A total to beat, checked as `Rules` checks it. Blank text gives None."""
    return Rules(target=cast("int", text)).target


def board_tail(board: Board) -> str:
    """The link's query. The dice come last, so a link that was cut short is never misread."""
    layout = board.layout
    filled = (f"{box.value}:{board.boxes[box]}" for box in layout.boxes if box in board.boxes)
    optional = {
        "game": layout is not CLASSIC and layout.name,
        "sheet": ",".join(filled),
        "bonuses": board.bonuses,
        "joker": board.joker != usual_joker(layout) and board.joker,
        "target": "" if board.target is None else str(board.target),
    }
    parts: dict[str, object] = {"analyse": 1}
    parts |= {name: value for name, value in optional.items() if value}
    parts |= {"rolls_left": board.rolls_left, "dice": "".join(map(str, board.dice))}
    return "?" + urlencode(parts, safe=",:")


def linked_board(parameters: dict[str, str]) -> Board:
    if not read_flag(parameters, "analyse"):
        raise refusal("bad_link", "Write analyse=1 for an analysis board, or leave that part out.")
    layout = read_layout(parameters.get("game", CLASSIC.name).strip().casefold())
    if parameters.keys() <= {"analyse", "game"}:
        return Board().with_layout(layout.name)
    if "dice" not in parameters:
        raise refusal("bad_link", "It doesn't say what the dice show. Add a part like dice=44254.")
    board = Board(
        dice=read_dice(parameters["dice"]),
        rolls_left=read_count(
            parameters.get("rolls_left", Board.rolls_left), "rolls_left", ROLLS_LEFT
        ),
        bonuses=read_count(parameters.get("bonuses", 0), "bonuses", BONUSES),
        joker=read_joker_rule(parameters.get("joker", usual_joker(layout))),
        target=read_target(parameters.get("target", "")),
        layout=layout,
    )
    if not layout.has_jokers:
        # Refuse a joker rule, a target or bonuses here: this board has no controls to fix them.
        Rules(board.joker, layout=layout, target=board.target)
        board.sheet()
    for cell in filter(None, parameters.get("sheet", "").split(",")):
        name, _, text = cell.partition(":")
        if (points := number_given(text)) is None or layout.read_box(name) in board.boxes:
            raise refusal(
                "bad_link",
                "Its sheet should give each filled box once, like fours:12, not {value}.",
                value=quoted(cell),
            )
        board = board.with_box(name, points)
    return board
