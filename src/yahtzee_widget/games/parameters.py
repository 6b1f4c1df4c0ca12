"""Reads the parameters of a link to the play page.

Two harmless changes are undone: `&amp;` for `&`, and a sentence's final punctuation. A link with
any other damage is refused, since a guess could start a different game.
"""

import re
from typing import Literal, cast, get_args
from urllib.parse import parse_qsl, quote, unquote

from ..engine.errors import YahtzeeError, refusal
from ..engine.house_rules import unknown_rule
from ..engine.values import nearest, quoted
from ..i18n import listed
from .formats.kinds import FIELDS

# Which part of a table is drawn.
Show = Literal["all", "dice", "pad"]

LONGEST_LINK = 32_000
PACKED = ("position", "replay", "quiz", "challenge", "rules")
# The house rules that a readable link can give.
HOUSE_RULES = ("boxes", "points", "rolls", "upper_bonus", "upper_bonus_from", "rules_name")

_READABLE = [name for name in FIELDS if name not in ("deck", "layout")]
_USUAL = [*_READABLE, *HOUSE_RULES, "ask", "embed", "show", "analyse", *PACKED]
_LAB = ("dice", "sides", "measure", "chart")
KEYS = [*_USUAL, *_LAB, "lang", "new"]
# The analysis board's parameters. In other links, "sheet" and the like belong to another site.
_POSITION = (
    *("analyse", "sheet", "bonuses", "joker", "target", "rolls_left", "dice"),
    *("rivals", "rival_bonuses", "played"),
)
BOARD_RULES = ("game", *HOUSE_RULES, "rules")
_BOARD = (*_POSITION, *BOARD_RULES)
_FLAGS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}
# These parameters hold names, which may hold any character.
_NAMES = ("players", "first", "bots", "rules_name")
# Trackers and platforms add parameters of their own, which must be ignored. One whose name has a
# word of the game in it is meant as a rule, and ignoring it would start a different game.
_RULE_WORDS = re.compile(
    r"(?:^|[^a-z])(?:(?:re)?roll|throw|turn|round|box|bonus|point|joker|wild|rule|dice|upper"
    r"|lower|yahtzee|yatzy|yacht|straight|house|chance|pair|of_a_kind|ones|twos|threes|fours"
    r"|fives|sixes)(?:e?s)?(?:$|[^a-z])"
)
_SENTENCE_END = " .,;:!?*)]>'\"\u2019\u201d\u00bb\u3002\u200e"
_MOST_PARTS = 200
# One of our parameters inside another's value, where a changed "&" has left it.
_SWALLOWED = re.compile(rf"(?:^|\W|u0026)(?:{'|'.join([*KEYS, *_BOARD])})=", re.IGNORECASE)


def read_parameters(query: str) -> dict[str, str]:
    """Our parameters, from a query and a fragment joined by "&". Other sites' are ignored."""
    if len(query) > LONGEST_LINK:
        raise refusal(
            "too_large",
            "It is over {most:,} characters long, far more than any game.",
            most=LONGEST_LINK,
        )
    found: dict[str, str] = {}
    parts = _parts_of(query)
    is_board = any(name.casefold() == "analyse" for name, _ in parts)
    keys = [*KEYS, *_BOARD] if is_board else KEYS
    # Trackers add "device" and "side", which in a link to a game are not misspellings.
    is_lab = not is_board and any(name.casefold() == "dice" for name, _ in parts)
    likely = [*_USUAL, *_LAB[1:]] if is_lab else _USUAL
    if is_board:
        likely = [name for name in _BOARD if name != "dice"]
    for name, value in parts:
        key = name.casefold()
        if key in found:
            raise refusal("bad_link", "It gives {part} twice.", part=key)
        if key in keys:
            found[key] = value
        elif guess := nearest(key, likely, cutoff=0.78):
            raise refusal(
                "bad_link",
                "It has an unknown part, {part}. That may mean {guess}.",
                part=quoted(name),
                guess=guess,
            )
        elif _RULE_WORDS.search(re.sub("(?<=[a-z])(?=[A-Z])", "_", name).casefold()):
            raise unknown_rule(name)
    last = parts[-1][0].casefold().rstrip(_SENTENCE_END) if parts else ""
    is_bare_name = bool(found and last and not parts[-1][1])
    if is_bare_name and last not in keys and any(key.startswith(last) for key in keys):
        raise damaged_link()  # The link ends in the middle of a parameter's name.
    found = {key: _without_punctuation(key, found, key == last) for key in found}
    read_show(found.get("show", "all").casefold())
    for pages_own in ("embed", "lang", "show"):
        found.pop(pages_own, None)
    if not (is_lab or is_board) and found.keys() & set(_LAB):
        raise refusal("bad_link", "It doesn't say how many dice to roll. Add a part like dice=2.")
    is_mixed = (is_lab or is_board) and found.keys() - {*(_BOARD if is_board else (*_LAB, "seed"))}
    parts_given = found.keys() - {"ask"} if "position" in found else found.keys()
    parts_given -= set(_POSITION if is_board else ())  # A board's position goes with packed rules.
    if is_mixed or (found.keys() & set(PACKED) and len(parts_given) > 1):
        raise refusal("bad_link", "It mixes {parts}, which don't go together.", parts=listed(found))
    return found


def _parts_of(query: str) -> list[tuple[str, str]]:
    query = re.sub("&(?:amp;)+", "&", query)
    try:
        parts = parse_qsl(query, keep_blank_values=True, max_num_fields=_MOST_PARTS)
    except ValueError:
        raise refusal(
            "too_large", "It has over {most} parts, far more than any game.", most=_MOST_PARTS
        ) from None
    # Our links give the players first and the dice after them, with any "=" in a name encoded.
    has_dice = any(name.casefold() in ("seed", "date") for name, _ in parts)
    for (name, value), written in zip(parts, filter(None, query.split("&")), strict=True):
        if name.casefold() in _NAMES:
            once = unquote(value)
            is_encoded_twice = once != value and quote(once, safe=",: ") == value
            text = written.partition("=")[2] if has_dice else value
            is_damaged = is_encoded_twice or bool(re.search(r"\w=", text))
        else:
            is_garbled = re.search(r"[=%;?#\\]", name.rstrip(_SENTENCE_END))
            is_damaged = bool(is_garbled or _SWALLOWED.search(value))
        if is_damaged:
            raise damaged_link()
    return parts


def _without_punctuation(key: str, found: dict[str, str], is_last: bool) -> str:
    """A parameter's value, less the end of the sentence that the link stood in."""
    value = found[key]
    if key in ("players", "rules_name") and not is_last:
        return value
    if key == "first":  # A player such as "Jr." keeps as much punctuation as their name has.
        starts = [name for name in found.get("players", "").split(",") if value.startswith(name)]
        name = max(starts, key=len, default="")
        if name and not value[len(name) :].strip(_SENTENCE_END):
            return name
    if value.rstrip(" )]").endswith(("...", "\u2026")):
        raise damaged_link()  # A seed that was shortened for display would give other dice.
    return value.rstrip(_SENTENCE_END.replace(")", "") if "(" in value else _SENTENCE_END) or value


def damaged_link() -> YahtzeeError:
    return refusal("bad_link", "It was cut short or changed on its way here.")


def read_show(value: object) -> Show:
    if not (isinstance(value, str) and value in get_args(Show)):
        raise refusal(
            "bad_argument", 'show takes "all", "dice" or "pad", not {value}.', value=quoted(value)
        )
    return cast(Show, value)


def read_flag(parameters: dict[str, str], key: str, usual: str = "0") -> bool:
    text = parameters.get(key, usual)
    if text.casefold() not in _FLAGS:
        raise refusal(
            "bad_link", "Its {part} should be 1 or 0, not {value}.", part=key, value=quoted(text)
        )
    return _FLAGS[text.casefold()]
