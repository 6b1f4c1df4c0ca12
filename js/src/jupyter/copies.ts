/**
 * Manages a reader's copies of notebooks: detecting edits, saving a copy, and locking a file.
 *
 * Once JupyterLite has saved a notebook in the browser, it never reads the site's file again. So
 * each lesson records the text that it was shipped with. A saved copy that still has that text
 * holds no work, and is deleted to let a newer lesson through.
 */

import { localClock, localDay } from "../components/localTime";
import type { Translator } from "../components/translator";
import { pageOption, quoted, type App, type Contents, type Notebook } from "./api";
import type { Notice } from "./bar";

/** Such as "2025-03-14 09.26.53". A file name can't hold a colon. */
export const timeForFileName = (time = new Date()) =>
  `${localDay(time)} ${localClock(time).join(".")}`;

const shippedText = (notebook: Notebook) =>
  JSON.stringify(notebook.metadata.yahtzee_widget?.shipped);

/** Compares only the cells' text, since running a notebook isn't an edit. */
export function isEdited(notebook: Notebook): boolean {
  const cells = notebook.cells.map(
    ({ cell_type, source }) => `${cell_type}:${[source].flat().join("")}`,
  );
  // Running the last cell adds an empty one.
  return JSON.stringify(cells.filter((cell) => cell !== "code:")) !== shippedText(notebook);
}

/** Drops the browser's copy if it is unedited. Resolves to whether an outdated one remains. */
export async function refreshLesson(contents: Contents, path: string): Promise<boolean> {
  const address = `${pageOption("baseUrl") as string}files/${quoted(path)}`;
  const shipped = (await (await fetch(address, { cache: "no-cache" })).json()) as Notebook;
  return withFileLock(path, async () => {
    const content = (await contents.get(path, { content: true })).content as Notebook;
    if (isEdited(content)) return shippedText(content) !== shippedText(shipped);
    await contents.delete(path);
    return false;
  });
}

/** Restores the site's lesson. Resolves to the path of a copy of the reader's version. */
export function resetLesson(
  contents: Contents,
  path: string,
  own: Notebook,
  words: Translator,
): Promise<string> {
  return withFileLock(path, async () => {
    const copy = await saveCopyOf(contents, path, own, words);
    await contents.delete(path);
    return copy;
  });
}

/** Saves `content` beside `path`, under a name that no file has. Resolves to its path. */
export function saveCopyOf(
  contents: Contents,
  path: string,
  content: Notebook | string,
  { t }: Translator,
): Promise<string> {
  const ending = /\.[^./]*$/.exec(path)?.[0] ?? "";
  const lesson = path.slice(0, path.length - ending.length);
  const kind =
    typeof content === "string"
      ? { type: "file", format: "text" }
      : { type: "notebook", format: "json" };
  return withFileLock(`${path}/copies`, async () => {
    const folder = await contents.get(path.replace(/\/?[^/]*$/, ""), { content: true });
    const taken = (folder.content as unknown as { path: string }[]).map((file) => file.path);
    for (let time = new Date(); ; time = new Date(time.getTime() + 1000)) {
      const when = timeForFileName(time);
      const copy = t("{lesson} (my copy {when})", { lesson, when }) + ending;
      if (taken.includes(copy)) continue;
      await contents.save(copy, { ...kind, content });
      return copy;
    }
  });
}

/** Says where a copy is, with a way to open it. */
export function copyNotice(
  app: App,
  path: string,
  say: (name: string) => string,
  { t }: Translator,
): Notice {
  const text = say(path.split("/").pop() ?? path);
  return { text, onClose: () => undefined, ...opening(app, path, t("Open")) };
}

/** A notice's control that opens a file. */
export function opening(app: App, path: string, label: string): Pick<Notice, "button" | "link"> {
  if (!pageOption("yahtzeeSite")) {
    return { button: [label, () => void app.commands.execute("docmanager:open", { path })] };
  }
  // A link, since a frame or a browser may block the new tab that the command opens.
  const page = `${pageOption("baseUrl") as string}${path.endsWith(".ipynb") ? "notebooks" : "edit"}`;
  return { link: [label, `${page}/index.html?path=${encodeURIComponent(path)}`] };
}

const queues = new Map<string, Promise<unknown>>();

/** Runs one task at a time for each file: across tabs, or within this tab over plain HTTP. */
export function withFileLock<Result>(path: string, task: () => Promise<Result>): Promise<Result> {
  if (isSecureContext) return navigator.locks.request(`yahtzee-widget:file:${path}`, task);
  const done = (queues.get(path) ?? Promise.resolve()).then(task, task);
  queues.set(path, done);
  return done;
}
