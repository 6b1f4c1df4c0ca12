"""A class's files, read and marked in steps so that progress can be shown."""

from collections import deque
from collections.abc import Iterator, Mapping

from ...engine.errors import UnavailableError, YahtzeeError
from ...i18n import ENGLISH, Language, Text, msg
from ...long_work import Unfinished
from .attempts import Attempt, attempts_in, grouped
from .forms import codes_within
from .marks import Work, works_of
from .matching import Pupil, pupils_of
from .roster import Enrolled, Roster
from .sources import MOST_FILES, File, Listing, unused_path
from .spreadsheets import ENDINGS

_UNUSED_SHEET = msg("This spreadsheet has no codes in it, and is not the class list in use.")


class HandIns:
    """The attempts in a class's files. They are filled in as `steps` is run to its end."""

    def __init__(self, listing: Listing, say: Language = ENGLISH) -> None:
        self.files, self._say = listing.files, say
        self.attempts: list[Attempt] = []
        self.problems: dict[str, Text] = {}
        # The paths of the files in which codes were found, and of those that are a form's answers.
        self.with_codes: set[str] = set()
        self.forms: set[str] = set()
        self._paths = set(self.files)
        self._unread = deque(self.files.values())
        # The codes that are left of the file last taken from `_unread`, and how many it had.
        self._codes: deque[File] = deque()
        self._code_count = 1

    @property
    def signed(self) -> set[str]:
        return {attempt.name for attempt in self.attempts if attempt.name}

    def steps(self) -> Iterator[float]:
        """Gives the share that has been read, after each file, code and step of the solver."""
        while queue := self._codes or self._unread:
            file = queue[0]
            try:
                self.attempts += attempts_in(file)
            except Unfinished as unfinished:
                yield self._share(unfinished.share)
                continue
            except UnavailableError:
                raise
            except YahtzeeError as error:
                if queue is self._codes:
                    self.problems[file.path] = error.message
                else:
                    self._look_for_codes(file, error.message)
            queue.popleft()
            yield self._share(0)

    def _share(self, of_next: float) -> float:
        left = (len(self._codes) - of_next) / self._code_count if self._codes else -of_next
        return 1 - (len(self._unread) + left) / len(self.files)

    def _look_for_codes(self, file: File, problem: Text) -> None:
        """For a file that is no document. The `problem` stands if it has no codes either."""
        try:
            codes, is_form = codes_within(file, self._say, MOST_FILES + 1 - len(self._paths))
        except UnavailableError:
            raise
        except YahtzeeError as error:
            self.problems[file.path] = error.message
            return
        if not codes:
            is_sheet = file.path.casefold().endswith(ENDINGS)
            self.problems[file.path] = _UNUSED_SHEET if is_sheet else problem
            return
        self.with_codes.add(file.path)
        if is_form:
            self.forms.add(file.path)
        self._paths.remove(file.path)
        self._code_count = len(codes)
        for code in codes:
            self._paths.add(path := unused_path(code.path, self._paths))
            self._codes.append(code._replace(path=path))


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
