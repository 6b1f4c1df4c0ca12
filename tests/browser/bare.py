"""The built front end on an empty page, talking to a real table with a delay that tests control."""

import json

from yahtzee_widget.cli.installation import STATIC
from yahtzee_widget.table.intentions import HANDLERS
from yahtzee_widget.table.legend import legend
from yahtzee_widget.table.table import Table

from .table import TableOnPage

PAGE = """<!doctype html><html lang="en"><title>Table</title>
<meta name="viewport" content="width=device-width">
<body style="margin: 0; color-scheme: light dark; color: CanvasText; background: Canvas">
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
  window.closeView = render({ model, el: document.body });
</script>"""


class BareTable(TableOnPage):
    def __init__(self, page, game, press="click", ask=False):
        self.page = page
        self.table = Table(game, self._push, ask=ask)
        page.expose_function("firstState", lambda: self._state(_legend=legend()))
        page.expose_function("answer", self._answer)
        page.route(
            "**/table.html", lambda route: route.fulfill(body=PAGE, content_type="text/html")
        )
        page.route("**/widget.js", lambda route: route.fulfill(path=STATIC / "widget.js"))
        page.goto("http://127.0.0.1/table.html")
        super().__init__(page.locator(".yahtzee-widget"), press)

    @property
    def game(self):
        return self.table.game

    def pause(self):
        """Python hears nothing until `resume`, as when a kernel is busy."""
        self.page.evaluate("deliver().then(() => { paused = true })")

    def resume(self):
        """Returns once Python has answered everything."""
        self.page.evaluate("paused = false; deliver().then(deliver)")

    def _state(self, **extra):
        return json.dumps(self.table.state() | extra)

    def _push(self):
        self.page.evaluate("text => update(text)", self._state())

    def _answer(self, intention):
        replies = []
        self.table.answer(HANDLERS, intention, replies.append)
        return self._state(_reply=replies[0])
