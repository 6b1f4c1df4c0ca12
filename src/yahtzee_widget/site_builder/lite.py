"""Writes `lite/`: JupyterLite, with the lessons and everything that they import."""

import json
import mimetypes
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Sequence
from datetime import datetime, timezone
from pathlib import Path, PurePosixPath
from typing import Any

from ..engine.errors import YahtzeeError
from ..games.exports import NO_ICON
from ..i18n import ENGLISH, listed
from ..i18n.language import all_languages
from ..installation import STATIC, shipped
from .compat.jupyterlite import prepend_to_head, remove_old_fonts, shorten_start
from .notebooks.lessons import Lesson, write_translations
from .pages import browser_check, render, site_title, words_in
from .python.downloads import check_run
from .python.kernel import write_python
from .python.packages import Package
from .shipping import Tables, write_versioned

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_ONLY_EXTENSIONS = ("jupyterlab_widgets", "jupyterlite_pyodide_kernel")
_KERNEL_PACKAGES = ["comm", "ipykernel", "ipython", "jedi", "micropip", "piplite", "pyodide-kernel"]
_ADDONS = [f"jupyterlite-pyodide-kernel-{name}" for name in ("lock", "piplite", "pyodide")]

LISTING = "all.json"
# Python's built-in table, so that the site doesn't depend on the machine that built it.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".md": "text/markdown"}


def write_lite(
    site: Path,
    work: Path,
    wheels: dict[str, Path],
    lessons: list[Lesson],
    own: Iterable[str],
    added: Sequence[Package],
    tables: Tables,
) -> None:
    """`work` is a scratch folder. Its `files` holds the lessons, and the teacher's files `own`."""
    extensions = _unpack_extensions(
        [*wheels.values(), *(one.path for one in added)], work / "unpacked"
    )
    kernel = work / "unpacked" / _KERNEL / "static"
    kernel_wheels = sorted((kernel / "pypi").glob("*.whl"))
    carried = [path for name, path in wheels.items() if name not in _ONLY_EXTENSIONS]
    carried += [path for path in kernel_wheels if "widgetsnbextension" not in path.name]
    python = write_python(site, carried, added, tables)
    lite = site / "lite"
    (scripts := work / "scripts").mkdir()
    (worker,) = kernel.glob("comlink.worker.*.js")
    loaders = _write_loaders(scripts, python, f"extensions/{_KERNEL}/static/{worker.name}")

    words, translated = {}, {}
    for say in all_languages()[1:]:
        used = words_in("l*/**/*.js", say)  # Those in lite/ and labextensions/.
        words[say.tag] = write_versioned(scripts, "words.json", json.dumps(used).encode())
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
        # The kernel installs again any of its own packages that this list lacks.
        "loadPyodideOptions": {"packages": _KERNEL_PACKAGES},
    }
    (project := work / "project").mkdir()
    (project / "jupyter-lite.json").write_text(json.dumps(settings))
    # Take no extension from the Jupyter that is installed here, only those unpacked above.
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
    remove_old_fonts(lite)
    shorten_start(lite)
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
    """Gather our Jupyter extension and those inside the wheels. Returns their folders."""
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
    """Write the script that the kernel loads as `pyodide.js`, and a worker that starts it early."""
    script = (STATIC / "lite" / "python.js").read_text("utf-8")
    settings = f"const SETTINGS = {json.dumps(python, sort_keys=True)};"
    loader = write_versioned(folder, "python.js", f"{settings}\n{script}".encode())
    early = f'import "./{worker}";\nimport {{ startEarly }} from "./{loader}";\nstartEarly();\n'
    return {"loader": loader, "early": write_versioned(folder, "early.js", early.encode())}


def _start_pages_with(lite: Path, settings: dict[str, Any]) -> None:
    """Put boot.js in every page. It is inline, because it reports scripts that fail to download."""
    script = (STATIC / "lite" / "boot.js").read_text("utf-8")
    data = json.dumps(settings).replace("<", "\\u003c")
    for path in lite.rglob("index.html"):
        root = "../" * (len(path.relative_to(lite).parts) - 1) or "./"
        boot = f'<script data-root="{root}">{{const SETTINGS = {data};{script}}}</script>'
        # Until a script names an icon, the browser would ask for one outside the site's sub-path.
        check = browser_check(ENGLISH, f"{root}../")
        from_file = render("file_check.html", ENGLISH, root=root)
        prepend_to_head(path, f'<meta charset="utf-8">{NO_ICON}{from_file}{check}{boot}')


def write_contents(source: Path, lite: Path) -> None:
    """Copy the notebooks and their files, and write the directory listings that JupyterLite reads.

    JupyterLite's own build can't do this: it drops some files by name (Untitled.ipynb, lib/,
    *.map), and takes others for its settings.
    """
    files = lite / "files"
    shutil.copytree(source, files, copy_function=shutil.copyfile, dirs_exist_ok=True)
    for folder in [files, *(path for path in files.rglob("*") if path.is_dir())]:
        content = [_model(path, files) for path in sorted(folder.iterdir())]
        listing = _listing(lite, folder.relative_to(files).as_posix())
        listing.parent.mkdir(parents=True, exist_ok=True)
        listing.write_text(json.dumps(_model(folder, files) | {"content": content}))


def check_listed(names: Iterable[str], lite: Path) -> None:
    """Stop if a file isn't listed under its name. A file system may store a name differently."""
    if lost := [name for name in names if not _is_listed(PurePosixPath(name), lite)]:
        raise YahtzeeError(
            f"JupyterLite wouldn't find {listed(lost)}. Rename with plain letters and digits, or "
            "build the site on another disk.",
            code="build_failed",
        )


def _is_listed(path: PurePosixPath, lite: Path) -> bool:
    listing = _listing(lite, str(path.parent))
    models = json.loads(listing.read_text())["content"] if listing.is_file() else []
    return (lite / "files" / path).is_file() and any(m["path"] == str(path) for m in models)


def _listing(lite: Path, folder: str) -> Path:
    return lite / "api" / "contents" / folder / LISTING


def _model(path: Path, root: Path) -> dict[str, Any]:
    """Describe a file or a folder as Jupyter's contents API does."""
    kind = "directory" if path.is_dir() else "notebook" if path.suffix == ".ipynb" else "file"
    name = "/".join(path.relative_to(root).parts)
    time = datetime.fromtimestamp(path.stat().st_mtime, timezone.utc).isoformat()
    return {
        "name": name.rpartition("/")[2],
        "path": name,
        "type": kind,
        "mimetype": _TYPES.get(path.suffix.lower()) if kind == "file" else None,
        "size": None if path.is_dir() else path.stat().st_size,
        "created": time,
        "last_modified": time,
        "writable": True,
        "format": None,
        "content": None,
    }
