"""A table on a page, found by what a screen reader would call its parts."""

import re

from playwright.sync_api import expect

from yahtzee_widget import Bust, Roll, Score, Take
from yahtzee_widget.engine.moves import ORDINALS


class TableOnPage:
    def __init__(self, root, press="click"):
        self.root = root
        self.way, self.last_pressed = press, None
        self.status = root.get_by_role("status")
        self.alert = root.get_by_role("alert")
        self.roll_button = self.button(re.compile("^Roll"))
        self.boxes = root.locator(".box")
        self.dialog = root.get_by_role("dialog")
        expect(root.locator(".tray")).to_be_visible(timeout=90_000)

    def press(self, control):
        if self.way == "tap":
            spot = control.bounding_box()
            if self.last_pressed and all(abs(spot[k] - self.last_pressed[k]) < 9 for k in "xy"):
                self.root.page.wait_for_timeout(600)  # Chromium counts a double tap up to 400.
            self.last_pressed = spot
        getattr(control, self.way)()

    def wait_for_python(self):
        expect(self.root.get_by_role("progressbar", name="Loading")).to_have_count(0)

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def die(self, number):
        return self.button(re.compile(f"^Die {number}:"))

    def box(self, label):
        return self.button(re.compile(f"^{label}:"))

    def _of_dice(self, attribute):
        read = "(all, name) => all.map(die => die.getAttribute(name))"
        return self.root.locator(".die").evaluate_all(read, attribute)

    def dice(self):
        faces = self._of_dice("aria-label")
        return tuple(int(label[-1]) for label in faces)

    def held(self):
        pressed = self._of_dice("aria-pressed")
        return [number for number, value in enumerate(pressed, 1) if value == "true"]

    def roll(self):
        left = int(re.search(r"\d", self.roll_button.inner_text())[0])
        self.press(self.roll_button)
        expect(self.roll_button).to_contain_text(f"{left - 1} left")
        return self.dice()

    def hold(self, *numbers):
        for number in numbers:
            self.press(self.die(number))

    def write(self, label):
        box = self.box(label)
        is_scratch = re.search(r"score 0\b", box.locator(".unseen").text_content())
        self.press(box)
        if is_scratch:
            self.press(box)
        expect(self.status).not_to_contain_text(re.compile(r"Roll \d of"))

    def menu(self, item):
        self.press(self.button("Menu"))
        self.press(self.button(item))

    def downloaded(self):
        with self.root.page.expect_download() as download:
            self.menu("Download")
        return download.value.path().read_text()

    def open_file(self, text):
        self.press(self.button("Menu"))
        self.pick(text)
        expect(self.dialog).to_have_count(0)

    def pick(self, text):
        file = {"name": "picked.json", "mimeType": "application/json", "buffer": text.encode()}
        self.dialog.locator("[type=file]").set_input_files(file)

    def card(self, move, mat):
        if isinstance(move, Take):
            return (
                self.root.get_by_role("group", name="Centre").get_by_role("button").nth(move.card)
            )
        return self.button(re.compile(f"on the home of {move.player}:"))

    def make(self, move, game):
        """Makes a move on the page and on `game`, and waits until the page agrees with it."""
        if isinstance(move, Roll):
            self.hold(*{*self.held()} ^ {place + 1 for place in move.held})
            self.press(self.roll_button)
        elif isinstance(move, Score):
            sheet = "" if move.sheet is None else f", {ORDINALS[move.sheet]!s} sheet"
            points = game.options()[move.box]
            box = self.box(move.box.label + sheet)
            expect(box).to_have_accessible_name(re.compile(rf"score {points}\b"))
            for _ in range(1 if points else 2):
                self.press(box)
        else:
            self.press(self.button("Bust") if move == Bust() else self.card(move, game))
        game.play(move)
        self.expect_like(game)

    def expect_like(self, game):
        rolled = f".* Roll {3 - game.rolls_left} of 3.*Dice: {', '.join(map(str, game.dice))}"
        roll = rolled if game.dice else "(?!.* Roll . of)"
        turn = rf"{re.escape(game.player or '')} Turn {game.turn}(?!\d){roll}"
        expect(self.status).to_contain_text(re.compile("Game over" if game.is_over else turn))

    def play_like(self, game):
        """Plays to the end. Most turns take one roll, to be quick."""
        while not game.is_over:
            moves = game.moves()
            if (
                game.dice
                and game.rolls_left
                and (game.turn % 4 == 1 or isinstance(moves[-1], Roll))
            ):
                move = Roll([0, 1])
            else:
                move = max(moves[::-1], key=lambda move: _points(move, game))
            self.make(move, game)
        standings = self.root.get_by_role("list", name="Final standings")
        for name, total in game.totals.items():
            expect(standings).to_contain_text(f"{name} {total}")


def play_page(page, address, press="click"):
    """Opens the play page, and waits until Python is ready."""
    page.goto(address)
    table = TableOnPage(page.locator(".yahtzee-widget"), press)
    table.wait_for_python()
    # The page asks before a browser's first hint or undo. test_players.py tests that.
    page.evaluate("() => { try { localStorage['yahtzee-widget:told'] = '{}' } catch {} }")
    return table


def games(page):
    page.get_by_role("button", name="Games", exact=True).click()
    return page.get_by_role("dialog", name="Your games")


def wait_until_kept(page):
    """The play page would now start offline."""
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def _points(move, game):
    return game.options()[move.box] if isinstance(move, Score) else -isinstance(move, Roll)
