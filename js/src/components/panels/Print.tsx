import { useState } from "preact/hooks";
import { printPage, saveAs } from "../../files";
import { Panel, type PanelProps } from "./Panel";

export function Print({ session, notice, onClose }: PanelProps) {
  const [blank, setBlank] = useState(false);
  const withPage = (use: (html: string) => void) => () =>
    void session
      .ask({ type: "score_sheet", blank })
      .then((reply) => reply?.file && use(reply.file));
  const footer = (
    <>
      {notice}
      <button class="primary" data-once data-main onClick={withPage(printPage)}>
        Print
      </button>
      <button
        class="plain"
        data-once
        onClick={withPage((html) => saveAs("score-sheet", "html", html))}
      >
        Download
      </button>
    </>
  );
  return (
    <Panel title="Score sheet" footer={footer} onClose={onClose}>
      <p>One page of A4 or Letter, with this game's scores so far.</p>
      <label class="option">
        <input type="checkbox" checked={blank} onChange={() => setBlank(!blank)} />
        Leave it blank
      </label>
    </Panel>
  );
}
