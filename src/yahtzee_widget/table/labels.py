"""What the pad prints beside each box, and what the new-game panel offers."""

from functools import cache

from ..engine.boxes.classic import CLASSIC
from ..engine.boxes.layout import BoxRule, Layout
from ..engine.players import LONGEST_NAME
from ..engine.sheets.joker import JOKER_LABELS, JOKER_RULES, joker_summary
from ..engine.sheets.rules import BOXED_MULTIPLIERS, USUAL_TARGET
from ..files.documents import MOST_BYTES
from ..games.formats.setups import BOT_LEVELS, KINDS
from ..i18n import Language, msg
from ..runtime.protocol import BoxLabel
from .protocol import Labels

_BOTS = (msg("Beginner bot"), msg("Three-tips bot"), msg("Strongest bot"), msg("Champion bot"))


def box_label(rule: BoxRule, say: Language) -> BoxLabel:
    return {
        "box": rule.box.value,
        "upper": rule.face is not None,
        "label": say(rule.label),
        "short": say(rule.short or rule.label),
        "rule": say(rule.summary),
    }


@cache
def labels(layout: Layout, say: Language) -> Labels:
    return {
        "boxes": [box_label(rule, say) for rule in layout.rules],
        "upper_bonus": layout.upper_bonus,
        "upper_bonus_from": layout.upper_bonus_from,
        "has_yahtzee_bonus": layout.has_jokers,
        "cheer": say(msg("{game}!", game=layout.game)),
        "games": [
            {
                "game": kind.name,
                "label": say(kind.label),
                "about": say(kind.about),
                "fewest": kind.seats[0],
                "most": kind.seats[-1],
                "options": kind.options,
            }
            for kind in KINDS.values()
        ],
        # The panel offers these for the games that have jokers, whatever is on the table.
        "jokers": [
            {
                "joker": rule,
                "label": say(JOKER_LABELS[rule]),
                "rule": say(joker_summary(CLASSIC, rule)),
            }
            for rule in JOKER_RULES
        ],
        "bots": [
            {"level": level, "label": say(label)}
            for level, label in zip(BOT_LEVELS, _BOTS, strict=True)
        ],
        "target": USUAL_TARGET,
        "multipliers": BOXED_MULTIPLIERS,
        "longest_name": LONGEST_NAME,
        "most_bytes": MOST_BYTES,
    }
