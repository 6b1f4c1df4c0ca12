import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const FLIGHT = { duration: 450, easing: "ease-in-out" };

/** After a move, each card flies from where it lay, and a new one from the deck. */
export function useFlight(mat: RefObject<HTMLElement | null>, move: number, advanced: boolean) {
  const lay = useRef(new Map<string | undefined, DOMPoint>());
  useLayoutEffect(() => {
    const { current: root } = mat;
    if (!root) return;
    const corner = root.getBoundingClientRect();
    const placeOf = (element: Element) => {
      const { x, y } = element.getBoundingClientRect();
      return new DOMPoint(x - corner.x, y - corner.y);
    };
    const isShown = advanced && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const deck = placeOf(root.querySelector(".deck") ?? root);
    const before = lay.current;
    lay.current = new Map();
    for (const card of root.querySelectorAll<HTMLElement>(".card")) {
      for (const flight of card.getAnimations()) flight.finish();
      const to = placeOf(card);
      const from = before.get(card.dataset.number) ?? deck;
      lay.current.set(card.dataset.number, to);
      if (isShown && Math.hypot(from.x - to.x, from.y - to.y) > 20) {
        const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
        card.animate({ translate, zIndex: [2, 2] }, FLIGHT);
      }
    }
  }, [mat, move]);
}
