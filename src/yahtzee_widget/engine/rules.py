"""The choices that a table makes before it plays."""

from dataclasses import dataclass

from .joker import JokerRule, read_joker_rule


@dataclass(frozen=True)
class Rules:
    """House rules. `joker` says where an extra Yahtzee goes: "forced", "free" or "none"."""

    joker: JokerRule = "forced"

    def __post_init__(self) -> None:
        object.__setattr__(self, "joker", read_joker_rule(self.joker))
