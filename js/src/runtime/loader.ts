/**
 * Loads Pyodide in a worker, for our own pages (boot.worker.ts) and for JupyterLite's kernel
 * (jupyter/site/python.ts), and describes how a start is going.
 */

import type { Download, Runtime } from "./generated";

/** The worker's first message. */
export interface Start {
  site: Runtime;
  /** The last try failed, so nothing in the browser's caches is trusted. */
  isRetry: boolean;
  /** Whether to store a snapshot of Python's memory, so that the next visit starts sooner. */
  keepsMemory: boolean;
}

/** How Python's start is going. It has no text, since only the page knows the reader's language. */
export type Progress =
  | { phase: "downloading"; share: number }
  | { phase: "starting" | "ready" }
  | { phase: "failed"; failure: Failure };

export type Failure =
  | { cause: "sandbox" | "silence" }
  | { cause: "crash"; detail: string }
  | { cause: "script" | "connection" | "stall" | "size"; file: string }
  | { cause: "status"; file: string; status: number }
  | { cause: "browser"; file: string; detail: string };

export class FailureError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.cause);
  }
}

export interface Pyodide {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  };
  runPython(code: string): unknown;
  pyimport(name: string): unknown;
  toPy(value: object): unknown;
  registerJsModule(name: string, module: object): void;
  unpackArchive(data: Uint8Array, format: string, options: { extractDir: string }): void;
  setStdout(options: { batched: (line: string) => void }): void;
  setStderr(options: { batched: (line: string) => void }): void;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
}

type Load = (options: object) => Promise<Pyodide>;

/** Imports both of Pyodide's scripts at once, from the URL `folder`. Returns its `loadPyodide`. */
export async function importPyodide(folder: string): Promise<Load> {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    importScript<{ loadPyodide: Load }>(`${folder}pyodide.js`),
    importScript<{ default: unknown }>(`${folder}pyodide.asm.js`),
  ]);
  return (options) => loadPyodide({ indexURL: folder, createPyodideModule, ...options });
}

async function importScript<Module>(url: string): Promise<Module> {
  try {
    return (await import(url)) as Module;
  } catch {
    throw new FailureError({ cause: "script", file: nameOf(url) });
  }
}

/** Lets assets.py download a file by its name, if `urlOf` knows that name. */
export function serveAssets(pyodide: Pyodide, urlOf: (name: string) => string | undefined): void {
  pyodide.registerJsModule("yahtzee_page", {
    offers: (name: string) => !!urlOf(name),
    download(name: string) {
      const url = urlOf(name);
      return url ? downloadNow(url) : undefined;
    },
  });
  pyodide.pyimport("yahtzee_page"); // assets.py looks for it in `sys.modules`.
}

/** `missed` is the name of the file that `downloadNow` last tried, if that failed, or else "". */
export const lastDownload = { missed: "" };

/** A blocking download, since Python can't await here. Returns nothing if it fails. */
export function downloadNow(url: string): Uint8Array | undefined {
  const request = new XMLHttpRequest();
  lastDownload.missed = nameOf(url);
  try {
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    request.timeout = 60_000;
    request.send();
  } catch {
    return undefined;
  }
  const data = new Uint8Array(request.response as ArrayBuffer);
  // A web filter may answer with a page of its own. None of our files starts with "<".
  if (request.status !== 200 || /^\s*</.test(String.fromCharCode(...data.subarray(0, 64)))) return;
  lastDownload.missed = "";
  return data;
}

const STALL_MS = 30_000;
const STEPS = 25;
/** Report at least this often, since the page takes a long silence for a failure. */
const REPORT_MS = 5000;
/** Report at most this often, since each report redraws the page and slows a quick start. */
const SOONEST_MS = 200;

export const nameOf = (url: string) => url.slice(url.lastIndexOf("/") + 1);

/** Fetches all files at once and reports progress. `done` rejects on a failure or a stall. */
export function download(files: Download[], isRetry: boolean, onProgress: (share: number) => void) {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const cache = isRetry ? "reload" : "default";
  const started = files.map((file) => ({ ...file, response: fetch(file.url, { cache }) }));
  let arrived = 0;
  let lastHeard = Date.now();
  let lastReport = lastHeard;

  const follow = async (file: string, bytes: number, response: Response) => {
    if (!response.ok) throw new FailureError({ cause: "status", file, status: response.status });
    const reader = response.clone().body?.getReader();
    let size = 0;
    for (let part; (part = (await reader?.read())?.value);) {
      size += part.length;
      const before = Math.floor((STEPS * arrived) / total);
      arrived += part.length;
      lastHeard = Date.now();
      const isStep = Math.floor((STEPS * arrived) / total) > before;
      const since = lastHeard - lastReport;
      if (arrived === total || since > (isStep ? SOONEST_MS : REPORT_MS)) {
        lastReport = lastHeard;
        onProgress(Math.min(arrived / total, 1));
      }
    }
    // The size also catches a web filter that answers with a page of its own.
    if (size !== bytes) throw new FailureError({ cause: "size", file });
  };
  const watch = ({ url, bytes, response }: (typeof started)[number]) =>
    new Promise<void>((resolve, reject) => {
      const file = nameOf(url);
      const timer = setInterval(() => {
        if (Date.now() - lastHeard > STALL_MS) reject(new FailureError({ cause: "stall", file }));
      }, 1000);
      response
        .then((answer) => follow(file, bytes, answer))
        .then(resolve, (error: unknown) => reject(asFailure(error, file)))
        .finally(() => clearInterval(timer));
    });
  const responses = new Map(started.map(({ url, response }) => [url, response]));
  return { responses, done: Promise.all(started.map(watch)) };
}

function asFailure(error: unknown, file: string): FailureError {
  if (error instanceof FailureError) return error;
  if (error instanceof TypeError) return new FailureError({ cause: "connection", file });
  return new FailureError({ cause: "browser", file, detail: (error as Error).message });
}
