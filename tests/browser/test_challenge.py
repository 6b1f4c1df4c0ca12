"""A challenge goes to a friend's phone, and comes back."""

from playwright.sync_api import expect

from tests.support import play_randomly
from yahtzee_widget import Game
from yahtzee_widget.games import saves
from yahtzee_widget.games.challenges import read_challenge
from yahtzee_widget.games.links import unpack

from .table import play_page


def test_a_challenge_is_sent_played_and_sent_back(new_page, host):
    theirs = play_randomly(Game(["Ada", "Bo"], seed=7))
    page = new_page()
    table = play_page(page, f"{host.url}play/")
    table.open_file(saves.dumps(theirs))
    table.button("Challenge a friend").click()
    field = table.dialog.get_by_role("textbox", name="Link", exact=True)
    first = field.input_value()
    table.dialog.get_by_role("radio", name="Bo").check()
    expect(field).not_to_have_value(first)
    link = field.input_value()

    page.goto("about:blank")
    table = play_page(page, link)
    expect(table.dialog).to_have_accessible_name("A challenge from Bo")
    page.keyboard.type("Cy\n")
    expect(table.dialog).to_have_count(0)
    game = read_challenge(unpack(link.partition("=")[2]))
    while not game.is_over:
        assert table.roll() == game.roll()
        box = max(game.options(), key=game.options().get)
        table.write(box.label)
        game.score(box)
    expect(table.dialog).to_contain_text(f"Total{game.totals['You']}{theirs.totals['Bo']}")
    reply = table.dialog.get_by_role("textbox", name="Link to send back").input_value()

    page.goto("about:blank")
    page.goto(link)
    page.get_by_role("button", name="Carry on as Cy").click()
    expect(page.get_by_role("textbox", name="Link to send back")).to_have_value(reply)

    page.goto("about:blank")
    table = play_page(page, reply)
    expect(table.dialog).to_contain_text("Cy beat Bo by")
    table.button("Close").click()
    standings = table.root.get_by_role("list", name="Final standings")
    expect(standings).to_contain_text(f"2nd Bo {theirs.totals['Bo']}")
