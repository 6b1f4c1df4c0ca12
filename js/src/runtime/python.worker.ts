/** The worker thread. It gets a `Start`, and passes later messages to `pages/worker.py`. */

import { boot } from "./boot.worker";
import { FailureError, lastDownload, type Progress, type Start } from "./loader";

const report = (progress: Progress) => postMessage(progress);

async function start(asked: Start): Promise<(message: string) => string> {
  const pyodide = await boot(asked, report);
  return pyodide.runPython("Worker().receive") as (message: string) => string;
}

function fail(error: unknown): void {
  if (error instanceof FailureError) {
    report({ phase: "failed", failure: error.failure });
  } else if (lastDownload.missed) {
    report({ phase: "failed", failure: { cause: "script", file: lastDownload.missed } });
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
        lastDownload.missed = "";
        const response = receive(data);
        if (response) postMessage(response);
      })
      .catch(fail);
  };
};
