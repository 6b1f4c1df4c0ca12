/** Shows a hand-in as a text code, to paste into any form. See "Text codes" in docs/formats.md. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Copyable } from "./controls";
import { useWords } from "./hooks";

/** Some forms cut a longer answer short. */
const SAFE_LENGTH = 4000;

/** Gzip in base 32, since text boxes may change anything but letters and digits, and even case. */
export async function codeFor(save: string): Promise<string> {
  // The indentation is removed as text, because parsing would round a long number.
  const json = new Response(save.replace(/\n\s*/g, "")).body;
  const packed = await new Response(json?.pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const bits = Array.from(new Uint8Array(packed), (byte) => byte.toString(2).padStart(8, "0"));
  const letters = bits
    .join("")
    .replace(/.{1,5}/g, (five) =>
      "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".charAt(parseInt(five.padEnd(5, "0"), 2)),
    );
  return `YAHTZEE1${letters}9END9`;
}

/** `save` is the JSON that the hand-in's file would hold. */
export function HandInCode({ save }: { save: string }) {
  const { t } = useWords();
  const [made, setMade] = useState({ save: "", code: "" });
  useLayoutEffect(() => {
    let isLatest = true;
    void codeFor(save).then((code) => isLatest && setMade({ save, code }));
    return () => void (isLatest = false);
  }, [save]);
  // The code of an earlier save must never be copied.
  const code = made.save === save ? made.code : "";
  return (
    <div class="hand-in-code">
      <Copyable label={t("Your code, to paste where your teacher asks")} text={code} rows={2} />
      {code.length > SAFE_LENGTH && (
        <small>
          {t("This code is too long for some forms. If you can, hand in the file too.")}
        </small>
      )}
    </div>
  );
}
