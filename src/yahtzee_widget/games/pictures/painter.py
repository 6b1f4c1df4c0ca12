"""What a game registers in order to be printed and drawn."""

from abc import ABC, abstractmethod
from typing import Generic

from ...engine.dice import spelled
from ...engine.players import brief, is_pronoun
from ...i18n import ENGLISH, Language, Text, listed, msg, plural
from ..formats.kinds import OneGame


class Painter(ABC, Generic[OneGame]):
    serves: tuple[type, ...]

    @abstractmethod
    def board_text(self, game: OneGame) -> str: ...

    @abstractmethod
    def svg(self, game: OneGame, say: Language = ENGLISH, footnote: Text | str = "") -> str: ...

    @abstractmethod
    def position(self, game: OneGame) -> Text:
        """What the player to move has before them, for a strategy's author to set up again."""

    def text(self, game: OneGame) -> str:
        return f"{self.headline(game)}\n\n{self.board_text(game)}"

    def headline(self, game: OneGame, *, dice: bool = True) -> Text:
        if game.player is None:
            return self.result(game)
        facts = {"player": game.player, "turn": game.turn}
        if dice and game.dice:
            return plural(
                "{player} to play, turn {turn}, {dice}, {count} roll left",
                "{player} to play, turn {turn}, {dice}, {count} rolls left",
                count=game.rolls_left,
                dice=spelled(game.dice),
                **facts,
            )
        return plural(
            "{player} to play, turn {turn}, {count} roll left",
            "{player} to play, turn {turn}, {count} rolls left",
            count=game.rolls_left,
            **facts,
        )

    def result(self, game: OneGame) -> Text:
        """How a finished game came out, as a headline."""
        total = max(game.totals.values())
        is_alone = len(game.players) == 1
        player, *others = map(brief, game.players if is_alone else game.winners)
        if others:
            players = listed([player, *others])
            return msg("{players} share the win with {total}", players=players, total=total)
        facts = {"player": player, "total": total}
        if is_alone and is_pronoun(player):
            return msg("{player} score {total}", **facts)
        if is_alone:
            return msg("{player} scores {total}", **facts)
        if is_pronoun(player):
            return msg("{player} win with {total}", **facts)
        return msg("{player} wins with {total}", **facts)
