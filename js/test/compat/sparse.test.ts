import { expect, test } from "vitest";
import { withoutZeros, withZeros } from "../../src/compat/pyodide";

test.each([
  [0, []],
  [10_000, []],
  [10_000, [9999]],
  [20_480, [0, 4095, 8192, 20_479]],
])("%i bytes with ones at %j come back the same", (length, ones) => {
  const whole = new Uint8Array(length);
  for (const place of ones) whole[place] = 1;
  const sparse = withoutZeros(whole);
  expect(withZeros(sparse)).toEqual(whole);
  expect(sparse.length).toBeLessThan(10 + 4096 * ones.length);
});
