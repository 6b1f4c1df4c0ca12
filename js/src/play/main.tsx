/** The play page: site/play.html has its frame. */

import { mount } from "../mount";
import { isQuiz } from "../quiz/state";
import { App } from "./App";
import { fitFrame } from "./embed";
import type { Site } from "./messages";
import { Visit } from "./visit";

/** Long enough for the first roll to go ahead of the copying for offline play. */
const OFFLINE_AFTER_MS = 1000;

const element = (id: string) => document.getElementById(id) as HTMLElement;
const visit = new Visit(JSON.parse(element("site").textContent) as Site);

mount(element("table"), <App visit={visit} />);
document.body.classList.toggle("embedded", visit.keeper.isEmbedded);
if (visit.keeper.isEmbedded) fitFrame(element("content"));

const table = () => element("table").firstElementChild?.shadowRoot;
for (const panel of ["games", "share"] as const) {
  element(panel).onclick = () => {
    visit.set({ panel: visit.state.panel === panel ? null : panel });
    requestAnimationFrame(() => table()?.querySelector<HTMLElement>(".panel button")?.focus());
  };
}
// The table is all there is here, so its keys work without a click on it first.
addEventListener("keydown", ({ target, key, code, ctrlKey, metaKey, altKey, repeat }) => {
  const game = table()?.querySelector<HTMLElement>(".game:not([inert])");
  if (target !== document.body || key === "Tab" || !game) return;
  game.focus({ preventScroll: true });
  game.dispatchEvent(new KeyboardEvent("keydown", { key, code, ctrlKey, metaKey, altKey, repeat }));
});

function drawFrame(): void {
  element("warning").textContent = visit.state.warning;
  document.body.classList.toggle("quiz", isQuiz(visit));
}
drawFrame();
visit.subscribe(drawFrame);

const stopWaiting = visit.subscribe(() => {
  if (visit.state.progress.phase !== "ready") return;
  stopWaiting();
  if (visit.keeper.isEmbedded || !("serviceWorker" in navigator)) return;
  // Without it, as in a private window, the page only lacks offline play.
  const register = () => void navigator.serviceWorker.register("offline.js").catch(() => undefined);
  setTimeout(register, OFFLINE_AFTER_MS);
});
