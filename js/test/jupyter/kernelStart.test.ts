import { gzipSync, strToU8, zipSync } from "fflate";
import { afterEach, expect, test, vi } from "vitest";
import { SnapshotStore } from "../../src/compat/pyodide";
import { downloadFiles } from "../../src/jupyter/site/packages";
import { onceQuiet, QUIET_MS } from "../../src/jupyter/site/quiet";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the next start is prepared once, when the kernel has answered and gone quiet", () => {
  vi.useFakeTimers();
  const [worker, prepare] = [new EventTarget(), vi.fn()];
  const hear = (data: object, wait: number) => {
    worker.dispatchEvent(new MessageEvent("message", { data }));
    vi.advanceTimersByTime(wait);
    return prepare.mock.calls.length;
  };
  onceQuiet(worker, prepare);
  expect(hear({ yahtzeePython: "started" }, 10 * QUIET_MS)).toBe(0);
  expect(hear({ id: "1" }, QUIET_MS - 1)).toBe(0);
  expect(hear({ _kernelMessage: {} }, QUIET_MS - 1)).toBe(0);
  expect(hear({ id: "2" }, QUIET_MS)).toBe(1);
  expect(hear({ id: "3" }, QUIET_MS)).toBe(1);
});

test("packages are unpacked, unless they were cut short or replaced by a page", async () => {
  const files = { "dice/__init__.py": strToU8("FACES = 6") };
  const whole = gzipSync(zipSync(files, { level: 0 }));
  const download = (data: Uint8Array) => {
    vi.stubGlobal("fetch", () => Promise.resolve(new Response(data.slice())));
    return downloadFiles("packages.bin");
  };
  expect(await download(whole)).toEqual(files);
  await expect(download(whole.subarray(0, 40))).rejects.toThrow();
  await expect(download(strToU8("<p>Blocked by your school"))).rejects.toThrow();
});

test("only one of two tabs takes a snapshot, and none is wanted without storage", async () => {
  const store = new SnapshotStore("lite/", "python.js");
  expect([await store.isWanted(), await store.claim()]).toEqual([false, null]);

  let stored: Response | undefined;
  const match = () => Promise.resolve(stored?.clone());
  const put = (_: string, response: Response) => void (stored = response);
  const remove = () => {
    const wasThere = !!stored;
    stored = undefined;
    return Promise.resolve(wasThere);
  };
  vi.stubGlobal("caches", { match, open: () => ({ put }), delete: remove });
  const memory = Uint8Array.of(1, 2, 3);
  await store.write(memory);
  expect(await store.isWanted()).toBe(false);
  const taken = await Promise.all([store.claim(), store.claim()]);
  expect(taken.filter(Boolean)).toEqual([memory]);
  expect(await store.isWanted()).toBe(true);
});
