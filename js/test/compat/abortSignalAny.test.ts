import { expect, test } from "vitest";
import { any } from "../../src/compat/anywidget";

test("it aborts with the first signal that does, and keeps that reason", () => {
  const [first, second] = [new AbortController(), new AbortController()];
  const combined = any([first.signal, second.signal]);
  expect(combined.aborted).toBe(false);
  second.abort("second");
  first.abort("first");
  expect(combined.reason).toBe("second");
});

test("it starts aborted if a signal already is", () => {
  expect(any([new AbortController().signal, AbortSignal.abort("early")]).reason).toBe("early");
});
