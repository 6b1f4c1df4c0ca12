"""Each workaround in widgets/compat.py still works, and is still needed."""

import re
import subprocess
import sys
from importlib.metadata import requires

import anywidget
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import capture_output

from yahtzee_widget import Exercise
from yahtzee_widget.widgets.compat import TypedTrait, has_observers


def lowest_version(package):
    (line,) = (line for line in requires("yahtzee-widget") if line.startswith(package))
    return tuple(map(int, re.search(r">=([\d.]+)", line)[1].split(".")))


def test_importing_our_widgets_changes_nothing_in_ipywidgets():
    code = """import sys, anywidget, ipywidgets.embed, traitlets
def members():
    packages = ("anywidget", "ipywidgets", "traitlets")
    modules = [one for name, one in sys.modules.items() if name.startswith(packages)]
    classes = [one for module in modules for one in vars(module).values() if isinstance(one, type)]
    return {(id(one), name): v for one in modules + classes for name, v in vars(one).items()}
before = members()
from yahtzee_widget import Dice, Exercise, Quiz, Yahtzee, worksheet
after = members()
changed = [key for key, value in before.items() if after[key] is not value]
assert not changed, changed"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_typed_trait_is_needed_while_we_support_traitlets_without_generics():
    assert TypedTrait[int]().info_text == "any value"
    assert lowest_version("traitlets") < (5, 10)


def test_shown_by_bundle_is_needed_while_we_support_ipywidgets_7():
    InteractiveShell.instance()
    try:
        with capture_output() as shown:
            display(Exercise.score("44425", "fours"))
    finally:
        InteractiveShell.clear_instance()
    (output,) = shown.outputs
    assert {"image/svg+xml", "application/vnd.jupyter.widget-view+json"} <= output.data.keys()
    assert lowest_version("ipywidgets") < (8,)


def test_opened_when_shown_is_needed_while_widgets_open_a_comm_as_they_are_made():
    assert anywidget.AnyWidget().comm is not None
    assert Exercise.score("44425", "fours").comm is None


def test_has_observers_sees_a_users_observer_and_none_of_ipywidgets_own():
    exercise = Exercise.score("44425", "fours")
    exercise.open()
    assert not has_observers(exercise)
    exercise.observe(print, "solved")
    assert has_observers(exercise)
