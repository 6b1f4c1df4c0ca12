"""Messages with named arguments, and the ways to put several together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from .language import Language, Text


@dataclass(slots=True, repr=False)
class Message(Text):
    """An English sentence or label, and the values of its `{names}`, which may be texts too."""

    english: str
    arguments: Mapping[str, Any]
    # The English for any `count` but 1.
    many: str | None = None
    # Distinguishes, for translators, two messages with the same English.
    context: str | None = None

    def said_in(self, language: Language) -> str:
        count = 1 if self.many is None else self.arguments["count"]
        values = {name: _value(value, language) for name, value in self.arguments.items()}
        if language.catalogue is not None:
            template = language.catalogue.template(self.english, self.many, self.context, count)
            if self.arguments.get("player") == "You":
                template = language.catalogue.to_you(self.english) or template
            try:
                return template.format_map(values)
            except (LookupError, ValueError, AttributeError):
                pass  # A stale translation names arguments that are gone.
        return (self.english if self.many is None or count == 1 else self.many).format_map(values)


def msg(english: str, /, **arguments: object) -> Message:
    return Message(english, arguments)


def msg_in(context: str, english: str, /, **arguments: object) -> Message:
    return Message(english, arguments, context=context)


def plural(one: str, many: str, /, *, count: int, **arguments: object) -> Message:
    return Message(one, {"count": count, **arguments}, many)


def listed(items: Iterable[object]) -> Text:
    """As in "1, 2 and 3"."""
    *most, last = [*items] or [msg("nothing")]
    return msg("{items} and {last}", items=joined(most), last=last) if most else joined([last])


def either(items: Iterable[object]) -> Text:
    """As in "1, 2 or 3"."""
    *most, last = [*items] or [msg("nothing")]
    return msg("{items} or {last}", items=joined(most), last=last) if most else joined([last])


def joined(items: Iterable[object], separator: str = ", ") -> Text:
    return _Joined(tuple(items), separator)


def sentences(*parts: Text | str | None) -> Text:
    """Whole sentences, one after another. None is left out."""
    return _Joined(tuple([part for part in parts if part]), " ")


def verbatim(words: str) -> Text:
    """A user's own words, which are the same in every language."""
    return _Verbatim(words)


def capitalised(text: Text) -> Text:
    return _Capitalised(text)


@dataclass(slots=True, repr=False)
class _Joined(Text):
    parts: tuple[object, ...]
    separator: str

    def said_in(self, language: Language) -> str:
        return self.separator.join(map(language, self.parts))

    def __bool__(self) -> bool:
        return bool(self.parts)


@dataclass(slots=True, repr=False)
class _Verbatim(Text):
    words: str

    def said_in(self, language: Language) -> str:
        return self.words


@dataclass(slots=True, repr=False)
class _Capitalised(Text):
    text: Text

    def said_in(self, language: Language) -> str:
        words = language(self.text)
        return words[:1].upper() + words[1:]


_MARKS = {
    ".": msg_in("decimal mark", "."),
    ",": msg_in("between thousands", ","),
    "%": msg_in("after a percentage", "%"),
}


@dataclass(slots=True)
class _Figure:
    """A number that takes its format from the message, and its marks from the language."""

    number: float
    language: Language

    def __format__(self, how: str) -> str:
        marks = {ord(mark): self.language(own) for mark, own in _MARKS.items()}
        return format(self.number, how).translate(marks)


def _value(value: Any, language: Language) -> object:
    kind = type(value)
    if kind is int or kind is float:
        return value if language.catalogue is None else _Figure(value, language)
    return value if kind is not str and isinstance(value, int | float) else language(value)
