"""`yahtzee-widget serve`: builds the site if it is out of date, and serves it."""

import contextlib
import gzip
import socket
import threading
import webbrowser
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler
from io import BytesIO
from ipaddress import ip_address
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import BinaryIO
from urllib.parse import unquote

from ..engine.errors import YahtzeeError
from ..i18n import either
from ..installation import require_site_extra
from .addresses import own_addresses
from .folder import RECORD, package_fingerprint, read_record

LOOPBACK = "127.0.0.1"
# A browser stores games by origin, so using the same port each time brings them back.
USUAL_PORT = 8000
_WORTH_PACKING = (".wasm", ".js", ".css", ".html", ".json", ".zip")


class _Files(SimpleHTTPRequestHandler):
    """Serves the files that the build wrote, and no others. It lists no folders."""

    server: "_Server"
    # Python takes types from the Windows registry, which often has these wrong.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm", ".css": "text/css"}  # noqa: RUF012
    timeout = 300  # A tablet that falls asleep never closes its connections.

    def send_head(self) -> BinaryIO | None:
        address, mark, query = self.path.partition("?")
        name = unquote(address).removeprefix("/") + "index.html" * address.endswith("/")
        if self.server.file(f"{name}/index.html"):
            self._begin(HTTPStatus.MOVED_PERMANENTLY, {"Location": f"{address}/{mark}{query}"})
            return None
        if not (path := self.server.file(name)):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        version = f'W/"{path.stat().st_mtime_ns}"'
        if self.headers["If-None-Match"] == version:
            self._begin(HTTPStatus.NOT_MODIFIED, {"ETag": version})
            return None
        headers = {"Content-Type": self.guess_type(path), "ETag": version}
        if self._wants_gzip() and path.suffix in _WORTH_PACKING:
            packed = self.server.packed(path, version)
            headers |= {"Content-Encoding": "gzip", "Content-Length": str(len(packed))}
            self._begin(HTTPStatus.OK, headers)
            return BytesIO(packed)
        self._begin(HTTPStatus.OK, headers | {"Content-Length": str(path.stat().st_size)})
        return path.open("rb")

    def _wants_gzip(self) -> bool:
        """A class shares one Wi-Fi, but on this computer packing would only add a wait."""
        is_local = ip_address(self.server.socket.getsockname()[0]).is_loopback
        return not is_local and "gzip" in self.headers.get("Accept-Encoding", "")

    def _begin(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        for header in (headers | {"Cache-Control": "no-cache", "Vary": "Accept-Encoding"}).items():
            self.send_header(*header)
        self.end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A tab was closed.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingTCPServer):  # `HTTPServer` would ask a name server for its own name.
    allow_reuse_address = daemon_threads = True
    request_queue_size = 1024  # Each browser in a class asks for many files at once.

    def __init__(self, site: Path, host: str, port: int) -> None:
        self.address_family = _family_of(host)
        self._site, self._lock = site.resolve(), threading.Lock()
        self._names: tuple[int, set[str]] = (0, set())
        self._packed: dict[Path, tuple[str, bytes]] = {}
        super().__init__((host, port), _Files)

    def file(self, name: str) -> Path | None:
        """The file of this name, if the latest build wrote it and it is no link to another."""
        try:
            if (built := (self._site / RECORD).stat().st_mtime_ns) != self._names[0]:
                self._names = built, {*map(str, read_record(self._site).get("files", []))}
        except OSError:
            return None
        path = self._site / name
        is_ours = name in self._names[1] and path.is_relative_to(self._site)
        return path if is_ours and path.resolve() == path and path.is_file() else None

    def packed(self, path: Path, version: str) -> bytes:
        with self._lock:  # Thirty pupils who ask at once wait for one packing.
            if self._packed.get(path, ("",))[0] != version:
                self._packed[path] = version, gzip.compress(path.read_bytes(), 6)
            return self._packed[path][1]

    def server_bind(self) -> None:
        # Only Windows has this option. There, SO_REUSEADDR would take a running server's port.
        if exclusive := getattr(socket, "SO_EXCLUSIVEADDRUSE", None):
            self.allow_reuse_address = False
            # Windows also lets us bind loopback while another server has the port on every address.
            with socket.socket() as probe:
                probe.setsockopt(socket.SOL_SOCKET, exclusive, 1)
                probe.bind(("", self.server_address[1]))
            self.socket.setsockopt(socket.SOL_SOCKET, exclusive, 1)
        if self.address_family == socket.AF_INET6:  # So that "::" includes the IPv4 addresses.
            self.socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        super().server_bind()


def serve(out: Path, port: int | None, browser: bool, host: str = LOOPBACK) -> None:
    out = out.expanduser().resolve()
    _check_is_ours(host)
    _build_if_outdated(out)
    with _listen(out, port, host) as server:
        address = _announce(host, server.server_address[1])
        if browser:
            webbrowser.open(address)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


def _family_of(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _check_is_ours(host: str) -> None:
    """A mistyped address is refused before the wait for a build."""
    try:
        with socket.socket(_family_of(host)) as probe:
            probe.bind((host, 0))
    except OSError as error:
        raise YahtzeeError(
            f"Can't listen on {host}: {error.strerror}. For --host, give one of this computer's "
            f"addresses: {either([*own_addresses(), '0.0.0.0 for all of them'])}.",
            code="bad_argument",
        ) from error


def _announce(host: str, port: int) -> str:
    """Returns the pupils' address, since the teacher's links begin as the teacher's page does."""
    hosts = (own_addresses() or [LOOPBACK]) if ip_address(host).is_unspecified else [host]
    first, *others = (f"http://{f'[{one}]' if ':' in one else one}:{port}/" for one in hosts)
    lines = [f"Serving at {first} until you press Ctrl+C."]
    if not ip_address(hosts[0]).is_loopback:
        lines.append(f"Pupils on the same network type {first} into their browsers.")
        lines += [f"If that doesn't open, try {either(others)}"] if others else []
        lines.append("Anyone on that network can open the site. Your firewall may ask to allow it.")
    elif ip_address(host).is_unspecified:
        lines.append("No network was found. Connect this computer to the pupils', and start again.")
    print("\n".join(lines), flush=True)
    return first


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


def _listen(out: Path, port: int | None, host: str = LOOPBACK) -> _Server:
    try:
        return _Server(out, host, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return _listen(out, 0, host)
        raise YahtzeeError(
            f"Can't listen on port {port}: {error.strerror}. Choose another with --port.",
            code="bad_argument",
        ) from error
