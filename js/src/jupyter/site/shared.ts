/** What the separate bundles of a JupyterLite page share: events, messages, words and a footer. */

import type { Words } from "../../runtime/generated";

/** The window event by which the extension tells boot.ts that JupyterLite has started. */
export const APP_STARTED = "yahtzee-app-started";

/** The name given to a kernel's worker if its notebook will import our package. */
export const WITH_TABLES = "yahtzee-lesson";

/** The name given to the worker that prepares the next kernel's start. */
export const NEXT_START = "yahtzee-next-start";

/** A message from the kernel's worker. */
export interface PythonReport {
  yahtzeePython: "started" | "failed";
}

/** A message from the kernel's worker: it left some output out, or is about to ask for input. */
export interface OutputReport {
  yahtzeeOutput: "cut" | "input";
}

/** The window event by which boot.ts tells the extension that output was left out. */
export const OUTPUT_CUT = "yahtzee-output-cut";

const WORDS = Symbol.for("yahtzee-widget.words");

/** boot.ts leaves the page's words here for the extension. They are null for English. */
const shared = globalThis as { [WORDS]?: Promise<Words | null> };
export const pageWords = () => shared[WORDS];
export const shareWords = (words: Promise<Words | null>) => void (shared[WORDS] = words);

const ID = "yahtzee-footer";

/** The strip under JupyterLite that holds our notices. Call this once the page has a body. */
export function footer(): HTMLElement {
  const found = document.getElementById(ID);
  if (found) return found;
  const node = Object.assign(document.createElement("div"), { id: ID });
  new ResizeObserver(() => {
    document.body.style.setProperty("--yahtzee-footer", `${node.offsetHeight}px`);
    dispatchEvent(new Event("resize")); // JupyterLite lays out its panels only on this event.
  }).observe(node);
  return document.body.appendChild(node);
}
