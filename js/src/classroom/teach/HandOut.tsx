/** The ways to give work to a class: a link, HTML to embed, and a QR code. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Copyable } from "../../components/controls";
import { useWords } from "../../components/hooks";
import { Problem } from "../../components/Panel";
import { QrImage, qrOf, type Qr } from "../../components/qr";
import type { Answer } from "../../runtime/workerClient";

interface Props {
  /** Null while Python is making the link. */
  answer: Answer | null;
  /** More buttons, to go after Copy link. */
  children?: ComponentChildren;
}

export function HandOut({ answer, children }: Props) {
  const { t } = useWords();
  const handout = answer?.handout;
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState({ link: "", words: "" });
  const copy = async (link: string) => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied({ link, words: t("Copied") });
    } catch {
      field.current?.select();
      setCopied({ link, words: t("Selected: now copy it") });
    }
  };
  return (
    <section class="hand-out" aria-label={t("Give it to your class")}>
      <h2>{t("Give it to your class")}</h2>
      <Problem text={answer?.error} />
      {!answer && <p>{t("Making the link…")}</p>}
      {handout && (
        <>
          {handout.left_out.length > 0 && (
            <div class="notice" role="status">
              {handout.left_out.map((why) => (
                <p>{why}</p>
              ))}
            </div>
          )}
          {handout.note && (
            <p class="notice calm" role="status">
              {handout.note}
            </p>
          )}
          <div class="items">
            <Button label={t("Copy link")} isPrimary onClick={() => void copy(handout.link)} />
            {children}
            <QrButton link={handout.link} />
            <a class="plain" href={handout.link} target="_blank" rel="noopener">
              {t("Try the link")}
            </a>
          </div>
          <b aria-live="polite">{copied.link === handout.link && copied.words}</b>
          <div class="copyable">
            <label>
              {t("Link")}
              <textarea ref={field} readOnly rows={2} value={handout.link} />
            </label>
          </div>
          <details>
            <summary>{t("Put it in a page of your course")}</summary>
            <Copyable label={t("HTML, for a page of your course")} text={handout.frame} rows={2} />
          </details>
        </>
      )}
    </section>
  );
}

/** With more squares along a side, a phone at the back of a classroom can't read the code. */
const DENSE_QR_SIZE = 100;

/** A button that fills the screen with a link's QR code. */
function QrButton({ link }: { link: string }) {
  const { t } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const [code, setCode] = useState<Qr | null>(null);
  const show = () => {
    setCode(qrOf(link));
    dialog.current?.showModal();
  };
  return (
    <>
      <button class="plain" onClick={show}>
        {t("QR code")}
      </button>
      <dialog class="qr" ref={dialog} aria-label={t("QR code")}>
        {code && <QrImage code={code} />}
        <div>
          {!code && <p>{t("This link is too long for a QR code. Send it, or split the quiz.")}</p>}
          {code && code.size > DENSE_QR_SIZE && (
            <p>{t("This code has very small squares. Pupils may need to come close.")}</p>
          )}
          <button class="plain" onClick={() => dialog.current?.close()}>
            {t("Close")}
          </button>
        </div>
      </dialog>
    </>
  );
}
