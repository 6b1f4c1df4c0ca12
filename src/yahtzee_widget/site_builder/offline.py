"""The service worker that keeps every page but JupyterLite's for offline use."""

import json
from pathlib import Path

from ..i18n.language import all_languages
from ..runtime.worker_protocol import OfflineLanguage, OfflineList
from .installation import STATIC
from .parts import digest, on_request
from .python import runtime
from .python.kernel import class_list_readers

_RUNTIME = (*runtime.SCRIPTS, runtime.WASM, runtime.LOCK)


def write_offline(site: Path) -> None:
    """Once the other pages are written."""
    ours = [*sorted(site.glob("index*.html")), *sorted(site.glob("sheets/*"))]
    ours += [*sorted(site.glob("play/*")), *sorted(site.glob("teach/index*.html"))]
    ours += sorted(site.glob("learn/**/index*.html"))
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in ours}
    # A name with its content's hash is right for ever. The others may change.
    versioned = [name for name, data in files.items() if digest(data) in name]
    play_page = files["play/index.html"].decode()
    large = [*on_request().values(), *class_list_readers(site).values()]
    pages = [name for name in files if name not in versioned]
    languages: list[OfflineLanguage] = [
        {
            "pages": [name for name in pages if Path(name).suffixes[:-1] == [f".{say.tag}"]],
            "catalogue": on_request()[f"{say.code}.mo"],
        }
        for say in all_languages()[1:]
    ]
    translated = {name for one in languages for name in one["pages"]}
    listing: OfflineList = {
        "version": digest(b"".join(files.values())),
        "pages": [name.removesuffix("index.html") for name in pages if name not in translated],
        "languages": languages,
        "python": [
            *(name for name in versioned if name not in large),
            *(f"{runtime.FOLDER}/{name}" for name in _RUNTIME),
        ],
        "marks": [Path(name).name for name in versioned if Path(name).name in play_page],
    }
    worker = (STATIC / "play" / "offline.js").read_text("utf-8")
    settings = f"const SITE = {json.dumps(listing)};\nconst ON_REQUEST = {json.dumps(large)};"
    (site / "offline.js").write_text(f"{settings}\n{worker}", "utf-8")
