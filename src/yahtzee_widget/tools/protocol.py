"""Prints the protocol as JSON Schema, from which js/generate.js writes the TypeScript."""

import json
import sys
import typing
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType, NoneType
from typing import Any, Literal, get_args

import typing_extensions
from pydantic import ConfigDict, TypeAdapter
from typing_extensions import NotRequired, is_typeddict

# Before Python 3.12, pydantic reads only the TypedDict of typing_extensions, which the package
# can't depend on. So it is put in place before the protocol is imported.
typing.TypedDict = typing_extensions.TypedDict

from ..analysis.controller import AnalysisController  # noqa: E402
from ..dice_lab.controller import DiceController  # noqa: E402
from ..quiz.controller import QuizController  # noqa: E402
from ..classroom.teach.requests import REQUESTS  # noqa: E402
from ..table import protocol  # noqa: E402
from ..table.controller import GameController  # noqa: E402
from ..runtime.actions import Intention  # noqa: E402

_INTENTIONS: dict[str, typing.Mapping[str, Intention]] = {
    "Teach": REQUESTS,
    "Game": GameController.intentions,
    "Quiz": QuizController.intentions,
    "Dice": DiceController.intentions,
    "Analysis": AnalysisController.intentions,
}


def _named(module: ModuleType) -> dict[str, Any]:
    """Its classes and its aliases."""
    found = {name: value for name, value in vars(module).items() if not name.startswith("_")}
    return {name: v for name, v in found.items() if is_typeddict(v) or typing.get_origin(v)}


def _typed_dict(name: str, fields: dict[str, Any], total: bool = True) -> Any:
    make: Any = typing_extensions.TypedDict
    return make(name, fields, total=total)


def _intention(name: str, fields: typing.Mapping[str, Any], title: str) -> Any:
    """A field that may be None may be left out."""
    optional: Any = NotRequired
    own = {n: optional[hint] if NoneType in get_args(hint) else hint for n, hint in fields.items()}
    literal: Any = Literal
    return _typed_dict(title, {"type": literal[name], **own})


def schema() -> dict[str, object]:
    names = (f"{protocol.__name__}.{found.name}" for found in iter_modules(protocol.__path__))
    modules = map(import_module, names)
    types = {name: hint for module in modules for name, hint in _named(module).items()}
    timings = {}
    for kind, known in _INTENTIONS.items():
        titles = {name: f"{kind}{name.title().replace('_', '')}Intention" for name in known}
        asked = tuple(_intention(name, one.fields, titles[name]) for name, one in known.items())
        union: Any = typing.Union
        types[f"{kind}Intention"] = union[asked]
        answers = [one.answer.__annotations__ for one in known.values() if one.answer]
        carried = {name: hint for answer in answers for name, hint in answer.items()}
        types[f"{kind}Answer"] = _typed_dict(f"{kind}Answer", carried, total=False)
        timings[f"{kind.upper()}_INTENTIONS"] = {name: one.timing for name, one in known.items()}
    everything = _typed_dict("Protocol", types)
    everything.__pydantic_config__ = ConfigDict(use_attribute_docstrings=True)
    return {"schema": TypeAdapter(everything).json_schema(), "constants": timings}


if __name__ == "__main__":
    json.dump(schema(), sys.stdout)
