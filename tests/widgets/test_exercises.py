"""An exercise costs the page nothing until it is shown by itself."""

import io
import json
import re

import ipywidgets
import pytest
from ipywidgets.embed import embed_minimal_html

from yahtzee_widget import Exercise, Quiz, YahtzeeError, worksheet


@pytest.fixture
def opened(monkeypatch):
    """The size of the front end that goes with each comm that is opened."""
    sizes, plain = [], ipywidgets.Widget.open

    def watched(widget):
        sizes.append(len(widget.get_state().get("_esm", "")))
        plain(widget)

    monkeypatch.setattr(ipywidgets.Widget, "open", watched)
    return sizes


def test_the_exercises_of_a_quiz_or_a_worksheet_open_no_comm(opened):
    worksheet(Exercise.make("full house"))
    quiz = Quiz([Exercise.score("44425", "fours") for _ in range(200)])
    assert sorted(opened) == [0, len(quiz._esm)]  # The quiz and its layout.


@pytest.mark.parametrize(
    "show", [lambda one: one._repr_mimebundle_(), lambda one: ipywidgets.VBox([one])]
)
def test_an_exercise_gets_one_model_when_it_is_shown(opened, show):
    exercise = Exercise.score("44425", "fours")
    show(exercise), show(exercise)
    assert sum(map(bool, opened)) == 1
    assert exercise.comm.comm_id == exercise.model_id == exercise._comm_id


def test_a_closed_exercise_stays_closed(opened):
    exercise = Exercise.score("44425", "fours")
    exercise.close()
    assert (getattr(exercise, "model_id", None), opened) == (None, [])


def test_ipywidgets_exports_an_exercise_once_it_is_shown_or_in_a_box():
    exercise, page = Exercise.score("44425", "fours"), io.StringIO()
    with pytest.raises(YahtzeeError, match=r"Display it first, or export ipywidgets\.VBox"):
        embed_minimal_html(page, views=[exercise])
    embed_minimal_html(page, views=[ipywidgets.VBox([exercise]), exercise])
    scripts = re.findall(r'(?s)widget-\w+\+json">(.*?)</script>', page.getvalue())
    models, _box, view = map(json.loads, scripts)
    traits = models["state"][view["model_id"]]["state"]
    assert "What do these dice score in Fours" in traits["_state"]
    assert traits["layout"].removeprefix("IPY_MODEL_") in models["state"]
