"""Edits to Pyodide 314.0.8: to its JavaScript loader, and to the Python that it starts with."""

from collections.abc import Mapping

from . import edited, outdated_patch

LOADER_EDITS = {
    # Many hosts don't serve .mjs as JavaScript, and a browser then refuses to run the file.
    "pyodide.asm.mjs": "pyodide.asm.js",
    # Some hosts, such as Moodle, mistype .wasm too, and a browser refuses to compile it.
    "WebAssembly.instantiateStreaming(n,s)": """WebAssembly.instantiateStreaming(n.then((got) => {
        const headers = { "content-type": "application/wasm" };
        const isMistyped = got.ok && got.headers.get("content-type") !== headers["content-type"];
        return isMistyped ? new Response(got.body, { headers }) : got;
    }), s)""",
    # If the WebAssembly fails to load, the loader only logs that, and its promise never settles.
    'console.warn("wasm instantiation failed!"),console.warn(l)': "failStart(l)",
    "async function Re(e,t){let n=await e(t);": """var failStart; async function Re(e,t){
        let n = await new Promise((started, failed) => e(t).then(started, failStart = failed));""",
}
MODULE_EDITS = {
    # This script looks for its own name in stack traces.
    "pyodide.asm.mjs": "pyodide.asm.js",
    # A snapshot may be larger than the memory that Pyodide starts with.
    "return Module.HEAP8.set(t),": "return growMemory(t.length),Module.HEAP8.set(t),",
    # Linking compiles a small module for each of some 260 functions, though many are the same.
    "var module=new WebAssembly.Module(bytes);": (
        "var module=convertJsFunctionToWasm[sig]??=new WebAssembly.Module(bytes);"
    ),
}

# Pyodide's C code imports asyncio, but uses it only when something is awaited.
_WITHOUT_ASYNCIO = b"""
import sys
sys.modules["asyncio"] = type(sys)("asyncio")
"""
# These stubs import the same JavaScript objects as the originals, in the same order, because
# restoring a memory snapshot depends on that.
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
_WORK_FOR_A_CONSOLE = {
    # Pyodide imports `traceback` as it starts, and the themes of its colours are slow to make.
    "traceback.py": {
        "import _colorize\n": """
class _LateColours:
    def __getattr__(self, name):
        import _colorize
        return getattr(_colorize, name)
_colorize = _LateColours()
""",
    },
    # These two work out signatures for docstrings, which the pages' bytecode leaves out.
    "dataclasses.py": {"if not getattr(cls, '__doc__'):": "if False:"},
    "_pyodide/docstring.py": {"    from inspect import _empty, signature\n": '    return ""\n'},
}


def patched_scripts(stock: Mapping[str, bytes]) -> dict[str, bytes]:
    """Pyodide's two scripts, by their names on the site.

    Fault: see each of `LOADER_EDITS` and `MODULE_EDITS`.
    Guard: the build stops if an edit doesn't fit. tests/browser/test_start.py meets each fault.
    Can go: each edit, when Pyodide does the same itself.
    """
    return {
        "pyodide.js": edited("pyodide.mjs", stock, LOADER_EDITS),
        "pyodide.asm.js": edited("pyodide.asm.mjs", stock, MODULE_EDITS),
    }


def with_lean_start(standard: Mapping[str, bytes]) -> dict[str, bytes]:
    """The standard modules that a page imports, without asyncio and the package loader.

    Fault: Pyodide imports both as it starts, about seventy modules, though our pages use neither.
    Guard: the build stops if Pyodide no longer imports them. tests/site_builder/test_shipped.py
    starts Pyodide on the result, and fails if the stubs lack something.
    Can go: when Pyodide imports them on first use.
    """
    stubs = {"pyodide/webloop.py": _WEBLOOP, "pyodide/_package_loader.py": _PACKAGE_LOADER}
    if gone := sorted({*stubs, "_pyodide/__init__.py", "asyncio/__init__.py"} - standard.keys()):
        raise outdated_patch(f"Pyodide no longer imports {gone[0]} as it starts")
    files = {name: data for name, data in standard.items() if not name.startswith("asyncio/")}
    files["_pyodide/__init__.py"] += _WITHOUT_ASYNCIO
    return files | stubs


def without_console_work(standard: Mapping[str, bytes]) -> dict[str, bytes]:
    """The standard modules that a page imports, less the work that serves only a console.

    Fault: see each of `_WORK_FOR_A_CONSOLE`.
    Guard: the build stops if an edit doesn't fit.
    Can go: each edit, when its module does that work on first use.
    """
    lean = {name: edited(name, standard, edits) for name, edits in _WORK_FOR_A_CONSOLE.items()}
    return {**standard, **lean}


def with_quick_metadata(standard: Mapping[str, bytes]) -> dict[str, bytes]:
    """The standard library, edited not to search its own zip for installed packages.

    Fault: that search is slow, finds nothing, and leaves the zip open, which rules out a snapshot.
    Guard: the build stops if the edit doesn't fit.
    Can go: when Pyodide's standard library is no longer a zip.
    """
    name, search = "importlib/metadata/__init__.py", "return self.zip_children()"
    edits = {search: f"{search} if not __file__.startswith(self.root) else []"}
    return {**standard, name: edited(name, standard, edits)}
