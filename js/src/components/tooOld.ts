import type { Words } from "../runtime/generated";
import type { Model } from "../runtime/model";
import { translator } from "./translator";

/** From package.json's `browserslist`, by way of build.js. */
declare const OLDEST_BROWSERS: Record<string, string>;

/** Stands in for a table that this browser can't draw. */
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
