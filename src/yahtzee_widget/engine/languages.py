"""The argument `language`."""

import os

from ..i18n import ENGLISH, Language, listed, msg
from ..i18n.language import VARIABLE, translations
from .errors import UnavailableError, YahtzeeError
from .values import quoted


def read_language(value: object) -> Language:
    """From a code like "de" or "de-AT". None is English, unless the environment names another."""
    value = os.environ.get(VARIABLE) or ENGLISH.code if value is None else value
    if value == ENGLISH.code:
        return ENGLISH
    codes = {code.casefold(): code for code in (ENGLISH.code, *translations())}
    typed = value.strip().casefold().replace("-", "_") if isinstance(value, str) else ""
    if not (code := codes.get(typed) or codes.get(typed.partition("_")[0])):
        raise YahtzeeError(
            msg(
                "There is no language {value}. The languages are {codes}.",
                value=quoted(value),
                codes=listed(map(repr, codes.values())),
            )
        )
    try:
        return Language.load(code)
    except OSError:
        raise UnavailableError(
            msg("The translation didn't download. Check the connection, and try again.")
        ) from None
