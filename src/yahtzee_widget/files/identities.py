"""A document's id and start time, as they are read."""

import json
import re
from hashlib import sha256

from ..engine.errors import YahtzeeError
from ..engine.values import quoted
from ..i18n import msg
from .documents import checked


def read_id(value: object) -> str:
    if not re.fullmatch(r"[0-9A-Za-z_-]{1,40}", text := checked(value, str, "'id'")):
        raise YahtzeeError(
            msg("Its id should be up to 40 letters and digits, not {value}.", value=quoted(text))
        )
    return text


def read_time(value: object, name: str) -> str | None:
    """None where it isn't known."""
    return None if value is None else read_known_time(value, name)


def read_known_time(value: object, name: str) -> str:
    if not re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", checked(value, str, repr(name)), re.A):
        raise YahtzeeError(
            msg(
                "Its {field} should be a time like 2026-12-25T09:30:00Z, not {value}.",
                field=repr(name),
                value=quoted(value),
            )
        )
    return str(value)


def id_by_content(saved: object) -> str:
    """Version 1 has no id. This one is at least the same each time that a file is opened."""
    return sha256(json.dumps(saved, sort_keys=True).encode()).hexdigest()[:16]
