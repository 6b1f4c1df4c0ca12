"""The table of chances and Yatzy's are large, so each goes only to those who ask for it."""

import gzip
import io
import json
import zipfile

from .table import play_page, wait_until_kept

FETCH = "async (url) => (await (await fetch(url)).arrayBuffer()).byteLength"


def test_a_large_table_is_sent_when_asked_for_and_then_kept_for_offline(page, host, site):
    large = "chances", "yatzy-none"
    files = [file for name in large for file in site.glob(f"play/{name}-*.bin")]
    (package,) = site.glob("wheels/yahtzee_widget-*.bin")
    with zipfile.ZipFile(io.BytesIO(gzip.decompress(package.read_bytes()))) as ours:
        carried = [*ours.namelist(), *json.loads((site / "scorm/kit.json").read_text())["files"]]
    assert len(files) == len(large)

    play_page(page, f"{host.url}play/").roll()
    wait_until_kept(page)
    tables = [name for name in [*carried, *host.served] if name.endswith(".bin")]
    assert not [name for name in tables if any(one in name for one in large)]
    sizes = [file.stat().st_size for file in files]
    assert [page.evaluate(FETCH, file.name) for file in files] == sizes
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.go_offline()
    assert [page.evaluate(FETCH, file.name) for file in files] == sizes
