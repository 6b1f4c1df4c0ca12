/** Reading, downloading and printing files in the browser. */

import { localClock, localDay } from "./localTime";

/** Cuts a file one byte over Python's limit for a document, so that Python still refuses it. */
export const limitedToDocumentSize = (file: Blob): Blob => file.slice(0, 1_000_001);

export async function base64Of(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const parts = [];
  // Converted in chunks, since a function call takes a limited number of arguments.
  for (let start = 0; start < bytes.length; start += 0x8000) {
    parts.push(String.fromCharCode(...bytes.subarray(start, start + 0x8000)));
  }
  return btoa(parts.join(""));
}

/** Downloads a saved game or quiz, in a file named for the pupil and the work. */
export function saveWork(pupil: string, work: string, text: string): void {
  saveAs(workName(pupil, work, (JSON.parse(text) as { id: string }).id), "json", text);
}

/** A file name's stem. It ends in part of the id, to distinguish two pupils called Sam. */
export function workName(pupil: string, work: string, id: string): string {
  // File systems allow 255 bytes in a name, and one letter may take four.
  const short = (text: string) => Array.from(text).slice(0, 27).join("");
  const words = `${short(pupil)} ${short(work)} ${id.slice(-4)}`.match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-") ?? "";
}

/** Downloads text, with the date and time added to the file's name. */
export function saveAs(stem: string, extension: string, text: string): void {
  const when = `${localDay()}-${localClock().slice(0, 2).join("")}`;
  download(`${stem}-${when}.${extension}`, new Blob([text], { type: "application/octet-stream" }));
}

export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const PRINT_PATIENCE_MS = 1000;

/**
 * Prints `html` alone, from a hidden frame. The HTML must be our own, since it isn't sandboxed.
 *
 * A host's frame may allow no dialogs, as in VS Code, and the browser then ignores `print` without
 * an error. If printing doesn't begin, this downloads the page, and resolves to false.
 */
export async function printPage(html: string, title: string): Promise<boolean> {
  document.querySelector("iframe.yahtzee-print")?.remove();
  const frame = document.createElement("iframe");
  frame.className = "yahtzee-print";
  frame.title = title;
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0; visibility: hidden";
  frame.srcdoc = html;
  const hasBegun = await new Promise<boolean>((resolve) => {
    frame.onload = () => {
      // Null if the host's frame has no origin, which puts this one out of reach.
      const page = frame.contentDocument?.defaultView;
      page?.addEventListener("beforeprint", () => resolve(true));
      page?.print();
      setTimeout(resolve, PRINT_PATIENCE_MS, false);
    };
    document.body.append(frame);
  });
  if (!hasBegun) saveAs(title.toLowerCase().replaceAll(" ", "-"), "html", html);
  return hasBegun;
}
