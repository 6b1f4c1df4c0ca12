"""A pseudo-language: the whole catalogue in Greek letters, so that any Latin word is English."""

import io
import re
import string
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from yahtzee_widget.i18n import Language
from yahtzee_widget.i18n.catalogue import Catalogue
from yahtzee_widget.tools.catalogue import extract

CODE = "el"
_LETTERS = "αβψδεφγηιξκλμνοπϙρστυϝωχϋζ"
_GREEK = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())


extracted = cache(extract)


def greek(english):
    """Arguments keep their names."""
    parts = re.split(r"(\{[^}]*\})", english)
    return "".join(part if n % 2 else part.translate(_GREEK) for n, part in enumerate(parts))


def english_in(text):
    return re.findall("[A-Za-z]{2,}", text)


@cache
def compiled():
    catalogue, data = Catalog(locale=CODE), io.BytesIO()
    for message in extracted():
        if message.id:
            said = tuple(map(greek, message.id)) if message.pluralizable else greek(message.id)
            catalogue.add(message.id, said, context=message.context)
    write_mo(data, catalogue)
    return data.getvalue()


@cache
def pseudo():
    return Language(CODE, Catalogue(compiled()))
