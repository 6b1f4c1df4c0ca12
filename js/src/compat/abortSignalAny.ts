/**
 * Fault: anywidget calls `AbortSignal.any` to draw any view, so without it every table is an error.
 * It may do so before it has loaded the widget's module, which is why jupyter/extension.ts runs
 * this too. In a host without that extension, only the first table's cell must be run again.
 *
 * Seen in: anywidget 0.11.0.
 * Can go: when the oldest browsers are Chrome 116, Firefox 124 and Safari 17.4.
 */
export function provideAbortSignalAny(): void {
  if (!("any" in AbortSignal)) Object.assign(AbortSignal, { any });
}

export function any(signals: Iterable<AbortSignal>): AbortSignal {
  const combined = new AbortController();
  for (const signal of signals) {
    const follow = () => combined.abort(signal.reason);
    if (signal.aborted) follow();
    else signal.addEventListener("abort", follow, { signal: combined.signal });
  }
  return combined.signal;
}
