/** Finds a moment for work that mustn't delay a notebook's first run. */

export const QUIET_MS = 400;

/** Calls `then` once, when a kernel's worker has answered a request and has since gone quiet. */
export function onceQuiet(worker: EventTarget, then: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hear = (event: Event) => {
    // Only an answer has an id, and the first says that the kernel is ready.
    const { data } = event as MessageEvent<{ id?: string } | null>;
    if (timer === undefined && !data?.id) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      worker.removeEventListener("message", hear);
      then();
    }, QUIET_MS);
  };
  worker.addEventListener("message", hear);
}
