/**
 * JupyterLite's kernel imports this as its `pyodide.js`. It adds the kernel's packages and patches.
 * boot.ts also runs it as a worker of its own, to prepare the next kernel's start.
 */

import { SnapshotStore, TO_MAKE, toLoad } from "../../compat/pyodide";
import { downloadNow, importPyodide, serveAssets, type Pyodide } from "../../runtime/loader";
import { downloadFiles, installFiles } from "./packages";
import { NEXT_START, WITH_TABLES, type OutputReport, type PythonReport } from "./shared";

/** From site_builder/python/kernel.py. */
declare const SETTINGS: {
  pyodide: string;
  wheels: string;
  library: string;
  lock: object;
  atStart: string[];
  onDemand: Record<string, string[]>;
  onRequest: Record<string, string>;
};

type Print = (line: string) => void;

const MOST_LOGGED = 200;
const LONGEST_LOGGED = 2000;
const KERNEL = [
  "pyodide_kernel",
  "piplite",
  "anywidget",
  "yahtzee_on_demand",
  "yahtzee_output_limit",
];
const TABLES = ["yahtzee_widget.widgets.yahtzee", "yahtzee_widget.widgets.exercises"];

const address = (path: string) => new URL(`../${path}`, import.meta.url).href;
const report = (yahtzeePython: PythonReport["yahtzeePython"]) => postMessage({ yahtzeePython });
const reportOutput = (yahtzeeOutput: OutputReport["yahtzeeOutput"]) =>
  postMessage({ yahtzeeOutput });
// This script's name has a hash of its settings, which name every other file by its hash.
const snapshots = new SnapshotStore(address("lite/"), import.meta.url);
let loading: Promise<Pyodide> | undefined;

/** Starts loading before the kernel asks. `loadPyodide` reports any failure later. */
export function startEarly(): void {
  (loading = load()).catch(() => undefined);
}

export async function loadPyodide(options: { stdout?: Print; stderr?: Print }): Promise<Pyodide> {
  try {
    const pyodide = await (loading ??= load());
    pyodide.setStdout({ batched: limited(options.stdout) });
    pyodide.setStderr({ batched: limited(options.stderr) });
    report("started");
    return pyodide;
  } catch (error) {
    report("failed");
    throw error;
  }
}

/** Limits writes that bypass `sys.stdout`, which go to the page's log unseen by output_limit.py. */
function limited(log: Print | undefined): Print {
  let lines = 0;
  return (line) => {
    if (++lines <= MOST_LOGGED) log?.(line.slice(0, LONGEST_LOGGED));
    else if (lines === MOST_LOGGED + 1) reportOutput("cut");
  };
}

async function load(): Promise<Pyodide> {
  const pyodide = await restore().then((restored) => restored ?? startAfresh({}));
  const onDemand = pyodide.pyimport("yahtzee_on_demand") as {
    register(wheels: unknown, install: (wheel: string, folder: string) => boolean): void;
  };
  onDemand.register(pyodide.toPy(SETTINGS.onDemand), (wheel, extractDir) => {
    const data = downloadNow(address(SETTINGS.wheels + wheel));
    if (!data) return false;
    try {
      pyodide.unpackArchive(data, "zip", { extractDir });
      return true;
    } catch {
      return false;
    }
  });
  serveAssets(pyodide, (name) => SETTINGS.onRequest[name] && address(SETTINGS.onRequest[name]));
  const outputLimit = pyodide.pyimport("yahtzee_output_limit") as {
    install(kernel: unknown, tellPage: typeof reportOutput): void;
  };
  outputLimit.install(pyodide.pyimport("pyodide_kernel"), reportOutput);
  return pyodide;
}

async function loadWithPackages(options: object): Promise<Pyodide> {
  const starting = importPyodide(address(SETTINGS.pyodide)).then((loadStock) =>
    loadStock({
      stdLibURL: address(SETTINGS.wheels + SETTINGS.library),
      lockFileContents: SETTINGS.lock,
      packageBaseUrl: address(SETTINGS.wheels),
      env: { YAHTZEE_WIDGET_SITE: address("") }, // Links that Python makes lead to this site.
      ...options,
    }),
  );
  const packages = SETTINGS.atStart.map((name) => downloadFiles(address(SETTINGS.wheels + name)));
  const [pyodide, ...downloaded] = await Promise.all([starting, ...packages]);
  for (const files of downloaded) installFiles(pyodide, files);
  return pyodide;
}

/** Imports all that it can now: once the notebook's folder is mounted, each import waits on the page. */
async function startAfresh(options: object): Promise<Pyodide> {
  const pyodide = await loadWithPackages(options);
  const modules = [WITH_TABLES, NEXT_START].includes(self.name) ? [...KERNEL, ...TABLES] : KERNEL;
  for (const name of modules) pyodide.pyimport(name);
  return pyodide;
}

/** Carries on from the start that `prepareNextStart` made, if there is one and it works. */
async function restore(): Promise<Pyodide | null> {
  const memory = await snapshots.claim();
  if (!memory) return null;
  try {
    const pyodide = await loadWithPackages(toLoad(memory));
    patchesIn(pyodide).make_folders(pyodide.pyimport("pyodide_kernel"));
    return pyodide;
  } catch {
    return null;
  }
}

/**
 * Starts a Python that runs nobody's code, and stores its memory for the next kernel. Each kernel
 * needs its own, or they would share the seeds of `random` and of `hash`.
 */
async function prepareNextStart(): Promise<void> {
  if (!(await snapshots.isWanted())) return;
  const pyodide = await startAfresh(TO_MAKE);
  patchesIn(pyodide).check_no_file_is_open();
  await snapshots.write(pyodide.makeMemorySnapshot());
}

const patchesIn = (pyodide: Pyodide) =>
  pyodide.pyimport("yahtzee_snapshots") as {
    check_no_file_is_open(): void;
    make_folders(kernel: unknown): void;
  };

if (self.name === NEXT_START) {
  // If this fails, the next kernel starts afresh.
  void prepareNextStart().then(close, close);
}
