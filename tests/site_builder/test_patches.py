"""Fails when one of our patches to another project no longer applies.

A patch that replaces a method keeps running without error after that method has gone. So the
tables here name, for each patch, the text in the other project that it relies on. After an upgrade,
a failure means that the patch must be changed, or that its fault is fixed and it can be deleted.
"""

import importlib.util
import json
import re
import tarfile
from functools import cache
from pathlib import Path
from unittest.mock import Mock
from zipimport import zipimporter

import pytest

from tests.support import ROOT, refused
from yahtzee_widget.site_builder import build, lite
from yahtzee_widget.site_builder.compat import jupyterlite, latex2mathml, pyodide, read_once
from yahtzee_widget.site_builder.python.cache import archive, unzipped
from yahtzee_widget.site_builder.python.downloads import pyodide_archive, wheels
from yahtzee_widget.site_builder.python.runtime import standard_library, stock_files

COMPAT = ROOT / "js" / "src" / "compat"
# These test the browser or compress a snapshot, and rely on no other project.
NOT_PATCHES = {"any", "canDraw", "hasWebAssembly", "isNewEnoughForPython", "WIDGET_VIEW"}
NOT_PATCHES |= {"withoutZeros", "withZeros"}

LABS, ANYWIDGETS = "lite lab", "anywidget installed_anywidget"
# By exported name: the projects to search, and the patterns that each of them must have.
SCRIPT_PATCHES = {
    "recoverFromLateStart": {
        ANYWIDGETS: [r"Failed to initialize model", r"_handle_comm_msg"],
        "widgets": [r"_handle_comm_msg\(\w+\)\{", r"request_state"],
    },
    "provideAbortSignalAny": {ANYWIDGETS: [r"AbortSignal\.any\("]},
    "rerunMarimoCells": {"marimo": [r"[`\"']marimo-anywidget[`\"']"]},
    "registerExtension": {LABS: [r"window\._JUPYTERLAB\[\w+\]\.get\("]},
    "guardSaves": {LABS: [r"async _handleError\(", r"this\._handleError\("]},
    "acceptFile": {LABS: [r"_updateContentsModel\(\w+\)\s*\{"]},
    "editBeforeSaving": {LABS: [r"_createSaveOptions\(\)\s*\{[^}]*this\._model\.toJSON\(\)"]},
    "typesetOnlyMathematics": {
        "lite": [r"latexTypesetter", r"typeset\(\w+\)\{try\{await this\._ensureInitialized"]
    },
    "findLateModels": {
        "widgets": [
            r"set manager\(",
            r"has_model\(\w+\)\{",
            # The fault itself: the loop ends with a sleep, and then gives up.
            r"setTimeout\(\w+,100\)\)\}throw Error\(\"widget model not found",
        ]
    },
    "enterReadingMode": {"lite": [r"this\.commands\.processKeydownEvent\("]},
    "revalidateLiteFiles": {"lite": [r"jupyter-lite\.json", r"\"api/contents\"", r"\"files\""]},
    "interceptKernelWorkers": {"kernel": [r"new Worker\(", r"\"comlink\.worker\.", "pyodideUrl"]},
    "joinWrites": {"kernel": [r"postMessage\(\{_kernelMessage:", r"bundle:\w+,type:\"stream\""]},
    "shieldOtherServiceWorkers": {
        "lite": [
            r"\.getRegistration\(",
            r"getRegistrations\(\);await Promise\.all\(\w+\.map\(\w+=>\w+\.unregister",
        ]
    },
    "openNotebooksInThisTab": {"lite": [r"\"application:handle-local-link\""]},
    "openWithoutSavingWorkspace": {
        "lite": [r"loadState=\"apputils:load-statedb\"", r"\}await \w+\.invoke\(\)\}\}\)"]
    },
    "savedByLite": {"lite": [r"`JupyterLite Storage - \$\{", r"storeName:\"files\""]},
    "answerFetchesWith": {"pyodide": [r"\{response:fetch\("]},
    "SnapshotStore": {"pyodide": [r"static makeMemorySnapshot\("]},
    "TO_MAKE": {"pyodide": [r"config\._makeSnapshot"]},
    "toLoad": {"pyodide": [r"\._loadSnapshot"]},
}
# What `install` in compat/output_limit.py replaces, or expects of the kernel.
OUTPUT_LIMIT = {
    "ipython": [r"def _tee\(self, channel", r"with self\._tee\(channel="],
    "kernel": [
        *(rf"(?m)^{name} = " for name in ("stdout_stream", "ipython_shell", "kernel_instance")),
        *(rf"def {name}\(" for name in ("write", "publish", "clear_output", "write_format_data")),
        r"async def run\(self, code\)",
        r"builtins\.input = ",
        r"get_ipython\(\)\.send_comm\(",
        r"_interpreter\.send_comm=",
        r"\"/drive\"",
        *(rf"comm_manager\.comm_{name}\(" for name in ("open", "msg", "close")),
    ],
}


def installed(package):
    return Path(importlib.util.find_spec(package).origin).parent


def wheel_files(*names):
    pinned = wheels()
    return {n: data for name in names for n, data in unzipped(pinned[name].read_bytes()).items()}


def files_of(project):
    """What the site ships of a project, or else what is installed here."""
    folders = {
        "lab": ("jupyterlab", "static"),
        "marimo": ("marimo", "_static"),
        "installed_anywidget": ("anywidget", "nbextension"),
    }
    if project in folders:
        package, folder = folders[project]
        paths = (installed(package) / folder).rglob("*.js")
        return {str(path): path.read_bytes() for path in paths}
    if project == "pyodide":
        return stock_files(pyodide_archive())
    if project == "lite":
        (app,) = installed("jupyterlite_core").glob("*.tgz")
        with tarfile.open(app) as tar:
            return {one.name: tar.extractfile(one).read() for one in tar if one.name[-3:] == ".js"}
    if project == "kernel":
        files = wheel_files("jupyterlite_pyodide_kernel")
        return files | unzipped(next(files[name] for name in files if "/pyodide_kernel-" in name))
    return wheel_files("jupyterlab_widgets" if project == "widgets" else project)


@pytest.fixture(scope="module")
def source_of():
    @cache
    def source_of(project):
        files = files_of(project)
        code = (files[name] for name in files if name.endswith((".js", ".mjs", ".py", ".txt")))
        return b"\n".join(code).decode(errors="replace")

    return source_of


def missing(relied_on, source_of):
    return [
        f"{project}: {pattern}"
        for projects, patterns in relied_on.items()
        for project in projects.split()
        for pattern in patterns
        if not re.search(pattern, source_of(project))
    ]


def test_every_patch_in_typescript_is_in_the_table():
    source = "".join(path.read_text() for path in COMPAT.glob("*.ts"))
    exported = re.findall(r"(?m)^export (?:async )?(?:function|const|class) (\w+)", source)
    assert {*exported} - NOT_PATCHES == SCRIPT_PATCHES.keys()


def test_what_each_patch_relies_on_is_still_there(source_of):
    patches = SCRIPT_PATCHES | {"output_limit.py": OUTPUT_LIMIT}
    gone = {name: missing(relied_on, source_of) for name, relied_on in patches.items()}
    assert {name: patterns for name, patterns in gone.items() if patterns} == {}


def test_jupyterlite_still_has_each_class_that_we_style(source_of):
    sheets = [*COMPAT.glob("*.css"), *(COMPAT.parent / "jupyter").glob("*.css")]
    css = re.sub(r"(?s)/\*.*?\*/", "", "".join(path.read_text() for path in sheets))
    names = {*re.findall(r"\.(jp-[\w-]+)", css), "top-panel-wrapper", "spacer-widget-top"}
    assert "jp-Cell-inputWrapper" in names
    assert [name for name in names if name not in source_of("lite")] == []


def test_jupyterlite_still_has_each_plugin_that_we_switch_off(source_of):
    settings = json.loads((ROOT / "site" / "jupyter-lite.json").read_text())
    plugins = settings["jupyter-config-data"]["disabledExtensions"]
    assert [name for name in plugins if f'"{name}"' not in source_of("lite")] == []
    assert [name for name in lite._ADDONS if f"{name} = " not in source_of("kernel")] == []


def test_the_kernel_still_has_substitutes_for_the_packages_that_we_never_add():
    names = [Path(name).name for name in files_of("kernel") if name.endswith(".whl")]
    for package, version in build._STAND_INS.items():
        series = version.rpartition(".")[0]
        assert any(name.startswith(f"{package}-{series}.") for name in names), package


@pytest.mark.parametrize(
    ("patch", "name"),
    [
        (pyodide.patched_scripts, "pyodide.mjs"),
        (pyodide.patched_scripts, "pyodide.asm.mjs"),
        (jupyterlite.with_late_imports, "IPython/core/completer.py"),
        (pyodide.without_console_work, "dataclasses.py"),
        (pyodide.with_quick_metadata, "importlib/metadata/__init__.py"),
        (latex2mathml.with_lean_maths, "latex2mathml/symbols_parser.py"),
    ],
)
def test_an_edit_stops_the_build_if_its_file_has_changed_or_gone(patch, name):
    files = {**files_of("pyodide"), **wheel_files("ipython", "latex2mathml")}
    files |= standard_library() | (kernel := files_of("kernel"))
    files |= unzipped(next(data for n, data in kernel.items() if "/piplite-" in n))
    assert patch(files) != files
    for changed in (b"rewritten", files[name] * 2):
        with refused("build_failed"):
            patch(files | {name: changed})
    del files[name]
    with refused("build_failed"):
        patch(files)


def test_a_removal_stops_the_build_if_there_is_nothing_to_remove():
    library = standard_library()
    assert "asyncio/tasks.py" in library.keys() - pyodide.with_lean_start(library).keys()
    del library["pyodide/webloop.py"]
    with refused("build_failed"):
        pyodide.with_lean_start(library)
    jedi = jupyterlite.without_unused_stubs(wheel_files("jedi"))
    with refused("build_failed"):
        jupyterlite.without_unused_stubs(jedi)
    with refused("build_failed"):
        jupyterlite.remove_old_fonts(Path())
    with refused("build_failed"):
        jupyterlite.shorten_start(Path())


def test_a_module_in_a_zip_is_read_once_but_afresh_for_each_import(monkeypatch):
    fault = rb"(?s)def get_filename\(.{,500}_get_module_code\(self, fullname\)\s+return modpath"
    assert re.search(fault, standard_library()["zipimport.py"])
    Path("dice.zip").write_bytes(archive({"one.py": b"FACE = 1", "two.py": b"FACE = 2"}))
    importer, read = zipimporter("dice.zip"), Mock(wraps=read_once._get_module_code)
    monkeypatch.setattr(read_once, "_get_module_code", read)

    def face(name):
        exec(read_once.get_code(importer, name), found := {})
        return found["FACE"], read.call_count

    assert Path(read_once.get_filename(importer, "one")) == Path("dice.zip", "one.py")
    assert [face("two"), face("one"), face("one")] == [(2, 2), (1, 2), (1, 3)]


def test_a_page_with_another_head_tag_stops_the_build():
    Path("index.html").write_text('<head lang="en">')
    with refused("build_failed"):
        jupyterlite.prepend_to_head(Path("index.html"), "<script></script>")
