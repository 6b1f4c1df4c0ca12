"""Rebuilds the tables that ship: python -m yahtzee_widget.coach.solver [NAME ...]"""

import sys

from ..engine.boxes import CLASSIC, LAYOUTS, Layout
from ..engine.errors import YahtzeeError
from ..engine.joker import JOKER_RULES, JokerRule
from ..files.disk import write_atomically
from .exact import tables
from .exact.solver import Solver
from .exact.states import START
from .exact.totals import Totals
from .winning import solver as winning
from .winning.table import PATH

_STRATEGIES: dict[str, tuple[Layout, JokerRule]] = {
    **{rule: (CLASSIC, rule) for rule in JOKER_RULES},
    **{layout.name: (layout, "none") for layout in LAYOUTS if not layout.has_jokers},
}


def rebuild(name: str) -> None:
    if name in _STRATEGIES:
        solver, path = Solver(*_STRATEGIES[name]), tables.path_of(*_STRATEGIES[name])
        for number in range(solver.steps):
            solver.step(number)
        data = solver.table(Totals(*_STRATEGIES[name], solver).chances().tolist())
        mean = f"mean {solver.to_come(START, 0):.4f}, "
    else:
        print(f"Solving {PATH.name}, which takes some minutes.")
        path, data, mean = PATH, winning.encode(winning.solve()), ""
    write_atomically(path, data)
    print(f"{path.name}: {mean}{len(data) // 1000} KB")


if __name__ == "__main__":
    known = [*_STRATEGIES, "chances"]
    names = sys.argv[1:] or known
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"There is no table called {unknown[0]!r}. The tables are {', '.join(known)}.")
    try:
        for name in names:
            rebuild(name)
    except YahtzeeError as error:
        sys.exit(str(error))
