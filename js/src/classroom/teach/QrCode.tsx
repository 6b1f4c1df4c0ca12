import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { useWords } from "../../components/words";

/** From about here on, a phone at the back of a room can't tell the squares apart. */
const DENSE = 100;

export function qrPath(link: string): { size: number; path: string } | null {
  try {
    const { size, data } = encode(link, { ecc: "L", border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: squares.join("") };
  } catch {
    return null; // A code holds 2,953 characters at most.
  }
}

/** A button that fills the screen with a link's code. */
export function QrCode({ link }: { link: string }) {
  const { t } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const [code, setCode] = useState<ReturnType<typeof qrPath>>(null);
  const show = () => {
    setCode(qrPath(link));
    dialog.current?.showModal();
  };
  return (
    <>
      <button class="plain" onClick={show}>
        {t("QR code")}
      </button>
      <dialog class="qr" ref={dialog} aria-label={t("QR code")}>
        {code && (
          <svg role="img" aria-label={t("QR code")} viewBox={`0 0 ${code.size} ${code.size}`}>
            <path d={code.path} shape-rendering="crispEdges" />
          </svg>
        )}
        <div>
          {!code && <p>{t("This link is too long for a QR code. Send it, or split the quiz.")}</p>}
          {code && code.size > DENSE && (
            <p>{t("This code is dense. Pupils may need to come close.")}</p>
          )}
          <button class="plain" onClick={() => dialog.current?.close()}>
            {t("Close")}
          </button>
        </div>
      </dialog>
    </>
  );
}
