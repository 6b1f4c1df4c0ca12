"""Prints the protocol as JSON Schema, from which js/generate.js writes the TypeScript."""

import json
import sys
import typing
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import ModuleType, NoneType
from typing import TYPE_CHECKING, Any, Literal, get_args

import typing_extensions
from pydantic import ConfigDict, TypeAdapter
from typing_extensions import NotRequired, is_typeddict

if TYPE_CHECKING:
    from ..runtime.actions import Action


def _use_pydantics_typed_dict() -> None:
    """Before Python 3.12, pydantic reads only the TypedDict of typing_extensions.

    The package can't depend on that library, so this process swaps the class in, and forgets the
    modules that `yahtzee_widget/__init__.py` has already imported with the standard one.
    """
    typing.TypedDict = typing_extensions.TypedDict
    for name in [name for name in sys.modules if name.partition(".")[0] == "yahtzee_widget"]:
        del sys.modules[name]


def _actions() -> dict[str, Mapping[str, "Action"]]:
    from ..analysis.controller import AnalysisController
    from ..dice_lab.controller import DiceController
    from ..pages.worker import request_groups
    from ..quiz.controller import QuizController
    from ..table.controller import GameController

    return {
        "Page": {name: one for group in request_groups() for name, one in group.items()},
        "Game": GameController.actions,
        "Quiz": QuizController.actions,
        "Dice": DiceController.actions,
        "Analysis": AnalysisController.actions,
    }


def _named(module: ModuleType) -> dict[str, Any]:
    """A protocol module's public TypedDicts and type aliases."""
    found = {name: value for name, value in vars(module).items() if not name.startswith("_")}
    return {name: v for name, v in found.items() if is_typeddict(v) or typing.get_origin(v)}


def _typed_dict(name: str, fields: dict[str, Any], total: bool = True) -> Any:
    make: Any = typing_extensions.TypedDict
    return make(name, fields, total=total)


def _action(name: str, fields: Mapping[str, Any]) -> Any:
    """A field that may be None may be left out."""
    optional: Any = NotRequired
    own = {n: optional[hint] if NoneType in get_args(hint) else hint for n, hint in fields.items()}
    literal: Any = Literal
    # generate.js writes a type with this name in place, as one member of its union.
    return _typed_dict("Inline", {"type": literal[name], **own})


def _with_named_literals(schema: dict[str, Any]) -> dict[str, Any]:
    """Pydantic copies an alias such as `Code` into each field. This makes the field name it."""
    aliases = {tuple(v["enum"]): name for name, v in schema["properties"].items() if "enum" in v}
    for definition in schema["$defs"].values():
        for field in definition["properties"].values():
            if alias := aliases.get(tuple(field.get("enum", ()))):
                field["tsType"] = alias
    return schema


def schema() -> dict[str, object]:
    package = Path(__file__).parents[1]
    paths = sorted(path.relative_to(package.parent) for path in package.rglob("*protocol.py"))
    names = [".".join(path.with_suffix("").parts) for path in paths if "tools" not in path.parts]
    modules = map(import_module, names)
    types = {name: hint for module in modules for name, hint in _named(module).items()}
    timings = {}
    for kind, known in _actions().items():
        asked = tuple(_action(name, one.fields) for name, one in known.items())
        union: Any = typing.Union
        types[f"{kind}Action"] = union[asked]
        answers = [one.returns.__annotations__ for one in known.values() if one.returns]
        carried = {name: hint for answer in answers for name, hint in answer.items()}
        types[f"{kind}Answer"] = _typed_dict(f"{kind}Answer", carried, total=False)
        if kind != "Page":  # Requests have no revision, and never wait for each other.
            timings[f"{kind.upper()}_ACTIONS"] = {name: one.timing for name, one in known.items()}
    everything = _typed_dict("Protocol", types)
    everything.__pydantic_config__ = ConfigDict(use_attribute_docstrings=True)
    found = TypeAdapter(everything).json_schema()
    return {"schema": _with_named_literals(found), "constants": timings}


if __name__ == "__main__":
    _use_pydantics_typed_dict()
    json.dump(schema(), sys.stdout)
