/** The page's one reviewer, which shares Python with the table and gives way to it. */

import { Python } from "../../runtime/python";
import type { PlayPage } from "../../pages/play/playPage";
import { Reviewer } from "./reviewer";

/** Longer than most people think between two taps of one turn. */
const QUIET_MS = 5000;

const reviewers = new WeakMap<PlayPage, Reviewer>();

export function reviewerOf(page: PlayPage): Reviewer {
  const known = reviewers.get(page);
  if (known) return known;
  let touched = 0;
  // A press comes well before its click, so that a review in hand is done by then.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (touched = Date.now()), { capture: true, passive: true });
  }
  // So does a move, as while the bots play.
  page.model.on("change:_state", () => (touched = Date.now()));
  const lull = async () => {
    while (!reviewer.isWatched && Date.now() - touched < QUIET_MS) {
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  };
  const python = new Python(page.worker, page.words.language);
  const reviewer: Reviewer = new Reviewer(
    page.worker.site.insights,
    page.autosave.storage,
    (asked) => python.ask(asked),
    lull,
  );
  reviewers.set(page, reviewer);
  return reviewer;
}
