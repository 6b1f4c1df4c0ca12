"""Which format a document is in, and whether this release can read its version."""

from ..engine.errors import YahtzeeError
from ..i18n import Text, msg
from .documents import checked

GAME_FORMAT, QUIZ_FORMAT = "yahtzee-widget", "yahtzee-widget-quiz"
DICE_FORMAT, LESSON_FORMAT = "yahtzee-widget-dice", "yahtzee-widget-lesson"


class NewerError(YahtzeeError):
    """Nothing is wrong with the file, so the usual remedy doesn't apply."""


def format_of(saved: object) -> str:
    """What a document says it is. One that says nothing is taken for a damaged game."""
    name = saved.get("format") if isinstance(saved, dict) else None
    return name if isinstance(name, str) else GAME_FORMAT


def check_version(saved: object, name: str, newest: int, what: Text) -> None:
    if not isinstance(saved, dict) or saved.get("format") != name:
        raise YahtzeeError(
            msg('It is not {what}: it lacks "format": "{name}".', what=what, name=name)
        )
    version = checked(saved.get("version"), int, "'version'")
    if version > newest:
        raise NewerError(
            msg(
                "It was saved by a newer yahtzee-widget, in format version {version}, and this one "
                "reads up to version {newest}. Upgrade yahtzee-widget to open it.",
                version=version,
                newest=newest,
            )
        )
    if version < 1:
        raise YahtzeeError(msg("There is no format version {version}.", version=version))
