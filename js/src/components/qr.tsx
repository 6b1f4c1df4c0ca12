/** QR codes for links. */

import type { Ref } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useWords } from "./hooks";
import { Alert } from "./Panel";

/** With more squares along a side, a phone at the back of a classroom can't read the code. */
const DENSE_SIZE = 100;

type Encode = typeof import("./qrEncoder").encode;

interface Qr {
  /** The number of squares along a side, with the border. */
  size: number;
  /** The dark squares, as an SVG path. */
  path: string;
}

/** Returns null if the link is too long: a code holds at most 2,953 characters. */
function qrOf(link: string, encode: Encode): Qr | null {
  try {
    const { size, data } = encode(link, { ecc: "L", border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: squares.join("") };
  } catch {
    return null;
  }
}

export function QrImage({ link, svgRef }: { link: string; svgRef?: Ref<SVGSVGElement> }) {
  const { t } = useWords();
  const [encoder, setEncoder] = useState<{ encode?: Encode }>();
  useEffect(() => void import("./qrEncoder").then(setEncoder, () => setEncoder({})), []);
  const code = useMemo(() => encoder?.encode && qrOf(link, encoder.encode), [encoder, link]);
  if (!encoder) return null;
  if (!encoder.encode)
    return <Alert text={t("Part of this page didn't download. Check your connection.")} />;
  if (!code) return <p>{t("This link is too long for a QR code. Send the link itself.")}</p>;
  const viewBox = `0 0 ${code.size} ${code.size}`;
  return (
    <>
      <svg class="code" role="img" aria-label={t("QR code")} viewBox={viewBox} ref={svgRef}>
        <path d={code.path} shape-rendering="crispEdges" />
      </svg>
      {code.size > DENSE_SIZE && <p>{t("This code has very small squares. Scan it close up.")}</p>}
    </>
  );
}
