/** The ways to give work to a class: a link, HTML to embed, and a QR code. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Copyable, useCopying } from "../../components/controls";
import { useWords } from "../../components/hooks";
import { Problem } from "../../components/Panel";
import { QrImage } from "../../components/qr";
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
  const { field, copy, outcome } = useCopying(handout?.link ?? "");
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
            <Button label={t("Copy link")} isPrimary onClick={copy} />
            {children}
            <QrButton link={handout.link} />
            <a class="plain" href={handout.link} target="_blank" rel="noopener">
              {t("Try the link")}
            </a>
          </div>
          <b aria-live="polite">{outcome}</b>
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

/** A button that fills the screen with a link's QR code. */
function QrButton({ link }: { link: string }) {
  const { t } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const [wasShown, setShown] = useState(false);
  const show = () => {
    setShown(true);
    dialog.current?.showModal();
  };
  return (
    <>
      <button class="plain" onClick={show}>
        {t("QR code")}
      </button>
      <dialog class="qr" ref={dialog} aria-label={t("QR code")}>
        {wasShown && <QrImage link={link} />}
        <button class="plain" onClick={() => dialog.current?.close()}>
          {t("Close")}
        </button>
      </dialog>
    </>
  );
}
