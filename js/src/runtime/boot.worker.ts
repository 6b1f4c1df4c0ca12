/** Starts Pyodide on the play page's library: from the last visit's memory, if there is one. */

import { SnapshotStore, TO_MAKE, toLoad, type Snapshots } from "../compat/memorySnapshot";
import { answerFetchesWith } from "../compat/pyodideFetch";
import { download, nameOf } from "./downloads";
import { FailureError, type Progress, type Start } from "./progress";

export interface Pyodide extends Snapshots {
  registerJsModule(name: string, module: object): void;
  runPython(code: string): unknown;
}

type Load = (options: object) => Promise<Pyodide>;

/** Long enough for the first roll to go ahead. */
const KEEP_AFTER_MS = 1500;
const IMPORTS = `
import sys
sys.dont_write_bytecode = True
from yahtzee_widget.runtime.left_out import fetch_when_missed
fetch_when_missed()
import yahtzee_widget.games.links
from yahtzee_widget.runtime.worker import Worker`;

const absolute = (url: string) => new URL(url, location.href).href;

async function script<Module>(url: string): Promise<Module> {
  try {
    return (await import(absolute(url))) as Module;
  } catch {
    throw new FailureError({ cause: "script", file: nameOf(url) });
  }
}

/** Resolves once `Worker` has been imported. */
export async function boot(asked: Start, report: (progress: Progress) => void) {
  const { site, isRetry, keepsMemory } = asked;
  const files = site.downloads.map((file) => ({ ...file, url: absolute(file.url) }));
  const { responses, done } = download(files, isRetry, (share) =>
    report(share < 1 ? { phase: "downloading", share } : { phase: "starting" }),
  );
  const stdLibURL = absolute(site.code);
  // Unpacked at once, since Pyodide would ask only when all else is ready.
  const zip = responses.get(stdLibURL)?.then(async ({ body }) => {
    const unpacking = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
    return new Response(await unpacking.arrayBuffer());
  });
  zip?.catch(() => undefined); // `done` says what went wrong.
  const release = answerFetchesWith(zip ? responses.set(stdLibURL, zip) : responses);
  const store = new SnapshotStore(absolute("."), site.pyodide + site.code);

  const start = async () => {
    const [{ loadPyodide }, { default: createPyodideModule }, memory] = await Promise.all([
      script<{ loadPyodide: Load }>(`${site.pyodide}pyodide.js`),
      script<{ default: unknown }>(`${site.pyodide}pyodide.asm.js`),
      isRetry ? store.clear().then(() => null) : store.read(),
    ]);
    const load = (options: object) => loadPyodide({ createPyodideModule, stdLibURL, ...options });
    try {
      const restored = memory && (await load(toLoad(memory)));
      restored?.runPython("Worker()");
      if (restored) return restored;
    } catch {
      await done; // Unless the fault was a download's, go on without it.
    }
    const pyodide = await load(TO_MAKE);
    pyodide.runPython(IMPORTS);
    if (keepsMemory) keepMemory(pyodide, store);
    return pyodide;
  };
  const starting = start();
  // If a download fails, say that, and not what Pyodide made of it.
  const [pyodide] = await Promise.all([starting.catch(() => done.then(() => starting)), done]);
  release();
  return pyodide;
}

/** Before any game is opened, so that nobody's is in it. */
function keepMemory(pyodide: Pyodide, store: SnapshotStore): void {
  try {
    const memory = pyodide.makeMemorySnapshot();
    setTimeout(() => void store.write(memory), KEEP_AFTER_MS);
  } catch {
    void store.clear();
  }
}
