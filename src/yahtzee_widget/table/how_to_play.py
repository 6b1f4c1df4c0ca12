"""Each game's rules in a few paragraphs, for the table's menu and the site's home page."""

from ..engine.boxes import YATZY, Box
from ..engine.joker import JOKER_LABELS, joker_summary, no_joker
from ..engine.mat import CHIPS
from ..engine.rules import Rules
from ..games.formats.kinds import day_of
from ..games.game import AnyGame, Game
from ..i18n import Text, listed, msg

# How a sheet differs from the classic one.
_OWN_BOXES = {
    YATZY: (
        msg(
            "Yatzy has two more boxes: one pair, and two pairs of different numbers. There, and "
            "in three and four of a kind, only the matching dice are added up."
        ),
        msg(
            "The small straight is exactly 1-2-3-4-5, for {small}, and the large one 2-3-4-5-6, "
            "for {large}. A full house adds up all five dice.",
            small=YATZY.fixed_points[Box.SMALL_STRAIGHT],
            large=YATZY.fixed_points[Box.LARGE_STRAIGHT],
        ),
    )
}


def rules_in_words(game: AnyGame) -> list[Text]:
    if not isinstance(game, Game):
        return _free_for_all()
    rules, layout = game.rules, game.rules.layout
    turn = msg("Roll up to three times. Between rolls, tap dice to hold them.")
    if rules.real_dice:
        turn = msg("Throw your own dice up to three times, then tap in the five that you end with.")
    joker: Text = msg(
        "Five alike when the Yahtzee box is already filled is an extra Yahtzee. If that box isn't "
        "scratched, it earns {bonus}. It goes in its own upper box if that is open. If not, it "
        "goes in a lower box, where full house and the straights pay in full. Failing that, "
        "scratch an upper box.",
        bonus=layout.yahtzee_bonus,
    )
    if not layout.has_jokers:
        joker = no_joker(layout)
    elif rules.joker != "forced":
        joker = msg(
            "Five alike with the Yahtzee box filled goes by a house rule, {name}: {rule}",
            name=JOKER_LABELS[rules.joker],
            rule=joker_summary(layout, rules.joker),
        )
    return [
        *_differences(rules, is_daily=day_of(game) is not None),
        turn,
        msg(
            "Then write in one open box. Each says what it needs, and gets 0 if the dice don't fit."
        ),
        msg(
            "The upper boxes earn a bonus of {bonus} once they total {goal}.",
            bonus=layout.upper_bonus,
            goal=layout.upper_bonus_from,
        ),
        joker,
        *([msg("When every box is filled, the highest total wins.")] * (rules.target is None)),
    ]


def _differences(rules: Rules, is_daily: bool) -> list[Text]:
    """How this game differs from the classic one."""
    if rules.is_triple:
        return _triple(rules)
    if rules.target is None:
        return [*_OWN_BOXES.get(rules.layout, ())]
    aim = msg(
        "Play alone, and score more than {target}. To equal it isn't enough.", target=rules.target
    )
    daily = msg("Everyone gets the same dice today, and only your first go counts.")
    return [aim, *[daily] * is_daily, msg("A hint, or a roll taken back, makes it practice.")]


def _triple(rules: Rules) -> list[Text]:
    order = msg("You have three sheets, and a roll may go in any open box of any of them.")
    extra = msg(
        "Five alike is an extra Yahtzee only when all three Yahtzee boxes are filled, and earns "
        "its bonus only if none is scratched. Its box may be on any sheet."
    )
    if not rules.together:
        order = msg("You have three sheets, and finish each before you begin the next.")
        extra = msg("An extra Yahtzee looks only at the sheet that you are filling.")
    total = msg("Each sheet earns its own upper bonus, and your total is the sum of the three.")
    if rules.is_multiplied:
        total = msg(
            "Each sheet earns its own upper bonus. The sheets then count {multipliers}, bonuses "
            "and all.",
            multipliers=listed(f"\u00d7{times}" for times in rules.multipliers),
        )
    return [order, total, extra]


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
