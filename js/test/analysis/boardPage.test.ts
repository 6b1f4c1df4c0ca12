import { afterEach, expect, test, vi } from "vitest";
import type { Session } from "../../src/table/session";
import { isBoard, readAddress } from "../../src/components/address";
import { BoardPage } from "../../src/analysis/boardPage";
import { fakeWorker } from "../fakes";

afterEach(() => vi.unstubAllGlobals());

const PLAY = "https://example.org/play/";

/** Fakes a browser tab at this address, with its history and a Python worker. */
function tabAt(tail: string) {
  const events = new EventTarget();
  const reload = vi.fn();
  const places = [{ state: null as unknown, href: PLAY + tail }];
  const show = () =>
    vi.stubGlobal("location", Object.assign(new URL(places[0]?.href ?? PLAY), { reload }));
  const write = (dropped: number) => (state: unknown, _: string, url: string) => {
    places.splice(0, dropped, { state, href: new URL(url, PLAY).href });
    show();
  };
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.stubGlobal("history", {
    get state() {
      return places[0]?.state;
    },
    pushState: write(0),
    replaceState: write(1),
    back() {
      places.shift();
      show();
      events.dispatchEvent(new Event("popstate"));
    },
  });
  show();
  const { worker, thread } = fakeWorker();
  worker.start();
  const shows = (tail: string) =>
    thread().answer(-1, { source: "link", summary: { game: "analysis", finished: false, tail } });
  return { worker, thread, reload, shows };
}

const tableThatSays = (reply: object) =>
  ({ ask: () => Promise.resolve(reply) }) as unknown as Session;

test.each([
  ["?analyse=1", true],
  ["?embed=1&amp;Analyse=1", true],
  ["#analyse=1", true],
  ["?players=A%26analyse%3D1&seed=7", false],
  ["?analytics=1", false],
])("%s is a board: %s", (tail, expected) => {
  expect(isBoard(new URL(tail, PLAY))).toBe(expected);
});

test("the address follows the board, and Back finds the table as it was", async () => {
  const { worker, thread, reload, shows } = tabAt("?embed=1&seed=7");
  const [table, page] = [readAddress(), new BoardPage(worker, true)];
  page.analyse(tableThatSays({ error: "Hints are off." }), 1);
  await Promise.resolve();
  expect(page.state.isShown).toBe(false);

  page.analyse(tableThatSays({ tail: "?analyse=1&dice=11111" }), 1);
  await Promise.resolve();
  expect(thread().requests.at(-1)).toMatchObject({ open: { link: "analyse=1&dice=11111" } });
  shows("?analyse=1&dice=21111");
  table.remember("another game", false);
  expect([location.search, page.isFromGame]).toEqual(["?embed=1&analyse=1&dice=21111", true]);

  history.back();
  expect([location.search, page.state.isShown]).toEqual(["?embed=1&seed=7", false]);
  expect(reload).not.toHaveBeenCalled();
});

test("after a reload on the board, Back loads the table", () => {
  const { worker, reload } = tabAt("");
  history.pushState({ isFromGame: true }, "", "?analyse=1");
  expect(new BoardPage(worker, false).state.isShown).toBe(true);
  history.back();
  expect(reload).toHaveBeenCalledOnce();
});
