from xml.etree import ElementTree

from tests.support import FULL, MARKUP
from yahtzee_widget import Game, Sheet

SVG = "{http://www.w3.org/2000/svg}"


def test_a_game_as_text():
    game = Game({"Ada": {"twos": 6}, "李明": {}}, first="Ada")
    game.roll(landed="44254")
    assert str(game).splitlines()[:5] == [
        "Ada to play, turn 2, 4-4-2-5-4, 2 rolls left",
        "",
        "                 Ada  李明",
        "Ones               .     .",
        "Twos               6     .",
    ]


def test_a_result_as_text():
    assert repr(Game({"You": FULL})) == "<Game: You score 306>"
    assert repr(Game({"Ada": FULL, "Bo": FULL})) == "<Game: Ada and Bo share the win with 306>"


def test_a_sheet_as_a_picture():
    picture = ElementTree.fromstring(Sheet(FULL)._repr_svg_())
    assert [text.text for text in picture.iter(f"{SVG}text")][-2:] == ["Total", "306"]


def test_every_sheet_that_a_user_gets_draws_itself():
    game = Game({"Ada": {"twos": 6}})
    game.roll(landed="44254"), game.score("fours")
    game.save("game.json")
    sheets = [one.sheets["Ada"][0] for one in (game, game.view(), Game.load("game.json"))]
    sheets.append(Sheet({"twos": 6}).write("fours", "44254"))
    assert {sheet._repr_svg_() for sheet in sheets} == {
        Sheet({"twos": 6, "fours": 12})._repr_svg_()
    }


def test_a_picture_shows_the_dice_and_keeps_names_as_text():
    game = Game([MARKUP, "&"], first=MARKUP)
    game.roll(landed="12346")
    picture = ElementTree.fromstring(game._repr_svg_())
    assert len(picture.findall(f"{SVG}circle")) == 16
    assert picture.find(f"{SVG}title").text.startswith(MARKUP)
    assert {part.tag.removeprefix(SVG) for part in picture.iter()} == {
        *("svg", "title", "g", "rect", "text", "circle")
    }
