"""What the front end may ask about a challenge. The work is imported only when it is asked for."""

from ...runtime.actions import Intentions
from .protocol import ComparisonAnswer, InvitationAnswer, SendingAnswer
from ..table import Table

CHALLENGE_INTENTIONS = Intentions[Table]()


@CHALLENGE_INTENTIONS.add("reading")
def send_challenge(table: Table, address: str, seat: int, name: str | None) -> SendingAnswer:
    """With no `name`, it goes under the seat's own."""
    from .challenges import sending

    return {"sending": sending(table, address, seat, name)}


@CHALLENGE_INTENTIONS.add("reading")
def invitation(table: Table) -> InvitationAnswer:
    from .challenges import invitation_scene

    return {"invitation": invitation_scene(table)}


@CHALLENGE_INTENTIONS.add("change")
def accept_challenge(table: Table, name: str) -> None:
    from .challenges import accept

    accept(table, name)


@CHALLENGE_INTENTIONS.add("reading")
def compare(table: Table, address: str) -> ComparisonAnswer:
    from .comparison import comparison

    return {"comparison": comparison(table, address)}
