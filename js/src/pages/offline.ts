/** Has the site's service worker keep all that its pages need. */

import type { PythonWorker } from "../runtime/pythonWorker";

/** Long enough for the first roll to go ahead of the copying. */
const AFTER_MS = 1000;

/** `root` is the way from this page to the top of the site. */
export function keepForOfflineOnceReady(worker: PythonWorker, root: string): void {
  const stopWaiting = worker.subscribe(() => {
    if (!worker.isReady) return;
    stopWaiting();
    setTimeout(() => void keepForOffline(root), AFTER_MS);
  });
  if (!worker.isStarted) void keepForOffline(root); // A lesson may have no table.
}

/** Without it, as in a private window, the page only lacks offline play. */
async function keepForOffline(root: string): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    const isKept = new Promise((resolve) => (workers.onmessage = resolve));
    const { installing, waiting, active } = await workers.register(`${root}offline.js`);
    const own = installing ?? waiting ?? active;
    own?.postMessage("keep");
    await isKept;
    // Not `workers.ready`, which never settles in a page that a retired worker still serves.
    while (own && own.state !== "activated") {
      if (own.state === "redundant") return;
      await new Promise((resolve) => own.addEventListener("statechange", resolve, { once: true }));
    }
    await retireOwnWorker(workers, root);
    document.documentElement.dataset.offline = "ready";
  } catch {
    // The next visit tries again.
  }
}

/** A returning visitor may have a worker for the play page alone, which would hide the site's. */
async function retireOwnWorker(workers: ServiceWorkerContainer, root: string): Promise<void> {
  const scope = new URL(`${root}play/`, location.href).href;
  const found = await workers.getRegistration(scope);
  if (found?.scope === scope) await found.unregister();
  const old = (await caches.keys()).filter((name) => name.startsWith(`yahtzee-widget:${scope}:`));
  await Promise.all(old.map((name) => caches.delete(name)));
}
