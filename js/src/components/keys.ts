import { isNotebookShortcut } from "./shortcuts";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** A key presses the control that has it in `aria-keyshortcuts`. The arrows move the focus. */
export function onTableKey(event: KeyboardEvent): void {
  const table = event.currentTarget as HTMLElement;
  const from = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || isNotebookShortcut(event)) return;
  if (from instanceof HTMLInputElement) return;
  // By place as well as by letter, for keyboards whose top row or alphabet differs.
  const key = /^[a-z\d]$/i.test(event.key) ? event.key : event.code.replace(/^(Digit|Key)/, "");
  const control = table.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}" i]`);
  if (event.key in STEPS) {
    nextControl(event.key, from, table)?.focus();
  } else if (control) {
    if (!event.repeat) control.click();
  } else if (!(event.key === "Enter" && event.repeat)) {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

/** Up and down go through the open boxes or cards, column by column. Sideways changes column. */
function nextControl(key: string, from: HTMLElement, table: HTMLElement): HTMLElement | undefined {
  const all = (selector: string) => [...table.querySelectorAll<HTMLElement>(selector)];
  const step = STEPS[key] ?? 1;
  const sideways = key === "ArrowLeft" || key === "ArrowRight";
  const ring = sideways ? all("button.die") : [];
  if (ring.includes(from)) return ring.at((ring.indexOf(from) + step) % ring.length);

  const left = (control: HTMLElement) => Math.round(control.getBoundingClientRect().left);
  const top = (control: HTMLElement) => control.getBoundingClientRect().top;
  const targets = all("[data-target]").sort((a, b) => left(a) - left(b) || top(a) - top(b));
  const open = targets.filter((target) => target.getAttribute("aria-disabled") !== "true");
  const stops = open.length ? open : targets;
  if (!targets.includes(from)) return stops.at(step > 0 ? 0 : -1);
  const onward = (candidates: HTMLElement[], isAhead: (stop: HTMLElement) => boolean) => {
    const ahead = candidates.filter(isAhead);
    return (ahead.length ? ahead : candidates).at(step > 0 ? 0 : -1);
  };
  const across = stops.filter((stop) => left(stop) !== left(from));
  const column = sideways && onward(across, (stop) => (left(stop) - left(from)) * step > 0);
  if (column) {
    const distance = (stop: HTMLElement) => Math.abs(top(stop) - top(from));
    const beside = across.filter((stop) => left(stop) === left(column));
    return beside.sort((a, b) => distance(a) - distance(b))[0];
  }
  return onward(stops, (stop) => (targets.indexOf(stop) - targets.indexOf(from)) * step > 0);
}
