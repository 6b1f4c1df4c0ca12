/**
 * Patches to JupyterLite 0.8.8 and its Pyodide kernel.
 *
 * Each is guarded by tests/site_builder/test_patches.py, which looks in the other project's
 * scripts for what the patch relies on. A guard named below is a browser test of its effect.
 */

import { pageOption, type App } from "../jupyter/api";

/**
 * Fault: JupyterLite fetches its settings, listings and files through the HTTP cache, by names that
 * never change, so a new lesson "does not exist" until the host's max-age is over. It also takes a
 * failed request for an empty file. This patches `fetch` to revalidate them and report failures.
 *
 * Guard: tests/browser/test_lite_files.py and test_lite_start.py.
 * Can go: when JupyterLite revalidates these files, and says when one didn't download.
 */
export function revalidateLiteFiles(root: string, onFailure: () => void): void {
  const plainFetch = window.fetch.bind(window);
  const fresh = new Set<string>();
  window.fetch = async (input, options) => {
    const { href } = new URL(input instanceof Request ? input.url : input, location.href);
    const changes = /^(api\/contents\/|files\/|(\w+\/)?jupyter-lite\.json$)/;
    if (!href.startsWith(root) || !changes.test(href.slice(root.length))) {
      return plainFetch(input, options);
    }
    try {
      // Revalidate only once, since a lesson is requested four times as it opens.
      const cache = fresh.has(href) ? "force-cache" : "no-cache";
      const response = await plainFetch(input, { ...options, cache });
      if (response.ok) fresh.add(href);
      // A 404 is normal: a folder that the reader made has no listing on the host.
      if (response.status >= 500) onFailure();
      return response;
    } catch (error) {
      onFailure();
      throw error;
    }
  };
}

interface Early {
  script: string;
  name: string;
  /** The `pyodideUrl` that the script was built for. A cached page may have an old script. */
  loader: string;
}

/**
 * Fault: JupyterLite starts Python only once the whole page has loaded, and doesn't notice a worker
 * that never runs. This starts the kernel's worker at once, and patches `Worker` to hand it over
 * when the kernel asks for its script. `watch` is called with each kernel's worker.
 *
 * Guard: tests/browser/test_lite_start.py.
 * Can go: when the kernel can be started ahead of its notebook, and reports a failed start.
 */
export function interceptKernelWorkers(early: Early | null, watch: (worker: Worker) => void): void {
  const PlainWorker = Worker;
  // On a cross-origin isolated page, the kernel uses another script.
  let waiting =
    early &&
    !crossOriginIsolated &&
    new PlainWorker(early.script, { type: "module", name: early.name });
  if (waiting) waiting.onerror = () => (waiting = null);

  const takeEarly = () => {
    const worker = waiting;
    waiting = null;
    if (!early || !worker) return null;
    if (JSON.stringify(pageOption("litePluginSettings")).includes(early.loader)) return worker;
    worker.terminate();
    return null;
  };
  window.Worker = new Proxy(PlainWorker, {
    construct(_, [script, options]: [string | URL, WorkerOptions?]) {
      const isKernel = /\/(comlink|coincident)\.worker\./.test(String(script));
      if (!isKernel) return new PlainWorker(script, options);
      const worker = takeEarly() ?? new PlainWorker(script, options);
      watch(worker);
      return worker;
    },
  });
}

const GATHER_MS = 50;

interface Write {
  type: "stream";
  bundle: { name: string; text: string };
}

type Posted = { _kernelMessage?: Write | { type: "other" } } | null;

/**
 * Fault: JupyterLite redraws all of a cell's text for each write, and `print` makes two, so a few
 * thousand lines freeze the page. This joins writes that arrive together. The worker can't do that,
 * since no timer runs there while Python is busy. Call it before anything else listens to `worker`.
 *
 * Guard: tests/browser/test_floods.py.
 * Can go: when the kernel batches its writes.
 */
export function joinWrites(worker: EventTarget): void {
  let waiting: Write | undefined;
  let passing: Event | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const pass = () => {
    clearTimeout(timer);
    if (!waiting) return;
    passing = new MessageEvent("message", { data: { _kernelMessage: waiting } });
    waiting = undefined;
    worker.dispatchEvent(passing);
  };
  worker.addEventListener("message", (event) => {
    if (event === passing) return;
    const message = (event as MessageEvent<Posted>).data?._kernelMessage;
    if (message?.type !== "stream") {
      pass();
      return;
    }
    event.stopImmediatePropagation();
    if (waiting?.bundle.name === message.bundle.name) {
      waiting.bundle.text += message.bundle.text;
      return;
    }
    pass();
    waiting = message;
    timer = setTimeout(pass, GATHER_MS);
  });
}

/**
 * Fault: on a first visit or a new version, JupyterLite unregisters every service worker of the
 * origin (https://github.com/jupyterlite/jupyterlite/pull/1336), which would end offline play. It
 * also takes any worker that controls its page for its own, and then registers none. This hides the
 * other workers from it.
 *
 * Guard: tests/browser/test_play.py and test_start.py.
 * Can go: when JupyterLite looks only within its own scope.
 */
export function shieldOtherServiceWorkers(baseUrl: string): void {
  if (!("serviceWorker" in navigator)) return;
  const container = navigator.serviceWorker;
  const own = new URL(baseUrl, location.href).href;
  const all = container.getRegistrations.bind(container);
  const one = container.getRegistration.bind(container);
  container.getRegistrations = async () =>
    (await all()).filter(({ scope }) => scope.startsWith(own));
  container.getRegistration = async (url) => {
    const found = await one(url);
    return found?.scope.startsWith(own) ? found : undefined;
  };
}

/**
 * Fault: a link from one notebook to another opens a new tab, so a course leaves a tab and a Python
 * behind for each lesson. This patches `execute` to take over the command that such a link runs.
 *
 * Guard: tests/browser/test_lite.py.
 * Can go: when a setting opens links in the same tab.
 */
export function openNotebooksInThisTab({ commands }: App, baseUrl: string): void {
  const execute = commands.execute.bind(commands);
  commands.execute = (command, values) => {
    const { path, id } = (values ?? {}) as { path?: string; id?: string };
    if (command !== "application:handle-local-link" || !path?.endsWith(".ipynb")) {
      return execute(command, values);
    }
    location.assign(`${baseUrl}notebooks/index.html?path=${encodeURIComponent(path)}${id ?? ""}`);
    return Promise.resolve();
  };
}

/**
 * Fault: JupyterLite opens no document until it has loaded its workspace and saved it again, and
 * that save waits on timers for up to a second. This patches `execute` to carry on without it.
 * Whatever reads the workspace still waits for it to load. Call this before the app has started.
 *
 * Can go: when loading a workspace no longer waits to save it.
 */
export function openWithoutSavingWorkspace({ commands }: App): void {
  if (new URLSearchParams(location.search).has("clone")) return; // That ends in a redirect.
  const execute = commands.execute.bind(commands);
  commands.execute = (command, values) => {
    const done = execute(command, values);
    return command === "apputils:load-statedb" ? Promise.resolve() : done;
  };
}

/**
 * Fault: only JupyterLite's own pages can ask what it has saved. This reads a file's content
 * straight from its IndexedDB database. `base` is JupyterLite's `baseUrl`.
 *
 * Guard: tests/browser/test_autosave.py.
 * Can go: when JupyterLite documents its storage, or lets other pages read it.
 */
export function savedByLite(base: string, path: string): Promise<unknown> {
  return new Promise<unknown>((resolve, reject) => {
    const opening = indexedDB.open(`JupyterLite Storage - ${base}`);
    // JupyterLite has never run here. Only it may create its database.
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onerror = (event) => {
      event.preventDefault();
      reject(new Error("No database"));
    };
    opening.onsuccess = () => {
      const database = opening.result;
      if (database.objectStoreNames.contains("files")) {
        const request = database.transaction("files").objectStore("files").get(path);
        request.onsuccess = () =>
          resolve((request.result as { content?: unknown } | null)?.content);
        request.onerror = () => reject(new Error("Unreadable"));
      } else resolve(undefined);
      database.close();
    };
  }).catch(() => undefined);
}
