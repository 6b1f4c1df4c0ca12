"""What the actions of a challenge between friends return."""

from typing import TypedDict


class Sending(TypedDict):
    refusal: str
    """Why this game can't be a challenge."""
    name: str
    """Who sends it. Without a name there is no link."""
    about: str
    link: str


class SendingAnswer(TypedDict):
    sending: Sending


class Invitation(TypedDict):
    title: str
    about: list[str]
    is_own: bool
    """The sender's game was played in this browser."""


class InvitationAnswer(TypedDict):
    invitation: Invitation


class SideTurn(TypedDict):
    box: str
    points: int
    """All that the turn added, bonuses included."""


class SideReview(TypedDict):
    luck: float
    cost: float
    mistakes: int
    worst: str


class Side(TypedDict):
    name: str
    total: int
    practice: str
    review: SideReview | None
    turns: list[SideTurn]


class Comparison(TypedDict):
    outcome: str
    sides: list[Side]
    note: str
    """What luck and mistakes mean, or why there are none."""
    link: str
    is_own: bool
    """The friend's game was played here, so the link is one to send back."""


class ComparisonAnswer(TypedDict):
    comparison: Comparison
