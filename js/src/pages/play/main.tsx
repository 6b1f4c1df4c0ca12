/** The play page: site/play.html has its frame. */

import { render } from "preact";
import { ExtrasContext, type Extras } from "../../table/extras";
import { kindOf, KINDS } from "../../kinds";
import type { Site } from "../../runtime/generated";
import { readState } from "../../runtime/model";
import { PythonWorker } from "../../runtime/pythonWorker";
import { mount } from "../../components/mount";
import { translator } from "../../components/translator";
import { WordsContext } from "../../components/words";
import { isBoard, readAddress } from "../address";
import { fitFrame } from "../embed";
import { keepForOfflineOnceReady } from "../offline";
import { warningText } from "../troubles";
import { mountBoard } from "../../analysis/mountBoard";
import { App } from "./App";
import { ChallengeItem } from "../../table/friends/Challenge";
import { takeDevice } from "./device";
import { PlayWhose } from "./PlayWhose";
import { startPage } from "./start";

const element = (id: string) => document.getElementById(id) as HTMLElement;
const address = readAddress();
const worker = new PythonWorker(JSON.parse(element("site").textContent) as Site);
worker.start();
element("failed").remove();
addEventListener("hashchange", ({ oldURL, newURL }) => {
  // The way to a board and back leaves the table as it is.
  if (![oldURL, newURL].some((url) => isBoard(new URL(url)))) location.reload();
});
document.body.classList.toggle("embedded", address.isEmbedded);
const hasTable = !isBoard();
const { analyse } = mountBoard(element("table"), worker, hasTable);
if (hasTable) await layTable();
if (address.isEmbedded) fitFrame(element("content"));
else keepForOfflineOnceReady(worker, "../");

async function layTable(): Promise<void> {
  const page = await startPage(worker, address);
  const words = translator(page.words);
  if (!address.isEmbedded && parent === window) takeDevice(page.model);
  const menu: Extras["menu"] = (traits, close) => <ChallengeItem {...{ page, traits, close }} />;
  const handIn = () => page.set({ panel: "handIn" });

  mount(
    element("table"),
    <WordsContext.Provider value={words}>
      <ExtrasContext.Provider value={{ analyse, menu, handIn }}>
        <App page={page} />
      </ExtrasContext.Provider>
    </WordsContext.Provider>,
  );
  const whose = document.createElement("div");
  element("table").before(whose);
  render(
    <WordsContext.Provider value={words}>
      <PlayWhose page={page} />
    </WordsContext.Provider>,
    whose,
  );

  const table = () => element("table").firstElementChild?.shadowRoot;
  for (const panel of ["games", "share"] as const) {
    element(panel).onclick = () => {
      page.set({ panel: page.state.panel === panel ? null : panel });
      requestAnimationFrame(() => table()?.querySelector<HTMLElement>(".panel button")?.focus());
    };
  }
  // The table is all there is here, so its keys work without a click on it first.
  addEventListener("keydown", ({ target, key, code, ctrlKey, metaKey, altKey, repeat }) => {
    const game = table()?.querySelector<HTMLElement>(".game:not([inert])");
    if (isBoard() || target !== document.body || key === "Tab" || !game || page.state.choice)
      return;
    game.focus({ preventScroll: true });
    game.dispatchEvent(
      new KeyboardEvent("keydown", { key, code, ctrlKey, metaKey, altKey, repeat }),
    );
  });

  function drawFrame(): void {
    const { warning, choice, progress } = page.state;
    // The next pupil shouldn't see the last one's answers. But only the table says that Python failed.
    element("table").hidden = !!choice && progress.phase !== "failed";
    const text = warning ? warningText(warning, words) : "";
    if (element("warning").textContent !== text) element("warning").textContent = text;
    const state = readState(page.model);
    const game = state.kind === "game" ? state.setup.game : "classic";
    const rules = game === "classic" ? "../#rules" : `../#rules-${game}`;
    if (element("rules").getAttribute("href") !== rules)
      element("rules").setAttribute("href", rules);
    const shown = kindOf(page.model);
    for (const kind of Object.values(KINDS)) {
      if (kind.pageClass) document.body.classList.toggle(kind.pageClass, kind === shown);
    }
  }
  drawFrame();
  page.subscribe(drawFrame);
  page.model.on("change:_state", drawFrame);
}
