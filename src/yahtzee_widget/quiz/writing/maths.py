"""A small part of LaTeX, read into a tree of MathML's elements."""

import re

from ...engine.errors import YahtzeeError
from ...i18n import msg
from ..protocol import MathNode, MathTag

_DEEPEST = 12
# In letters, about what a phone has room for.
_LINE = 28
_TOKEN = r"\\(?:text|mathrm|operatorname)\s*\{[^{}]*\}|\\[a-zA-Z]+|\\.|\d+(?:(?:\.|\{,\})\d+)?|\S"


def _table(pairs: str) -> dict[str, str]:
    return {f"\\{pair[:-1]}": pair[-1] for pair in pairs.split()}


_OPERATORS = _table(
    "times\u00d7 cdot⋅ div÷ pm± le≤ leq≤ ge≥ geq≥ ne≠ neq≠ lt< gt> approx≈ sim\u223c equiv≡ "
    "cap∩ cup\u222a in∈ notin∉ subset⊂ subseteq⊆ setminus\u2216 mid\u2223 neg¬ to→ rightarrow→ "
    "Rightarrow⇒ sum∑ prod∏ circ∘"
)
_LETTERS = _table(
    "alpha\u03b1 betaβ gamma\u03b3 deltaδ epsilonε thetaθ lambdaλ muμ piπ rho\u03c1 sigma\u03c3 "
    "phiφ chiχ omegaω DeltaΔ SigmaΣ OmegaΩ infty∞ emptyset∅ ldots… dots… cdots⋯ "
    "{{ }} %% $$ ## && __"
)
_WORDS = {f"\\{word}" for word in ("min", "max", "log", "ln", "exp", "sin", "cos", "tan", "Pr")}
_SPACES = {"\\,": "\u2009", "\\;": "\u2005", "\\ ": "\u00a0", "~": "\u00a0", "\\quad": "\u2003"}
_SIGNS = {"-": "\u2212", "*": "\u2217", "'": "\u2032"}
_SCRIPTS: dict[str, MathTag] = {"^": "msup", "_": "msub", "^_": "msubsup"}


def read_maths(source: str) -> MathNode:
    """Raises `YahtzeeError` for what it can't draw."""
    return _Reader(source).row(until="")


def in_parts(row: MathNode) -> list[MathNode]:
    """Chromium never wraps a formula, so a long one is cut after its signs."""
    if len(in_a_line(row)) <= _LINE:
        return [row]
    parts = [_node("mrow")]
    for node in row["children"]:
        parts[-1]["children"].append(node)
        is_sign = in_a_line(node).strip() in [*"=<>≤≥≠≈+\u2212\u00d7⋅,"]
        if is_sign and parts[-1]["children"][1:]:
            parts[-1]["children"].append(_node("mrow"))  # So that the sign keeps its spacing.
            parts.append(_node("mrow"))
    return parts


def in_a_line(node: MathNode | str) -> str:
    """As one would type it, for a picture or a screen reader."""
    if isinstance(node, str):
        return node
    parts = list(map(in_a_line, node["children"]))
    tight = [
        part if re.fullmatch(r"[\w.,]+!?|.|\([^()]*\)", part) else f"({part})" for part in parts
    ]
    if node["tag"] == "mrow":
        # 3½ is not 31/2.
        is_fraction = [not isinstance(n, str) and n["tag"] == "mfrac" for n in node["children"]]
        spaced = (f" {p} " if apart else p for p, apart in zip(parts, is_fraction, strict=True))
        return " ".join("".join(spaced).split())
    if node["tag"] == "mo" and parts[0] in "=<>≤≥≠≈+\u00d7÷":
        return f" {parts[0]} "
    shapes = {
        "mfrac": "{0}/{1}",
        "binom": "C({0}, {1})",
        "msup": "{0}^{1}",
        "msub": "{0}_{1}",
        "msubsup": "{0}_{1}^{2}",
        "msqrt": "√{0}",
        "mroot": "{0}^(1/{1})",
        "mover": "{0}\u0305",
    }
    return shapes[node["tag"]].format(*tight) if node["tag"] in shapes else "".join(parts)


def _node(tag: MathTag, *children: MathNode | str) -> MathNode:
    return {"tag": tag, "children": list(children)}


class _Reader:
    def __init__(self, source: str) -> None:
        self._source, self._depth = f"${source}$", 0
        self._tokens: list[str] = re.findall(_TOKEN, source)[::-1]

    def row(self, until: str) -> MathNode:
        parts = []
        while self._next != until:
            parts.append(self._with_scripts())
        del self._tokens[-1:]
        return _node("mrow", *parts)

    @property
    def _next(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _with_scripts(self) -> MathNode:
        base = _node("mrow") if self._next in ("^", "_") else self._atom()
        scripts: dict[str, MathNode] = {}
        while (sign := self._next) in ("^", "_"):
            if self._tokens.pop() in scripts:
                raise self._incomplete()
            scripts[sign] = self._atom()  # Unlike LaTeX, 6^10 is what it looks like.
        if not scripts:
            return base
        tag = _SCRIPTS["".join(sorted(scripts))]
        return _node(tag, base, *(scripts[sign] for sign in "_^" if sign in scripts))

    def _argument(self) -> MathNode:
        if self._next.isdecimal():  # \frac12 is a half.
            self._tokens += reversed(self._tokens.pop())
        return self._atom()

    def _atom(self) -> MathNode:
        if self._next in ("", "}", "^", "_", "\\right") or self._depth == _DEEPEST:
            raise self._incomplete()
        self._depth += 1
        node = self._begun_by(self._tokens.pop())
        self._depth -= 1
        return node

    def _begun_by(self, token: str) -> MathNode:
        match token:
            case "{":
                return self.row(until="}")
            case "\\frac" | "\\dfrac" | "\\tfrac":
                return _node("mfrac", self._argument(), self._argument())
            case "\\binom" | "\\dbinom":
                return _node("binom", self._argument(), self._argument())
            case "\\sqrt" if self._next == "[":
                self._tokens.pop()
                index = self.row(until="]")
                return _node("mroot", self._argument(), index)
            case "\\sqrt":
                return _node("msqrt", self._argument())
            case "\\bar" | "\\overline":
                return _node("mover", self._argument(), _node("mo", "\u203e"))
            case "\\left":
                return _node("mrow", self._bracket(), self.row(until="\\right"), self._bracket())
        return self._symbol(token)

    def _bracket(self) -> MathNode:
        """One that grows with what it holds. A full stop stands for none."""
        sign = in_a_line(self._atom())
        return _node("mrow") if sign == "." else _node("mo", sign)

    def _symbol(self, token: str) -> MathNode:
        if words := re.fullmatch(r"\\\w+\s*\{(.*)\}", token):
            return _node("mtext", words[1].replace(" ", "\u00a0"))
        if token in _SPACES:
            return _node("mtext", _SPACES[token])
        if token in _OPERATORS:
            return _node("mo", _OPERATORS[token])
        if token in _LETTERS or token in _WORDS:
            return _node("mi", _LETTERS.get(token, token[1:]))
        if token.startswith("\\"):
            raise YahtzeeError(
                msg(
                    "{command} can't be drawn in {maths}. Type the sign itself, or use a command "
                    "such as {known}.",
                    command=token,
                    maths=self._source,
                    known="\\frac, \\binom, \\sqrt, \\times, \\le",
                )
            )
        if token[0].isdecimal():
            return _node("mn", token.replace("{,}", ","))
        # As operators, plain brackets would grow to the height of the whole formula.
        return _node(
            "mi" if token.isalpha() or token in "%/()[]|" else "mo", _SIGNS.get(token, token)
        )

    def _incomplete(self) -> YahtzeeError:
        return YahtzeeError(
            msg(
                "The maths in {maths} is incomplete. Check its braces, as in {example}. "
                "For a plain dollar sign, write {dollar}.",
                maths=self._source,
                example="$\\frac{1}{6^{2}}$",
                dollar="\\$",
            )
        )
