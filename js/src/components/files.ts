import { localClock, localDay } from "./localTime";

/** One byte over what Python reads of a document, which is enough for it to refuse a longer one. */
export const documentPart = (file: Blob): Blob => file.slice(0, 1_000_001);

export async function base64Of(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const parts = [];
  // In pieces, since a call takes only so many arguments.
  for (let start = 0; start < bytes.length; start += 0x8000) {
    parts.push(String.fromCharCode(...bytes.subarray(start, start + 0x8000)));
  }
  return btoa(parts.join(""));
}

/** Named for the pupil and the work. A piece of its id tells two Sams apart. */
export function saveWork(pupil: string, work: string, text: string): void {
  saveAs(workName(pupil, work, (JSON.parse(text) as { id: string }).id), "json", text);
}

export function workName(pupil: string, work: string, id: string): string {
  // File systems allow 255 bytes, and a letter may take four.
  const short = (text: string) => Array.from(text).slice(0, 27).join("");
  const words = `${short(pupil)} ${short(work)} ${id.slice(-4)}`.match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-") ?? "";
}

export function saveAs(stem: string, extension: string, text: string): void {
  const when = `${localDay()}-${localClock().slice(0, 2).join("")}`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = `${stem}-${when}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** Prints a page of our own HTML, and nothing of the page around it. */
export function printPage(html: string, title: string): void {
  document.querySelector("iframe.yahtzee-print")?.remove();
  const frame = document.createElement("iframe");
  frame.className = "yahtzee-print";
  frame.title = title;
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0; visibility: hidden";
  frame.srcdoc = html;
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}
