"""A class's results, on the teacher's page."""

from typing import TypedDict

from ...quiz.protocol import Outcome, Rich


class SentFile(TypedDict):
    name: str
    data: str
    """In base64."""


class PupilState(TypedDict):
    name: str
    note: str
    files: list[str]
    suggestions: list[str] | None
    """Who on the class list this may be. Null if matched, or if there is no list."""


class QuestionState(TypedDict):
    wording: Rich
    label: str
    """The wording as plain text."""
    pupils: int
    first: int
    """How many were right at the first try."""
    wrong: Rich | None
    given_by: int


class AnsweredState(TypedDict):
    outcome: Outcome
    answers: list[Rich]
    source: str
    """The pupil's code, if the exercise is answered with code."""


class QuizLine(TypedDict):
    pupil: int
    """An index into `pupils`."""
    mark: int
    solved: int
    shown: int
    restarts: int
    questions: list[AnsweredState]


class QuizWork(TypedDict):
    """A quiz or a lesson."""

    title: str
    has_code: bool
    is_all_test: bool
    """No question had a second try, as a lesson's practice questions would."""
    average: float
    questions: list[QuestionState]
    lines: list[QuizLine]
    missing: list[str]


class GameLine(TypedDict):
    pupil: int
    total: int
    finished: bool
    practice: bool
    luck: float | None
    cost: float | None


class GameWork(TypedDict):
    title: str
    note: str
    """Why the lines have no luck and cost, if the coach can't solve the rules."""
    average: float | None
    """Of the finished games' totals. Null if there are none."""
    lines: list[GameLine]
    missing: list[str]


class ClassState(TypedDict):
    pupils: list[PupilState]
    quizzes: list[QuizWork]
    games: list[GameWork]
    absent: list[str]
    """The pupils on the class list who handed in nothing."""
    problems: dict[str, str]
    csv: dict[str, str]
    """The results as CSV, by separator."""
    gradebook: str | None
    """The class list with the marks, as CSV."""


class ClassListState(TypedDict):
    file: str
    """Empty if no list is in use."""
    choices: list[str]
    """The files that could be a class list."""
    problem: str
    first_rows: list[list[str]]
    """Shown so that the teacher can choose the columns that hold the names."""
    has_headings: bool
    name_columns: list[int]
    """The columns that hold the names, counted from 0."""
    pupils: list[str]


class ReadingAnswer(TypedDict):
    share: float
    """How much has been read, up to 1."""
    with_codes: list[str]
    """The files in which codes have been found."""


class ClassAnswer(TypedDict):
    class_list: ClassListState
    results: ClassState
