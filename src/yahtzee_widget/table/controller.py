"""A table as its host sees it: how it is opened, stored, restored and shared."""

import copy
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import cast
from weakref import WeakKeyDictionary

from ..engine.errors import YahtzeeError, refusal
from ..engine.players import read_players
from ..engine.values import quoted
from ..files.disk import decoded_file
from ..files.documents import MOST_BYTES, checked
from ..games import saves
from ..games.decks import entries, load_deck
from ..games.formats.kinds import SOLO_NAME, Setup, day_of, kind_of
from ..games.game import AnyGame, Game
from ..games.parameters import read_flag, read_show
from ..games.pictures.boards import game_picture
from ..games.setups import is_same_setup, origin_of, players_for, with_fresh_seed
from ..games.sheets import rules_in
from ..i18n import Language, Text, msg
from ..runtime.controller import NotebookController, compact_json
from ..runtime.protocol import Staging
from .attempts import dice_of
from .display import table_traits
from .pad import total_of
from .presenters import label_of, looks_alike, winners_of
from .protocol import GameAnswer, GameSummary, GameTraits, Remembered, RivalSummary
from .rules_summary import rules_summary
from .table import ACTIONS, MOST_PREVIOUS_GAMES, Table, held_by


class GameController(Table):
    """The code for links and challenges is imported only when it is used."""

    # The latest game with a rival, and how many moves it had when it was last shown.
    _last_challenge: tuple[AnyGame, int] | None = None

    @classmethod
    def from_document(cls, saved: object, say: Language) -> "GameController":
        table = cls(saves.replay(saved), say)
        table._restore_held(saved)
        table.show = read_show(cast(dict[str, object], saved).get("show", "all"))
        return table

    @classmethod
    def from_link(
        cls, parameters: dict[str, str], say: Language, remembered: Remembered | None = None
    ) -> "GameController":
        from ..games import links

        owner, seats = owner_in(remembered), None
        is_named = bool(parameters.keys() & {"players", "position", "replay", "challenge"})
        if "new" in parameters and not is_named:
            from .players import lobby_seats

            seats = lobby_seats(parameters["new"].casefold(), owner, remembered)
        game = links.game_of(parameters, seats)
        if "date" not in parameters and "seed" not in parameters and day_of(game) and not is_named:
            game.record.is_seeded = False  # The link means today, which may end before it is begun.
        is_invited = "challenge" in parameters and not game.is_over
        is_for_friends = parameters.get("ask", "").casefold() == "names"
        asks = is_for_friends or read_flag(parameters, "ask")
        table = cls(game, say, ask=is_invited or asks)
        table.asks_names = asks and ("seed" in parameters or "position" in parameters)
        if table.asks_names and not is_for_friends:
            game.record.set_by = "class_link"
        if not (is_named or seats or table.asks_names or owner == SOLO_NAME):
            table.rename(players_for(game, owner))
        if "replay" not in parameters:
            table.switch_off(table.game.record.switched_off)
        else:
            table.step_to(0)
        return table

    def traits(self) -> GameTraits:
        return table_traits(self)

    def document(self, skip: int = 0) -> dict[str, object]:
        game = self.work
        saved = saves.document(game, skip)
        is_holding = self.mode == "play" and game is self.game and game.dice
        if is_holding and self.held != held_by(game.record.moves[-1]):
            saved["held"] = self.held
        return saved

    def summary(self) -> GameSummary:
        game, rules = self.work, rules_in(self.work)
        return {
            "id": game.record.id,
            "counting": self.attempts.counting(game),
            "game": kind_of(game).name,
            "multipliers": rules.multipliers if rules.is_multiplied else (),
            "real_dice": rules.real_dice,
            "rules": rules_summary(rules, kind_of(game), self.say),
            "label": self.say(label_of(game)),
            "players": [
                {"name": player, "total": total, "bot": player in game.record.bots}
                for player, total in game.totals.items()
            ],
            "rival": self._rival_summary(),
            "winners": winners_of(game),
            "finished": game.is_over,
            "practice": game.is_practice,
            "moves": len(game.record.moves),
            "turn": game.turn,
            "target": rules.target,
            "day": day_of(game),
            "dice": dice_of(game),
        }

    def _rival_summary(self) -> RivalSummary | None:
        """Only at the end, since the sender's total hints at the dice."""
        game, rival = self.work, cast(Game | None, self.work.record.rival)
        if not (rival and game.is_over):
            return None
        is_own = self.attempts.is_guest(game) and self.attempts.is_own_rival(game)
        return {"name": rival.players[0], "total": total_of(rival), "is_own": is_own}

    @property
    def takes_early_taps(self) -> bool:
        return not (self.game.dice or self.is_placeholder)

    # In a notebook, and on a lesson's page

    def picture(self, footnote: Text) -> str:
        return game_picture(self.game, self.say, footnote)

    def link_tail(self, replay: bool) -> str:
        from ..games.links import game_tail

        return game_tail(self.game, replay)

    def assign(self, name: str, value: object) -> None:
        if name == "held":
            self.set_held(value)
        elif name == "scores":
            self.set_scores(value)
        elif name == "show":
            with self.changing():
                self.show = read_show(value)
        elif name != "game":
            raise refusal(
                "read_only",
                "{name} follows the game, and can't be set. Make a move, as in "
                'table.game.roll(landed="44254"), or put another Game in table.game.',
                name=name,
            )
        elif isinstance(value, AnyGame):
            if value is not self.game:
                with NotebookController.quietly(self):  # The partners stay with the old game.
                    self.replace(value)
                self.join_partners()
        else:
            raise refusal(
                "bad_argument",
                'game takes a Game, like Game(["Ada"]), not {value}.',
                value=quoted(value),
            )

    def origin(self) -> object:
        return [origin_of(self.game), self.is_placeholder]

    def staging(self) -> Staging | None:
        record = self.game.record
        # On a lesson's page, each part would get a game of its own.
        if record.bots != record.bot_levels or self.has_other_part:
            return None
        part = {} if self.show == "all" else {"show": self.show}
        document = compact_json({**saves.template(self.game), **part})
        fresh = [] if record.is_seeded else [0]
        return {"document": document, "fresh": fresh, "ask": self.is_placeholder}

    def start_from(self, staging: Staging) -> bool:
        staged = self.game
        if staging["fresh"]:
            self.replace(with_fresh_seed(staged))
        self.switch_off(self.game.record.switched_off)
        self.previous_games, self.is_placeholder = [], staging["ask"]
        return not staged.dice or looks_alike(staged, self.game)

    def autosave(self) -> str:
        saved = self.document()
        previous = list(filter(None, map(self._previous_document, self.previous_games)))
        while previous:
            text = compact_json({**saved, "previous": previous})
            if len(text) <= MOST_BYTES:
                return text
            del previous[0]  # Readers would refuse the whole document, so the oldest game goes.
        return compact_json(saved)

    def restore(self, saved: object) -> None:
        *previous, found = self._games_in(saved)
        self.previous_games, self.retry = previous, None
        if is_same_setup(found, self.game):
            # Restored in place, so that a notebook's variable for the game follows the table.
            record = self.game.record
            found.record.watchers, found.record.lock = record.watchers, record.lock
            vars(self.game).update(vars(found))
            self.game.record.tell_watchers()
        else:
            self._switch_to(found)
        self._restore_held(saved)

    def resume(self, saved: object) -> None:
        """If the table was given a game with moves that the file lacks, that game is kept too."""
        given = copy.copy(self.game)
        given.record.bots = self.game.record.bots
        with self.changing():
            self.restore(saved)
            if given.record.moves and not any(
                _begins_like(game, given) for game in [*self.previous_games, self.game]
            ):
                self._set_previous_games([*self.previous_games, given])

    def inherit(self, saved: object) -> bool:
        """The saved games join the previous games, and the table keeps its own."""
        known = [*self.previous_games, self.game]
        missing = [
            game
            for game in self._games_in(saved)
            if not any(one.record.id == game.record.id and _begins_like(one, game) for one in known)
        ]
        self._set_previous_games([*self.previous_games, *missing])
        if missing:
            self.remark = msg("Your last game is in Menu, under Previous game.")
        return False

    def _previous_document(self, game: AnyGame) -> object:
        """A previous game's document, which is written anew only if a cell has played on in it.

        If another thread holds the game's lock, the last document has to do. Waiting could
        deadlock, since that thread may be waiting for the lock of the game on the table.
        """
        record = game.record
        written_at, document = self._previous_documents.get(game, (None, None))
        if record.lock.acquire(blocking=False):
            try:
                now = record.positions[:], record.id, record.hints, record.rolls_undone
                if now != written_at:
                    document = saves.document(game)
                    self._previous_documents[game] = now, document
            finally:
                record.lock.release()
        return document

    @cached_property
    def _previous_documents(self) -> WeakKeyDictionary[AnyGame, tuple[object, object]]:
        return WeakKeyDictionary()

    def _games_in(self, saved: object) -> list[AnyGame]:
        """The games in an `autosave`, latest last. A save can't hold users' bots, so add them."""
        latest = saves.replay(saved)
        previous = checked(cast(dict[str, object], saved).get("previous", []), list, "'previous'")
        games = [*map(saves.replay, previous[-MOST_PREVIOUS_GAMES:]), latest]
        record = self.game.record
        own = {name: bot for name, bot in record.bots.items() if name not in record.bot_levels}
        for game in games:
            game.record.bots |= {name: own[name] for name in game.players if name in own}
        return games

    def _restore_held(self, saved: object) -> None:
        if isinstance(saved, dict) and "held" in saved:
            with suppress(YahtzeeError):  # A damaged hold is no reason to lose the game.
                self.set_held(saved["held"])

    # Files and rules

    @ACTIONS.add("change", "open")
    def open_file(self, name: str, data: str) -> None:
        self.replace(saves.loads(*decoded_file(name, data)))

    @ACTIONS.add()
    def download(self) -> GameAnswer:
        return {"file": saves.dumps(self.game)}

    @ACTIONS.add()
    def score_sheet(self, blank: bool) -> GameAnswer:
        from ..games.exports import page

        if not isinstance(self.game, Game):
            raise refusal("not_supported", "Free for All has no score sheet.")
        return {"file": page(self.game.rules if blank else self.game, self.say)}

    @ACTIONS.add()
    def rules(self) -> GameAnswer:
        from .how_to_play import rules_in_words

        return {"rules": list(map(self.say, rules_in_words(self.game)))}

    @ACTIONS.add()
    def check_rules(self, setup: Setup) -> GameAnswer:
        from .rules_editor import rules_form

        return {"rules_form": rules_form(setup, self.say)}

    @ACTIONS.add()
    def read_deck(self, name: str, data: str) -> GameAnswer:
        """For the new-game panel. It is no page's request, since a notebook's table has it too."""
        return {"deck": entries(load_deck(*decoded_file(name, data)))}

    # On the play page, whose own address is `address`

    @ACTIONS.add()
    def branch(self) -> None:
        """Makes this a separate game, because the page has stored other moves under its id."""
        record, is_own = self.game.record, not self.attempts.is_guest(self.game)
        record.renew()
        if is_own:
            record.is_repeat |= not rules_in(self.game).real_dice
            self.attempts.claim(self.game)

    @ACTIONS.add("change")
    def claim(self) -> None:
        self.attempts.claim(self.game)

    @ACTIONS.add()
    def remember(self, name: str) -> None:
        """The page now remembers this player."""
        self.owner = owner_in({"name": name, "friends": [], "level": ""})

    @ACTIONS.add("change")
    def change_players(self, players: Sequence[str], bots: dict[str, str]) -> None:
        from .players import change_players

        change_players(self, players, bots)

    @ACTIONS.add()
    def links(self, address: str) -> GameAnswer:
        from . import friends

        return {"links": friends.shared_links(self, address)}

    @ACTIONS.add()
    def send_challenge(self, address: str, seat: int, name: str | None) -> GameAnswer:
        from . import friends

        return {"sending": friends.sending(self, address, seat, name)}

    @ACTIONS.add()
    def invitation(self) -> GameAnswer:
        from . import friends

        return {"invitation": friends.invitation_state(self)}

    @ACTIONS.add("change")
    def accept_challenge(self, name: str) -> None:
        from . import friends

        friends.accept(self, name)

    @ACTIONS.add()
    def compare(self, address: str) -> GameAnswer:
        from . import friends

        return {"comparison": friends.comparison(self, address)}

    def _show(self, game: AnyGame) -> None:
        super()._show(game)
        if game is self.game and game.record.rival:
            from .friends import track_turns_seen

            known, count = self._last_challenge or (None, 0)
            track_turns_seen(cast(Game, game), count if known is game else len(game.record.moves))
            self._last_challenge = game, len(game.record.moves)


def owner_in(remembered: Remembered | None) -> str:
    """The remembered name, unless the browser's storage is damaged."""
    try:
        return read_players([remembered["name"] if remembered else SOLO_NAME])[0]
    except YahtzeeError:
        return SOLO_NAME


def _begins_like(game: AnyGame, start: AnyGame) -> bool:
    moves = start.record.moves
    return game.players == start.players and game.record.moves[: len(moves)] == moves
