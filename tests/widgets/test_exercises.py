import io
import json
import re

import ipywidgets
import pytest
from ipywidgets.embed import embed_minimal_html

from yahtzee_widget import Exercise, Quiz


@pytest.fixture
def opened(monkeypatch):
    """The size of the front end that goes with each comm that is opened."""
    sizes, plain = [], ipywidgets.Widget.open

    def watched(widget):
        sizes.append(len(widget.get_state().get("_esm", "")))
        plain(widget)

    monkeypatch.setattr(ipywidgets.Widget, "open", watched)
    return sizes


def test_the_exercises_of_a_quiz_cost_no_model(opened):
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


@pytest.mark.parametrize("views", [lambda one: one, lambda one: [one]])
def test_an_exercise_that_was_never_shown_can_be_embedded(views):
    page = io.StringIO()
    embed_minimal_html(page, views=views(Exercise.score("44425", "fours")))
    scripts = re.findall(r'(?s)widget-\w+\+json">(.*?)</script>', page.getvalue())
    models, view = map(json.loads, scripts)
    traits = models["state"][view["model_id"]]["state"]
    assert "What do these dice score in Fours" in traits["_state"]
    assert traits["layout"].removeprefix("IPY_MODEL_") in models["state"]
