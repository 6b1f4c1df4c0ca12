import os
import sys

import pytest

# The solver's matrices are small, and more threads only get in the other tests' way.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

if sys.platform != "emscripten":  # Hypothesis has compiled parts, which Pyodide can't load.
    from hypothesis import settings

    settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
    settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_working_folder(tmp_path, monkeypatch):
    """Tests, and the examples in the docs, save files by plain names."""
    monkeypatch.chdir(tmp_path)
