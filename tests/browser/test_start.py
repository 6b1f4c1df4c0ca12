"""How the play page starts: on any host, on a return visit, after a failure, and offline."""

import json
import shutil

from playwright.sync_api import expect

from yahtzee_widget import Exercise, Game, link
from yahtzee_widget.site_builder.pages import write_offline

from .chromium import CLEAR_STORAGE
from .lab import Notebook
from .quiz import QuizOnPage
from .table import TableOnPage, play_page, wait_until_kept

MEMORY = """async () => {
    const name = (await caches.keys()).find((name) => name.includes("memory"));
    const cache = name && await caches.open(name);
    const [request] = cache ? await cache.keys() : [];
    return request && { cache, request, response: await cache.match(request) };
}"""
# Overwrites part of the snapshot. With `rehash` its hash matches, so only Pyodide can notice.
DAMAGE = f"""async ([start, end, rehash]) => {{
    const {{ cache, request, response }} = await ({MEMORY})();
    const memory = new Uint8Array(await response.arrayBuffer()).fill(7, start, end);
    const headers = new Headers(response.headers);
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", memory)).join();
    if (rehash) headers.set("x-sha-256", hash);
    await cache.put(request, new Response(memory, {{ headers }}));
    window.damaged = headers.get("x-sha-256");
}}"""


def stored_snapshot(page, other_than=None):
    """Waits for a snapshot, and returns its hash."""
    for _ in range(400):
        found = page.evaluate(
            f"async () => (await ({MEMORY})())?.response?.headers.get('x-sha-256')"
        )
        if found and found != other_than:
            return found
        page.wait_for_timeout(100)
    raise AssertionError("No snapshot was kept.")


def test_it_starts_on_a_host_that_knows_no_types_and_fetches_no_source(page, host):
    del host.types[".wasm"]
    table = play_page(page, f"{host.url}play/?seed=7")
    assert table.roll() == Game(seed=7).roll()
    table.button("Hint").click()
    expect(table.root.get_by_role("log")).to_contain_text("You can expect")
    assert not [name for name in host.served if "python_stdlib" in name]


def test_a_return_visit_starts_from_memory_with_fresh_dice_and_survives_its_damage(page, host):
    def new_seed():
        page.evaluate(CLEAR_STORAGE)
        table = play_page(page, f"{host.url}play/?players=Ada")
        table.roll()
        return json.loads(table.downloaded())["setup"]["seed"]

    page.goto(host.url)
    seeds, made = [new_seed()], stored_snapshot(page)
    seeds += [new_seed(), new_seed()]
    page.wait_for_timeout(2500)  # A start without the snapshot would have stored a new one by now.
    assert (len(set(seeds)), stored_snapshot(page)) == (3, made)

    for damage in ([5_000_000, 9_000_000, False], [7000, 20_000, True]):
        page.evaluate(DAMAGE, damage)
        damaged = page.evaluate("damaged")
        assert new_seed() not in seeds
        stored_snapshot(page, other_than=damaged)


def test_webassembly_that_cannot_be_compiled_ends_in_a_message_and_a_retry(page, host, tmp_path):
    whole, host.max_age = host.folder, 600
    left_out = shutil.ignore_patterns("lite", "wheels")
    host.folder = shutil.copytree(whole, tmp_path / "damaged", ignore=left_out)
    (wasm,) = host.folder.glob("pyodide-*/*.wasm")
    wasm.write_bytes(bytes(wasm.stat().st_size))
    page.goto(f"{host.url}play/?seed=7")
    table = TableOnPage(page.locator(".yahtzee-widget"))
    expect(table.alert).to_contain_text("Something went wrong")
    host.folder = whole
    table.button("Retry").click()  # The damaged file is still fresh in the browser's cache.
    assert table.roll() == Game(seed=7).roll()


def test_a_start_that_stalls_ends_in_a_message_and_a_retry(page, host):
    page.clock.install()
    stalled = []
    page.context.route("**/pyodide.asm.js", lambda route: stalled.append(route))
    page.goto(f"{host.url}play/?seed=7")
    table = TableOnPage(page.locator(".yahtzee-widget"))
    expect(table.root).to_contain_text("Starting…")
    page.clock.fast_forward(80_000)
    expect(table.alert).to_contain_text("Loading didn't finish")
    assert stalled
    page.context.unroute_all(behavior="ignoreErrors")
    table.button("Retry").click()
    assert table.roll() == Game(seed=7).roll()


def test_a_table_that_does_not_download_stops_no_bot_and_is_retried_for_a_quiz(new_page, host):
    page = new_page(service_workers="block")
    host.broken.add("classic-forced")
    table = play_page(page, f"{host.url}play/?players=Bo,Ada&first=Bo&bots=Bo:strongest&seed=7")
    expect(table.status).to_contain_text("Ada Turn 1")
    expect(table.alert).to_have_count(0)
    host.broken.clear()

    page.goto(link(Exercise.keep("11666"), host.url))
    quiz = QuizOnPage(page.locator(".yahtzee-widget"))
    quiz.solve({3, 4, 5})
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.broken.add("classic-forced")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(".bin didn't download")
    host.broken.clear()
    page.get_by_role("button", name="Retry").click()
    expect(quiz.feedback).to_contain_text("Right!")


def test_maths_that_does_not_download_is_retried(new_page, host):
    page = new_page(service_workers="block")
    host.broken.add("maths")
    page.goto(link(Exercise.number(r"What is $\frac{12}{6}$?", 2), host.url))
    expect(page.get_by_role("alert")).to_contain_text("didn't download")
    host.broken.clear()
    page.get_by_role("button", name="Retry").click()
    quiz = QuizOnPage(page.locator(".yahtzee-widget"))
    expect(quiz.root.locator("mfrac")).to_have_text("126")
    quiz.solve(2)


def test_after_one_visit_the_home_page_the_rules_and_the_logo_work_offline(page, host):
    play_page(page, f"{host.url}play/").roll()
    wait_until_kept(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.go_offline()
    for name, heading in (("Yahtzee", "Learn and play"), ("Rules", "The rules of")):
        play_page(page, f"{host.url}play/index.html?seed=7")
        page.get_by_role("link", name=name).click()
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    page.get_by_role("link", name="Classic", exact=True).click()
    expect(page.get_by_role("heading", name="Yahtzee score sheet")).to_be_visible()


def test_the_home_page_alone_keeps_no_python_and_leaves_a_lesson_its_files(page, host):
    page.goto(host.url)
    page.wait_for_function("navigator.serviceWorker.controller")
    assert not [name for name in host.served if name.endswith((".wasm", ".bin"))]
    page.goto(f"{host.url}lite/notebooks/index.html?path=05-odds.ipynb")
    page.wait_for_function("navigator.serviceWorker.controller?.scriptURL.includes('/lite/')")
    assert "01-rules.ipynb" in Notebook(page).python("import os; print(os.listdir())")


def test_a_new_manifest_and_icon_reach_the_cache(page, host, tmp_path):
    left_out = shutil.ignore_patterns("lite", "wheels")
    host.folder, host.max_age = shutil.copytree(host.folder, tmp_path / "s", ignore=left_out), 600
    fetched = "names => Promise.all(names.map(async (name) => (await fetch(name)).text()))"
    names = ["play/manifest.json", "play/icon-512.png"]
    page.goto(host.url)
    page.wait_for_function("navigator.serviceWorker.controller")
    page.evaluate(fetched, names)
    for name in names:
        (host.folder / name).write_text("{}")
    write_offline(host.folder)
    page.evaluate("""async () => {
        const workers = navigator.serviceWorker;
        const changed = new Promise((resolve) => workers.oncontrollerchange = resolve);
        await (await workers.getRegistration()).update();
        await changed;
    }""")
    host.go_offline()
    assert page.evaluate(fetched, names) == ["{}", "{}"]


def test_an_old_worker_for_the_play_page_alone_is_replaced(page, host, tmp_path):
    left_out = shutil.ignore_patterns("lite", "wheels")
    host.folder = shutil.copytree(host.folder, tmp_path / "site", ignore=left_out)
    (host.folder / "play" / "offline.js").write_text(
        "onfetch = (e) => e.respondWith(fetch(e.request))"
    )
    page.goto(f"{host.url}sheets/classic.html")
    page.evaluate("""async () => {
        const { scope } = await navigator.serviceWorker.register("../play/offline.js");
        await caches.open(`yahtzee-widget:${scope}:old`);
    }""")
    dice = play_page(page, f"{host.url}play/").roll()
    wait_until_kept(page)
    assert not [name for name in page.evaluate("caches.keys()") if name.endswith(":old")]
    host.go_offline()
    assert play_page(page, f"{host.url}play/").dice() == dice
