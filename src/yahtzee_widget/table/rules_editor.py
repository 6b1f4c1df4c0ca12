"""What the house-rules editor offers, and what it says about the rules that people have chosen."""

from dataclasses import replace

from ..engine.boxes import CLASSIC, Layout, same_name
from ..engine.errors import YahtzeeError
from ..engine.house_rules import (
    BONUS_THRESHOLDS,
    LONGEST_RULES_NAME,
    MOST_BOXES,
    POINTS,
    ROLL_COUNTS,
    HouseRules,
    available_boxes,
    read_layout,
    write_layout,
)
from ..engine.joker import usual_joker
from ..engine.rules import USUAL_TARGET, Rules
from ..games.formats.kinds import KINDS, RULE_NAMES, Fields, Kind
from ..games.links import rules_tail
from ..i18n import Language, Text, msg
from ..runtime.actions import Actions, Page
from .protocol import RulesAnswer, RulesForm, RulesOffer
from .rules_summary import about, rules_in_brief

REQUESTS = Actions()


@REQUESTS.add()
def check_rules(page: Page, layout: str | HouseRules | None, joker: str | None) -> RulesAnswer:
    return {"rules_form": rules_form({"layout": layout, "joker": joker}, page.say)}


def rules_form(setup: Fields, say: Language) -> RulesForm:
    """Describes the rules in a setup, which needs only a `layout` and perhaps not even that."""
    layout, kind = read_layout(setup.get("layout")), KINDS.get(str(setup.get("game")))
    usual = usual_joker(layout)
    # The panel remembers a joker rule even while the sheet has no use for one.
    rules = Rules((layout.has_jokers and setup.get("joker")) or usual, layout=layout)
    target = fair_target(layout) if kind and "target" in kind.options else None
    return {
        "offer": _offer(layout, say),
        "layout": write_layout(layout),
        "joker": None if rules.joker == usual else rules.joker,
        "has_jokers": layout.has_jokers,
        "summary": say(rules_in_brief(rules, kind) or ""),
        "warning": say(_bonus_warning(layout) or ""),
        "about": say(about(kind, rules)) if kind else "",
        "target": target,
        "tail": rules_tail(_as_played(rules, kind, {"target": target, **setup}) if kind else rules),
    }


def _as_played(rules: Rules, kind: Kind, setup: Fields) -> Rules:
    """The rules with the panel's other choices, such as Triple, so that a link has those too."""
    chosen = {name: setup[name] for name in {*RULE_NAMES} & {*kind.options} & setup.keys()}
    try:
        checked: Fields = {**chosen, **kind.preset(chosen), "joker": rules.joker}
        return replace(rules, **checked)
    except YahtzeeError:
        return rules  # Start game says what is wrong.


def fair_target(layout: Layout) -> int:
    """A round number near the mean of good play, as the usual target is. It needs no solving."""
    from ..coach.estimate import estimate_for
    from ..coach.exact.states import START

    if layout.fingerprint == CLASSIC.fingerprint:
        return USUAL_TARGET
    low = estimate_for(layout).to_come(START)[0]
    high = sum(max(rule.by_roll) for rule in layout.rules)
    high += layout.upper_bonus * layout.has_upper_bonus
    # The estimate is low for a whole game, and more so with more boxes. This share was fitted to
    # solved sheets.
    mean = low + (high - low) * min(len(layout.rules) - 1, 10) / 40
    step = 5 if mean >= 50 else 1
    return max(0, min(int(mean // step * step), high - 1))


def _offer(layout: Layout, say: Language) -> RulesOffer:
    base, custom = layout.base, [rule for rule in layout.rules if rule.is_custom]
    # A custom box may have taken a usual box's name.
    free = {r.box: r for r in available_boxes(base) if not any(same_name(r, own) for own in custom)}
    choices = [(msg("All"), base.boxes), (msg("Upper"), base.upper), (msg("Lower"), base.lower)]
    return {
        "base": base.name,
        "boxes": [
            {
                "box": rule.box.value,
                "label": say(rule.label),
                "points": rule.fixed,
                "upper": rule.face is not None,
            }
            for rule in free.values()
        ],
        "choices": [
            {
                "label": say(label),
                "boxes": [box.value for box in boxes if box in free],
                "takes_custom": boxes != base.upper,
            }
            for label, boxes in choices
        ],
        "rolls": base.rolls,
        "upper_bonus": base.upper_bonus,
        "upper_bonus_from": base.upper_bonus_from,
        "most_boxes": MOST_BOXES,
        "most_rolls": ROLL_COUNTS[-1],
        "most_digits": len(str(POINTS[-1])),
        "highest_threshold": BONUS_THRESHOLDS[-1],
        "longest_name": LONGEST_RULES_NAME,
    }


def _bonus_warning(layout: Layout) -> Text | None:
    if layout.has_upper_bonus or not (layout.upper and layout.upper_bonus):
        return None
    return msg(
        "These upper boxes make at most {most}, so nobody can reach {goal} for the bonus.",
        most=layout.most_upper_points(layout.upper),
        goal=layout.upper_bonus_from,
    )
