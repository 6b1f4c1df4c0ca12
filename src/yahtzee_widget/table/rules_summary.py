"""A game's house rules in a few words, and the id under which its personal bests are kept."""

from ..engine.house_rules import changes_in_words
from ..engine.joker import usual_joker
from ..engine.rules import Rules
from ..games.formats.kinds import Kind, sheet_of
from ..i18n import Language, Text, joined, msg, plural, sentences, verbatim
from .protocol import RulesSummary


def rules_summary(rules: Rules, kind: Kind, say: Language) -> RulesSummary | None:
    if (label := rules_in_brief(rules, kind)) is None:
        return None
    layout, usual = rules.layout, sheet_of(kind)
    # Personal bests are stored under the id, so its form can't change.
    is_alike = (layout.fingerprint, rules.joker) == (usual.fingerprint, usual_joker(usual))
    rules_id = "" if is_alike else f"{layout.fingerprint}-{rules.joker}"
    return {"id": rules_id, "name": layout.title, "label": say(label)}


def has_house_rules(rules: Rules) -> bool:
    return rules.layout.has_house_rules or rules.joker != usual_joker(rules.layout)


def rules_in_brief(rules: Rules, kind: Kind | None) -> Text | None:
    """How the rules differ from the usual ones for their kind of game, as in "4 rolls"."""
    layout = rules.layout
    words = changes_in_words(layout)
    if layout.base is not sheet_of(kind):
        words.insert(0, layout.game)
    if rules.joker != usual_joker(layout):
        words.append(msg("a free-choice joker") if rules.joker == "free" else msg("no joker"))
    if layout.title and words:
        return msg('"{name}", {changes}', name=verbatim(layout.title), changes=joined(words))
    return joined(words) if words else verbatim(layout.title) if layout.title else None


def about(kind: Kind, rules: Rules) -> Text:
    """A line about a kind of game that is true under these rules."""
    count, line = len(rules.boxes), kind.about
    if "multipliers" in kind.options:
        line = msg("Three sheets each, in {turns} turns.", turns=3 * count)
    elif rules.layout.has_house_rules and "target" not in kind.options:
        line = plural(
            "Fill {count} box. The highest total wins.",
            "Fill {count} boxes. The highest total wins.",
            count=count,
        )
    return sentences(line, msg("House rules apply.") if has_house_rules(rules) else None)
