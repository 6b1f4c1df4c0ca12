"""The types of the state that a quiz sends to the front end."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ..runtime.protocol import Words
from ..table.protocol import BoxLabel, CardState, Focus, GameTraits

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
    "code",
]
Outcome = Literal["first", "later", "shown", "wrong", "open"]
Mode = Literal["practice", "test"]
Given = int | float | str | Sequence[int] | Sequence[str] | None


# The MathML that may be drawn. "binom" is ours: a fraction with brackets and no line.
MathTag = Literal[
    "binom", "menclose", "merror", "mfrac", "mi", "mmultiscripts", "mn", "mo", "mover", "mpadded",
    "mphantom", "mroot", "mrow", "ms", "mspace", "msqrt", "mstyle", "msub", "msubsup", "msup",
    "mtable", "mtd", "mtext", "mtr", "munder", "munderover",
]  # fmt: skip
MathAttribute = Literal[
    "accent", "columnalign", "display", "displaystyle", "fence", "form", "linethickness", "lspace",
    "mathvariant", "maxsize", "minsize", "movablelimits", "rspace", "scriptlevel", "stretchy",
    "width",
]  # fmt: skip


class _MathAttributes(TypedDict, total=False):
    attributes: dict[str, str]
    """Each name is a `MathAttribute`."""


class MathNode(_MathAttributes):
    tag: MathTag
    children: "list[MathNode | str]"


class Drawn(TypedDict, total=False):
    """A piece of text that is drawn: either dice, or maths with a label for screen readers."""

    dice: Sequence[int]
    maths: MathNode
    label: str


Piece = str | Drawn
# A teacher's text: a plain string, or its pieces if it has maths or dice.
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
    """The learner has made the move that ends this try."""
    focus: Focus | None
    """The part of the board to show. Null if the task needs only the dice."""


class FindingState(TypedDict):
    text: str
    dice: Sequence[int]


class CodeState(TypedDict):
    findings: list[FindingState]
    source: str


class ExerciseExtras(TypedDict, total=False):
    """What a kind of question draws besides its task and its dice."""

    notes: list[str]
    """What a learner needs to know about the rules."""
    boxes: list[ExerciseBox]
    upper: int | None
    """The upper total. Null if the sheet has no upper bonus."""
    cards: list[ExerciseCard]
    options: list[Rich]
    simulation: SimulationState
    table: TaskState
    code: CodeState


class ExerciseState(ExerciseExtras):
    input: Input
    text: Rich
    task: Rich
    dice: Sequence[int]
    open: bool
    answer: Given
    """The latest answer, or the right one after Show me. Null if there is none."""
    attempts: int
    reason: Rich
    hint: str
    request: str
    """Asks for the answer in another form, at no cost. It is shown in place of `reason`."""


class SummaryLine(TypedDict):
    task: Rich
    dice: Sequence[int]
    """The dice that the question is about."""
    answer: Rich
    """Empty while the exercise is open. In a test, it is the pupil's own, right or wrong."""
    open: bool


class TestState(TypedDict):
    answered: list[bool]
    handed_in: bool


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
    """In endless puzzles, how many in a row have just been right first time."""
    picker: PickerState | None
    """Null unless the player may pick the topic and the level."""
    test: TestState | None
    """Null in practice."""
    order_is_new: bool
    """The pupil's own order isn't stored yet, so the page should send `keep_order`."""
    place: int
    """This and the state's lists go by the pupil's order."""
    outcomes: list[Outcome]
    """How each exercise has gone since the last restart. In a test, all are open."""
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
    mark: int | None
    """Null until a test is handed in."""
    solved: list[bool]
    attempts: list[int]
