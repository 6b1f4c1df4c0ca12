"""Every text that a player or a learner sees, ready to be said in any language.

Write the English where it is used, as a whole sentence with named arguments:

>>> left = plural("{count} roll left.", "{count} rolls left.", count=2)
>>> ENGLISH(sentences(msg("{player} is to play.", player="Ada"), left))
'Ada is to play. 2 rolls left.'

Babel finds the calls of `msg`, `msg_in`, `plural` and `refusal`, so their texts must be literals.
"""

from .language import ENGLISH, Language, Text
from .message import (
    Message,
    capitalised,
    either,
    joined,
    listed,
    msg,
    msg_in,
    plural,
    sentences,
    verbatim,
)

__all__ = [
    "ENGLISH",
    "Language",
    "Message",
    "Text",
    "capitalised",
    "either",
    "joined",
    "listed",
    "msg",
    "msg_in",
    "plural",
    "sentences",
    "verbatim",
]
