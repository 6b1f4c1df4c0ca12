"""Two bots for games with sheets. They use only the public API, so copy and change them."""

from yahtzee_widget import Box, Roll, Rules, Score, View, score

NUMBERS = [Box.ONES, Box.TWOS, Box.THREES, Box.FOURS, Box.FIVES, Box.SIXES]
PATTERNS = [Box.FULL_HOUSE, Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT, Box.YAHTZEE]
STRAIGHTS = [Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT]
LATE_TURNS = 4


def beginner(view: View) -> Roll | Score:
    """Keeps the commonest number, uses every roll, and takes the most points on offer."""
    keep = commonest(view.dice)
    if view.rolls_left and len(keep) < 5:
        return view.keep(keep)
    options = view.options()
    return max(scores(view), key=lambda move: options[move.box])


def tips(view: View) -> Roll | Score:
    """Goes for sixes early, keeps a high pair rather than one die, and saves chance for late."""
    if not view.dice:
        return view.keep()
    options, sheets = view.options(), view.sheets[view.player or ""]
    if not view.rules.together:
        sheets = tuple(sheet for sheet in sheets if sheet.open_boxes)[:1]
    open_boxes = [box for sheet in sheets for box in sheet.open_boxes]
    is_late = len(open_boxes) <= LATE_TURNS * len(sheets)

    def appeal(move: Score) -> float:
        points = options[move.box]
        if move.box in NUMBERS:
            par = 3 * (NUMBERS.index(move.box) + 1)
            worth = 2.5 * (points - par) + 10 * (points >= par)
        elif move.box == Box.CHANCE:
            worth = points - (20 if is_late else 32)
        else:
            # A scratch is cheapest in the boxes that are seldom made.
            worth = points - (12 if move.box in (Box.YAHTZEE, Box.FOUR_OF_A_KIND) else 17)
        return worth * view.rules.multipliers[move.sheet or 0]

    best = max(scores(view), key=appeal)
    is_made = best.box in PATTERNS and options[best.box] > 0
    # Where four in a row are a small straight, the fifth die is a free throw for the large one.
    can_improve = (
        best.box == Box.SMALL_STRAIGHT
        and Box.LARGE_STRAIGHT in open_boxes
        and score("23455", Box.SMALL_STRAIGHT, rules=view.rules) > 0
    )
    keep = worth_keeping(view.dice, open_boxes, is_late, view.rules)
    if not view.rolls_left or (is_made and not can_improve) or len(keep) == 5:
        return best
    return view.keep(keep)


def scores(view: View) -> list[Score]:
    return [move for move in view.moves() if isinstance(move, Score)]


def commonest(dice: tuple[int, ...]) -> list[int]:
    return [face for face in dice if face == max(dice, key=dice.count)]


def worth_keeping(
    dice: tuple[int, ...], boxes: list[Box], is_late: bool, rules: Rules | None = None
) -> list[int]:
    """Four in a row if one more die could make an open straight, or else the best number."""
    for low in (2, 1, 3):
        run = list(range(low, low + 4))
        if set(run) <= set(dice):
            throws = [[*run, face] for face in range(1, 7)]
            wanted = [box for box in STRAIGHTS if box in boxes]
            if any(score(throw, box, rules=rules) for throw in throws for box in wanted):
                return run

    def appeal(face: int) -> tuple[float, int]:
        is_open = NUMBERS[face - 1] in boxes
        early_six = face == 6 and is_open and not is_late
        return dice.count(face) + 1.1 * is_open + 0.5 * early_six, face

    face = max(dice, key=appeal)
    return [face] * dice.count(face)
