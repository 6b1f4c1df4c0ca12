"""What the teacher's page offers. It is written into the page, so the forms needn't wait."""

from ...dice_lab.measures import MEASURES
from ...engine.boxes.classic import CLASSIC
from ...engine.boxes.layout import BoxRule
from ...engine.sheets.joker import usual_joker
from ...games.formats.decks import our_deck
from ...games.formats.setups import KINDS
from ...games.formats.sheets import BY_LAYOUT
from ...i18n import Language, capitalised
from ...quiz.puzzles import DIFFICULTIES, TOPICS
from ...quiz.record import MOST_EXERCISES
from ...quiz.writing.numbers import marks_of
from .drafts import FORMS, blank
from .protocol import Offerings, StagedBox
from .ready_made import ready_made


def offerings(say: Language) -> Offerings:
    cards = {card.box for card in our_deck()} - {CLASSIC.yahtzee_box}
    return {
        "kinds": {
            kind: {
                "label": say(form.label),
                "about": say(form.about),
                "fields": list(form.fields),
                "blank": blank(kind),
            }
            for kind, form in FORMS.items()
        },
        "layouts": [
            {
                "name": layout.name,
                "label": say(kind.label),
                "boxes": [_box(rule, say) for rule in layout.rules],
                "joker": usual_joker(layout),
            }
            for layout, kind in BY_LAYOUT.items()
        ],
        "cards": [
            {"name": rule.box.value, "label": say(rule.label)}
            for rule in CLASSIC.rules
            if rule.box in cards
        ],
        "games": [
            {"name": kind.name, "label": say(kind.label)}
            for kind in KINDS.values()
            if "seed" in kind.options and 1 in kind.seats
        ],
        "topics": [{"name": n, "label": say(capitalised(t.name))} for n, t in TOPICS.items()],
        "difficulties": [
            {"name": n, "label": say(capitalised(t))} for n, t in DIFFICULTIES.items()
        ],
        "measures": [{"name": n, "label": say(m.label)} for n, m in MEASURES.items()],
        "ready_made": ready_made(say),
        "most_exercises": MOST_EXERCISES,
        "marks": marks_of(say),
    }


def _box(rule: BoxRule, say: Language) -> StagedBox:
    return {"name": rule.box.value, "label": say(rule.label), "points": [*rule.possible_points]}
