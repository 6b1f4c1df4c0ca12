"""Turns what the front end asks for into moves. js/src/state.ts lists the intentions."""

import base64
from collections.abc import Callable

from ..engine import saves
from ..engine.deck import entries, load_deck
from ..engine.dice import read_dice
from ..engine.documents import checked
from ..engine.errors import IllegalMoveError, YahtzeeError
from ..engine.game import Game
from ..engine.moves import Bust, Move, Roll, Score, Steal, Take
from .mode import Mode
from .setups import kind_name, new_game
from .stage import Handlers, Intention, Reply
from .table import Table, read_held


def _moving(read: Callable[[Table, Intention], Move]) -> Callable[[Table, Intention], None]:
    def handle(table: Table, asked: Intention) -> None:
        table.check_persons_turn()
        table.game.play(read(table, asked))

    return handle


def _roll(table: Table, asked: Intention) -> Move:
    if table.mode is not Mode.REAL_DICE:
        return Roll(place for place, held in enumerate(read_held(asked.get("held"))) if held)
    if table.game.dice:
        raise IllegalMoveError("The dice are in. Choose a box, or Undo to mend a slip.")
    if "landed" not in asked:
        raise IllegalMoveError("This game uses real dice. Tap in the five that you rolled.")
    return Roll(landed=read_dice(asked["landed"]))


def _hold(table: Table, asked: Intention) -> None:
    table.check_persons_turn()
    table.hold(asked.get("held"))


def _odds(table: Table, asked: Intention) -> None:
    table.shows_odds = checked(asked.get("shown"), bool, "whether to show the odds")


def _review(table: Table, _: Intention) -> Reply:
    from .coaching import reviews

    if not isinstance(table.game, Game) or not table.game.is_over:
        raise YahtzeeError("A review comes at the end of a classic game.")
    return {"review": reviews(table.game)}


def _step(table: Table, asked: Intention) -> None:
    table.step_to(None if asked.get("to") is None else checked(asked["to"], int, "the move"))


def _play_from(table: Table, asked: Intention) -> None:
    """A second go, in a copy, so that the game itself stays as it was played."""
    count = checked(asked.get("at"), int, "the move")
    again = table.rewound(count)
    again._hints += count < len(table.game._moves)
    table.replace(again)


def _new_game(table: Table, asked: Intention) -> None:
    setup = checked(asked.get("setup"), dict, "the setup")
    # A link that asks for names has already settled the dice, and the panel isn't told the seed.
    if table.is_placeholder and setup.get("game") == kind_name(table.game) != "daily":
        setup = setup | {"seed": table.game.seed}
    table.replace(new_game(setup))


def _play_again(table: Table, _: Intention) -> None:
    game = table.game._afresh()
    game._bots = table.game._bots
    table.replace(game)


def _go_back(table: Table, _: Intention) -> None:
    if table.set_aside is None:
        raise YahtzeeError("There is no earlier game to go back to.")
    table.replace(table.set_aside)


def _score_sheet(table: Table, asked: Intention) -> Reply:
    from .printable import page

    if not isinstance(table.game, Game):
        raise YahtzeeError("Free for All has no score sheet.")
    return {"file": page(table.game.rules if asked.get("blank") else table.game)}


def _file(asked: Intention) -> tuple[bytes, str]:
    name = checked(asked.get("name"), str, "the file's name")[:100]
    encoded = checked(asked.get("data"), str, "the file")
    try:
        return base64.b64decode(encoded, validate=True), name
    except ValueError:
        raise YahtzeeError(f"{name} was damaged on its way here. Open it again.") from None


HANDLERS: Handlers[Table] = {
    "hold": _hold,
    "roll": _moving(_roll),
    "score": _moving(lambda _, asked: Score(asked.get("box", ""), asked.get("sheet"))),
    "take": _moving(lambda _, asked: Take(checked(asked.get("slot"), int, "the slot"))),
    "steal": _moving(lambda _, asked: Steal(checked(asked.get("player"), str, "the player"))),
    "bust": _moving(lambda *_: Bust()),
    "undo": lambda table, _: table.undo(),
    "bot": lambda table, _: table.advance_bot(),
    "hint": lambda table, _: table.give_hint(),
    "odds": _odds,
    "review": _review,
    "step": _step,
    "play_from": _play_from,
    "new_game": _new_game,
    "play_again": _play_again,
    "go_back": _go_back,
    "open": lambda table, asked: table.replace(saves.loads(*_file(asked))),
    "read_deck": lambda _, asked: {"deck": entries(load_deck(*_file(asked)))},
    "download": lambda table, _: {"file": saves.dumps(table.game)},
    "score_sheet": _score_sheet,
}
