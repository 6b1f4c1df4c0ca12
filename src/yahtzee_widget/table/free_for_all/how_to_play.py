"""The rules of Free for All, in brief: for the table and for the site."""

from ...engine.free_for_all.mat import CHIPS
from ...i18n import Text, msg


def how_to_play() -> list[Text]:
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
