"""`serve` gives a room the built site, and nothing else."""

import gzip
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

import pytest

from yahtzee_widget.cli import main
from yahtzee_widget.site_builder import serve
from yahtzee_widget.site_builder.addresses import own_addresses
from yahtzee_widget.site_builder.folder import RECORD

SCRIPT = b"// a line\n" * 100_000


@pytest.fixture
def get():
    site = Path("site")
    (site / "play").mkdir(parents=True)
    (site / "wheels").mkdir()
    files = {"play/index.html": b"play", "wheels/é b.js": SCRIPT}
    for name, data in {**files, "marks.csv": b"private", "../key": b"private"}.items():
        (site / name).write_bytes(data)
    (site / "link").symlink_to("../key")
    (site / RECORD).write_text(json.dumps({"files": [*files, "link", "../key"]}))
    with serve._listen(site, 0, "0.0.0.0") as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()

        def get(path, headers=None):
            connection = HTTPConnection("127.0.0.1", server.server_address[1])
            connection.request("GET", path, headers=headers or {})
            with connection.getresponse() as answer:
                return answer.status, answer.headers, answer.read()

        yield get
        server.shutdown()


def test_only_the_built_files_are_served(get):
    status, headers, body = get("/play/?seed=7")
    assert (status, body) == (200, b"play")
    assert get("/play/", {"If-None-Match": headers["ETag"]})[0] == 304
    assert get("/play?seed=7")[1]["Location"] == "/play/?seed=7"
    others = [
        "/",
        "/wheels/",
        "/marks.csv",
        f"/{RECORD}",
        "/link",
        "/../key",
        "/%2e%2e/key",
        "/%00",
    ]
    assert {get(path)[0] for path in others} == {404}


def test_a_class_can_download_at_once(get):
    with ThreadPoolExecutor(180) as pool:
        asking = (["/wheels/%C3%A9%20b.js"] * 180, [{"Accept-Encoding": "gzip"}] * 180)
        bodies = {body for _, _, body in pool.map(get, *asking)}
    assert [gzip.decompress(body) for body in bodies] == [SCRIPT]


@pytest.mark.parametrize(
    ("host", "own", "said"),
    [
        ("0.0.0.0", ["10.0.0.5", "10.1.0.5"], "type http://10.0.0.5:80/ into their browsers.\nIf"),
        ("0.0.0.0", [], "No network was found"),
        ("fd00::5", [], "type http://[fd00::5]:80/"),
    ],
)
def test_the_address_that_pupils_type_is_printed(monkeypatch, capsys, host, own, said):
    monkeypatch.setattr(serve, "own_addresses", lambda: own)
    serve._announce(host, 80)
    assert said in capsys.readouterr().out


def test_the_addresses_are_this_computers_and_no_name_server_is_asked(monkeypatch):
    for name in ("getfqdn", "getaddrinfo", "gethostbyaddr"):
        monkeypatch.delattr(socket, name)
    for address in [*own_addresses(), serve.LOOPBACK]:
        with serve._listen(Path("site"), 0, address) as server:
            assert server.server_address[0] == address


def test_a_wrong_host_is_refused_before_any_build(monkeypatch, capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--host", ""])
    assert "is not an IP address" in capsys.readouterr().err

    def refuse(*_):
        raise OSError(99, "Cannot assign requested address")

    monkeypatch.setattr(socket.socket, "bind", refuse)
    with pytest.raises(SystemExit, match=r"0\.0\.0\.0 for all of them"):
        main(["serve", "--host", "10.0.0.5"])
