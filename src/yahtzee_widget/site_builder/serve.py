"""`yahtzee-widget serve`: builds the site if it is out of date, and serves it on loopback."""

import contextlib
import socket
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ..engine.errors import YahtzeeError
from ..installation import require_site_extra
from .folder import package_fingerprint, read_record

# A browser stores games by origin, so using the same port each time brings them back.
USUAL_PORT = 8000


class _Files(SimpleHTTPRequestHandler):
    # Python takes types from the Windows registry, which often has these wrong.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm", ".css": "text/css"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A tab was closed.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # JupyterLite asks for many files at once.

    def server_bind(self) -> None:
        # Only Windows has this option. There, SO_REUSEADDR would take a running server's port.
        if exclusive := getattr(socket, "SO_EXCLUSIVEADDRUSE", None):
            self.allow_reuse_address = False
            # Windows also lets us bind loopback while another server has the port on every address.
            with socket.socket() as probe:
                probe.setsockopt(socket.SOL_SOCKET, exclusive, 1)
                probe.bind(("", self.server_address[1]))
            self.socket.setsockopt(socket.SOL_SOCKET, exclusive, 1)
        super().server_bind()


def serve(out: Path, port: int | None, browser: bool) -> None:
    out = out.expanduser().resolve()
    _build_if_outdated(out)
    with _listen(out, port) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Serving at {address} until you press Ctrl+C.", flush=True)
        if browser:
            webbrowser.open(address)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


def _build_if_outdated(out: Path) -> None:
    record = read_record(out)
    is_whole = record and all((out / str(name)).exists() for name in record["files"])
    if is_whole and record.get("package") == package_fingerprint():
        return
    if record.get("own_notebooks"):  # A plain build would drop the teacher's notebooks.
        print(
            "This site is out of date. To renew it, run build-site with your --notebooks and any "
            "--include."
        )
        return
    if record.get("own_options"):
        print("This site is out of date. To renew it, run build-site with your --title or --with.")
        return
    require_site_extra()
    from .build import build_site

    build_site(out)


def _listen(out: Path, port: int | None) -> _Server:
    files = partial(_Files, directory=str(out))
    try:
        return _Server(("127.0.0.1", USUAL_PORT if port is None else port), files)
    except OSError as error:
        if port is None:
            return _listen(out, 0)
        raise YahtzeeError(
            f"Can't listen on port {port}: {error.strerror}. Choose another with --port.",
            code="bad_argument",
        ) from error
