/** Registers the site's service worker, and asks it to cache what the pages need offline. */

import type { PythonWorker } from "../runtime/workerClient";

/** Caching waits this long, so that it doesn't delay the first roll. */
const AFTER_MS = 1000;

/** `root` is the relative path from this page to the top of the site. */
export function keepForOfflineOnceReady(worker: PythonWorker, root: string): void {
  const stopWaiting = worker.subscribe(() => {
    if (!worker.isReady) return;
    stopWaiting();
    setTimeout(() => void cacheForOffline(root), AFTER_MS);
  });
  if (!worker.isStarted) void cacheForOffline(root); // A lesson may have no table.
}

/** If this fails, as in a private window, the page still works while online. */
async function cacheForOffline(root: string): Promise<void> {
  if (!isSecureContext) return; // Plain HTTP has no service workers.
  try {
    const workers = navigator.serviceWorker;
    const isCached = new Promise((resolve) => (workers.onmessage = resolve));
    const { installing, waiting, active } = await workers.register(`${root}offline.js`);
    const own = installing ?? waiting ?? active;
    own?.postMessage("cache");
    await isCached;
    // Not `workers.ready`, which never settles in a page that an unregistered worker still serves.
    while (own && own.state !== "activated") {
      if (own.state === "redundant") return;
      await new Promise((resolve) => own.addEventListener("statechange", resolve, { once: true }));
    }
    await removePlayPageWorker(workers, root);
    document.documentElement.dataset.offline = "ready";
  } catch {
    // The next visit tries again.
  }
}

/** An earlier version of the site had a worker for `play/` alone, which would hide the site's. */
async function removePlayPageWorker(workers: ServiceWorkerContainer, root: string): Promise<void> {
  const scope = new URL(`${root}play/`, location.href).href;
  const found = await workers.getRegistration(scope);
  if (found?.scope === scope) await found.unregister();
  const old = (await caches.keys()).filter((name) => name.startsWith(`yahtzee-widget:${scope}:`));
  await Promise.all(old.map((name) => caches.delete(name)));
}
