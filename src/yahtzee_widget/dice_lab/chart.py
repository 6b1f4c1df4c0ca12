"""A lab as plain data to draw: its dice, the bars of its chart, and the figures in words."""

from collections.abc import Hashable
from fractions import Fraction

from ..engine.dice import spelled
from ..i18n import Language, Text, listed, msg, plural, sentences
from .lab import Lab
from .protocol import DiceBar, DiceState

# Enough for the sum of ten twenty-sided dice, which has 191 outcomes.
MOST_BARS = 200
_LONGEST_OUTCOME = 24
# As many letters as fit side by side under a phone's chart.
_AXIS_LETTERS = 40


def title_of(lab: Lab) -> Text:
    return plural(
        "{measure}: {count} die with {sides} sides",
        "{measure}: {count} dice with {sides} sides",
        count=lab.count,
        measure=lab.measure.label,
        sides=lab.sides,
    )


def state_of(lab: Lab, revision: int, say: Language) -> DiceState:
    tally, exact, outcomes = lab.tally, lab.exact or {}, lab.outcomes
    rolls, notes = sum(tally.values()), [] if exact else [lab.too_many_ways]
    if len(outcomes) > MOST_BARS:
        notes.append(
            msg(
                "Only the {most} commonest of {count:,} outcomes are shown. The CSV has them all.",
                most=MOST_BARS,
                count=len(outcomes),
            )
        )
        # Rank by exact chance if it is known. Ranking by count would show only lucky outcomes.
        ranked = sorted(outcomes, key=lambda o: -(exact or tally).get(o, 0))
        commonest = set(ranked[:MOST_BARS])
        outcomes = [outcome for outcome in outcomes if outcome in commonest]
    bars = [_bar(o, tally.get(o, 0), rolls, exact.get(o), say) for o in outcomes]
    top = _top(max((max(bar["share"], bar["exact"] or 0) for bar in bars), default=0))
    _mark_ticks(bars)
    return {
        "kind": "dice",
        "revision": revision,
        "title": say(title_of(lab)),
        "measure": say(lab.measure.label),
        "sides": lab.sides,
        "has_chart": lab.has_chart,
        "values": list(lab.values or [0] * lab.count),
        "held": list(lab.held),
        "thrown": lab.thrown,
        "rolls": rolls,
        "prompt": say(_prompt(lab)),
        "progress": say(_progress(lab)),
        "note": say(sentences(*notes)),
        "bars": bars,
        "top": top,
        "levels": [say(msg("{share:g}%", share=100 * top * part)) for part in (1, 0.5, 0)],
    }


def _bar(
    outcome: Hashable, count: int, rolls: int, exact: Fraction | None, say: Language
) -> DiceBar:
    share = count / rolls if rolls else 0.0
    chance: Text | str = ""
    if exact is not None:
        chance = _percent(float(exact))
        if 1 < exact.denominator < 100_000:  # A longer fraction tells nobody anything.
            chance = msg("{percent} ({fraction})", percent=chance, fraction=str(exact))
    return {
        "outcome": _named(outcome),
        "is_tick": False,
        "count": count,
        "share": share,
        "exact": None if exact is None else float(exact),
        "share_text": say(_percent(share)) if rolls else "",
        "exact_text": say(chance),
    }


def _named(outcome: Hashable) -> str:
    text = f"{outcome:g}" if isinstance(outcome, float) else str(outcome)
    return text if len(text) <= _LONGEST_OUTCOME else text[: _LONGEST_OUTCOME - 1] + "…"


def _percent(share: float) -> Text:
    """A percentage that is never rounded to 0% or 100%."""
    if 0 < share < 0.0001:
        return msg("<{share:.2%}", share=0.0001)
    if 0 < share < 0.01 or 0.99 < share < 1:
        return msg("{share:.2%}", share=min(share, 0.9999))
    return msg("{share:.1%}", share=share)


def _top(highest: float) -> float:
    """The top of the scale. It moves in coarse steps, so that it holds still as the bars settle."""
    steps = (0.001, 0.004, 0.01, 0.02, 0.04, 0.06, 0.1, 0.16, 0.2, 0.3, 0.4, 0.6, 0.8)
    return next((step for step in steps if step >= highest * 1.04 > 0), 1.0)


def _mark_ticks(bars: list[DiceBar]) -> None:
    """Labels as many bars as fit under the chart, at round numbers if the outcomes are numbers."""
    names = [bar["outcome"] for bar in bars]
    letters = sum(len(name) + 1 for name in names)
    step = next(n for n in (1, 2, 5, 10, 20, 50, 100, 200) if letters / n <= _AXIS_LETTERS)
    first = int(names[0]) if names and names[0].isdecimal() else 0
    for number, bar in enumerate(bars, first):
        bar["is_tick"] = number % step == 0


def _prompt(lab: Lab) -> Text:
    if not lab.values:
        return msg("Roll once, or many times at once.")
    if all(lab.held):
        return msg("Every die is held, so there is nothing to roll. Release one.")
    latest = msg(
        "The dice show {dice}. {measure}: {outcome}.",
        dice=spelled(lab.values),
        measure=lab.measure.label,
        outcome=_named(lab.measure.of(lab.values)),
    )
    if not any(lab.held):
        return latest
    held = listed(filter(None, lab.held_faces))
    return sentences(latest, msg("This tally is for holding {faces}.", faces=held))


def _progress(lab: Lab) -> Text:
    tally, exact = lab.tally, lab.exact
    if not (rolls := sum(tally.values())):
        return msg("No rolls yet.")
    done = plural("{count:,} roll.", "{count:,} rolls.", count=rolls)
    if not exact:
        return done
    outcome = max(exact, key=lambda o: abs(tally.get(o, 0) / rolls - exact[o]))
    furthest = msg(
        "Furthest off: {outcome} came up in {share} of them, and its chance is {chance}.",
        outcome=_named(outcome),
        share=_percent(tally.get(outcome, 0) / rolls),
        chance=_percent(float(exact[outcome])),
    )
    return sentences(done, furthest)
