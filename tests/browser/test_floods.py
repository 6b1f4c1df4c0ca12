"""Floods of output in JupyterLite, and the way on after Stop."""

import re

from playwright.sync_api import expect

from yahtzee_widget.site_builder.compat.output_limit import CUT, ENDING, MOST_LINES

from .editing import bar_of, editor
from .lab import Notebook
from .test_lite import PANEL, wait_until_run

IMPORTS = """import logging, os, sys
from IPython.display import HTML, clear_output
from ipywidgets import HTML as Label, IntProgress, Output
from yahtzee_widget import Yahtzee, coach"""
BOT = """def bot(view):
    while view.rolls_left: print(view.dice)
    return view.score(next(iter(view.options())))
coach.simulate(bot, games=1);"""
OBSERVED = """def flood(change):
    while True: print(change.new)
table = Yahtzee("Ada")
table.observe(flood, "dice")
table"""
WAS_CUT = "There was too much output"
# Runs code in the second cell. Gives its outputs, and how many messages the page had to take.
RUN = f"""async code => {{
    const {{ content, sessionContext }} = {PANEL};
    const cell = content.widgets[content.activeCellIndex = 1].model;
    let messages = 0;
    sessionContext.session.kernel.iopubMessage.connect(() => messages++);
    cell.sharedModel.setSource(code);
    await jupyterapp.commands.execute("notebook:run-cell");
    return [cell.outputs.toJSON(), messages];
}}"""


def test_a_bot_that_floods_is_stopped_and_fixed_and_the_table_below_runs(page, publish):
    page.goto(publish(IMPORTS, BOT, "Yahtzee('Ada', seed=7)"))
    bar = bar_of(page)
    expect(bar).to_contain_text(WAS_CUT, timeout=120_000)
    bar.get_by_role("button", name="Stop").click()
    expect(bar).to_contain_text("didn't finish last time", timeout=120_000)
    editor(page, 1).fill(BOT.replace("while", "if"))
    page.keyboard.press("Control+Enter")
    expect(bar).to_contain_text("Some cells haven't been run yet")
    expect(page.locator(".yahtzee-held")).to_have_count(0)
    bar.get_by_role("button", name="Run the rest").click()
    assert wait_until_run(page).table().roll()
    expect(bar).to_be_hidden()


def test_cells_below_an_error_keep_a_button_and_an_observer_that_floods_is_stopped(page, publish):
    page.goto(publish(IMPORTS, "1 / 0", OBSERVED))
    bar = bar_of(page)
    expect(bar).to_contain_text("Some cells haven't been run yet", timeout=120_000)
    bar.get_by_role("button", name="Run the rest").click()
    table = Notebook(page).table()
    expect(bar).to_be_hidden()

    table.roll_button.click()
    expect(bar).to_contain_text(WAS_CUT)
    bar.get_by_role("button", name="Stop").click()
    expect(bar).to_contain_text("didn't finish last time", timeout=120_000)


def test_each_kind_of_output_is_limited_and_ordinary_output_is_whole(page, publish):
    """This also fails if a newer kernel sends by ways that the limit doesn't wrap."""
    page.goto(publish(IMPORTS, "1", "2"))
    wait_until_run(page)

    def run(code, is_cut):
        outputs, messages = page.evaluate(RUN, code)
        assert (WAS_CUT in bar_of(page).text_content()) is is_cut, code
        assert len(str(outputs)) < 600_000, code
        return "".join(output.get("text", "") for output in outputs), messages

    text, messages = run("for n in range(5000): print(n)", False)
    assert text.split() == [str(n) for n in range(5000)]
    assert messages < 2500  # Of 10,000 writes.
    text, _ = run("for n in range(30_000): print(n)", True)
    assert text.startswith("".join(f"{n}\n" for n in range(MOST_LINES)) + CUT + ENDING)
    assert text.endswith("\n29999\n")
    kept = "print(len(str(get_ipython().history_manager.outputs)))"
    assert int(run(kept, False)[0]) < 1000
    for redraw, last in {
        r"print(f'\r{n}', end='')": "2999",
        "clear_output(wait=True); print(n, end='')": "2999",
        "bar.value = n": "",
    }.items():
        start = "display(bar := IntProgress(max=3000))\n"
        text, messages = run(f"{start}for n in range(3000): {redraw}", False)
        assert (text, messages < 1500) == (last, True), redraw
    expect(page.locator(".progress-bar")).to_have_attribute("style", re.compile(r"width: 99\.9"))
    run("display(out := Output())\nfor n in range(20):\n    with out: print(n, end=' ')", False)
    expect(page.locator(".jupyter-widgets .jp-OutputArea")).to_have_text(
        " ".join(map(str, range(20)))
    )

    for flood in [
        "print('word ' * 10**6)",
        "'word ' * 10**6",
        "raise ValueError('word ' * 10**6)",
        "HTML('<p>word</p>' * 10**5)",
        "for n in range(11_000): logging.warning(n)",
        "for n in range(1100): display(n)",
        "display(label := Label()); label.value = '<p>word</p>' * 10**5",
        "for n in range(300): os.write(1, b'word\\n')",
    ]:
        run(flood, True)
    # The limit waits for the page by asking about /drive, so that must reach the page.
    asked = """async run => {
        const channel = new BroadcastChannel("/sw-api.v1");
        const methods = [];
        channel.onmessage = ({ data }) => methods.push(data.data?.method);
        await eval(run)("sys.modules['yahtzee_output_limit']._wait_for_page()");
        return methods;
    }"""
    assert "getattr" in page.evaluate(asked, RUN)

    # What was printed is shown even while Python asks for input, or stays busy.
    asking = "for n in range(500): print(n)\nprint('Hello,', input('Name?'))\nwhile True: pass"
    page.evaluate(f"code => void ({RUN})(code)", asking)
    output = page.locator(".jp-OutputArea").nth(1)
    page.locator(".jp-Stdin-input").fill("Ada")
    page.keyboard.press("Enter")
    expect(output).to_contain_text("498 499 Name? Ada Hello, Ada", use_inner_text=True)
