"""The parameters of a link to the play page, as text."""

from ..engine.errors import YahtzeeError
from ..engine.values import nearest, quoted
from ..i18n import listed, msg
from .formats.setups import FIELDS
from .mangled import cut_short, mended, parts_of

LONGEST_LINK = 32_000
PACKED = ("position", "replay", "quiz", "challenge")

_USUAL = [*(name for name in FIELDS if name != "deck"), "ask", "embed", "analyse", *PACKED]
_LAB = ("dice", "sides", "measure")
KEYS = [*_USUAL, *_LAB, "lang"]
# In any other link, those that no game has are another site's.
_BOARD = ("analyse", "game", "sheet", "bonuses", "joker", "target", "rolls_left", "dice")
_FLAGS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


def read_parameters(query: str) -> dict[str, str]:
    """Ours, out of a query and a fragment joined by "&". Others' are left alone."""
    if len(query) > LONGEST_LINK:
        raise YahtzeeError(
            msg("It is over {most:,} characters long, far more than any game.", most=LONGEST_LINK)
        )
    found: dict[str, str] = {}
    parts = parts_of(query, KEYS)
    keys = KEYS
    if is_board := any(name.casefold() == "analyse" for name, _ in parts):
        keys = [*KEYS, *_BOARD]
        parts = parts_of(query, keys)
    # Trackers add "device" and "side", which are no slips in a link to a game.
    is_lab = not is_board and any(name.casefold() == "dice" for name, _ in parts)
    likely = [*_USUAL, "sides", "measure"] if is_lab else _USUAL
    if is_board:
        likely = [name for name in _BOARD if name != "dice"]
    for name, value in parts:
        key = name.casefold()
        if key in found:
            raise YahtzeeError(msg("It gives {part} twice.", part=key))
        if key in keys:
            found[key] = value or ""
        elif guess := nearest(key, likely, cutoff=0.78):
            raise YahtzeeError(
                msg(
                    "It has an unknown part, {part}. That may mean {guess}.",
                    part=quoted(name),
                    guess=guess,
                )
            )
    last, value = parts[-1] if parts else ("", "")
    last = last.casefold()
    # It ends in the middle of a parameter's name.
    if found and value is None and last not in keys:
        stump = last.rstrip(".\u2026")
        if stump and any(key.startswith(stump) for key in keys):
            raise cut_short()
    for pages_own in ("embed", "lang"):
        found.pop(pages_own, None)
    if not (is_lab or is_board) and found.keys() & set(_LAB):
        raise YahtzeeError(msg("It doesn't say how many dice to roll. Add a part like dice=2."))
    is_mixed = (is_lab or is_board) and found.keys() - {*(_BOARD if is_board else (*_LAB, "seed"))}
    if is_mixed or (found.keys() & set(PACKED) and len(found) > 1):
        raise YahtzeeError(msg("It mixes {parts}, which don't go together.", parts=listed(found)))
    return mended(found, PACKED, last)


def read_flag(parameters: dict[str, str], key: str) -> bool:
    text = parameters.get(key, "0")
    if text.casefold() not in _FLAGS:
        raise YahtzeeError(
            msg("Its {part} should be 1 or 0, not {value}.", part=key, value=quoted(text))
        )
    return _FLAGS[text.casefold()]
