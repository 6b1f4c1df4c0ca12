import { base64Of } from "../../components/files";
import { translator } from "../../components/translator";
import type { Session } from "../session";

/** Sends a file's bytes as they are: Python works out the encoding, and checks what it holds. */
export async function sendFile(session: Session, type: "open" | "read_deck", file: File) {
  const { _labels: labels, _words: words } = session.traits;
  const { name } = file;
  let data: string;
  try {
    // One byte over the limit is enough for Python to refuse it.
    data = await base64Of(file.slice(0, labels.most_bytes + 1));
  } catch {
    const { t } = translator(words);
    session.report(t("The browser couldn't read {name}. Check that it is still there.", { name }));
    return null;
  }
  const reply = await session.ask({ type, name, data });
  return reply?.error ? null : reply;
}
