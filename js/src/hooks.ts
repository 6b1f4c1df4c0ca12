import type { RefObject } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { Session } from "./session";
import type { State } from "./state";

/** The session's state, drawn again whenever it changes. */
export function useSession(session: Session): State {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => session.subscribe(() => redraw(undefined)), [session]);
  return session.state;
}

/** State that lapses as soon as the game moves on. */
export function useUntilNextMove<T>(revision: number): [T | null, (value: T | null) => void] {
  const [kept, keep] = useState<{ revision: number; value: T | null } | null>(null);
  return [kept?.revision === revision ? kept.value : null, (value) => keep({ revision, value })];
}

/** When a redraw removes the focused control, hands the focus to the main one that is left. */
export function useKeptFocus(table: RefObject<HTMLElement | null>): void {
  const focused = () => (table.current?.getRootNode() as ShadowRoot | undefined)?.activeElement;
  const before = focused();
  useLayoutEffect(() => {
    if (before && (!focused() || focused()?.closest("[inert], [hidden]"))) {
      const main = [...(table.current?.querySelectorAll<HTMLElement>("[data-main]") ?? [])];
      main.find((control) => !control.closest("[inert]"))?.focus({ preventScroll: true });
    }
  });
}
