"""The requests of the Results tab. Files are read in short batches, so it can show progress."""

import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ...engine.errors import YahtzeeError, refusal
from ...files.disk import decoded_file
from ...i18n import Language
from ...long_work import at_pace
from ...runtime.actions import Actions, Page
from ..results.protocol import ClassAnswer, ClassListState, ReadingAnswer, SentFile

if TYPE_CHECKING:  # The page downloads these only when it first reads files.
    from ..results.reading import HandIns
    from ..results.roster import Roster

REQUESTS = Actions()
_BATCH_SECONDS = 0.25
# The latest files, kept to be marked again when the teacher matches a name or picks a class list.
_latest: "list[HandIns]" = []


@REQUESTS.add()
def read_files(page: Page, files: Sequence[SentFile]) -> ReadingAnswer:
    from ..results.reading import HandIns
    from ..results.sources import Listing
    from ..results.spreadsheets import ENDINGS

    listing = Listing()
    # A lone zip, with at most a class list beside it, is the whole class's: its name is no pupil's.
    is_top = sum(not file["name"].casefold().endswith(ENDINGS) for file in files) == 1
    for file in files:
        listing.add_bytes(file["name"], decoded_file(**file)[0], is_top and "/" not in file["name"])
    _latest[:] = [HandIns(listing, page.say)]
    return read_on(page)


@REQUESTS.add()
def read_on(page: Page) -> ReadingAnswer:
    due = time.monotonic() + _BATCH_SECONDS
    hand_ins = _hand_ins()
    with at_pace("steps"):
        share = next((share for share in hand_ins.steps() if time.monotonic() > due), 1)
    return {"share": share, "with_codes": sorted(hand_ins.with_codes)}


@REQUESTS.add()
def mark_class(
    page: Page,
    class_list: str | None,
    name_columns: Sequence[str | int],
    names: Mapping[str, str],
) -> ClassAnswer:
    """`class_list` is a file, or "" for none. With None, it is the only sheet without codes."""
    from ..results.reading import Marking
    from ..results.tables import class_state

    hand_ins = _hand_ins()
    shown, roster = _class_list(hand_ins, class_list, name_columns, page.say)
    marking = Marking(hand_ins, roster, names, page.say)
    marking.problems.pop(shown["file"], None)
    return {"class_list": shown, "results": class_state(marking)}


def _hand_ins() -> "HandIns":
    if not _latest:
        raise refusal("cannot_read", "The reading was cut off. Choose the files again.")
    return _latest[0]


def _class_list(
    hand_ins: "HandIns", file: str | None, columns: Sequence[str | int], say: Language
) -> "tuple[ClassListState, Roster | None]":
    from ..results.names import platform_senders
    from ..results.roster import ColumnsError, read_roster
    from ..results.spreadsheets import ENDINGS

    paths = [*hand_ins.problems, *sorted(hand_ins.with_codes - hand_ins.forms)]
    from_pupils = platform_senders(paths)
    others = [path for path in dict.fromkeys(paths) if path not in from_pupils]
    # Only a form is ruled out by its codes, since Moodle's grading worksheet is also a list.
    lists = [path for path in others if path.casefold().endswith(ENDINGS)]
    texts = [path for path in others if path.casefold().endswith(".txt")]
    choices = lists + [path for path in texts if path not in hand_ins.with_codes]
    if file is None or (file and file not in hand_ins.files):
        sheets = [path for path in lists if path not in hand_ins.with_codes]
        file = sheets[0] if len(sheets) == 1 else ""
    shown: ClassListState = {
        "file": file,
        "choices": choices,
        "problem": "",
        "first_rows": [],
        "has_headings": True,
        "name_columns": [],
        "pupils": [],
    }
    if not file:
        return shown, None
    try:
        roster = read_roster(hand_ins.files[file].read(), file, columns, hand_ins.signed)
    except YahtzeeError as error:
        shown["problem"] = say(error.message)
        shown["first_rows"] = error.table.rows[:3] if isinstance(error, ColumnsError) else []
        return shown, None
    shown["first_rows"] = [row for row in (roster.headings, *roster.rows[:2]) if row]
    shown["has_headings"], shown["name_columns"] = bool(roster.headings), roster.name_columns
    shown["pupils"] = [pupil.label for pupil in roster.pupils]
    return shown, roster
