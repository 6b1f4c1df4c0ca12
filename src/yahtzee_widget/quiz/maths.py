"""Turns TeX into MathML with latex2mathml, and lets only known elements and attributes through."""

import html
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, cast, get_args

from ..assets import DownloadError
from ..engine.errors import UnavailableError, YahtzeeError, refusal
from ..i18n import msg
from .protocol import MathAttribute, MathNode, MathTag

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

# TeX such as \href, \style and \class asks for attributes that are deliberately not in this list.
MATH_ATTRIBUTES: frozenset[str] = frozenset(get_args(MathAttribute))
MATH_ELEMENTS: frozenset[str] = frozenset(get_args(MathTag)) - {"binom"} | {"math"}

# How each element with a fixed number of children reads as plain text.
_PLAIN_FORMS = {
    "mfrac": "{}/{}",
    "binom": "C({}, {})",
    "msup": "{}^{}",
    "msub": "{}_{}",
    "msubsup": "{}_{}^{}",
    "mroot": "{}^(1/{})",
    "mover": "{}{}",
    "munder": "{}_{}",
    "munderover": "{}_{}^{}",
}
# The marks of \bar and \overline become a combining overline.
_OVERLINES = str.maketrans("\u00af\u2015", "\u0305\u0305")
# The library gives these for *, \sim and \cdot, where maths has signs of its own.
_BETTER_SIGNS = {"*": "\u2217", "~": "\u223c", "·": "⋅"}
_SPACED_SIGNS = frozenset("=<>≤≥≠≈+\u00d7÷")
_LINE_BREAK_SIGNS = frozenset("=<>≤≥≠≈+\u2212\u00d7⋅,")
# About as many characters as fit across a phone.
_LINE_LENGTH = 28
_DEEPEST = 60
# A macro that repeats itself can grow without end, and anyone can put a quiz in a link.
_MACRO = r"\\(?:def|newcommand|newenvironment|DeclareMathOperator)(?![a-zA-Z])"
_NUMBER = r"\d+(?:\.\d+)?"


def maths_html(tex: str, is_block: bool) -> str:
    """A formula in a notebook's Markdown as a `<math>` element. Bad TeX shows as typed."""
    if not (row := _converted(tex, is_block)):
        return f"<code>{html.escape(tex)}</code>"
    return f'<math display="{"block" if is_block else "inline"}">{node_html(row)}</math>'


@lru_cache(maxsize=1024)
def read_maths(tex: str) -> MathNode:
    """A formula in a question as an `mrow`. Raises `YahtzeeError` if it can't be drawn.

    The result is cached, since a quiz is drawn again after every click. Don't change it.
    """
    strict = _as_strict_tex(tex)
    if macro := re.search(_MACRO, strict):
        raise _unknown_command(macro[0], tex)
    # latex2mathml accepts unmatched braces, and then draws something that wasn't meant.
    braces = re.findall(r"\\.|[{}]", strict)
    depths = [0, *accumulate((brace == "{") - (brace == "}") for brace in braces)]
    row = _converted(strict if strict.strip() else "{}", is_block=False)
    if row is None or min(depths) < 0 or depths[-1]:
        raise _incomplete(tex)
    return _checked(row, tex, depth=0)


def load_converter() -> "Callable[..., Element]":
    """Imports latex2mathml, which the site's pages download on first use."""
    try:
        from latex2mathml.converter import convert_to_element
    except (DownloadError, ImportError) as error:
        raise UnavailableError(
            msg("The maths didn't download. Check the connection and try again."),
            code="download_failed",
        ) from error
    return convert_to_element


def split_to_wrap(row: MathNode) -> list[MathNode]:
    """Chromium never wraps a formula, so a long one is split into several after its signs."""
    if len(plain_maths(row)) <= _LINE_LENGTH:
        return [row]
    parts = [_node("mrow")]
    for node in row["children"]:
        children = parts[-1]["children"]
        children.append(node)
        if children[1:] and plain_maths(node).strip() in _LINE_BREAK_SIGNS:
            children.append(_node("mrow"))  # A sign that ends a row would lose its spacing.
            parts.append(_node("mrow"))
    return parts


def plain_maths(node: MathNode | str) -> str:
    """A formula on one line, such as "1/(6^2)", for pictures and screen readers.

    Its letters and digits also name the question's column in a gradebook, so they must not change.
    """
    if isinstance(node, str):
        return node
    tag, children = node["tag"], node["children"]
    parts = list(map(plain_maths, children))
    text = "".join(parts)
    match tag:
        case "mover":
            return _bracketed(parts[0]) + _bracketed(parts[1]).translate(_OVERLINES)
        case _ if tag in _PLAIN_FORMS:
            return _PLAIN_FORMS[tag].format(*map(_bracketed, parts))
        case "msqrt":
            return f"√{_bracketed(text)}"
        case "mtable":
            return "; ".join(parts)
        case "mtr":
            return " ".join(parts)
        case "mspace" | "mphantom":
            return " "
        case "mi" | "mn" | "mo" | "mtext":
            return f" {text} " if tag == "mo" and text in _SPACED_SIGNS else text
        case "mrow" if children[1:] and _is_left_bracket(children[0]):
            return parts[0] + plain_maths(_node("mrow", *children[1:-1])) + parts[-1]
    # A fraction stands apart, so that 3½ doesn't read as 31/2.
    spaced = (f" {p} " if _is_fraction(n) else p for n, p in zip(children, parts, strict=True))
    return " ".join("".join(spaced).split())


def node_html(node: MathNode | str) -> str:
    """The HTML for what `read_maths` gave. js/src/quiz/Writing.tsx draws the same on screen."""
    if isinstance(node, str):
        return html.escape(node)
    tag, inside = node["tag"], "".join(map(node_html, node["children"]))
    if tag == "binom":
        return f'<mfrac class="binom" linethickness="0">{inside}</mfrac>'
    given = node.get("attributes", {}).items()
    attributes = "".join(f' {name}="{html.escape(value)}"' for name, value in given)
    return f"<{tag}{attributes}>{inside}</{tag}>"


def _converted(tex: str, is_block: bool) -> MathNode | None:
    """None for TeX that the library refuses."""
    # The library's `convert` is no use here: it returns the text inside \text{} unescaped.
    convert_to_element = load_converter()
    try:
        return _allowed(convert_to_element(tex, display="block" if is_block else "inline")[0])
    except Exception:  # Its errors have no common class, and bad TeX can also raise built-in ones.
        return None


def _allowed(element: "Element") -> MathNode:
    """The element as plain data, less anything that is not on the allow-lists."""
    tag = cast(MathTag, element.tag if element.tag in MATH_ELEMENTS else "mrow")
    # The library writes its signs as character references.
    text = re.sub(r"&#x\w+;", lambda found: html.unescape(found[0]), element.text or "")
    node = _node(tag, *filter(None, [text]), *map(_allowed, element))
    if attributes := {name: value for name, value in element.items() if name in MATH_ATTRIBUTES}:
        node["attributes"] = attributes
    return node


def _as_strict_tex(tex: str) -> str:
    """Rewrites what teachers type, and stored quizzes hold, as TeX that means the same."""
    # Words stay exactly as typed. As references, no sign in them means anything to the library.
    tex = re.sub(r"\\(?:text|mathrm|operatorname)\s*\{([^{}]*)\}", _literal_text, tex)
    # 50% starts no comment, and a prime is no superscript that x'^2 would double.
    tex = re.sub(r"(?<!\\)%", r"\\%", tex).replace("'", "\u2032")
    # 3{,}5 is one number, with no space after its comma.
    tex = re.sub(r"(\d+)\{,\}(\d+)", r"\\text{\1,\2}", tex)
    # \binom52 takes one digit for each argument, as in TeX. The library would take both.
    before_argument = r"\\[dt]?(?:frac|binom)|\\(?:sqrt|bar|overline)|[}\]]"
    tex = re.sub(rf"({before_argument})\s*({_NUMBER})", _digit_by_digit, tex)
    # 6^10 is what it looks like. TeX would raise only the 1.
    return re.sub(rf"([_^])\s*({_NUMBER}|[-.])", r"\1{\2}", tex)


def _literal_text(found: re.Match[str]) -> str:
    references = (f"&#x{ord(letter):X};" for letter in found[1].replace(" ", "\u00a0"))
    return f"\\text{{{''.join(references)}}}"


def _digit_by_digit(found: re.Match[str]) -> str:
    before, number = found.groups()
    return before + "".join(f"{{{part}}}" for part in ([number] if "." in number else number))


def _checked(node: MathNode, tex: str, depth: int) -> MathNode:
    """Refuses what the library let pass but can't be drawn, and fixes its spacing and brackets."""
    if depth > _DEEPEST:
        raise _incomplete(tex)
    children = [
        child if isinstance(child, str) else _checked(child, tex, depth + 1)
        for child in _with_binomials(node["children"])
    ]
    tag, text = node["tag"], "".join(child for child in children if isinstance(child, str))
    if tag in _PLAIN_FORMS and len(children) != _PLAIN_FORMS[tag].count("{}"):
        raise _incomplete(tex)
    if tag != "mtext" and re.match(r"\\.", text):
        raise _unknown_command(text, tex)
    if tag in ("mi", "mo") and len(text) == 1 and "form" not in node.get("attributes", {}):
        sign = _BETTER_SIGNS.get(text, text)
        tag, children = "mo" if _is_operator(sign, tag) else "mi", [sign]
    return {**node, "tag": tag, "children": children}


def _with_binomials(children: list[MathNode | str]) -> list[MathNode | str]:
    """Joins each "(", lineless fraction and ")" into a "binom", whose brackets are drawn by CSS.

    The library's own brackets stretch only in a maths font, which many phones lack.
    """
    joined: list[MathNode | str] = []
    for child in children:
        joined.append(child)
        match joined[-3:]:
            case [
                {"children": ["("], "attributes": {"minsize": _}},
                {"attributes": {"linethickness": "0"}, "children": list(parts)},
                {"children": [")"]},
            ]:
                joined[-3:] = [_node("binom", *parts)]
    return joined


def _is_operator(sign: str, tag: MathTag) -> bool:
    """Operators get space around them. The library gives none to a typed ≤, and some to 1/36."""
    is_sign = tag == "mo" or unicodedata.category(sign) == "Sm" or sign in ":;"
    return is_sign and sign not in "/|∞∅"


def _is_fraction(node: MathNode | str) -> bool:
    if isinstance(node, str):
        return False
    return node["tag"] == "mfrac" or (
        node["tag"] == "mstyle" and any(map(_is_fraction, node["children"]))
    )


def _is_left_bracket(node: MathNode | str) -> bool:
    return not isinstance(node, str) and node.get("attributes", {}).get("form") == "prefix"


def _bracketed(part: str) -> str:
    return part if re.fullmatch(r"[\w.,]+!?|.|\([^()]*\)", part) else f"({part})"


def _node(tag: MathTag, *children: MathNode | str) -> MathNode:
    return {"tag": tag, "children": list(children)}


def _unknown_command(command: str, tex: str) -> YahtzeeError:
    return refusal(
        "bad_question",
        "{command} can't be drawn in {maths}. Type the sign itself, or use a command "
        "such as {known}.",
        command=command,
        maths=f"${tex}$",
        known="\\frac, \\binom, \\sqrt, \\times, \\le",
    )


def _incomplete(tex: str) -> YahtzeeError:
    return refusal(
        "bad_question",
        "The maths in {maths} is incomplete. Check its braces, as in {example}. "
        "For a plain dollar sign, write {dollar}.",
        maths=f"${tex}$",
        example="$\\frac{1}{6^{2}}$",
        dollar="\\$",
    )
