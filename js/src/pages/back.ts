/**
 * Makes the browser's Back close a panel, where it would have left the page.
 *
 * The first panel adds one entry to the tab's history, and the page stays on that entry. When Back
 * reaches the entry under it, we close the panel and return, or with no panel go on back. Removing
 * the entry as each panel closes would race with the address of a game that the panel had started.
 */

import { isBoard } from "../components/address";

/** `pair` is the same in our two entries, and distinguishes them from an earlier link's. */
type Marks = { pair?: number; isUnder?: boolean } | null;

const marks = () => history.state as Marks;
let pair = marks()?.pair;

/** Whether the tab is on one of the two entries, which may have different fragments. */
export const isPanelEntry = (): boolean => pair !== undefined && marks()?.pair === pair;

export function closePanelsOnBack(root: ShadowRoot): void {
  const panel = () => root.querySelector('.panel[data-closes="true"]');
  let isReturning = false;
  const addEntry = () => {
    if (isReturning || (isPanelEntry() && !marks()?.isUnder) || isBoard() || !panel()) return;
    pair = Date.now();
    history.replaceState({ ...marks(), pair, isUnder: true }, "");
    history.pushState({ ...marks(), isUnder: false }, "");
  };
  addEntry();
  new MutationObserver(addEntry).observe(root, { childList: true, subtree: true });
  addEventListener("popstate", () => {
    isReturning = false;
    if (!isPanelEntry() || !marks()?.isUnder) return;
    const open = panel();
    isReturning = !!open;
    history.go(open ? 1 : -1);
    open?.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  });
}
