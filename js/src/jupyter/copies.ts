/**
 * JupyterLite prefers a copy saved in the browser to the site's file, for ever.
 *
 * So each lesson carries the text that it was shipped with. A copy that still matches its own
 * holds no work, and can go.
 */

import { localClock, localDay } from "../components/localTime";
import type { Translator } from "../components/translator";
import { pageOption, quoted, type App, type Contents, type Notebook } from "./api";
import type { Notice } from "./bar";

const shippedText = (notebook: Notebook) =>
  JSON.stringify(notebook.metadata.yahtzee_widget?.shipped);

/** By the cells' text alone, since running a notebook is no edit. */
export function isEdited(notebook: Notebook): boolean {
  const cells = notebook.cells.map(
    ({ cell_type, source }) => `${cell_type}:${[source].flat().join("")}`,
  );
  // Running the last cell adds an empty one.
  return JSON.stringify(cells.filter((cell) => cell !== "code:")) !== shippedText(notebook);
}

/** Drops the browser's copy if it is unedited. Resolves to whether an outdated one remains. */
export async function refresh(contents: Contents, path: string): Promise<boolean> {
  const address = `${pageOption("baseUrl") as string}files/${quoted(path)}`;
  const shipped = (await (await fetch(address, { cache: "no-cache" })).json()) as Notebook;
  return withFile(path, async () => {
    const content = (await contents.get(path, { content: true })).content as Notebook;
    if (isEdited(content)) return shippedText(content) !== shippedText(shipped);
    await contents.delete(path);
    return false;
  });
}

/** Brings back the site's lesson. Resolves to the path of the reader's own, kept beside it. */
export function reset(
  contents: Contents,
  path: string,
  own: Notebook,
  words: Translator,
): Promise<string> {
  return withFile(path, async () => {
    const copy = await keepCopy(contents, path, own, words);
    await contents.delete(path);
    return copy;
  });
}

/** Saves `content` beside `path`, under a name that no file has. Resolves to its path. */
export function keepCopy(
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
  return withFile(`${path}/copies`, async () => {
    const folder = await contents.get(path.replace(/\/?[^/]*$/, ""), { content: true });
    const taken = (folder.content as unknown as { path: string }[]).map((file) => file.path);
    for (let time = new Date(); ; time = new Date(time.getTime() + 1000)) {
      const when = `${localDay(time)} ${localClock(time).join(".")}`;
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
  const notice = { text: say(path.split("/").pop() ?? path), onClose: () => undefined };
  if (!pageOption("yahtzeeSite")) {
    const open = () => void app.commands.execute("docmanager:open", { path });
    return { ...notice, button: [t("Open"), open] };
  }
  // A link, since a frame or a browser may block the new tab that the command opens.
  const page = `${pageOption("baseUrl") as string}${path.endsWith(".ipynb") ? "notebooks" : "edit"}`;
  return { ...notice, link: [t("Open"), `${page}/index.html?path=${encodeURIComponent(path)}`] };
}

const queues = new Map<string, Promise<unknown>>();

/** One task at a time for each file. Over plain HTTP there are no locks, so that is for each tab. */
export function withFile<Result>(path: string, task: () => Promise<Result>): Promise<Result> {
  if (isSecureContext) return navigator.locks.request(`yahtzee-widget:file:${path}`, task);
  const done = (queues.get(path) ?? Promise.resolve()).then(task, task);
  queues.set(path, done);
  return done;
}
