"""Roll to new dice in the page, against a bare anywidget counter in the same notebook."""

import gzip
import statistics
import tempfile
from pathlib import Path

from tests.browser.chromium import DESKTOP, chromium
from tests.browser.lab import jupyterlab
from yahtzee_widget.installation import STATIC, WIDGET_SCRIPTS

from .result import Result

TRIALS, WARM_UP = 45, 6
COUNTER = '''
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        button.id = "counter";
        button.textContent = 0;
        button.onclick = () => model.send("add");
        model.on("change:count", () => button.textContent = model.get("count"));
    } }"""
    count = traitlets.Int().tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
counter
'''
TABLE = 'from yahtzee_widget import Yahtzee\nYahtzee(["Ada", "Bo"], seed=7, first="Ada")'
# From a click to the change in the page. The pause lets the last animation end, and the machine
# fall as idle before the counter as before the roll.
TRIAL = """async () => {
    const table = document.querySelector(".yahtzee-widget").shadowRoot;
    const counter = document.querySelector("#counter");
    const time = async (button, watched) => {
        await new Promise((resolve) => setTimeout(resolve, 600));
        const before = watched.textContent, start = performance.now();
        return new Promise((resolve) => {
            const observer = new MutationObserver(() => {
                if (watched.textContent === before) return;
                observer.disconnect();
                resolve(performance.now() - start);
            });
            observer.observe(watched, { subtree: true, childList: true, characterData: true });
            button.click();
        });
    };
    const roll = table.querySelector(".primary");
    if (roll.ariaDisabled === "true")
        for (let undone = 0; undone < 3; undone++) await time(table.querySelector(".undo"), roll);
    return [await time(roll, roll), await time(counter, counter)];
}"""


def measure():
    for name in WIDGET_SCRIPTS:
        size = len(gzip.compress((STATIC / name).read_bytes())) / 1000
        yield Result(f"{name}, gzipped", size, " KB", at_most=40)
    with (
        tempfile.TemporaryDirectory() as home,
        chromium() as browser,
        jupyterlab(Path(home)) as lab,
    ):
        page = browser.new_page(**DESKTOP)
        lab.notebook(page, COUNTER, TABLE).table()
        trials = [page.evaluate(TRIAL) for _ in range(WARM_UP + TRIALS)][WARM_UP:]
    roll, count = (statistics.median(times) for times in zip(*trials, strict=True))
    detail = f"{roll:.1f} against {count:.1f} ms"
    yield Result("Roll, against a bare counter", roll / count, "x", detail, at_most=1.2)
