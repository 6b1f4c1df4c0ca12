"""What the front end may ask of a table. Each game's presenter adds the ways to end a turn."""

from collections.abc import Callable, Sequence

from ..engine.dice import read_dice
from ..engine.errors import IllegalMoveError, YahtzeeError
from ..engine.games import AnyGame
from ..engine.moves import Move, Roll, Score, Typed
from ..engine.sheets.corrections import undo_roll
from ..engine.sheets.game import Game
from ..files.disk import decoded_file
from ..files.documents import checked
from ..games import saves
from ..games.formats.decks import entries, load_deck
from ..games.formats.kinds import Fields, Setup
from ..games.formats.setups import afresh, is_nobody, kind_of, new_game, setup_of
from ..games.formats.staging import with_people
from ..i18n import msg
from ..runtime.actions import Action, Actions
from ..runtime.protocol import FileAnswer
from .coaching import analysis
from .friends.actions import CHALLENGE_ACTIONS
from .presenters import PRESENTERS
from .protocol import (
    CorrectionAnswer,
    CountingAnswer,
    DeckAnswer,
    FillingAnswer,
    GameSummary,
    HistoryAnswer,
    LinksAnswer,
    ReviewAnswer,
    RulesAnswer,
    StoredGame,
)
from .table import Table, read_held

ACTIONS = Actions[Table]()
ACTIONS.update(CHALLENGE_ACTIONS)
ACTIONS.update(analysis.ACTIONS)


def _ending(read: Callable[..., Move]) -> Action:
    def handle(table: Table, **fields: object) -> None:
        table.check_persons_turn()
        table.game.play(read(**fields))

    fields = {name: hint for name, hint in read.__annotations__.items() if name != "return"}
    return Action("move", fields, None, handle)


ACTIONS.update({read.__name__: _ending(read) for p in PRESENTERS.parts for read in p.endings})


@ACTIONS.add("aside")
def hold(table: Table, held: Sequence[bool]) -> None:
    table.check_persons_turn()
    table.hold(held)


@ACTIONS.add("move")
def roll(table: Table, held: Sequence[bool], landed: Sequence[int] | None) -> None:
    table.check_persons_turn()
    if table.mode != "real_dice":
        table.game.play(Roll(place for place, is_held in enumerate(read_held(held)) if is_held))
    elif table.game.dice:
        raise IllegalMoveError(msg("The dice are in. Choose a box, or Undo to mend a slip."))
    elif landed is None:
        raise IllegalMoveError(msg("This game uses real dice. Tap in the five that you rolled."))
    else:
        table.game.play(Roll(landed=read_dice(landed)))


@ACTIONS.add("change")
def undo(table: Table) -> None:
    table.undo()


@ACTIONS.add("change")
def other_dice(table: Table) -> None:
    """Real dice can be entered again even where Undo is off."""
    if table.mode != "real_dice" or not (isinstance(table.game, Game) and table.game.dice):
        raise IllegalMoveError(msg("There are no real dice to take back."))
    undo_roll(table.game)


@ACTIONS.add("change")
def redo(table: Table) -> None:
    table.redo()


@ACTIONS.add("reading")
def filling(table: Table, seat: int, box: str, sheet: int) -> FillingAnswer:
    from .sheets import real_dice

    game = real_dice.with_real_dice(table.game, seat)
    return {"filling": real_dice.filling(game, seat, Score(box, sheet), table.say)}


@ACTIONS.add("change")
def correct(
    table: Table,
    seat: int,
    box: str,
    sheet: int,
    to_box: str,
    to_sheet: int,
    points: int,
    extra: bool,
    is_sure: bool,
) -> CorrectionAnswer:
    from .sheets import real_dice

    table.check_switched_on("undo")
    game, mend = real_dice.with_real_dice(table.game, seat), Typed(to_box, to_sheet, points, extra)
    is_done, words = real_dice.correct(game, seat, Score(box, sheet), mend, is_sure)
    table.remark = words if is_done else None
    return {"question": "" if is_done else table.say(words)}


@ACTIONS.add("change")
def bot(table: Table) -> None:
    table.advance_bot()


@ACTIONS.add("change")
def hint(table: Table) -> None:
    table.give_hint()


@ACTIONS.add("reading")
def odds(table: Table, shown: bool) -> None:
    if shown:
        table.check_switched_on("hints")
    table.shows_odds = shown


@ACTIONS.add("aside")
def chances(table: Table, shown: bool) -> None:
    table.show_chances(shown)


@ACTIONS.add("reading")
def rules(table: Table) -> RulesAnswer:
    return {"rules": list(map(table.say, PRESENTERS.of(table.game).how_to_play(table.game)))}


@ACTIONS.add("reading")
def review(table: Table) -> ReviewAnswer:
    from .coaching.reviewing import review_state

    if not table.game.is_over or not (found := review_state(table.game, table.say)):
        raise YahtzeeError(msg("A review comes at the end of a classic game."))
    return {"review": found}


@ACTIONS.add("change")
def step(table: Table, to: int | None) -> None:
    table.step_to(to)


@ACTIONS.add("change")
def play_from(table: Table, at: int) -> None:
    if at == len(table.game.record.moves) and not table.retry:
        table.step_to(None)
    else:
        table.replace(table.second_go(at))


@ACTIONS.add("change")
def try_again(table: Table, at: int) -> None:
    game = table.retry.game if table.retry else table.game
    if not (game.is_over and PRESENTERS.of(game).can_review(game)):
        raise YahtzeeError(msg("A review comes at the end of a classic game."))
    table.try_again(at)


@ACTIONS.add("change", "new_game")
def start(table: Table, setup: Setup) -> None:
    if table.asks_names:
        table.replace(_named(table.game, setup.get("players")))
        return
    staged: Fields = setup_of(table.game)
    wanted: dict[str, object] = {**setup}
    if table.is_placeholder and setup.get("game") == staged["game"]:
        # A notebook's seed, or a link's date, has settled the dice already.
        settled = {"seed", "date"} if table.game.record.is_seeded else set()
        wanted |= {name: staged[name] for name in settled & {*kind_of(table.game).options}}
        first, names = table.game.record.first, setup.get("players")
        if first and isinstance(names, list) and first < len(names):
            wanted["first"] = names[first]
    table.replace(new_game(wanted))


def _named(placeholder: AnyGame, given: object) -> AnyGame:
    """The link's own game. `given` has a name for each seat, and those of the bots are ignored."""
    record, names = placeholder.record, checked(given, list, "'players'")
    if len(names) != len(record.players):
        raise YahtzeeError(msg("This link has set who plays. Give a name for each seat."))
    seats = zip(record.players, names, strict=True)
    people = [checked(name, str, "'players'") for old, name in seats if old not in record.bots]
    if record.set_by == "class_link" and any(is_nobody(name) for name in people):
        raise YahtzeeError(msg("Type your name first, so that your teacher knows whose this is."))
    game = with_people(placeholder, people)
    game.record.set_by = record.set_by
    return game


@ACTIONS.add("change")
def play_again(table: Table) -> None:
    table.replace(afresh(table.game))


@ACTIONS.add("change")
def go_back(table: Table) -> None:
    table.go_back()


@ACTIONS.add("reading")
def branch(table: Table) -> None:
    """The page has stored this game with other moves, so this one goes on beside it."""
    record, is_own = table.game.record, not table.referee.is_guest(table.game)
    record.renew()
    record.is_repeat |= is_own and not PRESENTERS.of(table.game).has_real_dice(table.game)
    if is_own:
        table.referee.claim(table.game)


@ACTIONS.add("change")
def claim(table: Table) -> None:
    table.referee.claim(table.game)


@ACTIONS.add("change", "open")
def open_file(table: Table, name: str, data: str) -> None:
    table.replace(saves.loads(*decoded_file(name, data)))


@ACTIONS.add("reading")
def read_deck(table: Table, name: str, data: str) -> DeckAnswer:
    return {"deck": entries(load_deck(*decoded_file(name, data)))}


@ACTIONS.add("reading")
def download(table: Table) -> FileAnswer:
    return {"file": saves.dumps(table.game)}


@ACTIONS.add("reading")
def score_sheet(table: Table, blank: bool) -> FileAnswer:
    return {"file": PRESENTERS.of(table.game).score_sheet(table.game, blank, table.say)}


@ACTIONS.add("reading")
def links(table: Table, address: str) -> LinksAnswer:
    """`address` is the play page's."""
    from .shared_links import shared_links

    return {"links": shared_links(table, address)}


@ACTIONS.add("reading")
def history(table: Table, address: str, games: Sequence[StoredGame]) -> HistoryAnswer:
    from .history import history_csv

    return history_csv(games, address, table.referee)


@ACTIONS.add("reading")
def recount(table: Table, games: Sequence[GameSummary]) -> CountingAnswer:
    from .history import recounted

    return {"counting": recounted(games, table.referee)}
