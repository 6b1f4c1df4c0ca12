"""Classic, the challenges, Triple and Yatzy at a table."""

from ...engine.boxes.layout import Layout
from ...engine.dice import is_five_alike
from ...engine.moves import Move, Score, Typed
from ...engine.sheets.game import Game, has_head_start, pad_in_hand
from ...games.formats.sheets import day_of
from ...i18n import Language, Text, msg, sentences
from ...runtime.protocol import Mode
from ..board_protocol import Focus, PadState
from ..presenter import Presenter, Terms
from . import narration
from .pad import boxes_written, pad_state
from .rival import rival_so_far


def score(box: str, sheet: int | None) -> Move:
    return Score(box, sheet)


def type_in(box: str, sheet: int | None, points: int, extra: bool) -> Move:
    return Typed(box, sheet, points, extra)


class SheetsPresenter(Presenter[Game]):
    serves = (Game,)
    endings = (score, type_in)

    def board(self, game: Game, say: Language) -> PadState:
        return pad_state(game, say)

    def last_turn(self, game: Game) -> Text | None:
        own, rival = narration.last_turn(game), rival_so_far(game)
        return sentences(own, narration.last_turn(rival)) if own and rival else own

    def next_step(self, game: Game, mode: Mode) -> Text:
        return narration.next_step(game, can_roll=bool(game.rolls_left) and mode == "play")

    def target(self, game: Game, move: Move) -> str:
        return f"{move.box.value}:{move.sheet or 0}" if isinstance(move, Score) else ""

    def odds_target(self, game: Game, move: Move) -> str:
        return move.box.value if isinstance(move, Score) else ""

    def score_sheet(self, game: Game, is_blank: bool, say: Language) -> str:
        from ...games.pictures.printable import page

        return page(game.rules if is_blank else game, say)

    def how_to_play(self, game: Game) -> list[Text]:
        from .how_to_play import how_to_play

        return how_to_play(game.rules, day_of(game) is not None)

    def focus(self, game: Game) -> Focus:
        layout, pad = game.rules.layout, pad_in_hand(game)
        sheets = [pad.sheets[index] for index in pad.in_play]
        # The joker rule turns on these two, filled or not.
        telling = (layout.yahtzee_box,) if is_five_alike(game.dice) and layout.has_jokers else ()
        shown = [
            rule
            for rule in layout.rules
            if any(sheet[rule.box] is None for sheet in sheets)
            or rule.box in telling
            or (telling and rule.face == game.dice[0])
        ]
        is_near = any(0 < sheet.upper_total < layout.upper_bonus_from for sheet in sheets)
        return {
            "seat": game.record.now.seat or 0,
            "boxes": [rule.box.value for rule in shown],
            "upper_bonus": is_near and any(rule.face for rule in shown),
        }

    def turn(self, game: Game) -> Text:
        return msg("Turn {turn} of {turns}", turn=game.turn, turns=pad_in_hand(game).turns)

    def scores(self, game: Game) -> dict[str, list[dict[str, int]]]:
        return boxes_written(game)

    def layout(self, game: Game) -> Layout:
        return game.rules.layout

    def terms(self, game: Game) -> Terms:
        rules = game.rules
        multipliers = rules.multipliers if rules.is_multiplied else ()
        return Terms(multipliers, rules.real_dice, rules.target, day_of(game))

    def has_real_dice(self, game: Game) -> bool:
        return game.rules.real_dice

    def can_review(self, game: Game) -> bool:
        return not game.rules.is_triple

    def has_head_start(self, game: Game) -> bool:
        return has_head_start(game)
