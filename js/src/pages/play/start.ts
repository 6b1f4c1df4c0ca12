import type { Site } from "../../runtime/generated";
import type { PythonWorker } from "../../runtime/pythonWorker";
import type { Address } from "../address";
import { Autosave } from "../../storage/autosave";
import { EntryStorage } from "../../storage/storage";
import { FrameReloads } from "./frameReloads";
import { PlayPage, type News } from "./playPage";

/** Finds the work to carry on with, while Python is starting, and joins the site's other tabs. */
export async function startPage(worker: PythonWorker<Site>, address: Address): Promise<PlayPage> {
  const storage = await EntryStorage.open();
  const autosave = new Autosave(storage, address);
  const [found, goes] = await Promise.all([autosave.find(), storage.goes().catch(() => [])]);
  const reloads = address.isEmbedded ? new FrameReloads() : null;
  const { resumed } = found;
  if (resumed && reloads?.isReload(resumed.id)) address.remember(resumed.id, true);
  const tabs = new BroadcastChannel("yahtzee-widget");
  let hasAsked = address.isEmbedded || !("storage" in navigator);
  const page = new PlayPage(worker, autosave, found, goes, (news) => {
    tabs.postMessage(news);
    // Not sooner, since Firefox puts the question to the player.
    if (!hasAsked && autosave.current?.summary.finished) {
      hasAsked = true;
      navigator.storage.persist().catch(() => undefined);
    }
  });
  tabs.onmessage = ({ data }: MessageEvent<News>) => void page.hear(data);
  addEventListener("pagehide", () => {
    if (page.entry && !page.state.choice) reloads?.leave(page.entry.id);
  });
  // A tab that was frozen in the background has missed the news.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) void page.catchUp();
  });
  return page;
}
