"""Reloading a notebook in JupyterLab, when the widgets' models are slow to come back."""

import pytest
from playwright.sync_api import expect

from .lab import Notebook

TABLES = """
from yahtzee_widget import Yahtzee
tables = [Yahtzee(["Ada"], seed=seed) for seed in (7, 8)]
display(*tables)
"""
# Keeps back the kernel's answer to the widget manager's request for every model.
HOLD_THE_MODELS = """
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
window.heldAnswers = [];
Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(receive) {
        set.call(this, (event) => {
            const { data } = event;
            const text = typeof data === "string" ? data : new TextDecoder().decode(data);
            if (/"method": ?"update_states"/.test(text)) heldAnswers.push(() => receive(event));
            else receive(event);
        });
    },
});
"""
# Stops the clock by which outputs give up on a model, and the timer by which the manager does.
STOP_THEIR_CLOCKS = """
const [now, start] = [Date.now, window.setTimeout];
const isPoll = () => new Error().stack.includes("get_model");
window.polls = { begun: 0, time: 0 };
Date.now = () => (isPoll() ? (polls.begun++, polls.time) : now());
window.setTimeout = (action, delay, ...rest) =>
    String(action).includes("did not respond in time") ? 0 : start(action, delay, ...rest);
"""


@pytest.fixture
def played(lab, page):
    """The dice on the first table of a notebook that nobody has saved."""
    notebook = lab.notebook(page, TABLES)
    dice = notebook.table().roll()
    yield dice
    Notebook(page).shut_down()


def check_the_tables_are_back(page, dice):
    expect(page.get_by_text("Loading widget...")).to_have_count(0)
    assert page.get_by_text("model not found").count() == 0
    notebook = Notebook(page)
    assert notebook.table().dice() == dice
    assert str(tuple(notebook.table(1).roll())) == notebook.python("print(tables[1].dice)")


def test_models_that_come_just_as_their_outputs_stop_waiting(page, played):
    page.add_init_script(HOLD_THE_MODELS + STOP_THEIR_CLOCKS)
    page.reload()
    page.wait_for_function("heldAnswers.length && polls.begun")
    expect(page.get_by_text("Loading widget...")).to_have_count(2)
    # What a busy page does: it takes in the models, and wakes the outputs after their deadline.
    page.evaluate("""() => {
        for (const deliver of heldAnswers) deliver();
        heldAnswers.push = (deliver) => deliver();
        polls.time += 60_000;
    }""")
    check_the_tables_are_back(page, played)


def test_models_that_the_manager_must_ask_for_one_by_one(page, played):
    page.add_init_script(HOLD_THE_MODELS)
    page.reload()
    page.wait_for_function("heldAnswers.length")
    Notebook(page).table(1)
    check_the_tables_are_back(page, played)
