/** Starts the pages' Python on the trimmed library, from the last visit's snapshot if it can. */

import { answerFetchesWith, SnapshotStore, TO_MAKE, toLoad } from "../compat/pyodide";
import {
  download,
  importPyodide,
  serveAssets,
  type Progress,
  type Pyodide,
  type Start,
} from "./loader";

/** Storing a snapshot waits this long, so that it doesn't delay the first roll. */
const STORE_AFTER_MS = 1500;
const IMPORTS = `
import sys
sys.dont_write_bytecode = True
from yahtzee_widget.runtime.left_out import fetch_when_missed
fetch_when_missed()
import yahtzee_widget.games.links
from yahtzee_widget.pages.worker import Worker`;

const absolute = (url: string) => new URL(url, location.href).href;

/** Resolves once Python has imported the class `Worker`. */
export async function boot(asked: Start, report: (progress: Progress) => void) {
  const { site, isRetry, keepsMemory } = asked;
  const files = site.downloads.map((file) => ({ ...file, url: absolute(file.url) }));
  const { responses, done } = download(files, isRetry, (share) =>
    report(share < 1 ? { phase: "downloading", share } : { phase: "starting" }),
  );
  const stdLibURL = absolute(site.code);
  // Start unpacking at once, since Pyodide asks for the library only when all else is ready.
  const zip = responses.get(stdLibURL)?.then(async ({ body }) => {
    const unpacking = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
    return new Response(await unpacking.arrayBuffer());
  });
  zip?.catch(() => undefined); // `done` reports the failure.
  const release = answerFetchesWith(zip ? responses.set(stdLibURL, zip) : responses);
  const store = new SnapshotStore(absolute("."), site.pyodide + site.code);

  const start = async () => {
    const [loadPyodide, memory] = await Promise.all([
      importPyodide(absolute(site.pyodide)),
      isRetry ? store.clear().then(() => null) : store.read(),
    ]);
    const load = (options: object) => loadPyodide({ stdLibURL, ...options });
    try {
      const restored = memory && (await load(toLoad(memory)));
      restored?.runPython("Worker()");
      if (restored) return restored;
    } catch {
      await done; // Throws if a download failed. Otherwise start without the snapshot.
    }
    const pyodide = await load(TO_MAKE);
    pyodide.runPython(IMPORTS);
    if (keepsMemory) storeSnapshot(pyodide, store);
    return pyodide;
  };
  const starting = start();
  // If a download fails, report that rather than the error that it causes in Pyodide.
  const [pyodide] = await Promise.all([starting.catch(() => done.then(() => starting)), done]);
  release();
  // Only now, since a snapshot can't hold a JavaScript module.
  serveAssets(pyodide, (name) => site.assets[name]);
  return pyodide;
}

/** Call this before any game is opened, so that the snapshot holds nobody's game. */
function storeSnapshot(pyodide: Pyodide, store: SnapshotStore): void {
  try {
    const memory = pyodide.makeMemorySnapshot();
    setTimeout(() => void store.write(memory), STORE_AFTER_MS);
  } catch {
    void store.clear();
  }
}
