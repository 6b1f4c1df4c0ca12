"""Runs the benchmarks named on the command line, or all, and prints each beside its target."""

import importlib
import sys

NAMES = ["engine", "widget", "site", "lite", "coach", "simulation", "bots", "house_rules"]

missed = 0
for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"There is no benchmark called {name!r}. Choose from: {', '.join(NAMES)}.")
    for result in importlib.import_module(f"{__package__}.{name}").measure():
        print(result, flush=True)
        missed += not result.is_met
sys.exit(f"{missed} missed" if missed else 0)
