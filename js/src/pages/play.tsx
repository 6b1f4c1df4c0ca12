/** The play page's script. Its HTML is site/play.html. */

import { render } from "preact";
import { mountBoard } from "../analysis/mountBoard";
import { Button } from "../components/controls";
import { localDay } from "../components/localTime";
import { mount } from "../components/mount";
import { translator } from "../components/translator";
import { WordsContext } from "../components/hooks";
import type { Site } from "../runtime/generated";
import { readState } from "../runtime/channel";
import { PythonWorker } from "../runtime/workerClient";
import { Autosave, warningText } from "../storage/autosave";
import { HistoryStore } from "../storage/historyStore";
import { readRemembered } from "../storage/remembered";
import { GuardedStorage } from "../storage/webStorage";
import { ExtrasContext, type ChosenRules, type Extras } from "../table/context";
import { baseOf } from "../table/HouseRules";
import { KeptRules } from "../table/KeptRules";
import { isBoard, pageUrl, readAddress } from "../components/address";
import { closePanelsOnBack, isPanelEntry } from "./back";
import { fitFrame } from "./embed";
import { keepForOfflineOnceReady } from "./offline";
import { AboveTable, App } from "./play/App";
import { deviceSettings, takeDevice } from "./play/device";
import { Ending } from "./play/Ending";
import { KeepRulesItem } from "./play/linkPanels";
import { BeforeStart } from "./play/Players";
import { PlayPage, type News } from "./play/playPage";

/** A frame that is back this soon was reloaded: another pupil couldn't log in so fast. */
const FRAME_RELOAD_MS = 10_000;
const DATE_CHECK_MS = 10_000;

const element = (id: string) => document.getElementById(id) as HTMLElement;
const address = readAddress();
const worker = new PythonWorker(JSON.parse(element("site").textContent) as Site);
worker.start();
element("failed").remove();
addEventListener("hashchange", ({ oldURL, newURL }) => {
  // A new fragment is a new link, except on the way to a panel or the analysis board and back.
  if (!isPanelEntry() && ![oldURL, newURL].some((url) => isBoard(new URL(url)))) location.reload();
});
document.body.classList.toggle("embedded", address.isEmbedded);
document.body.classList.toggle("part", !!address.part);
const hasTable = !isBoard();
const { analyse } = mountBoard(element("table"), worker, hasTable);
if (hasTable) await showTable();
if (address.isEmbedded) fitFrame(element("content"));
else keepForOfflineOnceReady(worker, "../");

/** Finds the work to resume while Python starts, and connects to the site's other tabs. */
async function openPage(): Promise<PlayPage> {
  const storage = await HistoryStore.open();
  const autosave = new Autosave(storage, address);
  const player = address.isEmbedded ? "" : readRemembered().name;
  const [found, log] = await Promise.all([
    autosave.find(localDay(), player),
    storage.attempts().catch(() => []),
  ]);
  const { resumed } = found;
  // A frame loses its `history.state` when its host reloads, so it notes when it was left.
  const session = new GuardedStorage(() => sessionStorage);
  const leftKey = (id: string) => `yahtzee-widget:left:${id}`;
  if (address.isEmbedded && resumed) {
    const left = session.get(leftKey(resumed.id)) as { time: number } | null;
    session.delete(leftKey(resumed.id));
    if (left && Date.now() - left.time < FRAME_RELOAD_MS) address.remember(resumed.id, true);
  }
  const tabs = new BroadcastChannel("yahtzee-widget");
  let mayAskToPersist = !address.isEmbedded && "storage" in navigator;
  const page = new PlayPage(worker, autosave, found, log, (news) => {
    tabs.postMessage(news);
    // Firefox shows the player a prompt, so wait until there is a finished game to keep.
    if (mayAskToPersist && autosave.current?.summary.finished) {
      mayAskToPersist = false;
      navigator.storage.persist().catch(() => undefined);
    }
  });
  tabs.onmessage = ({ data }: MessageEvent<News>) => void page.hear(data);
  addEventListener("pagehide", () => {
    if (address.isEmbedded && page.entry && !page.isChoosingPupil) {
      session.put(leftKey(page.entry.id), { time: Date.now() });
    }
  });
  // A tab that was frozen in the background has missed the other tabs' messages.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    page.followDate();
    void page.catchUp();
  });
  setInterval(() => page.followDate(), DATE_CHECK_MS);
  return page;
}

async function showTable(): Promise<void> {
  const page = await openPage();
  const words = translator(page.words);
  const ownsDevice = !address.isEmbedded && parent === window;
  if (ownsDevice) takeDevice(page.model);
  const menu: Extras["menu"] = (session, close) => {
    const { traits } = session;
    const { is_guest, can_analyse, mode, move_count, seating } = traits._state;
    const openPlayers = () => {
      close();
      page.set({ panel: "players" });
    };
    const claim = () => {
      close();
      void session.ask({ type: "claim" });
    };
    return (
      <>
        {is_guest && <Button label={words.t("It is mine")} onClick={claim} />}
        {can_analyse && mode === "replay" && (
          <Button label={words.t("Analyse")} onClick={() => analyse(session, move_count)} />
        )}
        {seating !== "fixed" && worker.isReady && (
          <Button label={words.t("Players")} onClick={openPlayers} />
        )}
        <KeepRulesItem {...{ page, traits, close }} />
      </>
    );
  };
  const settings: Extras["settings"] = (checkbox) =>
    ownsDevice && deviceSettings(words).map(([name, label]) => checkbox(name, label));
  const keptRules: Extras["keptRules"] = (editor, form, { game, sheet }, change) => {
    // Rules for another sheet bring their own game with them.
    const pick = (rules: ChosenRules, base = baseOf(rules.layout)) =>
      change({ ...rules, game: base === sheet ? game : base });
    return (
      <KeptRules form={form} playPage={pageUrl()} onPick={pick}>
        {editor}
      </KeptRules>
    );
  };
  const handIn = (
    <Button
      key="hand in"
      label={words.t("Hand in")}
      isPrimary
      isMain
      onClick={() => page.set({ panel: "handIn" })}
    />
  );
  const extras: Extras = {
    ...{ analyse, menu, handIn, keptRules, settings },
    // An author's frame stays as the author laid it out.
    beforeStart: address.isEmbedded ? undefined : (props) => <BeforeStart page={page} {...props} />,
    ending: ({ traits }) => <Ending {...{ page, traits }} />,
    startGame: (session, setup) => page.startGame(session, setup),
    lastLevel: () => page.remembered?.level,
    dailyLink: `${pageUrl()}?game=daily`,
  };

  mount(
    element("table"),
    <WordsContext.Provider value={words}>
      <ExtrasContext.Provider value={extras}>
        <App page={page} />
      </ExtrasContext.Provider>
    </WordsContext.Provider>,
  );
  const above = document.createElement("div");
  element("table").before(above);
  render(
    <WordsContext.Provider value={words}>
      <AboveTable page={page} />
    </WordsContext.Provider>,
    above,
  );

  const table = () => element("table").firstElementChild?.shadowRoot as ShadowRoot;
  // A frame shares its history with the page around it, whose Back must go on working.
  if (ownsDevice) closePanelsOnBack(table());
  for (const panel of ["games", "share"] as const) {
    element(panel).onclick = () => {
      page.set({ panel: page.state.panel === panel ? null : panel });
      requestAnimationFrame(() => table().querySelector<HTMLElement>(".panel button")?.focus());
    };
  }
  // Pass keys on to the table, so that they work before it has been clicked.
  addEventListener("keydown", ({ target, key, code, ctrlKey, metaKey, altKey, repeat }) => {
    const game = table().querySelector<HTMLElement>(".game:not([inert])");
    if (isBoard() || target !== document.body || key === "Tab" || !game || page.isChoosingPupil)
      return;
    game.focus({ preventScroll: true });
    game.dispatchEvent(
      new KeyboardEvent("keydown", { key, code, ctrlKey, metaKey, altKey, repeat }),
    );
  });

  function drawFrame(): void {
    const { warning, progress } = page.state;
    // Hide the last pupil's answers, unless the table is needed to say that Python failed.
    element("table").hidden = page.isChoosingPupil && progress.phase !== "failed";
    const text = warning ? warningText(warning, words) : "";
    if (element("warning").textContent !== text) element("warning").textContent = text;
    const state = readState(page.model);
    const game = state.kind === "game" ? state.setup.game : "classic";
    const rules = game === "classic" ? "../rules/" : `../rules/#rules-${game}`;
    if (element("rules").getAttribute("href") !== rules)
      element("rules").setAttribute("href", rules);
    for (const kind of ["quiz", "dice"]) document.body.classList.toggle(kind, kind === state.kind);
  }
  drawFrame();
  page.subscribe(drawFrame);
  page.model.on("change:_state", drawFrame);
}
