"""What a quiz shows."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ..runtime.protocol import BoxLabel, CardState, Words
from ..table.board_protocol import Focus
from ..table.protocol import GameTraits

# How the front end takes an answer.
Input = Literal[
    "number",
    "typed",
    "percent",
    "option",
    "options",
    "faces",
    "holds",
    "box",
    "boxes",
    "cards",
    "table",
]
Outcome = Literal["first", "later", "shown", "wrong", "open"]
Given = int | float | str | Sequence[int] | Sequence[str] | None


# MathML's elements, and "binom" for a fraction with brackets and no line.
MathTag = Literal[
    "mrow",
    "mi",
    "mn",
    "mo",
    "mtext",
    "mfrac",
    "binom",
    "msup",
    "msub",
    "msubsup",
    "msqrt",
    "mroot",
    "mover",
]


class MathNode(TypedDict):
    tag: MathTag
    children: "list[MathNode | str]"


class Drawn(TypedDict, total=False):
    """Dice, or else maths with its label."""

    dice: Sequence[int]
    maths: MathNode
    label: str


Piece = str | Drawn
# A teacher's text.
Rich = str | list[Piece]


class ExerciseBox(BoxLabel):
    filled: int | None
    offer: int | None


class _Owned(TypedDict, total=False):
    owner: str
    mark: Sequence[int]


class ExerciseCard(_Owned):
    card: CardState


class SimulationState(TypedDict):
    exact: float
    tries: int
    shares: list[float]


class TaskState(TypedDict):
    traits: GameTraits
    settled: bool
    """This try is over."""
    focus: Focus | None
    """Null if the dice are all that it needs."""


class ExerciseExtras(TypedDict, total=False):
    """What a kind of question draws besides its task and its dice."""

    boxes: list[ExerciseBox]
    upper: int
    house_rule: str
    cards: list[ExerciseCard]
    options: list[Rich]
    simulation: SimulationState
    table: TaskState


class ExerciseState(ExerciseExtras):
    input: Input
    text: Rich
    task: Rich
    dice: Sequence[int]
    open: bool
    answer: Given
    """The latest answer, or the right one once it has been shown."""
    attempts: int
    reason: Rich
    hint: str
    request: str
    """What is asked about an answer that cost no try. It takes the place of the `reason`."""


class SummaryLine(TypedDict):
    task: Rich
    dice: Sequence[int]
    attempts: int
    open: bool


class PickerState(TypedDict):
    topic: str
    level: str
    topics: dict[str, str]
    """Labels, by name."""
    levels: dict[str, str]
    best: int
    """The longest streak."""


class QuizState(TypedDict):
    kind: Literal["quiz"]
    revision: int
    title: str
    pupil: str
    single: bool
    endless: bool
    streak: int
    """Of endless puzzles, how many of the latest were right first time."""
    picker: PickerState | None
    """Null where the topic and the level are set."""
    place: int
    outcomes: list[Outcome]
    """Since the last restart."""
    mark: int
    """How many were right at the first try."""
    solved: int
    """How many were right in the end."""
    exercise: ExerciseState | None
    summary: list[SummaryLine] | None


class QuizTraits(TypedDict):
    _state: QuizState
    _words: Words


class QuizSummary(TypedDict):
    game: Literal["quiz"]
    id: str
    pupil: str
    title: str
    finished: bool
    mark: int
    solved: list[bool]
    attempts: list[int]
