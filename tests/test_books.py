"""Frames and pictures in other people's books and pages."""

import dataclasses
import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from IPython.core.formatters import DisplayFormatter

from yahtzee_widget import Exercise, Game, YahtzeeError, embed, link
from yahtzee_widget.site_builder.notebooks.blocks import blocks_of
from yahtzee_widget.site_builder.notebooks.lessons import Lesson
from yahtzee_widget.site_builder.notebooks.prose import Prose
from yahtzee_widget.widgets.myst import Pictures

GAME = Game(["Ada"], seed=7)
VIEW = "application/vnd.jupyter.widget-view+json"


def test_a_frame_is_live_in_a_cell_and_still_a_string():
    frame = embed(GAME, "https://example.org/")
    shown, _ = DisplayFormatter().format(frame)
    assert shown == {"text/html": frame, "text/plain": repr(f"{frame}")}
    assert json.loads(json.dumps(frame)) == frame


@pytest.mark.parametrize(
    ("site", "page"),
    [
        ("yahtzee", "yahtzee/play/"),
        ("../v1.2/index.html", "../v1.2/play/"),
        ("/", "/play/"),
        ("/games/play/", "/games/play/"),
        (".", "./play/"),
        ("play/", "play/"),
        ("display", "display/play/"),
    ],
)
def test_a_site_may_be_relative(site, page):
    assert link(GAME, site) == f"{page}?players=Ada&seed=7"
    assert f'src="{page}?embed=1&amp;players' in embed(GAME, site)


@pytest.mark.parametrize(
    "site",
    ["", "?a", "example.org/a", "//example.org", "////a", "/\\a", "localhost:8000", "C:\\site"],
)
def test_what_only_looks_relative_is_refused(site):
    with pytest.raises(YahtzeeError, match="the way there from your page"):
        embed(GAME, site)


def test_in_our_jupyterlite_a_relative_frame_is_of_that_site(monkeypatch):
    monkeypatch.setenv("YAHTZEE_WIDGET_SITE", "https://example.org/9b/")
    assert embed(GAME, "../a/")._repr_html_() == embed(GAME, "https://example.org/9b/")
    assert embed(GAME, "https://example.com/")._repr_html_() == embed(GAME, "https://example.com/")


@pytest.mark.parametrize("subject", [GAME, Exercise.score("44425", "fours")])
def test_on_a_lessons_page_a_frame_is_live_and_calls_no_other_host(subject):
    lesson = Lesson("week 1/a.ipynb", "", "", False)
    data = {"text/html": embed(subject, "https://example.org/")}
    outputs = [{"output_type": "execute_result", "data": data}]
    cell = {"cell_type": "code", "source": "a", "metadata": {}, "outputs": outputs}
    _, block = blocks_of([cell], Prose(lesson, [lesson], Path()))
    assert (block.kind, block.content) == ("frame", embed(subject, "../../../"))


@dataclasses.dataclass
class MimeData:
    """As much of MyST-NB's as we read."""

    mime_type: str
    content: object
    output_metadata: dict
    cell_index: int = 0


def test_myst_nb_is_given_the_picture_of_our_widgets_alone():
    data, metadata = Exercise.score("44425", "fours")._repr_mimebundle_()
    outputs = [{"text": "Printed first"}, {"data": data}]
    client = SimpleNamespace(code_cell_outputs=lambda _: (1, outputs))
    renderer = SimpleNamespace(
        renderer=SimpleNamespace(nb_client=client),
        render_image=lambda picture: [{"svg": picture.content}],
    )
    (image,) = Pictures.handle_mime(renderer, MimeData(VIEW, data[VIEW], metadata), False)
    assert (image["svg"], "in Fours?" in image["alt"]) == (data["image/svg+xml"], True)
    assert Pictures.handle_mime(renderer, MimeData(VIEW, data[VIEW], {}), False) is None
