"""Sending a challenge, and taking one up."""

from typing import cast

from ...engine.errors import YahtzeeError
from ...engine.players import brief
from ...engine.sheets.game import Game
from ...engine.values import quoted
from ...games.challenges import against, one_seat, refusal, turns_done, write_challenge
from ...games.formats.setups import is_nobody, kind_of
from ...games.links import packed_tail
from ...i18n import Text, msg, sentences
from ..presenters import PRESENTERS
from ..protocol import Standing
from ..sheets.rival import total_of
from ..standing import dice_of
from ..summary import game_label
from ..table import Table
from .protocol import Invitation, Sending


def sending(table: Table, address: str, seat: int, name: str | None) -> Sending:
    game, say = table.retry.game if table.retry else table.game, table.say
    found: Sending = {"refusal": say(refusal(game) or ""), "name": "", "about": "", "link": ""}
    if found["refusal"]:
        return found
    if not 0 <= seat < len(game.players):
        raise YahtzeeError(msg("This game has no seat {seat}.", seat=quoted(seat)))
    name = game.players[seat] if name is None else name
    about = msg(
        "A friend plays the same dice, and tries to beat {total}.",
        total=game.totals[game.players[seat]],
    )
    practice = msg("They will be told that this game was practice.") if game.is_practice else None
    found["about"] = say(sentences(about, practice))
    if not is_nobody(name):
        alone = one_seat(cast(Game, game), seat, name)
        found["name"] = alone.players[0]
        found["link"] = address + packed_tail("challenge", write_challenge(alone))
    return found


def invitation_state(table: Table) -> Invitation:
    """It doesn't give the total, which would tell of throws ahead."""
    game, rival = with_rival(table)
    goes, name = table.referee.goes, brief(rival.players[0])
    is_own = goes is not None and goes.has(dice_of(rival), rival.record.id)
    label = game_label(kind_of(game), PRESENTERS.of(game).terms(game).multipliers, False)
    about: list[Text] = [
        msg(
            "{game}, on the very dice that {name} had. After each of your turns, you see what "
            "{name} wrote in theirs.",
            game=label,
            name=name,
        )
    ]
    if rival.is_practice:
        about.append(practice_of(rival))
    if is_own:
        about.append(
            msg("It was made on this device. Send the link to a friend, or let one play it here.")
        )
    title = msg("Your challenge") if is_own else msg("A challenge from {name}", name=name)
    return {"title": table.say(title), "about": list(map(table.say, about)), "is_own": is_own}


def accept(table: Table, name: str) -> None:
    game, rival = with_rival(table)
    if game.record.moves:
        raise YahtzeeError(msg("This challenge has begun. Play on from here."))
    if is_nobody(name):
        raise YahtzeeError(
            msg("Type your name, so that {name} knows who played.", name=brief(rival.players[0]))
        )
    table.replace(against(rival, name))


def follow(game: Game, moves_before: int) -> None:
    """The sender's box tells of a turn's later throws, so to go back and roll is a second go.

    To go back and choose another box, as after a slip, is not.
    """
    record = game.record
    if len(record.moves) > moves_before and game.dice and game.turn <= record.turns_seen:
        record.is_repeat = True
    record.turns_seen = max(record.turns_seen, turns_done(game))


def standings(game: Game) -> list[Standing]:
    """The sender has the second seat."""
    totals = [total_of(game), total_of(cast(Game, game.record.rival))]
    seats = sorted((0, 1), key=lambda seat: -totals[seat])
    return [{"seat": seat, "place": 1 + (totals[seat] < max(totals))} for seat in seats]


def with_rival(table: Table) -> tuple[Game, Game]:
    game = table.retry.game if table.retry else table.game
    if game.record.rival is None:
        raise YahtzeeError(msg("This game is no challenge. Open a friend's link to play one."))
    return cast(Game, game), cast(Game, game.record.rival)


def practice_of(game: Game) -> Text:
    name = brief(game.players[0])
    if game.record.is_repeat:
        return msg("For {name} it was practice: a second go at these dice.", name=name)
    if game.record.hints:
        return msg("For {name} it was practice: a hint was used.", name=name)
    if game.throws_fixed:
        return msg("For {name} it was practice: some dice were set.", name=name)
    return msg("For {name} it was practice: a roll was undone.", name=name)
