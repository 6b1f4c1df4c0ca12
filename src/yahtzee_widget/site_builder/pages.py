"""Writes the site's own pages from the templates in site/, and their service worker.

Those are the home page, `rules/`, the score sheets, `play/`, `teach/` and `learn/`. Each page has a
file for each language. Every score that the rules page shows comes from the engine.
"""

import gzip
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from urllib.parse import unquote

import jinja2
from markupsafe import Markup, escape
from PIL import Image, ImageDraw

from ..analysis.insights.findings import insight_terms, sample_game
from ..classroom.teach.offerings import offerings
from ..classroom.teach.protocol import TeachData
from ..coach.exact import tables
from ..coach.winning.table import PATH as CHANCES
from ..engine.boxes import CLASSIC
from ..engine.dice import read_dice
from ..engine.rules import Rules, score
from ..games.exports import page
from ..games.formats.kinds import BY_LAYOUT, KINDS, Kind
from ..games.links import packed_tail
from ..games.pictures.svg import FELT, INK, PAPER, dice_picture
from ..games.sheets import Sheet, rules_in
from ..i18n import ENGLISH, Language, Message, Text, msg
from ..i18n.language import all_languages
from ..installation import STATIC, shipped
from ..pages.protocol import LessonData, OfflineLanguage, OfflineList, Site
from ..pages.worker import placeholder
from ..quiz.puzzles import PUZZLES, Picker, Puzzles
from ..quiz.record import QuizRecord
from ..runtime.controller import words_of
from ..runtime.protocol import LessonCard, Runtime, Words
from ..table.how_to_play import rules_in_words
from .notebooks.blocks import blocks_of
from .notebooks.cells import Run
from .notebooks.lessons import Lesson
from .notebooks.prose import Prose
from .python import runtime as pyodide
from .python.kernel import class_list_readers
from .python.library import MAIN, libraries
from .shipping import Tables, catalogues, digest, on_request, write_versioned

_SHEETS = {
    "classic": Rules(),
    "triple": Rules.triple(),
    "yatzy": Rules.yatzy(),
    "yacht": Rules.yacht(),
}
_OPTIONS = {
    "together": msg("You may agree to finish each sheet before you begin the next."),
    "multipliers": msg(
        "With multipliers, the second sheet counts twice and the third three times, bonuses too."
    ),
}

_ICON_SIZES = (192, 512)
# A table of up to this many bytes, as for any sheet that a browser could solve, is always cached.
_SMALL_TABLE = 40_000

_title = ContextVar("title", default="")


@contextmanager
def titled(title: str) -> Iterator[None]:
    """Give every page that is rendered inside this block the site title `title`."""
    token = _title.set(title)
    try:
        yield
    finally:
        _title.reset(token)


def site_title() -> str:
    """The title that the teacher gave with --title, or ""."""
    return _title.get()


@cache
def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(shipped("site")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    # By default `tojson` sorts keys, but pages show some items in the dictionary's order.
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def render(template: str, say: Language, **values: object) -> str:
    """Render a template. Its `t` translates a message, in which *stars* mark emphasis."""

    def translate(english: str, /, **arguments: object) -> Markup:
        # Translate with placeholders first, so that arguments that are markup aren't escaped.
        words = escape(say(Message(english, {name: f"{{{name}}}" for name in arguments})))
        return Markup(re.sub(r"\*([^*]+)\*", r"<em>\1</em>", str(words))).format(**arguments)

    found = _templates().get_template(template)
    return found.render(
        values,
        say=say,
        t=translate,
        site_title=site_title(),
        languages=all_languages(),
        language_script=Markup((STATIC / "language.js").read_text("utf-8")),
        translated=lambda name: name_in(name, say),
    )


@cache
def words_in(scripts: str, say: Language) -> Words:
    """Only the translations that the scripts may use, since each page holds a copy.

    `scripts` is a pattern of paths in `static/`.
    """
    code, words = "".join(path.read_text("utf-8") for path in STATIC.glob(scripts)), words_of(say)

    def is_used(english: str) -> bool:
        # The bundler may escape other characters.
        return all(part in code for part in re.findall(r"[A-Za-z ]+", english))

    return {**words, "messages": {k: v for k, v in words["messages"].items() if is_used(k)}}


def _write_script(site: Path, name: str) -> str:
    """Write one of our scripts to `play/`, with those that it imports on first use."""
    code = (STATIC / "play" / name).read_text("utf-8")
    code = re.sub(r'(?<=import\("\./)\w+\.js', lambda other: _write_script(site, other[0]), code)
    return write_versioned(site / "play", name, code.encode())


def name_in(name: str, say: Language) -> str:
    """The name of a file's translation. It lies beside the English, so relative links suit both."""
    return name if say is ENGLISH else name.replace(".", f".{say.tag}.", 1)


def write_page(folder: Path, html: str, say: Language) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name_in("index.html", say)).write_text(html, "utf-8")


def browser_check(say: Language, home: str) -> Markup:
    """The script that tells a browser it is too old. `home` leads from the page to the top."""
    script = Markup((STATIC / "browserCheck.js").read_text("utf-8"))
    oldest = json.loads((STATIC / "browsers.json").read_text())
    return Markup(render("browser_check.html", say, script=script, oldest=oldest, home=home))


def write_home(
    site: Path, lessons: dict[Lesson, LessonCard], say: Language, play_notebook: Lesson | None
) -> None:
    first = Puzzles.read("mixed", "easy", 1)
    puzzles = QuizRecord([], PUZZLES, first, picker=Picker()).document()
    html = render(
        "home.html",
        say,
        course=[lesson for lesson in lessons if lesson.is_in_course],
        own_lessons=[lesson for lesson in lessons if not lesson.is_ours],
        root="",
        cards=lessons,
        play_notebook=play_notebook,
        words=words_in("play/home.js", say),
        script=Markup((STATIC / "play" / "home.js").read_text("utf-8")),
        kinds=[kind for kind in KINDS.values() if kind.name not in ("classic", "daily")],
        puzzles="play/" + packed_tail("quiz", puzzles),
        die=lambda face: Markup(dice_picture((face,), 56)),
    )
    write_page(site, html, say)


def write_rules(site: Path, say: Language) -> None:
    """Write `rules/`, and the score sheets that it links to."""
    html = render(
        "rules.html",
        say,
        root="../",
        other_rules=[(kind, _own_rules(kind)) for kind in list(KINDS.values())[1:]],
        layout=CLASSIC,
        own_layouts={kind.name: one for one, kind in BY_LAYOUT.items() if one is not CLASSIC},
        sheets=[KINDS[name] for name in _SHEETS],
        dice=lambda dice: Markup(dice_picture(read_dice(dice), 22)),
        score=score,
        read_dice=read_dice,
        joker=Sheet({"yahtzee": 0, "fours": 0}).options("44444"),
        rolls=CLASSIC.rolls,
    )
    write_page(site / "rules", html, say)
    (site / "sheets").mkdir(exist_ok=True)
    for name, rules in _SHEETS.items():
        (site / "sheets" / name_in(f"{name}.html", say)).write_text(page(rules, say), "utf-8")


def _own_rules(kind: Kind) -> list[Text]:
    """The lines of How to play that this kind of game adds to the classic one, and its options."""

    def how_to_play(name: str) -> dict[str, Text]:
        game = sample_game(name)
        return {str(rule): rule for rule in rules_in_words(game)}

    classic = how_to_play("classic")
    # The page has a table of the game's boxes, so it leaves out the lines on how each scores.
    layout = rules_in(sample_game(kind.name)).layout
    boxes = tuple(str(rule.pattern.wants(rule.name)) for rule in layout.rules)
    lines = how_to_play(kind.name).items()
    rules = [rule for text, rule in lines if text not in classic and not text.startswith(boxes)]
    return rules + [words for option, words in _OPTIONS.items() if option in kind.options]


def write_play(site: Path, house_tables: Tables | None = None) -> Runtime:
    """Write `play/` in every language. Returns the settings by which any page starts Python."""
    folder = site / "play"
    folder.mkdir()
    for size in _ICON_SIZES:
        _icon().resize((size, size), Image.Resampling.LANCZOS).save(folder / f"icon-{size}.png")

    def versioned(path: Path) -> str:
        return write_versioned(folder, path.name, path.read_bytes())

    pyodide_url = f"../{pyodide.FOLDER}/"
    files = libraries() | (house_tables or {})
    # Not named .gz: some hosts would then declare an encoding, and the browser would unpack it.
    code = write_versioned(folder, "code.bin", gzip.compress(files.pop(MAIN), mtime=0))
    fetched = [*(pyodide_url + name for name in (pyodide.WASM, pyodide.LOCK)), code]
    assets = [*sorted(tables.FOLDER.glob("*.bin")), CHANCES, *catalogues()]
    whole = pyodide.STANDARD_LIBRARY
    settings: Runtime = {
        "version": "",
        "worker": versioned(STATIC / "play" / "python.js"),
        "pyodide": pyodide_url,
        "code": code,
        "downloads": [{"url": url, "bytes": (folder / url).stat().st_size} for url in fetched],
        "assets": {path.name: versioned(path) for path in assets} | {whole: pyodide_url + whole},
    }
    settings["assets"] |= {one: write_versioned(folder, one, files[one]) for one in sorted(files)}
    script = _write_script(site, "page.js")

    def play_html(version: str, say: Language) -> str:
        values = {"script": script, "browser_check": browser_check(say, "../")}
        site: Site = {
            **settings,
            "version": version,
            "insights": insight_terms(say),
            "placeholder": placeholder(say).traits(),
        }
        return render("play.html", say, root="../", site=site, **values)

    settings["version"] = digest(play_html("", ENGLISH).encode())
    for say in all_languages():
        (folder / name_in("manifest.json", say)).write_text(json.dumps(_manifest(say)))
        write_page(folder, play_html(settings["version"], say), say)
    return settings


def _manifest(say: Language) -> dict[str, object]:
    return {
        "name": site_title() or say(msg("Yahtzee")),
        "description": say(msg("Yahtzee alone, with friends or against bots, and offline too.")),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#1b6146",
        "theme_color": "#1b6146",
        "icons": [
            {
                "src": f"icon-{n}.png",
                "sizes": f"{n}x{n}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for n in _ICON_SIZES
        ],
    }


def _icon() -> Image.Image:
    """A die showing five on felt, with margins that survive a home screen's round mask."""
    icon = Image.new("RGB", (1000, 1000), FELT)
    pen = ImageDraw.Draw(icon)
    pen.rounded_rectangle((200, 200, 800, 800), radius=120, fill=PAPER)
    for x, y in [(355, 355), (645, 355), (500, 500), (355, 645), (645, 645)]:
        pen.ellipse((x - 56, y - 56, x + 56, y + 56), fill=INK)
    return icon


def write_teach(site: Path, runtime: Runtime, say: Language) -> None:
    script = _write_script(site, "teach.js")
    readers = {name: f"../{path}" for name, path in class_list_readers(site).items()}
    worker = f"../play/{runtime['worker']}"
    data: TeachData = {
        "runtime": {**runtime, "worker": worker, "assets": runtime["assets"] | readers},
        "words": words_in("play/teach.js", say),
        "offerings": offerings(say),
    }
    check = browser_check(say, "../")
    values = {"data": data, "script": f"../play/{script}", "browser_check": check}
    write_page(site / "teach", render("teach.html", say, root="../", **values), say)


def write_pages(
    site: Path, runs: dict[Lesson, Run], files: Path, runtime: Runtime, say: Language
) -> dict[Lesson, LessonCard]:
    """Write `learn/<name>/` for each lesson. These pages share the play page's Python."""
    script = _write_script(site, "lesson.js")
    cards: dict[Lesson, LessonCard] = {}
    for lesson, run in runs.items():
        blocks = list(blocks_of(run.cells, Prose(lesson, list(runs), files, say)))
        steps = [block.step for block in blocks if block.step]
        data: LessonData = {
            "runtime": {**runtime, "worker": f"{lesson.root}play/{runtime['worker']}"},
            "root": lesson.root,
            "path": lesson.path,
            "words": words_in("play/lesson.js", say),
            "steps": steps,
            "hides_code": all(block.kind != "code" for block in blocks),
        }
        sequence = [None, *filter(lesson.leads_to, runs), None]
        html = render(
            "lesson.html",
            say,
            lesson=lesson,
            root=lesson.root,
            back=sequence[sequence.index(lesson) - 1],
            onward=sequence[sequence.index(lesson) + 1],
            blocks=blocks,
            data=data,
            script=f"{lesson.root}play/{script}",
            browser_check=browser_check(say, lesson.root) if steps else "",
        )
        write_page(site / unquote(lesson.page), html, say)
        cards[lesson] = {"path": lesson.path, "tasks": [s["id"] for s in steps if s["is_task"]]}
    return cards


def write_offline(site: Path, house_tables: Tables | None = None) -> None:
    """Write the service worker, with its list of files. Call it after writing every page."""
    patterns = ["index*.html", "rules/*", "sheets/*", "play/*", "teach/index*.html"]
    ours = [path for one in [*patterns, "learn/**/index*.html"] for path in sorted(site.glob(one))]
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in ours}
    # A file with its hash in its name never changes. Any other file may.
    versioned = [name for name, data in files.items() if digest(data) in name]
    play_page = files["play/index.html"].decode()
    large = {name: data for name, data in (house_tables or {}).items() if len(data) > _SMALL_TABLE}
    on_demand = [*on_request(large).values(), *class_list_readers(site).values()]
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
            *(name for name in versioned if name not in on_demand),
            *pyodide.START_FILES,
        ],
        "marks": [Path(name).name for name in versioned if Path(name).name in play_page],
    }
    worker = (STATIC / "play" / "offline.js").read_text("utf-8")
    settings = f"const SITE = {json.dumps(listing)};\nconst ON_REQUEST = {json.dumps(on_demand)};"
    (site / "offline.js").write_text(f"{settings}\n{worker}", "utf-8")
