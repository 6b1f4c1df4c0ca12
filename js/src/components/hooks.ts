import type { RefObject } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";

interface Source<State> {
  state: State;
  subscribe(listener: () => void): () => void;
}

/** A function that draws the component again. */
export function useRedraw(): () => void {
  return useReducer((count: number) => count + 1, 0)[1] as () => void;
}

/** A source's state, drawn again whenever it changes. */
export function useSource<State>(source: Source<State>): State {
  const redraw = useRedraw();
  useLayoutEffect(() => source.subscribe(redraw), [source]);
  return source.state;
}

/** A channel's traits, drawn again whenever they change. */
export function useTraits<Traits>(
  channel: { traits: Traits } & Pick<Source<unknown>, "subscribe">,
): Traits {
  const redraw = useRedraw();
  useLayoutEffect(() => channel.subscribe(redraw), [channel]);
  return channel.traits;
}

/** State that lapses as soon as the game moves on. */
export function useUntilNextMove<T>(revision: number): [T | null, (value: T | null) => void] {
  const [kept, keep] = useState<{ revision: number; value: T | null } | null>(null);
  // The setter may be called from a part that was drawn at an earlier revision.
  const latest = useRef(revision);
  latest.current = revision;
  const value = kept?.revision === revision ? kept.value : null;
  return [value, (next) => keep({ revision: latest.current, value: next })];
}

/** When a redraw removes the focused control, hands the focus to the main one that is left. */
export function useKeptFocus(within: RefObject<HTMLElement | null>): void {
  const focused = () => (within.current?.getRootNode() as ShadowRoot | undefined)?.activeElement;
  const before = focused();
  useLayoutEffect(() => {
    if (before && (!focused() || focused()?.closest("[inert], [hidden], :disabled"))) {
      const controls = (selector: string) => [
        ...(within.current?.querySelectorAll<HTMLElement>(selector) ?? []),
      ];
      [...controls("[data-main]"), ...controls("button")]
        .find((control) => !control.closest("[inert], :disabled"))
        ?.focus({ preventScroll: true });
    }
  });
}
