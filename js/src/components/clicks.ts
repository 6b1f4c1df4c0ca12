const DOUBLE_TAP_MS = 300;
const SAME_SPOT_PX = 12;

/**
 * Makes a double click count once on any control marked `data-once`.
 *
 * Python often answers between the two clicks, so to it the second looks like a new decision.
 */
export function guardDoubleClicks(root: ShadowRoot, signal: AbortSignal): void {
  let touching = false;
  let last = { control: null as Element | null, x: NaN, y: NaN, time: -Infinity };

  const onPointerDown = (event: Event) => {
    touching = (event as PointerEvent).pointerType === "touch";
  };
  const onClick = (event: Event) => {
    const { clientX: x, clientY: y, timeStamp: time, detail } = event as MouseEvent;
    if (detail === 0) return; // From the keyboard.
    const control = (event.target as Element).closest("button");
    // Safari counts no taps; Android counts quick taps on neighbouring dice as one double tap.
    const soon = detail > 1 || (touching && time - last.time < DOUBLE_TAP_MS);
    const same = control === last.control || Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
    last = { control, x, y, time };
    if (soon && same && control?.hasAttribute("data-once")) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  root.addEventListener("pointerdown", onPointerDown, { capture: true, signal });
  root.addEventListener("click", onClick, { capture: true, signal });
}
