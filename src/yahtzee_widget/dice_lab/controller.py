"""A lab on a page: plain data to draw, and an action to roll, hold or clear."""

import copy
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar, Literal

from ..engine.errors import YahtzeeError
from ..engine.seeds import read_seed
from ..engine.values import named_items
from ..files.csv_text import as_csv
from ..i18n import ENGLISH, Language, Text, msg
from ..runtime.actions import Actions
from ..runtime.controller import Controller, words_of
from ..runtime.lesson_protocol import Staging
from ..runtime.protocol import FileAnswer
from .documents import document, lab_tail, linked_lab, read_lab, setup_of
from .lab import Lab
from .measures import BuiltIn
from .protocol import DiceSummary, DiceTraits
from .state import state_of, title_of

ACTIONS = Actions["DiceController"]()


class DiceController(Controller):
    actions = ACTIONS
    own_code: ClassVar[Literal["bot", "measure"]] = "measure"

    def __init__(self, lab: Lab, say: Language = ENGLISH) -> None:
        super().__init__(say)
        self.lab = lab
        self._state = state_of(lab, self.revision, say)

    @classmethod
    def from_document(cls, saved: object, say: Language) -> "DiceController":
        return cls(read_lab(saved), say)

    @classmethod
    def from_link(cls, parameters: dict[str, str], say: Language) -> "DiceController":
        return cls(linked_lab(parameters), say)

    @contextmanager
    def changing(self) -> Iterator[Lab]:
        """Gives a copy to change, and takes it once it is drawn: that runs a user's measure too."""
        with self.locked():
            lab = copy.copy(self.lab)
            lab.tallies = dict(lab.tallies)
            yield lab
            self._take(lab)

    def traits(self) -> DiceTraits:
        return {"_state": {**self._state, "revision": self.revision}, "_words": words_of(self.say)}

    def stored(self) -> str:
        return json.dumps(document(self.lab))

    def summary(self) -> DiceSummary:
        title, rolls = str(title_of(self.lab)), self._state["rolls"]
        return {"game": "dice", "title": title, "finished": False, "rolls": rolls}

    def link_tail(self, replay: bool) -> str:
        if replay:
            raise YahtzeeError(msg("Only a game can be replayed. Leave out replay."))
        return lab_tail(self.lab)

    def picture(self, footnote: Text) -> str:
        from ..games.pictures.charts import tally_chart

        state = self._state
        bars = [
            (bar["outcome"] if bar["is_tick"] else "", bar["share"], bar["exact"])
            for bar in state["bars"]
        ]
        key = state["note"] or self.say(msg("The red lines are the exact chances."))
        below = [state["progress"], key, self.say(footnote)]
        return tally_chart(state["title"], bars, state["top"], state["levels"], below)

    def assign(self, name: str, value: object) -> None:
        with self.changing() as lab:
            if name == "held":
                lab.hold(value)
            elif name == "values":
                lab.lay(value)
            elif name == "tally" and named_items(value) == []:
                lab.clear()
            else:
                raise YahtzeeError(
                    msg(
                        "{name} follows the rolls, and can't be set. "
                        "To start again, set tally to an empty dict.",
                        name=name,
                    )
                )

    def origin(self) -> object:
        return setup_of(self.lab)

    def staging(self) -> Staging | None:
        if not isinstance(self.lab.measure, BuiltIn):
            return None
        return {"document": self.stored(), "fresh": [] if self.lab.is_seeded else [0], "ask": False}

    def take_stage(self, staging: Staging) -> bool:
        if staging["fresh"]:
            self.lab.seed = read_seed(None)
        return True

    def restore(self, saved: object) -> None:
        lab = read_lab(saved)
        if setup_of(lab) != setup_of(self.lab):
            raise YahtzeeError(msg("It is the tally of other dice."))
        self._take(lab)

    @property
    def takes_early_taps(self) -> bool:
        return False

    def _take(self, lab: Lab) -> None:
        self._state, self.lab = state_of(lab, self.revision, self.say), lab
        self.revision += 1
        self.on_change()


# Each of these means the same whatever came just before it, so quick taps all count.


@ACTIONS.add("reading")
def roll(dice: DiceController, times: int) -> None:
    with dice.changing() as lab:
        lab.roll(times)


@ACTIONS.add("reading")
def hold(dice: DiceController, place: int) -> None:
    """Holds a die, or releases it."""
    with dice.changing() as lab:
        lab.hold([held != (number == place) for number, held in enumerate(lab.held)])


@ACTIONS.add("reading")
def clear(dice: DiceController) -> None:
    with dice.changing() as lab:
        lab.clear()


@ACTIONS.add("reading")
def download(dice: DiceController) -> FileAnswer:
    return {"file": as_csv(dice.lab.rows())}
