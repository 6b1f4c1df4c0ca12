"""The parts of a document, read so that a refusal says which one is at fault."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from ..engine.errors import UnavailableError, YahtzeeError
from ..files.versions import NewerError
from ..i18n import Text

Given = TypeVar("Given")
Part = TypeVar("Part")


def read_each(
    given: Iterable[Given], read: Callable[[Given], Part], blame: Callable[[int, Text], Text]
) -> list[Part]:
    """`blame` words a refusal, from the part's number and its problem."""
    parts = []
    for number, one in enumerate(given, 1):
        try:
            parts.append(read(one))
        except (UnavailableError, NewerError):
            raise  # Nothing is wrong with the part.
        except YahtzeeError as error:
            raise YahtzeeError(blame(number, error.message)) from None
    return parts
