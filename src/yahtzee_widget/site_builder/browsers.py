"""The script that tells a browser when it is too old to run a page."""

import json

from markupsafe import Markup

from ..i18n import Language
from .installation import STATIC
from .parts import render


def browser_check(say: Language, home: str) -> Markup:
    """HTML for a page's head. `home` is the way from that page to the home page."""
    script = Markup((STATIC / "browserCheck.js").read_text("utf-8"))
    oldest = json.loads((STATIC / "browsers.json").read_text())
    return Markup(render("browser_check.html", say, script=script, oldest=oldest, home=home))
