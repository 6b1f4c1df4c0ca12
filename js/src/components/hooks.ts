/** The Preact hooks that every screen shares. */

import { createContext } from "preact";
import { useContext, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { translator, type Translator } from "./translator";

/** Each table provides its own translator, since two tables on a page may differ in language. */
export const WordsContext = createContext(translator());

export const useWords = (): Translator => useContext(WordsContext);

interface Subscribable {
  subscribe(listener: () => void): () => void;
}

/** Returns a function that redraws the component. */
export function useRedraw(): () => void {
  return useReducer((count: number) => count + 1, 0)[1] as () => void;
}

/** Redraws the component whenever `source` changes. */
export function useUpdates(source: Subscribable): void {
  const redraw = useRedraw();
  useLayoutEffect(() => source.subscribe(redraw), [source]);
}

/** Returns a store's state, and redraws the component when the state changes. */
export function useSource<State>(source: Subscribable & { state: State }): State {
  useUpdates(source);
  return source.state;
}

/** Returns a channel's traits, and redraws the component when they change. */
export function useTraits<Traits>(channel: Subscribable & { traits: Traits }): Traits {
  useUpdates(channel);
  return channel.traits;
}

/** Like `useState`, but the value resets to null when `revision` changes. */
export function useUntilNextMove<T>(revision: number): [T | null, (value: T | null) => void] {
  const [stored, store] = useState<{ revision: number; value: T | null } | null>(null);
  // A memoised child may call a setter from an earlier render, so the setter reads a ref.
  const latest = useRef(revision);
  latest.current = revision;
  const value = stored?.revision === revision ? stored.value : null;
  return [value, (next) => store({ revision: latest.current, value: next })];
}

/**
 * Returns a ref for an element. If a redraw removes or disables the focused control, the focus
 * moves to the element's control that is marked `data-main`, or else to its first button.
 */
export function useKeptFocus() {
  const within = useRef<HTMLDivElement>(null);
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
  return within;
}
