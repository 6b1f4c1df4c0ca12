"""Writes and reads a lab's link, and the document that a browser stores."""

from collections import Counter
from collections.abc import Hashable
from urllib.parse import urlencode

from ..engine.dice import Dice
from ..engine.errors import YahtzeeError, refusal
from ..files.documents import DICE_FORMAT, check_version, checked, fields
from ..games.parameters import read_flag
from ..i18n import msg
from .lab import MOST_TALLIES, Lab
from .measures import BuiltIn

VERSION = 3
_SETUP = ("format", "version", "dice", "sides", "measure", "seed", "seeded")
_WORK = ("thrown", "values", "held", "tallies")


def setup_of(lab: Lab) -> dict[str, object]:
    """The lab's settings, as a link has them. A user's own measure has no name, so is None."""
    name = lab.measure.name if isinstance(lab.measure, BuiltIn) else None
    chosen = {"seed": lab.seed} if lab.is_seeded else {}
    return {"dice": lab.count, "sides": lab.sides, "measure": name, **chosen}


def lab_tail(lab: Lab) -> str:
    if not isinstance(lab.measure, BuiltIn):
        raise refusal(
            "not_supported",
            "A link can't hold your own measure. Share the notebook, or use a built-in "
            'measure such as sum, max or "alike".',
        )
    return "?" + urlencode(setup_of(lab) | ({} if lab.has_chart else {"chart": 0}))


def linked_lab(parameters: dict[str, str]) -> Lab:
    given = parameters.get
    count, sides = (_number(text) for text in (parameters["dice"], given("sides", "6")))
    chart = read_flag(parameters, "chart", usual="1")
    return Lab(count, sides, given("seed"), given("measure", "sum"), chart)


def document(lab: Lab) -> dict[str, object]:
    """A user's own measure may have changed by the next visit, so its tally isn't stored."""
    # Only `chart` needs version 3. Without it, earlier releases can open the document.
    head = {"format": DICE_FORMAT, "version": 2, **setup_of(lab)}
    if not lab.has_chart:
        head |= {"version": 3, "chart": False}
    if not isinstance(lab.measure, BuiltIn):
        return head
    # The stored key "lying" holds the tally's `Lab.held_faces`.
    tallies = [{"lying": key, "counts": list(tally.items())} for key, tally in lab.tallies.items()]
    work = {"thrown": lab.thrown, "values": lab.values, "held": lab.held, "tallies": tallies}
    return head | {"seed": lab.seed, "seeded": lab.is_seeded} | work


def read_lab(saved: object) -> Lab:
    what = msg("a dice lab")
    check_version(saved, DICE_FORMAT, VERSION, what)
    found = fields(saved, what, [*_SETUP, *_WORK], ["chart"])
    count, sides, seed, thrown = (
        checked(found[name], int, repr(name)) for name in ("dice", "sides", "seed", "thrown")
    )
    chart = checked(found.get("chart", True), bool, "'chart'")
    lab = Lab(count, sides, seed, found["measure"], chart)
    lab.is_seeded, lab.thrown = checked(found["seeded"], bool, "'seeded'"), thrown
    if checked(found["values"], list, "'values'"):
        lab.lay(found["values"])
    lab.hold(found["held"])
    if len(tallies := checked(found["tallies"], list, "'tallies'")) > MOST_TALLIES:
        raise _impossible()
    lab.tallies = dict(_read_tally(tally, lab) for tally in tallies)
    counted = sum(tally.total() for tally in lab.tallies.values())
    if len(lab.tallies) < len(tallies) or counted > thrown:
        raise _impossible()
    return lab


def read_lab_of(own: Lab, saved: object) -> Lab:
    """As `read_lab`, but a document with a user's measure gives only its settings, to `own`."""
    if not (isinstance(saved, dict) and saved.get("measure", "") is None and "thrown" not in saved):
        return read_lab(saved)
    check_version(saved, DICE_FORMAT, VERSION, msg("a dice lab"))
    lab = own.with_settings(count=saved.get("dice"), sides=saved.get("sides"))
    lab.has_chart = checked(saved.get("chart", True), bool, "'chart'")
    return lab


def _read_tally(saved: object, lab: Lab) -> tuple[Dice, Counter[Hashable]]:
    found = fields(saved, "'tallies'", ["lying", "counts"])
    held_faces = _numbers(found["lying"], lab.count, "'lying'")
    pairs = [_numbers(pair, 2, "'counts'") for pair in checked(found["counts"], list, "'counts'")]
    counts = Counter[Hashable]({outcome: count for outcome, count in pairs if count})
    if max(held_faces) > lab.sides or len(counts) < len(pairs):
        raise _impossible()
    if not counts.keys() <= (lab.exact_with(held_faces) or {}).keys():
        raise _impossible()
    return held_faces, counts


def _numbers(saved: object, length: int, what: str) -> tuple[int, ...]:
    numbers = tuple(checked(number, int, what) for number in checked(saved, list, what))
    if len(numbers) != length or min(numbers) < 0:
        raise _impossible()
    return numbers


def _impossible() -> YahtzeeError:
    return refusal("damaged", "Its tally can't have come from its dice.")


def _number(text: str) -> int | str:
    """Converts digits to a number, so that an error message says 12 and not '12'."""
    return int(text) if text.isdecimal() and len(text) < 10 else text
