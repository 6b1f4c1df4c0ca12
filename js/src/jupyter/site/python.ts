/** What the kernel takes for `pyodide.js`: it loads the site's own Python, and says how that went. */

import { WITH_TABLES, type OutputReport, type PythonReport } from "./signals";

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

interface Pyodide {
  loadedPackages: Record<string, string>;
  pyimport(name: string): unknown;
  registerJsModule(name: string, module: object): void;
  toPy(value: object): unknown;
  unpackArchive(data: ArrayBuffer, format: string, options: { extractDir: string }): void;
  setStdout(options: { batched?: Print }): void;
  setStderr(options: { batched?: Print }): void;
}

const MOST_LOGGED = 200;
const LONGEST_LOGGED = 2000;

const address = (path: string) => new URL(`../${path}`, import.meta.url).href;
const report = (yahtzeePython: PythonReport["yahtzeePython"]) => postMessage({ yahtzeePython });
const reportOutput = (yahtzeeOutput: OutputReport["yahtzeeOutput"]) =>
  postMessage({ yahtzeeOutput });
let loading: Promise<Pyodide> | undefined;

/** The kernel meets any failure when it asks. */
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

/** What bypasses `sys.stdout` goes to the page's log, and output_limit.py doesn't see it. */
function limited(log: Print | undefined): Print {
  let lines = 0;
  return (line) => {
    if (++lines <= MOST_LOGGED) log?.(line.slice(0, LONGEST_LOGGED));
    else if (lines === MOST_LOGGED + 1) reportOutput("cut");
  };
}

/** Python can't wait for a promise here, and a worker may block. */
function downloadNow(path: string): ArrayBuffer | undefined {
  const request = new XMLHttpRequest();
  request.open("GET", address(path), false);
  Object.assign(request, { responseType: "arraybuffer", timeout: 60_000 });
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? (request.response as ArrayBuffer) : undefined;
}

async function load(): Promise<Pyodide> {
  const indexURL = address(SETTINGS.pyodide);
  const stock = (await import(`${indexURL}pyodide.js`)) as {
    loadPyodide(options: object): Promise<Pyodide>;
  };
  const pyodide = await stock.loadPyodide({
    indexURL,
    stdLibURL: address(SETTINGS.wheels + SETTINGS.library),
    lockFileContents: SETTINGS.lock,
    packageBaseUrl: address(SETTINGS.wheels),
    packages: SETTINGS.atStart,
    env: { YAHTZEE_WIDGET_SITE: address("") }, // For runtime/sharing.py.
  });
  // Pyodide only logs a wheel that doesn't arrive.
  const missing = SETTINGS.atStart.filter((name) => !(name in pyodide.loadedPackages));
  if (missing.length) throw new Error(`Not loaded: ${missing.join(", ")}`);
  const onDemand = pyodide.pyimport("yahtzee_on_demand") as {
    register(wheels: unknown, install: (wheel: string, folder: string) => boolean): void;
  };
  onDemand.register(pyodide.toPy(SETTINGS.onDemand), (wheel, extractDir) => {
    const data = downloadNow(SETTINGS.wheels + wheel);
    if (!data) return false;
    try {
      pyodide.unpackArchive(data, "zip", { extractDir });
      return true;
    } catch {
      return false;
    }
  });
  // For assets.py.
  pyodide.registerJsModule("yahtzee_lite_page", {
    download(name: string) {
      const path = SETTINGS.onRequest[name];
      const data = path ? downloadNow(path) : undefined;
      return data && new Uint8Array(data);
    },
  });
  pyodide.pyimport("yahtzee_lite_page");
  // Now, since once the notebook's folder is mounted, each import first asks the page about it.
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
