"""The built front end on an empty page, talking to a real table with a delay that tests control."""

import json

from yahtzee_widget.cli.installation import STATIC
from yahtzee_widget.lessons import desk
from yahtzee_widget.table.intentions import HANDLERS
from yahtzee_widget.table.legend import legend
from yahtzee_widget.table.table import Table

from .quiz import QuizOnPage
from .table import TableOnPage

PAGE = """<!doctype html><html lang="en"><title>Table</title>
<meta name="viewport" content="width=device-width">
<body style="margin: 0; color-scheme: light dark; color: CanvasText; background: Canvas">
<main><h1 style="position: fixed; top: -99px">Table</h1></main>
<script type="module">
  import widget from "./widget.js";
  const events = new EventTarget();
  let traits = JSON.parse(await window.firstState());
  window.update = (text) => {
    const before = traits;
    traits = { ...traits, ...JSON.parse(text) };
    for (const name in traits)
      if (JSON.stringify(traits[name]) !== JSON.stringify(before[name]))
        events.dispatchEvent(new Event(`change:${name}`));
  };
  window.outbox = [];
  window.paused = false;
  let line = Promise.resolve();
  window.deliver = () => line = line.then(async () => {
    while (outbox.length) update(await window.answer(outbox.shift()));
  });
  const model = {
    get: (name) => traits[name],
    on: (name, listener) => events.addEventListener(name, listener),
    off: (name, listener) => events.removeEventListener(name, listener),
    send: (message) => { outbox.push(message); if (!paused) deliver(); },
  };
  const { initialize, render } = widget();
  initialize({ model });
  window.closeView = render({ model, el: document.querySelector("main") });
</script>"""


class _Bare:
    def _open(self, page, stage, handlers, extra=""):
        self.page, self.stage, self.handlers = page, stage, handlers
        page.expose_function("firstState", lambda: self._state(_legend=legend()))
        page.expose_function("answer", self._answer)
        page.route(
            "**/table.html",
            lambda route: route.fulfill(body=PAGE + extra, content_type="text/html"),
        )
        page.route("**/widget.js", lambda route: route.fulfill(path=STATIC / "widget.js"))
        page.goto("http://127.0.0.1/table.html")
        return page.locator(".yahtzee-widget")

    def pause(self):
        """Python hears nothing until `resume`, as when a kernel is busy."""
        self.page.evaluate("deliver().then(() => { paused = true })")

    def resume(self):
        """Returns once Python has answered everything."""
        self.page.evaluate("paused = false; deliver().then(deliver)")

    def _state(self, **extra):
        return json.dumps(self.stage.state() | extra)

    def _answer(self, intention):
        replies = []
        self.stage.answer(self.handlers, intention, replies.append)
        return self._state(_reply=replies[0])


class BareTable(_Bare, TableOnPage):
    def __init__(self, page, game, press="click", ask=False, extra=""):
        self.table = Table(game, self._push, ask=ask)
        super().__init__(self._open(page, self.table, HANDLERS, extra), press)

    @property
    def game(self):
        return self.table.game

    def _push(self):
        self.page.evaluate("text => update(text)", self._state())


class BareQuiz(_Bare, QuizOnPage):
    def __init__(self, page, widget):
        super().__init__(self._open(page, widget._desk, desk.HANDLERS))
