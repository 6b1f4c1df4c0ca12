import type { Site } from "../runtime/generated";
import type { PythonWorker } from "../runtime/pythonWorker";
import { mount } from "../components/mount";
import { translator } from "../components/translator";
import { WordsContext } from "../components/words";
import { Analysis } from "./Analysis";
import css from "./analysis.css";
import { BoardPage } from "./boardPage";

/** Draws the board in the `table`'s place while the address is a board's. */
export function mountBoard(
  table: HTMLElement,
  worker: PythonWorker<Site>,
  hasTable: boolean,
): BoardPage {
  const page = new BoardPage(worker, hasTable);
  const frame = Object.assign(document.createElement("div"), { id: "board" });
  let leave: (() => void) | null = null;
  const enter = () => {
    const focused = table.firstElementChild?.shadowRoot?.activeElement as HTMLElement | null;
    table.after(frame);
    document.body.classList.add("analysis");
    const unmount = mount(
      frame,
      <WordsContext.Provider value={translator(worker.site.placeholder._words)}>
        <style>{css}</style>
        <Analysis page={page} />
      </WordsContext.Provider>,
    );
    return () => {
      unmount();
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
