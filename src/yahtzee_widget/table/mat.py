"""How a table draws and narrates Free for All. Nothing here reveals the order of the deck."""

from ..engine.boxes import CLASSIC, Layout
from ..engine.dice import spelled
from ..engine.errors import refusal
from ..engine.free_for_all import endings_of
from ..engine.mat import SIDES, Card, Event, EventKind, Home, rule_of, to_beat
from ..engine.moves import Bust, Move, Steal, Take
from ..engine.players import brief
from ..games.game import FreeForAll
from ..i18n import Language, Text, msg, plural, sentences
from .protocol import CardState, Focus, MatState, Mode, Terms, WonCard

_LOGGED_LINES = 18


class MatPresenter:
    """The `Presenter` in presenters.py says what each method is for."""

    serves = (FreeForAll,)

    def board(self, game: FreeForAll, say: Language) -> MatState:
        mat = game.record.now.board
        endings = endings_of(game.view()).legal()
        events = () if game.dice else mat.events
        banked = {
            e.seat: e.card.points
            for e in events
            if e.card and e.kind in (EventKind.BANKED, EventKind.YAHTZEE)
        }
        return {
            "kind": "mat",
            "centre": [
                card_state(card, say, Take(n) in endings) for n, card in enumerate(mat.centre)
            ],
            "homes": [
                {
                    "side": SIDES[len(game.players)][seat],
                    "won": _won(home, say, Steal(name) in endings) if home else None,
                    "cards": len(mat.banked[seat]),
                    "chips": mat.chips[seat],
                    "just_banked": banked.get(seat, 0),
                }
                for seat, (name, home) in enumerate(game.homes.items())
            ],
            "cards_left": len(mat.deck),
            "chips_left": mat.chips_left,
            "yahtzee_cards": len(mat.yahtzee_cards),
            "just_anted": sum(event.chips for event in events),
            "must_bust": endings == [Bust()],
            "dice_seat": next(
                (e.seat for e in events if e.kind is EventKind.YAHTZEE), game.record.now.seat
            ),
            "ending": say(why) if (why := _ending(game)) else None,
            "log": list(map(say, _log(game))),
        }

    def next_step(self, game: FreeForAll, mode: Mode) -> Text:
        endings = endings_of(game.view()).legal()
        if endings == [Bust()]:
            return msg("No rolls left, and nothing can be taken or stolen. That is a bust.")
        if not game.rolls_left:
            return msg("No rolls left. Tap a lit card to win it.")
        if endings:
            return msg("Tap a lit card to win it, or hold dice and roll again.")
        return msg("These dice win no card. Tap dice to hold them, and roll again.")

    def last_turn(self, game: FreeForAll) -> Text | None:
        # Chips that went on the centre cards are mentioned only in the log.
        events = [
            event for event in game.record.now.board.events if event.kind is not EventKind.ANTE
        ]
        return (
            sentences(*(_event_in_words(event, game.players) for event in events))
            if events
            else None
        )

    def target(self, game: FreeForAll, move: Move) -> str:
        if isinstance(move, Take):
            return f"centre:{move.card}"
        return f"home:{game.players.index(move.player)}" if isinstance(move, Steal) else ""

    def score_sheet(self, game: FreeForAll, is_blank: bool, say: Language) -> str:
        raise refusal("not_supported", "Free for All has no score sheet.")

    def how_to_play(self, game: FreeForAll) -> list[Text]:
        from .how_to_play import free_for_all_rules

        return free_for_all_rules()

    odds_target = target

    def scores(self, game: FreeForAll) -> dict[str, list[dict[str, int]]]:
        return {name: [] for name in game.players}

    def turn(self, game: FreeForAll) -> Text:
        return msg("Turn {turn}", turn=game.turn)

    def focus(self, game: FreeForAll) -> Focus:
        return {"seat": game.record.now.seat or 0, "boxes": [], "upper_bonus": False}

    def layout(self, game: FreeForAll) -> Layout:
        return CLASSIC

    def terms(self, game: FreeForAll) -> Terms:
        return Terms()

    def has_real_dice(self, game: FreeForAll) -> bool:
        return False

    def can_review(self, game: FreeForAll) -> bool:
        return False

    def has_head_start(self, game: FreeForAll) -> bool:
        return False

    def is_contest(self, game: FreeForAll) -> bool:
        return len(game.players) > 1


def card_state(card: Card, say: Language, can_win: bool = False) -> CardState:
    rule = rule_of(card)
    return {
        "number": card.number,
        "label": say(rule.label),
        "short": say(rule.short or rule.label),
        "needs": say(rule.pattern.needs()),
        "points": card.points,
        "chips": card.chips,
        "worth": card.points + card.chips if can_win else None,
    }


def _won(home: Home, say: Language, can_win: bool) -> WonCard:
    rule, least = rule_of(home.card), to_beat(home)
    if least is None:
        needs = msg("Can't be stolen")
    elif rule.face:
        needs = msg("To steal: {least} {card}", least=least, card=rule.name)
    else:
        needs = msg("To steal: total {least}", least=least)
    card = card_state(home.card, say, can_win)
    card["needs"] = say(needs)
    return {"card": card, "mark": home.mark}


def _ending(game: FreeForAll) -> Text | None:
    if not game.is_over:
        return None
    if game.chips_left:
        return msg("The last card was taken, so the game is over.")
    return msg("The chips ran out, so the game is over.")


def _log(game: FreeForAll) -> list[Text]:
    """The latest events, newest last."""
    lines: list[Text] = []
    for position in reversed(game.record.positions):
        if not position.dice:
            lines[:0] = [_event_in_words(event, game.players) for event in position.board.events]
        if len(lines) >= _LOGGED_LINES:
            break
    return lines


def _event_in_words(event: Event, players: tuple[str, ...]) -> Text:
    player, card = brief(players[event.seat], 16), event.card
    if event.kind is EventKind.ANTE:
        return plural(
            "{count} chip went on the centre cards.",
            "{count} chips went on the centre cards.",
            count=event.chips,
        )
    if card is None:
        return msg("{player} went bust.", player=player)
    facts = {"player": player, "card": rule_of(card).name, "points": card.points}
    if event.kind is EventKind.TOOK and card.chips:
        return plural(
            "{player} took {card} and {count} chip.",
            "{player} took {card} and {count} chips.",
            count=card.chips,
            **facts,
        )
    if event.kind is EventKind.TOOK:
        return msg("{player} took {card}.", **facts)
    if event.kind is EventKind.STOLE:
        facts |= {"victim": brief(players[event.victim], 16), "dice": spelled(event.dice)}
        return msg("{player} stole {card} from {victim} with {dice}.", **facts)
    if event.kind is EventKind.YAHTZEE:
        return msg("{player} rolled a Yahtzee and banked {points}.", **facts)
    return msg("{player} banked {card} for {points}.", **facts)
