"""What the front end may ask about a challenge. The work is imported only when it is asked for."""

from ...runtime.actions import Actions
from ..table import Table
from .protocol import ComparisonAnswer, InvitationAnswer, SendingAnswer

CHALLENGE_ACTIONS = Actions[Table]()


@CHALLENGE_ACTIONS.add("reading")
def send_challenge(table: Table, address: str, seat: int, name: str | None) -> SendingAnswer:
    """With no `name`, it goes under the seat's own."""
    from .challenges import sending

    return {"sending": sending(table, address, seat, name)}


@CHALLENGE_ACTIONS.add("reading")
def invitation(table: Table) -> InvitationAnswer:
    from .challenges import invitation_state

    return {"invitation": invitation_state(table)}


@CHALLENGE_ACTIONS.add("change")
def accept_challenge(table: Table, name: str) -> None:
    from .challenges import accept

    accept(table, name)


@CHALLENGE_ACTIONS.add("reading")
def compare(table: Table, address: str) -> ComparisonAnswer:
    from .comparison import comparison

    return {"comparison": comparison(table, address)}
