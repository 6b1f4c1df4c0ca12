/** A link or a result to pass on: by the device's share sheet where there is one, or by copying. */

import { Button, Copyable } from "../components/controls";
import { useWords } from "../components/hooks";

/* eslint-disable browsers/too-new -- The share sheet is looked for before use. */

export function Shareable({ label, text, rows }: { label: string; text: string; rows: number }) {
  const { t } = useWords();
  const content = /^https?:\S+$/.test(text) ? { url: text } : { text };
  // Plain HTTP has no share sheet, and a frame may not be allowed one.
  const canShare = "canShare" in navigator && navigator.canShare(content);
  // Closing the sheet without choosing rejects too. Copy is at hand either way.
  const share = () => void navigator.share(content).catch(() => undefined);
  return (
    <>
      {canShare && <Button label={t("Share")} isPrimary onClick={share} />}
      <Copyable {...{ label, text, rows }} />
    </>
  );
}
