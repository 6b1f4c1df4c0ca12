import type { Session } from "./session";
import { isNotebookShortcut } from "./shortcuts";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** 1 to 5 hold, R rolls, and the arrows move the focus. Enter presses the focused button. */
export function onTableKey(event: KeyboardEvent, table: HTMLElement, session: Session): void {
  if (event.ctrlKey || event.metaKey || event.altKey || isNotebookShortcut(event)) return;
  // By place as well as by letter, for keyboards whose top row or alphabet differs.
  const digit = /^(?:Digit)?([1-5])$/.exec(/^\d$/.test(event.key) ? event.key : event.code);
  const isR = /^[a-z]$/i.test(event.key) ? /r/i.test(event.key) : event.code === "KeyR";
  if (event.key in STEPS) {
    nextControl(event.key, event.target as HTMLElement, table)?.focus();
  } else if (digit) {
    if (!event.repeat) session.toggleHold(Number(digit[1]) - 1);
  } else if (isR) {
    if (!event.repeat) void session.ask({ type: "roll" });
  } else if (!(event.key === "Enter" && event.repeat)) {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

function nextControl(key: string, from: HTMLElement, table: HTMLElement): HTMLElement | undefined {
  const all = (selector: string) => [...table.querySelectorAll<HTMLElement>(selector)];
  const step = STEPS[key] ?? 1;
  const sideways = key === "ArrowLeft" || key === "ArrowRight";
  const dice = all("button.die");
  if (sideways && dice.includes(from)) return dice.at((dice.indexOf(from) + step) % dice.length);

  const boxes = all(".box");
  const open = all('.box[aria-disabled="false"]');
  const stops = open.length ? open : boxes;
  if (!boxes.includes(from)) return stops.at(step > 0 ? 0 : -1);
  const across = stops.filter((box) => box.parentElement !== from.parentElement);
  if (sideways && across.length) {
    const distance = (box: HTMLElement) => Math.abs(box.offsetTop - from.offsetTop);
    return across.sort((a, b) => distance(a) - distance(b))[0];
  }
  const ahead = stops.filter((box) => (boxes.indexOf(box) - boxes.indexOf(from)) * step > 0);
  return (ahead.length ? ahead : stops).at(step > 0 ? 0 : -1);
}
