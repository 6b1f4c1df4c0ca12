"""Plays a pupil's strategy on fixed dice, and finds the habits that cost it most."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from ...coach.bots import LEVELS, get_ready
from ...coach.choices import choice_in_words, cost_in_words
from ...coach.exact.on_demand import best_table
from ...coach.mistake_kinds import MISTAKE_KINDS, mistake_kind
from ...coach.progress import progress_bar
from ...coach.reviews import Mistake, review_seat
from ...coach.simulation import read_seeds
from ...coach.strategies import (
    AnyStrategy,
    StrategyError,
    in_seeded_game,
    play_out,
    read_strategy,
)
from ...coach.time_limit import many_calls
from ...engine.house_rules import write_layout
from ...engine.rules import Rules, read_rules
from ...engine.user_code import place_of_error
from ...games.game import Game
from ...i18n import msg, plural, sentences
from ..questions.code import BotQuestion, Finding, Run
from .pupils_code import SECONDS, call_within, in_lines, is_empty, name_of, no_console, source_of

# `coach.simulate(bot, games, seed=SEED)` plays the same games.
SEED = 1
# A review takes ten times as long as a simple bot's game, and this many show its main habits.
_REVIEWED_GAMES = 30
_MOST_HABITS = 3


def bot_question(strategy: object, mean: object, games: object, rules: Rules | None) -> BotQuestion:
    rules = read_rules(rules)
    name = name_of(read_strategy(strategy))
    question = BotQuestion(name, mean, games, layout=write_layout(rules.layout))
    question.checker = partial(_check, games=question.games, rules=Game(rules=rules).rules)
    return question


def _check(given: object, games: int, rules: Rules) -> Run | None:
    strategy = read_strategy(given)
    if is_empty(strategy):
        return None
    get_ready(rules, [strategy])
    # This also loads the coach's table now, so that a bot which asks the coach doesn't wait for it.
    can_review = not rules.is_triple and best_table(rules.layout, rules.joker) is not None
    source, total = source_of(strategy), 0
    reviewed: list[Game] = []
    with progress_bar(name_of(strategy), games) as advance:
        for number, seed in enumerate(read_seeds(games, SEED)):
            game = Game(seed=seed, rules=rules)
            try:
                _play(strategy, game)
            except StrategyError as error:
                is_first_move = not number and len(game.record.moves) == 1
                if is_first_move and isinstance(error.__cause__, NotImplementedError):
                    return None
                parts = in_seeded_game(error.message, seed), place_of_error(error.__cause__)
                return Run(source, None, (Finding(in_lines(*parts), game.dice),))
            total += sum(game.totals.values())
            reviewed += [game] * (can_review and number < _REVIEWED_GAMES)
            advance(1)
    return Run(source, total / games, tuple(_habits(reviewed)))


def _play(strategy: AnyStrategy, game: Game) -> None:
    seconds = math.inf if strategy in LEVELS.values() else SECONDS
    with no_console(), many_calls():
        play_out(game, dict.fromkeys(game.players, strategy), seconds, call_within)


def _habits(games: list[Game]) -> Iterator[Finding]:
    """The costliest kinds of mistake, each with its worst example."""
    by_kind: dict[str, list[Mistake]] = defaultdict(list)
    for game in games:
        for mistake in review_seat(game, 0).mistakes:
            by_kind[mistake_kind(mistake)].append(mistake)
    costs = {kind: sum(one.cost for one in found) / len(games) for kind, found in by_kind.items()}
    for kind in sorted(costs, key=lambda kind: -costs[kind])[:_MOST_HABITS]:
        worst, (label, tip) = max(by_kind[kind], key=lambda one: one.cost), MISTAKE_KINDS[kind]
        cost = msg(
            "{habit}: about {points} points a game.", habit=label, points=cost_in_words(costs[kind])
        )
        example = plural(
            "On turn {turn}, with {count} roll left, it chose to {played}. Better: {best}.",
            "On turn {turn}, with {count} rolls left, it chose to {played}. Better: {best}.",
            count=worst.rolls_left,
            turn=worst.turn,
            played=choice_in_words(worst.played),
            best=choice_in_words(worst.best),
        )
        yield Finding(in_lines(sentences(cost, tip), example), worst.dice)
