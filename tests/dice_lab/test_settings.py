"""A lab's `count`, `sides`, `measure` and `chart`, as traits."""

import json

import ipywidgets
import pytest

from tests.support import ROOT, open_link
from tests.widgets.test_autosave import Notebook, staged
from yahtzee_widget import Dice, YahtzeeError, link


def test_a_slider_starts_another_experiment_and_brings_back_the_first():
    dice, slider = Dice(2, seed=1), ipywidgets.IntSlider()
    ipywidgets.link((dice, "count"), (slider, "value"))
    dice.roll(50)
    dice.held = (True, False)
    before = dice.values, dice.held
    slider.value = 3
    assert (dice.tally, dice.values, dice.held) == ({}, (), (False,) * 3)
    assert dice.roll() == Dice(3, seed=1).roll()
    dice.count = "2"
    assert (slider.value, dice.values, dice.held) == (2, *before)
    dice.held = (False, False)
    assert sum(dice.tally.values()) == 50


def test_the_front_end_can_set_them_and_is_corrected():
    dice = Dice(measure=lambda faces: faces[0])
    assert dice.get_state("measure") == {"measure": ""}
    dice.set_state({"sides": 8, "measure": "max", "count": 11})
    assert (dice.count, dice.sides, dice.measure, max(dice.exact)) == (2, 8, "max", 8)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("count", 0),
        ("count", True),
        ("sides", 4),
        ("measure", "mean"),
        ("measure", lambda dice: dice[5]),
        ("chart", "no"),
    ],
)
def test_a_bad_setting_changes_nothing(name, value):
    dice = Dice(2, measure="sixes")
    dice.roll(5)
    before = dice.get_state(), dice.controller.stored()
    with pytest.raises(YahtzeeError):
        setattr(dice, name, value)
    assert (dice.get_state(), dice.controller.stored()) == before


def test_links_lesson_pages_and_pictures_keep_the_settings():
    dice = Dice(2, chart=False)
    dice.count, dice.measure = 4, min
    page, _ = open_link(link(dice, "https://example.org/"))
    for found in (page, staged(dice)[0], open_link("", resumed=page.stored())[0]):
        assert (found.lab.settings, found.lab.has_chart) == (dice.controller.lab.settings, False)
    assert "exact" not in dice._repr_mimebundle_()[0]["image/svg+xml"]


@pytest.mark.parametrize("measure", [sum, len])
def test_a_lesson_resumes_the_settings_until_the_cell_is_run_again(measure):
    notebook = Notebook()
    dice = notebook.show(Dice(2, measure=measure))
    dice.count = 3
    dice.roll()
    notebook.reopen()
    resumed, rerun = (notebook.show(Dice(2, measure=measure)) for _ in range(2))
    assert (resumed.count, len(resumed.tally)) == (3, measure is sum)
    assert (rerun.count, rerun._work["problem"], resumed._work["problem"]) == (2, "", "")


def test_a_stored_lab_with_no_chart_opens():
    text = (ROOT / "tests" / "stored" / "3" / "dice-without-chart.json").read_text()
    assert json.loads(open_link("", resumed=text)[0].stored()) == json.loads(text)
