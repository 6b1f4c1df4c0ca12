"""`lite/`: JupyterLite, with the lessons and everything that they import."""

import json
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from ..games.pictures.printable import NO_ICON
from ..i18n import ENGLISH
from ..i18n.language import all_languages
from ..runtime.controller import words_of
from .browsers import browser_check
from .contents import LISTING, check_listed, write_contents
from .installation import STATIC, shipped
from .lessons import Lesson, write_translations
from .parts import site_title, write_versioned
from .python.downloads import check_run
from .python.kernel import write_python
from .python.packages import Package

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_ONLY_EXTENSIONS = ("jupyterlab_widgets", "jupyterlite_pyodide_kernel")
_ADDONS = [f"jupyterlite-pyodide-kernel-{name}" for name in ("lock", "piplite", "pyodide")]


def write_lite(
    site: Path,
    work: Path,
    wheels: dict[str, Path],
    lessons: list[Lesson],
    own: Iterable[str],
    added: Sequence[Package] = (),
) -> None:
    """`work` is a scratch folder, whose `files` holds the lessons and the files named `own`."""
    extensions = _unpack_extensions(
        [*wheels.values(), *(one.path for one in added)], work / "unpacked"
    )
    kernel = work / "unpacked" / _KERNEL / "static"
    kernel_wheels = sorted((kernel / "pypi").glob("*.whl"))
    carried = [path for name, path in wheels.items() if name not in _ONLY_EXTENSIONS]
    carried += [path for path in kernel_wheels if "widgetsnbextension" not in path.name]
    python = write_python(site, carried, added)
    lite = site / "lite"
    (scripts := work / "scripts").mkdir()
    (worker,) = kernel.glob("comlink.worker.*.js")
    loaders = _write_loaders(scripts, python, f"extensions/{_KERNEL}/static/{worker.name}")

    words, translated = {}, {}
    for say in all_languages()[1:]:
        words[say.tag] = write_versioned(scripts, "words.json", json.dumps(words_of(say)).encode())
        for lesson, original in write_translations(lessons, work / "files", say).items():
            translated[lesson] = original.path, say.tag
    notebooks = [*lessons, *translated]

    settings = json.loads((shipped("site") / "jupyter-lite.json").read_text())
    page = settings["jupyter-config-data"]
    page["appName"] = site_title() or page["appName"]
    page["yahtzeeLessons"] = [lesson.path for lesson in notebooks]
    page["yahtzeePages"] = {one.path: None if one.is_play else one.page for one in lessons}
    page["contentsAllJsonFile"] = LISTING
    page["yahtzeeOriginals"] = {one.path: original for one, (original, _) in translated.items()}
    page["litePluginSettings"][f"{_KERNEL}:kernel"] |= {
        "pyodideUrl": f"./{loaders['loader']}",
        # The kernel would install any of its own that this doesn't name.
        "loadPyodideOptions": {"packages": sorted(python["lock"]["packages"])},
    }
    (project := work / "project").mkdir()
    (project / "jupyter-lite.json").write_text(json.dumps(settings))
    # Nothing of the builder's own Jupyter goes in: only the extensions from the pinned wheels.
    build = {
        "apps": ["notebooks", "tree", "edit"],
        "output_dir": str(lite),
        "federated_extensions": [str(folder) for folder in extensions],
        "ignore_sys_prefix": True,
        "disable_addons": _ADDONS,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }
    (project / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": build}))
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True)
    check_run(done, "JupyterLite couldn't build the lessons.")
    for ending in ("eot", "svg", "ttf"):  # Every browser that runs it takes these fonts as WOFF.
        for font in (lite / "build").glob(f"fa-*.{ending}"):
            font.unlink()
    for script in scripts.iterdir():
        shutil.copyfile(script, lite / script.name)
    start = {
        "withTables": [lesson.path for lesson in notebooks if lesson.imports_us],
        "words": words,
        "translated": {lesson.path: facts for lesson, facts in translated.items()},
    }
    _start_pages_with(lite, loaders | start)
    write_contents(work / "files", lite)
    check_listed({*own, *(lesson.path for lesson in notebooks)}, lite)


def _unpack_extensions(wheels: list[Path], folder: Path) -> list[Path]:
    shutil.copytree(STATIC / "labextensions", folder)
    for path in wheels:
        with zipfile.ZipFile(path) as wheel:
            for name in wheel.namelist():
                inner = name.partition("/share/jupyter/labextensions/")[2]
                if inner and not inner.endswith(("/", ".map")) and ".." not in inner.split("/"):
                    (folder / inner).parent.mkdir(parents=True, exist_ok=True)
                    (folder / inner).write_bytes(wheel.read(name))
    manifests = [*folder.glob("*/package.json"), *folder.glob("@*/*/package.json")]
    return sorted(manifest.parent for manifest in manifests)


def _write_loaders(folder: Path, python: dict[str, Any], worker: str) -> dict[str, str]:
    """The kernel's `pyodide.js`, and a worker that calls it without waiting to be asked."""
    script = (STATIC / "lite" / "python.js").read_text("utf-8")
    settings = f"const SETTINGS = {json.dumps(python, sort_keys=True)};"
    loader = write_versioned(folder, "python.js", f"{settings}\n{script}".encode())
    early = f'import "./{worker}";\nimport {{ startEarly }} from "./{loader}";\nstartEarly();\n'
    return {"loader": loader, "early": write_versioned(folder, "early.js", early.encode())}


def _start_pages_with(lite: Path, settings: dict[str, Any]) -> None:
    """Inline, since it reports the scripts that don't arrive."""
    script = (STATIC / "lite" / "boot.js").read_text("utf-8")
    data = json.dumps(settings).replace("<", "\\u003c")
    for path in lite.rglob("index.html"):
        html = path.read_text("utf-8")
        root = "../" * (len(path.relative_to(lite).parts) - 1) or "./"
        boot = f'<script data-root="{root}">{{const SETTINGS = {data};{script}}}</script>'
        # Until a script names an icon, the browser would ask for one outside the site's sub-path.
        start = f'<head><meta charset="utf-8">{NO_ICON}{browser_check(ENGLISH, f"{root}../")}{boot}'
        path.write_text(html.replace("<head>", start, 1), "utf-8")
