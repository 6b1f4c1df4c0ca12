/** How the separate scripts of a JupyterLite page tell site/boot.ts how the start is going. */

import type { Words } from "../../runtime/generated";

/** An event on the window, from the extension. */
export const APP_STARTED = "yahtzee-app-started";

/** The name of a worker whose notebook is going to import our package. */
export const WITH_TABLES = "yahtzee-lesson";

/** A message from the kernel's worker. */
export interface PythonReport {
  yahtzeePython: "started" | "failed";
}

/** From the kernel's worker too: it left some output out, or is about to ask for input. */
export interface OutputReport {
  yahtzeeOutput: "cut" | "input";
}

/** An event on the window, from site/boot.ts. */
export const OUTPUT_CUT = "yahtzee-output-cut";

const WORDS = Symbol.for("yahtzee-widget.words");

/** From site/boot.ts to the extension: the page's words, or null for English. */
const shared = globalThis as { [WORDS]?: Promise<Words | null> };
export const pageWords = () => shared[WORDS];
export const shareWords = (words: Promise<Words | null>) => void (shared[WORDS] = words);
