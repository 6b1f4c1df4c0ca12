/** Draws a table in a shadow root, which keeps its styles and the host page's apart. */

import { render, type ComponentChild } from "preact";
import type { Words } from "../runtime/generated";
import type { Model } from "../runtime/channel";
import css from "../styles.css";
import { claimKeys, guardDoubleClicks } from "./input";
import { translator } from "./translator";

/** Draws `table` in `parent`. Returns a function that removes the table and all its listeners. */
export function mount(parent: HTMLElement, table: ComponentChild): () => void {
  const host = parent.appendChild(document.createElement("div"));
  host.className = "yahtzee-widget";
  const root = host.attachShadow({ mode: "open" });
  const mounted = new AbortController();
  followTheme(host, mounted.signal);
  claimKeys(host, mounted.signal);
  guardDoubleClicks(root, mounted.signal);
  render(
    <>
      <style>{css}</style>
      {table}
    </>,
    root,
  );
  return () => {
    mounted.abort();
    render(null, root);
    host.remove();
  };
}

/**
 * Sets `data-theme` on the host element to match the page around it.
 *
 * Each kind of notebook marks its dark theme differently, but every dark theme has light text.
 */
function followTheme(host: HTMLElement, signal: AbortSignal): void {
  const update = () => {
    const { color } = getComputedStyle(host);
    if (color) host.dataset.theme = isLight(color) ? "dark" : "light";
  };
  const restyling = new MutationObserver(update);
  for (const element of [document.documentElement, document.body]) {
    restyling.observe(element, { attributes: true });
  }
  // A view is drawn before it is attached to the page, and inherits no colour until then.
  const attachment = new ResizeObserver(update);
  attachment.observe(host);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => {
    restyling.disconnect();
    attachment.disconnect();
  });
  update();
}

let pixel: CanvasRenderingContext2D | null = null;

/** Paints the colour on a canvas, which parses every notation, including oklch(). */
function isLight(color: string): boolean {
  pixel ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pixel) return false;
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = pixel.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}

/** build.js defines this from `browserslist` in package.json. */
declare const OLDEST_BROWSERS: Record<string, string>;

/** Shows a message in place of a table that this browser is too old to draw. */
export function sayTooOld({ model, el }: { model: Model; el: HTMLElement }): void {
  const { t, language } = translator(model.get("_words") as Words | null);
  const notice = el.appendChild(document.createElement("p"));
  notice.setAttribute("role", "alert");
  notice.lang = language;
  notice.textContent = t(
    "This browser is too old for the game. It needs at least Chrome {chrome}, Edge {edge}, Firefox {firefox} or Safari {safari} (iOS or iPadOS {ios_saf}).",
    OLDEST_BROWSERS,
  );
}
