"""Questions and answers as SCORM's cmi.interactions, whose texts have strict limits."""

import re
import unicodedata

Values = dict[str, str]

_LONGEST_TEXT = 255
# A gradebook makes it a column's heading.
_LONGEST_ID = 60


def declared(number: int, name: str, kind: str) -> Values:
    """A platform takes interactions only in order, so every visit begins by naming them all."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    identifier = "_".join(re.findall("[0-9A-Za-z]+", letters))[:_LONGEST_ID].rstrip("_")
    return _at(number, {"id": identifier, "type": kind})


def answered(number: int, response: str, result: str, right: str = "") -> Values:
    """A response that is no longer known is left as the platform has it."""
    texts = {"correct_responses.0.pattern": right, "student_response": response, "result": result}
    return _at(number, {name: _fitted(text) for name, text in texts.items() if text})


def _at(number: int, values: Values) -> Values:
    return {f"cmi.interactions.{number}.{name}": value for name, value in values.items()}


def _fitted(text: str) -> str:
    """A platform counts in UTF-16."""
    return text.encode("utf-16-le", "replace")[: 2 * _LONGEST_TEXT].decode("utf-16-le", "ignore")
