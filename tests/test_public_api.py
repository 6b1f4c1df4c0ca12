"""Programs are written against these names and signatures. Add to the list, and never change it."""

import inspect

import anywidget

import yahtzee_widget
from tests.support import ROOT
from yahtzee_widget import FreeForAll, Game, coach, picture, read_class


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name != "self"]
    return str(inspect.Signature(bare))


def members(kind):
    inherited = (anywidget.AnyWidget, str, tuple, dict, ValueError)
    others = {name for base in inherited if issubclass(kind, base) for name in dir(base)}
    names = {*dir(kind), *getattr(kind, "__dataclass_fields__", ())} - others
    for name in sorted(name for name in names if not name.startswith("_")):
        member = getattr(kind, name, None)
        is_method = inspect.isroutine(member) and callable(member)
        yield f"{kind.__name__}.{name}{signature(member) if is_method else ''}"


def surface():
    for module in (yahtzee_widget, coach):
        for name in module.__all__:
            thing = getattr(module, name)
            is_plain = inspect.isclass(thing) and issubclass(thing, str | ValueError)
            arguments = signature(thing) if callable(thing) and not is_plain else ""
            yield f"{module.__name__}.{name}{arguments}"
            if inspect.isclass(thing):
                yield from members(thing)
    game, mat = Game("Ada"), FreeForAll(deck=[{"box": "chance", "points": 1, "copies": 3}])
    game.roll(landed="66661"), game.score("ones"), mat.roll(), mat.take(0)
    review, runs = coach.review(game)["Ada"], coach.compare(["tips"], games=1)
    results = [
        game.view(),
        game.history[0],
        mat.view(),
        mat.centre[0],
        max(mat.homes.values(), key=bool),
    ]
    results += [review, review.mistakes[0], review.mistakes[0].best, runs, runs["tips"]]
    for result in [*results, picture("1"), read_class(".")]:
        yield from members(type(result))


def test_the_public_names_and_signatures():
    assert "\n".join(surface()) + "\n" == (ROOT / "tests" / "public_api.txt").read_text()
