"""Programs are written against these names and signatures. Add to the list, and never change it."""

import inspect
import re

import anywidget

import yahtzee_widget
from tests.support import ROOT
from yahtzee_widget import Exercise, FreeForAll, Game, coach, picture, read_class

# The package's other modules use these. Their docs say "Internal", and they may change.
INTERNAL = {"Sheet.after", "Sheet.layout", "Sheet.of_layout", "Card.number"}
INTERNAL |= {"Mistake.loss", "Mistake.step"}
INTERNAL |= {"Choice.is_scratch", "Choice.layout"}
INTERNAL |= {"Rules.is_multiplied", "Rules.is_triple", "Rules.layout"}
INTERNAL |= {"CustomBox.rule", "Score.box_on", "Score.on"}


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
        if (full := f"{kind.__name__}.{name}") not in INTERNAL:
            yield f"{full}{signature(member) if is_method else ''}", member, kind


def surface():
    """Each name's line, what it names, and the class that it is a member of."""
    for module in (yahtzee_widget, coach):
        for name in module.__all__:
            thing = getattr(module, name)
            is_made_for_you = name.endswith("View")
            is_plain = inspect.isclass(thing) and issubclass(thing, str | ValueError)
            has_arguments = inspect.isroutine(thing) or inspect.isclass(thing)
            arguments = (
                signature(thing) if has_arguments and not (is_plain or is_made_for_you) else ""
            )
            yield f"{module.__name__}.{name}{arguments}", thing, None
            if inspect.isclass(thing):
                yield from members(thing)
    game, mat = Game("Ada"), FreeForAll(deck=[{"box": "chance", "points": 1, "copies": 3}])
    game.roll(landed="66661"), game.score("ones"), mat.roll(), mat.take(0)
    review, runs = coach.review(game)["Ada"], coach.compare(["tips"], games=1)
    results = [game.history[0], mat.centre[0], max(mat.homes.values(), key=bool)]
    results += [review, review.mistakes[0], review.mistakes[0].best, runs, runs["tips"]]
    results += [coach.review(game), coach.advise("11666"), coach.tournament({"A": "tips"}, 1)]
    for result in [*results, picture("1"), read_class(".")]:
        yield from members(type(result))


def test_the_public_names_and_signatures():
    lines = "".join(f"{line}\n" for line, *_ in surface())
    assert lines == (ROOT / "tests" / "public_api.txt").read_text()


def test_every_name_is_explained_with_its_arguments_and_an_example():
    lacking = []
    for line, thing, owner in surface():
        name, _, arguments = line.partition("(")
        if inspect.isroutine(thing) and not callable(thing):  # A cached property.
            thing = property(thing.func)
        if inspect.isroutine(thing) or inspect.isclass(thing) or inspect.ismodule(thing):
            wanted = [">>> ", *(f"`{word}`" for word in re.findall(r"(?:^|, )(\w+)", arguments))]
            wanted = [word for word in wanted if word[1:-1].isidentifier() or word == ">>> "]
            if owner is Exercise:  # It explains this once, for all its constructors.
                wanted = [word for word in wanted if word != "`language`"]
            lacking += [f"{name}: {word}" for word in wanted if word not in (thing.__doc__ or "")]
        elif isinstance(thing, property):
            lacking += [] if thing.__doc__ else [name]
        elif owner and not isinstance(thing, owner):  # A field or a trait: its class explains it.
            field = name.rpartition(".")[2]
            lacking += [] if re.search(rf"`[^`]*\b{field}\b", owner.__doc__) else [name]
    assert lacking == []
