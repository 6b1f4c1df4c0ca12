"""A dice lab on screen: what to draw, and the actions that roll, hold and clear."""

import copy
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from ..engine.dice import read_seed
from ..engine.errors import refusal
from ..engine.values import named_items, read_flag
from ..files.rows import as_csv
from ..i18n import ENGLISH, Language, Text, msg
from ..runtime.actions import Actions
from ..runtime.controller import NotebookController, words_of
from ..runtime.protocol import FileAnswer, Staging
from .chart import state_of, title_of
from .documents import document, lab_tail, linked_lab, read_lab, read_lab_of, setup_of
from .lab import Lab
from .measures import BuiltIn
from .protocol import DiceState, DiceSummary, DiceTraits

ACTIONS = Actions()
MOST_EARLIER_LABS = 20


class DiceController(NotebookController):
    actions = ACTIONS

    def __init__(self, lab: Lab, say: Language = ENGLISH) -> None:
        super().__init__(say)
        self.lab = lab
        # The experiments with other settings, latest last, so that moving a slider loses no rolls.
        self._earlier: list[Lab] = []
        # Drawing may run a user's measure a million times, so the result is kept.
        self._drawn = say, state_of(lab, self.revision, say)

    @classmethod
    def from_document(cls, saved: object, say: Language) -> "DiceController":
        return cls(read_lab(saved), say)

    @classmethod
    def from_link(cls, parameters: dict[str, str], say: Language) -> "DiceController":
        return cls(linked_lab(parameters), say)

    @contextmanager
    def changing(self) -> Iterator[Lab]:
        """Gives a copy of the lab to change, so that nothing changes if a user's measure raises."""
        with self.locked():
            lab = copy.copy(self.lab)
            lab.tallies = dict(lab.tallies)
            yield lab
            self._take(lab)

    def traits(self) -> DiceTraits:
        return {"_state": {**self._state, "revision": self.revision}, "_words": words_of(self.say)}

    def document(self) -> Mapping[str, object]:
        return document(self.lab)

    def summary(self) -> DiceSummary:
        title, rolls = str(title_of(self.lab)), self._state["rolls"]
        return {"game": "dice", "title": title, "finished": False, "rolls": rolls}

    def link_tail(self, replay: bool) -> str:
        if replay:
            raise refusal("not_supported", "Only a game can be replayed. Leave out replay.")
        return lab_tail(self.lab)

    def picture(self, footnote: Text) -> str:
        from ..games.pictures.charts import tally_chart
        from ..games.pictures.svg import Passage, words_picture

        state = self._state
        if not state["has_chart"]:
            return words_picture(
                state["title"], [Passage(state["prompt"], (), [])], self.say(footnote)
            )
        bars = [
            (bar["outcome"] if bar["is_tick"] else "", bar["share"], bar["exact"])
            for bar in state["bars"]
        ]
        key = state["note"] or self.say(msg("The red lines are the exact chances."))
        below = [state["progress"], key, self.say(footnote)]
        return tally_chart(state["title"], bars, state["top"], state["levels"], below)

    def assign(self, name: str, value: object) -> None:
        if name in self.lab.settings:
            self._switch_to(self.lab.with_settings(**{name: value}))
            return
        with self.changing() as lab:
            if name == "chart":
                lab.has_chart = read_flag(value, name)
            elif name == "held":
                lab.hold(value)
            elif name == "values":
                lab.lay(value)
            elif name == "tally" and named_items(value) == []:
                lab.clear()
            else:
                raise refusal(
                    "read_only",
                    "{name} follows the rolls, and can't be set. "
                    "To start again, set tally to an empty dict.",
                    name=name,
                )

    def origin(self) -> object:
        return setup_of(self.lab)

    def staging(self) -> Staging | None:
        if not isinstance(self.lab.measure, BuiltIn):
            return None
        fresh = [] if self.lab.is_seeded else [0]
        return {"document": json.dumps(self.document()), "fresh": fresh, "ask": False}

    def start_from(self, staging: Staging) -> bool:
        if staging["fresh"]:
            self.lab.seed = read_seed(None)
        return True

    def restore(self, saved: object) -> None:
        """The saved settings replace the cell's, since a slider may have changed them."""
        self._take(read_lab_of(self.lab, saved))

    def inherit(self, saved: object) -> bool:
        """A cell that is run again keeps its own settings, and takes only rolls that fit them."""
        lab = read_lab_of(self.lab, saved)
        if is_same := setup_of(lab) == setup_of(self.lab):
            lab.has_chart = self.lab.has_chart
            self._take(lab)
        return is_same

    @property
    def _state(self) -> DiceState:
        # A widget sets the language after making the controller.
        if self._drawn[0] is not self.say:
            self._drawn = self.say, state_of(self.lab, self.revision, self.say)
        return self._drawn[1]

    def _switch_to(self, new: Lab) -> None:
        if new.settings != self.lab.settings:
            lab = next((old for old in self._earlier if old.settings == new.settings), new)
            lab.has_chart = new.has_chart
            self._take(lab)

    def _take(self, lab: Lab) -> None:
        self._drawn = self.say, state_of(lab, self.revision, self.say)
        if lab.settings != self.lab.settings:
            labs = [*self._earlier, self.lab]
            begun = [old for old in labs if old.values and old.settings != lab.settings]
            self._earlier = begun[-MOST_EARLIER_LABS:]
        self.lab = lab
        self.revision += 1
        self.on_change()


# These actions are taken on any revision, so that quick taps all count.


@ACTIONS.add()
def roll(dice: DiceController, times: int) -> None:
    with dice.changing() as lab:
        lab.roll(times)


@ACTIONS.add()
def hold(dice: DiceController, place: int) -> None:
    """Holds a die, or releases it."""
    with dice.changing() as lab:
        lab.hold([held != (number == place) for number, held in enumerate(lab.held)])


@ACTIONS.add()
def clear(dice: DiceController) -> None:
    with dice.changing() as lab:
        lab.clear()


@ACTIONS.add()
def download(dice: DiceController) -> FileAnswer:
    return {"file": as_csv(dice.lab.rows())}
