"""A table on a page, found by what a screen reader would call its parts."""

import re

from playwright.sync_api import expect


class TableOnPage:
    def __init__(self, root, press="click"):
        self.root = root
        self.press = lambda control: getattr(control, press)()
        self.status = root.get_by_role("status")
        self.alert = root.get_by_role("alert")
        self.roll_button = self.button(re.compile("^Roll"))
        self.boxes = root.locator(".box")
        expect(root.locator(".tray")).to_be_visible(timeout=90_000)

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def die(self, number):
        return self.button(re.compile(f"^Die {number}:"))

    def box(self, label):
        return self.button(re.compile(f"^{label}:"))

    def dice(self):
        faces = self.root.locator(".die").evaluate_all("all => all.map(die => die.ariaLabel)")
        return tuple(int(label[-1]) for label in faces)

    def held(self):
        pressed = self.root.locator(".die").evaluate_all("all => all.map(die => die.ariaPressed)")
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
        is_scratch = re.search(r"score 0\b", box.get_attribute("aria-label"))
        self.press(box)
        if is_scratch:
            self.press(box)
        expect(self.status).not_to_contain_text(re.compile(r"Roll \d of"))

    def menu(self, item):
        if self.button("Menu").is_visible():
            self.press(self.button("Menu"))
        self.press(self.button(item))

    def play_like(self, game):
        """Plays to the end, making each move on `game` too, and checks the dice against it."""
        while not game.is_over:
            expect(self.status).to_contain_text(f"{game.player} Turn {game.turn} of")
            assert self.roll() == game.roll()
            if game.turn % 4 == 1:
                self.hold(1, 2)
                assert self.roll() == game.roll(keep=game.dice[:2])
            options = game.options()
            best = max(options, key=options.get)
            expect(self.box(best.label)).to_have_accessible_name(
                re.compile(rf"score {options[best]}\b")
            )
            self.write(best.label)
            game.score(best)
        expect(self.root.get_by_role("list", name="Final standings")).to_be_visible()
