"""The `yahtzee-widget` command: reads the arguments and runs a subcommand."""

import argparse
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ipaddress import ip_address
from pathlib import Path

from . import __version__
from .engine.errors import YahtzeeError
from .engine.values import read_language
from .installation import require_site_extra
from .lab import open_lab
from .site_builder.serve import LOOPBACK, USUAL_PORT, serve


def main(arguments: Sequence[str] | None = None) -> None:
    given = list(sys.argv[1:] if arguments is None else arguments)
    # What follows "--" in the `lab` command goes to JupyterLab.
    split = given.index("--") if given[:1] == ["lab"] and "--" in given else len(given)
    options = _parser().parse_args(given[:split])
    try:
        if options.command == "lab":
            open_lab(options.folder, options.port, not options.no_browser, given[split + 1 :])
        elif options.command == "serve":
            with _exit_on_signals():
                serve(options.out, options.port, not options.no_browser, options.host)
        elif options.command == "scorm":
            require_site_extra()
            from .site_builder.scorm import make_package

            with _exit_on_signals():
                make_package(options.source, options.out, read_language(options.language))
        else:
            require_site_extra()
            from .site_builder.build import build_site

            with _exit_on_signals():
                build_site(
                    options.out,
                    options.notebooks,
                    title=options.title,
                    only_mine=options.only_mine,
                    packages=options.packages,
                    include=options.include,
                )
    except YahtzeeError as error:
        sys.exit(f"yahtzee-widget: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


@contextmanager
def _exit_on_signals() -> Iterator[None]:
    """Turn a signal to stop into SystemExit, so that drafts are removed and children are ended."""
    names = ("SIGTERM", "SIGHUP", "SIGBREAK")
    known = [getattr(signal, name) for name in names if hasattr(signal, name)]
    # A signal that is being ignored, as SIGHUP is under nohup, stays ignored.
    signals = [number for number in known if signal.getsignal(number) == signal.SIG_DFL]

    def end(number: int, _frame: object) -> None:
        for each in signals:  # A second signal mustn't interrupt the cleanup.
            signal.signal(each, signal.SIG_IGN)
        sys.exit(128 + number)

    for each in signals:
        signal.signal(each, end)
    try:
        yield
    finally:
        for each in signals:
            signal.signal(each, signal.SIG_DFL)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("yahtzee-widget", description="Learn and play Yahtzee.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    lab = commands.add_parser(
        "lab",
        help="open the lessons in JupyterLab",
        description="Copy the lessons to a folder, never over your edits, and open JupyterLab.",
        epilog="Anything after -- goes to JupyterLab.",
    )
    lab.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        type=Path,
        default=Path("yahtzee-lessons"),
        help="the working folder (default: %(default)s)",
    )
    _add_server_options(lab)

    build = commands.add_parser(
        "build-site",
        help="write the static site",
        description="Write the home page, the play page and the lessons, for any static host.",
    )
    build.add_argument(
        "out", metavar="OUT", type=Path, help="a new or empty folder, or an old site"
    )
    build.add_argument(
        "--notebooks",
        metavar="DIR",
        type=Path,
        help="publish the notebooks in this folder, with what they import and link to",
    )
    build.add_argument(
        "--include",
        metavar="PATTERN",
        action="append",
        default=[],
        help="more files of DIR to publish, like data.csv or 'pictures/*.png' (repeatable)",
    )
    build.add_argument("--title", metavar="TEXT", help="the site's name, on each of its pages")
    build.add_argument("--only-mine", action="store_true", help="leave out our notebooks")
    build.add_argument(
        "--with",
        metavar="PACKAGE",
        dest="packages",
        action="append",
        default=[],
        help="packages for notebooks to import, like numpy,pandas,matplotlib",
    )

    scorm = commands.add_parser(
        "scorm",
        help="package a quiz, a game or a lesson for a gradebook",
        description="Write a SCORM 1.2 zip, for Moodle or any platform that takes one.",
    )
    scorm.add_argument(
        "source",
        metavar="SOURCE",
        help="a quiz's or a game's file, a link in quotes, a notebook, or a lesson like 01-rules",
    )
    scorm.add_argument("out", metavar="OUT.zip", type=Path, help="the package to write")
    scorm.add_argument("--language", metavar="CODE", help="the language to play it in, like de")

    server = commands.add_parser(
        "serve",
        help="open the site on this computer, or serve it to a classroom",
        description=f"Build the site if need be, and serve it on port {USUAL_PORT} or a free one.",
    )
    server.add_argument(
        "out",
        metavar="OUT",
        nargs="?",
        type=Path,
        default=Path("yahtzee-site"),
        help="the site's folder (default: %(default)s)",
    )
    server.add_argument(
        "--host",
        metavar="ADDRESS",
        type=_host,
        default=LOOPBACK,
        help="one of this computer's addresses, or 0.0.0.0 for all of them, so that other devices "
        "can open the site (default: only this computer can)",
    )
    _add_server_options(server)
    return parser


def _add_server_options(command: argparse.ArgumentParser) -> None:
    command.add_argument("--port", metavar="N", type=_port, help="the port to listen on")
    command.add_argument("--no-browser", action="store_true", help="only print the address")


def _host(text: str) -> str:
    try:
        return LOOPBACK if text == "localhost" else str(ip_address(text))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an IP address: give one like 192.168.1.20, or 0.0.0.0 for all"
        ) from None


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number up to 65535")
    return int(text)
