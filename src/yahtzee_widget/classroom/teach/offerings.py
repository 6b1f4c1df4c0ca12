"""What the teacher's page offers: the choices in its forms, and three ready-made quizzes."""

from collections.abc import Mapping

from ...dice_lab.measures import MEASURES
from ...engine.boxes import CLASSIC, Box, BoxRule, Layout
from ...engine.house_rules import write_layout
from ...engine.joker import JOKER_LABELS, usual_joker
from ...games.decks import our_deck
from ...games.formats.kinds import BY_LAYOUT, KINDS, sheet_of
from ...i18n import Language, Text, capitalised, msg
from ...quiz.puzzles import DIFFICULTIES, TOPICS
from ...quiz.record import MOST_EXERCISES
from ...quiz.typed_numbers import marks_of
from .drafts import FORMS, blank
from .protocol import DraftExercise, Named, Offerings, ReadyMade, StagedBox, StagedLayout


def offerings(say: Language) -> Offerings:
    """The site's build writes this into the page, so that the forms needn't wait for Python."""

    def named(labels: Mapping[str, Text]) -> list[Named]:
        return [{"name": name, "label": say(label)} for name, label in labels.items()]

    games = [kind for kind in KINDS.values() if "seed" in kind.options and 1 in kind.seats]
    cards = {card.box for card in our_deck()} - {Box.YAHTZEE}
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
            {"name": layout.name, "label": say(kind.label), **staged_layout(layout, say)}
            for layout, kind in BY_LAYOUT.items()
        ],
        "cards": named({rule.box.value: rule.label for rule in CLASSIC.rules if rule.box in cards}),
        "games": [
            {"name": kind.name, "label": say(kind.label), "sheet": sheet_of(kind).name}
            for kind in games
        ],
        "jokers": named(JOKER_LABELS),
        "topics": named({name: capitalised(topic.name) for name, topic in TOPICS.items()}),
        "difficulties": named({name: capitalised(text) for name, text in DIFFICULTIES.items()}),
        "measures": named({name: measure.label for name, measure in MEASURES.items()}),
        "ready_made": ready_made(say),
        "most_exercises": MOST_EXERCISES,
        "marks": marks_of(say),
    }


def staged_layout(layout: Layout, say: Language) -> StagedLayout:
    return {
        "layout": write_layout(layout),
        "boxes": [_box(rule, say) for rule in layout.rules],
        "joker": usual_joker(layout),
        "rolls": layout.rolls,
    }


def _box(rule: BoxRule, say: Language) -> StagedBox:
    return {"name": rule.box.value, "label": say(rule.label), "points": [*rule.possible_points]}


def ready_made(say: Language) -> list[ReadyMade]:
    def number(question: Text, value: str, why: Text) -> DraftExercise:
        return blank("number", question=say(question), value=value, why=say(why))

    def choice(question: Text, *options: tuple[Text | str, Text | None]) -> DraftExercise:
        """Each option comes with the reason why it is wrong, or with None if it is right."""
        listed = [
            {"text": say(text), "is_right": why is None, "why": say(why or "")}
            for text, why in options
        ]
        return blank("choice", question=say(question), options=listed)

    rules = [
        blank("score", dice=[4, 4, 4, 2, 5], box="fours"),
        blank("score", dice=[3, 3, 3, 6, 2], box="three_of_a_kind"),
        blank("make", box="full_house"),
        blank("score", dice=[1, 2, 3, 4, 6], box="large_straight"),
        choice(
            msg("Your dice fit no open box. What do you do?"),
            (msg("Roll a fourth time"), msg("A turn has three rolls at most.")),
            (msg("Write 0 in an open box"), None),
            (msg("Skip the turn"), msg("Every turn fills a box.")),
        ),
        blank("joker", dice=[4] * 5),
    ]
    probability = [
        number(
            msg("You throw one die. What is the chance of a [6]?"),
            "1/6",
            msg("One of its six faces is a six, and each is as likely as the next."),
        ),
        number(
            msg("You throw two dice. What is the chance of [6 6]?"),
            "1/36",
            msg("Two dice can fall in 6 times 6 ways, and one of those is two sixes."),
        ),
        choice(
            msg("You throw two dice. Which total is the likeliest?"),
            ("2", msg("Only [1 1] makes 2. Count the ways for each total.")),
            ("7", None),
            ("10", msg("Three throws make 10, but another total has six.")),
            (msg("All are as likely"), msg("Only [1 1] makes 2, but [1 2] and [2 1] both make 3.")),
        ),
        number(
            msg("You throw two dice. What is the chance of at least one [6]?"),
            "11/36",
            msg("5 times 5 of the 36 throws have no six, which leaves 11."),
        ),
        choice(
            msg("A die has shown [6] three times running. How likely is a six on the next throw?"),
            (
                msg("Less likely than usual"),
                msg("A die has no memory, so it can't even things out."),
            ),
            (msg("As likely as ever"), None),
            (msg("More likely than usual"), msg("A fair die has no memory, and no lucky streaks.")),
        ),
        blank("odds", box="large_straight", maybe_dice=[2, 3, 4, 5, 5], rolls_left=1),
    ]
    expectation = [
        number(
            msg("What does one die show on average?"),
            "3.5",
            msg("The faces add up to 21, and there are 6 of them."),
        ),
        number(
            msg("What do five dice add up to on average?"),
            "17.5",
            msg("Averages add up: each of the five dice gives 3.5."),
        ),
        choice(
            msg("You want a high total, and may throw a die once more. Which faces do you keep?"),
            ("[3]", msg("A new throw gives 3.5 on average, which is more than 3.")),
            ("[4]", None),
            ("[5]", None),
            ("[2]", msg("A new throw gives 3.5 on average, which is more than 2.")),
        ),
        number(
            msg("You throw a die, and throw it once more if it is under 4. What is your average?"),
            "4.25",
            msg("Half of the time you keep a 4, 5 or 6, worth 5. Otherwise you get 3.5."),
        ),
        number(
            msg(
                "You hold [2 3 4 5] and throw one die once. A large straight scores 40, and "
                "anything else 0. What do you score on average?"
            ),
            "40/3",
            msg("A 1 or a 6 makes it, which is a third of the time."),
        ),
        blank("keep", dice=[1, 1, 6, 6, 6], rolls_left=2),
    ]
    quizzes = [
        (msg("The rules"), msg("Scoring boxes, writing a 0, and extra Yahtzees."), rules),
        (msg("First probability"), msg("One die, two dice, and counting the ways."), probability),
        (msg("Expected value"), msg("Averages, and when to throw again."), expectation),
    ]
    return [
        {"about": say(about), "draft": {"title": say(title), "exercises": exercises}}
        for title, about, exercises in quizzes
    ]
