"""Rebuilds tables: python -m yahtzee_widget.coach.solver [forced free none yatzy chances]"""

import sys

from ..engine.boxes import CLASSIC, YATZY, Layout
from ..engine.errors import YahtzeeError
from ..engine.joker import JOKER_RULES, JokerRule, usual_joker
from ..files.disk import write_atomically
from .exact import tables
from .exact.solver import Solver
from .exact.tables import START
from .winning import solver as winning
from .winning.table import PATH

_STRATEGIES: dict[str, tuple[Layout, JokerRule]] = {
    **{rule: (CLASSIC, rule) for rule in JOKER_RULES},
    YATZY.name: (YATZY, usual_joker(YATZY)),
}


def rebuild(layout: Layout, rule: JokerRule) -> None:
    solver, path = Solver(layout, rule), tables.path_of(layout, rule)
    data = solver.table()
    write_atomically(path, data)
    print(f"{path.name}: mean {solver.to_come[START][0]:.4f}, {len(data) // 1000} KB")


def rebuild_chances() -> None:
    print(f"Solving {PATH.name}, which takes some minutes.")
    data = winning.encode(winning.solve())
    write_atomically(PATH, data)
    print(f"{PATH.name}: {len(data) // 1000} KB")


if __name__ == "__main__":
    known = [*_STRATEGIES, "chances"]
    names = sys.argv[1:] or known
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"There is no table called {unknown[0]!r}. The tables are {', '.join(known)}.")
    try:
        for wanted in [_STRATEGIES[name] for name in names if name != "chances"]:
            rebuild(*wanted)
        if "chances" in names:
            rebuild_chances()
    except YahtzeeError as error:
        sys.exit(str(error))
