"""Each game's rules in a few paragraphs, for the table's menu and the site's rules page."""

from ..engine.boxes import CLASSIC, BoxRule, Layout
from ..engine.joker import JOKER_LABELS, joker_summary, no_joker, paid_by_joker, the_game
from ..engine.mat import CHIPS
from ..engine.patterns import AnyDice
from ..engine.rules import Rules
from ..games.formats.kinds import day_of
from ..games.game import AnyGame, Game
from ..i18n import Text, listed, msg, plural, sentences


def rules_in_words(game: AnyGame) -> list[Text]:
    if not isinstance(game, Game):
        return _free_for_all()
    rules, layout = game.rules, game.rules.layout
    paragraphs = [
        the_game(layout) if layout.has_house_rules else None,
        *(_triple(rules) if rules.is_triple else _target(rules, day_of(game) is not None)),
        _turn(rules),
        msg(
            "Then write in one open box. Each box says which dice it needs, and gets 0 if the "
            "dice don't fit."
        ),
        *_boxes(layout),
        _upper_bonus(layout),
        _five_alike(rules) if layout.yahtzee and len(layout.boxes) > 1 else None,
        msg("When every box is filled, the highest total wins.") if rules.target is None else None,
    ]
    return [paragraph for paragraph in paragraphs if paragraph]


def _turn(rules: Rules) -> Text:
    if rules.real_dice:
        return plural(
            "Throw your own dice once, then tap in the five.",
            "Throw your own dice up to {count} times, then tap in the five that you end with.",
            count=rules.rolls,
        )
    return plural(
        "Roll once. There is no second roll.",
        "Roll up to {count} times. Between rolls, tap dice to hold them.",
        count=rules.rolls,
    )


def _boxes(layout: Layout) -> list[Text]:
    """Which boxes there are, and how each scores, wherever that isn't as in the classic game."""
    listing = plural(
        "The sheet has {count} box: {boxes}.",
        "The sheet has {count} boxes: {boxes}.",
        count=len(layout.boxes),
        boxes=listed(rule.name for rule in layout.rules),
    )
    usual = {(rule.box, rule.pattern, rule.fixed) for rule in CLASSIC.rules}
    unusual = [rule for rule in layout.rules if (rule.box, rule.pattern, rule.fixed) not in usual]
    return [*[listing] * (layout.boxes != CLASSIC.boxes), *map(_scoring, unusual)]


def _scoring(rule: BoxRule) -> Text:
    wants = rule.pattern.wants(rule.name)
    if rule.fixed is not None:
        return sentences(wants, msg("It scores {points}.", points=rule.fixed))
    is_sum_unsaid = rule.pattern.COUNTS_ALL and not isinstance(rule.pattern, AnyDice)
    return sentences(wants, msg("All five dice are added up.") if is_sum_unsaid else None)


def _upper_bonus(layout: Layout) -> Text | None:
    if not layout.has_upper_bonus:
        return msg("There is no upper bonus.") if layout.upper else None
    return msg(
        "The upper boxes earn a bonus of {bonus} once they total {goal}.",
        bonus=layout.upper_bonus,
        goal=layout.upper_bonus_from,
    )


def _five_alike(rules: Rules) -> Text:
    layout = rules.layout
    if not layout.has_jokers:
        return no_joker(layout)
    if rules.joker == "none":
        return msg(
            "Five alike with the Yahtzee box filled goes by a house rule, {name}: {rule}",
            name=JOKER_LABELS[rules.joker],
            rule=joker_summary(layout, rules.joker),
        )
    extra = msg(
        "Five alike when the Yahtzee box is already filled is an extra Yahtzee. If that box isn't "
        "scratched, it earns {bonus}.",
        bonus=layout.yahtzee_bonus,
    )
    boxes = paid_by_joker(layout)
    paid = boxes and msg("It gets full points in {boxes}.", boxes=boxes)
    if not layout.upper:
        return sentences(extra, msg("It goes in any open box."), paid)
    if rules.joker == "free":
        paid = boxes and msg(
            "Once its upper box is filled, it gets full points in {boxes}.", boxes=boxes
        )
        return sentences(extra, joker_summary(layout, rules.joker), paid)
    last = msg("If the lower boxes are all filled too, scratch an upper box.")
    return sentences(extra, joker_summary(layout, rules.joker), paid, last)


def _target(rules: Rules, is_daily: bool) -> list[Text]:
    if rules.target is None:
        return []
    aim = msg(
        "Play alone, and score more than {target}. Exactly that many isn't enough.",
        target=rules.target,
    )
    daily = msg("Everyone gets the same dice today, and only your first try counts.")
    return [
        aim,
        *[daily] * is_daily,
        msg("If you use Hint or undo a roll, the game is practice and sets no record."),
    ]


def _triple(rules: Rules) -> list[Text]:
    order = msg("You have three sheets, and a roll may go in any open box of any of them.")
    extra = msg(
        "Five alike is an extra Yahtzee only when all three Yahtzee boxes are filled, and earns "
        "its bonus only if none is scratched. Its box may be on any sheet."
    )
    if not rules.together:
        order = msg("You have three sheets, and finish each before you begin the next.")
        extra = msg("An extra Yahtzee looks only at the sheet that you are filling.")
    multipliers = listed(f"\u00d7{times}" for times in rules.multipliers)
    total = msg("Each sheet earns its own upper bonus, and your total is the sum of the three.")
    if rules.is_multiplied:
        total = msg(
            "Each sheet earns its own upper bonus. The sheets then count {multipliers}, bonuses "
            "and all.",
            multipliers=multipliers,
        )
    if not rules.layout.has_upper_bonus:
        total = msg("Your total is the sum of the three.")
        if rules.is_multiplied:
            total = msg("The sheets count {multipliers}.", multipliers=multipliers)
    return [order, total, *[extra] * rules.layout.has_jokers]


def _free_for_all() -> list[Text]:
    return [
        msg("Roll up to three times to win one card. Between rolls, tap dice to hold them."),
        msg(
            "Take a centre card that your dice fit. A number card needs one die of its number, "
            "and any other needs what its classic box does. It goes to your home, with your dice "
            "as the mark."
        ),
        msg(
            "Or steal a card from a rival's home, if your dice fit it and beat its mark: more dice "
            "of the number for a number card, and a higher total for any other."
        ),
        msg("A card still on your home at your next turn is banked. Only then does it count."),
        msg(
            "Five alike ends your turn and banks a Yahtzee card, while they last. If your third "
            "roll can win no card, you bust."
        ),
        msg(
            "After a steal, a Yahtzee or a bust, a chip goes on each centre card. Whoever takes "
            "the card keeps its chips, worth 1 point each."
        ),
        msg(
            "The game ends when the {chips} chips or the cards run out. The most points wins.",
            chips=CHIPS,
        ),
    ]
