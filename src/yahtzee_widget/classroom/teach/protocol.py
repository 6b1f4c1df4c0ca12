"""The types of the data that the teacher's page and its Python exchange."""

from typing import Literal, TypedDict

from ...engine.house_rules import HouseRules
from ...games.formats.kinds import SavedSheet
from ...quiz.protocol import Mode
from ...runtime.protocol import Runtime, Words

Field = Literal[
    "question", "options", "value", "tolerance", "why", "dice", "maybe_dice", "box", "points",
    "rolls_left", "sheet", "centre", "homes", "goal", "text",
]  # fmt: skip


class _OnLayout(TypedDict, total=False):
    layout: str | HouseRules
    """Left out for the classic sheet."""


class DraftSheet(SavedSheet, _OnLayout):
    joker: str


class DraftOption(TypedDict):
    text: str
    is_right: bool
    why: str


class DraftHome(TypedDict):
    box: str
    mark: list[int]
    name: str


class DraftGoal(TypedDict):
    """The goal is to score any of `boxes`. If that is empty, it is to hold these dice and roll."""

    boxes: list[str]
    held: list[int]


class DraftMarks(TypedDict, total=False):
    """The `Offerings.marks` that each number was typed with. The default is the page's."""

    value: str
    tolerance: str


class _DraftFields(_OnLayout, total=False):
    question: str
    options: list[DraftOption]
    value: str
    tolerance: str
    marks: DraftMarks
    why: str
    dice: list[int]
    maybe_dice: list[int] | None
    box: str
    points: int | None
    rolls_left: int
    sheet: DraftSheet
    centre: list[str]
    homes: list[DraftHome]
    goal: DraftGoal
    text: str
    staged: dict[str, object]
    """The arguments of a task that was made in Python, which the form can't change."""


class DraftExercise(_DraftFields):
    """An exercise as its form holds it, finished or not. It has only the fields of its kind."""

    kind: str


class _DraftSettings(TypedDict, total=False):
    mode: Mode
    shuffle: bool


class Draft(_DraftSettings):
    title: str
    exercises: list[DraftExercise]


class DraftKind(TypedDict):
    label: str
    about: str
    fields: list[Field]
    blank: DraftExercise


class Named(TypedDict):
    name: str
    label: str


class StagedBox(Named):
    points: list[int]
    """Every score that the box can hold."""


class StagedLayout(TypedDict):
    """What the forms need to know of some rules."""

    layout: str | HouseRules
    boxes: list[StagedBox]
    joker: str
    """The usual joker rule for this sheet."""
    rolls: int


class StagedAnswer(TypedDict):
    staged: StagedLayout


class NamedLayout(Named, StagedLayout):
    """A named game."""


class ClassGameKind(Named):
    sheet: str
    """The named game from which its house rules start."""


class ReadyMade(TypedDict):
    about: str
    draft: Draft


class Offerings(TypedDict):
    """All that the forms offer."""

    kinds: dict[str, DraftKind]
    layouts: list[NamedLayout]
    """The classic sheet comes first."""
    cards: list[Named]
    games: list[ClassGameKind]
    jokers: list[Named]
    topics: list[Named]
    difficulties: list[Named]
    measures: list[Named]
    ready_made: list[ReadyMade]
    most_exercises: int
    marks: str
    """The language's decimal mark, and then its mark between thousands."""


class TeachData(TypedDict):
    """Written into the teacher's page."""

    runtime: Runtime
    words: Words
    offerings: Offerings


class Handout(TypedDict):
    """A quiz, a game, a lab or a lesson, ready to give to a class."""

    link: str
    frame: str
    document: str
    note: str
    """What the teacher should know before giving it out."""
    left_out: list[str]
    """For each unfinished question of a quiz: that it is left out, and why."""


class HandoutAnswer(TypedDict):
    handout: Handout


class CheckedExercise(TypedDict):
    task: str
    answer: str
    accepted: str
    """Which other answers are right."""
    problem: str


class CheckAnswer(TypedDict):
    checked: list[CheckedExercise]
    is_solving: bool
    """The coach hasn't finished with some house rules, so the page should ask again."""


class DraftAnswer(TypedDict):
    draft: Draft


class OpenedAnswer(DraftAnswer):
    unopened: list[str]
    """The problem with each question that had to be left out of the draft."""
