"""A class's files, read and marked in steps so that progress can be shown."""

from collections import deque
from collections.abc import Iterator, Mapping

from ...engine.errors import UnavailableError, YahtzeeError
from ...i18n import ENGLISH, Language, Text, msg
from ...long_work import Unfinished
from .attempts import Attempt, attempts_in, grouped
from .marks import Work, works_of
from .matching import Pupil, pupils_of
from .roster import Enrolled, Roster
from .sources import Listing
from .spreadsheets import ENDINGS

_UNUSED_SHEET = msg("It is a spreadsheet, and not the class list in use.")


class HandIns:
    """The attempts in a class's files. They are filled in as `steps` is run to its end."""

    def __init__(self, listing: Listing) -> None:
        self.files = listing.files
        self._unread = deque(self.files.values())
        self.attempts: list[Attempt] = []
        self.problems: dict[str, Text] = {}

    @property
    def signed(self) -> set[str]:
        return {attempt.name for attempt in self.attempts if attempt.name}

    def steps(self) -> Iterator[float]:
        """Gives the share that has been read, after each file and each step of the solver."""
        while self._unread:
            file = self._unread[0]
            try:
                self.attempts += attempts_in(file)
            except Unfinished as unfinished:
                yield 1 - (len(self._unread) - unfinished.share) / len(self.files)
                continue
            except UnavailableError:
                raise
            except YahtzeeError as error:
                is_sheet = file.path.casefold().endswith(ENDINGS)
                self.problems[file.path] = _UNUSED_SHEET if is_sheet else error.message
            self._unread.popleft()
            yield 1 - len(self._unread) / len(self.files)


class Marking:
    """The hand-ins, matched to pupils and marked. `names` is as for `read_class`."""

    def __init__(
        self,
        hand_ins: HandIns,
        roster: Roster | None,
        names: Mapping[str, str],
        say: Language = ENGLISH,
    ) -> None:
        self.roster, self.say = roster, say
        self.pupils = pupils_of(hand_ins.attempts, roster, names)
        self.problems = dict(sorted((hand_ins.problems | _drop_copies(self.pupils)).items()))
        _note_shared_attempts(self.pupils)
        self.works = works_of(self.pupils)

    @property
    def absent(self) -> list[Enrolled]:
        """The pupils on the class list who handed in nothing."""
        found = {pupil.enrolled for pupil in self.pupils}
        return [one for one in self.roster.pupils if one not in found] if self.roster else []

    def is_unmatched(self, pupil: Pupil) -> bool:
        return self.roster is not None and not pupil.enrolled

    def is_missing(self, pupil: Pupil, work: Work) -> bool:
        return work.is_expected and not self.is_unmatched(pupil) and pupil not in work.results

    def missing_from(self, work: Work) -> list[str]:
        names = [pupil.name for pupil in self.pupils if self.is_missing(pupil, work)]
        return sorted(
            names + [one.label for one in self.absent if work.is_expected], key=str.casefold
        )


def _drop_copies(pupils: list[Pupil]) -> dict[str, Text]:
    """Drop each pupil's duplicate files, and say why by path. Two pupils' equal files both stay."""
    copies: dict[str, Text] = {}
    for pupil in pupils:
        by_content = grouped(pupil.claims, lambda one: (one.attempt.content, one.attempt.player))
        pupil.claims = []
        for alike in by_content.values():
            first, *rest = sorted(
                alike, key=lambda one: (one.came_under, len(path := one.attempt.file.path), path)
            )
            pupil.claims.append(first)
            why = msg("It is a copy of {file}.", file=first.attempt.file.path)
            copies |= {copy.attempt.file.path: why for copy in rest}
    used = {attempt.file.path for pupil in pupils for attempt in pupil.attempts}
    return {path: why for path, why in copies.items() if path not in used}


def _note_shared_attempts(pupils: list[Pupil]) -> None:
    timed = ((pupil, one) for pupil in pupils for one in pupil.attempts if one.started)
    for sharing in grouped(timed, lambda pair: (pair[1].id, pair[1].player)).values():
        owners = list(dict.fromkeys(pupil for pupil, _ in sharing))
        for pupil in owners if owners[1:] else ():
            other = owners[pupil is owners[0]].name
            pupil.notes.append(msg("{pupil} handed in this same attempt.", pupil=other))
