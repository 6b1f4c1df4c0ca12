"""A quiz as a black-and-white page for A4 or Letter paper: to fill in, or as the answer key."""

from collections.abc import Collection, Mapping, Sequence
from html import escape

from ..engine.dice import DICE_COUNT, Dice
from ..engine.mat import Card, Home, rule_of, worth_in_words
from ..games.exports import NO_ICON
from ..games.game import FreeForAll
from ..games.pictures.boards import sheet_headings
from ..games.pictures.svg import dice_picture
from ..games.sheets import Sheet, pad_in_hand
from ..i18n import Language, Text, msg, plural
from .maths import node_html
from .protocol import Rich
from .questions.cards import CardsQuestion
from .questions.choice import LETTERS, ChoiceQuestion
from .questions.play import PlayQuestion
from .questions.question import Question
from .record import Item, QuizRecord
from .writing import rich

# How many puzzles of an endless quiz are printed.
_PUZZLES = 10
_WORKING_SPACE_MM = {"typed": 24, "percent": 24, "number": 6}
# A4 is the narrower paper. No size is named, so the printer's own is used.
# The rules for maths are copied from js/src/quiz/quiz.css, which explains them.
_STYLE = """
@page { margin: 15mm }
@page { @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif } }
html { background: #fff; color: #000; font: 11pt/1.4 sans-serif }
body { max-width: 180mm; margin: 0 auto; overflow-wrap: anywhere }
@media screen { body { padding: 6mm } }
h1 { margin: 0 0 3mm; font-size: 18pt; line-height: 1.2 }
p { margin: 0 0 2mm }
.blanks { display: flex; align-items: baseline; gap: 2mm; margin: 7mm 0 4mm }
.blanks i { flex: 1; border-bottom: .2mm solid }
.blanks i:not(:last-child) { flex: 3; margin-right: 4mm }
.answer { max-width: 85mm; margin: 0 0 3mm auto }
section { display: grid; grid-template-columns: 10mm minmax(0, 1fr); align-items: baseline }
section { padding: 3.5mm 0 2mm; border-top: .3mm solid; break-inside: avoid }
h2 { margin: 0; font-size: 11pt; white-space: nowrap }
svg { max-width: 100%; vertical-align: middle }
svg rect { fill: #fff }
math { font-size: 1.1em }
mfrac { padding-block: .1em }
@supports (display: math) {
  msub, msup { display: block; white-space: nowrap }
  :is(msub, msup) > * { display: math }
  msub > :last-child { vertical-align: sub }
  msup > :last-child { vertical-align: super }
  msup > mrow + :last-child { vertical-align: top }
}
.binom { margin-inline: .15em; padding-inline: .25em }
.binom { border-inline: .07em solid; border-radius: .45em / 50% }
ul { margin: 0 0 2mm; padding: 0; list-style: none }
.options li { display: flex; align-items: baseline; gap: 2.5mm; margin: 1.5mm 0 }
.options b { flex: none; width: 4mm }
.tick { display: inline-block; flex: none; width: 3.6mm; height: 3.6mm; border: .25mm solid }
.tick { font: 700 9pt/3.6mm sans-serif; text-align: center }
.tick::after { content: "\\200b" }
.one .tick { border-radius: 50% }
small { display: block; font-size: 9pt }
.sheet, .cards { display: grid; gap: 1mm; font-size: 8.5pt; line-height: 1.2 }
.sheet { grid-template-columns: repeat(auto-fill, minmax(22mm, 1fr)) }
.sheet li, .cards li { padding: 1mm; border: .2mm solid; border-radius: 1mm; text-align: center }
.sheet li { display: grid; place-items: center; align-content: space-between; gap: .5mm }
.sheet b { min-height: 4.2mm; font-size: 10pt }
.sheet .sum { border-color: transparent }
.cards { grid-template-columns: repeat(auto-fill, minmax(38mm, 1fr)); gap: 2mm }
.cards li { display: grid; place-items: center; align-content: space-between; gap: 1mm }
.cards b { font-size: 10pt }
.key { padding-left: 3mm; border-left: 1mm solid }
"""


def worksheet_page(record: QuizRecord, answers: bool, say: Language) -> str:
    """The whole HTML page. It never shows a learner's answers."""
    items, puzzles = record.items, record.puzzles
    if puzzles:
        items = [Item(puzzles.puzzle(number)) for number in range(_PUZZLES)]
    name = record.title_in(say) or msg("Worksheet")
    title = escape(say(msg("{title}: answers", title=name) if answers else name))
    paper = _Paper(answers, say)
    blanks = "" if answers else paper.blanks("", msg("Name"), msg("Date"))
    sections = "".join(paper.section(number, item) for number, item in enumerate(items, 1))
    return (
        f'<!doctype html><html lang="{say.tag}"><meta charset="utf-8"><title>{title}</title>'
        f'<meta name="viewport" content="width=device-width">{NO_ICON}<style>{_STYLE}</style>'
        f'<main><h1 dir="auto">{title}</h1>{blanks}{sections}</main></html>'
    )


class _Paper:
    def __init__(self, is_key: bool, say: Language) -> None:
        self._is_key, self._say = is_key, say

    def section(self, number: int, item: Item) -> str:
        question = item.question
        parts = [
            _paragraph(item.wording(self._say, on_paper=True)),
            *(_paragraph(self._say(note)) for note in question.notes()),
            self._dice(question),
            self._position(question),
            self._key(question) if self._is_key else self._answer_space(question),
        ]
        return f"<section><h2>{number}.</h2><div>{''.join(parts)}</div></section>"

    def blanks(self, style: str, *labels: Text) -> str:
        lines = "".join(f"{self._words(label)} <i></i>" for label in labels)
        return f'<p class="blanks {style}">{lines}</p>'

    def _words(self, text: Text | str) -> str:
        return escape(self._say(text))

    def _dice(self, question: Question) -> str:
        dice: Dice = question.dice
        if question.INPUT == "faces":
            dice = question.solution() if self._is_key else (0,) * DICE_COUNT
        return f"<p>{dice_picture(dice, 40)}</p>" if dice else ""

    def _position(self, question: Question) -> str:
        is_picked = question.INPUT in ("box", "boxes", "cards", "option", "options")
        right = question.solution() if is_picked and self._is_key else ()
        ticks = ([right] if isinstance(right, str) else right) if is_picked else None
        if isinstance(question, ChoiceQuestion):
            return self._options(question, right)
        if isinstance(question, CardsQuestion):
            return self._cards(question.centre, question.homes, ticks)
        if isinstance(question, PlayQuestion):
            return self._table(question)
        if question.sheet is None:
            return ""
        if question.sheet == Sheet() and not is_picked:
            return f"<p>{self._words(msg('Every box is open.'))}</p>"
        return self._sheet(question.sheet, ticks)

    def _options(self, question: ChoiceQuestion, right: Collection[int]) -> str:
        lines = []
        for place, option in enumerate(question.options):
            why = question.why[place] if self._is_key and place not in right else ""
            note = f"<small>{_html(rich(why))}</small>" if why else ""
            words = f'<div dir="auto">{_html(rich(option))}{note}</div>'
            lines.append(f"<li>{_tick(place in right)}<b>{LETTERS[place]}</b>{words}</li>")
        if question.INPUT == "option":
            return f'<ul class="options one">{"".join(lines)}</ul>'
        how = self._words(msg("Tick every option that is right."))
        return f'<small>{how}</small><ul class="options">{"".join(lines)}</ul>'

    def _table(self, question: PlayQuestion) -> str:
        game = question.game
        left = plural(
            "{player} is to play, with {count} roll left.",
            "{player} is to play, with {count} rolls left.",
            count=game.rolls_left,
            player=game.player,
        )
        if len(game.players) == 1:
            left = plural("{count} roll is left.", "{count} rolls are left.", count=game.rolls_left)
        status = f"<p>{self._words(left)}</p>"
        if not question.needs_board:
            return status
        if isinstance(game, FreeForAll):
            homes = {name: home for name, home in game.homes.items() if home}
            return status + self._cards(game.centre, homes, None)
        sheets = pad_in_hand(game).sheets
        headings = sheet_headings(game.rules, self._say) if sheets[1:] else [""]
        return status + "".join(
            f"<small>{escape(heading)}</small>{self._sheet(sheet, None)}"
            for heading, sheet in zip(headings, sheets, strict=True)
        )

    def _sheet(self, sheet: Sheet, ticks: Collection[object] | None) -> str:
        """A row for each section. With `ticks`, each open box can be ticked."""
        layout, rows = sheet.layout, []
        total = f"{self._words(msg('Upper total'))}<b>{sheet.upper_total}</b>"
        upper_end = f'<li class="sum">{total}</li>' if layout.has_upper_bonus else ""
        for boxes, end in ((layout.upper, upper_end), (layout.lower, "")):
            cells = []
            for box in boxes:
                points = f"<b>{'' if sheet[box] is None else sheet[box]}</b>"
                cell = points if ticks is None or sheet[box] is not None else _tick(box in ticks)
                cells.append(f"<li>{self._words(layout[box].label)}{cell}</li>")
            rows.append(f'<ul class="sheet">{"".join(cells)}{end}</ul>' if cells else "")
        return "".join(rows)

    def _cards(
        self, centre: Sequence[Card], homes: Mapping[str, Home], ticks: Collection[object] | None
    ) -> str:
        spread: list[tuple[Text, Card, Dice]] = [(msg("Centre"), card, ()) for card in centre]
        spread += [(msg("{owner}'s home", owner=name), *home) for name, home in homes.items()]
        cells = []
        for place, (where, card, mark) in enumerate(spread):
            worth = msg("Worth {points}", points=worth_in_words(card))
            cells.append(
                f"<li><bdi>{self._words(where)}</bdi><b>{self._words(rule_of(card).label)}</b>"
                f"{self._words(worth)}{dice_picture(mark, 20) if mark else ''}"
                f"{'' if ticks is None else _tick(place in ticks)}</li>"
            )
        return f'<ul class="cards">{"".join(cells)}</ul>'

    def _answer_space(self, question: Question) -> str:
        if question.INPUT in ("holds", "box"):
            return self.blanks("", msg("Why?")) + '<p class="blanks"><i></i></p>'
        if question.INPUT == "table":
            return self.blanks("", msg("Your move"))
        line = self.blanks("answer", msg("Answer")) if question.INPUT in _WORKING_SPACE_MM else ""
        return f'<div style="height: {_WORKING_SPACE_MM.get(question.INPUT, 3)}mm"></div>{line}'

    def _key(self, question: Question) -> str:
        answer = self._words(msg("Answer: {answer}", answer=question.solution_in_words()))
        verdict = question.judge(question.solution())
        # For a teacher's own question, our reason would only repeat the answer.
        reason = (verdict._replace(reason="") if question.IS_WRITTEN else verdict).said(self._say)
        return f'<div class="key"><p><b>{answer}</b></p>{_paragraph(reason)}</div>'


def _tick(is_ticked: bool) -> str:
    return f'<span class="tick">{"✓" if is_ticked else ""}</span>'


def _paragraph(text: Rich) -> str:
    return f'<p dir="auto">{_html(text)}</p>' if text else ""


def _html(text: Rich) -> str:
    parts = []
    for piece in [text] if isinstance(text, str) else text:
        if isinstance(piece, str):
            parts.append(escape(piece).replace("\n", "<br>"))
        elif "maths" in piece:
            parts.append(f"<math displaystyle=true>{node_html(piece['maths'])}</math>")
        else:
            parts.append(dice_picture(tuple(piece["dice"]), 20))
    return "".join(parts)
