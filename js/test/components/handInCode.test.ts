import { expect, test } from "vitest";
import { codeFor } from "../../src/components/HandInCode";

function unpacked(code: string): Promise<string> {
  const bits = code
    .slice("YAHTZEE1".length, -"9END9".length)
    .replace(/./g, (letter) =>
      "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(letter).toString(2).padStart(5, "0"),
    );
  const bytes = Uint8Array.from(bits.match(/.{8}/g) ?? [], (byte) => parseInt(byte, 2));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).text();
}

test("a code is only letters and digits, and keeps everything but the indentation", async () => {
  const code = await codeFor('{\n "pupil": "Zoé  🎲\\n x",\n "seed": 18446744073709551615\n}\n');
  expect(code).toMatch(/^YAHTZEE1D6FQQ[A-Z2-7]+9END9$/);
  expect(await unpacked(code)).toBe('{"pupil": "Zoé  🎲\\n x","seed": 18446744073709551615}');
});
