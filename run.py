#!/usr/bin/env python3
"""Runs the project from a checkout, first installing what that needs into .venv.

python run.py lab [DIR]    open the lessons in JupyterLab
python run.py serve [OUT]  build the static site and open it; --host 0.0.0.0 serves a classroom
python run.py build-site OUT
python run.py install      only install what the tests and the linters need
python run.py quick        run the unit tests that take under a minute
python run.py test [...]   run the tests; any arguments go to pytest
python run.py lint         run the linters and the type checkers
python run.py bench        run the benchmarks
python run.py generate     write the protocol's TypeScript from its Python
python run.py messages [CODE]  update the translations' .po files, or begin one
"""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
GECKODRIVER = VENV / "geckodriver"
PATH = os.pathsep.join([str(BIN), os.environ.get("PATH", ""), str(GECKODRIVER / "bin")])
ENVIRONMENT = {**os.environ, "PATH": PATH}
# Debian's packages for the tests in Firefox and WebKit, and the programs that can stand for each.
BROWSER_PACKAGES = {
    "firefox-esr": ["firefox-esr", "firefox"],
    "webkit2gtk-driver": ["WebKitWebDriver"],
    "xvfb": ["xvfb-run"],
    "xauth": ["xauth"],
    "dbus-x11": ["dbus-run-session"],
}
QUICK_TESTS = [
    *(f"tests/{name}" for name in ("engine", "games", "coach", "runtime", "table", "quiz")),
    *(f"tests/{name}" for name in ("dice_lab", "analysis", "classroom", "widgets")),
    # These start other processes, solve a whole table or play thousands of moves.
    *(f"--ignore-glob=*/test_{name}*" for name in ("tournament", "tracebacks", "simulation")),
    *(f"--ignore-glob=*/test_{name}*" for name in ("tables", "actions", "machine", "bots")),
]


def run(*command: str, cwd: Path = ROOT) -> None:
    program = shutil.which(command[0], path=ENVIRONMENT["PATH"]) or command[0]
    subprocess.run([program, *command[1:]], cwd=cwd, env=ENVIRONMENT, check=True)


def pip_install(name: str, arguments: list[str], inputs: list[Path]) -> None:
    """Install once, and again only when one of the input files changes."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(inputs))).hexdigest()
    stamp = VENV / f"installed-{name}"
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing into .venv: {' '.join(arguments)}", flush=True)
        run(PYTHON, "-m", "pip", "install", "--quiet", *arguments)
        stamp.write_text(digest)


def install(extra: str, group: str = "") -> None:
    if not (VENV / "installed-pip").exists():
        run(sys.executable, "-m", "venv", str(VENV))
    pip_install("pip", ["pip>=25.1"], [])  # The first that reads dependency groups.
    project = [ROOT / "pyproject.toml"]
    front_end = [path for path in (ROOT / "js" / "src").rglob("*") if path.is_file()]
    package = ROOT / "src" / "yahtzee_widget"
    languages = list(package.glob("i18n/*.po"))
    if not all((package / built).exists() for built in ("static", "i18n/languages.json")):
        for stamp in VENV.glob("installed-package-*"):
            stamp.unlink()
    pip_install(f"package-{extra}", ["--editable", f".[{extra}]"], project + front_end + languages)
    if group:
        pip_install(group, ["--group", group], project)


def has(*programs: str) -> bool:
    return any(shutil.which(program, path=PATH) for program in programs)


def apt_install(*packages: str) -> bool:
    """False where it can't be done without asking."""
    if not has("apt-get") or os.geteuid() != 0:
        return False
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)
    return True


def get_system_chromium() -> bool:
    """Whether there is one now. tests/browser/chromium.py looks in the same places."""
    is_there = bool(os.environ.get("CHROMIUM")) or has("chromium", "google-chrome")
    return is_there or apt_install("chromium", "chromium-headless-shell")


def install_chromium() -> None:
    if not get_system_chromium():
        run(PYTHON, "-m", "playwright", "install", "chromium")


def install_firefox_and_webkit() -> None:
    """Where it can't, it says how. Their tests then fail, and the others still run."""
    missing = [name for name, programs in BROWSER_PACKAGES.items() if not has(*programs)]
    if missing and not apt_install(*missing):
        print("The tests in Firefox and WebKit need Linux, and these packages, as on Debian:")
        print(f"    sudo apt-get install {' '.join(missing)}", flush=True)
    if has("geckodriver"):
        return
    if has("micromamba"):  # Debian has no geckodriver.
        options = ["--quiet", "--yes", f"--prefix={GECKODRIVER}", "--channel=conda-forge"]
        run("micromamba", "create", *options, "geckodriver")
    else:
        print("The tests in Firefox need geckodriver on the PATH. Get it from conda-forge, or by:")
        print("    cargo install geckodriver", flush=True)


def install_js_tools() -> None:
    """Building the package leaves only what the build needs, so look for these each time."""
    tools = json.loads((ROOT / "js" / "package.json").read_text())["devDependencies"]
    if not all((ROOT / "js" / "node_modules" / name).exists() for name in tools):
        run("npm", "ci", cwd=ROOT / "js")


def install_for_tests() -> None:
    """The browsers come from other places than the packages, so both are fetched at once."""
    with ThreadPoolExecutor(1) as pool:  # apt runs one install at a time.
        others = pool.submit(install_firefox_and_webkit)
        chromium = pool.submit(get_system_chromium)
        install("lab,site", "test")
        install_js_tools()
        others.result()
        chromium.result()
    install_chromium()


def lint() -> None:
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("lint-imports")
    install_js_tools()
    run("node", "generate.js", "--check", cwd=ROOT / "js")
    with ThreadPoolExecutor() as pool:  # ESLint takes as long as the rest together.
        scripts = pool.submit(run, "npm", "run", "lint", cwd=ROOT / "js")
        run("mypy")
        run("npm", "run", "typecheck", cwd=ROOT / "js")
        scripts.result()


def main(task: str = "", *arguments: str) -> None:
    if task in ("lab", "serve", "build-site"):
        install("lab" if task == "lab" else "site")
        command = [PYTHON, "-m", "yahtzee_widget", task, *arguments]
        if os.name == "posix":  # Step aside, so that Ctrl+C is the server's alone.
            os.execve(PYTHON, command, ENVIRONMENT)
        run(*command, cwd=Path.cwd())
    elif task == "install":
        install_for_tests()
        install("lab,site", "lint")
    elif task == "test":
        install_for_tests()
        if not arguments:
            # Vitest would keep its caches in the checkout, which no test may change.
            options = ["--no-cache", "--no-fsModuleCache", "--maxWorkers=2"]
            run("npm", "test", "--", *options, cwd=ROOT / "js")
        run(PYTHON, "-m", "pytest", *(arguments or ["--numprocesses=2", "--dist=worksteal"]))
    elif task == "quick":
        install("lab,site", "test")
        run(PYTHON, "-m", "pytest", "--quiet", "--numprocesses=2", *QUICK_TESTS)
    elif task == "bench":
        install("lab,site", "bench")
        install_chromium()
        run(PYTHON, "-m", "tests.benchmarks", *arguments)
    elif task == "lint":
        install("lab,site", "lint")
        lint()
    elif task == "generate":
        install("lab,site", "lint")
        install_js_tools()
        run("node", "generate.js", cwd=ROOT / "js")
    elif task == "messages":
        install("lab,site", "lint")
        run(PYTHON, "-m", "yahtzee_widget.tools.catalogue", *arguments, cwd=Path.cwd())
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit(f"This needs Python 3.10 or later, not {sys.version.split()[0]}.")
    try:
        main(*sys.argv[1:])
    except subprocess.CalledProcessError as error:
        sys.exit(f"This step failed, for the reason above: {' '.join(error.cmd)}")
    except KeyboardInterrupt:
        sys.exit(130)
