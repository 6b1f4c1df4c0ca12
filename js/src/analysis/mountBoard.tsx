/** Puts the analysis board on the play page. Its script downloads on first use. */

import { render } from "preact";
import { translator } from "../components/translator";
import type { Site } from "../runtime/generated";
import type { PythonWorker } from "../runtime/workerClient";
import { BoardPage } from "./boardPage";

/** Draws the board in place of `table` whenever the address is that of an analysis board. */
export function mountBoard(
  table: HTMLElement,
  worker: PythonWorker<Site>,
  hasTable: boolean,
): BoardPage {
  const page = new BoardPage(worker, hasTable);
  const { t } = translator(worker.site.placeholder._words);
  // A browser remembers a script that failed, so only a reload tries again.
  const failure = (
    <p role="alert">
      {t("Part of this page didn't download. Check your connection.")}{" "}
      <button onClick={() => location.reload()}>{t("Retry")}</button>
    </p>
  );
  let leave: (() => void) | null = null;
  const enter = () => {
    const focused = table.firstElementChild?.shadowRoot?.activeElement as HTMLElement | null;
    const frame = Object.assign(document.createElement("div"), { id: "board" });
    table.after(frame);
    document.body.classList.add("analysis");
    const drawn = import("./Analysis").then(
      ({ drawBoard }) => drawBoard(frame, page),
      () => render(failure, frame),
    );
    return () => {
      void drawn.then((unmount) => unmount?.());
      frame.remove();
      document.body.classList.remove("analysis");
      focused?.focus();
    };
  };
  const follow = () => {
    if (page.state.isShown) leave ??= enter();
    else {
      leave?.();
      leave = null;
    }
  };
  page.subscribe(follow);
  follow();
  return page;
}
