"""Histograms and line charts as SVG, for notebooks that have no plotting library."""

import math
import textwrap
from collections import Counter
from collections.abc import Sequence

from .svg import CENTRED, FELT, INK, PAPER, RULED, document, label

# A chart is no wider than a phone, so that its words are never shrunk.
_WIDE, _LEFT, _RIGHT, _TOP = 332, 36, 314, 36
_LETTERS, _LINE = 42, 16
_RED, _PALE_FELT = "#b3301f", "#6fb08f"
_MOST_BARS = 50


def histograms(series: Sequence[tuple[str, Sequence[int]]]) -> str:
    """A histogram for each caption and its totals, on one scale, each with its mean marked."""
    low, high = (pick(pick(totals) for _, totals in series) for pick in (min, max))
    step = _round_step((high - low + 1) / _MOST_BARS)
    low, high = low // step * step, (high // step + 1) * step
    scale = (_RIGHT - _LEFT) / (high - low)
    plot_height = 130 if len(series) == 1 else 76
    parts, floor = [], 0
    for caption, totals in series:
        for line in textwrap.wrap(caption, _LETTERS):
            parts.append(label(12, floor + 22, line))
            floor += _LINE
        top, floor = floor + 18, floor + 18 + plot_height
        counts = Counter(total // step * step for total in totals)
        for start, count in counts.items():
            tall = max((floor - top) * count / max(counts.values()), 1)
            parts.append(
                f'<rect x="{_LEFT + (start - low) * scale:.1f}" y="{floor - tall:.1f}" '
                f'width="{step * scale - 1:.1f}" height="{tall:.1f}" fill="{FELT}"/>'
            )
        mean = _LEFT + (sum(totals) / len(totals) - low) * scale
        parts.append(f'<path d="M{mean:.1f} {top - 4}V{floor}" stroke="{_RED}" stroke-width="2"/>')
        parts.append(f'<path d="M{_LEFT} {floor}H{_RIGHT}" stroke="{INK}"/>')
    for tick in _ticks(low, high):
        x = round(_LEFT + (tick - low) * scale)
        parts.append(label(x, floor + 18, str(tick), 'text-anchor="middle"'))
    return _on_paper(floor + 30, "; ".join(caption for caption, _ in series), parts)


def line_chart(caption: str, values: Sequence[float], dotted: Sequence[int]) -> str:
    """The values in order, with a dot at each index in `dotted`."""
    floor = 180
    low, high = math.floor(min(values)) - 5, math.ceil(max(values)) + 5

    def height(value: float) -> int:
        return round(floor - (floor - _TOP) * (value - low) / (high - low))

    across = (_RIGHT - _LEFT) / max(len(values) - 1, 1)
    points = [(round(_LEFT + across * n), height(value)) for n, value in enumerate(values)]
    parts = [label(12, _TOP - 14, caption)]
    for tick in _ticks(low, high, most=5):
        parts.append(f'<path d="M{_LEFT} {height(tick)}H{_RIGHT}" stroke="{RULED}"/>')
        parts.append(label(_LEFT - 6, height(tick) + 4, str(tick), 'text-anchor="end"'))
    path = " ".join(f"{x},{y}" for x, y in points)
    parts.append(f'<polyline points="{path}" fill="none" stroke="{FELT}" stroke-width="2"/>')
    parts += [
        f'<circle cx="{points[n][0]}" cy="{points[n][1]}" r="4" fill="{_RED}"/>' for n in dotted
    ]
    return _on_paper(floor + 14, caption, parts)


def tally_chart(
    caption: str,
    bars: Sequence[tuple[str, float, float | None]],
    top: float,
    levels: Sequence[str],
    below: Sequence[str],
) -> str:
    """A bar chart. Each bar is a name, a share, and maybe an exact chance to draw as a line.

    `levels` labels the grid lines, from the share `top` down to 0. `below` is the text underneath.
    """
    heading = textwrap.wrap(caption, _LETTERS)
    parts = [label(12, 22 + _LINE * n, line) for n, line in enumerate(heading)]
    plot_height, left = 130, _LEFT + 10
    floor, wide = 24 + _LINE * len(heading) + plot_height, (_RIGHT - left) / max(len(bars), 1)
    for number, level in enumerate(levels):
        y = floor - plot_height + plot_height * number // (len(levels) - 1)
        parts.append(f'<path d="M{left} {y}H{_RIGHT}" stroke="{RULED}"/>')
        parts.append(label(left - 4, y + 4, level, 'text-anchor="end" font-size="11"'))
    for number, (name, share, chance) in enumerate(bars):
        x, tall = left + wide * number, plot_height * share / top
        parts.append(
            f'<rect x="{x + wide * 0.1:.1f}" y="{floor - tall:.1f}" width="{wide * 0.8:.1f}" '
            f'height="{tall:.1f}" fill="{_PALE_FELT}"/>'
        )
        if chance is not None:
            line = f"M{x:.1f} {floor - plot_height * chance / top:.1f}h{wide:.1f}"
            parts.append(f'<path d="{line}" stroke="{_RED}" stroke-width="2"/>')
        parts.append(label(round(x + wide / 2), floor + 15, name, f'{CENTRED} font-size="11"'))
    lines = [line for text in below for line in textwrap.wrap(text, _LETTERS + 4)]
    parts += [
        label(12, floor + 38 + _LINE * n, line, 'font-size="12"') for n, line in enumerate(lines)
    ]
    return _on_paper(floor + 34 + _LINE * len(lines), caption, parts)


def _on_paper(high: int, title: str, parts: list[str]) -> str:
    paper = f'<rect width="{_WIDE}" height="{high}" rx="10" fill="{PAPER}"/>'
    return document(_WIDE, high, title, paper + "".join(parts))


def _round_step(least: float) -> int:
    """The smallest of 1, 2, 5, 10, 20, 50 and so on that is at least `least`."""
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= least))


def _ticks(low: int, high: int, most: int = 6) -> range:
    step = _round_step((high - low) / most)
    return range(-(-low // step) * step, high + 1, step)
