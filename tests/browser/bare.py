"""The built front end on an empty page, talking to a real table with a delay that tests control."""

import json

from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.installation import STATIC
from yahtzee_widget.table.controller import GameController

from .quiz import QuizOnPage
from .table import TableOnPage

PAGE = """<!doctype html><html lang="en"><title>Table</title>
<meta name="viewport" content="width=device-width">
<body style="margin: 0; color-scheme: light dark; color: CanvasText; background: Canvas">
<main><h1 style="position: fixed; top: -99px">Table</h1></main>"""
# Gives the model's end of the line to Python. `answer` names the function that stands for Python.
SHOW = """async ([state, answer, script]) => {
    const { default: widget } = await import(`./${script}`);
    const events = new EventTarget();
    let traits = JSON.parse(state);
    let sent = Promise.resolve();
    const line = { outbox: [], paused: false };
    line.update = (text) => {
        const before = traits;
        traits = { ...traits, ...JSON.parse(text) };
        for (const name in traits)
            if (JSON.stringify(traits[name]) !== JSON.stringify(before[name]))
                events.dispatchEvent(new Event(`change:${name}`));
    };
    line.deliver = () => sent = sent.then(async () => {
        while (line.outbox.length) line.update(await window[answer](line.outbox.shift()));
    });
    const model = {
        get: (name) => traits[name],
        on: (name, listener) => events.addEventListener(name, listener),
        off: (name, listener) => events.removeEventListener(name, listener),
        send: (message) => { line.outbox.push(message); if (!line.paused) line.deliver(); },
    };
    const { initialize, render } = widget();
    initialize({ model });
    line.closeView = render({ model, el: document.querySelector("main") });
    return line;
}"""
ADDRESS = "http://127.0.0.1/table.html"
SCRIPTS = {"game": "widget.js", "quiz": "quiz.js", "dice": "dice.js"}


def _send_script(route):
    route.fulfill(path=STATIC / route.request.url.rpartition("/")[2])


class _Bare:
    def _open(self, page, controller, extra=""):
        """A page that has a table already gets another below it."""
        self.page, self.controller = page, controller
        if page.url != ADDRESS:
            page.route(
                ADDRESS, lambda route: route.fulfill(body=PAGE + extra, content_type="text/html")
            )
            page.route("**/*.js", _send_script)
            page.goto(ADDRESS)
        widgets = page.locator(".yahtzee-widget")
        place = widgets.count()
        page.expose_function(f"answer{place}", self._answer)
        script = SCRIPTS[controller.traits()["_state"]["kind"]]
        self.line = page.evaluate_handle(SHOW, [self._state(), f"answer{place}", script])
        controller.on_change = self._push
        return widgets.nth(place)

    def pause(self):
        """Python hears nothing until `resume`, as when a kernel is busy."""
        self.line.evaluate("line => line.deliver().then(() => { line.paused = true })")

    def resume(self):
        """Returns once Python has answered everything."""
        self.line.evaluate(
            "line => { line.paused = false; return line.deliver().then(line.deliver) }"
        )

    def _state(self, **extra):
        return json.dumps(self.controller.traits() | extra)

    def _push(self):
        self.line.evaluate("(line, text) => line.update(text)", self._state())

    def _answer(self, action):
        replies = []
        self.controller.answer(action, replies.append)
        return self._state(_reply=replies[0])


class BareTable(_Bare, TableOnPage):
    def __init__(self, page, game, press="click", ask=False, extra="", say=ENGLISH):
        super().__init__(self._open(page, GameController(game, say, ask=ask), extra), press)

    @property
    def game(self):
        return self.controller.game


class BareQuiz(_Bare, QuizOnPage):
    def __init__(self, page, widget):
        super().__init__(self._open(page, widget.controller))
