"""Sharing a game with a friend: links to it, and a challenge to beat it on the same dice."""

from typing import cast

from ..engine.dice import spelled
from ..engine.errors import YahtzeeError, refusal
from ..engine.moves import Score, place_in_words
from ..engine.players import brief
from ..engine.values import quoted
from ..games import saves
from ..games.challenges import against, one_seat, why_unsendable, write_challenge
from ..games.formats.rivals import turns_done
from ..games.game import Game
from ..games.links import frame, game_tail, packed_tail, setup_tail
from ..games.setups import for_others, is_nobody
from ..i18n import Language, Text, msg, sentences
from .pad import challenge_outcome, total_of
from .presenters import game_title
from .protocol import Comparison, Invitation, Sending, SharedLink, Side, SideReview, SideTurn
from .table import Table


def shared_links(table: Table, address: str) -> list[SharedLink]:
    game, say = table.game, table.say
    same_dice = msg("A new game with these rules and dice. It asks who is playing.")
    found = [(msg("Same dice"), same_dice, setup_tail(for_others(game), ask="names"))]
    if game.record.moves:
        position = packed_tail("position", saves.document(table.shown))
        found += [
            (msg("This position"), msg("This game as it stands, to play on from here."), position),
            (msg("Replay"), msg("Every move so far, to step through."), game_tail(game, True)),
        ]
    return [
        {
            "label": say(label),
            "about": say(about),
            "link": address + tail,
            "frame": frame(address, tail),
        }
        for label, about, tail in found
    ]


def sending(table: Table, address: str, seat: int, name: str | None) -> Sending:
    """A challenge to beat one seat's total, sent under `name` or else under the seat's own."""
    game, say = table.work, table.say
    if why := why_unsendable(game):
        return {"refusal": say(why), "name": "", "about": "", "link": ""}
    if not 0 <= seat < len(game.players):
        raise refusal("bad_player", "This game has no seat {seat}.", seat=quoted(seat))
    name = game.players[seat] if name is None else name
    about = msg(
        "A friend plays the same dice, and tries to beat {total}.",
        total=game.totals[game.players[seat]],
    )
    practice = msg("They will be told that this game was practice.") if game.is_practice else None
    found: Sending = {
        "refusal": "",
        "name": "",
        "about": say(sentences(about, practice)),
        "link": "",
    }
    if not is_nobody(name):
        alone = one_seat(cast(Game, game), seat, name)
        found["name"] = alone.players[0]
        found["link"] = address + packed_tail("challenge", write_challenge(alone))
    return found


def invitation_state(table: Table) -> Invitation:
    """What the friend reads first. The sender's total is left out, as it hints at the dice."""
    game, rival = _game_and_rival(table)
    name, is_own = brief(rival.players[0]), table.attempts.is_own_rival(game)
    about: list[Text] = [
        msg(
            "{game}, with the same dice that {name} had. After each turn, you see what "
            "{name} scored.",
            game=game_title(game),
            name=name,
        )
    ]
    if rival.is_practice:
        about.append(_why_practice(rival))
    if is_own:
        about.append(
            msg("It was made on this device. Send the link to a friend, or let one play it here.")
        )
    title = msg("Your challenge") if is_own else msg("A challenge from {name}", name=name)
    return {"title": table.say(title), "about": list(map(table.say, about)), "is_own": is_own}


def accept(table: Table, name: str) -> None:
    game, rival = _game_and_rival(table)
    if game.record.moves:
        raise refusal("bad_action", "This challenge has begun. Play on from here.")
    if is_nobody(name):
        raise refusal(
            "bad_player",
            "Type your name, so that {name} knows who played.",
            name=brief(rival.players[0]),
        )
    table.replace(against(rival, name))


def track_turns_seen(game: Game, moves_before: int) -> None:
    """Marks the game as a repeat if the player rolls in a turn whose rival score they have seen.

    That score hints at the turn's later throws. Undoing only to choose another box is harmless.
    """
    record = game.record
    if len(record.moves) > moves_before and game.dice and game.turn <= record.turns_seen:
        record.is_repeat = True
    record.turns_seen = max(record.turns_seen, turns_done(game))


def comparison(table: Table, address: str) -> Comparison:
    (game, rival), say = _game_and_rival(table), table.say
    if not game.is_over:
        raise refusal("bad_action", "The comparison comes at the end. Finish the game first.")
    note: Text = msg("You had the same rolls, but kept different dice. So your luck can differ.")
    reviews: list[SideReview | None] = [None, None]
    try:
        reviews = [_review(game, say), _review(rival, say)]
        if None in reviews:
            note = msg("Luck and mistakes are shown only for games with one sheet.")
    except YahtzeeError as error:
        note = error.message  # The totals and the link need no strategy table.
    # Dice that were set in a notebook don't follow from the seed, so a link can't hold them.
    reply = "" if game.throws_fixed else packed_tail("challenge", write_challenge(rival, game))
    return {
        "outcome": say(challenge_outcome(game)),
        "sides": [_side(one, r, say) for one, r in zip((game, rival), reviews, strict=True)],
        "note": say(note),
        "link": reply and address + reply,
        "is_own": not table.attempts.is_guest(game),
    }


def _side(game: Game, review: SideReview | None, say: Language) -> Side:
    positions = game.record.positions
    turns: list[SideTurn] = [
        {
            "box": say(place_in_words(game.rules.layout, move.box, move.sheet)),
            "points": positions[n + 1].board[0].total - positions[n].board[0].total,
        }
        for n, move in enumerate(game.record.moves)
        if isinstance(move, Score)
    ]
    return {
        "name": game.players[0],
        "total": total_of(game),
        "practice": say(_why_practice(game)) if game.is_practice else "",
        "review": review,
        "turns": turns,
    }


def _review(game: Game, say: Language) -> SideReview | None:
    from ..coach.advisers import reviews_of
    from ..coach.choices import choice_in_words
    from ..coach.reviews import best_known_review, worst_first

    if (reviews := reviews_of(game)) is None:
        return None
    (review,) = map(best_known_review, reviews.values())
    words: Text | str = ""
    if worst := next(iter(worst_first(review)), None):
        words = msg(
            "The costliest mistake by {name} was on turn {turn}, with {dice}: {played}. "
            "Better: {best}.",
            name=brief(game.players[0]),
            turn=worst.turn,
            dice=spelled(worst.dice),
            played=choice_in_words(worst.played),
            best=choice_in_words(worst.best),
        )
    count, cost = len(review.mistakes), review.cost - review.gambled
    return {"luck": review.luck, "cost": cost, "mistakes": count, "worst": say(words)}


def _game_and_rival(table: Table) -> tuple[Game, Game]:
    game = table.work
    if game.record.rival is None:
        raise refusal(
            "bad_action", "This game isn't a challenge. Open a friend's link to play one."
        )
    return cast(Game, game), cast(Game, game.record.rival)


def _why_practice(game: Game) -> Text:
    name = brief(game.players[0])
    if game.record.is_repeat:
        return msg("For {name} it was practice: a second try at these dice.", name=name)
    if game.record.hints:
        return msg("For {name} it was practice: a hint was used.", name=name)
    if game.throws_fixed:
        return msg("For {name} it was practice: some dice were set.", name=name)
    return msg("For {name} it was practice: a roll was undone.", name=name)
