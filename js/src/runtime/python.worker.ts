/** The worker thread. It gets a `Start`, and passes later messages to `pages/worker.py`. */

import { boot } from "./boot.worker";
import { nameOf } from "./downloads";
import { FailureError, type Progress, type Start } from "./progress";

const report = (progress: Progress) => postMessage(progress);

/** The file that Python last asked for, if its download failed. */
let missed = "";

/** Python can't wait for a promise here, and a worker is allowed to block. */
function downloadNow(url = ""): Uint8Array | undefined {
  if (!url) return undefined; // A SCORM package carries only what its work needs.
  const request = new XMLHttpRequest();
  missed = nameOf(url);
  try {
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    request.timeout = 60_000;
    request.send();
  } catch {
    return undefined;
  }
  const data = new Uint8Array(request.response as ArrayBuffer);
  // A school's filter may answer with an HTML page. None of our files starts with "<".
  if (request.status !== 200 || /^\s*</.test(String.fromCharCode(...data.subarray(0, 64)))) return;
  missed = "";
  return data;
}

async function start(asked: Start): Promise<(message: string) => string> {
  const pyodide = await boot(asked, report);
  pyodide.registerJsModule("yahtzee_play_page", {
    download: (name: string) => downloadNow(asked.site.assets[name]),
  });
  const serve = "import yahtzee_play_page; Worker().receive";
  return pyodide.runPython(serve) as (message: string) => string;
}

function fail(error: unknown): void {
  if (error instanceof FailureError) {
    report({ phase: "failed", failure: error.failure });
  } else if (missed) {
    report({ phase: "failed", failure: { cause: "script", file: missed } });
  } else {
    // The last line of a traceback names the exception.
    const lines = String(error instanceof Error ? error.message : error).trim();
    const detail = lines.slice(lines.lastIndexOf("\n") + 1);
    report({ phase: "failed", failure: { cause: "crash", detail } });
  }
}

onmessage = ({ data: asked }: MessageEvent<Start>) => {
  const started = start(asked);
  started.catch(fail);
  onmessage = ({ data }: MessageEvent<string>) => {
    started
      .then((receive) => {
        missed = "";
        const response = receive(data);
        if (response) postMessage(response);
      })
      .catch(fail);
  };
};
