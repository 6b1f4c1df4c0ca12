"""The dice lab as a Jupyter widget."""

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from typing import Any, SupportsIndex

from ..dice_lab.chart import title_of
from ..dice_lab.controller import DiceController
from ..dice_lab.lab import Lab
from ..engine.errors import YahtzeeError
from ..engine.tracebacks import hiding_our_frames
from ..files.rows import Tabular
from .synced import StateTrait, SyncedWidget, script


class Dice(SyncedWidget, Tabular):
    """A lab: roll `count` dice, from 1 to 10, of 2 to 20 `sides`, and tally a `measure` of them.

    `measure` is `sum`, `max`, `min`, "range", "ones", "sixes", "alike", "different" or "run", or
    your own function of the dice, which gets them from left to right. One `seed` always gives the
    same rolls. With `chart` False there are only the dice. `language` is a code like "de".

    `count`, `sides`, `measure` and `chart` are traits that can be set. Each choice of the first
    three has its own dice and tally, which come back with it.

    The traits `values` and `held` have an entry for each die, and can be set. `tally` has the count
    of each outcome so far, and setting it to `{}` clears it. Held dice stay as they lie, and each
    way of holding has its own tally and its own exact chances.

    >>> dice = Dice(2, seed=1)
    >>> last = dice.roll(times=100)
    >>> sum(dice.tally.values()), dice.exact[7]
    (100, Fraction(1, 6))
    """

    _esm = script("dice.js")
    controller: DiceController

    count = StateTrait[int]().tag(sync=True)
    sides = StateTrait[int]().tag(sync=True)
    # A built-in measure's name, or a user's function, which the front end gets as "".
    measure = StateTrait[Callable[[tuple[int, ...]], Hashable] | str]().tag(
        sync=True, to_json=lambda measure, _: "" if callable(measure) else measure
    )
    chart = StateTrait[bool]().tag(sync=True)
    values = StateTrait[tuple[int, ...]]().tag(sync=True)
    held = StateTrait[tuple[bool, ...]]().tag(sync=True)
    tally = StateTrait[dict[Any, int]]()

    @hiding_our_frames
    def __init__(
        self,
        count: SupportsIndex = 2,
        sides: SupportsIndex = 6,
        seed: SupportsIndex | None = None,
        measure: Callable[[tuple[int, ...]], Hashable] | str = sum,
        *,
        chart: bool = True,
        language: str | None = None,
    ) -> None:
        super().__init__(DiceController(Lab(count, sides, seed, measure, chart)), language)

    @hiding_our_frames
    def roll(self, times: SupportsIndex = 1) -> tuple[int, ...]:
        """Throw the dice that aren't held, up to a million `times`, and return the last roll.

        >>> dice = Dice(3, sides=20)
        >>> dice.roll(times=10) == dice.values
        True
        """
        with self.controller.changing() as lab:
            lab.roll(times)
        return lab.values

    @property
    def exact(self) -> dict[Any, Fraction]:
        """The chance of each outcome, with the held dice as they lie.

        With your own measure, it raises `YahtzeeError` if they can fall in over a million ways.
        """
        lab = self.controller.lab
        if lab.exact is None:
            raise YahtzeeError(lab.too_many_ways, code="too_large")
        return dict(lab.exact)

    @property
    def rows(self) -> list[dict[str, object]]:
        """A dict for each `outcome`, with its `count`, its `share` and its `exact` chance."""
        return self.controller.lab.rows()

    def _own_traits(self) -> Mapping[str, object]:
        lab = self.controller.lab
        work = {"values": lab.values, "held": lab.held, "tally": lab.tally}
        return {**lab.settings, "chart": lab.has_chart, **work}

    def __repr__(self) -> str:
        return f"<Dice: {title_of(self.controller.lab)}>"
