import { useState } from "preact/hooks";
import { printPage, saveAs } from "../../components/files";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import type { PanelProps } from "./props";

export function Print({ session, notice, onClose }: PanelProps) {
  const { t } = useWords();
  const [blank, setBlank] = useState(false);
  const withPage = (use: (html: string) => void) => () =>
    void session
      .ask({ type: "score_sheet", blank })
      .then((reply) => reply?.file && use(reply.file));
  const footer = (
    <>
      {notice}
      <button
        class="primary"
        data-once
        data-main
        onClick={withPage((html) => printPage(html, t("Score sheet")))}
      >
        {t("Print")}
      </button>
      <button
        class="plain"
        data-once
        onClick={withPage((html) => saveAs("score-sheet", "html", html))}
      >
        {t("Download")}
      </button>
    </>
  );
  return (
    <Panel title={t("Score sheet")} footer={footer} onClose={onClose}>
      <p>{t("One page of A4 or Letter, with this game's scores so far.")}</p>
      <label class="option">
        <input type="checkbox" checked={blank} onChange={() => setBlank(!blank)} />
        {t("Leave it blank")}
      </label>
    </Panel>
  );
}
