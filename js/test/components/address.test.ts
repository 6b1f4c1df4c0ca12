import { afterEach, expect, test, vi } from "vitest";
import { readAddress } from "../../src/components/address";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["?embed=1&seed=7", true, "seed=7"],
  ["?embed", true, ""],
  ["?seed=7&embed=1).", true, "seed=7"],
  ["?seed=7&embed=0.", false, "seed=7"],
  ["?seed=7&amp;embed=1", true, "seed=7"],
  // Python refuses these damaged links, so they must reach it whole.
  ["?embed%3D1%26seed%3D7", false, "embed%3D1%26seed%3D7"],
  ["?embed=1%23quiz=abc", false, "embed=1%23quiz=abc"],
  ["?players=A%26embed%3D1&seed=7", false, "players=A%26embed%3D1&seed=7"],
  ["?embedded=1", false, "embedded=1"],
])("%s", (tail, isEmbedded, link) => {
  vi.stubGlobal("location", new URL(tail, "https://example.org/play/"));
  expect(readAddress()).toMatchObject({ isEmbedded, link });
});

test.each([
  ["?show=dice&seed=7", "dice", "seed=7"],
  ["?seed=7&show=Pad.", "pad", "seed=7"],
  ["?show=all", undefined, ""],
  ["?show=dize", undefined, "show=dize"],
])("%s", (tail, part, link) => {
  vi.stubGlobal("location", new URL(tail, "https://example.org/play/"));
  expect(readAddress()).toMatchObject({ part, link });
});
