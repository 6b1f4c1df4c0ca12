/** QR codes for links. This is a module of its own so that the widget's script leaves out `uqr`. */

import type { Ref } from "preact";
import { encode } from "uqr";
import { useWords } from "./hooks";

export interface Qr {
  /** The number of squares along a side, with the border. */
  size: number;
  /** The dark squares, as an SVG path. */
  path: string;
}

/** Returns null if the link is too long: a code holds at most 2,953 characters. */
export function qrOf(link: string): Qr | null {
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

export function QrImage({ code, svgRef }: { code: Qr; svgRef?: Ref<SVGSVGElement> }) {
  const { t } = useWords();
  const viewBox = `0 0 ${code.size} ${code.size}`;
  return (
    <svg class="code" role="img" aria-label={t("QR code")} viewBox={viewBox} ref={svgRef}>
      <path d={code.path} shape-rendering="crispEdges" />
    </svg>
  );
}
