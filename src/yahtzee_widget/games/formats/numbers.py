"""Python may give a number as text or as an empty cell. A stored document may not."""

from collections.abc import Mapping

from ...files.documents import checked


def check_numbers(saved: Mapping[str, object], *names: str) -> None:
    """Each of these fields that is there holds a number, a list of numbers or null."""
    for name in names:
        value = saved.get(name)
        for number in value if isinstance(value, list) else [value]:
            if isinstance(number, str | float):
                checked(number, int, repr(name))


def check_points(sheet: Mapping[str, object]) -> None:
    checked(sheet["yahtzee_bonuses"], int, "'yahtzee_bonuses'")
    if isinstance(boxes := sheet["boxes"], Mapping):
        check_numbers(boxes, *boxes)
