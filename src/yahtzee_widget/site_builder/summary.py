"""Tells the teacher what is published and what is left out."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath

from .names import shown
from .selection import Selection, why_barred

_MOST_ALIKE = 4
_MOST_LINES = 15


def report(selection: Selection) -> str:
    """Every published file is named, since one that is private mustn't hide in a count."""
    lines = [f"Published from {selection.folder}, for anyone to read:"]
    lines += [f"  {name}" for name in selection.files]
    left_out = selection.left_out
    barred = {name for name in left_out if why_barred(selection.folder, name)}
    private = selection.private.intersection(left_out)
    for heading, names in [
        ("Left out, as they look like answers or pupils' work (--include NAME adds one):", private),
        ("Left out (--include PATTERN adds files):", {*left_out} - barred - private),
        ("Left out, as links that lead out of the folder or to a hidden file:", barred),
    ]:
        if names:
            lines += [heading, *(f"  {line}" for line in shortened(names))]
    return "\n".join(lines)


def shortened(names: Iterable[str]) -> list[str]:
    """Many files in one folder, or of one type at the top, take one line."""
    groups = defaultdict(list)
    for name in sorted(names, key=lambda name: ("/" in name, name)):
        top, slash, _ = name.partition("/")
        groups[f"{top}/" if slash else f"*{PurePosixPath(name).suffix}"].append(name)
    lines: list[tuple[str, int]] = []
    for group, alike in groups.items():
        if len(alike) <= _MOST_ALIKE:
            lines += [(shown(name), 1) for name in alike]
        else:
            line = f"{shown(group)} ({len(alike)} files, such as {shown(alike[0])})"
            lines.append((line, len(alike)))
    if lines[_MOST_LINES + 1 :]:
        more = sum(count for _, count in lines[_MOST_LINES:])
        lines[_MOST_LINES:] = [(f"and {more} more files", more)]
    return [line for line, _ in lines]
