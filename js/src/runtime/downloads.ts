import type { Download } from "./generated";
import { FailureError } from "./progress";

const STALL_MS = 30_000;
const STEPS = 25;
/** The page takes a long silence for a failure, however slow the connection. */
const REPORT_MS = 5000;
/** Each report redraws the page, which takes time from a start that is quick anyway. */
const SOONEST_MS = 200;

export const nameOf = (url: string) => url.slice(url.lastIndexOf("/") + 1);

/**
 * Fetches every file at once and counts the bytes. `done` rejects on a failure or a stall.
 */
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
    // A school's filter may answer with a page of its own.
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
