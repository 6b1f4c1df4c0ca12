import type { Session } from "./session";

export function saveAs(name: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export async function downloadGame(session: Session): Promise<void> {
  const reply = await session.ask({ type: "download" });
  if (!reply?.file) return;
  // Swedish dates read as ISO dates do, in local time.
  const when = new Date().toLocaleString("sv").slice(0, 16).replace(" ", "-").replace(":", "");
  saveAs(`yahtzee-${when}.json`, reply.file, "application/json");
}

/** Sends a file's bytes as they are: Python works out the encoding, and checks the game. */
export async function openGame(session: Session, file: File): Promise<boolean> {
  let bytes: Uint8Array;
  try {
    // One byte over the limit is enough for Python to refuse it.
    bytes = new Uint8Array(await file.slice(0, session.state._legend.most_bytes + 1).arrayBuffer());
  } catch {
    session.report(`The browser couldn't read ${file.name}. Check that it is still there.`);
    return false;
  }
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const reply = await session.ask({ type: "open", name: file.name, data });
  return reply !== null && !reply.error;
}
