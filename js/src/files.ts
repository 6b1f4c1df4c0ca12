import { localClock, localDay } from "./localTime";
import type { Session } from "./session";

export function saveAs(stem: string, extension: string, text: string): void {
  const when = `${localDay()}-${localClock().slice(0, 2).join("")}`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = `${stem}-${when}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** Prints a page of our own HTML, and nothing of the page around it. */
export function printPage(html: string): void {
  document.querySelector("iframe.yahtzee-print")?.remove();
  const frame = document.createElement("iframe");
  frame.className = "yahtzee-print";
  frame.title = "Score sheet";
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0; visibility: hidden";
  frame.srcdoc = html;
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

/** Sends a file's bytes as they are: Python works out the encoding, and checks what it holds. */
export async function sendFile(session: Session, type: "open" | "read_deck", file: File) {
  let bytes: Uint8Array;
  try {
    // One byte over the limit is enough for Python to refuse it.
    bytes = new Uint8Array(await file.slice(0, session.state._legend.most_bytes + 1).arrayBuffer());
  } catch {
    session.report(`The browser couldn't read ${file.name}. Check that it is still there.`);
    return null;
  }
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const reply = await session.ask({ type, name: file.name, data });
  return reply?.error ? null : reply;
}
