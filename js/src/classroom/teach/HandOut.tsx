import type { ComponentChildren } from "preact";
import { Copyable } from "../../components/Copyable";
import { useWords } from "../../components/words";
import { Problem } from "./fields";
import type { Answer } from "../../runtime/python";
import { QrCode } from "./QrCode";

/** Every way to get some work to a class. */
export function HandOut({
  answer,
  children,
}: {
  answer: Answer | null;
  children?: ComponentChildren;
}) {
  const { t } = useWords();
  const handout = answer?.handout;
  return (
    <section class="hand-out" aria-label={t("Give it to your class")}>
      <h2>{t("Give it to your class")}</h2>
      <Problem text={answer?.error} />
      {!answer && <p>{t("Making the link…")}</p>}
      {handout && (
        <>
          <Copyable label={t("Link")} text={handout.link} rows={2} />
          <Copyable label={t("HTML, for a page of your course")} text={handout.frame} rows={2} />
          <div class="items">
            <QrCode link={handout.link} />
            <a class="plain" href={handout.link} target="_blank" rel="noopener">
              {t("Try the link")}
            </a>
            {children}
          </div>
        </>
      )}
    </section>
  );
}
