/**
 * JupyterLite's kernel imports this as its `pyodide.js`. It adds the kernel's wheels and patches.
 */

import { downloadNow, importPyodide, serveAssets, type Pyodide } from "../../runtime/loader";
import { WITH_TABLES, type OutputReport, type PythonReport } from "./shared";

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

const address = (path: string) => new URL(`../${path}`, import.meta.url).href;
const report = (yahtzeePython: PythonReport["yahtzeePython"]) => postMessage({ yahtzeePython });
const reportOutput = (yahtzeeOutput: OutputReport["yahtzeeOutput"]) =>
  postMessage({ yahtzeeOutput });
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
  const loadStock = await importPyodide(address(SETTINGS.pyodide));
  const pyodide = await loadStock({
    stdLibURL: address(SETTINGS.wheels + SETTINGS.library),
    lockFileContents: SETTINGS.lock,
    packageBaseUrl: address(SETTINGS.wheels),
    packages: SETTINGS.atStart,
    env: { YAHTZEE_WIDGET_SITE: address("") }, // Links that Python makes lead to this site.
  });
  // Pyodide only logs a wheel that doesn't arrive.
  const missing = SETTINGS.atStart.filter((name) => !(name in pyodide.loadedPackages));
  if (missing.length) throw new Error(`Not loaded: ${missing.join(", ")}`);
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
  // Import these now: once the notebook's folder is mounted, each import waits on the page.
  const kernel = pyodide.pyimport("pyodide_kernel");
  pyodide.pyimport("anywidget");
  const outputLimit = pyodide.pyimport("yahtzee_output_limit") as {
    install(kernel: unknown, tellPage: typeof reportOutput): void;
  };
  outputLimit.install(kernel, reportOutput);
  if (self.name === WITH_TABLES) {
    for (const name of ["yahtzee", "exercises"]) pyodide.pyimport(`yahtzee_widget.widgets.${name}`);
  }
  return pyodide;
}
