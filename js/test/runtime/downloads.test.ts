import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { translator } from "../../src/components/translator";
import { failureText } from "../../src/components/Loading";
import { download, type FailureError } from "../../src/runtime/loader";

const FILES = [{ url: "runtime/python.zip", bytes: 4 }];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.unstubAllGlobals());

test("a whole file is counted, and can still be read", async () => {
  vi.stubGlobal("fetch", () => Promise.resolve(new Response("four")));
  const onProgress = vi.fn();
  const { responses, done } = download(FILES, false, onProgress);
  await done;
  expect(onProgress).toHaveBeenLastCalledWith(1);
  expect(await (await responses.get("runtime/python.zip"))?.text()).toBe("four");
});

test.each<[string, () => Promise<unknown>]>([
  ["no connection", () => Promise.reject(new TypeError())],
  ["the server answered 404", () => Promise.resolve(new Response("", { status: 404 }))],
  ["it was cut short or blocked", () => Promise.resolve(new Response("Blocked"))],
  ["the connection stopped", () => new Promise(() => undefined)],
])("a failure names the file and says: %s", async (why, fetch) => {
  vi.stubGlobal("fetch", fetch);
  const text = download(FILES, false, vi.fn()).done.catch((error: unknown) =>
    failureText((error as FailureError).failure, translator()),
  );
  await vi.advanceTimersByTimeAsync(31_000);
  expect(await text).toBe(`python.zip didn't download: ${why}.`);
});
