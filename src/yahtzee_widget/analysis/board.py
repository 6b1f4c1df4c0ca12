"""The position on an analysis board, and the link that holds it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import cast
from urllib.parse import parse_qsl, urlencode

from ..engine.boxes import CLASSIC, Box, Layout
from ..engine.dice import Dice, read_dice
from ..engine.errors import refusal
from ..engine.house_rules import read_layout
from ..engine.joker import JokerRule, read_joker_rule, usual_joker
from ..engine.rules import Rules
from ..engine.sheet import read_filled
from ..engine.values import number_given, quoted
from ..games.links import game_of, rules_tail
from ..games.parameters import BOARD_RULES, read_flag
from ..games.sheets import Sheet, rules_in


@dataclass(frozen=True)
class Board:
    """A position. People set its fields one at a time, so together they may be impossible."""

    dice: Dice = (1, 1, 6, 6, 6)
    rolls_left: int = CLASSIC.rolls - 1
    boxes: Mapping[Box, int] = field(default_factory=dict)
    bonuses: int = 0
    joker: JokerRule = "forced"
    # A total to beat. Without one, choices are ranked by points.
    target: int | None = None
    layout: Layout = CLASSIC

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
        return replace(self, target=Rules(self.joker, cast("int", text), layout=self.layout).target)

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
    filled = (f"{box.value}:{board.boxes[box]}" for box in layout.boxes if box in board.boxes)
    rules = rules_tail(Rules(usual_joker(layout), layout=layout))
    changes = dict(parse_qsl(rules[1:]))
    game = changes.pop("game", CLASSIC.name)
    optional = {
        "game": game != CLASSIC.name and game,
        "sheet": ",".join(filled),
        "bonuses": board.bonuses,
        "joker": board.joker != usual_joker(layout) and board.joker,
        "target": "" if board.target is None else str(board.target),
    }
    parts: dict[str, object] = {"analyse": 1}
    parts |= {name: value for name, value in optional.items() if value}
    parts["rolls_left"] = board.rolls_left
    changes["dice"] = "".join(map(str, board.dice))
    # Packed rules may be too long for a server, so they stay in the fragment.
    joint = "#" if rules.startswith("#") else "&"
    return f"?{urlencode(parts, safe=',:')}{joint}{urlencode(changes, safe=',:')}"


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
    board = board.with_target(parameters.get("target", ""))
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


def _linked_rules(parameters: dict[str, str]) -> Rules:
    """They are written as in a link to a game, except that `game` must name a sheet."""
    given = {name: parameters[name] for name in BOARD_RULES if name in parameters}
    read_layout(given.get("game", CLASSIC.name).strip().casefold())
    return rules_in(game_of(given))
