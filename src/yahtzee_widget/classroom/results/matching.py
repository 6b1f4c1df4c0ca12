"""Matches each attempt to a pupil. docs/teaching.md gives the rules.

In doubt, two attempts stay in two rows: a teacher can join those, but can't undo a wrong merge.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...engine.errors import YahtzeeError
from ...engine.players import identity
from ...engine.values import quoted
from ...i18n import Text, either, msg, sentences
from .attempts import Attempt, grouped
from .names import (
    Sender,
    canvas_names,
    canvas_words,
    could_be,
    folders_of,
    in_any_order,
    last_part,
    names_in,
    platform_senders,
    stem_of,
    words_in,
)
from .roster import Enrolled, Roster

# More copies of one attempt than a pupil sends. It limits the work on a zip that is full of them.
_MOST_COPIES = 20


class Claim(NamedTuple):
    """Who made an attempt, going by the name in its file and the name that the file came under."""

    attempt: Attempt
    # "" if neither gives a name.
    name: str
    # Who sent the file. None if that was another pupil.
    sender: Sender | None = None
    # The sender's name, if it contradicts the name in the file.
    came_under: str = ""


@dataclass(eq=False)
class Pupil:
    """One row of the results."""

    name: str
    claims: list[Claim]
    enrolled: Enrolled | None = None
    # Who on the class list this may be, if the match isn't certain.
    suggestions: list[Enrolled] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    # A platform has two pupils of this name.
    has_namesake: bool = False

    @property
    def attempts(self) -> list[Attempt]:
        return [claim.attempt for claim in self.claims]

    @property
    def platform_id(self) -> str:
        return next((claim.sender.id for claim in self.claims if claim.sender), "")


def pupils_of(
    attempts: list[Attempt], roster: Roster | None, names: Mapping[str, str]
) -> list[Pupil]:
    """`names` has the teacher's own matches, by the name of a row or a typed name."""
    claims = _Claims(attempts, roster)
    pupils = [
        pupil
        for alike in grouped(claims, lambda claim: identity(claim.name)).values()
        for pupil in (_namesakes(alike, claims) if alike[0].name else _unnamed(alike))
    ]
    _label_namesakes(pupils)
    confirmed = {identity(typed): name for typed, name in names.items()}
    told = {}
    for pupil in pupils:
        typed = pupil.claims[0].name
        if name := confirmed.get(identity(pupil.name)) or confirmed.get(identity(typed)):
            told[pupil] = name
    if roster:
        _enrol(pupils, roster, told, names)
    else:
        for pupil, name in told.items():
            pupil.name, pupil.notes = name, []
    pupils = list(map(_joined, grouped(pupils, lambda p: p.enrolled or identity(p.name)).values()))
    _label_namesakes(pupils)
    for pupil in pupils:
        pupil.notes += [
            msg(
                "{file} has this name in it, but was handed in as {sender}.",
                file=claim.attempt.file.path,
                sender=claim.came_under,
            )
            for claim in pupil.claims
            if claim.came_under and pupil not in told
        ]
    return sorted(pupils, key=lambda pupil: identity(pupil.name))


class _Claims:
    """Weighs the name in each file against the name that the file came under."""

    def __init__(self, attempts: list[Attempt], roster: Roster | None) -> None:
        self.roster, self._attempts = roster, attempts
        self._signed = {in_any_order(one.name): one.name for one in attempts if one.name}
        self._signed_in: defaultdict[str, set[str]] = defaultdict(set)
        for attempt in (one for one in attempts if one.name):
            for folder in folders_of(attempt.file.path):
                self._signed_in[folder].add(identity(attempt.name))

    def __iter__(self) -> Iterator[Claim]:
        platforms = platform_senders({attempt.file.path for attempt in self._attempts})
        senders = {
            one: platforms.get(one.file.path) or self._form_sender(one) or self._named_folder(one)
            for one in self._attempts
        }
        copies = grouped(filter(senders.get, self._attempts), _copy_key)
        sent: list[tuple[Sender, Attempt]] = []
        for attempt in self._attempts:
            # A pupil may send both a code and a file, and only one of them may say who sent it.
            others = [] if senders[attempt] else copies.get(_copy_key(attempt), [])[:_MOST_COPIES]
            known = {senders[one] for one in others if _are_one_attempt(one, attempt)}
            if sender := senders[attempt] or (known.pop() if len(known) == 1 else None):
                sent.append((sender, attempt))
            else:
                yield Claim(attempt, attempt.name)
        for alike in grouped(sent, lambda pair: identity(pair[0].name)).values():
            yield from self._weighed(alike)

    def own_folder(self, attempt: Attempt) -> str:
        """The attempt's folder, if no other name is in it. Teams adds folders below a pupil's."""
        folders = folders_of(attempt.file.path)
        named = (
            one for one in folders if in_any_order(last_part(one)) == in_any_order(attempt.name)
        )
        folder = next(named, folders[0] if folders else "")
        return folder if len(self._signed_in[folder]) == 1 else ""

    def _form_sender(self, attempt: Attempt) -> Sender | None:
        """With no class list, an email address is all that separates two pupils of one name."""
        name, email = attempt.file.sender, attempt.file.email
        if not self.roster:
            is_known = name or email
            return (
                Sender("form", name or attempt.name or email, identity(email)) if is_known else None
            )
        if len(found := self.roster.with_id(identity(email))) == 1:
            return Sender("form", found[0].label)
        if name and (self.roster.called(name) or not attempt.name):
            return Sender("form", name)
        return Sender("form", email) if email and not attempt.name else None

    def _named_folder(self, attempt: Attempt) -> Sender | None:
        """A folder's or a file's name counts only if it is known to be a pupil's."""
        for name in names_in(attempt.file.path):
            if self._person(Sender("folder", name)):
                return Sender("folder", name)
        if not self.roster:
            # Two pupils who both typed "Sam" may have folders with their whole names.
            for folder in folders_of(attempt.file.path):
                is_fuller = {*words_in(attempt.name)} < {*words_in(last_part(folder))}
                if is_fuller and len(self._signed_in[folder]) == 1:
                    return Sender("folder", last_part(folder))
        return None

    def _person(self, sender: Sender) -> str:
        """The sender's name, if the class list has it or, with no list, if a pupil typed it."""
        if not self.roster:
            return self._signed.get(in_any_order(sender.name), "")
        if sender.source != "canvas":
            return sender.name if self.roster.called(sender.name) else ""
        found = self.roster.called_by_canvas(sender.name)
        return found[0].name if len({in_any_order(one.name) for one in found}) == 1 else ""

    def _weighed(self, sent: list[tuple[Sender, Attempt]]) -> Iterator[Claim]:
        """The claims of attempts that all came under one sender's name."""
        sender = sent[0][0]
        person = self._person(sender)
        signed = dict.fromkeys(attempt.name for _, attempt in sent if attempt.name)
        fitting = [name for name in signed if self._fits(name, sender, person)]
        fullest = max(fitting, key=len, default="")
        # A group called "Ada and Bo" fits both of its members.
        if not person and not all(could_be(name, fullest) for name in fitting):
            fitting = []
        name, is_listed = person or sender.name, bool(self.roster and person)
        if not person and sender.source == "canvas" and sender.name in canvas_names(fullest):
            name = fullest
        for sender, attempt in sent:
            if attempt.name in fitting or not (attempt.name or attempt.is_shared):
                yield Claim(attempt, name, sender)
            elif attempt.is_shared or (not is_listed and could_be(name, attempt.name)):
                yield Claim(attempt, attempt.name)
            elif person:
                yield Claim(attempt, attempt.name, came_under=person)
            else:
                # A name that the class list lacks is a group's, or hides the pupil's from markers.
                yield Claim(attempt, attempt.name, sender, "" if self.roster else name)

    def _fits(self, name: str, sender: Sender, person: str) -> bool:
        if self.roster and (found := self.roster.called(name)):
            return bool(person) and not {*found}.isdisjoint(self.roster.called(person))
        if sender.source == "canvas" and not person:
            return any(all(word in sender.name for word in way) for way in canvas_words(name))
        whole = person or sender.name
        return could_be(name, whole) or bool(self.roster and person and could_be(whole, name))


def _copy_key(attempt: Attempt) -> tuple[str, ...]:
    """Everyone who is sent a position shares its id, so with no name only equal files will do."""
    return attempt.id, attempt.player, attempt.name or attempt.content


def _are_one_attempt(one: Attempt, other: Attempt) -> bool:
    return _leads_to(one, other) or _leads_to(other, one)


def _unnamed(claims: list[Claim]) -> Iterator[Pupil]:
    for alike in _by_attempt(claims):
        attempt = alike[0].attempt
        name = stem_of(attempt.file.path) + f" ({attempt.player})" * attempt.is_shared
        yield Pupil(name, alike, notes=[msg("No name was given.")])


def _namesakes(claims: list[Claim], known: _Claims) -> Iterator[Pupil]:
    """Attempts with one name are one pupil's, unless something shows that they may not be."""
    name, roster = claims[0].name, known.roster
    ids = {claim.sender for claim in claims if claim.sender and claim.sender.id}
    # A pupil keeps one id on Canvas. On Moodle they get another in each assignment.
    apart = {((one.source, one.source == "moodle" and one.download), one.id) for one in ids}
    places = Counter(place for place, _ in apart)
    if any(count > 1 for count in places.values()):
        for key, alike in grouped(claims, lambda c: c.sender.id if c.sender else "").items():
            yield Pupil(name, alike, has_namesake=bool(key))
        return
    if roster and not roster.called(name):
        # Several pupils may each have typed one nickname in a file that came under their name.
        by_sender = grouped(claims, lambda claim: claim.came_under).values()
        if len(by_sender) > 1:
            for alike in by_sender:
                yield from _namesakes(alike, known)
            return
    groups = [claims]
    works = Counter(work for work, _ in {(one.attempt.work, one.attempt.id) for one in claims})
    if not ids and any(count > 1 for count in works.values()):
        fitting = roster and (roster.called(name) or roster.could_be(name))
        if not fitting:
            groups = list(grouped(claims, lambda claim: known.own_folder(claim.attempt)).values())
        elif len(fitting) > 1:
            groups = _by_attempt(claims)
    yield from (Pupil(name, group) for group in groups)


def _by_attempt(claims: list[Claim]) -> list[list[Claim]]:
    """Files that are copies or earlier versions of one attempt stay together."""
    groups = []
    for alike in grouped(claims, lambda claim: (claim.attempt.id, claim.attempt.player)).values():
        furthest = max((claim.attempt for claim in alike), key=lambda attempt: attempt.progress)
        together = grouped(alike, lambda claim: _leads_to(claim.attempt, furthest))  # noqa: B023
        groups += [together[True], *([claim] for claim in together.get(False, []))]
    return groups


def _leads_to(attempt: Attempt, later: Attempt) -> bool:
    """Whether `later` carries on `attempt`. Everyone who is sent a position shares its id."""
    if attempt.game and later.game and attempt.started:
        moves = attempt.game.record.moves
        return moves == later.game.record.moves[: len(moves)]
    return attempt is later or attempt.started is not None


def _label_namesakes(pupils: list[Pupil]) -> None:
    """Make the rows' names differ. A pupil who is on the class list keeps the list's name."""
    for namesakes in grouped(pupils, lambda pupil: identity(pupil.name)).values():
        for pupil in namesakes if namesakes[1:] else ():
            attempt = pupil.attempts[0]
            if not pupil.enrolled:
                file = stem_of(attempt.file.path) if pupil.claims[0].name else attempt.file.path
                pupil.name = f"{pupil.name} ({pupil.platform_id or file})"
                if not pupil.platform_id:
                    pupil.notes.append(msg("Another row has this name too. Both may be one pupil."))


def _enrol(
    pupils: list[Pupil], roster: Roster, told: Mapping[Pupil, str], names: Mapping[str, str]
) -> None:
    meant = {name: _on_list(name, roster) for name in names.values()}
    partly: dict[Pupil, Enrolled] = {}
    for pupil in pupils:
        name = pupil.claims[0].name
        whole = roster.called(name) if name else []
        by_id = [
            one
            for one in roster.with_id(pupil.platform_id)
            if in_any_order(one.name) == in_any_order(name)
        ]
        if pupil in told:
            pupil.enrolled = meant[told[pupil]]
        elif len(by_id) == 1:
            pupil.enrolled = by_id[0]
        elif len(whole) == 1 and not pupil.has_namesake:
            pupil.enrolled = whole[0]
        elif name:
            pupil.suggestions = whole or roster.could_be(name)
            is_disputed = any(claim.came_under for claim in pupil.claims)
            if len(pupil.suggestions) == 1 and not is_disputed:
                partly[pupil] = pupil.suggestions[0]
    claimed = Counter([*partly.values(), *(pupil.enrolled for pupil in pupils)])
    for pupil in pupils:
        typed = pupil.claims[0].name
        notes: list[Text] = []
        if (
            pupil in partly
            and claimed[partly[pupil]] == 1
            and not _is_initials(typed, partly[pupil])
        ):
            pupil.enrolled = partly[pupil]
            notes = [msg("Signed as {typed}, which fits nobody else on the list.", typed=typed)]
        if pupil.enrolled:
            pupil.name, pupil.suggestions, pupil.notes = pupil.enrolled.label, [], notes
        else:
            _suggest(pupil, roster)


def _is_initials(typed: str, enrolled: Enrolled) -> bool:
    """A letter or two begin too many words to be taken for somebody."""
    return all(len(word) < 3 and word not in words_in(enrolled.name) for word in words_in(typed))


def _suggest(pupil: Pupil, roster: Roster) -> None:
    first = pupil.claims[0]
    senders = [one for c in pupil.claims if c.came_under for one in roster.called(c.came_under)]
    text = first.name or " ".join(names_in(first.attempt.file.path)[:2])
    found = pupil.suggestions or roster.similar_to(text)
    pupil.suggestions = list(dict.fromkeys(senders + found))
    if pupil.suggestions:
        labels = either(one.label for one in pupil.suggestions)
        pupil.notes.append(msg("Not matched to the class list. It may be {names}.", names=labels))
    elif first.name:
        pupil.notes.append(msg("This name is not on the class list."))


def _on_list(name: str, roster: Roster) -> Enrolled:
    found = roster.called(name)
    if len(found) == 1:
        return found[0]
    near = found or roster.could_be(name) or roster.similar_to(name)
    cause = msg("{name} is not the name of one pupil on the class list.", name=quoted(name))
    remedy = msg("Give the name as the list has it.")
    if near:
        remedy = msg("Choose {choices}.", choices=either(repr(one.label) for one in near))
    raise YahtzeeError(sentences(cause, remedy), code="bad_argument")


def _joined(pupils: list[Pupil]) -> Pupil:
    first = pupils[0]
    for other in pupils[1:]:
        first.claims += other.claims
        first.notes += other.notes
    return first
