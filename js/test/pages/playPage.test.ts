import { beforeEach, expect, test, vi } from "vitest";
import { PlayPage, type News } from "../../src/pages/play/playPage";
import { Autosave } from "../../src/storage/autosave";
import { entry, FakeAddress, FakeBrowser, fakeWorker, saveOf, summary } from "../fakes";

let browser: FakeBrowser;
beforeEach(() => void (browser = new FakeBrowser()));

/** A tab whose Python has opened what it found. */
async function load({ language = "en", address = new FakeAddress() } = {}) {
  const { worker, thread } = fakeWorker(language);
  const storage = await browser.storage();
  const autosave = new Autosave(storage, address);
  const found = await autosave.find();
  const told: News[] = [];
  worker.start();
  const log = await storage.attempts().catch(() => []);
  const page = new PlayPage(worker, autosave, found, log, (n) => told.push(n));
  const first = { ...page.model.traits };
  thread().answer(-1, { source: found.resumed ? "resumed" : "new" });
  /** Python says that the game `id` now has these moves. */
  const play = async (
    moves: unknown[],
    { id = "game", serial = 0, attempts = [] as string[] } = {},
  ) => {
    thread().answer(1, {
      serial,
      attempts,
      save: saveOf(...moves),
      summary: summary({ id, moves: moves.length }),
      traits: { dice: [6], _state: { kind: "game", revision: 1 } },
    });
    await storage.list(); // It waits its turn behind the write.
    await new Promise((resolve) => setTimeout(resolve));
  };
  const saves = async () => {
    const ids = (await storage.list()).index.map(({ id }) => id).sort();
    return (await storage.readMany(ids)).map((one) => one?.save);
  };
  const last = () => thread().requests.at(-1);
  return { page, worker, thread, storage, told, first, play, saves, last };
}

test("a reload draws the last position at once, unless the language differs", async () => {
  const tab = await load();
  expect(await tab.saves()).toEqual([]);
  await tab.play([1], { attempts: ["an attempt"] });
  await tab.play([1, 2]);
  expect(await tab.saves()).toEqual([saveOf(1, 2)]);

  const same = await load();
  expect(same.first).toMatchObject({ dice: [6], _words: { language: "en" } });
  expect(same.thread().requests).toMatchObject([
    { request: { type: "load_attempts", lines: "an attempt" } },
    { open: { resumed: saveOf(1, 2), revision: 1 } },
  ]);
  expect((await load({ language: "de" })).first.dice).toBeUndefined();
});

test("a preview from an earlier release is not drawn, and the next move replaces it", async () => {
  await (await browser.storage()).add([entry("game")]);
  const old = ["earlier en game 1", { _scene: { kind: "game", revision: 1 }, dice: [1] }];
  browser.items["yahtzee-widget:snapshot"] = JSON.stringify(old);
  const tab = await load();
  expect(Object.keys(tab.first)).toEqual(["_state", "_words"]);
  await tab.play([1, 2]);
  expect(JSON.stringify(browser.items)).not.toContain("_scene");
});

test("a class game's link asks who is working, and a reload asks only until they choose", async () => {
  const link = "seed=7&ask=1";
  const games = [entry("ada", { link, updated: 2 }), entry("bo", { link, save: saveOf(2) })];
  await (await browser.storage()).add(games);
  const address = new FakeAddress(link);
  const { page, thread, last } = await load({ address });
  expect([page.isChoosingPupil, address.id]).toEqual([true, ""]);
  expect(await page.others()).toMatchObject([{ id: "bo" }]);
  for (const [id, source, resumed] of [
    ["bo", "resumed", saveOf(2)],
    [null, "link", null],
  ] as const) {
    const chosen = page.pupilSwitch.choose(id);
    await vi.waitFor(() => expect(last()?.open).toMatchObject({ link, resumed }));
    expect(page.isChoosingPupil).toBe(true);
    thread().answer(-1, { source, summary: summary({ moves: 0 }) });
    await chosen;
    expect([page.isChoosingPupil, address.id, address.keepsLink]).toEqual([false, id ?? "", true]);
  }
  expect(await page.others()).toHaveLength(2);
});

test("a game that was never begun makes way for the next", async () => {
  const tab = await load();
  await tab.play([], { id: "unbegun" });
  await tab.play([1], { id: "next", serial: 1 });
  await vi.waitFor(async () => expect(await tab.saves()).toEqual([saveOf(1)]));
});

test("two tabs that each make a bot's moves keep one game, and the slower follows", async () => {
  await (await load()).play([1]);
  const [quick, slow] = [await load(), await load()];
  await quick.play([1, 2]);
  await slow.play([1, 2]);
  await quick.play([1, 2, 3]);
  await quick.play([1, 2, 3, 4]);
  await slow.play([1, 2, 3]);
  expect(await slow.saves()).toEqual([saveOf(1, 2, 3, 4)]);
  expect([slow.page.state.warning, slow.last()?.open?.resumed]).toEqual([null, saveOf(1, 2, 3, 4)]);
});

test("a tab that made another move than the other tab is stored beside it", async () => {
  await (await load()).play([1]);
  const [ours, theirs] = [await load(), await load()];
  await theirs.play([1, 2]);
  await ours.play([1, 3]);
  expect(ours.last()?.action?.type).toBe("branch");
  await ours.play([1, 3], { id: "other" });
  expect(await ours.saves()).toEqual([saveOf(1, 2), saveOf(1, 3)]);
  expect(ours.page.state.warning).toBe("forked");
});

test("a file that is further on replaces its game, and an older one leaves it alone", async () => {
  const tab = await load();
  await tab.play([1]);
  await tab.play([1, 2, 3], { serial: 1 });
  await tab.play([1, 2, 3], { serial: 2 });
  await tab.play([1, 2], { serial: 3 });
  await tab.play([1, 2], { serial: 3, id: "copy" });
  expect([await tab.saves(), tab.page.state.warning]).toEqual([[saveOf(1, 2, 3)], "copied"]);
  await tab.play([1, 2, 4], { serial: 3, id: "copy" });
  expect(await tab.saves()).toHaveLength(2);
});

test("a deleted game leaves every table, even one that missed the news", async () => {
  await (await load()).play([1], { attempts: ["an attempt"] });
  const [ours, deaf] = [await load(), await load()];
  await ours.page.remove(["game"]);
  expect(ours.last()?.open).toMatchObject({ resumed: null, latest: null, link: "" });
  await deaf.play([1, 2]);
  expect([await deaf.saves(), deaf.page.state.warning]).toEqual([[], "deleted"]);
  expect(await ours.storage.attempts()).toEqual(["an attempt"]);
});

test("with storage full a retry carries on, and deleting old games saves this one", async () => {
  const tab = await load();
  await tab.storage.add([entry("old")]);
  Object.assign(browser, { room: 0, isDatabaseFull: true });
  await tab.play([7]);
  expect(tab.page.state.warning).toBe("full");
  tab.worker.start();
  expect(tab.last()?.open?.resumed).toBe(saveOf(7));
  browser.isDatabaseFull = false;
  await tab.page.remove(["old"]);
  expect([tab.page.state.warning, await (await load()).saves()]).toEqual([null, [saveOf(7)]]);
});

test("it follows another tab in the same game, and only in that", async () => {
  await (await load()).play([1]);
  const [ours, theirs] = [await load(), await load()];
  await theirs.play([1, 2]);
  await theirs.play([5], { id: "other", serial: 1 });
  for (const news of theirs.told) await ours.page.hear(news);
  const opened = ours.thread().requests.flatMap(({ open }) => open?.resumed ?? []);
  expect(opened).toEqual([saveOf(1), saveOf(1, 2)]);
});

test("an outage is announced, and play is stored and the warning gone once it ends", async () => {
  await (await load()).play([1], { id: "old", attempts: ["an attempt"] });
  browser.opening = "fails";
  const tab = await load();
  expect(tab.page.state.warning).toBe("unreachable");
  await tab.play([7]);
  expect([tab.page.state.warning, await tab.page.remove(["old"])]).toEqual(["unreachable", false]);
  expect(await tab.page.switchTo("old")).toBe(false);

  browser.opening = "works";
  await tab.page.catchUp();
  await vi.waitFor(() => expect(tab.page.state.warning).toBeNull());
  expect(tab.thread().requests.some(({ request }) => request?.lines === "an attempt")).toBe(true);
  expect(Object.keys(browser.items)).toEqual(["yahtzee-widget:snapshot"]);
  expect(await tab.saves()).toEqual([saveOf(7), saveOf(1)]);
}, 20_000);
