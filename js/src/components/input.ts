/** Keyboard and pointer handling for a table: shortcuts, arrow keys and double clicks. */

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** Clicks the control that lists the key in `aria-keyshortcuts`. The arrow keys move the focus. */
export function onTableKey(event: KeyboardEvent): void {
  const table = event.currentTarget as HTMLElement;
  const from = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || isNotebookShortcut(event)) return;
  if (from instanceof HTMLInputElement) return;
  // Falls back on the key's physical position, for keyboards with another top row or alphabet.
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

/**
 * The control that an arrow key leads to. Up and down step through the open boxes or cards, column
 * by column. Left and right step through the dice, or change column.
 */
function nextControl(key: string, from: HTMLElement, table: HTMLElement): HTMLElement | undefined {
  const all = (selector: string) => [...table.querySelectorAll<HTMLElement>(selector)];
  const step = STEPS[key] ?? 1;
  const sideways = key === "ArrowLeft" || key === "ArrowRight";
  const dice = sideways ? all("button.die") : [];
  if (dice.includes(from)) return dice.at((dice.indexOf(from) + step) % dice.length);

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

const SUPPRESS = "data-lm-suppress-shortcuts";

/** Whether the key saves the notebook or runs the cell. Those work wherever the focus is. */
function isNotebookShortcut(event: KeyboardEvent): boolean {
  const command = event.ctrlKey || event.metaKey;
  return event.key === "Enter" ? command || event.shiftKey : command && event.key === "s";
}

/** Stops JupyterLab from acting on keys pressed in the table, where R would make the cell raw. */
export function claimKeys(host: HTMLElement, signal: AbortSignal): void {
  host.toggleAttribute(SUPPRESS, true);
  window.addEventListener(
    "keydown",
    (event) => host.toggleAttribute(SUPPRESS, !isNotebookShortcut(event)),
    { capture: true, signal },
  );
}

const DOUBLE_TAP_MS = 300;
const SAME_SPOT_PX = 12;

/**
 * Makes a double click count once on any control marked `data-once`.
 *
 * Python often answers between the two clicks, and would then take the second for a new move.
 */
export function guardDoubleClicks(root: ShadowRoot, signal: AbortSignal): void {
  let isTouch = false;
  let last = { control: null as Element | null, x: NaN, y: NaN, time: -Infinity };

  const onPointerDown = (event: Event) => {
    isTouch = (event as PointerEvent).pointerType === "touch";
  };
  const onClick = (event: Event) => {
    const { clientX: x, clientY: y, timeStamp: time, detail } = event as MouseEvent;
    if (detail === 0) return; // The click came from the keyboard.
    const control = (event.target as Element).closest("button");
    // Safari doesn't count taps in `detail`, and Android counts quick taps on neighbouring dice as
    // one double tap. So both the time and the position are checked.
    const isSoon = detail > 1 || (isTouch && time - last.time < DOUBLE_TAP_MS);
    const isSameSpot =
      control === last.control || Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
    last = { control, x, y, time };
    if (isSoon && isSameSpot && control?.hasAttribute("data-once")) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  root.addEventListener("pointerdown", onPointerDown, { capture: true, signal });
  root.addEventListener("click", onClick, { capture: true, signal });
}
