/**
 * How a finished quiz leads on to the next part of a lesson. The quiz and a notebook's extension
 * are separate bundles, so they meet in the document.
 */

/** The attribute of an element around a quiz, if something follows that element. */
export const LEADS_ON = "data-leads-on";
/** The event that the quiz's Next button sends up to that element. */
export const ONWARD = "yahtzee-widget-onward";

/** Puts the focus on a part of a lesson, so that a screen reader and the Tab key go on from it. */
export function focusPart(part: HTMLElement): void {
  if (!part.hasAttribute("tabindex")) part.tabIndex = -1;
  part.focus({ preventScroll: true });
}
