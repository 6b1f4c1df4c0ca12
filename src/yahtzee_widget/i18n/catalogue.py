"""A compiled gettext catalogue."""

import gettext
import io
import re
from collections.abc import Callable

# The context of the messages that the TypeScript code shows.
FRONT_END = "front end"
# The context of a second translation of what a player did, for when the player is "You".
TO_YOU = "said to the player"
# No language's plural rule looks further than a count's last two digits, and whether it has more.
_COUNTS = 200
_NUMBERED = re.compile(r"Player ([0-9])")


class Catalogue(gettext.GNUTranslations):
    plural: Callable[[int], int]
    _catalog: dict[str | tuple[str, int], str]

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))

    def template(self, english: str, many: str | None, context: str | None, count: int) -> str:
        """The translation, or else the English."""
        if many is not None:
            return self.ngettext(english, many, count)
        return self.gettext(english) if context is None else self.pgettext(context, english)

    def to_you(self, english: str) -> str | None:
        """The translation in the second person, if there is one."""
        found = self.pgettext(TO_YOU, english)
        return None if found == english else found

    def player(self, name: str) -> str:
        """Translates a default name, like "You" or "Player 2", which is stored in English."""
        if name == "You":
            return self.pgettext(FRONT_END, name)
        if numbered := _NUMBERED.fullmatch(name):
            return self.pgettext(FRONT_END, "Player {number}").replace("{number}", numbered[1])
        return name

    def front_end_messages(self) -> dict[str, list[str]]:
        """Each message's forms, by its English. gettext has no public way to list them."""
        found: dict[str, list[str]] = {}
        for key, form in self._catalog.items():
            context, _, english = (key if isinstance(key, str) else key[0]).partition("\x04")
            if context == FRONT_END:
                found.setdefault(english, []).append(form)
        return found

    def plural_forms(self) -> list[int]:
        return list(map(self.plural, range(_COUNTS)))
