/** Fetches what Python's plan of a SCORM package names, and zips it. */

import { strToU8, Zip, ZipDeflate } from "fflate";
import type { ScormKit, ScormLesson, ScormPlan } from "../../runtime/generated";
import { nameOf } from "../../runtime/downloads";
import { FailureError } from "../../runtime/progress";
import { fileIn } from "../../pages/language/choice";

/** Deflating this much at a time leaves the page free to answer a tap. */
const PIECE = 1 << 19;

/** `path` is from the top of the site. */
async function fetched(path: string, cache: RequestCache = "default") {
  const file = nameOf(path);
  const lost = () => Promise.reject(new FailureError({ cause: "connection", file }));
  const response = await fetch(`../${path}`, { cache }).catch(lost);
  if (!response.ok) throw new FailureError({ cause: "status", file, status: response.status });
  const data = new Uint8Array(await response.arrayBuffer().catch(lost));
  // None of these starts as a page does, such as a school's filter may answer with.
  const isPage = /^\s*</.test(String.fromCharCode(...data.subarray(0, 64)));
  if (isPage || !data.length) throw new FailureError({ cause: "size", file });
  return data;
}

async function json<Content>(name: string): Promise<Content> {
  const data = await fetched(`scorm/${name}`, "no-cache");
  return JSON.parse(new TextDecoder().decode(data)) as Content;
}

export const fetchKit = () => json<ScormKit>(fileIn("kit.json", document.documentElement.lang));
export const fetchLesson = (file: string) => json<ScormLesson>(file);

export async function zipOf({ texts, files }: ScormPlan): Promise<Blob> {
  const copies = await Promise.all(files.map(async (path) => [path, await fetched(path)] as const));
  const written = Object.entries(texts).map(([path, text]) => [path, strToU8(text)] as const);
  const parts: BlobPart[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for (const [path, data] of [...written, ...copies]) {
    const entry = new ZipDeflate(path);
    zip.add(entry);
    for (let start = 0; start < data.length; start += PIECE) {
      entry.push(data.subarray(start, start + PIECE), start + PIECE >= data.length);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  zip.end();
  return new Blob(parts, { type: "application/zip" });
}
