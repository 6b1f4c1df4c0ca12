"""By how much each bot beats the one below, with 95% intervals."""

import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise

from yahtzee_widget import FreeForAll, Game, Rules, coach
from yahtzee_widget.coach.advisers import chances_of
from yahtzee_widget.coach.bots import LEVELS as ALL_LEVELS
from yahtzee_widget.coach.move_values import move_values
from yahtzee_widget.coach.simulation import margin_of
from yahtzee_widget.coach.strategies import play_out
from yahtzee_widget.coach.turn import NOTHING
from yahtzee_widget.coach.winning.chances import rivals_of, win_values
from yahtzee_widget.games.sheets import pad_in_hand

from .result import Result

# The champion gives up points, so it is measured by its wins.
LEVELS = {name: bot for name, bot in ALL_LEVELS.items() if name != "champion"}
MULTIPLIED = Rules.triple(multipliers=(1, 2, 3))
SHEETS = {
    "Classic": (Rules(), 1000),
    "Yatzy": (Rules.yatzy(), 1000),
    "Triple, multiplied": (MULTIPLIED, 300),
    "Triple, plain sum": (Rules.triple(), 200),
    "Triple, one at a time": (Rules.triple(together=False), 200),
}


def lead(what, gaps, detail=""):
    margin = margin_of(gaps)
    words = f"± {margin:.1f} in {len(gaps)} games{detail}"
    return Result(what, statistics.mean(gaps), " points", words, at_least=round(margin, 1))


def mat_gap(seed, count, above, below):
    """One bot's points, less the mean of its rivals', who are all a level lower."""
    mat = FreeForAll([str(seat) for seat in range(count)], seed=seed)
    play_out(mat, dict.fromkeys(mat.players, LEVELS[below]) | {"0": LEVELS[above]})
    own, *rivals = mat.totals.values()
    return own - statistics.mean(rivals)


def total_less_luck(seed):
    """Luck is what each throw gave beyond its exact mean. So it averages 0, and taking it off
    leaves the mean total as it is, with a quarter of the noise."""
    game, luck = Game(seed=seed, rules=MULTIPLIED), 0
    while not game.is_over:
        view = move_values(pad_in_hand(game))
        expected = view.turn.keeps(3)[NOTHING]
        game.roll()
        while game.dice:
            move = coach.strongest(game.view())
            value = view.value(move, game.dice, game.rolls_left)
            luck, expected = luck + value - expected, value
            game.play(move)
    return sum(game.totals.values()) - luck


def win_less_luck(game, bots):
    """The first player's share of the win, and that less their luck and plus their rival's.

    Luck is here in chances. It averages 0 even if the chances are wrong, since each keep's value
    is the exact mean of the values that it may lead to.
    """
    luck = 0
    while not game.is_over:
        pads, seat = game.record.now.board, game.record.now.seat
        values = win_values(pads[seat], rivals_of(pads, seat))
        expected = values.turn.keeps(3)[NOTHING]
        game.roll()
        while game.dice:
            move = bots[seat](game.view())
            best = max(values.choices(game.dice, game.rolls_left).values())
            luck += (best - expected) * (-1 if seat else 1)
            expected = values.value(move, game.dice, game.rolls_left)
            game.play(move)
    won = chances_of(game).by_player[game.players[0]]
    return won, won - luck


def against_250(seed):
    return win_less_luck(Game(seed=seed, rules=Rules(target=250)), [coach.champion])


def against_the_strongest(seed):
    game = Game("A, B", seed=seed, first="AB"[seed % 2])
    return win_less_luck(game, [coach.champion, coach.strongest])


def wins(what, games, at_least):
    """The target is met only if the whole interval is."""
    counted, fair = ([100 * share for share in each] for each in zip(*games, strict=True))
    margin = margin_of(fair)
    detail = f"± {margin:.2f} in {len(fair)} games, less luck"
    detail += f"; as counted, {statistics.mean(counted):.1f} ± {margin_of(counted):.1f}"
    return Result(what, statistics.mean(fair), "%", detail, at_least=round(at_least + margin, 2))


def champion(play, games=1050):
    yield wins("The champion beats 250", play(against_250, range(games)), 52)
    yield wins("The champion beats the strongest", play(against_the_strongest, range(games)), 50)


def measure():
    with ProcessPoolExecutor(2) as pool:
        yield from champion(partial(pool.map, chunksize=50))
        for name, (rules, games) in SHEETS.items():
            runs = coach.compare(LEVELS, games, seed=1, rules=rules, executor=pool)
            for below, above in pairwise(runs):
                gaps = [a - b for a, b in zip(runs[above].totals, runs[below].totals, strict=True)]
                means = f", {runs[above].mean:.0f} against {runs[below].mean:.0f}"
                yield lead(f"{name}: {above} over {below}", gaps, means)
        for count in (2, 4):
            for below, above in pairwise(LEVELS):
                games = [pool.submit(mat_gap, seed, count, above, below) for seed in range(200)]
                what = f"Free for All, {count} players: {above} over {below}"
                yield lead(what, [game.result() for game in games])
        totals = list(pool.map(total_less_luck, range(600), chunksize=20))
    detail = f"± {margin_of(totals):.1f} in {len(totals)} games, less luck"
    what = "Triple, multiplied: the strongest's mean"
    yield Result(what, statistics.mean(totals), " points", detail, at_least=1680)
