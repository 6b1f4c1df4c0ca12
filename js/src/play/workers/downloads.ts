import type { Download } from "../messages";

const STALL_MS = 30_000;
const STEPS = 25;

export const nameOf = (url: string) => url.slice(url.lastIndexOf("/") + 1);

/**
 * Fetches every file at once and counts the bytes. `done` rejects, naming the file, on a failure
 * or a stall: Pyodide's own loader would only log one, and wait for ever.
 */
export function download(files: Download[], onProgress: (share: number) => void) {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const responses = new Map(files.map(({ url }) => [url, fetch(url)]));
  let arrived = 0;
  let lastHeard = Date.now();

  const follow = async ({ url, bytes }: Download) => {
    const response = await responses.get(url);
    if (!response?.ok) throw new Error(`the server answered ${response?.status ?? "nothing"}`);
    const reader = response.clone().body?.getReader();
    let size = 0;
    for (let part; (part = (await reader?.read())?.value);) {
      size += part.length;
      const before = Math.floor((STEPS * arrived) / total);
      arrived += part.length;
      lastHeard = Date.now();
      if (Math.floor((STEPS * arrived) / total) > before) onProgress(Math.min(arrived / total, 1));
    }
    // A school's filter may answer with a page of its own.
    if (size !== bytes) throw new Error("it was cut short, or something else came");
  };
  const watch = (file: Download) =>
    new Promise<void>((resolve, reject) => {
      const fail = (why: string) =>
        reject(new Error(`${nameOf(file.url)} didn't download: ${why}.`));
      const timer = setInterval(
        () => Date.now() - lastHeard > STALL_MS && fail("it stalled"),
        1000,
      );
      follow(file)
        .then(resolve, (error: unknown) =>
          fail(error instanceof TypeError ? "no connection" : (error as Error).message),
        )
        .finally(() => clearInterval(timer));
    });
  return { responses, done: Promise.all(files.map(watch)) };
}
