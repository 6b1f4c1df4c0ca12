"""A table as its host sees it."""

import copy
import json
from contextlib import suppress
from functools import cached_property
from typing import cast
from weakref import WeakKeyDictionary

from ..engine.errors import YahtzeeError
from ..engine.games import AnyGame
from ..engine.sheets.game import Game
from ..engine.values import quoted
from ..files.documents import MOST_BYTES, checked
from ..games import saves
from ..games.formats.staging import is_same_setup, origin_of, with_fresh_seed
from ..games.pictures.games import PAINTERS
from ..i18n import Language, Text, msg
from ..runtime.attempt_log import Goes
from ..runtime.controller import words_of
from ..runtime.lesson_protocol import Staging
from .actions import ACTIONS
from .labels import labels
from .presenters import PRESENTERS, looks_alike
from .protocol import GameSummary, GameTraits
from .state import game_state
from .summary import game_summary
from .table import MOST_SET_ASIDE, Table, held_by


class GameController(Table):
    """Links are imported only when used."""

    actions = ACTIONS
    # The latest game with a rival, and how many moves it had when last looked at.
    _followed: tuple[AnyGame, int] | None = None

    @classmethod
    def from_document(cls, saved: object, say: Language) -> "GameController":
        table = cls(saves.replay(saved), say)
        table._hold_as(saved)
        return table

    @classmethod
    def from_link(cls, parameters: dict[str, str], say: Language) -> "GameController":
        from ..games import links
        from ..games.parameters import read_flag

        game = links.game_of(parameters)
        is_invited = "challenge" in parameters and not game.is_over
        is_for_friends = parameters.get("ask", "").casefold() == "names"
        asks = is_for_friends or read_flag(parameters, "ask")
        table = cls(game, say, ask=is_invited or asks)
        table.asks_names = asks and "seed" in parameters
        if table.asks_names and not is_for_friends:
            game.record.set_by = "class_link"
        if "replay" not in parameters:
            table.switch_off(table.game.record.switched_off)
        else:
            table.step_to(0)
        return table

    def traits(self) -> GameTraits:
        game = self.shown
        presenter, state = PRESENTERS.of(game), game_state(self)
        if game.record.rival and game.is_over:
            from .friends.challenges import standings

            state["standings"] = standings(cast(Game, game))
        return {
            "players": game.players,
            "dice": game.dice,
            "held": self.held,
            "rolls_left": game.rolls_left,
            "scores": presenter.scores(game),
            "totals": game.totals,
            "_state": state,
            "_labels": labels(presenter.layout(game), self.say),
            "_words": words_of(self.say),
        }

    def stored(self) -> str:
        game = self.work
        text = self._save.text(game)
        is_own_hold = self.mode == "play" and game is self.game and game.dice
        if not is_own_hold or self.held == held_by(game.record.moves[-1]):
            return text
        return f'{text[:-1]},"held":{json.dumps(self.held)}}}'

    def autosave(self) -> str:
        own = self.stored()
        previous = [text for game in self.set_aside if (text := self._text_of(game))]
        # A larger document would be refused whole.
        while previous and len(own) + sum(map(len, previous)) > MOST_BYTES - 100:
            del previous[0]
        return f'{own[:-1]},"previous":[{",".join(previous)}]}}' if previous else own

    def summary(self) -> GameSummary:
        return game_summary(self.work, self.referee.counting(self.work), self.say)

    def join(self, goes: Goes) -> None:
        self.referee.goes = goes
        self.referee.meet(self.game)

    def link_tail(self, replay: bool) -> str:
        from ..games.links import game_tail

        return game_tail(self.game, replay)

    def picture(self, footnote: Text) -> str:
        return PAINTERS.of(self.game).svg(self.game, self.say, footnote)

    def assign(self, name: str, value: object) -> None:
        if name == "held":
            self.hold(value)
        elif name != "game":
            raise YahtzeeError(
                msg(
                    "{name} follows the game, and can't be set. Make a move, as in "
                    'table.game.roll(landed="44254"), or put another Game in table.game.',
                    name=name,
                )
            )
        elif isinstance(value, AnyGame):
            self.replace(value)
        else:
            raise YahtzeeError(
                msg('game takes a Game, like Game(["Ada"]), not {value}.', value=quoted(value))
            )

    def origin(self) -> object:
        return [origin_of(self.game), self.is_placeholder]

    def staging(self) -> Staging | None:
        record = self.game.record
        if record.bots != record.bot_levels:
            return None
        fresh = [] if record.is_seeded else [0]
        document = json.dumps(saves.template(self.game), separators=(",", ":"))
        return {"document": document, "fresh": fresh, "ask": self.is_placeholder}

    def take_stage(self, staging: Staging) -> bool:
        staged = self.game
        if staging["fresh"]:
            self.replace(with_fresh_seed(staged))
        self.switch_off(self.game.record.switched_off)
        self.set_aside, self.is_placeholder = [], staging["ask"]
        return not staged.dice or looks_alike(staged, self.game)

    def restore(self, saved: object) -> None:
        *previous, found = self._games_in(saved)
        self.set_aside, self.retry = previous, None
        if is_same_setup(found, self.game):
            # In place, so that a notebook's own name for the game still holds.
            record = self.game.record
            found.record.watchers, found.record.lock = record.watchers, record.lock
            vars(self.game).update(vars(found))
            self.game.record.tell_watchers()
        else:
            self._switch_to(found)
        self._hold_as(saved)

    def resume(self, saved: object) -> None:
        """A game that was passed in with moves of its own is set aside."""
        given = copy.copy(self.game)
        given.record.bots = self.game.record.bots
        self.restore(saved)
        if given.record.moves and not any(
            _begins_like(game, given) for game in [*self.set_aside, self.game]
        ):
            self.put_aside([*self.set_aside, given])

    def inherit(self, saved: object) -> bool:
        """The games wait under Previous game."""
        known = [*self.set_aside, self.game]
        missing = [
            game
            for game in self._games_in(saved)
            if not any(one.record.id == game.record.id and _begins_like(one, game) for one in known)
        ]
        self.put_aside([*self.set_aside, *missing])
        if missing:
            self.remark = msg("Your last game is in Menu, under Previous game.")
        return False

    def _text_of(self, game: AnyGame) -> str | None:
        """The save of a game that was set aside. While another thread has it, the last one.

        Waiting for its lock could hang: that thread may be waiting for the present game's.
        """
        if game.record.lock.acquire(blocking=False):
            try:
                self._texts[game] = json.dumps(saves.document(game), separators=(",", ":"))
            finally:
                game.record.lock.release()
        return self._texts.get(game)

    @cached_property
    def _texts(self) -> WeakKeyDictionary[AnyGame, str]:
        return WeakKeyDictionary()

    def _games_in(self, saved: object) -> list[AnyGame]:
        """Those of an `autosave`, latest last, with the bots that only this notebook has."""
        latest = saves.replay(saved)
        previous = checked(cast(dict[str, object], saved).get("previous", []), list, "'previous'")
        games = [*map(saves.replay, previous[-MOST_SET_ASIDE:]), latest]
        record = self.game.record
        own = {name: bot for name, bot in record.bots.items() if name not in record.bot_levels}
        for game in games:
            game.record.bots |= {name: own[name] for name in game.players if name in own}
        return games

    def _look_at(self, game: AnyGame) -> None:
        super()._look_at(game)
        if game is self.game and game.record.rival:
            from .friends.challenges import follow

            known, count = self._followed or (None, 0)
            follow(cast(Game, game), count if known is game else len(game.record.moves))
            self._followed = game, len(game.record.moves)

    def _hold_as(self, saved: object) -> None:
        if isinstance(saved, dict) and "held" in saved:
            with suppress(YahtzeeError):  # The game is whole without it.
                self.hold(saved["held"])

    @cached_property
    def _save(self) -> saves.RunningSave:
        return saves.RunningSave()

    @property
    def work(self) -> AnyGame:
        return self.retry.game if self.retry else self.game

    @property
    def takes_early_taps(self) -> bool:
        return not (self.game.dice or self.is_placeholder)


def _begins_like(game: AnyGame, start: AnyGame) -> bool:
    moves = start.record.moves
    return game.players == start.players and game.record.moves[: len(moves)] == moves
