"""A link opens the game that was sent, or is refused, whatever happened to it on the way."""

import textwrap
from urllib.parse import quote

import pytest

from tests.support import play_randomly
from yahtzee_widget import Game, Rules, YahtzeeError
from yahtzee_widget.games.links import game_of, game_tail
from yahtzee_widget.games.parameters import read_parameters

NAMES = ["Ada Mae", "Zoë", "Jr.", "A=B", "Tom&Jerry", "C++", "100%", "Bo :)", "Go!", "(Cy)", "#1"]
ENDINGS = [".", ",", ")", ").", "!", "?", "]", "%3E", "%22", "%E2%80%9D.", "%20", "%E2%80%8E", "**"]
HARMLESS = {
    "intact": lambda query: query,
    "html": lambda query: query.replace("&", "&amp;"),
    "html twice": lambda query: query.replace("&", "&amp;amp;"),
    "tracker": lambda query: f"{query}&utm_source=mail&region=uk",
    **{ending: lambda query, ending=ending: query + ending for ending in ENDINGS},
}
DAMAGE = {
    "equals": lambda query: query.replace("=", "%3D"),
    "lower case": lambda query: query.replace("=", "%3d"),
    "and": lambda query: query.replace("&", "%26"),
    "both": lambda query: query.replace("=", "%3D").replace("&", "%26"),
    "whole": lambda query: quote(query, safe=""),
    "whole twice": lambda query: quote(quote(query, safe=""), safe=""),
    "percent": lambda query: query.replace("%", "%25"),
    "html by number": lambda query: query.replace("&", "&&38;"),  # The page splits it at the #.
    "html encoded": lambda query: query.replace("&", "%26amp%3B"),
    "json": lambda query: query.replace("&", "\\u0026"),
    "quoted-printable": lambda query: query.replace("=", "=3D"),
    "semicolon": lambda query: query.replace("&", ";"),
    "tracker": lambda query: f"{query}?utm_source=mail",
    "second question mark": lambda query: f"?{query}",
}


def opened(query):
    game = game_of(read_parameters(query))
    return game.players, game.seed, game.rules, game.player, game.history


def opened_or_refused(query):
    try:
        return opened(query)
    except YahtzeeError:
        return "refused"


def own_links():
    for name in NAMES:
        for first in (None, name):
            game = Game(["Di", name], seed=71, rules=Rules("free"), first=first)
            query = game_tail(game, replay=False)[1:]
            assert opened(query)[:2] == (("Di", name), 71)
            yield query
    yield "embed=1&" + game_tail(play_randomly(Game(seed=3), moves=9), replay=False)[1:]


@pytest.mark.parametrize("change", HARMLESS.values(), ids=HARMLESS)
def test_html_escapes_and_a_sentences_end_change_nothing(change):
    for query in own_links():
        assert opened(change(query)) == opened(query), change(query)


@pytest.mark.parametrize("change", DAMAGE.values(), ids=DAMAGE)
def test_other_damage_never_starts_a_different_game(change):
    outcomes = [(opened_or_refused(change(query)), opened(query)) for query in own_links()]
    assert [got for got, sent in outcomes if got not in (sent, "refused")] == []
    assert "refused" in [got for got, _ in outcomes]


@pytest.mark.parametrize("gap", ["%20", "%0D%0A", "\n", "%0A%3E%20", "=%0A", "%C2%AD", "%E2%80%8B"])
def test_a_wrapped_link_never_starts_a_different_game(gap):
    query = game_tail(play_randomly(Game(seed=3), moves=9), replay=False)[1:]
    wrapped = gap.join(textwrap.wrap(query, 60, break_on_hyphens=False))
    assert opened_or_refused(wrapped) in (opened(query), "refused")


@pytest.mark.parametrize(
    ("query", "read"),
    [
        ("seed=7&ask=1.", {"seed": "7", "ask": "1"}),
        ("seed=7&players=Ada,Bo).", {"seed": "7", "players": "Ada,Bo"}),
        ("players=Ada,Bo+Jr.&seed=7", {"players": "Ada,Bo Jr.", "seed": "7"}),
        ("players==1&side=left", {"players": "=1"}),
        ("players=5%2541&seed=7", {"players": "5%41", "seed": "7"}),
        ("players=Ada,Bo+(2)", {"players": "Ada,Bo (2)"}),
        ("players=A%26joker%3Dfree&seed=7", {"players": "A&joker=free", "seed": "7"}),
        ("seed=7&ref=https%3A%2F%2Fx%2F%3Fa%3D1&token=abc==&top", {"seed": "7"}),
        ("players=Zo%C3%AB%2520&seed=7", {"players": "Zoë%20", "seed": "7"}),
    ],
)
def test_typed_links(query, read):
    assert read_parameters(query) == read


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("seed=12...", "cut short"),
        ("seed=12%E2%80%A6", "cut short"),
        ("players=Ada,B...", "cut short"),
        ("players=Ada&se", "cut short"),
        ("players=Ada&seed=", "A seed is"),
        ("seed=7.5", "A seed is"),
        ("seed=7+and+8", "A seed is"),
        ("players=Ada&sed=7", "may mean seed"),
        ("seed=7&seed=8", "seed twice"),
        ("players=Ada%26seed%3D7", "changed on its way"),
        ("utm_source=mail?seed=7", "changed on its way"),
    ],
)
def test_a_refusal_names_the_damage(query, cause):
    with pytest.raises(YahtzeeError, match=cause):
        opened(query)
