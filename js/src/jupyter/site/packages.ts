/** Installs the packages that every kernel imports, without the slow work of unzipping in Python. */

import { unzipSync } from "fflate";
import type { Pyodide } from "../../runtime/loader";

type Files = Record<string, Uint8Array>;

/** The files in a gzipped zip, by path. Rejects if it is damaged, since gzip has a checksum. */
export async function downloadFiles(url: string): Promise<Files> {
  const { body } = await fetch(url);
  const zip = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return unzipSync(new Uint8Array(zip));
}

export function installFiles(pyodide: Pick<Pyodide, "FS" | "runPython">, files: Files): void {
  const top = pyodide.runPython(`__import__("site").getsitepackages()[0]`) as string;
  const folders = new Set<string>();
  for (const [name, data] of Object.entries(files)) {
    const path = `${top}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) pyodide.FS.mkdirTree(folder);
    folders.add(folder);
    pyodide.FS.writeFile(path, data, { canOwn: true });
  }
}
