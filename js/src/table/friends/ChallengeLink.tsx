import { useMemo, useState } from "preact/hooks";
import { Copyable } from "../../components/Copyable";
import { useWords } from "../../components/words";
import { qrPath } from "../../classroom/teach/QrCode";

/** A link to copy, and its QR code for a friend in the same room. */
export function ChallengeLink({ label, link }: { label: string; link: string }) {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  const code = useMemo(() => (isOpen ? qrPath(link) : null), [isOpen, link]);
  return (
    <>
      <Copyable label={label} text={link} rows={2} />
      <button class="plain" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t("QR code")}
      </button>
      {code && (
        <svg
          class="code"
          role="img"
          aria-label={t("QR code")}
          viewBox={`0 0 ${code.size} ${code.size}`}
          ref={reveal}
        >
          <path d={code.path} shape-rendering="crispEdges" />
        </svg>
      )}
    </>
  );
}

const reveal = (code: Element | null) => code?.scrollIntoView({ block: "nearest" });
