"""Edits to Pyodide's own Python, for the pages, which await nothing and install nothing.

Fault: as it starts, Pyodide imports asyncio and its package loader: about seventy modules.
Seen in: Pyodide 314.0.8. The tests of the shipped library fail if a newer one needs more.
Can go: when Pyodide imports those on first use.
"""

# Pyodide's C imports asyncio, and keeps the module for when something is awaited.
_WITHOUT_ASYNCIO = b"""
import sys
sys.modules["asyncio"] = type(sys)("asyncio")
"""
# A memory snapshot expects Python to hold the same JavaScript objects as ever, in the same order.
_WEBLOOP = b"""
from pyodide_js._api import scheduleCallback
def _initialize_event_loop():
    import sys
    del sys.modules["asyncio"]
"""
_PACKAGE_LOADER = b"""
from pathlib import Path
from site import getsitepackages
from pyodide_js import loadedPackages
SITE_PACKAGES = Path(getsitepackages()[0])
DSO_DIR = Path("/usr/lib")
def init_loaded_packages():
    pass
"""


def with_lean_start(standard: dict[str, bytes]) -> dict[str, bytes]:
    kept = {name: data for name, data in standard.items() if not name.startswith("asyncio/")}
    return kept | {
        "_pyodide/__init__.py": standard["_pyodide/__init__.py"] + _WITHOUT_ASYNCIO,
        "pyodide/webloop.py": _WEBLOOP,
        "pyodide/_package_loader.py": _PACKAGE_LOADER,
    }
